"""The markings and fittings that recur through the stadium."""

from kickback.content.levels.kit.forms import decal, inlay, oblong, post
from kickback.content.levels.tower import palette as p
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import beam, block
from kickback.core.vec import Triple

_DECK = 0.8  # Metres thick.
_PARAPET, _FENCE = 1.0, 3.6  # Nobody is thrown over a fence by a blow.


def chequers(columns: int, rows: int, size: float) -> Model:
    """About the origin, and facing +Z."""
    square = decal(oblong(size, size)).paint(p.WHITE)
    whites = group(
        square.at((x - (columns - 1) / 2) * size, (y - (rows - 1) / 2) * size, 0.06)
        for x in range(columns)
        for y in range(rows)
        if (x + y) % 2
    )
    return decal(oblong(columns * size, rows * size)).at(z=0.03).paint(p.MIDNIGHT) + whites


def laid(marking: Model) -> Model:
    """On the floor, with its top toward -Z."""
    return marking.turned(pitch=-90)


def chevrons(count: int, size: float, gap: float, ink: Material) -> Model:
    """About the origin, facing +Z and pointing up."""
    half = decal([(-size, -0.7 * size), (0.0, 0.0), (0.0, 0.45 * size), (-size, -0.25 * size)])
    return row(mirror(half), count, y=gap).at(z=0.08).paint(ink)


def ring(radius: float, width: float, ink: Material, sides: int = 24, layer: int = 2) -> Model:
    """On the floor."""
    half = 3.16 / sides  # A little over the tangent of half a side's angle, so that they meet.
    inner, outer = radius - width, radius
    side = inlay(
        [(-inner * half, inner), (inner * half, inner), (outer * half, outer), (-outer * half, outer)], layer
    )
    return group(side.turned(yaw=360 * n / sides) for n in range(sides)).paint(ink)


def blast_mark(height: float) -> Model:
    """Before a wall at the origin that faces +Z: where to fire both barrels at the floor, and how far that lifts."""
    arrows = chevrons(int(height / 2.2), 1.3, 2.0, p.FAST).at(y=height / 2)
    return ring(1.5, 0.3, p.FAST, 12, 5).at(z=3.0) + arrows


def strip(start: Triple, end: Triple, light: Material = p.NEON, size: float = 0.25) -> Model:
    return beam(start, end, size, size).paint(light).decor()


def fence(length: float) -> Model:
    """From left to right."""
    wires = group(strip((-length / 2, y, 0), (length / 2, y, 0), size=0.1) for y in (_PARAPET, 2.3, _FENCE))
    bays = max(round(length / 4), 1)
    posts = row(post(0.14, _FENCE, 0.14), bays + 1, x=(length - 0.2) / bays).paint(p.WHITE).decor()
    return post(length, _PARAPET, 0.5).paint(p.CONCRETE) + post(length, _FENCE, 0.5).hidden() + wires + posts


def deck(left: float, right: float, near: float, far: float, y: float, edge: Material = p.NEON) -> Model:
    """A floor in the air, with a lit hem."""
    hem = block((left - 0.06, y - 0.55, near + 0.06), (right + 0.06, y - 0.3, far - 0.06)).paint(edge).decor()
    return block((left, y - _DECK, near), (right, y, far)).paint(p.CONCRETE) + hem
