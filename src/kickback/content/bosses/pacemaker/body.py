"""A sprinter on sprung blades, with a stopwatch for a head, a minute hand for a sword and a starter's pistol."""

from kickback.content.enemies.parts import blade, shell
from kickback.content.levels.kit.forms import disc, gem, hoop, panel, spokes
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box, cylinder, sphere
from kickback.core.vec import Vec3

GLOW = Material("#9cff20", glow=2.4)  # No tell's colour, and the opposite of its stadium's.
ENAMEL = Material("#f4f0e8", shine=0.4)
CARBON = Material("#181a2c", shine=0.4)
CHROME = Material("#98a4c0", shine=0.85)
LIVERY = Material("#ff7818", shine=0.4)

HEAD = Vec3(0.0, 2.9, -0.06)
HOCK_HEIGHT = 0.44

_SHOULDER, _ELBOW, _WRIST = (0.43, 2.42, 0.0), (0.43, 1.95, 0.02), (0.43, 1.52, 0.0)
_HIP, _KNEE, _HOCK = (0.19, 1.62, 0.0), (0.19, 1.05, -0.22), (0.19, HOCK_HEIGHT, 0.2)
_HUB = Vec3(0.54, 1.55, 0.0)  # That the minute hand turns on.
_HAND_LENGTH = 1.75
_CHECK = 0.15  # Metres, of the scarf's squares.

EDGE = tuple(_HUB.raised(-_HAND_LENGTH * share) for share in (0.5, 0.66, 0.83, 1.0))


def _axle(radius: float, width: float) -> Model:
    return cylinder(radius, width, sides=6).turned(roll=90)


def _stopwatch() -> Model:
    case = disc(0.33, 0.2, sides=12).paint(CHROME) + disc(0.28, 0.04, sides=12).at(z=-0.1).paint(CARBON)
    marks = spokes(box(0.045, 0.085, 0.03).at(0, 0.215, -0.125), 12).paint(GLOW)
    crown = cylinder(0.04, 0.12, sides=6).at(y=0.37).paint(CHROME)
    crown += cylinder(0.1, 0.09, chamfer=0.02).at(y=0.46).paint(LIVERY)
    pusher = cylinder(0.055, 0.14, sides=6).at(y=0.38).turned(roll=-42).paint(LIVERY)
    helmet = shell((0, 0.02, 0.04), (0, 0.14, 0.75), 0.56, 0.56, tip=0.1).paint(ENAMEL)
    wings = group(
        blade((0.31, 0.0, 0.0), (0.46, 0.34 - 0.17 * n, 0.55 - 0.06 * n), 0.04, 0.15) for n in range(3)
    )
    return (case + marks + crown + mirror(pusher + wings.paint(ENAMEL)) + helmet).at(*HEAD)


def _needle() -> Model:
    needle = blade((0, -0.08, 0), (0, 0.26, 0), 0.06, 0.03).paint(ENAMEL)
    return (needle + disc(0.06, 0.05, sides=6).paint(GLOW)).at(*HEAD).at(z=-0.14)


def _torso() -> Model:
    spine = shell((0, 1.66, 0.03), (0, 2.1, 0.03), 0.17, 0.17, tip=1).paint(CARBON)
    coils = row(cylinder(0.13, 0.035, sides=6), 3, y=0.085).at(0, 1.87, 0.03).paint(GLOW)
    chest = shell((0, 2.58, 0.0), (0, 1.96, 0.0), 0.72, 0.5, tip=0.35).paint(ENAMEL)
    bib = box(0.28, 0.3, 0.1).at(0, 2.33, -0.235).paint(CARBON)
    one = box(0.055, 0.22, 0.02) + box(0.04, 0.09, 0.02).turned(roll=45).at(0.04, 0.075)
    strap = blade((0.14, 2.04, -0.1), (0.3, 2.62, -0.1), 0.1, 0.16, belly=0.7).paint(LIVERY)
    neck = cylinder(0.07, 0.16, sides=6).at(y=2.6).paint(CARBON)
    cap = shell((0.28, 2.5, -0.1), (0.6, 2.62, 0.42), 0.3, 0.26, tip=0.1).paint(LIVERY)
    pipe = beam((0.17, 2.2, 0.16), (0.3, 2.0, 0.55), 0.11, 0.11, tip=(1.4, 1.4)).paint(CHROME)
    flame = blade((0.29, 2.02, 0.5), (0.4, 1.85, 0.88), 0.12, 0.12).paint(GLOW)
    trunk = spine + coils + chest + bib + one.at(0, 2.33, -0.29).paint(GLOW) + neck
    return trunk + mirror(strap + cap + pipe + flame)


def _balance_wheel() -> Model:
    arms = spokes(box(0.04, 0.44, 0.03), 3).paint(CHROME)
    return (hoop(0.2, 0.06, 0.06, segments=8).paint(GLOW) + arms).at(0, 2.3, 0.3)


def _scarf(name: str, start: float, *rest: Joint) -> Joint:
    """A length of chequered flag. At rest it streams straight back."""
    squares = group(
        box(0.02, _CHECK, _CHECK)
        .at(0, 2.5 + _CHECK * high, start + _CHECK * (along + 0.5))
        .paint(ENAMEL if (along + high) % 2 else CARBON)
        for along in range(4)
        for high in range(2)
    )
    return Joint(name, (0, 2.58, start), squares, rest)


def _minute_hand() -> Model:
    tip = -_HAND_LENGTH
    shaft = blade((0, 0.35, 0), (0, tip + 0.3, 0), 0.07, 0.15, belly=0.2).paint(CARBON)
    spade = panel([(0, tip), (0.17, tip + 0.55), (0, tip + 0.85), (-0.17, tip + 0.55)], 0.04).turned(yaw=90)
    light = blade((0, -0.1, 0), (0, tip, 0), 0.1, 0.07)
    return (shaft + (spade + light).paint(GLOW) + _axle(0.12, 0.1).paint(LIVERY)).at(*_HUB)


def _pistol() -> Model:
    barrel = cylinder(0.055, 0.46, sides=6).at(y=1.18).paint(CHROME)
    drum = cylinder(0.1, 0.16, sides=6).at(y=1.38).paint(LIVERY)
    return (barrel + drum + gem(0.075, 0.16).at(y=0.94).paint(GLOW)).at(x=-0.43, z=-0.08)


def _arm(side: str, tool: Model, *held: Joint) -> Joint:
    flip = 1.0 if side == "r" else -1.0
    upper = shell(_SHOULDER, _ELBOW, 0.15, 0.17, tip=0.6).paint(CARBON)
    upper += sphere(0.12, sides=6).at(*_SHOULDER).paint(CHROME)
    lower = shell((0.43, 2.0, 0.02), _WRIST, 0.19, 0.2).paint(ENAMEL)
    lower += _axle(0.075, 0.2).at(*_ELBOW).paint(CHROME) + box(0.13, 0.17, 0.16).at(0.43, 1.46).paint(CARBON)
    forearm = Joint(f"forearm.{side}", (0.43 * flip, *_ELBOW[1:]), lower.scaled(flip) + tool, held)
    return Joint(f"arm.{side}", (0.43 * flip, *_SHOULDER[1:]), upper.scaled(flip), [forearm])


def _leg() -> Joint:
    thigh = shell((0.19, 1.72, 0.03), _KNEE, 0.27, 0.38, tip=0.45).paint(ENAMEL)
    stripe = blade((0.32, 1.68, 0.0), (0.27, 1.1, -0.2), 0.08, 0.14).paint(LIVERY)
    shin = shell(_KNEE, _HOCK, 0.15, 0.2, tip=0.5).paint(CARBON) + _axle(0.09, 0.2).at(*_KNEE).paint(CHROME)
    shin += blade((0.19, 0.86, -0.2), (0.19, 1.3, -0.38), 0.15, 0.1).paint(LIVERY)
    curve = [(0.5, 0.2), (0.27, 0.32), (0.09, 0.14), (0.025, -0.3)]
    spring = group(
        beam((0.19, *curve[n]), (0.19, *curve[n + 1]), 0.15, 0.05).paint(GLOW if n == 2 else CHROME)
        for n in range(3)
    )
    wing = blade((0.25, 0.44, 0.18), (0.36, 0.8, 0.6), 0.03, 0.17).paint(ENAMEL)
    return Joint(
        "thigh", _HIP, thigh + stripe, [Joint("shin", _KNEE, shin, [Joint("foot", _HOCK, spring + wing)])]
    )


_CHEST = Joint(
    "chest",
    (0, 1.8, 0),
    _torso(),
    [
        Joint("head", (0, 2.62, 0), _stopwatch(), [Joint("needle", HEAD.triple(), _needle())]),
        Joint("wheel", (0, 2.3, 0.3), _balance_wheel()),
        _scarf("scarf", 0.14, _scarf("tail", 0.14 + 4 * _CHECK)),
        _arm("r", Model([]), Joint("blade", _HUB.triple(), _minute_hand())),
        _arm("l", _pistol()),
    ],
)
_PELVIS = shell((0, 1.8, 0.02), (0, 1.42, 0), 0.42, 0.3, tip=0.4).paint(CARBON)
BODY = Joint("root", (0, 0, 0), children=[Joint("hips", (0, 1.62, 0), _PELVIS, [_CHEST, *_leg().pair()])])
