"""A level's solids, as an engine's bodies meet them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.brush import brushes_in
from kickback.core.collision import Chunk
from kickback.core.model import Polyhedron, Shape
from kickback.core.quat import yawed
from kickback.core.rigid import LOOSE, SCENERY, Blueprint, Collider, Engine
from kickback.core.shells import is_facet
from kickback.core.vec import ZERO, Vec3

_EVERYWHERE: Final = Vec3(1e9, 1e9, 1e9)
FRICTION: Final = 0.7


def hull_of(solid: Polyhedron) -> Collider:
    return Collider("hull", tuple([number for corner in solid.corners for number in corner.triple()]))


def _colliders(shapes: list[Shape]) -> tuple[Collider, ...]:
    """Facets are one mesh, and another for their backs: bodies would trip on the seams between so many hulls."""
    found = [hull_of(shape.plain.placed(shape.frame)) for shape in shapes if not is_facet(shape)]
    points = [point for shape in shapes if is_facet(shape) for point in _fan(shape)]
    if points:
        for side in (points, points[::-1]):
            found.append(Collider("mesh", tuple([number for point in side for number in point.triple()])))
    return tuple(found)


def _fan(facet: Shape) -> list[Vec3]:
    """Triangles, about its middle since some corners may be in line."""
    solid = facet.detailed.placed(facet.frame)
    rim, middle = [solid.corners[corner] for corner in solid.faces[0]], ZERO
    if len(rim) == 3:
        return rim
    for point in rim:
        middle = middle.plus(point, 1.0 / len(rim))
    return [point for at in range(len(rim)) for point in (rim[at - 1], rim[at], middle)]


@final
@mypyc_attr(serializable=True)
class Backdrop:
    """Each chunk is a body, with an id from -1 down."""

    def __init__(self, engine: Engine, chunks: list[Chunk], unmoving: int) -> None:
        """The first `unmoving` of the chunks never leave their places."""
        self._present = [True] * len(chunks)
        for number, chunk in enumerate(chunks):
            shapes = [brush.shape for brush in brushes_in(chunk.tree, -_EVERYWHERE, _EVERYWHERE)]
            blueprint = Blueprint(
                _colliders([shape for shape in shapes if shape is not None]),
                "fixed" if number < unmoving else "driven",
                friction=FRICTION,
                layer=SCENERY,
                meets=LOOSE,
            )
            engine.add(-1 - number, blueprint, chunk.pose.place(ZERO), yawed(chunk.pose.yaw), ZERO, ZERO)

    def follow(self, engine: Engine, chunks: list[Chunk]) -> None:
        """Call before each step."""
        for number, present in enumerate(self._present):
            chunk = chunks[number]
            if chunk.present != present:
                self._present[number] = chunk.present
                engine.set_layers(-1 - number, SCENERY, LOOSE if chunk.present else 0)
            if chunk.moving:
                engine.drive(-1 - number, chunk.pose.place(ZERO), yawed(chunk.pose.yaw))
