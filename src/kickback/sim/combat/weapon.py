"""What a gun is, and what the fist is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from kickback.core.hand import Hand, HandPose
from kickback.core.rig import Rig
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials, dials_of
from kickback.sim.events import EventKind

OFF_HAND = "wrist"
"""The joint of a gun's rig that carries the left arm, which is hidden while it punches."""

_NEARLY_RAISED = 0.7
_SETTLING = 0.25  # Seconds.

Pattern = tuple[tuple[float, float], ...]
"""Where each pellet goes, right and up, from -1 to 1 across the spread."""


def square(side: int, *, checkered: bool = False) -> Pattern:
    """A square grid of pellets; `checkered` keeps every other one."""
    steps = [2.0 * index / (side - 1) - 1.0 for index in range(side)]
    return tuple(
        (x, y)
        for column, x in enumerate(steps)
        for line, y in enumerate(steps)
        if not checkered or (column + line) % 2 == 0
    )


@dataclass(frozen=True, kw_only=True)
class Blast:
    """What a shot becomes with explosive rounds."""

    damage: float = dial("health", 0.0, 1e5)
    self_damage: float = dial("health, on any difficulty", 0.0, 1e5)
    radius: float = dial("m", 0.1, 100.0)
    push: float = dial("m/s", 0.0, 100.0)


@dataclass(frozen=True, kw_only=True)
class FireMode:
    damage: float = dial("health a pellet", 0.0, 1e5)
    interval: float = dial("s", 0.02, 10.0)
    range: float = dial("m", 1.0, 1000.0)
    spread: float = dial("degrees across", 0.0, 90.0, 0.0)
    head: float = dial("factor", 0.0, 100.0, 1.0)
    shove: float = dial("m/s a pellet, at mass 1", 0.0, 100.0, 0.0)
    kickback: float = dial("m/s", 0.0, 100.0, 0.0)
    blast: Blast | None = dials(None)
    scatter: float = dial("degrees of random error, at most", 0.0, 45.0, 0.0)
    stagger: float = dial("factor against poise", 0.0, 100.0, 1.0)
    pierce: int = dial("enemies passed through", 0, 1000, 0)
    burst: int = dial("shots for one pull, while the rounds last", 1, 100, 1)
    always_blasts: bool = False  # Without explosive rounds too.
    refunds: bool = False  # A kill to the head gives the round back, and the gun is ready at once.
    rounds: int = 1
    pattern: Pattern = ((0.0, 0.0),)


@dataclass(frozen=True, kw_only=True)
class Sights:
    """Raised by the alternate button. Either scatter is added to the shot's own."""

    zoom: float = dial("magnification", 1.0, 20.0)
    time: float = dial("s to raise", 0.02, 5.0)
    hip_scatter: float = dial("degrees, unaimed", 0.0, 45.0)
    air_scatter: float = dial("degrees, unaimed in the air", 0.0, 45.0)
    pace: float = dial("share of run speed while aiming", 0.0, 1.0, 0.75)
    scoped: bool = False

    def is_settling(self, aiming: float, aimed_for: int) -> bool:
        """The moment of a quickscope."""
        return aiming >= _NEARLY_RAISED and aimed_for <= ticks(self.time + _SETTLING)


@dataclass(frozen=True)
class Mod:
    id: str
    name: str
    effect: str  # One line, in which `{NAME}` is that dial of the change.
    change: Callable[[Weapon], Weapon] = dials()  # A function, or a dataclass that is called and has dials.

    def told(self) -> str:
        return self.effect.format_map({each.key: each.value for each in dials_of(self.change)})


@dataclass(frozen=True, kw_only=True)
class Grenades:
    speed: float = dial("m/s", 0.0, 200.0, 17.0)
    fuse: float = dial("s", 0.02, 60.0, 1.6)
    carried: int = dial("at most", 0, 100, 2)
    kills: int = dial("that earn one", 1, 100, 2)
    blast: Blast = dials(Blast(damage=80.0, self_damage=25.0, radius=5.0, push=12.0))
    punched: Blast = dials(Blast(damage=120.0, self_damage=0.0, radius=6.5, push=12.0))


@dataclass(frozen=True, kw_only=True)
class Casing:
    """A spent case as it leaves the gun, in the eye's space."""

    during: EventKind  # A shot throws one, and a reload those that were fired,
    most: int = 1  # up to this many.
    share: float  # Of that action's time.
    position: Vec3
    velocity: Vec3
    length: float  # Metres.
    radius: float
    colour: str


@dataclass(frozen=True, kw_only=True)
class Handling:
    """How a gun looks in the hands. None of it affects play."""

    weight: float  # Kilograms. A heavy gun is slow to settle.
    kick: float  # Degrees that the muzzle climbs, for each round that a shot takes.
    feeding: tuple[float, float]  # The shares of a reload between which its cells relight.
    support: HandPose  # The left hand's,
    gestures: Mapping[str, Mapping[float, HandPose]]  # except in these clips, from these shares on.


@dataclass(frozen=True, kw_only=True, eq=False)
class Weapon(Definition):
    name: str
    slot: int
    magazine: int = dial("rounds", 1, 999)
    reload: float = dial("s", 0.02, 20.0)
    draw: float = dial("s", 0.0, 5.0, 0.15)
    versus: float = dial("factor on its bullets' damage to a player", 0.0, 100.0, 0.5)
    primary: FireMode = dials()
    alternate: FireMode | None = dials(None)
    sights: Sights | None = dials(None)
    alternate_name: str = ""  # What the second button does, for prompts.
    mods: tuple[Mod, ...] = dials(())

    glow: str
    rig: Rig  # As the eye sees it, with clips `idle`, `fire`, `reload`, `inspect`, and `alt_fire` or `aim`.
    muzzle: Vec3
    handling: Handling
    casing: Casing | None = None

    def with_modes(self, change: Callable[[FireMode], FireMode]) -> Weapon:
        alternate = None if self.alternate is None else change(self.alternate)
        return replace(self, primary=change(self.primary), alternate=alternate)


@dataclass(frozen=True, kw_only=True, eq=False)
class Arms:
    """What the view poses limb by limb. Each limb points along -Z from its own origin. Lengths are metres."""

    hand: Hand
    limbs: Rig  # On each side: `palm` about the knuckles, then `forearm` and `upper_arm`.
    wrist: Vec3  # On the right palm.
    forearm: float
    upper_arm: float
    launcher: Rig  # The grapple's, on a left arm.
    muzzle: Vec3  # On the launcher.
    claw: Rig
    glow: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Fist(Definition):
    damage: float = dial("health", 0.0, 1e5)
    reach: float = dial("m", 0.0, 20.0)
    shove: float = dial("m/s at mass 1", 0.0, 100.0)
    interval: float = dial("s", 0.05, 10.0)
    interval_after_parry: float = dial("s", 0.05, 10.0)
    parry_time: float = dial("s that a punch stays live", 0.02, 2.0)
    parry_lead: float = dial("s of a shot's flight added to the reach", 0.0, 1.0)
    parry_damage: float = dial("health", 0.0, 1e5)
    parry_speed: float = dial("m/s", 1.0, 200.0)
    parry_heal: float = dial("health", 0.0, 1000.0)
    hold_after: float = dial("s of holding the button", 0.0, 5.0)
    ram_damage: float = dial("health at most, from the held fist", 0.0, 1e5)
    ram_speed: float = dial("m/s at which it does so", 0.0, 1000.0)

    glow: str
    rig: Rig  # As the eye sees it, with the clip `punch`.
    arms: Arms
