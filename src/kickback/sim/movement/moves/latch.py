"""Latching: reeled all the way in, you stay there, aiming and shooting, until you let go or kick off."""

from typing import Final

from kickback.core.vec import ZERO
from kickback.sim.events import EventKind
from kickback.sim.movement.loadout import LATCH
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.state import Stance

_LEAST_OUTWARD: Final = 0.35  # Of a kick, even when looking at the wall.
_SCRAPED_OFF: Final = 3.0  # Metres from the hook.


def begin_latch(now: Moment) -> bool:
    hook, body = now.pawn.hook, now.body
    if hook is None or body.on_ground or not now.can(LATCH):
        return False
    now.enter(Stance.LATCHED)
    now.announce(EventKind.LATCH, body.velocity.length())
    now.pawn.find_footing()
    body.velocity, body.carrier = ZERO, hook.anchor.chunk
    return True


def stay_latched(now: Moment) -> None:
    hook, body = now.pawn.hook, now.body
    body.velocity = ZERO  # The hook takes the kick of a shot.
    if hook is not None and hook.anchor.point(now.space).distance(body.centre()) > _SCRAPED_OFF:
        hook.snagged += 1


def kick_off(now: Moment) -> bool:
    """Toward where the player looks, and clear of the wall."""
    pawn, tuning = now.pawn, now.tuning
    if pawn.hook is None:
        return False
    normal = pawn.hook.anchor.normal(now.space)
    outward = normal.flat().unit()
    heading = now.ahead + outward * max(_LEAST_OUTWARD - now.ahead.dot(outward), 0.0)
    pawn.drop_hook()
    now.enter(Stance.FREE)
    now.body.velocity = (heading * tuning.grapple.kick_off).with_y(
        tuning.jump_speed if normal.y > -0.7 else 0.0
    )
    now.announce(EventKind.WALL_JUMP, vector=normal)
    return True
