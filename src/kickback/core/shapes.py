"""The convex solids that models are made of. Unless it takes coordinates, each is centred on the origin."""

from collections.abc import Sequence

from kickback.core.model import Frame, Model, Polyhedron, Shape
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import UP, Triple, Vec3, vec

Pair = tuple[float, float]


def box(width: float, height: float, depth: float, *, chamfer: float = 0.0, top: Pair = (1.0, 1.0)) -> Model:
    """`top` tapers it: the top face's width and depth as shares of the bottom's."""
    x, y, z = width / 2.0, height / 2.0, depth / 2.0
    outline = [Vec3(x, 0.0, z), Vec3(x, 0.0, -z), Vec3(-x, 0.0, -z), Vec3(-x, 0.0, z)]
    plain = _extrusion(outline, y, 0.0, top)
    if not chamfer:
        return _model(plain, plain)
    return _model(_extrusion(_cut_corners(outline, chamfer), y, chamfer, top), plain)


def block(low: Triple, high: Triple, *, chamfer: float = 0.0, top: Pair = (1.0, 1.0)) -> Model:
    """A box between two opposite corners."""
    size, centre = vec(high) - vec(low), vec(low).lerp(vec(high), 0.5)
    return box(abs(size.x), abs(size.y), abs(size.z), chamfer=chamfer, top=top).at(*centre.triple())


def beam(
    start: Triple, end: Triple, width: float, height: float, *, chamfer: float = 0.0, tip: Pair = (1.0, 1.0)
) -> Model:
    """A bar between two points, with its width level. `tip` tapers its far end."""
    span = vec(end) - vec(start)
    along = span.unit()
    across = along.cross(UP).unit() if span.flat_length() > 1e-9 else Vec3(1.0, 0.0, 0.0)
    frame = Frame(across, along, across.cross(along), vec(start) + span * 0.5)
    return box(width, span.length(), height, chamfer=chamfer, top=tip).placed(frame)


def prism(profile: Sequence[Pair], width: float, *, chamfer: float = 0.0) -> Model:
    """A convex side view of (z, y) points, drawn out from left to right."""
    outline = [Vec3(float(z), 0.0, float(y)) for z, y in profile]
    if (outline[1] - outline[0]).cross(outline[2] - outline[1]).y < 0.0:
        outline.reverse()
    plain = _extrusion(outline, width / 2.0, 0.0, (1.0, 1.0))
    detailed = _extrusion(outline, width / 2.0, chamfer, (1.0, 1.0)) if chamfer else plain
    return _model(detailed, plain).placed(Frame(Vec3(0.0, 0.0, 1.0), Vec3(1.0, 0.0, 0.0), UP))


def wedge(width: float, height: float, depth: float) -> Model:
    """A ramp that rises toward -Z."""
    y, z = height / 2.0, depth / 2.0
    return prism([(z, -y), (-z, -y), (-z, y)], width)


def lathe(profile: Sequence[Pair], *, sides: int = 8) -> Model:
    """A convex profile of (radius, y) points, from the bottom up, turned about Y."""
    solid = _turned(profile, sides)
    return _model(solid, solid)


def cylinder(
    radius: float, height: float, *, sides: int = 8, chamfer: float = 0.0, top: float = 1.0
) -> Model:
    """Upright. `top` is the top's radius as a share of the bottom's; 0 makes a cone."""
    y, upper = height / 2.0, radius * top
    plain = _turned([(radius, -y), (upper, y)], sides)
    if not chamfer:
        return _model(plain, plain)
    rims = [(radius - chamfer, -y), (radius, chamfer - y), (upper, y - chamfer), (upper - chamfer, y)]
    return _model(_turned(rims, sides), plain)


def sphere(radius: float, *, sides: int = 8) -> Model:
    bands = max(2, sides // 2)
    angles = [sin_cos_of_turns(0.5 * band / bands) for band in range(bands + 1)]
    return lathe([(radius * sine, -radius * cosine) for sine, cosine in angles], sides=sides)


def _model(detailed: Polyhedron, plain: Polyhedron) -> Model:
    return Model([Shape(detailed, plain)])


def _turned(profile: Sequence[Pair], sides: int) -> Polyhedron:
    # Half a step round puts faces, not edges, on the axes.
    spokes = [sin_cos_of_turns((side + 0.5) / sides) for side in range(sides)]
    return _loft(
        [
            [Vec3(radius * x, float(y), radius * z) for x, z in spokes]
            if radius > 0.0
            else [Vec3(0.0, float(y), 0.0)]
            for radius, y in profile
        ]
    )


def _extrusion(outline: list[Vec3], half: float, chamfer: float, top: Pair) -> Polyhedron:
    def ring(points: list[Vec3], y: float) -> list[Vec3]:
        share = (y + half) / (2.0 * half)
        x, z = 1.0 + (top[0] - 1.0) * share, 1.0 + (top[1] - 1.0) * share
        return [Vec3(point.x * x, y, point.z * z) for point in points]

    if not chamfer:
        return _loft([ring(outline, -half), ring(outline, half)])
    inner, waist = _inset(outline, chamfer), half - chamfer
    return _loft([ring(inner, -half), ring(outline, -waist), ring(outline, waist), ring(inner, half)])


def _cut_corners(outline: list[Vec3], cut: float) -> list[Vec3]:
    return [
        point + (outline[(index + step) % len(outline)] - point).unit() * cut
        for index, point in enumerate(outline)
        for step in (-1, 1)
    ]


def _inset(outline: list[Vec3], margin: float) -> list[Vec3]:
    result = []
    for index, point in enumerate(outline):
        before = (point - outline[index - 1]).unit().rightward()
        after = (outline[(index + 1) % len(outline)] - point).unit().rightward()
        result.append(point - (before + after) * (margin / (1.0 + before.dot(after))))
    return result


def _loft(rings: list[list[Vec3]]) -> Polyhedron:
    """Joins rings that run anticlockwise seen from above, bottom first. A ring of one point is a tip."""
    sides = max([len(ring) for ring in rings])
    corners: list[Vec3] = []
    numbered: list[list[int]] = []
    for ring in rings:
        numbered.append([len(corners) + side % len(ring) for side in range(sides)])
        corners += ring
    faces = [numbered[0][::-1], numbered[-1]]
    for level in range(len(rings) - 1):
        below, above = numbered[level], numbered[level + 1]
        faces += [[below[side - 1], below[side], above[side], above[side - 1]] for side in range(sides)]
    distinct = [list(dict.fromkeys(face)) for face in faces]
    return Polyhedron(corners, [face for face in distinct if len(face) >= 3])
