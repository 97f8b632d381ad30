"""The carriages, and for each layout their berths and the pads that join them."""

from itertools import pairwise

from kickback.content.levels.reliquary import plan
from kickback.content.levels.reliquary.plan import PATH, RING, SCATTERED, STACK, Grouping, Place
from kickback.content.levels.reliquary.relics import CASTING_FLOOR, CHIPS, CRUCIBLE, PLAZA, SUMMIT
from kickback.content.levels.reliquary.tearing import sigil
from kickback.core.brush import Bounds, bounds_of_model
from kickback.core.model import group
from kickback.core.pose import Pose
from kickback.core.trig import DEGREE
from kickback.core.vec import ZERO, Triple, Vec3, vec
from kickback.sim.fixtures import Berth, Carriage
from kickback.sim.level import Layout
from kickback.sim.movement.pads import Pad
from kickback.sim.viewpoint import Viewpoint

# On each relic: its two pads, and where those of others land.
_RIGHT, _LEFT = (5.8, 0.0, -7.6), (-5.8, 0.0, -7.6)
_MATS = ((5.0, 0.0, -2.5), (-5.0, 0.0, -2.5))
# The first relic's way to the landing and from it, and the landing's own.
_HOMEWARD, _DOORMAT = (2.6, 0.0, 10.6), (-1.4, 0.0, 7.0)
OUTWARD, _PORCH = vec(plan.LANDING) + vec((0, 0, -6)), vec(plan.LANDING) + vec((4, 0, -1))
_ON_A_CHIP, CHIP_MAT = (-0.8, 0.0, 2.8), (0.0, 0.0, -1.5)
_BRINK, BACKWARD = vec(plan.HOLE) + vec((0, 0, 10.8)), vec(plan.HOLE) + vec((-8, 0, 11))
_LIFTED = Vec3(0.0, 7.0, 0.0)  # A chip is laid on the relics, and taken off them, from above.

_PADS = sigil(_RIGHT) + sigil(_LEFT)
_PIECES = (
    *(PLAZA + _PADS + sigil(_HOMEWARD), CASTING_FLOOR + _PADS, CRUCIBLE + _PADS, SUMMIT + _PADS),
    *(group([chip, sigil(_ON_A_CHIP)]) for chip in CHIPS),
)


def _places(grouping: Grouping) -> tuple[Place, ...]:
    return (*grouping.relics, *grouping.chips)


CARRIAGES = tuple(
    Carriage(place.model(piece)) for piece, place in zip(_PIECES, _places(SCATTERED), strict=True)
)
_MIDDLES = tuple(bounds_of_model(carriage.model).centre() for carriage in CARRIAGES)


def _berths(grouping: Grouping) -> dict[Carriage, Berth]:
    berths = {}
    for carriage, middle, home, place in zip(
        CARRIAGES, _MIDDLES, _places(SCATTERED), _places(grouping), strict=True
    ):
        yaw = place.yaw - home.yaw
        turned = Pose(ZERO, yaw * DEGREE, middle).place(home.spot((0, 0, 0)))
        berths[carriage] = Berth(
            place.spot((0, 0, 0)) - turned, yaw, _LIFTED if home in SCATTERED.chips else ZERO
        )
    return berths


def _throw(start: Vec3, target: Vec3) -> Pad:
    """A climb must clear the rim that it is for."""
    return Pad(start, target, clearance=3.5 + 0.4 * max(target.y - start.y, 0.0))


def _onto(start: Vec3, relic: Place) -> Pad:
    return _throw(start, min((relic.spot(mat) for mat in _MATS), key=start.distance))


def _nearer_pad(relic: Place, toward: Vec3) -> Vec3:
    return min(relic.spot(_RIGHT), relic.spot(_LEFT), key=toward.distance)


def _joins(relics: tuple[Place, ...]) -> list[Pad]:
    """From each to the next, and back."""
    return [
        _onto(_nearer_pad(here, there.spot((0, 0, 0))), there)
        for pair in pairwise(relics)
        for here, there in (pair, pair[::-1])
    ]


def _round(grouping: Grouping, bridged: bool = False) -> tuple[Pad, ...]:
    """On to the next relic by way of a chip, and straight back to the last; or if `bridged`, across the ring."""
    relics, first = grouping.relics, grouping.relics[0]
    pads = [Pad(OUTWARD, first.spot(_DOORMAT), 3.0), Pad(first.spot(_HOMEWARD), _PORCH, 3.0)]
    for n, (relic, chip) in enumerate(zip(relics, grouping.chips, strict=True)):
        right, left = relic.spot(_RIGHT), relic.spot(_LEFT)
        pads += [
            _onto(right, relics[n - 2]) if bridged else _throw(right, chip.spot(CHIP_MAT)),
            _onto(left, relics[n - 2 if bridged else n - 1]),
            _onto(chip.spot(_ON_A_CHIP), relics[n - 3]),
        ]
    return tuple(pads)


def _onward() -> tuple[Pad, ...]:
    plaza, casting_floor, crucible, summit = PATH.relics
    pads = [
        _onto(OUTWARD, plaza),
        _throw(_nearer_pad(plaza, _PORCH), _PORCH),
        *_joins((plaza, casting_floor, summit, crucible)),
        _throw(_nearer_pad(crucible, _BRINK), _BRINK),
        _onto(BACKWARD, crucible),
    ]
    ends = (plaza, summit, crucible, casting_floor)
    return (*pads, *(_onto(chip.spot(_ON_A_CHIP), end) for chip, end in zip(PATH.chips, ends, strict=True)))


def spots(grouping: Grouping, *own: Triple) -> tuple[Vec3, ...]:
    """These places on each of its relics."""
    return tuple(relic.spot(each) for relic in grouping.relics for each in own)


def _layout(grouping: Grouping, pads: tuple[Pad, ...], low: float, call: str) -> Layout:
    first = grouping.relics[0]
    return Layout(
        berths=_berths(grouping),
        starts=tuple(Viewpoint(first.spot((x, 0, -3)), first.yaw * DEGREE) for x in (-1, 1, -3, 3) if call),
        pads=pads,
        bounds=Bounds(Vec3(-plan.SIDE, low, plan.NORTH), Vec3(plan.SIDE, plan.LID, plan.SOUTH)),
        seconds=7.0,
        call=call,
    )


LAYOUTS = (
    _layout(SCATTERED, _round(SCATTERED), -20.0, ""),
    _layout(RING, _round(RING, bridged=True), -18.0, "The relics close into a ring"),
    _layout(STACK, _round(STACK), -20.0, "The relics climb over one another"),
    _layout(PATH, _onward(), plan.BOTTOM, "Follow the relics down to the hole"),
)
