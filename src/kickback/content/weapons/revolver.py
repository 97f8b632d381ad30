"""The revolver: quick, exact, and better to the head."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import FireMode, Weapon

RIG = Rig(
    Joint(
        "gun",
        (0.2, -0.25, -0.3),
        box(0.06, 0.08, 0.6, chamfer=0.01).at(0.2, -0.2, -0.6).paint(Material("#303848", shine=0.8)),
    ),
    {name: {0: {}, 0.2: {"gun": Bend(20)}, 1: {}} for name in ("idle", "fire", "reload")},
)

REVOLVER = Weapon(
    id="revolver",
    name="Revolver",
    slot=1,
    magazine=8,
    reload=1.2,
    primary=FireMode(damage=42, interval=0.15, range=90, head=1.5, shove=4.4),
    glow="#ffc040",
    rig=RIG,
    muzzle=Vec3(0.2, -0.2, -0.9),
)
