"""The Plumb Line: its brass turns most harm aside, until it fires its ring of orbs and its core opens."""

from kickback.content.bosses.plumb_line.attacks import ATTACKS, SPEED
from kickback.content.bosses.plumb_line.body import CORE, CORE_RADIUS, GLOW, HEIGHT
from kickback.content.bosses.plumb_line.clips import RIG
from kickback.content.bosses.plumb_line.voice import VOICE
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Guard, Phase
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.player import Player
from kickback.sim.world import World

HOVER = 0.4  # Metres from a floor up to its point.

_LEASH = 1.5  # Metres that it leans toward its target, from under where it came in.
_HOIST = 7.0  # And that it can be wound up by.
_EASING = 2.5


class _Hang:
    """It is paid out or wound in, to the height of whatever its target last stood on."""

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        home = enemy.bout.home
        goal = home + (target.trail - home).flat().limited(_LEASH)
        goal = goal.with_y(min(target.trail.y + HOVER, home.y + _HOIST))
        return ((goal - enemy.body.position) * (1.0 / _EASING)).limited(1.0)


_HINT = "Punch back its ring of orbs, then shoot the core while it is open"

PLUMB_LINE = EnemyKind(
    id="plumb_line",
    name="The Plumb Line",
    hint=_HINT,
    health=2200,
    mass=100,
    xp=200,
    boss=Boss(
        title="Sounder of the Well",
        phases=(
            Phase(
                name="Sounding",
                hint=_HINT,
                below=1.0,
                moves=(("sounding", "ring"), ("swing",)),
                opening=("sounding", "ring"),
                rest=0.5,
            ),
        ),
        entrance=1.0,
        death=0.7,
        weak_point=2.0,
        guard=Guard(parries=0, resists=2 / 3),
    ),
    gait=Steered(script=_Hang(), airborne=True, speed=SPEED, agility=60, turn_rate=4),
    attacks=ATTACKS,
    head=Vec3(*CORE),
    head_radius=CORE_RADIUS,
    glow=GLOW.colour,
    stride=25,
    hull=HULKING,
    hitbox=Vec3(3.4, HEIGHT, 3.4),
    rig=RIG,
    voice=VOICE,
)
