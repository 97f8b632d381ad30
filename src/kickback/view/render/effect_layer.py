"""Draws the effects: what plays out from its birth, what lasts a tick, and what lasts a frame."""

from __future__ import annotations

from kickback.sim.level import Level
from kickback.view.effects import Effects
from kickback.view.render.air_layer import AirLayer
from kickback.view.render.canvas import Canvas
from kickback.view.render.sprite_layer import Playing, SpriteBatch
from kickback.view.render.view import View


class EffectLayer:
    """Marks, rings, the air and sprites. Tells come after particles, so that no smoke hides one."""

    def __init__(self, canvas: Canvas) -> None:
        self._marks, self._ripples = Playing(192), Playing(40)
        self._litter, self._particles = Playing(40), Playing(640)
        self._skids = Playing(640)
        self._lying = SpriteBatch(canvas, "mark", 2048)
        self._rings = SpriteBatch(canvas, "ring", 256)
        self._sprites = SpriteBatch(canvas, "sprite", 4096)
        self._air = AirLayer(canvas)
        self._of_tick = b""

    def show(self, level: Level) -> None:
        for playing in (self._marks, self._skids, self._ripples, self._litter, self._particles):
            playing.clear()
        self._lying.fill(b"")
        self._rings.fill(b"")
        self._of_tick = b""
        self._air.show(level.air)

    def observe(self, effects: Effects) -> None:
        self._marks.add(effects.marks)
        self._skids.add(effects.skids)
        self._ripples.add(effects.ripples)
        self._litter.add(effects.litter)
        self._particles.add(effects.particles)
        self._lying.fill(self._skids.records + self._marks.records + effects.shadows.records())
        self._rings.fill(self._ripples.records + effects.rings.records())
        self._of_tick = self._litter.records + self._particles.records + effects.sprites.records()

    def draw(self, view: View, fresh: bytes) -> None:
        self._sprites.fill(self._of_tick + fresh)
        self._lying.draw(view.viewport)
        self._rings.draw(view.viewport)
        self._air.draw(view)
        self._sprites.draw(view.viewport)

    def release(self) -> None:
        for part in (self._lying, self._rings, self._air, self._sprites):
            part.release()
