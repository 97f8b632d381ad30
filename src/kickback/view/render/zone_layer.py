"""Draws a level's liquids and shimmering volumes, and what it is like to be under the surface."""

from __future__ import annotations

from kickback.core.collision import POINT
from kickback.core.material import Material
from kickback.core.vec import ZERO, Vec3
from kickback.sim.level import Level
from kickback.sim.zones import Liquid, Zone, ZoneMap
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas, Murk
from kickback.view.render.exposure import is_drawn
from kickback.view.render.gpu import Buffer, Draw, Stream
from kickback.view.render.view import View
from kickback.view.render.zone_mesh import LAYOUT, VERTEX_SIZE, Look, look_of, zone_vertices

# For each liquid: how much of the picture its colour covers, and the metres that take half of what is left.
_MURKINESS: dict[Look, tuple[float, float]] = {"WATER": (0.42, 14.0), "MOLTEN": (0.85, 2.0)}
_WATER_SHADE = 0.55


class ZoneLayer:
    def __init__(self, canvas: Canvas, level: Level) -> None:
        self._buffers: list[Buffer] = []
        self._draws: dict[Look, tuple[Draw, int]] = {}
        for look, vertices in zone_vertices(level).items():
            self._buffers.append(Buffer.of(canvas.gpu, vertices))
            opaque = look == "MOLTEN"
            stream = Stream(self._buffers[-1], LAYOUT, (0, 1, 2, 3 if look == "SHIMMER" else -1))
            draw = canvas.draw("zone", [look], streams=[stream], blend=not opaque, writes_depth=opaque)
            self._draws[look] = draw, len(vertices) // VERTEX_SIZE

        self._murks: dict[Zone, Murk] = {
            zone: _murk(look_of(zone, shape), shape.material)
            for zone in level.zones
            for shape in zone.volume.shapes
            if isinstance(zone, Liquid) and is_drawn(shape)
        }
        self._liquids = ZoneMap(tuple(self._murks))
        self._tint = None
        if self._murks:
            self._tint = canvas.draw("tint", vectors=["u_tint"], blend=True, writes_depth=False)
            self._tint.rehearse()

    def murk_at(self, eye: Vec3) -> Murk | None:
        around = self._liquids.along(POINT, eye, ZERO) if self._murks else None
        return self._murks[around[0]] if around else None

    def draw_opaque(self, view: View) -> None:
        self._draw("MOLTEN", view)

    def draw_translucent(self, view: View) -> None:
        self._draw("WATER", view)
        self._draw("SHIMMER", view)

    def tint(self, view: View, murk: Murk | None) -> None:
        if murk is not None and self._tint is not None:
            self._tint.set("u_tint", murk.cover)
            self._tint(view.viewport, 3)

    def release(self) -> None:
        for buffer in self._buffers:
            buffer.release()
        if self._tint is not None:
            self._tint.release()

    def _draw(self, look: Look, view: View) -> None:
        if look in self._draws:
            draw, count = self._draws[look]
            draw(view.viewport, count)


def _murk(look: Look, material: Material) -> Murk:
    return Murk(linear(material.colour, _WATER_SHADE if look == "WATER" else 1.0), *_MURKINESS[look])
