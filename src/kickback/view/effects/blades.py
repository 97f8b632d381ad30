"""The arc that a boss's blade or limb leaves in the air, in the colour of the stroke's tell."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from kickback.core.track import Track
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import EnemyKind, track_of
from kickback.sim.enemies.pose import blend_of
from kickback.view.colour import linear
from kickback.view.effects.emitter import Emitter
from kickback.view.effects.flurries import colour_of
from kickback.view.looks import drawn_kind
from kickback.view.render.sprites import BEAM

_SWINGING: Final = 24.0  # m/s at the point, below which it leaves nothing.
_JABBING: Final = 14.0  # Likewise, of a limb.
_STEPS: Final = 3  # In a tick, so that a fast arc is round.
_LIFE: Final = 0.22  # Seconds, at the point.
_WIDTH: Final = 0.2  # Metres.
_OVERLAP: Final = 2.6  # A beam fades toward its ends, so each lies over its neighbours.
_BRIGHTNESS: Final = 1.1


def arc(out: Emitter, enemy: Enemy, tick: int) -> None:
    if enemy.attack is not None:
        for tracks, swinging in _swung(drawn_kind(enemy.kind)):
            _streak(out, enemy, tick, tracks, swinging, colour_of(enemy, enemy.attack))


def _streak(out: Emitter, enemy: Enemy, tick: int, tracks: list[Track], swinging: float, hue: str) -> None:
    clip, earlier, now, _, _, share = blend_of(enemy, tick)
    if share > 0.0 or tracks[-1].at(clip, earlier).distance(tracks[-1].at(clip, now)) < swinging * TICK:
        return
    colour, travel = linear(hue, _BRIGHTNESS), enemy.body.position - enemy.body.previous
    for index, track in enumerate(tracks):
        outward = (index + 1.0) / len(tracks)
        start = enemy.point(track.at(clip, earlier)) - travel
        for step in range(1, _STEPS + 1):
            part = step / _STEPS
            end = enemy.point(track.at(clip, earlier + (now - earlier) * part)).plus(travel, part - 1.0)
            stroke, width = end - start, _WIDTH * outward
            out.particles.sprite(
                BEAM, start - stroke, stroke * _OVERLAP, colour, _LIFE * outward, width, 0.02
            )
            start = end


@lru_cache(maxsize=64)
def _swung(kind: EnemyKind) -> list[tuple[list[Track], float]]:
    """Each thing's points, and the speed from which it streaks."""
    if kind.boss is None:
        return []
    edge = [track_of(kind.rig, "blade", point) for point in kind.boss.edge]
    limbs = [([track_of(kind.rig, joint, point)], _JABBING) for joint, point in kind.boss.limbs]
    return [(edge, _SWINGING), *limbs] if edge else limbs
