"""The Ripper: a bladed hound that zig-zags in, crouches, and lunges."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.enemies.attacks import Charge
from kickback.sim.enemies.gaits import Stalk
from kickback.sim.enemies.kind import MAN_SIZED, EnemyKind, Tell

RIG = Rig(
    Joint(
        "body", (0, 1, 0), box(0.9, 1.1, 1.7, chamfer=0.05).at(y=0.55).paint(Material("#303848", shine=0.5))
    ),
    {name: {0: {}, 1: {"body": Bend(20)}} for name in ("idle", "move", "lunge.windup", "lunge.strike")},
)

RIPPER = EnemyKind(
    id="ripper",
    name="Ripper",
    hint="Sidestep when it crouches",
    health=45,
    mass=0.8,
    score=15,
    gait=Stalk(speed=8.4, agility=42, turn_rate=11, near=1.8, far=3.2, weave=0.7, restlessness=0.25),
    attacks=(
        Charge(
            id="lunge",
            tell=Tell.DODGE,
            damage=18,
            speed=15,
            leap=3.6,
            duration=0.36,
            windup=0.35,
            recover=0.35,
            period=1.0,
            far=5.5,
        ),
    ),
    head=Vec3(0.0, 0.85, -0.95),
    head_radius=0.28,
    glow="#a8ff30",
    stride=3.6,
    hull=MAN_SIZED,
    hitbox=Vec3(0.9, 1.1, 1.7),
    rig=RIG,
)
