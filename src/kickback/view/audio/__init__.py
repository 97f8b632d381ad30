"""Sound: synthesized ahead, mixed by the platform."""
