"""The visible shapes of a level's zones, as triangles."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.content.bosses import KINDS
from kickback.core.model import Model, Shape
from kickback.core.vec import ZERO
from kickback.sim.level import Level
from kickback.sim.zones import Boost, Liquid, Push, Zone
from kickback.view.render.exposure import is_drawn, outer_skin
from kickback.view.render.mesh import Faces, Floats, floats, interleaved

LAYOUT = "3f 3f 4nu1 3f 1f"  # Position, normal, paint, the velocity that it streams at, and 1 if it is tidal.

_TUCKED = (
    0.01  # Metres that a tidal liquid is drawn into walls and floors, lest it flicker where it is flush.
)

Look = Literal["MOLTEN", "WATER", "SHIMMER"]


class Skin(NamedTuple):
    """Each array has a row for each triangle."""

    triangles: NDArray[np.uint8]  # Three vertices.
    low: Floats  # The corners of the box round its face.
    high: Floats
    tidal: Floats  # 1 or 0.


def look_of(zone: Zone, shape: Shape) -> Look:
    if not isinstance(zone, Liquid):
        return "SHIMMER"
    return "MOLTEN" if zone.damage > 0.0 or shape.material.glow > 0.0 else "WATER"


def is_tidal(zone: Zone) -> bool:
    return isinstance(zone, Liquid) and zone.tidal


def tides_of(level: Level) -> list[float]:
    """Each height that its tide comes to rest at, from the lowest."""
    if not any(is_tidal(zone) for zone in level.zones):
        return [0.0]
    bosses = [KINDS[kind].boss for kind in level.targets() if kind in KINDS]
    floods = [phase.tide for boss in bosses if boss for phase in boss.phases if phase.tide is not None]
    return sorted({0.0, *(wave.tide for wave in level.waves), *floods})


def at_tide(liquids: list[tuple[Zone, Shape]], tide: float) -> list[Shape]:
    return [Model([shape]).at(y=tide * is_tidal(zone)).shapes[0] for zone, shape in liquids]


def molten_shapes(level: Level) -> list[Shape]:
    """What sheds light. That is baked, so a tidal one is there at every height that it rests at."""
    molten = [(zone, shape) for zone, shape in _drawn(level) if look_of(zone, shape) == "MOLTEN"]
    tidal = [(zone, shape) for zone, shape in molten if is_tidal(zone)]
    still = [shape for zone, shape in molten if not is_tidal(zone)]
    return still + [shape for tide in tides_of(level) for shape in at_tide(tidal, tide)]


def liquids_of(level: Level) -> list[tuple[Zone, Shape]]:
    return [(zone, shape) for zone, shape in _drawn(level) if isinstance(zone, Liquid)]


def walls_of(level: Level) -> list[Shape]:
    return [shape for chunk in level.chunks for shape in chunk.shapes if is_drawn(shape)]


def zone_skins(level: Level) -> dict[Look, Skin]:
    """Only the looks that the level has."""
    # No wall cuts what is tidal: a face that is flush with one now may rise clear of it.
    drawn = _skinned(level, False, walls_of(level)) + _skinned(level, True, [])
    if not drawn:
        return {}
    faces = Faces([skin for _, skin in drawn])
    flows = floats(
        [(z.velocity if isinstance(z, Boost | Push) else ZERO).triple() for z, _ in drawn]
    ).reshape(-1, 3)
    normals, tidal = faces.normals[faces.face_of], faces.per_vertex(floats([is_tidal(z) for z, _ in drawn]))
    tucks = (normals * floats([1, 0, 1]) - floats([0, 1, 0])) * _TUCKED
    positions = faces.positions + tucks * tidal[:, None]
    vertices = interleaved(floats(positions), normals, faces.paint(), faces.per_vertex(flows), tidal)
    looks = [look_of(zone, shape) for zone, shape in drawn]
    look_of_triangle = np.array(looks)[faces.shape_of[faces.face_of_triangle]]
    triangles = vertices[faces.triangles]
    low, high = (corner[faces.face_of_triangle] for corner in faces.corners())
    chosen = {look: look_of_triangle == look for look in looks}
    rising = tidal[faces.triangles[:, 0]]
    return {look: Skin(triangles[rows], low[rows], high[rows], rising[rows]) for look, rows in chosen.items()}


def _skinned(level: Level, tidal: bool, walls: list[Shape]) -> list[tuple[Zone, Shape]]:
    """What shows of the zones that are tidal, or of the rest. Liquids that move together are one body."""
    drawn = [(zone, shape) for zone, shape in _drawn(level) if is_tidal(zone) == tidal]
    if not drawn:
        return []
    bodies = [-1 if isinstance(zone, Liquid) else level.zones.index(zone) for zone, _ in drawn]
    skins = outer_skin([shape for _, shape in drawn], bodies, walls)
    return [(zone, skin) for (zone, _), skin in zip(drawn, skins, strict=True) if skin.detailed.faces]


def _drawn(level: Level) -> list[tuple[Zone, Shape]]:
    return [(zone, shape) for zone in level.zones for shape in zone.volume.shapes if is_drawn(shape)]
