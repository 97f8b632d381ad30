"""The visible shapes of a level's zones, as triangles."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.core.model import Shape
from kickback.core.vec import ZERO
from kickback.sim.level import Level
from kickback.sim.zones import Boost, Liquid, Push, Zone
from kickback.view.render.exposure import is_drawn, outer_skin
from kickback.view.render.mesh import Faces, Floats, floats, interleaved

LAYOUT = "3f 3f 4nu1 3f"  # Position, normal, paint, and the velocity that it streams at.

Look = Literal["MOLTEN", "WATER", "SHIMMER"]


class Skin(NamedTuple):
    """Each array has a row for each triangle."""

    triangles: NDArray[np.uint8]  # Three vertices.
    low: Floats  # The corners of the box round its face.
    high: Floats


def look_of(zone: Zone, shape: Shape) -> Look:
    if not isinstance(zone, Liquid):
        return "SHIMMER"
    return "MOLTEN" if zone.damage > 0.0 or shape.material.glow > 0.0 else "WATER"


def molten_shapes(level: Level) -> list[Shape]:
    return [shape for zone, shape in _drawn(level) if look_of(zone, shape) == "MOLTEN"]


def liquids_of(level: Level) -> list[tuple[Zone, Shape]]:
    return [(zone, shape) for zone, shape in _drawn(level) if isinstance(zone, Liquid)]


def walls_of(level: Level) -> list[Shape]:
    return [shape for chunk in level.chunks for shape in chunk.shapes if is_drawn(shape)]


def zone_skins(level: Level) -> dict[Look, Skin]:
    """Only the looks that the level has."""
    drawn = _drawn(level)
    if not drawn:
        return {}
    skins = outer_skin(
        [shape for _, shape in drawn],
        [-1 if isinstance(zone, Liquid) else level.zones.index(zone) for zone, _ in drawn],
        walls_of(level),
    )
    drawn = [each for each, skin in zip(drawn, skins, strict=True) if skin.detailed.faces]
    faces = Faces([skin for skin in skins if skin.detailed.faces])
    flows = floats(
        [(z.velocity if isinstance(z, Boost | Push) else ZERO).triple() for z, _ in drawn]
    ).reshape(-1, 3)
    vertices = interleaved(
        faces.positions, faces.normals[faces.face_of], faces.paint(), faces.per_vertex(flows)
    )
    looks = [look_of(zone, shape) for zone, shape in drawn]
    look_of_triangle = np.array(looks)[faces.shape_of[faces.face_of_triangle]]
    triangles = vertices[faces.triangles]
    low, high = (corner[faces.face_of_triangle] for corner in faces.corners())
    chosen = {look: look_of_triangle == look for look in looks}
    return {look: Skin(triangles[rows], low[rows], high[rows]) for look, rows in chosen.items()}


def _drawn(level: Level) -> list[tuple[Zone, Shape]]:
    return [(zone, shape) for zone in level.zones for shape in zone.volume.shapes if is_drawn(shape)]
