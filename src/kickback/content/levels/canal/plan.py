"""The Canal's measures, in metres. It runs north, toward -Z, and each stretch is its south and north ends."""

FRONTS = 15.0  # From the middle to the houses,
BRINK = 10.0  # and to a walkway's edge.
WADING, WATERLINE = -0.55, -0.1  # The bed is a step below the markets, so that no one is trapped in it.
QUAY = 7.0  # The first walkways, and the top of the weir.
TERRACE = 11.4  # The walkways of the lane above it.
LID = 28.0

WAY_IN = -6.5  # The tube is aimed along the west bank.
REACH = (-10.0, -80.0)
REACH_BRIDGES = (-33.0, -56.0)
BANK_FOOT = 4.0
SURF_LINE = 3.0  # The height of the stripe on each bank.

FISH_MARKET = (-80.0, -112.0)
LOCK = (-126.0, -186.0)
LOCK_WALL = 3.0
LOCK_BRIDGE = -155.0

FLOWER_MARKET = (-186.0, -216.0)
MILL_BRIDGE = -245.0
POOL = (-250.0, -268.0)

LANE = (-290.0, -338.0)
LANE_BRIDGES = (-300.0, -326.0)
LANE_FOOT = 6.5
END = -352.0

GATEHOUSE_DEPTH = 4.0
