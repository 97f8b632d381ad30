"""A level's visible shapes as vertices, a lightmap and patches, baked once and kept on disk."""

from __future__ import annotations

from io import BytesIO
from typing import Any

import numpy as np

from kickback.core.brush import Bounds
from kickback.core.model import Shape
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.cache import cached_among, source_of
from kickback.view.render import lightmap
from kickback.view.render.atlas import Atlas
from kickback.view.render.exposure import exposed, is_drawn
from kickback.view.render.mesh import Faces, Floats, Ints, floats, interleaved
from kickback.view.render.overlaps import along_curve
from kickback.view.render.patches import Patches, patch_arrays
from kickback.view.render.patterns.sheet import METRES
from kickback.view.render.zone_mesh import molten_shapes
from kickback.view.steps import Steps, finished

LAYOUT = "3f 4ni1 4nu1 2f 2f"  # Position, normal and texture layer, paint, texture and lightmap coordinates.
FIXTURE_LAYOUT = f"{LAYOUT} 1f"  # And the fixture's number.
# A face's first texel likewise, its texels, and the step between them.
CHART_LAYOUT = "3f 4ni1 4nu1 4f 3f 3f /i"

_LEVELS_KEPT = 32
_BAKERS = (
    "atlas", "exposure", "glows", "lamplight", "level_mesh", "light_grid", "lightmap", "mesh", "overlaps",
    "patches", "shades", "surroundings", "walls",
)  # fmt: skip


def baking(level: Level) -> Steps[bytes]:
    """What a `LevelMesh` is read from. It takes no step if that is in the cache."""
    return cached_among("level", _LEVELS_KEPT, level.made_from or level.id, _inputs(level), _baked(level))


class LevelMesh:
    def __init__(self, level: Level, baked: bytes | None = None) -> None:
        self._stored = np.load(BytesIO(baked or finished(baking(level))))
        arrays = {name: self._stored[name] for name in self._stored if name not in lightmap.IMAGES}
        self.vertices, self.charts = arrays["vertices"].tobytes(), arrays["charts"]
        self.textures: list[str] = arrays["textures"].tolist()  # Those that it uses, by layer.
        self.is_baked = level.bounds is not None
        self.index_bytes = arrays["triangles"].nbytes
        self.chart_texels, self.chart_boxes = arrays["chart_texels"], arrays["chart_boxes"]
        self.lightmap_size: tuple[int, int] = tuple(arrays["lightmap_size"].tolist())
        self.chunks = [Patches(arrays, index) for index in range(len(level.chunks))]
        self.fixture_vertices = arrays["fixture_vertices"].tobytes()
        self.fixture_indices: list[bytes] = [
            part.tobytes() for part in np.split(arrays["fixture_triangles"], arrays["fixture_ends"])[:-1]
        ]
        self.fixture_bounds = [
            Bounds(Vec3(*low), Vec3(*high)) for low, high in arrays["fixture_boxes"].tolist()
        ]

    def pixels(self, name: str) -> bytes:
        """One of the things that `lightmap.bake` makes. Images have four channels."""
        array = self._stored[name]
        return (np.tile(array, 2) if array.shape[2:] == (2,) else array).tobytes()


def _inputs(level: Level) -> bytes:
    """All that the bake depends on."""
    groups = [_drawn(model.shapes) for model in level.models()] + [
        molten_shapes(level),
        lightmap.plots_of(level),
    ]
    whole = Faces([shape for shapes in groups for shape in shapes])
    settings = (
        [len(shapes) for shapes in groups],
        len(level.chunks),
        level.bounds and (level.bounds.low.triple(), level.bounds.high.triple()),
        [(light.position.triple(), light.reach, light.colour, light.power) for light in level.lights],
        level.terrain and level.landscape and level.landscape.grass,
        METRES,
        whole.palette,
    )
    solid = bytes([shape.solid for shape in whole.shapes])
    parts = (
        source_of(__package__, *_BAKERS) + source_of("kickback.view", "colour"),
        whole.positions.tobytes(),
        whole.material_of.tobytes(),
        solid,
    )
    return b"".join(parts) + repr(settings).encode()


def _drawn(shapes: list[Shape]) -> list[Shape]:
    return [shape for shape in shapes if is_drawn(shape)]


def _boxes(points: Floats, groups: Ints, count: int) -> Floats:
    """The low and high corners of each group. The points of a group are together."""
    present, starts = np.unique(groups, return_index=True)
    boxes = np.zeros((count, 2, 3), np.float32)
    boxes[present] = np.stack(
        [np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)], axis=1
    )
    return boxes


def _baked(level: Level) -> Steps[bytes]:
    yield 0.0
    # Chunk by chunk, since one may move away from another.
    shown = [exposed(_drawn(model.shapes)) for model in level.models()]
    yield 0.0
    faces = Faces([shape for chunk in shown for shape in chunk])
    chunk_of = np.repeat(np.arange(len(shown), dtype=np.int32), [len(c) for c in shown])[faces.shape_of]
    owners = lightmap.owners_of(level, chunk_of)
    atlas = Atlas(faces, lightmap.detail_of(faces, owners, level))
    textures, layers = np.unique([each.texture for each in faces.palette] or ["plain"], return_inverse=True)
    normals = np.column_stack([np.rint(faces.normals * 127), layers[faces.material_of]]).astype(np.int8)
    normals = normals[faces.face_of]
    paint, (first_texels, *chart) = faces.paint(), atlas.charts()
    vertices = interleaved(faces.positions, normals, paint, atlas.flat / METRES, atlas.coordinates)
    charts = interleaved(first_texels, normals[faces.starts], paint[faces.starts], *chart)

    boxes = np.stack(faces.corners(), axis=1)
    nearby = np.argsort(along_curve(boxes.sum(axis=1))) if len(boxes) else slice(None)

    yield 0.0
    light = yield from lightmap.bake(level, faces, owners, atlas)

    # The level's own faces come first, and then each fixture's.
    vertex_owners, triangle_owners = owners[faces.face_of], owners[faces.face_of_triangle]
    own = np.count_nonzero(vertex_owners == 0)
    arrays: dict[str, Any] = {
        "vertices": vertices[:own],
        "textures": textures,
        "charts": charts[nearby],
        "chart_texels": atlas.counts.prod(axis=1, dtype=np.int32)[nearby],
        "chart_boxes": boxes[nearby],
        "lightmap_size": np.array(atlas.size, np.int32),
        **light,
        "fixture_vertices": interleaved(vertices[own:], floats(vertex_owners[own:] - 1)),
        "fixture_triangles": (faces.triangles[triangle_owners > 0] - own).astype(np.uint32),
        "fixture_ends": np.cumsum(np.bincount(triangle_owners, minlength=len(level.fixtures) + 1)[1:]),
        "fixture_boxes": _boxes(faces.positions[own:], vertex_owners[own:] - 1, len(level.fixtures)),
        **patch_arrays(faces, chunk_of, level.terrain is not None),
    }
    data = BytesIO()
    np.savez(data, **arrays)
    return data.getvalue()
