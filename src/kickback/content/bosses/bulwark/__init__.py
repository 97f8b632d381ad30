"""The Bulwark: nothing gets through its gate, so go over it and hit its back, or parry its bash."""

from kickback.content.bosses.bulwark import voice
from kickback.content.bosses.bulwark.body import GLOW, PORTS, VISOR
from kickback.content.bosses.bulwark.clips import RIG, TRUDGE
from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.attacks import Barrage, Cast
from kickback.sim.bosses.boss import Boss, Phase
from kickback.sim.combat.dangers import RING_HEIGHT
from kickback.sim.combat.harm import Ring, Tell
from kickback.sim.enemies.attacks import Bash, Shot
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.player import Player
from kickback.sim.world import World

_LEASH = 2.0  # Metres from where it came in, so that the pit's pads always pass over it.
_ANYWHERE = 60.0


class _HoldThePit:
    """It leans toward its target, and never leaves the middle."""

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        home, position = enemy.bout.home, enemy.body.position
        goal = home + (target.pawn.body.position - home).flat().limited(_LEASH)
        return position.heading_to(goal) if position.flat_distance(goal) > 1.0 else ZERO


_FAN = Shot(
    id="fan", tell=Tell.PARRY, damage=12, windup=0.65, recover=0.55, period=2.0, near=5, far=_ANYWHERE, weight=2,
    speed=18, radius=0.36, count=5, fan=12, muzzle=PORTS, glow=GLOW.colour, sounds=voice.FAN,
)  # fmt: skip
_SLAM = Barrage(
    id="slam", tell=Tell.DODGE, damage=20, windup=0.8, duration=0.3, recover=0.5, period=4.0, far=_ANYWHERE,
    highest=3.0, sounds=voice.SLAM,
    casts=(Cast(Ring(radius=28, speed=15, start=1.5, high=RING_HEIGHT, shove=6)),),
)  # fmt: skip
_BASH = Bash(
    id="bash", tell=Tell.PARRY, damage=26, windup=0.75, recover=0.8, period=3.5, far=7, weight=6,
    reach=4.6, shove=16, closing=6, parry_window=0.3, broken_time=2.2, sounds=voice.BASH,
)  # fmt: skip

_SHUT = Phase(
    name="Shut",
    hint="Ride a pad over the gate, and shoot its back",
    below=1.0,
    moves=(("fan",), ("slam",), ("bash",)),
    opening=("fan",),
    rest=0.7,
)
_IN_SPATE = Phase(
    name="In Spate",
    hint="Jump the shockwave, and punch the bash to drop its gate",
    below=0.45,
    moves=(("fan", "fan"), ("slam", "fan"), ("bash",)),
    opening=("slam",),
    rest=0.5,
    haste=1.1,
)

BULWARK = EnemyKind(
    id="bulwark",
    name="The Bulwark",
    hint="Get over its gate and shoot its back, or punch its bash",
    health=1150,
    mass=100,
    xp=200,
    shield=170,
    boss=Boss(title="Keeper of the Sluice", phases=(_SHUT, _IN_SPATE), entrance=1.0, rally=0.6, death=0.7),
    gait=Steered(script=_HoldThePit(), speed=2.2, agility=14, turn_rate=1.1),
    attacks=(_FAN, _SLAM, _BASH),
    head=VISOR,
    head_radius=0.4,
    eye_height=3.5,
    glow=GLOW.colour,
    stride=TRUDGE.stride,
    hull=HULKING,
    hitbox=Vec3(3.5, 3.9, 2.8),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
