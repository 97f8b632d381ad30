"""The most that a map may hold. docs/maps.md states these."""

MOST_BYTES = 64 << 20
MOST_FACES = 250_000
MOST_FACES_A_BRUSH = 512
MOST_ENTITIES = 32_768
MOST_KEYS = 1024  # In one entity.
MOST_FIXTURES = 2048  # Doors, platforms, barriers and pickups.
MOST_ZONES = 4096
MOST_RESIDENTS = 500
MOST_STOPS = 256  # On one train's path.
FARTHEST = 262_144  # Map units from the origin, along any axis.
