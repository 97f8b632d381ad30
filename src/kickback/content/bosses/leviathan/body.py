"""The Leviathan's body: a plated neck, a coil and a tail, under a horned skull with an eclipse set in its brow.

Every link is modelled upright and is a joint of its own, which `spine.py` lays along a curve.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kickback.content.enemies.parts import blade, shell
from kickback.core.material import Material
from kickback.core.model import Model, Polyhedron, Shape, group, mirror
from kickback.core.rig import Joint
from kickback.core.shapes import box, lathe, sphere
from kickback.core.vec import ZERO, Vec3

GLOW = Material("#ff9030", glow=3.0)
_PLATE = Material("#0c6058", shine=0.35)
_DEEP = Material("#0c2c3c", shine=0.3)
_BONE = Material("#c8ac80", shine=0.15)
_IVORY = Material("#e8dcc0", shine=0.2)
_BELLY = Material("#987848", shine=0.2)
_FIN = Material("#b83018", shine=0.1)
_UMBRA = Material("#020108")


class Link(NamedTuple):
    name: str
    pivot: Vec3
    radius: float


def _chain(name: str, top: Vec3, radii: list[float]) -> tuple[Link, ...]:
    """From its free end."""
    return tuple(Link(f"{name}{n}", top.raised(-LINK * n), radius) for n, radius in enumerate(radii))


LINK = 2.6  # Metres from one to the next.
NAPE = Vec3(0.0, 30.0, 0.0)
SKULL_SCALE = 1.2
EYE, EYE_RADIUS = Vec3(0.0, 2.3, -4.5), 2.3  # From the nape and before that scale, as is all of the skull.
NECK = _chain("neck", NAPE, [2.25, 2.3, 2.3, 2.35, 2.4, 2.5, 2.6, 2.7, 2.8, 2.8, 2.8, 2.8, 2.8, 2.8])
COIL = _chain("coil", Vec3(-7.0, 16.0, 6.0), [2.1] * 11)
TAIL = _chain("tail", Vec3(7.0, 16.0, 6.0), [0.8, 1.05, 1.3, 1.5, 1.7, 1.8, 1.9])


def _link(radius: float) -> Model:
    """Its belly is toward -Z. Each plate flares over the next, and fire shows in the seam."""
    half = LINK / 2.0
    plate = lathe([(radius * 1.1, 0.25 - half), (radius * 1.04, 0.2), (radius * 0.8, half + 0.7)]).paint(
        _PLATE
    )
    seam = lathe([(radius * 1.0, -half - 0.1), (radius * 1.0, 0.25 - half)]).paint(GLOW)
    scute = box(radius * 1.35, LINK * 0.82, radius * 0.5, top=(0.8, 0.8)).at(0, 0.15, -radius * 0.84)
    fin = blade((0, 1.0, radius * 0.5), (0, -1.9, radius * 2.45), 0.5, radius * 0.95).paint(_FIN)
    barb = blade((radius * 0.6, 1.1, 0.3), (radius * 1.6, -1.6, 0.6), radius * 0.45, radius * 0.7)
    return plate + seam + scute.paint(_BELLY) + fin + mirror(barb).paint(_DEEP)


def _fluke() -> Model:
    rays = (blade((0, -0.5, 0), (x, y, 0), 1.9, 0.4, belly=0.6) for x, y in ((1.3, 6.5), (3.8, 4.6)))
    spar = blade((0, -1.0, 0), (5.2, 2.6, 0), 0.8, 0.7).paint(_BONE)
    return mirror(group(rays).paint(_FIN) + spar) + blade((0, 0, 0), (0, 5.0, 0), 0.8, 0.8).paint(GLOW)


def _teeth(start: Vec3, end: Vec3, count: int, length: float) -> Model:
    """They point up, or with a length under 0, down."""
    roots = [start.lerp(end, n / (count - 1)) for n in range(count)]
    sizes = [length * (1.7 if n == count - 2 else 1.0 - 0.25 * (n % 2)) for n in range(count)]
    return mirror(
        group(
            blade(root.raised(-size * 0.4).triple(), root.raised(size).triple(), 0.7, 0.8)
            for root, size in zip(roots, sizes, strict=True)
        )
    ).paint(_IVORY)


def _skull() -> Model:
    cranium = shell((0, 0.7, -4.6), (0, 0.4, 1.8), 5.6, 3.6, tip=0.7).paint(_PLATE)
    snout = shell((0, -0.2, -2.4), (0, -0.45, -10.2), 5.0, 2.1, tip=0.5).paint(_PLATE)
    beak = blade((0, 0.5, -7.0), (0, -1.4, -11.8), 2.3, 1.5, belly=0.55).paint(_BONE)
    cheek = blade((1.4, -0.5, -8.5), (3.9, 0.6, 1.5), 1.5, 1.9, belly=0.55).paint(_BONE)
    gill = blade((0.9, 0.45, -8.6), (2.3, 0.85, -4.6), 0.4, 0.4).paint(GLOW)
    horn = shell((1.9, 1.4, -2.4), (4.0, 3.7, 2.0), 1.7, 1.7, tip=0.7)
    horn += blade((3.6, 3.2, 0.8), (4.2, 8.2, 5.4), 1.3, 1.3, belly=0.2)
    crest = blade((0, 1.6, -2.0), (0, 6.4, 3.2), 0.7, 2.6).paint(_FIN)
    gullet = sphere(1.9, sides=6).at(0, -1.0, -0.6).paint(GLOW)
    teeth = _teeth(Vec3(2.3, -0.9, -3.9), Vec3(1.0, -0.9, -9.7), 6, -1.3)
    return cranium + snout + beak + crest + gullet + teeth + mirror(cheek + gill + horn.paint(_BONE))


def _jaw() -> Model:
    bone = shell((1.9, -1.9, 0.4), (0.5, -2.0, -9.4), 1.5, 1.4, tip=0.25).paint(_DEEP)
    chin = blade((0, -2.1, 0.5), (0, -2.1, -11.0), 4.0, 0.9, belly=0.25).paint(_BONE)
    tongue = blade((0, -1.6, -0.5), (0, -1.6, -7.5), 1.7, 0.6).paint(_FIN)
    return mirror(bone) + chin + tongue + _teeth(Vec3(1.7, -1.6, -3.4), Vec3(0.7, -1.7, -9.0), 5, 1.1)


def _eclipse() -> Model:
    """The corona is a ball turned inside out: only its far side is drawn, so it rings the dark one from any side."""
    ball = sphere(EYE_RADIUS, sides=14).shapes[0].detailed
    hollow = Polyhedron(ball.corners, [face[::-1] for face in ball.faces])
    corona = Model([Shape(hollow, hollow)])
    flames = group(
        blade((0, EYE_RADIUS * 0.85, 0), (0, EYE_RADIUS * (1.85 - 0.4 * (n % 2)), 0), 0.55, 0.3).turned(
            roll=30 * n
        )
        for n in range(12)
    )
    return sphere(EYE_RADIUS * 0.8, sides=14).paint(_UMBRA) + (corona + flames.turned(pitch=12)).paint(GLOW)


def _lid() -> Model:
    """Claws that cage the eye."""
    claws = (
        shell((2.3, y, -3.0), (1.9, y + lift, -6.0), 0.45, 0.55, tip=0.9)
        + blade((2.2, y + lift, -5.5), (0.2, y + lift * 0.6, -7.3), 0.55, 0.55, belly=0.2)
        for y, lift in ((1.4, 0.1), (2.4, 0.4), (3.3, 0.8))
    )
    return group(claws).paint(_BONE)


def _frill() -> Model:
    tips = ((8.6, 3.6, 2.2), (9.0, 0.2, 2.4), (7.2, -2.8, 2.2))
    webs = group(blade((2.0, 0.2, 0), tip, 2.6, 0.35, belly=0.6) for tip in tips).paint(_FIN)
    ribs = group(blade((2.0, 0.2, -0.3), (x * 1.15, y * 1.15, z), 0.4, 0.5, belly=0.5) for x, y, z in tips)
    return webs + ribs.paint(GLOW)


def _on_skull(name: str, pivot: Vec3, model: Model, children: Sequence[Joint] = ()) -> Joint:
    model = model.scaled(SKULL_SCALE, SKULL_SCALE, SKULL_SCALE).at(*NAPE)
    return Joint(name, NAPE.plus(pivot, SKULL_SCALE).triple(), model, children)


_SKULL = _on_skull(
    "skull",
    ZERO,
    _skull(),
    [
        _on_skull("head", EYE, _eclipse().at(*EYE)),  # Shots to `head` are to the weak point.
        _on_skull("jaw", Vec3(0.0, -1.4, -0.2), _jaw()),
        *_on_skull("lid", Vec3(2.3, 2.0, -3.0), _lid()).pair(),
        *_on_skull("frill", Vec3(2.2, 0.2, 0.0), _frill()).pair(),
    ],
)


def _joint(link: Link) -> Joint:
    model = _link(link.radius) + _fluke() if link is TAIL[0] else _link(link.radius)
    return Joint(link.name, link.pivot.triple(), model.at(*link.pivot))


BODY = Joint("root", (0, 0, 0), children=[_SKULL, *map(_joint, NECK + COIL + TAIL)])
