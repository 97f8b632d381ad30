"""The Drowned Nave's measures, in metres. Its bed is at height 0, and the organ is to the north."""

VESSEL = 17.0  # From the middle to each gallery's face,
SIDE = 26.0  # and to the wall behind it.
SOUTH, NARTHEX = 42.0, 30.0  # The south wall, and the face of the gallery before it.
CHANCEL, SCREEN, NORTH = (
    -22.0,
    -30.0,
    -46.0,
)  # The choir's edge, the loft's face, and the wall behind the organ.
BAY = 12.0
PIERS = (-30.0, -18.0, -6.0, 6.0, 18.0, 30.0)
BRIDGE = 12.0  # There is one so far each way from the middle. The font is in the northern one.
FONT = 7.0  # From its middle to each of its eight sides.

# Heights.
CHOIR = 2.2  # The tombs' lids are level with it.
GALLERY = 6.0
LOFT = 11.0
EAVES = 27.0
LID = 30.0  # Over all but the hole that players fall in by.
SKY = 58.0

SHALLOWS = 0.3  # The water, before any tide.
TIDES = (0.0, 1.3, 3.3)
