"""The Penitent's body: a cowled giant in a pillory hung with candles, with three censers on a chain from each fist."""

from kickback.content.enemies.parts import blade, shell
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box, cylinder, lathe, prism, sphere
from kickback.core.vec import Vec3

GLOW = Material("#ffb020", glow=3.0)
RAW = Material("#ff4810", glow=1.6)
SACKCLOTH = Material("#b01038", shine=0.1)
LINING = Material("#6c1040", shine=0.1)
BONE = Material("#d8c8b8", shine=0.25)
BRASS = Material("#b86c20", shine=0.5)
IRON = Material("#2c2440", shine=0.4)

WOUND = Vec3(0.0, 8.9, 1.55)
EYES = Vec3(0.0, 11.9, -2.0)
FIST = Vec3(3.5, 4.3, -0.3)  # The right.
ANKLE = Vec3(1.4, 0.7, 0.2)
CENSER_RADIUS = 0.8
CENSERS = tuple(Vec3(4.6 + 1.8 * number, 1.0, 0.0) for number in range(3))  # From the right fist outward.

_SHOULDER, _ELBOW, _WRIST = (2.8, 10.2, 0.0), (3.4, 7.7, 0.5), (3.5, 5.2, -0.2)
_HIP, _KNEE = (1.3, 6.2, 0.0), (1.4, 3.4, -0.6)


def _cowl() -> Joint:
    """A mask that weeps fire, deep in a hood, under a crown of nails."""
    side = prism([(-1.5, 10.9), (0.9, 10.9), (1.1, 12.3), (0.0, 13.3), (-1.9, 12.7)], 0.4, chamfer=0.12)
    hood = mirror(side.at(y=-10.9).turned(roll=13).at(1.2, 10.9, -0.4))
    hood += prism([(-2.15, 12.65), (0.9, 12.0), (1.5, 13.0), (-0.3, 13.7)], 1.7, chamfer=0.25).at(z=-0.4)
    shade = box(1.9, 1.9, 1.8, top=(0.7, 1.0)).at(0, 11.85, -0.35).paint(LINING)
    mask = lathe([(0.2, 10.75), (0.72, 11.6), (0.78, 12.3), (0.5, 12.7)], sides=6).at(z=-1.2).paint(BONE)
    eye = beam((0.14, 12.08, -1.9), (0.56, 11.92, -1.8), 0.2, 0.2)
    tear = blade((0.36, 11.95, -1.87), (0.26, 10.9, -1.55), 0.2, 0.2, belly=0.2)
    mouth = blade((0, 11.55, -1.8), (0, 11.0, -1.5), 0.3, 0.25, belly=0.5).paint(IRON)
    nail = blade((0, 12.9, 0.9), (0, 14.7, 1.9), 0.36, 0.36, belly=0.35).paint(BRASS)
    crown = (around(nail, 7) + cylinder(1.25, 0.28, sides=7).at(y=13.35).paint(IRON)).at(z=-0.5)
    face = mask + mirror(eye + tear).paint(GLOW) + mouth
    return Joint("cowl", (0, 11.0, -0.4), hood.paint(SACKCLOTH) + shade + face + crown)


def _candle(x: float, height: float) -> Model:
    wax = cylinder(0.26, height, sides=5, top=0.8).at(y=height / 2).paint(BONE)
    flame = blade((0, height, 0), (0, height + 1.0, 0), 0.5, 0.5).paint(GLOW)
    return (wax + flame).at(x, 11.45, 0.5)


def _pillory() -> Model:
    bar = box(10.4, 0.95, 1.3, chamfer=0.18).at(0, 11.0, 0.5).paint(IRON)
    straps = group(box(0.4, 1.15, 1.5).at(x, 11.0, 0.5) for x in (2.3, 4.9)).paint(BRASS)
    candles = _candle(2.7, 1.5) + _candle(3.5, 0.8) + _candle(4.3, 1.15)
    return bar + mirror(straps + candles)


def _bell() -> tuple[Joint, Joint]:
    """One hangs from each end of the pillory."""
    skirt = lathe([(0.9, 8.7), (0.58, 9.2)]) + lathe([(0.58, 9.2), (0.46, 10.1), (0.1, 10.55)])
    bell = skirt.paint(BRASS) + sphere(0.28, sides=4).at(y=8.6).paint(GLOW)
    return Joint("bell", (5.0, 10.6, 0.5), bell.at(5.0, 0, 0.5)).pair()


def _chest() -> Model:
    trunk = lathe([(0.9, 6.7), (1.75, 9.0), (1.9, 10.0), (1.2, 10.8)], sides=6).scaled(1.3, 1.0, 0.8)
    ribs = group(
        shell((2.1 - 0.3 * n, 9.9 - 0.7 * n, -0.55), (0.2, 9.3 - 0.68 * n, -1.55 + 0.17 * n), 0.5, 0.42)
        for n in range(4)
    )
    heart = blade((0, 10.0, -1.35), (0, 7.2, -0.85), 1.5, 0.6, belly=0.35).paint(GLOW)
    mantle = prism([(-1.6, 9.7), (1.5, 9.7), (1.1, 10.8), (-1.0, 10.8)], 2.3, chamfer=0.2).at(x=2.3)
    stole = blade((1.5, 10.9, -1.3), (1.9, 6.6, -1.45), 1.1, 0.3, belly=0.15)
    return trunk.paint(IRON) + heart + mirror(ribs.paint(BONE) + (mantle + stole).paint(SACKCLOTH))


def _back() -> Joint:
    """Flayed to the ribs, and crossed with welts that smoulder. Shots to `head` are to this wound."""
    flesh = blade((0, 10.7, 1.2), (0, 6.9, 0.9), 3.0, 0.9, belly=0.4).paint(LINING)
    ribs = group(
        blade((1.9 - 0.25 * n, 9.7 - 0.8 * n, 1.0), (0.75 - 0.1 * n, 9.5 - 0.8 * n, 1.9), 0.4, 0.35)
        for n in range(3)
    )
    welt = blade((0, -1.9, 0), (0, 1.9, 0), 0.55, 0.7, belly=0.5)
    welts = group(welt.turned(roll=roll) for roll in (-50, -22, 22, 50)).at(*WOUND).at(z=-0.1)
    spine = row(blade((0, 0, -0.5), (0, 0.4, 0.75), 0.45, 0.45), 4, y=0.95).at(0, 8.9, 1.35)
    return Joint("head", WOUND.triple(), flesh + welts.paint(RAW) + (spine + mirror(ribs)).paint(BONE))


def _arm() -> Joint:
    fist = box(1.15, 1.3, 1.3, chamfer=0.25, top=(0.8, 0.8)).at(*FIST).at(y=0.15).paint(BONE)
    fingers = row(box(0.9, 0.6, 0.34, chamfer=0.1), 3, z=0.42).at(*FIST).at(-0.25, -0.55).paint(IRON)
    manacle = cylinder(0.92, 0.75, sides=6, chamfer=0.12).paint(IRON) + cylinder(0.98, 0.2, sides=6).paint(
        GLOW
    )
    bones = shell(_ELBOW, _WRIST, 1.25, 1.3, tip=0.65).paint(BONE)
    spur = blade((3.4, 7.1, 0.5), (3.5, 8.6, 1.6), 0.6, 0.6).paint(BRASS)
    forearm = Joint(
        "forearm", _ELBOW, bones + spur + manacle.at(3.5, 5.7, -0.05), [Joint("hand", _WRIST, fist + fingers)]
    )
    sleeve = shell((3.35, 8.1, 0.4), (2.7, 10.5, 0.0), 1.8, 1.9, tip=0.7).paint(SACKCLOTH)
    return Joint("arm", _SHOULDER, sleeve + sphere(0.68, sides=6).at(*_ELBOW).paint(IRON), [forearm])


def _leg() -> Joint:
    sole = prism([(0.9, 0.0), (-2.0, 0.0), (-1.7, 0.45), (-0.1, 1.15), (0.7, 1.0)], 1.3, chamfer=0.12)
    foot = Joint("foot", ANKLE.triple(), sole.at(x=ANKLE.x).paint(BONE))
    shackle = cylinder(0.85, 0.6, sides=6, chamfer=0.1).at(1.4, 1.45, 0.0).paint(IRON)
    cap = sphere(0.85, sides=6).at(*_KNEE).paint(BRASS)
    shin = Joint(
        "shin", _KNEE, shell(_KNEE, ANKLE.triple(), 1.4, 1.5, tip=0.6).paint(BONE) + shackle + cap, [foot]
    )
    robe = shell((1.55, 3.7, -0.45), (1.05, 6.9, 0.0), 2.6, 2.9, tip=0.6).paint(SACKCLOTH)
    rag = blade((0, 5.2, -1.15), (0, 2.6, -1.5), 1.3, 0.3, belly=0.4).paint(LINING)
    rags = group(rag.turned(yaw=yaw) for yaw in (-50, -110, -170)).at(1.5, 0, -0.4)
    return Joint("thigh", _HIP, robe + rags, [shin])


def _girdle() -> Model:
    belt = cylinder(1.7, 0.7, sides=8, chamfer=0.15).scaled(1.25, 1.0, 0.9).at(y=6.6).paint(IRON)
    lock = box(1.2, 1.3, 0.5, chamfer=0.15).at(0, 6.2, -1.65).paint(BRASS)
    keyhole = blade((0, 6.6, -1.9), (0, 5.7, -1.9), 0.4, 0.2, belly=0.3).paint(GLOW)
    return belt + lock + keyhole + blade((0, 6.2, -1.3), (0, 3.2, -1.7), 1.5, 0.3, belly=0.3).paint(BONE)


def _censer(number: int, place: Vec3) -> tuple[Joint, Joint]:
    """Each hangs from the root, as only a chain joins it to the fist."""
    bowl = lathe([(0.25, -0.95), (0.85, -0.55), (1.0, -0.2)], sides=6)
    lid = lathe([(1.0, 0.25), (0.7, 0.7), (0.0, 1.25)], sides=6)
    barb = blade((0, -0.3, 0.7), (0, 0.45, 1.45), 0.3, 0.6).paint(BONE)
    whole = bowl.paint(IRON) + lid.paint(BRASS) + cylinder(0.8, 0.5, sides=6).paint(GLOW) + around(barb, 3)
    whole = whole.scaled(CENSER_RADIUS, CENSER_RADIUS, CENSER_RADIUS)
    return Joint(f"censer{number}", place.triple(), whole.at(*place)).pair()


_CHEST = Joint("chest", (0, 6.8, 0), _chest() + _pillory(), [_cowl(), _back(), *_bell(), *_arm().pair()])
_HIPS = Joint("hips", (0, 6.2, 0), _girdle(), [_CHEST, *_leg().pair()])
BODY = Joint(
    "root", (0, 0, 0), children=[_HIPS, *(each for pair in enumerate(CENSERS) for each in _censer(*pair))]
)
