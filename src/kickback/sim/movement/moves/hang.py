"""Hanging from a ledge, and the ways off it: up, over a thin wall, back, or down."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.movement.body import fly
from kickback.sim.movement.ledges import DEEP, depth_of
from kickback.sim.movement.loadout import HANG_VAULT
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.mantle import TOO_THIN, begin_mantle, way_over, way_up
from kickback.sim.movement.state import Hold, Stance
from kickback.sim.pawn import STANDING

_ARMS_LENGTH: Final = 1.62  # From the edge down to the feet, which leaves the eyes just over it.
_OFF_THE_WALL: Final = 0.06
_SETTLING_SPEED: Final = 6.0  # m/s
_OUT_OF_REACH: Final = 1.7  # Metres from where it should hang.
_REGRAB: Final = 20  # Ticks.


def hanging_place(now: Moment, ledge: Hold) -> Vec3:
    standoff = ledge.standoff(STANDING) + _OFF_THE_WALL
    return (ledge.point(now.space) + ledge.normal(now.space) * standoff).raised(-_ARMS_LENGTH)


def is_worth_holding(now: Moment, ledge: Hold) -> bool:
    """Nobody wants to dangle from a signboard while they are shot at."""
    return not now.pawn.in_fight or way_up(now, ledge, -ledge.normal(now.space)) is not None


def take_hold(now: Moment, stance: Stance, ledge: Hold) -> None:
    now.enter(stance)
    now.pawn.ledge = ledge
    now.body.on_ground, now.body.carrier = False, ledge.chunk


def begin_hang(now: Moment, ledge: Hold) -> bool:
    take_hold(now, Stance.HANGING, ledge)
    now.body.velocity = ZERO
    now.pawn.find_footing()
    now.announce(EventKind.GRAB, vector=ledge.point(now.space))
    return True


def draw_toward(now: Moment, place: Vec3, speed: float) -> float:
    """Moves that way, and says how far it still has to go."""
    body = now.body
    body.velocity = ((place - body.position) * (1.0 / TICK)).limited(speed)
    fly(body, now.space)
    return place.distance(body.position)


def hang(now: Moment) -> None:
    pawn, tuning = now.pawn, now.tuning.hang
    ledge = pawn.ledge
    if ledge is None:
        return
    left = draw_toward(now, hanging_place(now, ledge), max(_SETTLING_SPEED, tuning.shimmy))
    sideways, forward = now.command.move
    pushing = forward > 0.5 and abs(sideways) < 0.3 and now.ahead.dot(ledge.normal(now.space)) < -0.5
    insists = pushing and 0.0 < tuning.pull_up_after <= pawn.stance_age * TICK
    if left > _OUT_OF_REACH or (now.command.crouch and not now.before.crouch):
        let_go(now, ZERO)
    elif insists and depth_of(now.space, ledge, TOO_THIN) == DEEP:
        _pull_up(now, ledge)


def jump_from_ledge(now: Moment) -> bool:
    """Looking or steering away jumps off. Otherwise it is up, if there is a way."""
    ledge, tuning = now.pawn.ledge, now.tuning
    if ledge is None:
        return False
    normal = ledge.normal(now.space)
    if now.ahead.dot(normal) > -0.1:
        heading = (now.ahead + normal * 0.2).unit()
    elif now.command.move[1] < -0.5:
        heading = normal
    else:
        return _pull_up(now, ledge)
    let_go(now, (heading * max(tuning.wall_run.kick, tuning.run_speed * 0.8)).with_y(tuning.jump_speed))
    now.announce(EventKind.WALL_JUMP, vector=normal)
    return True


def let_go(now: Moment, velocity: Vec3) -> None:
    now.enter(Stance.FREE)
    now.body.velocity = velocity
    now.pawn.grab_rest = _REGRAB


def _pull_up(now: Moment, ledge: Hold) -> bool:
    """Onto the top; or over it and down the far side, which is the hang vault."""
    tuning, depth = now.tuning.climb, depth_of(now.space, ledge, TOO_THIN)
    way = (
        way_over(now, ledge, -ledge.normal(now.space), depth)
        if depth == DEEP or now.can(HANG_VAULT)
        else None
    )
    stance = Stance.CLIMBING if depth == DEEP else Stance.VAULTING
    return way is not None and begin_mantle(now, stance, ledge, way, tuning.pace, tuning.speed)
