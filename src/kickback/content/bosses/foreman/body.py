"""The Foreman's body: a boiler in a waistcoat and a bowler hat, slung from a trolley, with a mortar and a hook."""

from kickback.content.enemies.parts import BONE, IRON, STEEL, blade, shell
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box, cylinder, lathe, prism, sphere
from kickback.core.vec import Vec3

GLOW = Material("#c040ff", glow=3.0)
SERGE = Material("#34308c", shine=0.35)
BRASS = Material("#f0b040", shine=0.7)

FACE = (0.0, 3.15, -0.3)
MUZZLE = Vec3(1.85, 0.15, 0.0)
HEIGHT = 5.3  # To the top of its trolley.

_BELLY = (0.0, 1.8, 0.0)
_SHOULDER, _ELBOW = (1.45, 2.55, 0.0), (1.85, 1.75, 0.0)


def _button(radius: float, depth: float, sides: int = 6) -> Model:
    return cylinder(radius, depth, sides=sides).turned(pitch=90)


def _boiler() -> Model:
    belly = lathe([(0.6, 0.7), (1.25, 1.2), (1.38, 1.8), (1.15, 2.5), (0.6, 2.85)], sides=10).paint(SERGE)
    belt = cylinder(1.2, 0.22, sides=10, top=1.14).at(y=1.15).paint(BRASS)
    shirt = prism([(-1.4, 1.85), (-1.18, 2.52), (-0.62, 2.9), (-0.8, 1.85)], 0.62).paint(BONE)
    lapel = blade((0.15, 1.7, -1.45), (0.7, 2.9, -0.95), 0.5, 0.2, belly=0.65).paint(IRON)
    bow = blade((0, 2.62, -1.14), (0.06, 1.95, -1.42), 0.22, 0.12).paint(GLOW)
    grate = box(0.9, 0.44, 0.2).at(0, 1.5, -1.25).paint(GLOW) + row(box(0.1, 0.52, 0.1), 4, x=0.27).at(
        0, 1.5, -1.37
    ).paint(IRON)
    tail = blade((0.4, 1.5, 1.1), (0.65, -0.1, 1.45), 0.85, 0.2, belly=0.25).paint(SERGE)
    return belly + belt + shirt + mirror(lapel + tail + bow) + grate


def _watch() -> Joint:
    """A pressure gauge, worn on a chain. Its hand shows its temper."""
    dial = _button(0.36, 0.14, 8).paint(BRASS) + _button(0.28, 0.18, 8).paint(BONE)
    hand = blade((0, -0.06, -0.11), (0, 0.27, -0.11), 0.09, 0.04).paint(IRON)
    place = (-0.78, 1.75, -1.2)
    links = group(
        sphere(0.07, sides=4).at(x, y, z) for x, y, z in ((-0.95, 2.15, -0.95), (-0.85, 2.3, -0.9))
    ).paint(BRASS)
    return Joint("watch", place, dial.at(*place) + links, [Joint("hand", place, hand.at(*place))])


def _head() -> Joint:
    skull = cylinder(0.52, 0.7, top=0.95).at(y=3.15).paint(STEEL)
    monocle = _button(0.24, 0.16, 8).paint(BRASS) + _button(0.17, 0.2, 8).paint(GLOW)
    squint = box(0.28, 0.08, 0.1).turned(roll=-16).at(-0.22, 3.28, -0.48).paint(GLOW)
    whisker = blade((0, 3.04, -0.58), (0.95, 2.86, -0.55), 0.3, 0.3, belly=0.35).paint(BONE)
    brim = cylinder(0.95, 0.09, sides=10).at(y=3.54).paint(IRON)
    crown = lathe([(0.6, 3.58), (0.64, 3.9), (0.48, 4.17), (0.0, 4.3)], sides=10).paint(IRON)
    ribbon = cylinder(0.65, 0.13, sides=10).at(y=3.66).paint(GLOW)
    hat = Joint("hat", (0, 3.5, 0.2), (brim + crown + ribbon).at(z=-0.3))
    face = skull + monocle.at(0.22, 3.27, -0.48) + squint + mirror(whisker)
    return Joint("head", (0, 2.8, -0.3), face.at(z=-0.3), [hat])


def _whistle() -> Joint:
    place = (-0.95, 2.6, 0.5)
    pipes = group(
        (
            cylinder(0.13, length, sides=6).at(y=length / 2).paint(BRASS)
            + cylinder(0.17, 0.1, sides=6).at(y=length).paint(GLOW)
        ).at(x=x)
        for x, length in ((0.0, 1.4), (-0.3, 1.05), (-0.6, 0.7))
    )
    return Joint("whistle", place, (pipes + box(0.9, 0.25, 0.35).at(x=-0.3).paint(IRON)).at(*place))


def _upper_arm() -> Model:
    cap = sphere(0.52, sides=6).at(*_SHOULDER).paint(SERGE)
    epaulette = box(0.85, 0.12, 0.7).turned(roll=-22).at(1.55, 3.0, 0).paint(BRASS)
    elbow = sphere(0.3, sides=6).at(*_ELBOW).paint(STEEL)
    return cap + epaulette + shell(_SHOULDER, _ELBOW, 0.55, 0.55, tip=0.8).paint(BONE) + elbow


def _mortar() -> Model:
    breech = lathe([(0.42, -1.2), (0.55, -0.55), (0.3, -0.1)]).paint(IRON)
    bell = cylinder(0.66, 0.45, top=0.62).at(y=-1.38).paint(BRASS)
    hoops = row(cylinder(0.57, 0.09), 2, y=0.3).at(y=-0.7).paint(BRASS)
    return (breech + bell + hoops + cylinder(0.5, 0.06).at(y=-1.6).paint(GLOW)).at(*_ELBOW)


def _hook() -> Model:
    sheave = box(0.5, 0.75, 0.6, chamfer=0.1).at(y=-0.55).paint(IRON) + _button(0.18, 0.7).at(y=-0.55).paint(
        GLOW
    )
    bend = ((0, -0.9, 0), (0.38, -1.35, 0), (0.25, -1.8, 0), (-0.25, -1.9, 0), (-0.55, -1.5, 0))
    curve = group(beam(bend[n], bend[n + 1], 0.26, 0.26) for n in range(4))
    barb = blade((-0.5, -1.7, 0), (-0.5, -1.0, 0), 0.3, 0.3)
    return (sheave + (curve + barb).paint(BRASS)).at(*_ELBOW).scaled(-1.0)


def _trolley() -> Joint:
    """It rides under the crane's rail, and holds no weight: the burner does that."""
    jib = beam((0, 2.3, 0.95), (0, 4.3, 1.05), 0.26, 0.26) + beam((0, 4.25, 1.1), (0, 4.9, 0), 0.24, 0.24)
    yoke = box(1.7, 0.2, 0.4).at(y=4.9).paint(BRASS)
    wheel = _button(0.32, 0.24, 8).paint(STEEL) + _button(0.15, 0.5).paint(GLOW)
    return Joint("trolley", (0, 2.3, 0.95), jib.paint(IRON) + yoke + mirror(wheel.at(0.7, HEIGHT - 0.32)))


def _burner() -> Joint:
    nozzle = cylinder(0.7, 0.4, top=0.7).at(y=0.55).paint(IRON)
    weight = beam((0, 0.8, 0.4), (0, 0.35, 0.95), 0.08, 0.08).paint(STEEL) + sphere(0.19, sides=6).at(
        0, 0.33, 1.0
    ).paint(BRASS)
    flame = Joint("flame", (0, 0.4, 0), blade((0, 0.6, 0), (0, -0.7, 0), 0.9, 0.9, belly=0.25).paint(GLOW))
    return Joint("governor", (0, 0.6, 0), nozzle + around(weight, 3), [flame], spin=0.9)


_ARMS = (
    Joint("arm.r", _SHOULDER, _upper_arm(), [Joint("mortar", _ELBOW, _mortar())]),
    Joint("arm.l", (-1.45, 2.55, 0), _upper_arm().scaled(-1.0), [Joint("hook", (-1.85, 1.75, 0), _hook())]),
)
BODY = Joint(
    "frame",
    _BELLY,
    children=[
        _trolley(),
        Joint("belly", _BELLY, _boiler(), [_head(), _watch(), _whistle(), _burner(), *_ARMS]),
    ],
)
