"""Draws the effects: what plays out from its birth, what lasts a tick, and what lasts a frame."""

from __future__ import annotations

from kickback.sim.level import Level
from kickback.view.effects import Effects
from kickback.view.render.canvas import Canvas
from kickback.view.render.sprite_layer import SpriteBatch
from kickback.view.render.view import View


class EffectLayer:
    def __init__(self, canvas: Canvas) -> None:
        self._marks = SpriteBatch(canvas, "sprite", 128)
        self._sprites = SpriteBatch(canvas, "sprite", 2048)
        self._rings = SpriteBatch(canvas, "ring", 256)
        self._ripples = SpriteBatch(canvas, "ring", 40)
        self._particles = SpriteBatch(canvas, "sprite", 640)
        self._muzzle = SpriteBatch(canvas, "sprite", 16, largest=0.3)
        self._batches = (
            self._marks,
            self._sprites,
            self._rings,
            self._ripples,
            self._particles,
            self._muzzle,
        )

    def show(self, level: Level) -> None:
        for batch in self._batches:
            batch.replace(b"")

    def observe(self, effects: Effects) -> None:
        self._marks.add(effects.marks.records())
        self._ripples.add(effects.ripples.records())
        self._particles.add(effects.particles.records())
        self._sprites.replace(effects.sprites.records())
        self._rings.replace(effects.rings.records())

    def draw(self, view: View, fresh: bytes) -> None:
        self._muzzle.replace(fresh)
        for batch in self._batches:
            batch.draw(view.viewport)

    def release(self) -> None:
        for batch in self._batches:
            batch.release()
