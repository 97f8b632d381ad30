"""The measures that the Yard's parts share, in metres from the middle of the dais. North is -Z."""

WALL = 33.0  # The inner line of the perimeter.
ARM = 13.0  # Half the width of an arm, which is where the corner buildings begin.
CUT = 4.0  # How much of each building's corner is cut off to face the dais.
BRIDGE = 23.0  # The middle line of each bridge.
LANE = 4.0  # The width of bridges, stairs and slopes.

ROOF = 5.0
BALCONY = 9.5
LID = 60.0
LOW_WALL, HIGH_WALL = 6.4, 10.6  # The walls on the sun's side are low and pierced, to let it in.

# Sides are built in the south and corners in the south-east, then turned by these yaws.
SOUTH, EAST, NORTH, WEST = 0.0, 90.0, 180.0, 270.0
SOUTH_EAST, NORTH_EAST, NORTH_WEST = 0.0, 90.0, 180.0
