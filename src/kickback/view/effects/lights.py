"""The short-lived lights of a fight: blasts, parries, arrivals, kills and enemies' shots."""

from __future__ import annotations

from typing import Final, final

from kickback.core.vec import ZERO, Triple, Vec3
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.glare import is_blast, is_shot
from kickback.view.render.canvas import Flash

MOST_LIGHTS: Final = 4

_FIRE = linear("#ff9848", 2.8)
_GOLD = linear("#ffd060", 2.2)
_BLAST_REACH: Final = 2.6  # Radii.
_FAINTEST: Final = 0.04  # The strength under which a light is not worth its pixels.


@final
class Lamp:
    """At its brightest as it is born, unless it `swells` and then dies away as gently."""

    def __init__(
        self, position: Vec3, radius: float, colour: Triple, life: float, swells: bool = False
    ) -> None:
        self.position, self.radius, self.colour = position, radius, colour
        self.life, self.swells = life, swells
        self.velocity = ZERO
        self.born = 0.0
        self.share = 1.0

    def flash(self, now: float, allowed: float) -> Flash:
        age = max(now - self.born, 0.0)
        left = max(1.0 - age / self.life, 0.0)
        power = (4.0 * left * (1.0 - left) if self.swells else left * left) * self.share * allowed
        return dimmed(Flash(self.position + self.velocity * age, self.radius, self.colour), power)


@final
class Lights:
    """The few that matter most are chosen once a tick, so that a frame's work does not grow with the fight."""

    def __init__(self) -> None:
        self._burning: list[Lamp] = []
        self._chosen: list[Lamp] = []

    def observe(self, world: World, viewer: int, eye: Vec3, share: float) -> None:
        """`share` is what `Glare` leaves of this tick's flashes. The viewer's own gun brings its own light."""
        began = (world.tick - 1) * TICK
        lamps = [lamp for lamp in self._burning if began < lamp.born + lamp.life]
        for event in world.events:
            lamp = None if is_shot(event) and event.player == viewer else _lamp_of(event)
            if lamp is not None:
                lamp.born, lamp.share = began, 1.0 if lamp.swells else share
                lamps.append(lamp)
        self._burning = _strongest(lamps, eye, began)
        flying: list[Lamp] = []
        for shot in world.projectiles:
            colour = linear(shot.attack.glow, 0.9) if shot.hostile() else _GOLD
            orb = Lamp(shot.previous, 2.5 + shot.attack.radius * 4.0, colour, 1e3)
            orb.born, orb.velocity = began, (shot.position - shot.previous) * TICK_RATE
            flying.append(orb)
        self._chosen = _strongest(self._burning + flying, eye, began)

    def flashes(self, now: float, eye: Vec3, allowed: float, own: Flash) -> list[Flash]:
        """The strongest first, with the light of the viewer's `own` gun. `allowed` is the setting."""
        flashes = [dimmed(own, allowed)] + [lamp.flash(now, allowed) for lamp in self._chosen]
        flashes = [flash for flash in flashes if _strength(flash, eye) > _FAINTEST]
        return sorted(flashes, key=lambda flash: -_strength(flash, eye))[:MOST_LIGHTS]


def dimmed(flash: Flash, share: float) -> Flash:
    red, green, blue = flash.colour
    return Flash(flash.position, flash.radius, (red * share, green * share, blue * share))


def _lamp_of(event: Event) -> Lamp | None:
    kind, at, subject = event.kind, event.position, event.subject
    if is_blast(event):
        return Lamp(at + event.vector * 1.2, event.amount * _BLAST_REACH, _FIRE, 0.3)
    if kind is EventKind.PARRY or kind is EventKind.FINISHER:
        return Lamp(at, 7.0, _GOLD, 0.2)
    if isinstance(subject, Weapon) and is_shot(event):
        return Lamp(at + event.vector, 6.0, linear(subject.glow, 1.5), 0.08)
    if isinstance(subject, EnemyKind) and kind is EventKind.SPAWN:
        reach = 3.0 + subject.hitbox.y * 1.5
        return Lamp(at.raised(1.5), reach, linear(subject.glow, 2.2), SPAWN_TICKS * TICK, True)
    if isinstance(subject, EnemyKind) and kind is EventKind.KILL:
        return Lamp(at.raised(1.0), 2.5 + subject.hitbox.y, linear(subject.glow, 1.6), 0.25)
    if isinstance(subject, Shot) and kind is EventKind.BURST:
        return Lamp(at + event.vector * 0.6, 3.0 + event.amount * 1.5, linear(subject.glow, 1.6), 0.2)
    return None


def _strongest(lamps: list[Lamp], eye: Vec3, now: float) -> list[Lamp]:
    """One that swells is judged at its height."""
    if len(lamps) <= MOST_LIGHTS:
        return lamps
    return sorted(
        lamps,
        key=lambda lamp: (
            -_strength(lamp.flash(lamp.born + lamp.life / 2.0 if lamp.swells else now, 1.0), eye)
        ),
    )[:MOST_LIGHTS]


def _strength(flash: Flash, eye: Vec3) -> float:
    """Its brightness, by about the share of the picture that it lights."""
    reach = flash.radius / (flash.radius + flash.position.distance(eye))
    return max(flash.colour[0], flash.colour[1], flash.colour[2]) * reach * reach
