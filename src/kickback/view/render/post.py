"""Bloom at quarter size and below, then the one full-screen pass that tone-maps."""

from __future__ import annotations

from collections.abc import Sequence

from kickback.formats.optics import Lighting
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Draw, Image, Size, Viewport

_REFERENCE_HEIGHT = 720  # Larger pictures shrink further, so that a glow covers the same share of them.
_RIM_SEGMENTS = 96  # A multiple of 8, so that the strip has the picture's corners.


class Post:
    def __init__(self, canvas: Canvas, output: Image, stretched: bool) -> None:
        """`stretched` is whether the scene and the output differ in size."""
        self._canvas, self._output = canvas, output
        self._steps: list[tuple[Draw, Image]] = []
        self._images: list[tuple[Image, int]] = []
        quality = canvas.quality
        textures = {"u_scene": (canvas.picture, "smooth" if stretched or quality.crt else "exact")}
        if quality.bloom:
            textures["u_bloom"] = (self._chain_bloom(), "smooth")
        defines = ["BLOOM"] * quality.bloom + ["CRT"] * quality.crt

        def finish(more: list[str], vectors: list[str]) -> Draw:
            vectors += ["u_pane"] + ["u_screen"] * quality.crt + ["u_grade"] * quality.bloom
            return Draw(
                canvas.gpu, "finish", [output], defines=defines + more, textures=textures, vectors=vectors
            )

        # OVERDRIVE has a shader to itself, so that it costs nothing while it is off.
        self._finishes = (finish([], []), finish(["OVERDRIVE"], ["u_overdrive"])) if defines else None
        self._rim = Draw(
            canvas.gpu,
            "rim",
            [output],
            defines=[f"SEGMENTS {_RIM_SEGMENTS}"],
            vectors=["u_screen", "u_overdrive"],
            strip=True,
            blend=True,
        )

    def _chain_bloom(self) -> Image:
        gpu, source = self._canvas.gpu, self._canvas.picture
        downs: dict[int, Image] = {}
        for mode, shrink in (("BRIGHT", 4), ("DOWN", 8), ("DOWN", 16), ("DOWN", 32), ("UP", 16), ("UP", 8)):
            last = (mode, shrink) == ("UP", 8)
            target = Image(gpu, (1, 1), "rgba8unorm" if last or mode == "BRIGHT" else "rgba16float")
            textures = {"u_source": (source, "smooth")}
            if mode == "UP":
                textures["u_finer"] = (downs[shrink], "smooth")
            downs[shrink] = target
            draw = Draw(
                gpu,
                "bloom",
                [target],
                defines=[mode] + ["LAST"] * last,
                textures=textures,
                vectors=["u_step"],
            )
            self._steps.append((draw, target))
            self._images.append((target, shrink))
            source = target
        return source

    def grade(self, lighting: Lighting) -> None:
        if self._finishes is not None and self._canvas.quality.bloom:
            for finish in self._finishes:
                finish.set("u_grade", 2.0**lighting.exposure, lighting.bloom, lighting.vignette)

    def resize(self, size: Size) -> None:
        """To the size of the scene."""
        scale = max(size[1] / _REFERENCE_HEIGHT, 1.0)
        for image, shrink in self._images:
            by = shrink if shrink == 4 else shrink * scale
            image.resize((max(int(size[0] / by), 1), max(int(size[1] / by), 1)))

    def draw(self, size: Size, panes: Sequence[tuple[Viewport, float]], time: float) -> None:
        """Each pane comes with how far it has taken on the look of OVERDRIVE, from 0 to 1."""
        self._canvas.resolve()
        for draw, target in self._steps:
            width, height = target.size or size
            draw.set("u_step", 1.0 / width, 1.0 / height)
            draw((0, 0, width, height), 3)
        if self._finishes is None:  # A pass over every pixel would slow the lowest quality by a third.
            self._canvas.picture.copy_to(self._output, size)
        for viewport, overdrive in panes:
            self._finish(size, viewport, overdrive, time)

    def _finish(self, size: Size, viewport: Viewport, overdrive: float, time: float) -> None:
        burning = overdrive > 0.0 or self._canvas.gpu.rehearsing
        if self._finishes is not None:
            plain, inked = self._finishes
            inked.set("u_overdrive", overdrive)
            for finish in [plain] * (not overdrive) + [inked] * burning:
                finish.set("u_pane", *(part / whole for part, whole in zip(viewport, size * 2, strict=True)))
                if self._canvas.quality.crt:
                    finish.set("u_screen", *viewport[2:])
                finish(viewport, 3)
        if burning:
            self._rim.set("u_screen", *viewport[2:])
            self._rim.set("u_overdrive", overdrive, time)
            self._rim(viewport, 2 * (_RIM_SEGMENTS + 1))

    def release(self) -> None:
        self._rim.release()  # It reads nothing of the scene's, so nothing else would.
        for image, _ in self._images:
            image.release()
