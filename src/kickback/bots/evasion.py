"""Answers to what is marked on the floor: jump it, slide under it, leave it, or dash through it."""

from __future__ import annotations

from typing import Final, NamedTuple

from kickback.bots.ground import has_room
from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Beam, Ring, Wire
from kickback.sim.pawn import STANDING, Pawn
from kickback.sim.world import World

# Ticks before it would be hit.
_JUMP: Final = 16
_DUCK: Final = 24
_DASH: Final = 5
_LOOKS_AHEAD: Final = (6, 14, 24, 36, 50)

_JUMPABLE: Final = 1.2  # Metres.
_DUCKABLE: Final = 1.0
_WIDE_BERTH: Final = 1.0
WAYS: Final = [direction(TAU * turn / 12) for turn in range(12)]


class Evasion(NamedTuple):
    wish: Vec3
    jump: bool = False
    duck: bool = False
    dash: bool = False


def evade(world: World, pawn: Pawn, floor: float, dangers: list[Danger], wish: Vec3) -> Evasion:
    near = [each for each in dangers if each.is_level_with(floor, STANDING.height + 1.5)]
    if not near:
        return Evasion(wish)
    passing = [each for each in near if isinstance(each.shape, Ring | Beam)]
    # A wire is not worth going round.
    lying = [each for each in near if each not in passing and not isinstance(each.shape, Wire)]
    position = pawn.body.position
    if _peril(lying, position, wish * pawn.tuning.run_speed):
        ways = [way for way in WAYS if has_room(world, position, way)] or WAYS
        momentum = pawn.body.velocity.flat().unit() + wish
        wish = min(
            ways,
            key=lambda way: _peril(lying, position, way * pawn.tuning.run_speed) - 0.1 * way.dot(momentum),
        )
    jump = duck = dash = False
    for danger in near:
        due, top = _ticks_until(danger, pawn), danger.origin.y + danger.shape.high - floor
        if danger in passing and top <= _JUMPABLE:
            falling_in = pawn.body.velocity.y < 0.0 and position.y - floor < 2.0 and not pawn.command.jump
            jump |= due <= _JUMP and top > 0.0 and (pawn.body.on_ground or falling_in)
        elif danger.origin.y + danger.shape.low - floor >= _DUCKABLE and pawn.body.on_ground:
            duck |= due <= _DUCK
        else:
            dash |= due <= _DASH and danger.is_level_with(position.y, pawn.body.hull.height)
    return Evasion(wish, jump, duck and not jump, dash and wish is not ZERO)


def _peril(dangers: list[Danger], position: Vec3, velocity: Vec3) -> float:
    """How much of the way ahead is marked. What will be burning by then counts for most."""
    total = 0.0
    for danger in dangers:
        lasts = ticks(danger.shape.lasts())
        for ahead in (*_LOOKS_AHEAD, max(-danger.age, 1)):
            age = danger.age + ahead
            if age <= lasts + 6 and danger.lies_under(
                position.plus(velocity, ahead * TICK), _WIDE_BERTH, age
            ):
                total += 1.0 if age < 0 else 4.0
    return total


def _ticks_until(danger: Danger, pawn: Pawn) -> int:
    body, last = pawn.body, ticks(danger.shape.lasts())
    for ahead in range(max(-danger.age, 0), min(_DUCK, last - danger.age) + 1):
        if danger.lies_under(
            body.position.plus(body.velocity, ahead * TICK), body.hull.radius, danger.age + ahead
        ):
            return ahead
    return _DUCK + 1
