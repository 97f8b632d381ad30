"""The Raptor: a bird that circles overhead, shoots, and dives."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.enemies.attacks import Charge, Shot
from kickback.sim.enemies.gaits import Circle
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind, Tell

RIG = Rig(
    Joint(
        "body", (0, 1, 0), box(2.8, 1.2, 1.6, chamfer=0.05).at(y=0.6).paint(Material("#303848", shine=0.5))
    ),
    {
        name: {0: {}, 1: {"body": Bend(20)}}
        for name in ("idle", "move", "shot.windup", "shot.strike", "dive.windup", "dive.strike")
    },
)

RAPTOR = EnemyKind(
    id="raptor",
    name="Raptor",
    hint="Watch the sky, and move when it folds its wings",
    health=40,
    mass=0.7,
    score=25,
    gait=Circle(speed=7.5, agility=16, turn_rate=5, radius=11, height=6.5),
    attacks=(
        Shot(
            id="shot",
            tell=Tell.PARRY,
            damage=9,
            speed=18,
            windup=0.42,
            recover=0.3,
            period=1.9,
            far=34,
            weight=2,
            muzzle=Vec3(0.0, 0.65, -1.2),
        ),
        Charge(
            id="dive",
            tell=Tell.DODGE,
            damage=16,
            speed=21,
            duration=0.75,
            reach=1.3,
            windup=0.6,
            recover=0.5,
            period=2.6,
            near=4,
            far=15,
        ),
    ),
    head=Vec3(0.0, 0.75, -0.9),
    head_radius=0.28,
    glow="#ff50f0",
    stride=5.5,
    hull=MAN_SIZED,
    hitbox=Vec3(2.8, 1.2, 1.6),
    rig=RIG,
)
