"""What the hands feel of each tick."""

from __future__ import annotations

from typing import NamedTuple

from kickback.app.hosts.host import Host
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World
from kickback.view.camera import blast_force
from kickback.view.easing import share_between
from kickback.view.effects.glare import is_blast
from kickback.view.strain import jar_of, slip_of, stall_of


class Pulse(NamedTuple):
    low: float  # The heavy motor, from 0 to 1.
    high: float
    seconds: float

    def strength(self) -> float:
        return self.low + self.high

    def times(self, share: float) -> Pulse:
        share = min(share, 1.0)
        return Pulse(self.low * share, self.high * share, self.seconds)


_STILL = Pulse(0.0, 0.0, 0.0)
_OWN = {
    EventKind.KILL: Pulse(0.2, 0.5, 0.07),
    EventKind.FRAG: Pulse(0.2, 0.5, 0.07),
    EventKind.PUNCH_HIT: Pulse(0.6, 0.4, 0.1),
    EventKind.CUT: Pulse(0.5, 0.6, 0.09),
    EventKind.CHARGED: Pulse(0.0, 0.4, 0.06),
    EventKind.GUARD_BROKEN: Pulse(1.0, 0.6, 0.3),
    EventKind.PARRY: Pulse(0.5, 1.0, 0.16),
    EventKind.FINISHER: Pulse(1.0, 0.7, 0.25),
    EventKind.KICK: Pulse(0.6, 0.3, 0.1),
    EventKind.SMASH: Pulse(0.8, 0.5, 0.15),
    EventKind.SLAM_LAND: Pulse(1.0, 0.4, 0.22),
    EventKind.DASH: Pulse(0.0, 0.3, 0.08),
    EventKind.HOOK: Pulse(0.1, 0.35, 0.06),
    EventKind.YANK: Pulse(0.4, 0.3, 0.1),
    EventKind.LATCH: Pulse(0.4, 0.2, 0.08),
    EventKind.BOOST: Pulse(0.5, 0.2, 0.2),
    EventKind.OVERDRIVE: Pulse(0.6, 0.8, 0.45),
    EventKind.BOARD: Pulse(0.4, 0.2, 0.25),
    EventKind.WRECK: Pulse(1.0, 1.0, 0.7),
}
_SHOT, _WOUND, _LANDING = Pulse(0.8, 0.7, 0.09), Pulse(1.0, 0.5, 0.2), Pulse(0.7, 0.1, 0.1)
_BLAST, _BOSS_DOWN = Pulse(1.0, 0.6, 0.3), Pulse(1.0, 1.0, 0.9)
_JAR, _SHIFT = Pulse(1.0, 0.6, 0.18), Pulse(0.35, 0.1, 0.06)
_HUM_EVERY, _HUM_SECONDS = 6, 0.13  # Ticks; and a little longer, so that it has no gaps.
_ROUGH_BETWEEN = (3.0, 25.0)  # m/s
_WORST_WOUND = 40.0  # Health.
_LANDINGS = (10.0, 25.0)  # m/s: the softest that is felt, which a hop is not, and the hardest.


class Rumble:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.pad: int | None = None  # None for whichever is in hand.
        self._running, self._until = _STILL, 0.0

    def observe(self, events: list[Event], pawn: Pawn, strength: float, now: float) -> None:
        pulse = max((_felt(event, pawn) for event in events), key=Pulse.strength, default=_STILL)
        self.play(pulse.times(strength), now)

    def ride(self, world: World, vehicle: Vehicle, strength: float, now: float) -> None:
        """Blows and gears come as pulses, and the ground as a hum."""
        shifted = any(
            each.kind is EventKind.SHIFT and each.subject is vehicle.machine for each in world.events
        )
        hum = _STILL if world.tick % _HUM_EVERY else _hum_of(vehicle)
        pulse = max(_JAR.times(jar_of(vehicle.prop)), _SHIFT.times(shifted), hum, key=Pulse.strength)
        self.play(pulse.times(strength), now)

    def play(self, pulse: Pulse, now: float) -> None:
        """A pad runs one at a time, so a light one never cuts a heavy one short."""
        if pulse.strength() and (now >= self._until or pulse.strength() >= self._running.strength()):
            self._running, self._until = pulse, now + pulse.seconds
            self._host.rumble(*pulse, self.pad)


def _hum_of(vehicle: Vehicle) -> Pulse:
    """The heavy motor has rough ground and a stall, and the light one tyres that slide."""
    rough = any(tyre.on_ground and not tyre.on_tarmac for tyre in vehicle.tyres)
    pace = share_between(vehicle.prop.velocity.length(), *_ROUGH_BETWEEN)
    slip = max(map(slip_of, vehicle.tyres), default=0.0)
    return Pulse(max(0.22 * pace * rough, 0.45 * stall_of(vehicle)), 0.35 * slip, _HUM_SECONDS)


def _felt(event: Event, pawn: Pawn) -> Pulse:
    if event.kind is EventKind.BOSS_DOWN:
        return _BOSS_DOWN
    if is_blast(event):
        return _BLAST.times(blast_force(event, pawn))
    if event.player != pawn.id:
        return _STILL
    if event.kind in (EventKind.FIRE, EventKind.ALT_FIRE):
        return _SHOT.times(0.3 + event.amount)
    if event.kind is EventKind.HURT:
        return _WOUND.times(0.4 + event.amount / _WORST_WOUND)
    if event.kind is EventKind.LAND and event.amount >= _LANDINGS[0]:
        return _LANDING.times(event.amount / _LANDINGS[1])
    return _OWN.get(event.kind, _STILL)
