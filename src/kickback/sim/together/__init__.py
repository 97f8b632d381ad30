"""What only several players bring: coming and going, co-op and deathmatch."""
