"""The benchmark scenes: the real Yard with a wave that never thins, and the real Playground under load."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import NamedTuple

from kickback.content.levels import load_level
from kickback.core.brush import Bounds
from kickback.core.trig import pitch_of, yaw_of
from kickback.core.vec import Vec3
from kickback.sim.level import Level, Wave
from kickback.sim.props.forms import alone
from kickback.sim.props.sandbox import Feed, Sandbox
from kickback.sim.viewpoint import Viewpoint

CROWDS = {"arena": 10, "crowd": 100, "horde": 1000}
CRATES = 440  # Of which over 400 are awake: the rest have rolled clear.
LAVA_PARTICLES = 2000
DRIVE_SECONDS = 78.0  # Once round the oval, and once round the world.

# On `standard` these make ten, so the smallest scene has the same mix as the others.
# There are no Mites: their chains of blasts would keep much of a crowd spawning, and not fighting.
_MIX = {"husk": 2, "ripper": 2, "raptor": 1, "sentinel": 1, "shieldbearer": 1, "brute": 1}
_RAIN = Vec3(0.0, 0.0, -2.0)
_CLOUD = Bounds(_RAIN + Vec3(-2.5, 6.0, -2.5), _RAIN + Vec3(2.5, 10.0, 2.5))
_RAIN_RATE = 30.0  # Crates a second.
_EYE = 1.7


class Phase(NamedTuple):
    name: str
    until: float = inf  # Seconds.
    stand: Viewpoint | None = None  # Where the player watches from, if no bot plays.


@dataclass(frozen=True)
class Scene:
    level: Level
    lead_in: float  # Seconds that are not timed.
    phases: tuple[Phase, ...] = (Phase("play"),)
    bot: str = "solid"


def _fight(name: str) -> Scene:
    wave = Wave(name.title(), _MIX, at_once=CROWDS[name], ahead=2.0, endless=True)
    return Scene(replace(load_level("yard"), waves=(wave,)), 5.5)


def _crates() -> Scene:
    """The rain never stops and the oldest crates go, so the heap never sleeps."""
    level = _playground(lambda _: Sandbox(feeds=(_rain(),), most_spawned=CRATES))
    return Scene(level, CRATES / _RAIN_RATE + 1.0, (Phase("crates", stand=_watching(_RAIN, 0.0, 9.0)),))


def _lava() -> Scene:
    from kickback.content.levels.playground.lava import brimming

    pour = brimming(LAVA_PARTICLES)
    stand = _watching(pour.basin.centre(), 0.0, -3.0)
    return Scene(_playground(lambda whole: replace(whole, pour=pour)), 12.0, (Phase("lava", stand=stand),))


def _stress() -> Scene:
    """The same script on every machine, so that reports compare."""
    from kickback.content.levels.playground.breaking_yard import TARGETS
    from kickback.content.toys.balls import IRON_BALL

    muzzle = TARGETS[0] + Vec3(-1.5, 1.5, 7.0)
    cannon = Feed(
        assembly=alone(IRON_BALL), source=Bounds(muzzle, muzzle), rate=4.0, start=24.0, targets=TARGETS
    )
    feeds = (replace(_rain(), start=12.0, count=300), cannon)
    phases = (
        Phase("walk", 12.0),
        Phase("crates", 24.0, _watching(_RAIN, 0.0, 9.0)),
        Phase("impacts", 36.0, _watching(TARGETS[0], 0.0, 6.0)),
    )
    return Scene(_playground(lambda whole: replace(whole, feeds=feeds)), 2.0, phases)


def _drive() -> Scene:
    """The lead-in takes the bot to its car."""
    from kickback.content.levels.playground.world.grand_tour import GRAND_TOUR

    level = _playground(lambda whole: replace(whole, outing=GRAND_TOUR))
    return Scene(level, 3.0, (Phase("drive", DRIVE_SECONDS),), "driver")


SCENES: dict[str, Callable[[], Scene]] = {
    **{name: partial(_fight, name) for name in CROWDS},
    **{"crates": _crates, "lava": _lava, "stress": _stress, "drive": _drive},
}


def scene_level(scene: str) -> Level:
    return SCENES[scene]().level


def _playground(changed: Callable[[Sandbox], Sandbox]) -> Level:
    level = load_level("playground")
    return replace(level, sandbox=changed(level.sandbox or Sandbox()))


def _rain() -> Feed:
    from kickback.content.toys.crates import CRATE

    return Feed(assembly=alone(CRATE), source=_CLOUD, rate=_RAIN_RATE)


def _watching(target: Vec3, x: float, z: float) -> Viewpoint:
    feet = Vec3(target.x + x, 0.0, target.z + z)
    sight = target.with_y(max(target.y, 0.8)) - feet.raised(_EYE)
    return Viewpoint(feet, yaw_of(sight), pitch_of(sight))
