"""The Sluice's measures, in metres. It runs north, toward -Z, from the crest of a dam down to the pit."""

SIDE = 18.0  # From the middle to each long wall.
WALL = 11.0  # The top of the walls, beyond the dam.
LID = 36.0
BED = -4.5  # The lowest floor.

CREST = 12.0
WAY_IN = (-11.0, CREST, 0.0)
BRINK, TOE = -9.0, -73.0  # Where the spillway begins and ends.

FIRST_GATE = -100.0
AXIS = -130.0  # The turbine's.
SUMP, SCROLL = 21.0, 30.0  # Radii: the gallery winds between them.
NEAR_SILL, FAR_SILL = -109.0, -151.0  # The sump's edges.
SCROLL_END = -160.0
SECOND_GATE = -183.0

WEIRS = (-199.0, -213.0, -227.0)
FLUME = 6.0  # Too high to climb.
THROAT = -237.0  # Where the floor begins to fall to the pit.

PIT, PIT_RADIUS, PIT_FLOOR = -262.0, 17.0, -2.4
WAY_OUT = (0.0, PIT_FLOOR, PIT - PIT_RADIUS)
