"""The two ways of shading a level: at every pixel, or once into its atlas."""

from __future__ import annotations

from kickback.view.cache import cached, source_of
from kickback.view.render import textures
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Gpu, Image, Stream
from kickback.view.render.level_mesh import CHART_LAYOUT, LAYOUT, LevelMesh

_PRELIT_DETAIL = 2  # Texels to each of the lightmap's, along either side.


class LitSurface:
    def __init__(self, canvas: Canvas, vertices: Buffer, indices: Buffer, lightmap: Image) -> None:
        self._textures = _surface_textures(canvas.gpu)
        self.draw = canvas.draw(
            "level",
            ["SOFTNESS 1.0"] if canvas.quality.fine else [],
            streams=[Stream(vertices, LAYOUT, range(5))],
            indices=indices,
            shadowed=True,
            textures={"u_lightmap": (lightmap, "smooth"), "u_surfaces": (self._textures, "tiled")},
            vectors=["u_offset"],
            cull=True,
        )

    def load(self, mesh: LevelMesh) -> None:
        """It keeps nothing of a level."""

    def relight(self) -> None:
        """It reads the sun afresh each frame."""

    def release(self) -> None:
        self._textures.release()


class PrelitSurface:
    def __init__(self, canvas: Canvas, vertices: Buffer, indices: Buffer, lightmap: Image) -> None:
        self._atlas, self._charts = Image(canvas.gpu, (1, 1)), Buffer(canvas.gpu, 0)
        self._textures = _surface_textures(canvas.gpu)
        self._viewport, self._count = (0, 0, 1, 1), 0
        self._paint = Draw(
            canvas.gpu,
            "prelight",
            [self._atlas],
            defines=["SOFTNESS 1.2"],
            streams=[Stream(self._charts, CHART_LAYOUT, range(6))],
            blocks={"Frame": canvas.frame},
            textures={
                "u_shadow": (canvas.shadow, "shadow"),
                "u_lightmap": (lightmap, "smooth"),
                "u_surfaces": (self._textures, "tiled"),
            },
            vectors=["u_atlas"],
            strip=True,
        )
        self._plain, self._chequered = [
            canvas.draw(
                "prelit",
                defines,
                streams=[Stream(vertices, LAYOUT, (0, -1, -1, -1, 4))],
                indices=indices,
                textures={"u_prelit": (self._atlas, "smooth")},
                vectors=["u_offset"],
                cull=True,
            )
            for defines in ([], ["CHEQUER"])
        ]
        self.draw = self._plain

    def load(self, mesh: LevelMesh) -> None:
        width, height = (side * _PRELIT_DETAIL for side in mesh.lightmap_size)
        self._atlas.resize((width, height))
        self._charts.write(mesh.charts)
        self._viewport, self._count = (0, 0, width, height), mesh.chart_count
        self._paint.set("u_atlas", *mesh.lightmap_size, textures.METRES)
        self.draw = self._plain if mesh.is_baked else self._chequered

    def relight(self) -> None:
        self._paint(self._viewport, 4, self._count)

    def release(self) -> None:
        for resource in (self._atlas, self._charts, self._textures):
            resource.release()


def _surface_textures(gpu: Gpu) -> Image:
    image = Image(gpu, (textures.SIZE, textures.SIZE), layers=len(textures.LAYERS), mipmapped=True)
    image.write(cached("textures", source_of(__package__, "textures"), textures.texture_pixels))
    return image
