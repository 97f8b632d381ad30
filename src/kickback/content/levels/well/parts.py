"""What the tower is cut from. Each part is made in the northern bay, and turned to its own."""

from collections.abc import Iterable, Sequence

from kickback.content.levels.kit.forms import decal, storey
from kickback.content.levels.well import palette as p
from kickback.content.levels.well.plan import BAYS, SPREAD, yaw_of_bay
from kickback.core.material import Material
from kickback.core.model import Model, Polyhedron, Shape, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import Pair
from kickback.core.vec import Vec3

EVERY_BAY = range(BAYS)


def in_bays(model: Model, bays: Iterable[float] = EVERY_BAY) -> Model:
    return group(model.turned(yaw=yaw_of_bay(bay)) for bay in bays)


def all_but(*bays: int) -> list[int]:
    return [bay for bay in EVERY_BAY if bay not in bays]


def bay_plan(near: float, far: float) -> list[Pair]:
    return [(-near * SPREAD, -near), (near * SPREAD, -near), (far * SPREAD, -far), (-far * SPREAD, -far)]


def segment(near: float, far: float, low: float, high: float) -> Model:
    """One bay of a ring."""
    return storey(bay_plan(near, far), low, high)


def slab(top: Sequence[Vec3], depth: float) -> Model:
    """A flat face at any tilt, anticlockwise seen from above, and all that lies so far beneath it."""
    count = len(top)
    faces = [list(range(count)), list(range(2 * count - 1, count - 1, -1))]
    faces += [[(n + 1) % count, n, n + count, (n + 1) % count + count] for n in range(count)]
    solid = Polyhedron([*top, *(corner.raised(-depth) for corner in top)], faces)
    return Model([Shape(solid, solid)])


def winding(near: float, far: float, fall: float, depth: float) -> Model:
    """One bay of a spiral, which falls clockwise from height 0. It twists, and so is two triangles."""
    a, b, c, d = (Vec3(x, -fall if x > 0 else 0.0, z) for x, z in bay_plan(near, far))
    return slab([a, b, c], depth) + slab([a, c, d], depth)


def shelving(near: float, low: float, far: float, high: float, depth: float, share: float = 1.0) -> Model:
    """One bay of a funnel, or that share of its width."""
    return slab([Vec3(x * share, low if z == -near else high, z) for x, z in bay_plan(near, far)], depth)


def chevron(size: float, paint: Material = p.GLOW_MOSS) -> Model:
    """Upright, and pointing up."""
    arm = decal([(-1.0, -0.75), (0.0, -0.05), (0.0, 0.5), (-1.0, -0.2)])
    return mirror(arm).scaled(size, size, 1.0).paint(paint)


def moss(width: float, drop: float, seed: int) -> Model:
    """It hangs down a wall from the origin, in tongues."""
    rng, count = Rng(seed), 5
    tongues = []
    for number in range(count):
        x, half = width * (number / (count - 1) - 0.5) * 0.8, width / count * 0.7
        length = drop * rng.between(0.5, 1.0) * (1.0 - abs(x) / width * 1.3)
        outline = [(x - half, 0.0), (x - half * 0.6, -length * 0.7), (x, -length), (x + half, 0.0)]
        tongues.append(decal(outline).at(z=0.015 * (number % 2)))
    return group(tongues).paint(p.MOSS)
