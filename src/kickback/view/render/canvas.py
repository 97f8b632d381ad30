"""What every layer of the scene shares: its targets, its quality, the sun's shadow and the frame's uniforms."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import radians
from struct import pack
from typing import Any, NamedTuple

from kickback.core.mood import Mood
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Triple, Vec3
from kickback.view.colour import linear
from kickback.view.render.gpu import Buffer, Draw, Format, Gpu, Image, Size
from kickback.view.render.light_grid import SHEET
from kickback.view.render.quality import Quality
from kickback.view.render.sun import Sun, packed
from kickback.view.render.view import View

_FEWEST_SNAP_LINES = 120
_FRAME_ROWS = 36
_FIRST_SUN_ROW = 7
_MOST_FLASHES = 4
_RIG_SHADOW_SIZE = 2048
_LIT_LIKE_RIGS = ("rig", "character", "prop")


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


class Bystanders:
    """What is no part of a level's mesh, but stands still enough to cast into its `maps`."""

    def __init__(self, maps: list[Image]) -> None:
        self.maps = maps
        self.casters: list[Callable[[Image], None]] = []  # Each is called whenever a map is drawn.
        self.changed = False  # Set it to have them all drawn again.


class Canvas:
    sun: Sun  # From the first level on.

    def __init__(self, gpu: Gpu, quality: Quality, size: Size) -> None:
        self.gpu = gpu
        self.quality = quality
        form: Format = "rgba16float" if quality.bloom else "rgba8unorm"
        samples = min(quality.samples, gpu.most_samples)
        self._colour = Image(gpu, size, form, samples=samples)
        self._depth = Image(gpu, size, "depth32float", samples=samples)
        self.picture = Image(gpu, size, form) if samples > 1 else self._colour
        self.shadow = Image(gpu, (quality.shadow_size, quality.shadow_size), "depth16unorm")
        self.whole_shadow = self.shadow  # Unless the level that is shown has a coarse map as well.
        self.shadow_viewport = (0, 0, quality.shadow_size, quality.shadow_size)
        self.bystanders = Bystanders([])  # Those of the level that is shown.
        self.rig_shadow, self.rig_shadow_viewport = Image(gpu, (1, 1), "depth16unorm"), (0, 0, 1, 1)
        self.casting = False  # Whether moving things cast into that, in the level that is shown.
        if quality.fine:
            self.make_room_for_casters()
        # It outlasts levels: a new one would have every rig's shader compiled again.
        self._grid = Image(gpu, SHEET)
        self.frame = Buffer(gpu, 16 * _FRAME_ROWS, "uniform")
        # Mesa's software renderer can take minutes over one anisotropic frame of a wide floor.
        self.tiled = "tiled roughly" if gpu.is_software else f"tiled {quality.anisotropy}x"
        self.is_flashing = False
        self.vertex_snap = 0.0  # From 0 to 1.
        self._colour_rows = self._fog_row = self._grid_rows = b""

    def draw(
        self,
        shader: str,
        defines: Sequence[str] = (),
        *,
        shadowed: bool = False,
        textures: Mapping[str, tuple[Image, str]] | None = None,
        **options: Any,
    ) -> Draw:
        """A draw into the scene; or, if it `CASTS`, into the rigs' shadow map."""
        casts = "CASTS" in defines
        lighting = {"u_shadow": (self.shadow, "shadow")} if shadowed and not casts else {}
        if lighting and shader in _LIT_LIKE_RIGS:
            lighting["u_grid_light"] = (self._grid, "smooth")
        return Draw(
            self.gpu,
            shader,
            [self.rig_shadow] if casts else [self._colour, self._depth],
            defines=[*defines, f"FLASHES {self.quality.flashes}", *["BLOOM"] * self.quality.bloom],
            blocks={"Frame": self.frame},
            textures={**lighting, **(textures or {})},
            **options,
        )

    def ground_draw(
        self,
        shader: str,
        defines: Sequence[str] = (),
        *,
        distant: bool = False,
        textures: Mapping[str, tuple[Image, str]] | None = None,
        **options: Any,
    ) -> Draw:
        """For a shader that includes `ground.glsl`. What is `distant` is cheaper, and has coarse shadows alone."""
        maps = {"u_whole_shadow": (self.whole_shadow, "shadow"), **(textures or {})}
        if distant:
            defines = [*defines, "DISTANT"]
        elif self.casting:
            defines, maps["u_rig_shadow"] = [*defines, "RECEIVES"], (self.rig_shadow, "shadow")
        return self.draw(shader, defines, shadowed=not distant, textures=maps, **options)

    def make_room_for_casters(self) -> None:
        """Their map takes 8 MB, so it waits until a level needs it."""
        size = (_RIG_SHADOW_SIZE, _RIG_SHADOW_SIZE)
        if self.rig_shadow.size != size:
            self.rig_shadow.resize(size)
            self.rig_shadow_viewport = (0, 0, *size)
            for caster in list(self.rig_shadow.users):  # Or each would be compiled again in play.
                caster.rehearse()

    def unrehearsed(self) -> list[Draw]:
        """Those of the draws that use the scene's picture. The next frame paints over their rehearsal."""
        return [draw for draw in self._colour.users | self.picture.users if draw.awaits_rehearsal()]

    def resize(self, size: Size) -> None:
        for image in (self._colour, self._depth, self.picture):
            image.resize(size)

    def clear(self) -> None:
        self._depth.clear()  # The sky covers whatever colour is left.

    def resolve(self) -> None:
        if self.picture is not self._colour:
            self._colour.copy_to(self.picture)

    def set_level(self, sun: Sun, whole_shadow: Image | None, grid_rows: bytes, grid_pixels: bytes) -> None:
        self.sun, self.whole_shadow = sun, whole_shadow or self.shadow
        self._grid_rows = grid_rows
        self._grid.write_rows(grid_pixels)

    def set_mood(self, mood: Mood) -> None:
        """The rows here and in `set_view` are those of the `Frame` block in `common.glsl`."""
        self.sun.toward = direction(radians(mood.sun_yaw), radians(mood.sun_height))
        self._fog_row = packed([(*linear(mood.fog), mood.fog_distance)])
        lights = [linear(colour, mood.ambient_power) for colour in (mood.sky_light, mood.bounce)]
        lights += [linear(colour) for colour in (mood.zenith, mood.sky, mood.horizon, mood.ridges)]
        sun_colour = (*linear(mood.sun, mood.sun_power), 1.0 / self.quality.shadow_size)
        self._colour_rows = packed([sun_colour, *((*light, 0.0) for light in lights)])

    def set_view(
        self, view: View, time: float, blend: float, flashes: Sequence[Flash], murk: Murk | None
    ) -> None:
        """`blend` is how far the picture is from the last tick but one to the last."""
        self.is_flashing = any(any(flash.colour) for flash in flashes)
        pixel, snap = 2.0 * view.half_height / view.viewport[3], self.vertex_snap * 2.0 / _FEWEST_SNAP_LINES
        first, *others = (
            pack("8f", *flash.position.triple(), 1.0 / (flash.radius * flash.radius), *flash.colour, pixel)
            for flash in [*flashes, *[Flash()] * _MOST_FLASHES][:_MOST_FLASHES]
        )
        eye = pack(
            "16f",
            *(*view.eye.triple(), time),
            *(*view.right.triple(), 1.0 / view.half_width),
            *(*view.up.triple(), 1.0 / view.half_height),
            *(*view.forward.triple(), blend),
        )
        grid = pack("4f", snap / view.aspect, snap, 0.0, 0.0)
        fog = self._fog_row if murk is None else packed([(*murk.colour, murk.distance)])
        light = (self.sun.rows, self._colour_rows, fog, self._grid_rows)
        self.frame.write(b"".join([eye, first, grid, *light, *others]))

    def restate_sun(self) -> None:
        """For a map that has moved since `set_view`."""
        self.frame.write(self.sun.rows, 16 * _FIRST_SUN_ROW)

    def release(self) -> None:
        for resource in (
            self._colour,
            self._depth,
            self.picture,
            self.shadow,
            self.rig_shadow,
            self._grid,
            self.frame,
        ):
            resource.release()
