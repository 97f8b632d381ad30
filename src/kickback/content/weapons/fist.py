"""The left fist: it hits hard, and sends shots back.

Modelled in centimetres, knuckles up, with the origin inside the closed hand.
"""

from kickback.content.weapons import parts
from kickback.content.weapons.arms import ARMS
from kickback.content.weapons.parts import BONE, BRASS, CLENCHED, GOLD, GUNMETAL, ORIGIN, STEEL, moved, tube
from kickback.core.model import Model, mirror, row
from kickback.core.rig import Bend, Clip, Joint
from kickback.core.shapes import box, cylinder, prism
from kickback.sim.combat.weapon import Fist

GLOW = "#ffe090"


def _knuckles() -> Model:
    """A brass bar with a bone stud over each finger."""
    bar = box(9.6, 2.6, 3.0, chamfer=0.6).at(0, 4.3, -1.8).paint(BRASS)
    stud = prism([(-0.2, 5.5), (-1.6, 6.9), (-5.4, 5.8), (-3.2, 3.6)], 1.4).paint(BONE)
    return bar + row(stud, 4, x=2.25) + box(3.6, 0.4, 0.9).at(0, 5.2, 2.4).paint(GOLD)


def _buckler() -> Model:
    """What parries: a small shield on the wrist, with a ring of light round its boss."""
    rim = cylinder(5.8, 1.0, top=0.95).paint(BRASS)
    face = cylinder(5.0, 1.0, top=0.7).at(0, 1).paint(GUNMETAL)
    ring = cylinder(2.9, 0.3).at(0, 1.6).paint(GOLD)
    boss = cylinder(2.1, 1.4, top=0.35).at(0, 2.4).paint(BONE)
    ram = tube(0.8, -9, 0, sides=6).paint(STEEL) + tube(1.3, -2, 8, sides=6).paint(GUNMETAL)
    return (rim + face + ring + boss).scaled(z=1.25).at(0, 7.2, 19) + mirror(ram.at(4, 4.6, 17))


HAND = CLENCHED.scaled(-1).turned(roll=-90)  # The shared hand is a right one, thumb up.
FOREARM = parts.forearm((0, 2.4, 8.6), (0, 2.4, 40), GOLD)
ARM = Joint("arm", ORIGIN, (HAND + _knuckles()).scaled(1.3, 1.3, 1.3).at(0, -0.7) + FOREARM + _buckler())

WOUND = Bend(pitch=25, yaw=-10, roll=60, x=-36, y=-40, z=-30)
EXTENDED = Bend(pitch=24, yaw=-30, roll=-8, x=-9.5, y=-11.5, z=-62)

PUNCH: Clip = {
    0: {"arm": WOUND},
    0.08: {"arm": Bend(pitch=20, yaw=-22, roll=30, x=-21, y=-18, z=-46)},
    0.18: {"arm": EXTENDED},
    0.27: {"arm": moved(EXTENDED, roll=3, x=-0.6, y=-0.3, z=2.5)},
    0.45: {"arm": moved(EXTENDED, roll=5, x=-1.2, y=-0.8, z=3.5)},
    0.75: {"arm": Bend(pitch=26, yaw=-24, roll=20, x=-20, y=-19, z=-48)},
    1: {"arm": WOUND},
}

RIG = parts.held_rig(ARM, punch=PUNCH)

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
