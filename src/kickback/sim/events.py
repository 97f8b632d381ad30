"""What happened during a tick, for the view, bots and scripts to react to."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import ZERO, Vec3

if TYPE_CHECKING:
    from kickback.sim.definition import Definition

NOBODY: Final = -1


class EventKind(Enum):
    # A player's body.
    FOOTSTEP = auto()
    JUMP = auto()
    LAND = auto()  # amount: the speed of the fall
    AIR_JUMP = auto()
    SLIDE = auto()
    SLIDE_JUMP = auto()  # just before its JUMP
    DASH = auto()  # vector: its heading
    SLAM = auto()
    SLAM_LAND = auto()  # amount: metres fallen
    HOOK = auto()  # vector: where it caught
    HOOK_MISS = auto()  # vector: the end of its reach
    UNHOOK = auto()  # amount: speed
    LATCH = auto()  # amount: speed
    REFUSED = auto()  # a dash or the hook, by an enemy's field
    # For these five the vector is the edge.
    VAULT = auto()
    CLIMB = auto()
    WALL_CLIMB = auto()
    GRAB = auto()
    LEAP = auto()
    WALL_RUN = auto()  # vector: the wall's normal
    WALL_JUMP = auto()  # from a run, a ledge or the hook; vector: the wall's normal
    # A player and the level.
    PAD_LAUNCH = auto()  # vector: the pad
    BOOST = auto()  # vector: its velocity
    SPLASH = auto()  # amount: speed
    TELEPORT = auto()  # vector: where from. The pawn faces a new way.
    CEILING = auto()  # vector: the place on it
    SMASH = auto()  # a fixture broke; vector: the player's velocity; amount: its chunk's number
    DOOR = auto()  # one began to move
    POWER_UP = auto()  # amount: seconds
    HEALED = auto()  # amount: health
    CHECKPOINT = auto()  # amount: the section, from 0
    MARK = auto()  # a position was saved
    RECALL = auto()  # to a checkpoint, a saved position or firm ground
    HURT = auto()  # amount: damage; vector: where it came from
    DEATH = auto()
    REVIVE = auto()  # amount: the id of the teammate who did it, or NOBODY at the end of a wave
    FRAG = (
        auto()
    )  # after a DEATH in a deathmatch, by the killer or NOBODY; amount: the victim's id; subject: a weapon
    # A player's hands. The subject is the weapon.
    FIRE = auto()  # vector: the aim; amount: the seconds until it can fire again
    ALT_FIRE = auto()
    RELOAD = auto()  # amount: the seconds that it will take
    DRAW = auto()
    PELLET = auto()  # one pellet's flight, from position to vector
    IMPACT = auto()  # a pellet met the level; vector: the surface's normal
    EXPLOSION = auto()  # an explosive round, with no subject; vector: the surface's normal; amount: radius
    PUNCH = auto()
    PUNCH_HIT = auto()
    PARRY = auto()
    FINISHER = auto()  # vector: the way of the lunge
    KICK = auto()  # a slide met an enemy, with no subject; vector: its heading
    YANK = auto()  # the hook took a light enemy, with no subject; vector: where; amount: seconds
    GRENADE = auto()  # thrown, with no subject; vector: its velocity
    # A player's blade. For the first three the subject is the stroke, and for the rest the weapon.
    STROKE = auto()  # vector: the aim; amount: the seconds that it will take
    CUT = auto()  # it drew blood, or a plunge met the ground; vector: the aim
    SCRAPE = auto()  # it met the level; vector: the surface's normal
    RIPOSTE = auto()  # just after its STROKE
    CHARGED = auto()
    GUARD = auto()
    BLOCK = auto()  # amount: the blow's whole damage
    GUARD_BROKEN = auto()  # in place of its BLOCK
    GUARD_MENDED = auto()
    # What a player earns. The first four come just before their KILL.
    AIRBORNE = auto()
    QUICKSCOPE = auto()
    NOSCOPE = auto()
    MULTIKILL = auto()
    RANK_UP = auto()  # amount: the rank, from 0
    OVERDRIVE = auto()
    BURNT_OUT = auto()
    LEVEL_UP = auto()  # amount: the level
    BOUGHT = auto()
    SHARD = auto()  # amount: XP
    # A sandbox. The subject is the prop's stuff, and the amount is its mass.
    KNOCK = auto()  # vector: the change in its velocity
    CRACK = auto()  # it broke, at the position; vector: the blow, in N s
    PLUNGE = auto()  # into a pool; vector: its velocity
    PUSH = auto()  # with no subject, at nothing; vector: the way
    LIFT = auto()
    TOO_HEAVY = auto()
    PUT_DOWN = auto()
    THROW = auto()  # vector: the aim
    CONJURE = auto()  # for these two the subject is the assembly that a player asked for
    NO_ROOM = auto()
    CLEARED = auto()  # these three have no subject
    RESET = auto()
    PING = auto()
    # Items. The subject is the item, if there is just one.
    GATHER = auto()  # amount: how many
    BAG_FULL = auto()
    RUMMAGE = auto()  # something was moved, worn, dropped or sorted
    DRY_FIRE = auto()  # there is nothing to load
    SWING = auto()  # an axe set off; amount: the seconds until it lands
    # What a sandbox's features do. The subject is the feature.
    BOARD = auto()
    ALIGHT = auto()
    SHIFT = auto()  # amount: the gear
    WRECK = auto()  # vector: its velocity
    LAP = auto()  # amount: seconds
    BEST_LAP = auto()  # just after its LAP
    LAP_VOID = auto()
    PLATE = auto()  # one fell; amount: how many are down
    CLEAN_SWEEP = auto()  # and that was the last
    IGNITE = auto()
    CHOP = auto()  # vector: the way of the blow
    FELL = auto()  # a tree began to fall; vector: the way
    TIMBER = auto()  # and has landed; vector: the way that it fell; amount: its length
    # Enemies. The subject is the enemy's kind. A HIT, HEAD_HIT or DEFLECT on a rival has no subject or enemy.
    SPAWN = auto()
    HIT = auto()  # amount: damage; vector: the way that the blow travelled
    HEAD_HIT = auto()
    DEFLECT = auto()  # a shield or a tether stopped a blow; vector: the way that it travelled
    STUN = auto()  # amount: seconds
    SHATTER = auto()  # its halo
    SPLIT = auto()  # into twins, just after its KILL; vector: its facing
    KILL = auto()  # amount: score; vector: the body's velocity
    # Enemies' attacks. The subject is the attack.
    WINDUP = auto()  # amount: the seconds until the strike
    CUE = auto()  # the beat to act on, from where the harm will come; amount: the seconds until it does
    STRIKE = auto()
    BURST = auto()  # a projectile ended, or a bomb went off; amount: its blast radius
    WARNING = auto()  # a danger was marked on the floor
    ERUPTION = auto()  # and it has come
    SNAP = auto()  # a wire parted; vector: from one end to the other
    # A boss. The subject is its kind.
    RALLY = auto()  # amount: the phase that it enters, from 1
    BOSS_DOWN = auto()  # amount: the seconds until its KILL
    # The run.
    ARRIVAL = auto()  # in the next level of an act
    GROUND_STIRS = auto()  # it is about to make for another layout; amount: the seconds that that takes
    GROUND_SETTLES = auto()
    WAVE_START = auto()  # amount: the wave's number, from 1
    WAVE_CLEAR = auto()
    COUNTDOWN = auto()  # of a time trial; amount: 3, 2 or 1
    GO = auto()
    PENALTY = auto()  # amount: how many enemies were left standing
    ROOM_CLEAR = auto()  # its time is the last of the world's splits
    VICTORY = auto()
    RETRY = auto()


@final
@mypyc_attr(serializable=True)
class Event:
    """One happening. `player` and `enemy` are the ids of those involved, or `NOBODY`."""

    def __init__(
        self,
        kind: EventKind,
        position: Vec3,
        player: int = NOBODY,
        enemy: int = NOBODY,
        subject: Definition | None = None,
        vector: Vec3 = ZERO,
        amount: float = 0.0,
    ) -> None:
        self.kind = kind
        self.position = position
        self.player = player
        self.enemy = enemy
        self.subject = subject
        self.vector = vector
        self.amount = amount

    def __repr__(self) -> str:
        subject = f" {self.subject.id}" if self.subject else ""
        return f"<{self.kind.name}{subject} at {self.position}>"
