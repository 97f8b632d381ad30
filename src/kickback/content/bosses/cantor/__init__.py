"""The Cantor: jump the ring that its bell sends out, and shoot the clapper before the bell shuts again."""

from kickback.content.bosses.cantor import voice
from kickback.content.bosses.cantor.attacks import ATTACKS
from kickback.content.bosses.cantor.body import CLAPPER, CLAPPER_RADIUS, GLOW, MOUTH
from kickback.content.bosses.cantor.clips import RIG
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Boss, Guard, Phase
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.player import Player
from kickback.sim.world import World

__all__ = ["CANTOR"]


class _Hang:
    """Whatever shoves it, it comes back under its chain."""

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        return (enemy.bout.home - enemy.body.position).limited(1.0)


_MATINS = Phase(
    name="Matins",
    hint="Step out of the beam's lane, jump the bell's ring, and shoot the clapper as it drops",
    below=1.0,
    moves=(("beam", "toll"), ("fan", "toll")),
    opening=("fan", "toll"),
    rest=0.3,
)

CANTOR = EnemyKind(
    id="cantor",
    name="The Cantor",
    hint="Jump its ring, and shoot the clapper just after it tolls",
    health=1100,
    mass=100,
    xp=150,
    boss=Boss(
        title="Voice of the Ascent",
        phases=(_MATINS,),
        entrance=1.0,
        death=0.7,
        weak_point=1.5,
        guard=Guard(parries=0, resists=0.8),
    ),
    gait=Steered(script=_Hang(), airborne=True, speed=2.0, agility=20, turn_rate=3.5),
    attacks=ATTACKS,
    head=Vec3(*CLAPPER),
    head_radius=CLAPPER_RADIUS + 0.2,
    eye_height=MOUTH.y,
    glow=GLOW.colour,
    stride=6.0,
    hull=HULKING,
    hitbox=Vec3(3.8, 7.2, 3.8),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
