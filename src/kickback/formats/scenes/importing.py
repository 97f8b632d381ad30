"""A glTF file as a piece of a level."""

from pathlib import Path

from kickback.core.polygons import Mesh, joined
from kickback.formats.errors import InputError
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.models.stills import model_of, triangles_in
from kickback.formats.scenes.limits import MOST_TRIANGLES
from kickback.formats.scenes.piece import Piece


def imported(path: Path) -> tuple[Piece, list[Path], int]:
    """And the other files that it was read from, and how many triangles they hold."""
    asset = read_gltf(path)
    if (triangles := triangles_in(asset)) > MOST_TRIANGLES:
        raise InputError(f"{path.name} has {triangles:,} triangles, past the limit of {MOST_TRIANGLES:,}")
    is_two_sided = any(surface.double_sided for surface in asset.surfaces)
    for surface in asset.surfaces:  # The piece makes its own backs, which must not collide a second time.
        surface.double_sided = False
    meshes = []
    for shape in model_of(asset).shapes:
        solid = shape.detailed.placed(shape.frame)
        paints = [paint or shape.material for paint in shape.paints or [None] * len(solid.faces)]
        meshes.append(Mesh(solid.corners, solid.faces, paints))
    piece = Piece.of(joined(meshes), is_two_sided)
    if not piece.faces:
        raise InputError(f"{path.name} has no triangles to show")
    return piece, [file for file in asset.files if file != path], triangles
