"""What is heard in a sandbox: props by their stuff, mass and speed, a ping's echoes, lava and birds."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Final

from kickback.content.sounds.surfaces import SURFACES
from kickback.content.sounds.toys import CRACKS, ECHOES, SIMMER, TIMBRES, TOY_SOUNDS
from kickback.content.sounds.world import BOTTOMING, CRUNCH, WILDLIFE, WORLD_SOUNDS
from kickback.core.sound import Sound, Surface
from kickback.core.touch import material_near
from kickback.core.trig import TAU, direction
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import ticks
from kickback.sim.events import Event, EventKind
from kickback.sim.props.forms import Stuff
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World
from kickback.view.audio.footing import struck
from kickback.view.audio.heard import Heard
from kickback.view.effects.echoes import Echo, echoes_of
from kickback.view.ground import district_id
from kickback.view.strain import jar_of

_SIZE_STEP: Final = 3.0  # How many times heavier, or lighter, than middling a prop is to sound so.
_LOUDEST_KNOCK: Final = 7.0  # m/s
_BETWEEN_KNOCKS: Final = (3, 9)  # Ticks.
_STANDS_OUT: Final = 1.6  # Times as hard as the last.
_SMALL_CRACK: Final = 0.02  # Cubic metres.
_KNOCKED_AWAY: Final = 0.3  # Metres that a prop may be from where it was shot.

_AFTER_THE_CLICK: Final = 0.07  # Seconds, so that even the nearest echo is a sound of its own.
_HALF_ECHO: Final = 12.0  # Metres.
_MOST_ECHOES: Final = 10
_ONE_SURFACE: Final = 0.3  # Metres out of its plane.
_ONE_THING: Final = 1.2  # Metres across.
_ECHO_OF: Final = {SURFACES[name].impact: echo for name, echo in ECHOES.items()}

_SIMMER_EVERY: Final = ticks(0.7)
_SIMMER_WITHIN: Final = 16.0  # Metres.

_JAR_HEARD, _JAR_CRUNCHES = 0.2, 0.65
_BETWEEN_JARS: Final = ticks(0.2)
_CALL_EVERY: Final = ticks(0.5)  # A creature may call,
_CALL_CHANCE: Final = 0.3
_CALL_DISTANCES = (9.0, 22.0)  # and from so many metres away.


def toy_sound(event: Event) -> Sound | None:
    stuff = event.subject
    if isinstance(stuff, Stuff) and event.kind is EventKind.KNOCK:
        timbre = TIMBRES[stuff.timbre]
        heft = event.amount / timbre.mass
        return timbre.knocks[(heft > 1.0 / _SIZE_STEP) + (heft > _SIZE_STEP)]
    if isinstance(stuff, Stuff) and event.kind is EventKind.CRACK and stuff.pattern is not None:
        return CRACKS[stuff.pattern][event.amount / stuff.density < _SMALL_CRACK]
    return TOY_SOUNDS.get(event.kind) or WORLD_SOUNDS.get(event.kind)


def gain_of(event: Event) -> float:
    """Only a knock and a plunge can be gentle."""
    if event.kind is EventKind.KNOCK:
        return clamp(event.vector.length() / _LOUDEST_KNOCK, 0.1, 1.0)
    if event.kind is EventKind.PLUNGE:
        return clamp(event.vector.length() / _LOUDEST_KNOCK * sqrt(min(event.amount / 20.0, 1.0)), 0.2, 1.0)
    return 1.0


def shot_surface(world: World, point: Vec3) -> Surface:
    """A prop's, if it was one that a bullet met."""
    if world.toys is not None and material_near(world.space, point, 0.05) is None:
        near = world.toys.bodies.near(point, _KNOCKED_AWAY)
        if near:
            stuff = min(near, key=lambda prop: prop.position.distance(point)).form.stuff
            return SURFACES[TIMBRES[stuff.timbre].surface]
    return struck(world, point)


class Clatter:
    """A knock repeated at every tick would be a buzz, so each sound rests for an uneven while."""

    def __init__(self) -> None:
        self._random = Random(0)
        self._last: dict[Sound, tuple[int, float]] = {}  # The tick at which its rest ends, and its gain.

    def thinned(self, heard: list[Heard], tick: int) -> list[Heard]:
        return [each for each in heard if each.cause is not EventKind.KNOCK or self._admit(each, tick)]

    def _admit(self, knock: Heard, tick: int) -> bool:
        rests_until, gain = self._last.get(knock.sound, (0, 0.0))
        if tick < rests_until and knock.gain < gain * _STANDS_OUT:
            return False
        self._last[knock.sound] = tick + self._random.randint(*_BETWEEN_KNOCKS), knock.gain
        return True


class Surroundings:
    """The sounds that come later than their event, or have none."""

    def __init__(self) -> None:
        self._echoes: list[tuple[int, Heard]] = []  # With the tick at which each is due.
        self._random, self._jarred_at = Random(0), -_BETWEEN_JARS

    def observe(self, world: World, listeners: Sequence[int], ear: Vec3) -> list[Heard]:
        sandbox = world.stage.level.sandbox
        if sandbox is None:
            return []
        for event in world.events:
            if event.kind is EventKind.PING and event.player in listeners:
                self._echoes = [
                    (world.tick + ticks(_AFTER_THE_CLICK + echo.delay()), _heard(world, echo))
                    for echo in _distinct(echoes_of(world, event.position))
                ]
        heard = [each for due, each in self._echoes if due == world.tick]
        pour = sandbox.pour
        if pour is not None and world.tick % _SIMMER_EVERY == 0:
            place = pour.spout.lerp(pour.foot(), 0.5)
            gain = 1.0 - ear.distance(place) / _SIMMER_WITHIN
            heard += [Heard(SIMMER, place, gain=gain)] if gain > 0.0 else []
        jars = [jar for each in listeners for jar in self._jars(world, world.players[each].seat)]
        return heard + jars + self._calls(world, ear)

    def _jars(self, world: World, vehicle: Vehicle | None) -> list[Heard]:
        """From outside, a vehicle only knocks as any prop does."""
        jar = 0.0 if vehicle is None or vehicle.wrecked else jar_of(vehicle.prop)
        if jar < _JAR_HEARD or world.tick < self._jarred_at + _BETWEEN_JARS:
            return []
        self._jarred_at = world.tick
        return [Heard(BOTTOMING if jar < _JAR_CRUNCHES else CRUNCH, gain=jar)]

    def _calls(self, world: World, ear: Vec3) -> list[Heard]:
        random = self._random
        calls = None if world.tick % _CALL_EVERY else WILDLIFE.get(district_id(world, ear))
        if calls is None or random.random() > _CALL_CHANCE:
            return []
        way = direction(random.uniform(0.0, TAU), random.uniform(0.2, 0.6))
        return [Heard(random.choice(calls), ear.plus(way, random.uniform(*_CALL_DISTANCES)))]


def _distinct(echoes: list[Echo]) -> list[Echo]:
    """A wall answers once, from where it is nearest."""
    kept: list[Echo] = []
    for echo in sorted(echoes, key=lambda each: each.distance):
        if not any(_is_part_of(echo, other) for other in kept):
            kept.append(echo)
    return kept[:_MOST_ECHOES]


def _is_part_of(echo: Echo, other: Echo) -> bool:
    gap = echo.point - other.point
    flush = echo.normal.dot(other.normal) > 0.95 and abs(gap.dot(other.normal)) < _ONE_SURFACE
    return flush or gap.length() < _ONE_THING


def _heard(world: World, echo: Echo) -> Heard:
    sound = (
        _ECHO_OF[struck(world, echo.point).impact]
        if echo.stuff is None
        else ECHOES[TIMBRES[echo.stuff.timbre].surface]
    )
    return Heard(sound, echo.point, EventKind.PING, gain=_HALF_ECHO / (_HALF_ECHO + echo.distance))
