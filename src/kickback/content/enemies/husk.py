"""The Husk: a rifleman that holds mid range, strafes, and fires slow orbs."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind, Tell

RIG = Rig(
    Joint(
        "body", (0, 1, 0), box(0.8, 1.6, 0.6, chamfer=0.05).at(y=0.8).paint(Material("#303848", shine=0.5))
    ),
    {name: {0: {}, 1: {"body": Bend(20)}} for name in ("idle", "move", "shot.windup", "shot.strike")},
)

HUSK = EnemyKind(
    id="husk",
    name="Husk",
    hint="Punch its orbs back at it",
    health=60,
    mass=1,
    score=20,
    gait=Stalk(speed=3.9, near=8, far=17),
    attacks=(
        Shot(
            id="shot",
            tell=Tell.PARRY,
            damage=12,
            speed=21,
            windup=0.45,
            recover=0.4,
            period=1.9,
            far=42,
            muzzle=Vec3(0.2, 1.45, -1.0),
        ),
    ),
    head=Vec3(0.0, 1.78, -0.05),
    head_radius=0.24,
    glow="#40e8ff",
    stride=2.6,
    hull=MAN_SIZED,
    hitbox=Vec3(0.8, 1.6, 0.6),
    rig=RIG,
)
