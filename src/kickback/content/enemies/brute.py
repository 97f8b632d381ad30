"""The Brute: a heavy that walks you down and slams the floor, or lobs a shell from afar."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.enemies.attacks import Shot, Slam
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import HULKING, EnemyKind, Tell

RIG = Rig(
    Joint(
        "body", (0, 1, 0), box(2.0, 2.6, 1.3, chamfer=0.05).at(y=1.3).paint(Material("#303848", shine=0.5))
    ),
    {
        name: {0: {}, 1: {"body": Bend(20)}}
        for name in ("idle", "move", "slam.windup", "slam.strike", "lob.windup", "lob.strike")
    },
)

BRUTE = EnemyKind(
    id="brute",
    name="Brute",
    hint="Jump its shockwave",
    health=340,
    mass=4.5,
    score=80,
    gait=Stalk(speed=3, agility=16, turn_rate=3.5, near=0, far=3, strafe=0.2),
    attacks=(
        Slam(
            id="slam",
            tell=Tell.FLEE,
            damage=32,
            radius=8,
            speed=16,
            windup=0.9,
            recover=0.8,
            period=2.3,
            far=6.5,
            weight=8,
        ),
        Shot(
            id="lob",
            tell=Tell.PARRY,
            damage=18,
            speed=15,
            gravity=12,
            radius=0.45,
            blast=2.5,
            parry_worth=2.5,
            windup=0.9,
            recover=0.6,
            period=2.3,
            near=4,
            far=40,
            muzzle=Vec3(0.7, 2.9, -0.4),
        ),
    ),
    head=Vec3(0.0, 2.6, -0.4),
    head_radius=0.32,
    glow="#ff5a20",
    stride=3.2,
    hull=HULKING,
    hitbox=Vec3(2.0, 2.6, 1.3),
    rig=RIG,
)
