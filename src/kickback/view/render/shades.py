"""Convex stand-ins for shells, so that they darken corners and keep out the sky as any wall does."""

from __future__ import annotations

from kickback.core.material import Material
from kickback.core.model import Polyhedron, Shape
from kickback.core.polygons import Mesh
from kickback.core.shells import coarsened, is_shell, rough_scale, slabs

_MOST = 20_000  # In one chunk.
_DETAILS = (0.0, 0.5, 1.0, 2.0, 4.0)  # Metres under which detail is left out, until they are that few.
_SUNK = 0.25  # Of that, lest a stand-in come out through its shell and shade it.
_DEPTH = 0.08  # Metres. `Walls` lets rays through anything much thinner.
_LEAST = 0.35  # Metres across. Nothing smaller shades.
_DENSE = 60.0  # A shell with more faces than this to a square metre of its box's largest side is coarsened.
_DULL = Material("#000000")


def shading(shapes: list[Shape]) -> list[Shape]:
    """The same shapes, with each shell as plates."""
    shells = [(shape, rough_scale(shape.frame)) for shape in shapes if is_shell(shape)]
    for detail in _DETAILS:
        made = {
            key: _plates(*key, detail) for key in dict.fromkeys((s.detailed, scale) for s, scale in shells)
        }
        if sum(len(made[shape.detailed, scale]) for shape, scale in shells) <= _MOST:
            break
    plates = [
        Shape(each, each, shape.frame, _DULL)
        for shape, scale in shells
        for each in made[shape.detailed, scale]
    ]
    return [shape for shape in shapes if not is_shell(shape)] + plates[:_MOST]


def _plates(solid: Polyhedron, scale: float, detail: float) -> list[Polyhedron]:
    mesh = Mesh(solid.corners, solid.faces, [_DULL] * len(solid.faces))
    if len(solid.faces) > _DENSE * (mesh.span() * scale) ** 2:
        detail = max(detail, _DETAILS[1])
    rough = coarsened(mesh, detail / scale) if detail else mesh
    return slabs(rough, detail * _SUNK / scale, _DEPTH / scale, _LEAST / scale)
