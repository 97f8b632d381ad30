"""The left fist: it hits hard, and sends shots back.

Modelled in centimetres, knuckles up, with the origin at the middle knuckle.
"""

from kickback.content.weapons.arms import ARMS
from kickback.content.weapons.hand import WRIST, forearm
from kickback.content.weapons.motion import held_rig, moved
from kickback.content.weapons.parts import BONE, BRASS, GOLD, GUNMETAL, ORIGIN, STEEL, tube
from kickback.core.model import Model, mirror, row
from kickback.core.rig import Bend, Clip, Joint
from kickback.core.shapes import box, cylinder, prism
from kickback.sim.combat.weapon import Fist

GLOW = "#ffe090"
LARGER = 1.375  # Than life.


def _knuckles() -> Model:
    """A brass bar with a bone stud over each finger."""
    bar = box(9.0, 1.5, 2.2, chamfer=0.45).at(0, 1.1, -0.3).paint(BRASS)
    stud = prism([(0.6, 1.8), (-0.6, 2.7), (-3.8, 1.3), (-1.3, 0.3)], 1.1, chamfer=0.25).paint(BONE)
    return bar + row(stud, 4, x=2.05) + box(3.2, 0.3, 0.7).at(0, 1.7, 3.2).paint(GOLD)


def _buckler() -> Model:
    """What parries: a small shield on the wrist, with a ring of light round its boss."""
    rim = cylinder(5.8, 1.0, sides=12, top=0.95, chamfer=0.25).paint(BRASS)
    face = cylinder(5.0, 1.0, sides=12, top=0.7).at(0, 1).paint(GUNMETAL)
    ring = cylinder(2.9, 0.3, sides=12).at(0, 1.6).paint(GOLD)
    boss = cylinder(2.1, 1.4, top=0.35).at(0, 2.4).paint(BONE)
    ram = tube(0.8, -9, 0, sides=6).paint(STEEL) + tube(1.3, -2, 8, sides=6).paint(GUNMETAL)
    return (rim + face + ring + boss).scaled(z=1.25).at(0, 5.6, 22) + mirror(ram.at(4.2, 2.8, 20))


GAUNTLET = (_knuckles() + forearm(GOLD).at(*WRIST)).scaled(LARGER, LARGER, LARGER)
ARM = Joint("arm", ORIGIN, GAUNTLET + _buckler(), hand=-LARGER)

WOUND = Bend(pitch=25, yaw=-10, roll=60, x=-36, y=-40, z=-30)
EXTENDED = Bend(pitch=24, yaw=-30, roll=-8, x=-10, y=-8.5, z=-62)

PUNCH: Clip = {
    0: {"arm": WOUND},
    0.08: {"arm": Bend(pitch=20, yaw=-22, roll=30, x=-21, y=-18, z=-46)},
    0.18: {"arm": EXTENDED},
    0.27: {"arm": moved(EXTENDED, roll=3, x=-0.6, y=-0.3, z=2.5)},
    0.45: {"arm": moved(EXTENDED, roll=5, x=-1.2, y=-0.8, z=3.5)},
    0.75: {"arm": Bend(pitch=26, yaw=-24, roll=20, x=-20, y=-19, z=-48)},
    1: {"arm": WOUND},
}

RIG = held_rig(ARM, {}, punch=PUNCH)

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
    parry_heal=7,
    hold_after=0.15,
    ram_damage=180,
    ram_speed=30,
    glow=GLOW,
    rig=RIG,
    arms=ARMS,
)
