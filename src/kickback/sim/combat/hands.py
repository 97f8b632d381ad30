"""A pawn's trigger, magazine and fist. Like the mover it touches nothing but the pawn: hits come later."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import DEGREE
from kickback.core.vec import approach
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.weapon import FireMode, Fist
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.loadout import HELD_FIST, KICKBACK
from kickback.sim.pawn import Gun, Pawn
from kickback.sim.progression.tuning import Overdrive

_TRIGGER_BUFFER: Final = 6  # Ticks for which a click that came too early is remembered.


def work_gun(
    pawn: Pawn, command: Command, overdrive: Overdrive, events: list[Event], has_spare: bool = True
) -> FireMode | None:
    """Switches, reloads and fires. Returns how the gun fired, if it did."""
    _count_down(pawn)
    _switch(pawn, command.weapon, events)
    if pawn.blade_out() is not None:
        return None
    gun = pawn.gun
    _raise_sights(pawn, command.alt_fire)
    alternate = command.alt_fire and gun.weapon.sights is None
    if command.fire or alternate or pawn.bursting:
        # Only a fresh press is remembered, or a click that is let go late would fire twice.
        pressed = (command.fire and not pawn.command.fire) or (alternate and not pawn.command.alt_fire)
        pawn.trigger_wish = _TRIGGER_BUFFER if pressed else max(pawn.trigger_wish, 1)
        pawn.trigger_was_alt = alternate or pawn.bursting > 0
    if pawn.drawing or pawn.reloading:
        return None
    # A press is kept for as long as the last shot takes to clear.
    pawn.reload_wish = (pawn.reload_wish or command.reload) and gun.ammo < gun.weapon.magazine
    if not has_spare:
        pawn.reload_wish = False
    if gun.cooldown == 0 and has_spare and (gun.ammo == 0 or pawn.reload_wish):
        pawn.reload_wish = False
        pawn.reloading, pawn.bursting = max(ticks(gun.weapon.reload), 1), 0
        events.append(_event(EventKind.RELOAD, pawn, gun.weapon.reload))
    elif gun.cooldown == 0 and gun.ammo and pawn.trigger_wish:
        return _fire(pawn, overdrive, events)
    return None


def steady(pawn: Pawn, aimed: bool) -> None:
    """In place of `work_gun`, for what is held but does not shoot."""
    _count_down(pawn)
    _raise_sights(pawn, aimed)


def draw(pawn: Pawn, gun: Gun, events: list[Event]) -> None:
    pawn.gun = gun
    pawn.drawing = ticks(gun.weapon.draw)
    pawn.reloading = pawn.trigger_wish = pawn.bursting = pawn.aimed_for = 0
    pawn.aiming, pawn.reload_wish = 0.0, False
    events.append(_event(EventKind.DRAW, pawn, gun.weapon.draw))


def work_fist(pawn: Pawn, command: Command, fist: Fist, events: list[Event]) -> bool:
    """Says whether a punch began. Each takes a fresh press, and holding it keeps the fist out."""
    pressed = command.punch and not pawn.punch_held
    pawn.punch_held = pawn.punch_held + 1 if command.punch else 0
    pawn.fist_out = pawn.punch_held > ticks(fist.hold_after) and pawn.can(HELD_FIST) and not pawn.on_ledge()
    pawn.parrying = max(pawn.parrying - 1, 0)
    pawn.punch_cooldown = max(pawn.punch_cooldown - 1, 0)
    if not pressed or pawn.punch_cooldown:
        return False
    pawn.punch_cooldown = ticks(fist.interval)
    pawn.parrying = ticks(fist.parry_time)
    events.append(Event(EventKind.PUNCH, pawn.eye(), pawn.id, subject=fist, vector=pawn.aim()))
    return True


def _count_down(pawn: Pawn) -> None:
    for gun in pawn.guns:
        gun.cooldown = max(gun.cooldown - 1, 0)
    pawn.explosive = max(pawn.explosive - 1, 0)
    pawn.drawing = max(pawn.drawing - 1, 0)
    pawn.trigger_wish = max(pawn.trigger_wish - 1, 0)
    if pawn.reloading:
        pawn.reloading -= 1
        if pawn.reloading == 0:
            pawn.gun.ammo = pawn.gun.weapon.magazine


def _raise_sights(pawn: Pawn, held: bool) -> None:
    sights = pawn.gun.weapon.sights
    if sights is not None:
        raising = held and not pawn.reloading and not pawn.on_ledge()
        pawn.aiming = approach(pawn.aiming, float(raising), TICK / sights.time)
        pawn.aimed_for = pawn.aimed_for + 1 if raising else 0


def _switch(pawn: Pawn, slot: int, events: list[Event]) -> None:
    """An item in the hand has to be put away first."""
    for gun in pawn.guns:
        if gun.weapon.slot == slot and gun is not pawn.gun and pawn.gun in pawn.guns:
            draw(pawn, gun, events)


def _fire(pawn: Pawn, overdrive: Overdrive, events: list[Event]) -> FireMode:
    gun = pawn.gun
    mode, kind = gun.weapon.primary, EventKind.FIRE
    alternate = gun.weapon.alternate
    if pawn.trigger_was_alt and alternate is not None and gun.ammo >= alternate.rounds:
        mode, kind = alternate, EventKind.ALT_FIRE
    gun.ammo -= 0 if pawn.overdrive else mode.rounds
    pawn.bursting = (pawn.bursting or mode.burst) - 1 if gun.ammo >= mode.rounds else 0
    interval = mode.interval / overdrive.fire_rate if pawn.overdrive else mode.interval
    gun.cooldown = ticks(interval)
    pawn.trigger_wish, pawn.fired_aloft = 0, not pawn.body.on_ground
    braced = pawn.body.on_ground and pawn.pitch > pawn.tuning.braced_above * DEGREE
    if pawn.can(KICKBACK) and not braced:
        pawn.body.push(pawn.aim() * -mode.kickback)
    events.append(_event(kind, pawn, interval))
    return mode


def _event(kind: EventKind, pawn: Pawn, seconds: float) -> Event:
    return Event(kind, pawn.eye(), pawn.id, subject=pawn.gun.weapon, vector=pawn.aim(), amount=seconds)
