"""Where in the world each item that a figure wears or holds is."""

from __future__ import annotations

from kickback.content.figure.gear import in_fist, mount
from kickback.content.figure.skeleton import JOINTS
from kickback.core.model import Frame
from kickback.sim.items.item import SLOTS, Item
from kickback.sim.player import Player
from kickback.view.easing import smooth
from kickback.view.figure import Posture
from kickback.view.figure.attitude import LEFT, RIGHT
from kickback.view.figure.ik import turn_to

_SEEN_IN_A_SEAT = ("head",)  # The rest would stick out through it.
_FETCHING = 14  # Ticks before it can be thrown.


def worn_on(posture: Posture, player: Player) -> dict[str, tuple[Item, Frame]]:
    """By slot."""
    worn = player.bag.worn
    return {
        slot: (worn[slot].item, _frame(posture, worn[slot].item, slot))
        for slot in (SLOTS if player.seat is None else _SEEN_IN_A_SEAT)
        if slot in worn and not _has_just_left(player, worn[slot].item)
    }


def _has_just_left(player: Player, item: Item) -> bool:
    """The next grenade shows only once the arm has come back."""
    return item.use == "throw" and player.pawn.gun.cooldown > _FETCHING


def on_joint(posture: Posture, place: tuple[str, Frame]) -> Frame:
    frame = place[1] if posture.fitted is None else posture.fitted(*place)
    return posture.frames[JOINTS.index(place[0])].holding(frame)


def drawn_from(stowed: Frame, held: Frame, share: float) -> Frame:
    """Put away at 0, in the hand at 1, and on its way between."""
    if share == 1.0:
        return held
    turn = turn_to(stowed.x, stowed.y).lerp(turn_to(held.x, held.y), smooth(share))
    return turn.frame(stowed.origin.lerp(held.origin, smooth(share)))


def _frame(posture: Posture, item: Item, slot: str) -> Frame:
    mounted = on_joint(posture, mount(item, slot))
    if slot == "right_hand":
        held = posture.gun if item.is_gun() else on_joint(posture, in_fist(RIGHT))
        return drawn_from(mounted, held, posture.held[RIGHT])
    if slot == "left_hand":
        fist = on_joint(posture, in_fist(LEFT))
        return drawn_from(mounted, turn_to(fist.x, posture.plumb).frame(fist.origin), posture.held[LEFT])
    return mounted
