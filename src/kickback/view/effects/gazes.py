"""A beam that is held on: it gathers, burns, and leaves its track on whatever it meets."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO
from kickback.sim.enemies.enemy import STRIKING, WINDING_UP, Enemy
from kickback.sim.enemies.gaze import Gaze
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.effects.emitter import EMBER, Emitter
from kickback.view.effects.marks import scorch
from kickback.view.render.sprites import BEAM, FIRE, GLOW, HOOP, LASTING, RAY, WALL

_GATHERS_EVERY: Final = 12  # Ticks.
_MARKS_EVERY: Final = 5


def gaze(out: Emitter, world: World, enemy: Enemy, attack: Gaze) -> None:
    hue, age = TELL_COLOURS[attack.tell], int(enemy.phase_age)
    if enemy.phase == WINDING_UP and age % _GATHERS_EVERY == 0:
        out.particles.sprite(HOOP, enemy.point(attack.muzzle), ZERO, linear(hue, 1.5), 0.35, 3.0, 0.5)
    if enemy.phase != STRIKING:
        return
    start, path = attack.beam(world, enemy)
    radius, foot = attack.radius, start + path
    out.sprites.sprite(RAY, start, path, linear(hue, 3.0), LASTING, radius * 0.5, radius * 0.5)
    out.sprites.sprite(BEAM, start, path, linear(hue, 0.5), LASTING, radius * 2.0, radius * 2.0)
    out.sprites.sprite(GLOW, start, ZERO, linear(hue, 2.0), LASTING, 1.3, 1.3)
    out.sparks(foot, UP, EMBER, 1, 8.0)
    if age % _MARKS_EVERY == 0:
        surface = world.space.ray(start, path * 1.01)
        out.particles.sprite(FIRE, foot.raised(0.2), ZERO, linear(hue, 1.6), 0.3, 0.2, 0.35, -9.0, 1.0)
        if surface.fraction < 1.0:
            scorch(out, world, start.plus(path, 1.01 * surface.fraction), surface.normal, EMBER, 0.45)
        if surface.is_floor():
            out.ripples.ring(WALL, foot, linear(hue, 1.6), 0.25, (0.4, 1.1), 0.9, 0.7)
