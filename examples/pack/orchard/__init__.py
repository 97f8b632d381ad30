"""A pack: all that this package adds to the game. Its entry point is in pyproject.toml."""

from kickback import Pack
from orchard.gourd import GOURD
from orchard.level import ORCHARD
from orchard.nailer import NAILER
from orchard.pumpkin_king import PUMPKIN_KING
from orchard.swarm import SWARM

PACK = Pack(levels=[ORCHARD], enemies=[GOURD, PUMPKIN_KING], weapons=[NAILER], modes=[SWARM])
