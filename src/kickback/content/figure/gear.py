"""Where items lie on the figure at rest: in a hand, in each other slot, and put by while the hands are busy."""

from functools import lru_cache

from kickback.content.figure.skeleton import GRIPS
from kickback.content.items import LOOKS
from kickback.content.items.looks import extent
from kickback.core.model import Frame, rotation
from kickback.core.rig import Joint, Rig
from kickback.core.vec import Vec3
from kickback.sim.items.item import Item

_LONG = 0.6  # Metres.
_SIDES = {"left_hip": -1.0, "right_hip": 1.0}


@lru_cache(maxsize=32)
def rig_of(item: Item) -> Rig:
    return Rig(Joint(item.id, (0.0, 0.0, 0.0), LOOKS[item.id].model))


@lru_cache(maxsize=64)
def mount(item: Item, slot: str) -> tuple[str, Frame]:
    """The joint that carries it, and its frame. For a hand's slot, that is where it is put by.

    The shooter's own gun hangs to the left of the pack, so nothing else does.
    """
    if slot == "head":
        return "head", rotation(4, 0, 0, Vec3(0.0, 1.725, 0.005))
    if slot == "back":
        return "chest", rotation(0, 0, -24, Vec3(0.03, 1.28, 0.245)).holding(_upright(item))
    if slot in _SIDES:
        side = _SIDES[slot]
        if item.is_gun():
            return "thigh.r" if side > 0.0 else "thigh.l", rotation(-98, 0, 0, Vec3(0.215 * side, 0.97, 0.07))
        return "pelvis", rotation(0, 58 * side, 0, Vec3(0.17 * side, 0.9, 0.1))
    if slot == "left_hand":
        return "pelvis", rotation(-8, 90, 0, Vec3(0.14, 1.1, 0.25))
    if _is_long(item):
        return "chest", rotation(0, 50, -4, Vec3(0.235, 1.2, 0.19)).holding(_upright(item))
    return "chest", rotation(0, 0, 0, Vec3(0.05, 1.3, -0.175)).holding(rotation(-35 * item.is_gun(), 90, 0))


def in_fist(side: int) -> tuple[str, Frame]:
    """As `mount`, for the left hand, 0, or the right."""
    joint = ("hand.l", "hand.r")[side]
    return joint, GRIPS[joint]


def _is_long(item: Item) -> bool:
    low, high = extent(LOOKS[item.id].model)
    return max((high - low).triple()) > _LONG


def _upright(item: Item) -> Frame:
    """About its middle, with its length along Y and its flat to Z."""
    turn = rotation(90.0 * item.is_gun(), -90, 0)
    low, high = extent(LOOKS[item.id].model.placed(turn))
    return Frame(turn.x, turn.y, turn.z, Vec3(0.0, -(low.y + high.y) / 2.0, 0.0))
