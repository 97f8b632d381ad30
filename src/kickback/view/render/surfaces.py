"""The two ways of shading a level: at every pixel, or once into its atlas."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kickback.view.render import textures
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image, Stream
from kickback.view.render.level_mesh import CHART_LAYOUT, LAYOUT, LevelMesh

_PRELIT_DETAIL = 2  # Texels to each of the lightmap's, along either side.


class Finishes:
    """The images that a level is shaded from."""

    def __init__(self, canvas: Canvas, mesh: LevelMesh, whole_shadow: Image | None) -> None:
        self._canvas = canvas
        self._lightmap = Image(canvas.gpu, mesh.lightmap_size)
        self._lightmap.write(mesh.lightmap)
        self._surfaces = Image(canvas.gpu, (256, 256), layers=len(mesh.textures), mipmapped=True)
        self._surfaces.write(b"".join([textures.shades(name, 256) for name in mesh.textures]))
        self.textures = {
            "u_shadow": (canvas.shadow, "shadow"),
            "u_lightmap": (self._lightmap, "smooth"),
            "u_surfaces": (self._surfaces, canvas.tiled),
        }
        self._defines = ["SOFTNESS 1.0"] if canvas.quality.fine else []
        if whole_shadow is not None:
            self.textures["u_whole_shadow"] = (whole_shadow, "shadow")
            self._defines.append("WIDE")

    def lit_draw(
        self,
        stream: Stream,
        indices: Buffer,
        defines: Sequence[str] = (),
        more: Mapping[str, tuple[Image, str]] | None = None,
        vectors: Sequence[str] = (),
    ) -> Draw:
        return self._canvas.draw(
            "level",
            [*self._defines, *defines],
            streams=[stream],
            indices=indices,
            textures={**self.textures, **(more or {})},
            vectors=vectors,
            cull=True,
        )

    def release(self) -> None:
        self._lightmap.release()
        self._surfaces.release()


class LitSurface:
    def __init__(self, finishes: Finishes, vertices: Buffer, indices: Buffer) -> None:
        self.draw = finishes.lit_draw(Stream(vertices, LAYOUT, range(5)), indices, vectors=["u_offset"])

    def relight(self) -> None:
        """It reads the sun afresh each frame."""

    def release(self) -> None:
        self.draw.release()


class PrelitSurface:
    def __init__(
        self, canvas: Canvas, mesh: LevelMesh, finishes: Finishes, vertices: Buffer, indices: Buffer
    ) -> None:
        width, height = (side * _PRELIT_DETAIL for side in mesh.lightmap_size)
        self._atlas, self._charts = Image(canvas.gpu, (width, height)), Buffer.of(canvas.gpu, mesh.charts)
        self._viewport, self._count = (0, 0, width, height), mesh.chart_count
        self._paint = Draw(
            canvas.gpu,
            "prelight",
            [self._atlas],
            defines=["SOFTNESS 1.2"],
            streams=[Stream(self._charts, CHART_LAYOUT, range(6))],
            blocks={"Frame": canvas.frame},
            textures=finishes.textures,
            vectors=["u_atlas"],
            strip=True,
        )
        self._paint.set("u_atlas", *mesh.lightmap_size, textures.METRES)
        self.draw = canvas.draw(
            "prelit",
            [] if mesh.is_baked else ["CHEQUER"],
            streams=[Stream(vertices, LAYOUT, (0, -1, -1, -1, 4))],
            indices=indices,
            textures={"u_prelit": (self._atlas, "smooth")},
            vectors=["u_offset"],
            cull=True,
        )

    def relight(self) -> None:
        self._paint(self._viewport, 4, self._count)

    def release(self) -> None:
        self._atlas.release()
        self._charts.release()
