"""What a boss is, and the state of a bout with one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.mood import Mood
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Recurring
from kickback.sim.dials import dial, dials

if TYPE_CHECKING:
    from kickback.sim.enemies.kind import Attack

POTIONS: Final = 5  # It sheds one for each such part of its health.


@dataclass(frozen=True, kw_only=True)
class Guard:
    """It turns most harm aside, until enough of its blows are parried."""

    parries: int = dial("that break it; at 0 nothing does", 0, 100)
    resists: float = dial("share of damage stopped", 0.0, 1.0)
    broken_for: float = dial("s", 0.1, 60.0, 1.0)
    winded_for: float = dial("s broken for each blow of a move, if none hurts its target", 0.0, 60.0, 0.0)


@dataclass(frozen=True, kw_only=True)
class Cues:
    """How long before each blow lands its `CUE` comes. No wind-up is then shorter than `to_answer` allows."""

    to_answer: float = dial("s, for white and gold", 0.25, 5.0, 0.3)
    to_flee: float = dial("s, for red", 0.25, 5.0, 0.8)


@dataclass(frozen=True, kw_only=True)
class Flight:
    """It makes these attacks from the air, wheeling round its target. A `Leap` among them brings it down."""

    attacks: tuple[str, ...]
    height: float = dial("m", 1.0, 50.0)
    distance: float = dial("m", 1.0, 100.0)
    speed: float = dial("m/s", 1.0, 100.0)
    wheel: float = dial("m/s", 0.0, 100.0)


@dataclass(frozen=True, kw_only=True)
class Tackle:
    """It turns most harm aside, until a fist that arrives at speed bowls it over."""

    speed: float = dial("m/s, not counting what a dash lends", 0.0, 1000.0)
    resists: float = dial("share of damage stopped", 0.0, 1.0)
    broken_for: float = dial("s", 0.1, 60.0)


@dataclass(frozen=True, kw_only=True)
class Feeding:
    """Enemies of `kind` are tethered to it, and shield and heal it for as long as any stands."""

    kind: str
    resists: float = dial("share of damage stopped", 0.0, 1.0)
    heals: float = dial("health a second, from each", 0.0, 1e4)
    starved_for: float = dial("s broken, once the last is cut", 0.1, 60.0)


@dataclass(frozen=True, eq=False)
class Tie:
    """A point that a joint of its rig carries, as `idle` begins."""

    joint: str
    point: Vec3


@dataclass(frozen=True)
class Shackle:
    """A chain, from a staple at `place` to its body."""

    place: Vec3
    tie: Tie
    frees: tuple[str, ...]  # A move that it makes as this breaks, and may make from then on.


@dataclass(frozen=True, kw_only=True)
class Binding:
    """Its chains are made fast to enemies of `kind`, which can be shot, or hooked and torn out."""

    kind: str
    tears_in: float = dial("s of hanging from one", 0.2, 60.0)
    throw: float = dial("m/s at which whoever does so is flung clear", 0.0, 100.0)


@dataclass(frozen=True, kw_only=True)
class Phase:
    """Places are measured from where the boss came in."""

    name: str
    hint: str  # What to do about it, in one line.
    below: float = dial("share of its health at which the phase begins", 0.01, 1.0)  # 1 for the first.
    moves: tuple[tuple[str, ...], ...]  # Each is the id of an attack, and of any that follow it as a combo.
    rest: float = dial("s between moves", 0.0, 60.0)
    opening: tuple[str, ...] = ()  # The move that it begins with.
    haste: float = dial("factor on how quickly it winds up", 0.1, 10.0, 1.0)
    feeders: tuple[Vec3, ...] = ()
    shackles: tuple[Shackle, ...] = ()  # With any, it is the last of them that ends the phase.
    hitbox: Vec3 | None = None  # In place of its kind's, which must be no smaller.
    dangers: tuple[Recurring, ...] = dials(())
    mood: Mood | None = None
    stance: str = ""  # Any clip `<stance>.<clip>` of its rig plays in place of that clip.
    exposed: bool = False  # Its weak point is open throughout.
    resists: float = dial("share of all harm stopped, even at its weak point", 0.0, 1.0, 0.0)
    tide: float | None = None  # In place of its wave's.
    races: bool = False  # It runs its wave's `Race`. The next phase then begins at the same health.


@dataclass(frozen=True, kw_only=True)
class Boss:
    """Its rig also has the clips `entrance`, `rally` (between phases) and `death`.

    A blow that can be parried has the clip `<id>.parried` too, if the boss has a guard. One that races has `leap`.
    """

    title: str  # Shown under its name.
    phases: tuple[Phase, ...] = dials()
    entrance: float = dial("s", 0.1, 30.0, 3.5)
    rally: float = dial("s", 0.1, 30.0, 2.0)
    death: float = dial("s", 0.1, 30.0, 3.0)
    weak_point: float = dial("factor on shots to its head, while an attack exposes that", 0.0, 100.0, 1.0)
    laid_open: float = dial("factor on all its other harm meanwhile", 0.0, 100.0, 1.0)
    snared_for: float = dial(
        "s broken by a hook meanwhile; with any, no hook holds it otherwise", 0.0, 60.0, 0.0
    )
    snare_damage: float = dial("health that the hook then costs it", 0.0, 1e5, 0.0)
    edge: tuple[
        Vec3, ...
    ] = ()  # Points along what it swings, as `idle` begins. The joint `blade` carries them.
    limbs: tuple[tuple[str, Vec3], ...] = ()  # Other joints that leave a streak, each with such a point.
    veiled: bool = False  # Only its white tells show on it.
    cues: Cues | None = dials(None)
    flight: Flight | None = dials(None)
    from_behind: bool = False  # Its weak point is on its back, and cannot be hit from in front.
    flails: tuple[tuple[Tie, ...], ...] = ()  # Each is a fist, and then what burns along its chain.
    binding: Binding | None = dials(None)
    guard: Guard | None = dials(None)
    feeding: Feeding | None = dials(None)
    tackle: Tackle | None = dials(None)

    def floor(self, phase: int) -> float:
        """The share of its health at which that phase ends."""
        return self.phases[phase + 1].below if phase + 1 < len(self.phases) else 0.0


@final
@mypyc_attr(serializable=True)
class Bout:
    def __init__(self, home: Vec3, attacks: int) -> None:
        self.home = home
        self.phase = 0
        self.age = 0  # Ticks of this phase.
        self.combo: list[Attack] = []  # Still to come.
        self.ready_at = [0] * attacks  # The tick from which each may begin a move again.
        self.parried = 0  # Since its guard was last broken.
        self.blows = 0  # Of its move, for as long as none has landed,
        self.thrown = 0  # and how many of them it has begun.
        self.cued_at = -1000  # The tick of its last cue.
        self.turned_aside = False  # Its last blow was parried.
        self.left_clip, self.left_at = "idle", 0.0  # Its pose as the wind-up began.
        self.feeders: list[int] = []
        self.staples: list[int] = []  # One for each shackle. Those that still hold are its feeders.
        self.potions_shed = 0
        self.channelled_from = 0.0  # Its share of health as its last channel began.
        self.strides = 0  # Of a race, that it has finished.
        self.stride_from = home
        self.joined = False  # A player has reached the finish,
        self.outrun = False  # and did so first.

    def begin_at(self, boss: Boss, phase: int) -> None:
        self.phase, self.potions_shed = phase, int((1.0 - boss.phases[phase].below) * POTIONS)
