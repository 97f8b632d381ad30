"""The most that a scene may hold, with every copy in a grid counted. docs/scenes.md states these."""

MOST_BYTES = 8 << 20
MOST_THINGS = 20_000
MOST_FILES = 256  # Of models.
MOST_TRIANGLES = 250_000  # In one of them.
MOST_TRIANGLES_IN_ALL = 1_000_000  # Flat ones take time to read, though they come to few faces.
MOST_FACES = 250_000  # That are drawn, once triangles in one plane are joined.
MOST_SOLIDS = 16_000  # That models collide as. Past it the heaviest is made coarser,
DETAILS = (
    0.0,
    0.05,
    0.1,
    0.2,
    0.4,
    0.8,
    1.6,
    3.2,
)  # by leaving out what is under each of these metres in turn,
COARSEST = 0.25  # but nothing over this share of its length.
MOST_BREAKABLES = 1024
MOST_BODIES = 1000
MOST_ENEMIES = 500
MOST_SPAWNS = 1000
MOST_LAMPS = 1024
MOST_WAVES = 256
SCALES = (0.001, 1000.0)
