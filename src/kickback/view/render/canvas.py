"""What every layer of the scene shares: its targets, its quality, the sun's shadow and the frame's uniforms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from struct import pack
from typing import Any, NamedTuple

from kickback.core.brush import Bounds
from kickback.core.mood import Mood
from kickback.core.vec import ZERO, Triple, Vec3
from kickback.view.colour import linear
from kickback.view.render.gpu import Buffer, Draw, Format, Gpu, Image, Size
from kickback.view.render.quality import Quality
from kickback.view.render.sun import Row, Sun, is_wide
from kickback.view.render.view import View

_FEWEST_SNAP_LINES = 120


class Flash(NamedTuple):
    """A short-lived light."""

    position: Vec3 = ZERO
    radius: float = 1.0
    colour: Triple = (0.0, 0.0, 0.0)


class Murk(NamedTuple):
    """The liquid that an eye is in, which stands in for the fog."""

    colour: Triple
    cover: float  # How much of even the nearest thing it hides.
    distance: float


class Canvas:
    sun: Sun  # From the first mood on.

    def __init__(self, gpu: Gpu, quality: Quality, size: Size) -> None:
        self.gpu = gpu
        self.quality = quality
        form: Format = "rgba16float" if quality.bloom else "rgba8unorm"
        samples = min(quality.samples, gpu.most_samples)
        self._colour = Image(gpu, size, form, samples=samples)
        self._depth = Image(gpu, size, "depth24plus", samples=samples)
        self.picture = Image(gpu, size, form) if samples > 1 else self._colour
        self.shadow = Image(gpu, (quality.shadow_size, quality.shadow_size), "depth16unorm")
        self.shadow_viewport = (0, 0, quality.shadow_size, quality.shadow_size)
        self.frame = Buffer(gpu, 16 * 25, "uniform")
        # Mesa's software renderer can take minutes over one anisotropic frame of a wide floor.
        self.tiled = f"tiled {1 if gpu.is_software else quality.anisotropy}x"
        self.vertex_snap = 0.0  # From 0 to 1.
        self._sun_rows = self._colour_rows = self._fog_row = b""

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

    def shadow_follows(self, bounds: Bounds | None) -> bool:
        """A prelit level is painted all at once, and so from one map."""
        return self.quality.lit and is_wide(bounds)

    def set_mood(self, mood: Mood, bounds: Bounds | None) -> None:
        """The rows here and in `set_view` are those of the `Frame` block in `common.glsl`."""
        self.sun = Sun(mood, bounds, self.quality.shadow_size, self.shadow_follows(bounds))
        self._sun_rows = _packed(self.sun.rows())
        self._fog_row = _packed([(*linear(mood.fog), mood.fog_distance)])
        colours = (mood.sky_light, mood.bounce, mood.zenith, mood.sky, mood.horizon, mood.ridges)
        sun_colour = (*linear(mood.sun, mood.sun_power), 1.0 / self.quality.shadow_size)
        self._colour_rows = _packed([sun_colour, *((*linear(colour), 0.0) for colour in colours)])

    def follow(self, eye: Vec3) -> bool:
        """Whether the shadow map has had to move. Call it before `set_view`."""
        moved = self.sun.follow(eye)
        if moved:
            self._sun_rows = _packed(self.sun.rows())
        return moved

    def set_view(
        self, view: View, time: float, blend: float, flashes: Sequence[Flash], murk: Murk | None
    ) -> None:
        """`blend` is how far the picture is from the last tick but one to the last."""
        flash = flashes[0] if flashes else Flash()
        snap = self.vertex_snap * 2.0 / _FEWEST_SNAP_LINES
        rows = pack(
            "28f",
            *(*view.eye.triple(), time),
            *(*view.right.triple(), 1.0 / view.half_width),
            *(*view.up.triple(), 1.0 / view.half_height),
            *(*view.forward.triple(), blend),
            *(*flash.position.triple(), 1.0 / (flash.radius * flash.radius)),
            *(*flash.colour, 2.0 * view.half_height / view.viewport[3]),
            *(snap / view.aspect, snap, 0.0, 0.0),
        )
        fog = self._fog_row if murk is None else _packed([(*murk.colour, murk.distance)])
        self.frame.write(rows + self._sun_rows + self._colour_rows + fog)

    def release(self) -> None:
        for resource in (self._colour, self._depth, self.picture, self.shadow, self.frame):
            resource.release()


def _packed(rows: Sequence[Row]) -> bytes:
    return b"".join([pack("4f", *row) for row in rows])
