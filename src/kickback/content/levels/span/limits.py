"""What keeps players in: unseen walls, and the nets that put whoever falls back on the last island."""

from itertools import pairwise

from kickback.content.levels.span.plan import CATCH, EYRIE, ISLANDS, LID, SIDE, WAY_IN, WAY_OUT, Island
from kickback.core.model import Model, mirror
from kickback.core.shapes import block
from kickback.core.vec import vec
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Teleporter, Void, Zone

_BOTTOM = CATCH - 20.0
_NORTH = WAY_OUT[2]
_OVERHANG = 4.0  # Metres south of an island within which a fall is from that island.
_UNDER_THE_DECK = 5.0


def _end_wall(sill: float, z: float) -> Model:
    """Round a tube's hole."""
    wall = mirror(block((3, _BOTTOM, 0), (SIDE + 1, LID, 1)))
    return (wall + block((-3, _BOTTOM, 0), (3, sill - 1, 1)) + block((-3, sill + 6, 0), (3, LID, 1))).at(z=z)


WALLS = (
    mirror(block((SIDE, _BOTTOM, 0), (SIDE + 1, LID, _NORTH)))
    + _end_wall(WAY_IN[1], 0.0)
    + _end_wall(EYRIE.y, _NORTH - 1.0)
    + block((-SIDE, _BOTTOM - 1, 0), (SIDE, _BOTTOM, _NORTH))
).hidden()


def _net(island: Island, onward: Island | None) -> Teleporter:
    """It turns up at its far end, so that a fast fall is no way across."""
    near = island.south() + _OVERHANG
    far = _NORTH if onward is None else onward.south() + _OVERHANG
    net = block((-SIDE, CATCH - 4, near), (SIDE, CATCH, far))
    if onward is not None:
        net += block((-SIDE, CATCH, far + 1), (SIDE, onward.y - _UNDER_THE_DECK, far))
    back = Viewpoint(vec(island.at(z=max(island.half_length - 9.0, 4.0))), 0.0)
    return Teleporter(net.hidden(), back, takes_enemies=False)


ZONES: tuple[Zone, ...] = (
    *(_net(island, onward) for island, onward in pairwise(ISLANDS)),
    _net(EYRIE, None),
    Void(block((-SIDE, _BOTTOM, 0), (SIDE, CATCH - 8, _NORTH)).hidden()),  # Only enemies get this far.
)
