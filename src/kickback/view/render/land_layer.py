"""Draws a terrain and its roads."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.terrain import Terrain
from kickback.sim.landscape import Landscape
from kickback.sim.level import Level
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.render import road_mesh
from kickback.view.render.canvas import Canvas
from kickback.view.render.culling import Culling
from kickback.view.render.gpu import Buffer, Image, Stream
from kickback.view.render.land_cover import GRAIN_SIZE, Cover, grain
from kickback.view.render.land_tiles import EXACT_WITHIN, ROAD_TOLERANCE, Tiles
from kickback.view.render.layer import Layer
from kickback.view.render.mesh import interleaved
from kickback.view.render.ornament_layer import OrnamentLayer
from kickback.view.render.outland import outland
from kickback.view.render.sight import Sight
from kickback.view.render.view import View

_LAYOUT = "3f 4ni1 4nu1 4nu1 4nu1"  # Position, normal, and `Cover.paints`.
_DETAILED_WITHIN = 90.0  # Metres. Past the reach of the near shadow map, a cheaper shader serves.
# It is culled again once the eye has moved or turned this far.
_SLACK_METRES = 8.0
_SLACK_ANGLE = 0.12


class LandLayer(Layer):
    def __init__(self, canvas: Canvas, terrain: Terrain, landscape: Landscape) -> None:
        gpu, cover = canvas.gpu, Cover(terrain, landscape)
        self._gpu, self._tiles = gpu, Tiles(terrain, cover)
        points, normals, paints, self._outland = outland(cover)
        vertices = Buffer.of(
            gpu, _vertices(cover.points, cover.normals, cover.paints) + _vertices(points, normals, paints)
        )
        self._indices = Buffer(gpu, 4 * self._tiles.most_indices, "index")
        image = Image(gpu, (GRAIN_SIZE, GRAIN_SIZE), mipmapped=True)
        image.write(grain())
        grained = {"u_grain": (image, canvas.tiled)}
        self._near, self._far = (
            canvas.ground_draw(
                "land",
                distant=distant,
                streams=[Stream(vertices, _LAYOUT, range(5))],
                indices=self._indices,
                textures={} if distant else grained,
                vectors=["u_rock", "u_snow"],
                cull=True,
            )
            for distant in (False, True)
        )
        for draw in (self._near, self._far):
            draw.set("u_rock", *linear(landscape.rock))
            draw.set("u_snow", *linear(landscape.snow), _DETAILED_WITHIN)

        ribbons, triangles = road_mesh.ribbons(terrain)
        road_buffers = Buffer.of(gpu, ribbons), Buffer.of(gpu, triangles, "index")
        self._road_count = len(triangles) // 4
        self._roads = canvas.ground_draw(
            "road",
            streams=[Stream(road_buffers[0], road_mesh.LAYOUT, range(4))],
            indices=road_buffers[1],
            textures=grained,
            vectors=["u_tarmac", "u_dirt", "u_lines"],
            cull=True,
        )
        self._roads.set("u_tarmac", *linear(landscape.tarmac), ROAD_TOLERANCE)
        self._roads.set("u_dirt", *linear(landscape.dirt), EXACT_WITHIN)
        self._roads.set("u_lines", *linear(landscape.lines))
        self._owned = (vertices, self._indices, image, *road_buffers)
        self._culling: Culling[tuple[bytes, tuple[int, int]]] = Culling(_SLACK_METRES, _SLACK_ANGLE)
        self._counts = (0, 0)

    def draw_ground(self, sight: Sight, world: World, blend: float) -> None:
        view = sight.view
        if (chosen := self._culling.change_for(view, self._cull)) is not None:
            indices, self._counts = chosen
            self._indices.write(indices)
        near, far = self._counts
        self._roads(view.viewport, self._road_count)
        if near or self._gpu.rehearsing:
            self._near(view.viewport, max(near, 3))
        self._far(view.viewport, far, first=near)

    def release(self) -> None:
        for resource in self._owned:
            resource.release()

    def _cull(self, view: View) -> tuple[bytes, tuple[int, int]]:
        """The indices, and how many are near and far."""
        tiles = self._tiles
        gaps = tiles.gaps(view) - _SLACK_METRES
        seen = np.flatnonzero(tiles.in_view(view, _SLACK_METRES, _SLACK_ANGLE * 1.3)).astype(np.int32)
        seen, grades = seen[np.argsort(gaps[seen])], tiles.grades(gaps)
        is_near = gaps[seen] < _DETAILED_WITHIN
        near, far = tiles.indices(seen[is_near], grades), tiles.indices(seen[~is_near], grades)
        return near.tobytes() + far.tobytes() + self._outland.tobytes(), (
            len(near),
            len(far) + len(self._outland),
        )


def _vertices(points: NDArray[Any], normals: NDArray[Any], paints: NDArray[Any]) -> bytes:
    packed = np.rint(normals.reshape(-1, 3)[:, (0, 1, 2, 2)] * 127).astype(np.int8)
    return interleaved(points, packed, paints.reshape(len(points), -1)).tobytes()


def land_layers(canvas: Canvas, level: Level) -> list[Layer]:
    """None, if the level has no need of one."""
    if level.terrain is None or level.landscape is None:
        return []
    ornaments = [OrnamentLayer(canvas, level.landscape.ornaments)] if level.landscape.ornaments else []
    return [*ornaments, LandLayer(canvas, level.terrain, level.landscape)]
