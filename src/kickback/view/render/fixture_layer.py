"""Draws all of a level's fixtures at once. The vertex shader finds each one's pose in a texture."""

from __future__ import annotations

from functools import partial

from kickback.core.brush import Plane
from kickback.core.collision import Chunk
from kickback.view.render.canvas import Canvas
from kickback.view.render.finishes import Finishes
from kickback.view.render.gpu import Buffer, Draw, Gpu, Image, Stream, Viewport
from kickback.view.render.level_mesh import FIXTURE_LAYOUT, LevelMesh
from kickback.view.render.posing import Poses
from kickback.view.render.view import View

_POSES_A_ROW = 64  # As in `placing.glsl`.
_POSE_SIZE = 16


class FixtureLayer:
    def __init__(
        self, canvas: Canvas, mesh: LevelMesh, finishes: Finishes, unmoving_shadow: Image | None
    ) -> None:
        """They cast into the level's map if given a copy of what the rest casts there, and else as rigs do."""
        gpu = canvas.gpu
        self._canvas = canvas
        self._poses = Poses(mesh.fixture_bounds, mesh.fixture_indices)
        rows = -(-len(mesh.fixture_bounds) // _POSES_A_ROW)
        self._pose_image, self._pose_bytes = (
            Image(gpu, (_POSES_A_ROW, rows), "rgba32float"),
            rows * _POSES_A_ROW * _POSE_SIZE,
        )
        self._vertices = Buffer.of(gpu, mesh.fixture_vertices)
        self._seen, self._casting = (_Selection(gpu, sum(map(len, mesh.fixture_indices))) for _ in range(2))
        poses = {"u_poses": (self._pose_image, "exact")}
        self._draw = finishes.lit_draw(
            Stream(self._vertices, FIXTURE_LAYOUT, range(6)), self._seen.indices, ["FIXTURES"], poses
        )
        caster = partial(
            Draw,
            gpu,
            "shadow",
            streams=[Stream(self._vertices, FIXTURE_LAYOUT, (0, -1, -1, -1, -1, 5))],
            indices=self._casting.indices,
            blocks={"Frame": canvas.frame},
        )
        self._shadow_draws = unmoving_shadow and [
            caster(
                [canvas.shadow],
                defines=["FIXTURES", "ERASES"],
                textures={**poses, "u_unmoving": (unmoving_shadow, "exact")},
                vectors=["u_erases"],
                tests_depth=not erases,
            )
            for erases in (True, False)
        ]
        if self._shadow_draws:
            self._shadow_draws[0].set("u_erases", 1.0)
        self._as_rigs = None
        if canvas.quality.lit and unmoving_shadow is None:
            self._as_rigs = caster([canvas.rig_shadow], defines=["FIXTURES", "AS_RIGS"], textures=poses)
            self._as_rigs.rehearse()
        for draw in self._shadow_draws or ():
            draw.rehearse()

    def follow(self, chunks: list[Chunk], blend: float, shadow_is_new: bool) -> None:
        """Only the texels that they shaded are put back, so that the shadow map is never drawn whole for them."""
        if not (self._poses.follow(chunks, blend) or shadow_is_new):
            return
        if self._shadow_draws and not shadow_is_new:
            self._casting.draw(self._shadow_draws[0], self._canvas.shadow_viewport)
        self._pose_image.write(self._poses.records().ljust(self._pose_bytes, b"\0"))
        if self._shadow_draws:
            self._casting.choose(self._poses.within(self._canvas.sun.near.walls()))
            self._casting.draw(self._shadow_draws[1], self._canvas.shadow_viewport)

    def draw_shadows(self) -> None:
        if self._as_rigs is not None:
            self._casting.choose(self._poses.within(self._canvas.sun.rigs.walls()))
            self._casting.draw(self._as_rigs, self._canvas.rig_shadow_viewport)

    def draw(self, view: View) -> None:
        self._seen.choose(self._poses.within([Plane(-side, -side.dot(view.eye)) for side in view.sides(0.0)]))
        self._seen.draw(self._draw, view.viewport)

    def release(self) -> None:
        for resource in (self._pose_image, self._vertices, self._seen.indices, self._casting.indices):
            resource.release()


class _Selection:
    """The indices of some of the fixtures, which are uploaded only when the choice changes."""

    def __init__(self, gpu: Gpu, room: int) -> None:
        self.indices = Buffer(gpu, room, "index")
        self._chosen: list[bytes] = []
        self._count = 0

    def choose(self, parts: list[bytes]) -> None:
        if parts != self._chosen:
            data = b"".join(parts)
            self.indices.write(data)
            self._chosen, self._count = parts, len(data) // 4

    def draw(self, draw: Draw, viewport: Viewport) -> None:
        if self._count:
            draw(viewport, self._count)
