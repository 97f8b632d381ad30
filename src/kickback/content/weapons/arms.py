"""The arms without a gun: open hands for ledges and walls, and the grapple's launcher and claw.

Modelled in centimetres. Each limb has its own origin, points along -Z and has its back uppermost.
"""

from kickback.content.weapons.hand import GLOVE, HAND, SLEEVE, WRIST, forearm
from kickback.content.weapons.motion import CENTIMETRE, held_rig
from kickback.content.weapons.parts import (
    BONE,
    BRASS,
    GOLD,
    GUNMETAL,
    ORIGIN,
    SOOT,
    STEEL,
    pin,
    spindle,
    tube,
)
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Joint, Rig
from kickback.core.shapes import beam, box, prism
from kickback.core.vec import vec
from kickback.sim.combat.weapon import Arms

GLOW = "#50e8ff"
CYAN = Material("#30d0f0", glow=1.8)
CORD = Material("#6a5240")

LARGER = 1.25  # They are seen through the world's wide lens, and should match the hands on a gun.
FOREARM, UPPER_ARM = 27, 32
MUZZLE = (0, 7.6, -1)


def _upper_arm() -> Model:
    """From the elbow back to the shoulder."""
    sleeve = spindle([(4.4, 0), (5.1, 14), (5.0, UPPER_ARM), (3, UPPER_ARM + 4)]).paint(SLEEVE)
    elbow = spindle([(3, -5.5), (5.4, -2.5), (5.4, 2.5), (4, 5)]).paint(GUNMETAL)
    return elbow + tube(5.3, 9, 10.5).paint(GLOVE) + sleeve


def _launcher() -> Model:
    """Strapped along a left forearm, with the origin at the knuckles."""
    barrel = spindle([(2.1, -10), (2.3, 9), (1.4, 11)]).paint(GUNMETAL)
    mouth = spindle([(3.1, -12), (3.1, -10.6), (2.2, -8.4)]).paint(BRASS) + tube(2.3, -12.1, -11).paint(SOOT)
    coils = row(tube(2.55, -0.4, 0.4), 3, z=2.2).at(z=-3).paint(CYAN)
    fins = mirror(prism([(-9, 0), (-5, 1.6), (6, 1.6), (8, -3), (-3, -3)], 0.8).at(2.7)).paint(BONE)
    drum = row(pin(3.0, 0.9, sides=10), 5, x=1.05).paint(CORD) + pin(0.9, 8.2).paint(CYAN)
    cheeks = mirror(pin(3.9, 0.7, sides=10).at(3.1)).paint(BRASS)
    cradle = box(5.0, 3.0, 20, chamfer=0.6).at(0, -2.6, 8).paint(STEEL)
    gear = barrel + mouth + coils + fins + cradle + (drum + cheeks).at(0, 0.6, 14)
    return gear.at(0, MUZZLE[1], MUZZLE[2] + 12) + forearm(CYAN).at(*WRIST).scaled(LARGER, LARGER, LARGER)


def _claw() -> Model:
    """The origin is where it bites."""
    talon = beam((0, 1, 13), (0, 10, 7), 2.6, 2.2).paint(BRASS)
    talon += beam((0, 10, 8), (0, 8, -2), 2.6, 2.4, tip=(0.3, 0.3)).paint(BONE)
    hub = spindle([(0.5, -3), (3.4, 10), (3.4, 14), (1.6, 19)]).paint(GUNMETAL)
    return hub + tube(3.7, 14, 15.5).paint(CYAN) + group(talon.turned(roll=120 * each) for each in range(3))


def _loose(name: str, model: Model) -> Joint:
    return Joint(name, ORIGIN, model.scaled(LARGER, LARGER, LARGER))


def _rig(*limbs: Joint) -> Rig:
    return held_rig(Joint("root", ORIGIN, children=limbs), {}, idle={0: {}})


ARMS = Arms(
    hand=HAND,
    limbs=_rig(
        *Joint("palm", ORIGIN, hand=LARGER).pair(),
        *_loose("forearm", forearm(GOLD, FOREARM)).pair(),
        *_loose("upper_arm", _upper_arm()).pair(),
    ),
    wrist=vec(WRIST) * (LARGER * CENTIMETRE),
    forearm=FOREARM * LARGER * CENTIMETRE,
    upper_arm=UPPER_ARM * LARGER * CENTIMETRE,
    launcher=_rig(Joint("launcher", ORIGIN, _launcher(), hand=-LARGER)),
    muzzle=vec(MUZZLE) * CENTIMETRE,
    claw=_rig(_loose("claw", _claw())),
    glow=GLOW,
)
