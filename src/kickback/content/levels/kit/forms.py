"""Unpainted outlines and solids that the other parts are cut from."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from kickback.core.model import Model, Polyhedron, Shape, group
from kickback.core.shapes import Pair, beam, box, cylinder, lathe, prism
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Triple, Vec3, vec

EIGHTH = 0.41421356  # Half a side of an octagon, for each metre from its middle to that side.


@lru_cache(maxsize=256)  # So that like ones share their corners.
def post(width: float, height: float, depth: float, *, top: Pair = (1.0, 1.0), chamfer: float = 0.0) -> Model:
    """A box that stands on the origin."""
    return box(width, height, depth, top=top, chamfer=chamfer).at(y=height / 2)


def drum(radius: float, height: float, *, sides: int = 8, top: float = 1.0) -> Model:
    """A cylinder that stands on the origin."""
    return cylinder(radius, height, sides=sides, top=top).at(y=height / 2)


def rod(radius: float, height: float) -> Model:
    """The cheapest upright line, for poles and wires."""
    return drum(radius, height, sides=3).decor()


def tube(start: Triple, end: Triple, radius: float, *, sides: int = 6, tip: float = 1.0) -> Model:
    """A round bar between two points. `tip` tapers its far end."""
    (bar,) = beam(start, end, 1.0, 1.0).shapes
    length = vec(start).distance(vec(end))
    return cylinder(radius, length, sides=sides, top=tip).placed(bar.frame)


def strut(start: Triple, end: Triple, radius: float) -> Model:
    """A `rod` between any two points."""
    return tube(start, end, radius, sides=3).decor()


def spindle(profile: Sequence[Pair], *, sides: int = 8) -> Model:
    """As `lathe`, but the profile may have waists."""
    return group(lathe(pair, sides=sides) for pair in pairwise(profile))


def disc(radius: float, depth: float, *, sides: int = 8) -> Model:
    """A cylinder about the origin, with its end toward +Z."""
    return cylinder(radius, depth, sides=sides).turned(pitch=90)


def line(start: Pair, end: Pair, width: float) -> Model:
    """A stroke, as a `decal`."""
    a, b = vec((*start, 0.0)), vec((*end, 0.0))
    along = (b - a).unit() * (width / 2)
    left = Vec3(-along.y, along.x, 0.0)
    return decal(
        [(p.x, p.y) for p in (a - along - left, b + along - left, b + along + left, a - along + left)]
    )


def spokes(model: Model, count: int) -> Model:
    """Copies spread evenly round the Z axis, as on a wheel that faces you."""
    return group(model.turned(roll=360.0 * index / count) for index in range(count))


def panel(outline: Sequence[Pair], depth: float) -> Model:
    """A convex front view of (x, y) points, drawn out from back to front."""
    return prism(outline, depth).turned(yaw=90)


def storey(plan: Sequence[Pair], low: float, high: float) -> Model:
    """A convex floor plan of (x, z) points, drawn up between two heights."""
    return prism([(z, -x) for x, z in plan], high - low).turned(roll=90).at(y=(low + high) / 2)


def arc(width: float, rise: float, segments: int) -> list[Pair]:
    """The upper half of an ellipse, from left to right."""
    angles = [sin_cos_of_turns(0.5 * index / segments) for index in range(segments + 1)]
    return [(-cosine * width / 2, sine * rise) for sine, cosine in angles]


def ogive(width: float, rise: float, segments: int) -> list[Pair]:
    """Two arcs that meet in a point, from left to right, each of so many segments."""
    angles = [sin_cos_of_turns(index / segments / 6.0) for index in range(segments + 1)]
    left = [(width * (0.5 - cosine), rise * sine / angles[-1][0]) for sine, cosine in angles]
    return [*left, *[(-x, y) for x, y in reversed(left[:-1])]]


def band(inner: Sequence[Pair], outer: Sequence[Pair], depth: float) -> Model:
    """Fills the space between two curves of as many points, seen from the front."""
    return group(
        panel([a, b, d, c], depth) for (a, b), (c, d) in zip(pairwise(inner), pairwise(outer), strict=True)
    )


def hoop(radius: float, width: float, depth: float, *, segments: int = 12) -> Model:
    """An upright ring about the origin. `radius` is that of its hole."""
    rim = [sin_cos_of_turns(index / segments) for index in range(segments + 1)]
    inner, outer = ([(x * reach, y * reach) for x, y in rim] for reach in (radius, radius + width))
    return band(inner, outer, depth)


def lancet(width: float, height: float) -> list[Pair]:
    """The outline of a doorway with a pointed head."""
    half, spring = width / 2, height - width * 0.6
    side = [
        (half, 0.0),
        (half, spring),
        (half * 0.86, spring + width * 0.22),
        (half * 0.52, spring + width * 0.43),
    ]
    return [*side, (0.0, height), *[(-x, y) for x, y in reversed(side)]]


def oblong(width: float, height: float) -> list[Pair]:
    """The outline of a rectangle about the origin."""
    x, y = width / 2, height / 2
    return [(-x, -y), (x, -y), (x, y), (-x, y)]


def polygon(radius: float, sides: int) -> list[Pair]:
    """A regular outline, whose corners lie as a `drum`'s do."""
    rim = [sin_cos_of_turns((side + 0.5) / sides) for side in range(sides)]
    return [(radius * cosine, radius * sine) for sine, cosine in rim]


def diamond(width: float, height: float) -> list[Pair]:
    return [(0.0, -height / 2), (width / 2, 0.0), (0.0, height / 2), (-width / 2, 0.0)]


def decal(outline: Sequence[Pair]) -> Model:
    """One face toward +Z, from a convex, anticlockwise outline: far cheaper than a thin `panel`."""
    face = Polyhedron([Vec3(float(x), float(y), 0.0) for x, y in outline], [list(range(len(outline)))])
    return Model([Shape(face, face)]).decor()


def sheet(outline: Sequence[Pair]) -> Model:
    """A `decal` that shows from both sides."""
    return decal(outline) + decal(outline).scaled(z=-1.0)


def inlay(outline: Sequence[Pair], layer: int = 1) -> Model:
    """A `decal` on the floor, with its top toward -Z. Each layer covers those below it."""
    return decal(outline).turned(pitch=-90).at(y=0.015 * layer)


def dome(radius: float, *, sides: int = 10) -> Model:
    """Swells a little above its foot, and comes to a point."""
    profile = [(0.9, 0.0), (1.0, 0.35), (0.88, 0.72), (0.52, 1.08), (0.0, 1.36)]
    return lathe([(reach * radius, y * radius) for reach, y in profile], sides=sides)


def gem(radius: float, height: float, *, sides: int = 4) -> Model:
    """Two points, about the origin."""
    return lathe([(0.0, -height / 2), (radius, 0.0), (0.0, height / 2)], sides=sides)
