"""The Maw's measures, in metres. The pool is at the origin, and twelve bays stand round it."""

BAYS = 12
BAY = 360.0 / BAYS  # Degrees.
TERRACE = 41.0  # From the middle to the ledges' faces,
WALL = 51.0  # and to the wall behind them.
CROWN = 31.0  # How far out the roof is flat.
WAY_IN = 25.0  # How far south of the middle players fall in.

# Heights.
BED = -1.1
SHELF = -0.55  # Round the pool, and in the wells.
WATERLINE = -0.15
LOW, HIGH = 5.0, 10.0  # Of the ledges.
SPRING = 24.0  # Of the roof.
ROOF = 40.0
