"""What every leg is built from. Lengths along the way are given as their near and far Z."""

from itertools import pairwise

from kickback.content.levels.course import palette as p
from kickback.content.levels.kit.forms import arc, band, decal, drum, gem, inlay, oblong, polygon, post, sheet
from kickback.content.levels.kit.masonry import arch, archivolt
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import Pair, beam, block, box, lathe, prism
from kickback.core.trig import DEGREE, pitch_of
from kickback.core.vec import Vec3

UP, DOWN = 0, 180
SLAB = 0.7  # The thickness of a floor.


def crag(width: float, length: float, drop: float) -> Model:
    """The rock under an island: a few points, hanging from the origin."""
    rng = Rng(int(width * 31 + length * 7))
    count = max(round(length / width), 1)
    peak = lathe([(0.0, -1.0), (0.3, -0.5), (0.5, 0.0)], sides=7)
    spur = drum(0.55, 1.0, sides=4, top=0.0).scaled(y=-1.0)
    points = []
    for index in range(count):
        span, z = length / count, length * ((index + 0.5) / count - 0.5)
        points.append(peak.scaled(width, drop * rng.between(0.8, 1.2), span).at(z=z))
        for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            size = spur.scaled(width * 0.46, drop * rng.between(0.3, 0.65), span * 0.46)
            points.append(size.at(x * width * 0.26, 0, z + y * span * 0.26))
    return group(points).paint(p.ROCK)


def deck(width: float, near: float, far: float, y: float = 0.0, x: float = 0.0) -> Model:
    """A paved floor with a turquoise border."""
    length = near - far
    slab = box(width, SLAB, length).at(y=-SLAB / 2).paint(p.MARBLE)
    border = inlay(oblong(width - 0.7, length - 0.7)).paint(p.TURQUOISE)
    field = inlay(oblong(width - 1.7, length - 1.7), 2).paint(p.PAVING)
    return (slab + border + field).at(x, y, (near + far) / 2)


def island(width: float, near: float, far: float, y: float = 0.0, x: float = 0.0) -> Model:
    """A `deck` on a floating rock."""
    length = near - far
    frieze = box(width - 0.6, 0.7, length - 0.6).at(y=-SLAB - 0.35).paint(p.TURQUOISE)
    rock = crag(width - 0.4, length - 0.4, 3.0 + min(width, length) * 0.8).at(y=-SLAB - 0.7)
    return deck(width, near, far, y, x) + (frieze + rock.decor()).at(x, y, (near + far) / 2)


def keep(width: float, near: float, far: float, low: float, high: float, x: float = 0.0) -> Model:
    """A `deck` on sheer walls."""
    walls = block((x - width / 2, low, near), (x + width / 2, high - SLAB, far)).paint(p.ASHLAR)
    return walls + deck(width, near, far, high, x)


def chute(width: float, near: float, far: float, top: float, foot: float, kerbs: Pair = (0.8, 0.8)) -> Model:
    """A tiled slope. `kerbs` are the heights of its left and right sides."""

    def strip(across: float, above: float, below: float) -> Model:
        return prism(
            [(near, top + above), (far, foot + above), (far, foot - below), (near, top - below)], across
        )

    cheeks = strip(0.6, kerbs[0], 1.6).at(x=-width / 2 - 0.3) + strip(0.6, kerbs[1], 1.6).at(
        x=width / 2 + 0.3
    )
    count = round((near - far) / 6)
    step = Vec3(0.0, foot - top, far - near) * (1 / count)
    marks = row(chevron().turned(pitch=pitch_of(step) / DEGREE), count, *step)
    bed = strip(width, 0.0, 1.2).paint(p.TURQUOISE)
    return bed + cheeks.paint(p.MARBLE) + marks.at(0, (top + foot) / 2, (near + far) / 2)


def chevron(size: float = 1.0, paint: Material = p.CORAL) -> Model:
    """Lies on the floor, and points to -Z."""
    arm = inlay([(0.0, 0.0), (size, -0.8 * size), (size, -0.25 * size), (0.0, 0.55 * size)], 3)
    return mirror(arm).paint(paint)


def chevrons(z: float, y: float = 0.0, x: float = 0.0, yaw: float = 0.0) -> Model:
    return row(chevron(), 3, z=1.2).turned(yaw=yaw).at(x, y, z)


def wall_arrows(count: int, pointing: float, size: float = 0.55) -> Model:
    """On a wall that faces +Z, pointing that many degrees left of up."""
    return row(chevron(size), count, z=size * 1.45).turned(pitch=90).turned(roll=pointing)


def lip(width: float, z: float, y: float = 0.0, x: float = 0.0) -> Model:
    """Marks an edge to leap from, or to catch."""
    return box(width + 0.08, 0.36, 0.5).at(x, y - 0.13, z).paint(p.CORAL).decor()


def target(radius: float) -> Model:
    """Painted on whatever is to be hooked, struck or shot. It faces +Z."""
    rings = ((1.0, p.CORAL), (0.78, p.MARBLE), (0.56, p.CORAL), (0.26, p.BEACON))
    return group(
        decal(polygon(radius * share, 12)).at(z=0.03 + 0.02 * n).paint(paint)
        for n, (share, paint) in enumerate(rings)
    )


def running_wall(near: float, far: float, x: float, y: float = 0.0, size: float = 1.0) -> Model:
    """A sail of stone, whose face is at `x` and looks toward the middle of the way."""
    length, half = near - far, (near - far) / 2
    outline = [(half, -2.0), (half, 6.0), (-half, 8.5), (-half, -2.0), (0.0, -5.5)]
    wall = prism(outline, 0.8).at(x=0.4).paint(p.MARBLE)
    stripe = box(0.86, 2.0, length + 0.06).at(0.4, 1.7).paint(p.CORAL)
    hem = box(0.86, 0.6, length + 0.06).at(0.4, -1.6) + beam((0.4, 6, half), (0.4, 8.5, -half), 1.1, 0.6)
    count = round(length / (2.5 * size))
    arrow = chevron(0.7, p.MARBLE).scaled(z=size).turned(roll=90)
    sail = wall + (stripe + hem.paint(p.GLAZE)).decor() + row(arrow, count, z=length / count).at(-0.02, 1.7)
    return sail.scaled(1.0 if x > 0 else -1.0, size).at(x, y, (near + far) / 2)


def portal(span: float, height: float, depth: float = 1.2) -> Model:
    """A round arch on two piers, `height` clear in its middle."""
    spring, top = height - span * 0.4, height + 1.0
    pier = post(1.2, top, depth).at(x=span / 2 + 0.6).paint(p.MARBLE)
    head = arch(span, spring, span * 0.4, top, depth, p.MARBLE)
    moulding = archivolt(span, spring, span * 0.4, 0.45, depth + 0.2, p.GLAZE)
    cornice = post(span + 2.6, 0.5, depth + 0.2, top=(1.06, 1.4)).at(y=top).paint(p.GLAZE)
    return mirror(pier) + head + moulding + cornice


def _gate() -> Model:
    """A ring of light between two pylons. None of it stops a runner."""
    curve = band(arc(8.4, 4.2, 8), arc(9.6, 4.8, 8), 0.6).at(y=2.6).paint(p.LAPIS)
    rim = zip(pairwise(arc(7.8, 3.9, 8)), pairwise(arc(8.4, 4.2, 8)), strict=True)
    light = group(sheet([a, b, d, c]) for (a, b), (c, d) in rim).at(y=2.6).paint(p.GATELIGHT)
    pylon = (
        post(1.0, 3.4, 1.0).at(y=-0.8).paint(p.GLAZE)
        + drum(0.7, 1.8, sides=4, top=0.0).scaled(y=-1.0).at(y=-0.8).paint(p.GOLD)
    ).at(x=4.5)
    line = inlay(oblong(8.0, 0.3), 3).paint(p.GATELIGHT)
    return (curve + light + mirror(pylon) + line + gem(0.55, 1.7).at(y=8.2).paint(p.GOLD)).decor()


GATE = _gate()
