"""The measures that the parts share. The way runs north, toward -Z, from the gate at the origin."""

STRAIGHT = 13.0  # Half widths: of the home straight,
BOWL = 32.0  # and of all that lies beyond it.
WALL = 5.0  # The height of the wall under the stands.
LID = 60.0

# Where each part begins.
FINISH_LINE = -84.0
PIT = -120.0
INFIELD = -150.0
STEPS = -182.0
YARD = -192.0
BALCONIES = -226.0
FRONT = -236.0  # The tower's.
BACK = -268.0
END = -272.0

PIT_FLOOR = -7.0
PODIUM = 9.0  # The yard's height.
STOREY = 10.0  # As much as a jump and both barrels will climb.
FIRST, SECOND, ROOF = (PODIUM + STOREY * n for n in (1, 2, 3))

LANE = 5.0  # The width of a ramp or a bridge.
SHAFT = 16.0  # Half the tower's width.
LANDING = 23.0  # How far out its balconies reach.
CROSSING = (PIT + INFIELD) / 2  # The middle of the bridge over the pit,
BRIDGEHEAD = 24.0  # and how far out its ends lie.
BOARD = 2.2  # How far out the faces of the two boards over the pit lie.
TAPE = -253.0  # Where on the roof the Pacemaker's race ends.
