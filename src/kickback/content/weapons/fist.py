"""The left fist: it hits hard, and sends shots back."""

from kickback.core.material import Material
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.shapes import box
from kickback.sim.combat.weapon import Fist

RIG = Rig(
    Joint(
        "gun",
        (0.2, -0.25, -0.3),
        box(0.06, 0.08, 0.6, chamfer=0.01).at(-0.2, -0.2, -0.6).paint(Material("#303848", shine=0.8)),
    ),
    {name: {0: {}, 0.2: {"gun": Bend(20)}, 1: {}} for name in ("punch",)},
)

FIST = Fist(
    id="fist",
    damage=68,
    reach=2,
    shove=11,
    interval=0.8,
    interval_after_parry=0.25,
    parry_time=0.18,
    parry_lead=0.04,
    parry_damage=70,
    parry_speed=55,
    parry_heal=12,
    glow="#ffe090",
    rig=RIG,
)
