"""His armour, crown, cape and sword, on their joints. At rest the sword points forward from his fist."""

from kickback.content.bosses.limbs import jointed
from kickback.content.enemies.parts import blade, shell
from kickback.content.levels.kit.forms import gem, hoop, panel
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import box, cylinder, lathe, prism
from kickback.core.vec import Vec3

# His light is none of the tells' three colours, so that each of those is a plain change.
GLOW = Material("#d038ff", glow=2.4)
LACQUER = Material("#2c2450", shine=0.6)
MAIL = Material("#171430", shine=0.3)
GOLD = Material("#f0b040", shine=0.8)
IVORY = Material("#efe6dc", shine=0.3)
CRIMSON = Material("#b81c48")
WINE = Material("#701038")

HEAD = Vec3(0.0, 3.06, -0.02)
ANKLE_HEIGHT = 0.18

_SHOULDER, _ELBOW, _WRIST = (0.5, 2.68, 0.0), (0.5, 2.14, 0.03), (0.5, 1.62, 0.0)
_GRIP = Vec3(0.5, 1.5, 0.0)
_HIP, _KNEE, _ANKLE = (0.2, 1.76, 0.0), (0.2, 0.99, -0.1), (0.2, ANKLE_HEIGHT, 0.04)
_SWORD_LENGTH = 2.55

EDGE = tuple(_GRIP + Vec3(0.0, 0.0, -_SWORD_LENGTH * share) for share in (0.52, 0.64, 0.76, 0.88, 1.0))


def _head() -> Model:
    skull = lathe([(0.1, 2.84), (0.18, 2.98), (0.19, 3.22)], sides=6).turned(yaw=90).paint(LACQUER)
    mask = blade((0, 3.34, -0.11), (0, 2.76, -0.16), 0.34, 0.24, belly=0.36).paint(IVORY)
    eye = blade((0.015, 3.075, -0.265), (0.17, 3.15, -0.135), 0.05, 0.07, belly=0.5).paint(GLOW)
    cheek = blade((0.15, 2.86, -0.06), (0.3, 3.3, 0.16), 0.07, 0.2).paint(GOLD)
    band = cylinder(0.2, 0.1, sides=8, top=1.12).at(y=3.25)
    tall, short = (blade((0, 3.2, -0.19), (0, top, -0.3), 0.12, 0.06, belly=0.25) for top in (3.82, 3.58))
    crown = band + around(tall, 4) + around(short, 4).turned(yaw=45)
    jewel = gem(0.05, 0.16).at(0, 3.29, -0.25).paint(GLOW)
    return skull + mask + mirror(eye + cheek) + crown.paint(GOLD) + jewel


def _halo() -> Model:
    """The eclipse that he wears."""
    rays = group(
        blade((0, 0.55, 0), (0, 1.08 if n % 2 else 0.86, 0), 0.1, 0.04, belly=0.2).turned(roll=26 * n - 78)
        for n in range(7)
    )
    return (hoop(0.5, 0.055, 0.04).paint(GLOW) + rays.paint(GOLD)).at(0, 3.14, 0.36)


def _torso() -> Model:
    waist = shell((0, 1.8, 0.02), (0, 2.3, 0.02), 0.36, 0.28, tip=1).paint(MAIL)
    ribs = row(lathe([(0.17, 0.0), (0.23, 0.1)], sides=6).turned(yaw=90).scaled(z=0.8), 2, y=0.13).at(y=1.98)
    cuirass = shell((0, 2.82, 0.0), (0, 2.08, 0), 0.92, 0.56, tip=0.42).paint(LACQUER)
    chevron = blade((0.0, 2.26, -0.22), (0.42, 2.74, -0.17), 0.09, 0.1, belly=0.7)
    heart = blade((0, 2.74, -0.27), (0, 2.34, -0.24), 0.2, 0.14, belly=0.4).paint(GLOW)
    gorget = lathe([(0.26, 2.76), (0.13, 2.9)], sides=6).turned(yaw=90)
    collar = blade((0.2, 2.72, 0.1), (0.38, 3.2, 0.24), 0.08, 0.34).paint(CRIMSON)
    return waist + cuirass + heart + (ribs + mirror(chevron) + gorget).paint(GOLD) + mirror(collar)


def _pauldron() -> Model:
    cap = lathe([(0.28, -0.08), (0.25, 0.07), (0.1, 0.18)], sides=6).paint(IVORY)
    rim = lathe([(0.26, -0.15), (0.31, -0.08)], sides=6).paint(GOLD)
    horns = blade((0.5, 2.8, 0), (1.02, 3.16, 0.04), 0.14, 0.2) + blade(
        (0.6, 2.72, 0), (1.04, 2.84, 0), 0.1, 0.16
    )
    return (cap + rim).turned(roll=-24).at(0.54, 2.74) + horns.paint(GOLD)


def _sword() -> Model:
    """Drawn point up, with its edges to the front and back, and then laid in the fist."""
    tip = _SWORD_LENGTH
    light = prism([(-0.1, 0.3), (0.1, 0.3), (0.135, tip - 0.5), (0.0, tip), (-0.135, tip - 0.5)], 0.025)
    spine = prism(
        [(-0.06, 0.25), (0.06, 0.25), (0.05, tip - 0.75), (0.0, tip - 0.45), (-0.05, tip - 0.75)], 0.06
    )
    ridge = blade((0, 0.3, 0), (0, tip - 0.1, 0), 0.11, 0.06, belly=0.25)  # So that it shows edge on.
    quillon = blade((0, 0.2, 0), (0, 0.42, 0.46), 0.09, 0.13)
    hilt = quillon + quillon.scaled(z=-1) + gem(0.08, 0.24).at(y=-0.36) + gem(0.13, 0.36).at(y=0.27)
    grip = cylinder(0.04, 0.56, sides=6).at(y=-0.04).paint(WINE)
    whole = (light + ridge).paint(GLOW) + spine.paint(LACQUER) + hilt.paint(GOLD) + grip
    return whole.turned(pitch=-90).at(*_GRIP)


def _arm(side: str, *held: Joint) -> Joint:
    flip = 1.0 if side == "r" else -1.0
    fist = box(0.15, 0.22, 0.19, chamfer=0.03).at(*_GRIP).paint(GOLD)
    vambrace = shell((0.5, 2.2, 0.03), _WRIST, 0.24, 0.25).paint(LACQUER)
    cuff = lathe([(0.08, 1.6), (0.14, 1.8)], sides=6).at(x=0.5).paint(IVORY)
    spur = blade((0.5, 1.95, 0.08), (0.52, 2.4, 0.26), 0.1, 0.12).paint(GOLD)
    upper = shell(_SHOULDER, _ELBOW, 0.21, 0.22, tip=0.7).paint(MAIL)
    hand = Joint(f"hand.{side}", (_WRIST[0] * flip, *_WRIST[1:]), fist.scaled(flip), held)
    return jointed(_SHOULDER, upper, _ELBOW, vambrace + cuff + spur, side, hand)


def _leg() -> Joint:
    sabaton = prism([(0.16, 0), (-0.44, 0), (-0.2, 0.12), (0.1, 0.3)], 0.17, chamfer=0.02).at(x=0.2)
    greave = shell((0.2, 1.04, -0.1), _ANKLE, 0.26, 0.3, tip=0.45).paint(LACQUER)
    poleyn = blade((0.2, 0.62, -0.16), (0.2, 1.3, -0.27), 0.2, 0.14, belly=0.55).paint(IVORY)
    cuisse = shell((0.2, 1.82, 0.0), _KNEE, 0.31, 0.34).paint(MAIL)
    tasset = blade((0.26, 1.92, -0.02), (0.46, 1.08, -0.04), 0.2, 0.48).paint(LACQUER)
    trim = blade((0.33, 1.84, -0.02), (0.5, 1.16, -0.04), 0.14, 0.2).paint(GOLD)
    shin = Joint("shin", _KNEE, greave + poleyn, [Joint("foot", _ANKLE, sabaton.paint(GOLD))])
    return Joint("thigh", _HIP, cuisse + tasset + trim, [shin])


def _cape() -> Joint:
    """Its right half, which folds at the waist and ends in points."""

    def hung(cloth: Model) -> Model:
        return cloth.turned(yaw=12).at(z=0.38)

    upper = panel([(-0.06, 2.8), (-0.12, 1.68), (0.72, 1.68), (0.52, 2.8)], 0.04).paint(CRIMSON)
    inner = panel([(-0.12, 1.74), (-0.14, 0.66), (0.22, 0.3), (0.44, 0.7), (0.36, 1.74)], 0.04).paint(WINE)
    outer = panel([(0.34, 1.74), (0.42, 0.72), (0.8, 0.42), (0.9, 0.86), (0.71, 1.74)], 0.05).paint(CRIMSON)
    hem = blade((0.72, 1.7, 0), (0.93, 0.7, 0), 0.07, 0.08, belly=0.7).paint(GOLD)
    return Joint(
        "cape", (0.2, 2.78, 0.33), hung(upper), [Joint("train", (0.3, 1.71, 0.31), hung(inner + outer + hem))]
    )


_BELT = lathe([(0.33, 1.66), (0.24, 1.92)], sides=6).turned(yaw=90).scaled(z=0.75).paint(LACQUER) + gem(
    0.11, 0.3
).at(0, 1.84, -0.22).paint(GOLD)
_TABARD = panel([(-0.13, 1.8), (-0.16, 0.95), (0.0, 0.68), (0.16, 0.95), (0.13, 1.8)], 0.03).paint(CRIMSON)
_TABARD += gem(0.06, 0.3).scaled(z=0.5).at(y=1.02).paint(GOLD)

_CHEST = Joint(
    "chest",
    (0, 1.95, 0),
    _torso() + mirror(_pauldron()),
    [
        Joint("head", (0, 2.86, 0), _head()),
        Joint("halo", (0, 3.14, 0.36), _halo()),
        _arm("r", Joint("blade", _GRIP.triple(), _sword())),
        _arm("l"),
        *_cape().pair(),
    ],
)
_HIPS = Joint(
    "hips",
    (0, 1.76, 0),
    _BELT,
    [_CHEST, Joint("tabard", (0, 1.8, -0.26), _TABARD.at(z=-0.27)), *_leg().pair()],
)
BODY = Joint("root", (0, 0, 0), children=[_HIPS])
