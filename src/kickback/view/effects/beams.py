"""Lines of light from enemies: a sniper's laser, and the tethers that ward others."""

from __future__ import annotations

from math import sin
from typing import Final

from kickback.core.trig import direction
from kickback.core.vec import Triple, Vec3
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaze import Gaze
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BEAM, GLOW, HOOP, LASTING, RAY, Births

_WARD: Final = "#18d8ff"
_WARD_RING = linear("#00c8ff", 1.2)
_RING: Final = 0.32  # Metres. It faces the eye, as a level one would be seen edge on.
_WIDEST: Final = 0.06  # A laser's radius in metres, as the wind-up begins,
_NARROWEST: Final = 0.018  # and as it ends.
# Where it ends, in metres: clear of the eye, and on the side that the gun does not hide.
_UNDER_EYE: Final = 0.55
_LEFT_OF_EYE: Final = 0.4
_BEADS: Final = 3
_BEAD_PACE: Final = 1.2  # Lengths of a tether a second.


def laser(sprites: Births, world: World, enemy: Enemy, blend: float) -> None:
    """If the enemy is painting someone. It narrows and brightens as the shot comes, and cover stops it."""
    shot = enemy.attack
    if not (isinstance(shot, Gaze) or (isinstance(shot, Shot) and shot.paints)):
        return
    pawn, progress = world.players[enemy.target].pawn, float(enemy.phase_age) / float(enemy.phase_length)
    start = enemy.point(shot.muzzle) - (enemy.body.position - enemy.body.previous) * (1.0 - blend)
    hip = pawn.body.previous.lerp(pawn.body.position, blend).raised(pawn.eye_height - _UNDER_EYE)
    path = hip - direction(pawn.yaw).rightward() * _LEFT_OF_EYE - start
    path *= world.space.ray(start, path).fraction
    radius = _WIDEST + (_NARROWEST - _WIDEST) * progress
    red, green, blue = linear(shot.glow)
    power = 1.5 + 2.5 * progress * progress
    _line(sprites, start, path, (red * power, green * power, blue * power), radius)


def tether(out: Emitter, world: World, warded: Enemy) -> None:
    """Beads run from the warder, which shows the end to shoot at."""
    warder = world.enemy(int(warded.warded_by))
    if warder is None:
        return
    flow(out, world, warder.centre(), warded.centre(), 1.0, _WARD)
    kind, body, now = warded.kind, warded.body, world.tick * TICK
    motion = (body.position - body.previous) * TICK_RATE
    height = max(kind.hitbox.y, kind.head.y + kind.head_radius) + _RING + 0.15 + 0.04 * sin(now * 5.0)
    out.sprites.sprite(HOOP, body.previous.raised(height), motion, _WARD_RING, LASTING, _RING, _RING)


def flow(out: Emitter, world: World, start: Vec3, end: Vec3, girth: float, hue: str) -> None:
    path, core = end - start, linear(hue, 1.7)
    _line(out.sprites, start, path, core, 0.05 * girth)
    out.sprites.sprite(BEAM, start, path, linear(hue, 0.35), LASTING, 0.16 * girth, 0.16 * girth)
    for bead in range(_BEADS):
        at = start + path * ((world.tick * TICK * _BEAD_PACE + bead / _BEADS) % 1.0)
        out.sprites.sprite(GLOW, at, path * _BEAD_PACE, core, LASTING, 0.17 * girth, 0.17 * girth)


def _line(sprites: Births, start: Vec3, path: Vec3, colour: Triple, radius: float) -> None:
    """Solid, as light that only adds is lost against a bright sky."""
    sprites.sprite(RAY, start, path, colour, LASTING, radius, radius)
