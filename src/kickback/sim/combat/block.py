"""A raised blade between a blow and its wielder."""

from __future__ import annotations

from kickback.core.trig import DEGREE, direction, sin_cos
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn


def guards_against(pawn: Pawn, source: Vec3) -> bool:
    fencing = pawn.blade_out()
    if fencing is None or not fencing.guarding:
        return False
    _, cosine = sin_cos(fencing.blade.guard_arc * DEGREE / 2.0)
    return pawn.body.position.heading_to(source).dot(direction(pawn.yaw)) >= cosine


def block(pawn: Pawn, damage: float, source: Vec3, events: list[Event]) -> float:
    """Returns the share that gets through. The blow that breaks the guard is still blocked."""
    fencing = pawn.fencing
    if fencing is None or not guards_against(pawn, source):
        return 1.0
    blade, point = fencing.blade, pawn.eye() + pawn.aim()
    if not pawn.overdrive:
        fencing.meter = max(fencing.meter - damage / blade.guard, 0.0)
    fencing.meter_rest = ticks(blade.guard_rest)
    fencing.broken, fencing.guarding = fencing.meter == 0.0, fencing.meter > 0.0
    kind = EventKind.GUARD_BROKEN if fencing.broken else EventKind.BLOCK
    events.append(Event(kind, point, pawn.id, subject=blade.weapon, vector=pawn.aim(), amount=damage))
    return blade.blocked
