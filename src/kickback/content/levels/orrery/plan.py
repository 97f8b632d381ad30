"""The Orrery's measures, in metres. The sun is at the origin, and the rings and the terrace are at height 0."""

# Outward from the middle.
SUN = 6.4
INNER_RING = (9.8, 16.4)
OUTER_RING = (19.6, 25.2)
BRINK = 28.5  # Where the terrace begins.
PILLARS = 31.6
WALK, WALL = (
    36.0,
    44.0,
)  # To the eight faces of the walk that climbs round it all, and of the wall behind that.

# Heights.
VOID = -14.0
GALLERY = 6.0  # The walk's, to the east and the west. It comes down to the terrace at the north arch.
BALCONY = 12.0  # And to the south, where players come in.
CUPOLA = 22.0
LID = 32.0
HUB = 42.0
