"""Brushes as painted shapes."""

from typing import NamedTuple

from kickback.core.carve import carve, plane_through
from kickback.core.material import Material
from kickback.core.model import Shape
from kickback.formats.maps.limits import FARTHEST
from kickback.formats.maps.notes import Notes
from kickback.formats.maps.surfaces import Contents, Surface, surface_of
from kickback.formats.maps.syntax import BrushText
from kickback.formats.maps.units import UNIT, point

_UNSEEN = Material("#808080")


class Solid(NamedTuple):
    shape: Shape
    contents: Contents
    textures: list[str]  # One for each face.


def solid_of(brush: BrushText, notes: Notes) -> Solid | None:
    planes, faces = [], []
    for face in brush.faces:
        numbers = face.points
        plane = plane_through(point(*numbers[:3]), point(*numbers[3:6]), point(*numbers[6:]))
        if plane is not None:
            planes.append(plane)
            faces.append(face)
    in_line = "a face's three points lie in a line" if len(faces) < len(brush.faces) else ""
    try:
        carving = carve(planes, FARTHEST * UNIT)
    except ValueError as error:
        notes.warn(brush.line, f"skipped a degenerate brush: {in_line or error}")
        return None
    if in_line:
        notes.warn(brush.line, f"skipped a face of this brush: {in_line}")

    faces = [faces[number] for number in carving.planes]
    surfaces = [surface_of(face.texture, face.contents, face.surface) for face in faces]
    contents = _contents(surfaces, carving.areas)
    unseen = contents in (Contents.SKY, Contents.NOTHING)
    paints = [None if unseen else surface.paint for surface in surfaces]
    main = _main(paints, carving.areas)
    shape = Shape(carving.solid, carving.solid, material=main or _UNSEEN, visible=bool(main), paints=paints)
    return Solid(shape, contents, [face.texture for face in faces])


def _contents(surfaces: list[Surface], areas: list[float]) -> Contents:
    kinds = [surface.contents for surface in surfaces]
    if kinds.count(kinds[0]) == len(kinds):
        return kinds[0]
    contents = min(kinds, key=lambda kind: kind.value)
    if contents is Contents.SKY:  # A wall with a sliver of sky on top is still a wall.
        sky = max(area for area, kind in zip(areas, kinds, strict=True) if kind is Contents.SKY)
        if any(surface.paint and area > 2.0 * sky for surface, area in zip(surfaces, areas, strict=True)):
            return Contents.SOLID
    return contents


def _main(paints: list[Material | None], areas: list[float]) -> Material | None:
    """The paint of the largest face that is drawn."""
    main, largest = None, 0.0
    for paint, area in zip(paints, areas, strict=True):
        if paint is not None and area > largest:
            main, largest = paint, area
    return main
