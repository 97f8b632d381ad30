"""Leaping from one ledge to the next: to the side that is held, or straight up when there is no climbing on."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.movement.ledges import find_ledge
from kickback.sim.movement.loadout import LEDGE_LEAP
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.hang import begin_hang, draw_toward, hanging_place, let_go, take_hold
from kickback.sim.movement.moves.mantle import way_up
from kickback.sim.movement.state import Hold, Stance

_PROBE_STEP: Final = 0.2  # Metres.
_ARM: Final = 1.3
_ARC: Final = 0.45  # How far it rises above the straight line.
_CAUGHT: Final = 0.6


def begin_leap(now: Moment) -> bool:
    ledge, sideways = now.pawn.ledge, now.command.move[0]
    if ledge is None or not now.can(LEDGE_LEAP):
        return False
    inward = -ledge.normal(now.space)
    if now.ahead.dot(inward) < 0.1 or now.command.move[1] < -0.5:
        return False
    if abs(sideways) > 0.5:
        target = _next_along(now, ledge, inward.rightward() * (1.0 if sideways > 0.0 else -1.0))
    else:
        target = _next_above(now, ledge) if way_up(now, ledge, inward) is None else None
    if target is None or not now.space.fits(now.body.hull, hanging_place(now, target)):
        return False
    take_hold(now, Stance.LEAPING, target)
    now.announce(EventKind.LEAP, vector=target.point(now.space))
    return True


def leap(now: Moment) -> None:
    pawn, ledge = now.pawn, now.pawn.ledge
    if ledge is None:
        return
    length = float(ticks(now.tuning.hang.leap_time))
    before, after = pawn.stance_age / length, (pawn.stance_age + 1) / length
    line = now.body.position.raised(-_arc(before))
    goal = hanging_place(now, ledge)
    place = line.lerp(goal, 1.0 / (length - pawn.stance_age)).raised(_arc(after))
    draw_toward(now, place, now.tuning.hang.leap_reach * 2.0 / (length * TICK))
    if after >= 1.0:
        if goal.distance(now.body.position) < _CAUGHT:
            begin_hang(now, ledge)
        else:
            let_go(now, now.body.velocity.limited(now.tuning.run_speed))


def _arc(share: float) -> float:
    return 4.0 * _ARC * share * (1.0 - share)


def _next_along(now: Moment, ledge: Hold, along: Vec3) -> Hold | None:
    """The first hold after a break in this one, and a hand's width further in if it runs that far."""
    tuning, space = now.tuning.hang, now.space
    feet, inward, edge = hanging_place(now, ledge), -ledge.normal(space), ledge.point(space)
    height = edge.y - feet.y
    clear = tuning.leap_reach * space.sweep(now.body.hull, feet, along * tuning.leap_reach).fraction
    found: Hold | None = None
    broken, distance = False, _PROBE_STEP
    while distance <= clear:
        hold = find_ledge(
            space, feet + along * distance, inward, _ARM, height - tuning.leap_rise, height + tuning.leap_rise
        )
        if found is not None:
            return hold or found
        broken = broken or hold is None or (hold.point(space) - edge).without(along).length() > _PROBE_STEP
        found = hold if broken else None
        distance += _PROBE_STEP
    return found


def _next_above(now: Moment, ledge: Hold) -> Hold | None:
    feet = hanging_place(now, ledge)
    height = ledge.point(now.space).y - feet.y
    return find_ledge(
        now.space,
        feet,
        -ledge.normal(now.space),
        _ARM,
        height + 0.4,
        height + now.tuning.hang.leap_rise + 0.01,
    )
