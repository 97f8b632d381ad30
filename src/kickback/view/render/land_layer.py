"""Draws a terrain and its roads."""

from __future__ import annotations

import numpy as np

from kickback.core.terrain import Terrain
from kickback.sim.landscape import Landscape
from kickback.sim.level import Level
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.render import road_mesh
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Image, Stream
from kickback.view.render.land_cover import GRAIN_SIZE, Cover, grain
from kickback.view.render.land_tiles import EXACT_WITHIN, ROAD_TOLERANCE, Tiles
from kickback.view.render.layer import Layer
from kickback.view.render.mesh import interleaved
from kickback.view.render.sight import Sight
from kickback.view.render.view import View

_LAYOUT = "3f 4ni1 4nu1 4nu1"  # Position, normal, and the two halves of `Cover.paints`.
_DETAILED_WITHIN = 90.0  # Metres. Past the reach of the near shadow map, a cheaper shader serves.
# It is culled again once the eye has moved or turned this far.
_SLACK_METRES = 8.0
_SLACK_ANGLE = 0.12


class LandLayer(Layer):
    def __init__(self, canvas: Canvas, terrain: Terrain, landscape: Landscape) -> None:
        gpu, cover = canvas.gpu, Cover(terrain, landscape)
        self._tiles = Tiles(terrain, cover)
        points = np.dstack([cover.x, cover.heights, cover.z]).reshape(-1, 3)
        normals = np.rint(cover.normals.reshape(-1, 3)[:, (0, 1, 2, 2)] * 127).astype(np.int8)
        vertices = Buffer.of(gpu, interleaved(points, normals, cover.paints.reshape(-1, 8)).tobytes())
        self._indices = Buffer(gpu, 4 * self._tiles.most_indices, "index")
        image = Image(gpu, (GRAIN_SIZE, GRAIN_SIZE), mipmapped=True)
        image.write(grain())
        grained = {"u_grain": (image, canvas.tiled)}
        self._near, self._far = (
            canvas.ground_draw(
                "land",
                distant=distant,
                streams=[Stream(vertices, _LAYOUT, range(4))],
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
        self._culled_for: View | None = None
        self._counts = (0, 0)

    def draw_ground(self, sight: Sight, world: World, blend: float) -> None:
        view = sight.view
        if not view.is_near(self._culled_for, _SLACK_METRES, _SLACK_ANGLE):
            self._cull(view)
        near, far = self._counts
        self._roads(view.viewport, self._road_count)
        self._near(view.viewport, max(near, 3))
        self._far(view.viewport, far, first=near)

    def release(self) -> None:
        for resource in self._owned:
            resource.release()

    def _cull(self, view: View) -> None:
        tiles, self._culled_for = self._tiles, view
        gaps = tiles.gaps(view) - _SLACK_METRES
        seen = np.flatnonzero(tiles.in_view(view, _SLACK_METRES, _SLACK_ANGLE * 1.3)).astype(np.int32)
        seen, grades = seen[np.argsort(gaps[seen])], tiles.grades(gaps)
        is_near = gaps[seen] < _DETAILED_WITHIN
        near, far = tiles.indices(seen[is_near], grades), tiles.indices(seen[~is_near], grades)
        self._indices.write(near.tobytes() + far.tobytes())
        self._counts = len(near), len(far)


def land_layers(canvas: Canvas, level: Level) -> list[Layer]:
    """None, if the level has no need of one."""
    if level.terrain is None or level.landscape is None:
        return []
    return [LandLayer(canvas, level.terrain, level.landscape)]
