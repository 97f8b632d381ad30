"""The Cantor's body: a mitred singer on a chain, with organ pipes for wings and a bell for a robe."""

from itertools import pairwise

from kickback.content.enemies.parts import ARMOUR, IRON, STEEL, blade, shell
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box, cylinder, lathe, sphere
from kickback.core.vec import Vec3

GLOW = Material("#38d0ff", glow=3.0)
BRONZE = Material("#0c3c58", shine=0.4)
BRASS = Material("#e8a83c", shine=0.7)
PORCELAIN = Material("#f8f0e4", shine=0.25)

CLAPPER, CLAPPER_RADIUS = (0.0, 1.7, 0.0), 1.05
MOUTH = Vec3(0.0, 5.85, -0.7)
HEIGHT = 9.4  # To the link that it swings from.

_SHOULDER, _ELBOW, _WRIST = (1.15, 5.1, 0.0), (2.3, 4.3, -0.1), (2.7, 3.1, -0.3)
_PROFILE = ((1.25, 3.5), (1.42, 1.9), (2.15, 0.6))  # The bell's radius and height, from its shoulder down.
_STAVE = 0.56  # The width of one of twelve, for each metre of radius.


def _stave(lit: bool) -> Model:
    plates = group(
        beam((0, top, -near), (0, foot, -far), near * _STAVE, 0.16, tip=(far / near, 1.0))
        for (near, top), (far, foot) in pairwise(_PROFILE)
    )
    lip = box(2.2 * _STAVE, 0.3, 0.3).at(0, 0.55, -2.15).paint(BRASS)
    slit = blade((0, 1.95, -1.52), (0, 3.4, -1.35), 0.36, 0.12).paint(GLOW)
    stud = blade((0, 0.8, -2.14), (0, 1.75, -1.6), 0.4, 0.14).paint(BRASS)
    return plates.paint(BRONZE) + lip + (slit if lit else stud)


def _leaf(name: str, yaw: float, x: float, z: float) -> Joint:
    """A quarter of the bell, hinged at its top."""
    staves = group(_stave(turn == 0).turned(yaw=yaw + turn) for turn in (-30, 0, 30))
    return Joint(name, (1.2 * x, 3.5, 1.2 * z), staves)


def _clapper() -> Joint:
    """Shots to `head` are to the weak point."""
    ball = sphere(CLAPPER_RADIUS).paint(GLOW) + cylinder(CLAPPER_RADIUS + 0.05, 0.16).paint(BRASS)
    shank = cylinder(0.22, 3.0, sides=6, top=0.6).at(y=2.4) + cylinder(0.45, 0.35, sides=6, top=0.4).at(y=1.1)
    flight = lathe([(0.0, -1.6), (0.3, -1.0)], sides=6).paint(BRASS)
    return Joint("head", CLAPPER, (ball + shank.paint(STEEL) + flight).at(*CLAPPER))


def _bell() -> Joint:
    crown = lathe([(1.36, 3.45), (1.2, 3.9), (0.6, 4.25)], sides=12).paint(BRONZE)
    girdle = cylinder(1.46, 0.2, sides=12).at(y=3.5).paint(BRASS)
    leaves = [_leaf("front", 0, 0, -1), _leaf("back", 180, 0, 1), *_leaf("side", -90, 1, 0).pair()]
    return Joint("bell", (0, 4.2, 0), crown + girdle, [*leaves, _clapper()])


def _mask() -> Joint:
    face = lathe([(0.36, 5.75), (0.56, 6.2), (0.52, 6.65)], sides=6).paint(PORCELAIN)
    eyes = mirror(box(0.3, 0.08, 0.14).turned(roll=-16).at(0.22, 6.35, -0.47)).paint(IRON)
    throat = sphere(0.27, sides=6).at(0, MOUTH.y, -0.36).paint(GLOW)
    mitre = lathe([(0.56, 6.6), (0.74, 7.3), (0.0, 8.4)], sides=6).scaled(z=0.75).paint(PORCELAIN)
    circlet = cylinder(0.64, 0.2, sides=6).at(y=6.65).paint(BRASS)
    jewel = blade((0, 6.8, -0.46), (0, 7.8, -0.36), 0.36, 0.3, belly=0.45).paint(GLOW)
    chin = lathe([(0.0, 5.25), (0.4, 5.72)], sides=6).at(z=-0.15).paint(PORCELAIN)
    return Joint(
        "mask",
        (0, 5.6, 0),
        face + eyes + throat + mitre + circlet + jewel,
        [Joint("jaw", (0, 5.8, 0.2), chin)],
    )


def _wing() -> Joint:
    def pipe(length: float) -> Model:
        foot = cylinder(0.07, 0.9, sides=6, top=3.0).at(y=0.75).paint(IRON)
        barrel = cylinder(0.21, length, sides=6).at(y=1.2 + length / 2).paint(BRONZE)
        flame = lathe([(0.2, 0.0), (0.0, 0.6)], sides=4).at(y=1.2 + length).paint(GLOW)
        return foot + barrel + flame + cylinder(0.25, 0.22, sides=6).at(y=1.0 + length).paint(BRASS)

    pipes = group(pipe(3.6 - 0.36 * n).turned(roll=-20 - 13 * n) for n in range(6))
    return Joint("wing", (0.4, 4.8, 0.7), pipes.at(0.4, 4.8, 0.7))


def _arm() -> Joint:
    mallet = cylinder(0.42, 1.0, sides=6).paint(IRON) + cylinder(0.46, 0.16, sides=6).paint(GLOW)
    haft = shell(_WRIST, (2.85, 1.9, -0.4), 0.2, 0.2, tip=1.0).paint(STEEL)
    sleeve = shell(_WRIST, _ELBOW, 0.7, 0.7, tip=0.5).paint(PORCELAIN)
    forearm = Joint("forearm", _ELBOW, sleeve + haft + mallet.turned(roll=90).at(2.85, 1.9, -0.4))
    pauldron = (
        lathe([(0.62, 0.0), (0.45, 0.35), (0.0, 0.55)], sides=6).turned(roll=-30).at(*_SHOULDER).paint(BRASS)
    )
    upper = shell(_SHOULDER, _ELBOW, 0.45, 0.5).paint(ARMOUR) + sphere(0.27, sides=6).at(*_ELBOW).paint(STEEL)
    return Joint("arm", _SHOULDER, pauldron + upper, [forearm])


def _chest() -> Model:
    trunk = box(1.0, 1.3, 0.9, chamfer=0.1, top=(2.0, 1.2)).at(y=4.8).paint(ARMOUR)
    stole = mirror(shell((0.55, 5.45, -0.55), (0.25, 3.8, -1.1), 0.42, 0.14, tip=0.9)).paint(PORCELAIN)
    return trunk + stole + cylinder(0.75, 0.2, top=1.2).at(y=5.5).paint(BRASS)


def _hanger() -> Model:
    link = box(0.42, 0.62, 0.14, chamfer=0.05)
    links = row(link, 2, y=1.0).at(y=8.8) + link.turned(yaw=90).at(y=8.8)
    spine = beam((0, 5.0, 0.6), (0, 7.4, 0.9), 0.25, 0.25) + beam((0, 7.4, 0.9), (0, 8.3, 0), 0.25, 0.25)
    return (links + spine).paint(IRON)


_CHEST = Joint("chest", (0, 5.4, 0), _chest(), [_mask(), _bell(), *_wing().pair(), *_arm().pair()])
BODY = Joint("chain", (0, HEIGHT, 0), _hanger(), [_CHEST])
