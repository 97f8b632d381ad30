"""What a kind of enemy is: numbers, a gait, attacks and a rig."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Final, final

from kickback.core.collision import Hull
from kickback.core.rig import Rig
from kickback.core.sound import Voice
from kickback.core.track import Track
from kickback.core.trig import DEGREE, cos
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss
from kickback.sim.combat.harm import Harm, Tell
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials
from kickback.sim.enemies.variant import Variant

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.player import Player
    from kickback.sim.world import World

# Routes are worked out for each size of walker, so kinds share these two.
MAN_SIZED: Final = Hull(0.8, 1.8)
HULKING: Final = Hull(1.6, 2.9)

_HEAVY: Final = 2.5  # The mass from which it is not yanked by the hook, nor kicked aside.
_HEAD_SWING: Final = 0.15  # Metres that a head may swing out between two poses.


@dataclass(frozen=True, kw_only=True)
class Gait:
    """How an enemy gets about."""

    speed: float = dial("m/s", 0.0, 100.0)
    agility: float = dial("m/s^2", 0.1, 1000.0, 30.0)
    turn_rate: float = dial("rad/s", 0.1, 100.0, 7.0)
    turns_tail: bool = False  # On the move it faces where it is going, and not its target.
    stares: bool = False  # A flyer that faces its target, as walkers do, and not where it is going.

    def flies(self) -> bool:
        return False

    def is_rooted(self) -> bool:
        return False

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        """The velocity to aim for, as a share of its speed, until it next thinks."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class Attack(Harm):
    """Wind up, strike, recover. The rig's clips for it are `<id>.windup` and `<id>.strike`."""

    windup: float = dial("s", 0.0, 10.0)
    recover: float = dial("s", 0.02, 10.0)
    period: float = dial("s from one attack to the next", 0.1, 60.0)
    near: float = dial("m", 0.0, 200.0, 0.0)
    far: float = dial("m", 0.0, 200.0)
    weight: float = dial("against its other attacks", 0.0, 100.0, 1.0)
    falters: float = dial("s for which a headshot in its wind-up stuns", 0.0, 30.0, 0.0)
    exposes: bool = False  # A boss's weak point is open from its release to the end of its recovery.

    def suits(self, enemy: Enemy, target: Player) -> bool:
        return self.near <= enemy.body.position.distance(target.pawn.body.position) <= self.far

    def danger_radius(self) -> float:
        """How much floor round the enemy to mark during the wind-up."""
        return 0.0

    def lasts(self) -> float:
        """The seconds for which it goes on after its release."""
        return 0.0

    def beat(self) -> float:
        """The seconds from one round of a burst to the next."""
        return self.lasts()

    def carries(self) -> bool:
        """Whether it moves the enemy for as long as it lasts."""
        return False

    def is_spoiled(self, world: World, enemy: Enemy, target: Player) -> bool:
        """Asked now and then during the wind-up, which is given up if so."""
        return False

    def is_timed(self, enemy: Enemy) -> bool:
        """Whether an answer is judged by how far its present phase has got."""
        return False

    def run_up(self, enemy: Enemy, target: Player) -> float:
        """The least seconds of wind-up in which a boss gets to its target."""
        return 0.0

    def close_in(self, enemy: Enemy, target: Player) -> None:
        """Runs now and then during the wind-up."""

    def breaks_for(self, enemy: Enemy, distance: float) -> float:
        """The seconds for which a punch from this far off, at this tick of the wind-up, breaks the enemy."""
        return 0.0

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        raise NotImplementedError

    def sustain(self, world: World, enemy: Enemy) -> None:
        """Runs on each tick of a strike that lasts."""

    def outlives(self) -> bool:
        """Whether it has an `after_death`."""
        return False

    def after_death(self, world: World, enemy: Enemy) -> None:
        """Runs once for an enemy that has this attack, whether or not it was making it."""


@dataclass(frozen=True, kw_only=True)
class Ward:
    """Tethers to other enemies, which nothing can hurt for as long as they hold."""

    count: int = dial("tethers", 0, 100)
    range: float = dial("m", 0.0, 200.0)


@dataclass(frozen=True, kw_only=True)
class Brood:
    """Enemies that come out of it for as long as it lives."""

    kinds: tuple[str, ...]
    period: float = dial("s", 0.1, 600.0)
    most: int = dial("alive at once", 0, 1000)


@dataclass(frozen=True, kw_only=True)
class Pulse:
    """Loops a second of `idle`, by its health. It is only for show, so that clip must keep the head still."""

    healthy: float
    dying: float


@dataclass(frozen=True)
class Ball:
    """A part of a body for blows to meet. From its place as `idle` begins, the joint carries it."""

    joint: str
    place: Vec3
    radius: float


@dataclass(frozen=True, kw_only=True, eq=False)
class EnemyKind(Definition):
    name: str
    hint: str  # How to beat it, in one line.
    health: float = dial("health", 1.0, 1e6)
    mass: float = dial("a man is 1", 0.1, 100.0)
    xp: int = dial("XP", 0, 100000)
    poise: float = dial("damage in quick succession that stuns it; 0 is never", 0.0, 1e6, 0.0)
    armour: float = dial("share of bullets' damage stopped", 0.0, 1.0, 0.0)
    shield: float = dial("degrees across its front from which bullets are stopped", 0.0, 360.0, 0.0)
    fetters: float = dial("m round it in which nobody can dash or grapple", 0.0, 100.0, 0.0)
    ward: Ward | None = dials(None)
    brood: Brood | None = dials(None)
    soul: str = ""  # The kind that a kill sets free, whose gait is `Homing`.
    boss: Boss | None = dials(None)
    gait: Gait = dials()
    attacks: tuple[Attack, ...] = dials()

    hull: Hull  # What meets the level.
    hitbox: Vec3  # What shots meet: width, height and length, standing on the feet and turning with it.
    head: Vec3  # Where it is as `idle` begins. From there the joint `head` carries it.
    head_radius: float
    bulk: tuple[Ball, ...] = ()  # With any, blows meet these in place of the hitbox, and no hook holds it.
    eye_height: float = 0.0  # That it looks from; 0 is three quarters of the way up its hitbox.

    glow: str
    rig: Rig  # With the loops `idle`, `move` and perhaps `strafe` (to the right), `stunned`, and two an attack.
    stride: float  # The metres that one loop of `move` covers.
    pulse: Pulse | None = None
    voice: Voice | None = None

    # Of one that `varying.py` made from another.
    made_from: EnemyKind | None = None
    variant: Variant | None = None
    twin: EnemyKind | None = None  # It dies into two of these.
    scale: float = 1.0  # Of its rig.
    worth: float = 1.0  # A factor on the style of its kill.

    def plain(self) -> EnemyKind:
        return self if self.made_from is None else self.made_from

    def holds_head_high(self) -> bool:
        return self.head.y + self.head_radius > self.hitbox.y

    def attack(self, attack_id: str) -> Attack:
        return next(attack for attack in self.attacks if attack.id == attack_id)

    def shows(self, attack: Attack) -> bool:
        """Whether that attack's tell is seen on it."""
        return self.boss is None or not self.boss.veiled or attack.tell is Tell.PARRY

    def is_cued(self) -> bool:
        return self.boss is not None and self.boss.cues is not None

    def is_heavy(self) -> bool:
        return self.mass >= _HEAVY

    def shield_cosine(self) -> float:
        return cos(self.shield * DEGREE / 2.0)

    def extent(self) -> float:
        """The radius of a sphere round the hitbox's centre that holds it, and the head in any clip."""
        return head_of(self).extent

    def size(self) -> float:
        """The same, as it stands."""
        head = self.head.raised(-self.hitbox.y / 2.0).length() + self.head_radius
        return max(self.hitbox.length() / 2.0, head)


@final
class Head:
    """Where a kind's head goes, on its rig at full size."""

    def __init__(self, kind: EnemyKind) -> None:
        self.track = track_of(kind.rig, "head", kind.plain().head)
        furthest = _furthest(self.track, kind.plain().hitbox.y / 2.0) * kind.scale
        widest = max([2.0 * ball.radius for ball in kind.bulk], default=0.0)
        self.extent = max(kind.size(), furthest + _HEAD_SWING + kind.head_radius + widest)


@lru_cache(maxsize=256)
def head_of(kind: EnemyKind) -> Head:
    return Head(kind)


@lru_cache(maxsize=256)
def track_of(rig: Rig, joint: str, point: Vec3) -> Track:
    """From where the point is as `idle` begins. It goes by the rig, which a kind shares with its tuned copies."""
    return Track(rig, joint, "idle", point)


@lru_cache(maxsize=64)
def _furthest(track: Track, height: float) -> float:
    return track.furthest_from(Vec3(0.0, height, 0.0))
