"""The images that a level is shaded from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from kickback.view.render import textures
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image, Size, Stream
from kickback.view.render.level_mesh import LevelMesh
from kickback.view.render.light_grid import SHEET
from kickback.view.render.painting import Painting

_PRELIT_DETAIL = 2  # Texels to each of the lightmap's, along either side.
_TEXTURE_SIZE, _FINE_TEXTURE_SIZE = 256, 512


class Finishes:
    painting: Painting  # What a change of mood spoils.

    def __init__(self, canvas: Canvas, mesh: LevelMesh, whole_shadow: Image | None, receives: bool) -> None:
        """The level `receives` the shadows of moving things, or it does not."""
        self._canvas, self._owned = canvas, list[Image]()
        fine, lightmap = canvas.quality.fine, self._image(mesh.lightmap_size, mesh.pixels("lightmap"))
        self._defines: list[str] = []
        self._textures = {
            "u_shadow": (canvas.shadow, "shadow"),
            "u_lightmap": (lightmap, "smooth"),
            "u_surfaces": self._layered(textures.shades, mesh.textures),
        }
        if whole_shadow is not None:
            self._textures["u_whole_shadow"] = (whole_shadow, "shadow")
            self._defines.append("WIDE")
        if canvas.quality.lit:
            sources = {
                "u_shadow": (whole_shadow or canvas.shadow, "shadow"),
                "u_lightmap": (lightmap, "exact"),
                "u_grid_floors": (self._image(SHEET, mesh.pixels("grid_floors")), "smooth"),
            }
            self.painting = Painting(canvas, mesh, "bounce", [], sources)
            self._textures["u_lightmap"] = (self.painting.image, "smooth")
        else:
            defines, piecemeal = ["SOFT", *self._defines], whole_shadow is not None
            self.painting = Painting(
                canvas, mesh, "prelight", defines, self._textures, _PRELIT_DETAIL, piecemeal
            )
        if fine:
            self._defines.append("FINE")
            self._textures |= {
                "u_relief": self._layered(textures.relief, mesh.textures),
                "u_leanings": (self._image(mesh.lightmap_size, mesh.pixels("leanings")), "smooth"),
                "u_shadow_depth": (canvas.shadow, "exact"),
            }
        elif receives:
            self._defines.append("RECEIVES")
        if receives:
            canvas.make_room_for_casters()
            self._textures["u_rig_shadow"] = (canvas.rig_shadow, "shadow")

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
            textures={**self._textures, **(more or {})},
            vectors=vectors,
            cull=True,
        )

    def release(self) -> None:
        self.painting.release()
        for image in self._owned:
            image.release()

    def _image(self, size: Size, pixels: bytes) -> Image:
        self._owned.append(Image(self._canvas.gpu, size))
        self._owned[-1].write_rows(pixels)
        return self._owned[-1]

    def _layered(self, make: Callable[[str, int], bytes], names: list[str]) -> tuple[Image, str]:
        size = _FINE_TEXTURE_SIZE if self._canvas.quality.fine else _TEXTURE_SIZE
        self._owned.append(Image(self._canvas.gpu, (size, size), layers=len(names), mipmapped=True))
        self._owned[-1].write(b"".join([make(name, size) for name in names]))
        return self._owned[-1], self._canvas.tiled
