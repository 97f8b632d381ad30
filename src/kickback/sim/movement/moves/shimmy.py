"""Shimmying along a ledge, and round its corners of either kind."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import MISS
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.movement.ledges import find_ledge
from kickback.sim.movement.loadout import SHIMMY
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.hang import hanging_place
from kickback.sim.movement.state import Hold

_SETTLED: Final = 0.3  # Metres from where it should hang.
_UNEVEN: Final = 0.35  # How much the next hold may differ in height.
_ARM: Final = 0.9


def shimmy(now: Moment) -> None:
    ledge, sideways = now.pawn.ledge, now.command.move[0]
    if ledge is None or not now.can(SHIMMY) or abs(sideways) < 0.3:
        return
    place = hanging_place(now, ledge)
    if place.distance(now.body.position) > _SETTLED:
        return
    inward = -ledge.normal(now.space)
    along = inward.rightward() * (1.0 if sideways > 0.0 else -1.0)
    step = along * (abs(sideways) * now.tuning.hang.shimmy * TICK)
    if now.space.sweep(now.body.hull, now.body.position, step + along * 0.05) is not MISS:
        onward = _hold_from(now, ledge, place, along)  # An inside corner.
    else:
        onward = _hold_from(now, ledge, place + step, inward) or _round_the_end(now, ledge, place, along)
    if onward is not None:
        now.pawn.ledge, now.body.carrier = onward, onward.chunk


def _round_the_end(now: Moment, ledge: Hold, place: Vec3, along: Vec3) -> Hold | None:
    hull, space = now.body.hull, now.space
    clear = ledge.standoff(hull) + 0.1
    out, back = along * clear, ledge.normal(space) * -(clear + 0.12)
    if space.sweep(hull, place, out) is not MISS or space.sweep(hull, place + out, back) is not MISS:
        return None
    onward = _hold_from(now, ledge, place + out + back, -along)
    # The end of a narrow cornice leads nowhere, and a leap is the way on from it.
    return onward if onward is not None and space.fits(hull, hanging_place(now, onward)) else None


def _hold_from(now: Moment, ledge: Hold, feet: Vec3, heading: Vec3) -> Hold | None:
    height = ledge.point(now.space).y - feet.y
    return find_ledge(now.space, feet, heading, _ARM, height - _UNEVEN, height + _UNEVEN)
