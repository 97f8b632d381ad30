"""A character on the GPU: a draw for each of its textures, and one for its shadow."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Final

from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Gpu, Image, Stream, Viewport
from kickback.view.render.sight import Likeness
from kickback.view.skins.bones import BONES, HEAD, RIBS
from kickback.view.skins.character import Character
from kickback.view.skins.mesh import LAYOUT, Patch

_DEFINES: Final = ("BLENDS_POSES", f"RIBS {RIBS}", f"HEAD {HEAD}")
_RIM: Final = 0.35  # Of its player's colour, on one that has no material for it.


class Storage:
    """Its vertices, textures and bones."""

    def __init__(self, gpu: Gpu, character: Character) -> None:
        self.character, self._gpu = character, gpu
        self.vertices = Buffer.of(gpu, character.mesh.vertices.tobytes())
        self.bones = Image(gpu, (2 * len(BONES), 1), "rgba32float")
        self._held: list[Buffer | Image] = [self.vertices, self.bones]
        self._posed = b""

    def pose(self, bones: bytes) -> None:
        if bones is not self._posed:
            self._posed = bones
            self.bones.write(bones)

    def options(self, patch: Patch, sampler: str, locations: tuple[int, ...] = ()) -> dict[str, Any]:
        """What a draw of that patch is made with."""
        indices = Buffer.of(self._gpu, patch.triangles.tobytes(), "index")
        textures = {"u_bones": (self.bones, "exact")}
        self._held.append(indices)
        if patch.texture is not None:
            side = len(patch.texture)
            self._held.append(image := Image(self._gpu, (side, side), mipmapped=True))
            image.write(patch.texture.tobytes())
            textures["u_texture"] = image, sampler
        locations = locations or (0, 1, 2, 3, 4, 5, -1 if patch.texture is None else 6)
        streams = [Stream(self.vertices, LAYOUT, locations)]
        return {"streams": streams, "indices": indices, "textures": textures, "cull": not patch.two_sided}

    def release(self) -> None:
        for resource in self._held:
            resource.release()


class Costume(Storage):
    """In the scene."""

    def __init__(self, canvas: Canvas, character: Character) -> None:
        super().__init__(canvas.gpu, character)
        self._canvas = canvas
        self._draws = [
            canvas.draw(
                "character",
                [*_DEFINES, *["TEXTURED"] * (patch.texture is not None)],
                shadowed=True,
                vectors=["u_accent", "u_solidity"],
                **self.options(patch, canvas.tiled),
            )
            for patch in character.mesh.patches
        ]

    def rehearse(self) -> None:
        for draw in [*self._draws, self._shadow] if self._canvas.casting else self._draws:
            draw.rehearse()

    def draw(self, viewport: Viewport, figure: Likeness, solidity: float, casts: bool) -> None:
        assert figure.skin is not None
        self.pose(figure.skin.bones)
        mesh = self.character.mesh
        if casts:
            self._shadow(viewport, mesh.triangles.size)
            return
        for draw, patch in zip(self._draws, mesh.patches, strict=True):
            draw.set("u_accent", *figure.accent, 0.0 if mesh.is_tinted else _RIM)
            draw.set("u_solidity", solidity, float(not figure.cores))
            draw(viewport, patch.triangles.size)

    @cached_property
    def _shadow(self) -> Draw:
        whole = Patch(self.character.mesh.triangles, None, two_sided=False)
        return self._canvas.draw("character", ["CASTS"], **self.options(whole, "", (0, -1, -1, -1, 4, 5, -1)))
