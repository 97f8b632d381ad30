"""What every layer of the scene shares: its targets, its quality, the sun's shadow and the frame's uniforms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import radians
from struct import pack
from typing import Any, NamedTuple

from kickback.core.brush import Bounds
from kickback.core.mood import Mood
from kickback.core.trig import direction
from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.view.colour import linear
from kickback.view.render.gpu import Buffer, Draw, Format, Gpu, Image, Size
from kickback.view.render.quality import Quality
from kickback.view.render.view import View

_SAMPLES = 4
_SHADOW_MARGIN = 8.0  # Metres past the level's bounds.
_SHADOW_DEPTH = 400.0


class Flash(NamedTuple):
    """A short-lived light."""

    position: Vec3 = ZERO
    radius: float = 1.0
    colour: Triple = (0.0, 0.0, 0.0)


class Canvas:
    def __init__(self, gpu: Gpu, quality: Quality, size: Size) -> None:
        self.gpu = gpu
        self.quality = quality
        form: Format = "rgba16float" if quality.bloom else "rgba8unorm"
        samples = min(_SAMPLES, gpu.most_samples) if quality.fine else 1
        self._colour = Image(gpu, size, form, samples=samples)
        self._depth = Image(gpu, size, "depth24plus", samples=samples)
        self.picture = Image(gpu, size, form) if samples > 1 else self._colour
        self.shadow = Image(gpu, (quality.shadow_size, quality.shadow_size), "depth16unorm")
        self.frame = Buffer(gpu, 16 * 24, "uniform")
        self._mood = b""

    def draw(
        self,
        shader: str,
        defines: Sequence[str] = (),
        *,
        shadowed: bool = False,
        textures: Mapping[str, tuple[Image, str]] | None = None,
        **options: Any,
    ) -> Draw:
        """A draw into the scene."""
        shadow = {"u_shadow": (self.shadow, "shadow")} if shadowed else {}
        return Draw(
            self.gpu,
            shader,
            [self._colour, self._depth],
            defines=[*defines, "BLOOM"] if self.quality.bloom else defines,
            blocks={"Frame": self.frame},
            textures={**shadow, **(textures or {})},
            **options,
        )

    def resize(self, size: Size) -> None:
        for image in (self._colour, self._depth, self.picture):
            image.resize(size)

    def clear(self) -> None:
        self._depth.clear()  # The sky covers whatever colour is left.

    def resolve(self) -> None:
        if self.picture is not self._colour:
            self._colour.copy_to(self.picture)

    def set_mood(self, mood: Mood, bounds: Bounds | None) -> None:
        """The rows here and in `set_view` are those of the `Frame` block in `common.glsl`."""
        sun = direction(radians(mood.sun_yaw), radians(mood.sun_height))
        across = sun.cross(UP).unit() if sun.flat_length() > 1e-6 else Vec3(1.0, 0.0, 0.0)
        centre = bounds.low.lerp(bounds.high, 0.5) if bounds else ZERO
        half = (bounds.high - centre if bounds else ZERO) + Vec3(1.0, 1.0, 1.0) * _SHADOW_MARGIN
        axes = (across, across.cross(sun), -sun)
        spans = [2.0 * (abs(a.x) * half.x + abs(a.y) * half.y + abs(a.z) * half.z) for a in axes[:2]] + [
            _SHADOW_DEPTH
        ]
        rows = [
            *(
                (*(axis * (1.0 / span)), 0.5 - axis.dot(centre) / span)
                for axis, span in zip(axes, spans, strict=True)
            ),
            (*sun, spans[0] / self.quality.shadow_size),
            (*linear(mood.sun, mood.sun_power), 1.0 / self.quality.shadow_size),
            (*linear(mood.fog), mood.fog_distance),
            *(
                (*linear(c), 0.0)
                for c in (mood.sky_light, mood.bounce, mood.zenith, mood.sky, mood.horizon, mood.ridges)
            ),
        ]
        self._mood = b"".join(pack("4f", *row) for row in rows)

    def set_view(self, view: View, time: float, blend: float, flash: Flash) -> None:
        """`blend` is how far the picture is from the last tick but one to the last."""
        rows = pack(
            "24f",
            *(*view.eye.triple(), time),
            *(*view.right.triple(), 1.0 / view.half_width),
            *(*view.up.triple(), 1.0 / view.half_height),
            *(*view.forward.triple(), blend),
            *(*flash.position.triple(), 1.0 / (flash.radius * flash.radius)),
            *(*flash.colour, 2.0 * view.half_height / view.viewport[3]),
        )
        self.frame.write(rows + self._mood)

    def release(self) -> None:
        for resource in (self._colour, self._depth, self.picture, self.shadow, self.frame):
            resource.release()
