"""Lines of light from enemies: a sniper's laser, and the tethers that ward others."""

from __future__ import annotations

from math import sin
from typing import Final

from kickback.core.vec import Triple, Vec3
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BAND, GLOW, LASTING, ROPE, TRACER, WALL

_WARD_GLOW = linear("#3fe6ff", 0.9)
_WARD_CORE = linear("#3fe6ff", 2.6)
_WIDEST: Final = 0.09  # A laser's radius in metres, as the wind-up begins,
_NARROWEST: Final = 0.02  # and as it ends.
_PAINTED_AT: Final = (
    0.3  # Of the body's height: so far under the eye that it passes out of the picture's foot.
)
_NEAR_STRETCH: Final = 0.8  # The share of its length after which it tapers.
_BEADS: Final = 3
_BEAD_PACE: Final = 1.2  # Lengths of a tether a second.


def laser(out: Emitter, world: World, enemy: Enemy, shot: Shot, progress: float) -> None:
    """It narrows and brightens as the shot comes. Cover stops it."""
    body = world.players[enemy.target].pawn.body
    start = enemy.point(shot.muzzle)
    path = body.previous.lerp(body.position, 0.5).raised(body.hull.height * _PAINTED_AT) - start
    path *= world.space.ray(start, path).fraction
    radius = _WIDEST + (_NARROWEST - _WIDEST) * progress
    red, green, blue = linear(shot.glow)
    power = 0.7 + 2.6 * progress * progress
    colour = (red * power, green * power, blue * power)
    _line(out, start, path * _NEAR_STRETCH, colour, radius)
    _line(out, start, path, colour, radius * 0.35)


def tether(out: Emitter, world: World, warded: Enemy) -> None:
    """Beads run from the warder, which shows the end to shoot at."""
    warder = world.enemy(int(warded.warded_by))
    if warder is None:
        return
    start, now = warder.centre(), world.tick * TICK
    path = warded.centre() - start
    _line(out, start, path, _WARD_CORE, 0.035)
    out.sprites.sprite(TRACER, start, path, _WARD_GLOW, LASTING, 0.16, 0.16)
    for bead in range(_BEADS):
        at = start + path * ((now * _BEAD_PACE + bead / _BEADS) % 1.0)
        out.sprites.sprite(GLOW, at, path * _BEAD_PACE, _WARD_CORE, LASTING, 0.17, 0.17)

    kind, body = warded.kind, warded.body
    motion = (body.position - body.previous) * TICK_RATE
    height = max(kind.hitbox.y, kind.head.y + kind.head_radius) + 0.3 + 0.04 * sin(now * 5.0)
    crown, radius = body.previous.raised(height), 0.25 + kind.hitbox.x * 0.2
    # A band alone is lost when it is seen edge on.
    out.rings.ring(BAND, crown, _WARD_CORE, LASTING, (radius, radius), 0.1, 0.9, motion)
    out.rings.ring(WALL, crown, _WARD_CORE, LASTING, (radius, radius), 0.2, 0.9, motion)


def _line(out: Emitter, start: Vec3, path: Vec3, colour: Triple, radius: float) -> None:
    """Solid, as light that only adds is lost against a bright sky."""
    out.sprites.sprite(ROPE, start, path, colour, LASTING, radius, radius)
