"""Bloom at quarter size and below, then the one full-screen pass that tone-maps."""

from __future__ import annotations

from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Draw, Image, Size

_REFERENCE_HEIGHT = 720  # Larger pictures shrink further, so that a glow covers the same share of them.


class Post:
    def __init__(self, canvas: Canvas, output: Image, size: Size) -> None:
        gpu = canvas.gpu
        self._canvas, self._output = canvas, output
        self._steps: list[tuple[Draw, Image]] = []
        self._images: list[tuple[Image, int]] = []
        if not canvas.quality.bloom:
            return
        source = canvas.picture
        downs: dict[int, Image] = {}
        for mode, shrink in (("BRIGHT", 4), ("DOWN", 8), ("DOWN", 16), ("DOWN", 32), ("UP", 16), ("UP", 8)):
            target = Image(gpu, (1, 1))
            textures = {"u_source": (source, "smooth")}
            if mode == "UP":
                textures["u_finer"] = (downs[shrink], "smooth")
            downs[shrink] = target
            draw = Draw(gpu, "bloom", [target], defines=[mode], textures=textures, vectors=["u_step"])
            self._steps.append((draw, target))
            self._images.append((target, shrink))
            source = target
        textures = {"u_scene": (canvas.picture, "exact"), "u_bloom": (source, "smooth")}
        self._finish = Draw(gpu, "finish", [output], textures=textures)
        self.resize(size)

    def resize(self, size: Size) -> None:
        scale = max(size[1] / _REFERENCE_HEIGHT, 1.0)
        for image, shrink in self._images:
            by = shrink if shrink == 4 else shrink * scale
            image.resize((max(int(size[0] / by), 1), max(int(size[1] / by), 1)))

    def draw(self, size: Size) -> None:
        self._canvas.resolve()
        if not self._steps:
            self._canvas.picture.copy_to(self._output)
            return
        for draw, target in self._steps:
            width, height = target.size or size
            draw.set("u_step", 1.0 / width, 1.0 / height)
            draw((0, 0, width, height), 3)
        self._finish((0, 0, *size), 3)

    def release(self) -> None:
        for image, _ in self._images:
            image.release()
