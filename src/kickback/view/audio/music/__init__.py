"""Music: scores are recorded ahead as stems, which the platform loops and the fight fades."""
