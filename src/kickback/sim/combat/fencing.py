"""A blade's two buttons. Like the trigger they touch nothing but the pawn: what a stroke cuts comes later."""

from __future__ import annotations

from typing import Final

from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blade import Fencing, Stroke
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.sim.progression.tuning import Overdrive

_BUFFER: Final = 14  # Ticks for which a click is remembered, so that a combo needs no rhythm.


def work_blade(pawn: Pawn, command: Command, overdrive: Overdrive, events: list[Event]) -> Stroke | None:
    """Call after `work_gun`, whatever is in hand. Returns the stroke that began, if one did."""
    fencing = pawn.fencing
    if fencing is None:
        return None
    _count_down(pawn, fencing, events)
    if pawn.blade_out() is None or pawn.on_ledge():
        fencing.stroke, fencing.guarding = None, False
        fencing.charge = fencing.parrying = 0
        return None
    pawn.gun.ammo = fencing.cells()
    pace = overdrive.fire_rate if pawn.overdrive else 1.0
    _follow_through(pawn, fencing, pace)
    _guard(pawn, fencing, command, events)
    stroke = _next_stroke(pawn, fencing, command, events)
    if stroke is not None:
        _begin(pawn, fencing, stroke, stroke.time / pace, events)
    fencing.guarding = command.alt_fire and fencing.stroke is None and not fencing.broken
    return stroke


def _count_down(pawn: Pawn, fencing: Fencing, events: list[Event]) -> None:
    fencing.combo_ends = max(fencing.combo_ends - 1, 0)
    fencing.thrust_rest = max(fencing.thrust_rest - 1, 0)
    fencing.plunge_rest = max(fencing.plunge_rest - 1, 0)
    fencing.parrying = max(fencing.parrying - 1, 0)
    fencing.parry_rest = max(fencing.parry_rest - 1, 0)
    fencing.riposte = max(fencing.riposte - 1, 0)
    fencing.meter_rest = max(fencing.meter_rest - 1, 0)
    if not (fencing.meter_rest or fencing.guarding):
        fencing.meter = min(fencing.meter + TICK / fencing.blade.guard_recovery, 1.0)
    if fencing.broken and fencing.meter == 1.0:
        fencing.broken = False
        events.append(Event(EventKind.GUARD_MENDED, pawn.eye(), pawn.id, subject=fencing.blade.weapon))


def _follow_through(pawn: Pawn, fencing: Fencing, pace: float) -> None:
    """A plunge waits for the ground."""
    stroke = fencing.stroke
    if stroke is not None and not (fencing.is_plunging() and pawn.stance is Stance.SLAMMING):
        fencing.age += TICK * pace
        if fencing.age > stroke.time - TICK / 2.0:
            fencing.stroke = None


def _guard(pawn: Pawn, fencing: Fencing, command: Command, events: list[Event]) -> None:
    """It cuts any stroke short. Each raise begins the parry's rest afresh, so mashing never parries twice."""
    blade = fencing.blade
    if command.alt_fire and not pawn.command.alt_fire and not fencing.broken:
        fencing.parrying = ticks(blade.parry_time) if fencing.can_parry() else 0
        fencing.parry_rest = ticks(blade.parry_rest)
        fencing.stroke, pawn.trigger_wish = None, 0
        events.append(Event(EventKind.GUARD, pawn.eye(), pawn.id, subject=blade.weapon))


def _next_stroke(pawn: Pawn, fencing: Fencing, command: Command, events: list[Event]) -> Stroke | None:
    blade, full = fencing.blade, ticks(fencing.blade.charge_time)
    if command.fire and not pawn.command.fire:
        pawn.trigger_wish = _BUFFER
    loosed = fencing.charge >= full and not command.fire
    charges = command.fire and not command.alt_fire and fencing.thrust_rest <= full
    fencing.charge = min(fencing.charge + 1, full + 1) if charges else 0
    if fencing.charge == full:
        events.append(Event(EventKind.CHARGED, pawn.eye(), pawn.id, subject=blade.weapon))
    if pawn.stance is Stance.SLAMMING:
        return None if fencing.plunge_rest or fencing.is_plunging() else blade.plunge
    if loosed:
        return blade.thrust
    if not pawn.trigger_wish or pawn.drawing or pawn.gun.cooldown:
        return None
    return blade.combo[fencing.next_stroke if fencing.combo_ends else 0]


def _begin(pawn: Pawn, fencing: Fencing, stroke: Stroke, seconds: float, events: list[Event]) -> None:
    """Its time is the gun's cooldown, which neither the guard nor a change of weapons can cut short."""
    blade = fencing.blade
    fencing.stroke, fencing.age, fencing.parrying = stroke, 0.0, 0
    fencing.is_riposte, fencing.riposte = fencing.riposte > 0, 0
    fencing.next_stroke = (blade.combo.index(stroke) + 1) % len(blade.combo) if stroke in blade.combo else 0
    fencing.combo_ends = ticks(seconds + blade.combo_wait)
    if stroke is blade.thrust:  # These two wait for no cooldown, so each has a rest of its own.
        fencing.thrust_rest = ticks(blade.heavy_rest)
    elif stroke is blade.plunge:
        fencing.plunge_rest = ticks(blade.heavy_rest)
    pawn.gun.cooldown, pawn.trigger_wish = ticks(seconds), 0
    events.append(
        Event(EventKind.STROKE, pawn.eye(), pawn.id, subject=stroke, vector=pawn.aim(), amount=seconds)
    )
    if fencing.is_riposte:
        events.append(Event(EventKind.RIPOSTE, pawn.eye(), pawn.id, subject=blade.weapon, vector=pawn.aim()))
