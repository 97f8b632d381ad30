"""Which clips an enemy is in, and how far through: what is drawn, and where its head can be shot."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING, Final

from kickback.core.track import Track
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.enemies.kind import Attack, head_of
from kickback.sim.enemies.phases import (
    FALLING,
    LEAPING,
    RALLYING,
    RECOVERING,
    SPAWNING,
    SPRINTING,
    STRIKING,
    STUNNED,
    WINDING_UP,
)

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy

_FLINCH_TICKS: Final = 12.0
_FLINCH_LEAN: Final = 0.45  # Metres for each metre of height, at mass 1.
_IDLE_TICKS: Final = 150.0  # One loop of the idle clip.
_STUNNED_TICKS: Final = 70.0
_EASE_TICKS: Final = 7.0
_RECOIL: Final = 0.45  # The share of a strike clip after which it is back on aim.
_PERFORMANCES: Final = {SPAWNING: "entrance", RALLYING: "rally", FALLING: "death", LEAPING: "leap"}

Blend = tuple[str, float, float, str, float, float]
"""A clip, its progress a tick ago and now; then another clip, its progress, and its share of the blend."""


def blend_of(enemy: Enemy, tick: int) -> Blend:
    """It needs no memory, since each phase knows which comes before and after it."""
    phase = None if enemy.bout is None else enemy.bout_phase()
    if phase is None or not phase.stance:
        return _plain_blend(enemy, tick)
    clip, earlier, now, other, other_now, share = _plain_blend(enemy, tick)
    return (
        _in_stance(enemy, phase.stance, clip),
        earlier,
        now,
        _in_stance(enemy, phase.stance, other),
        other_now,
        share,
    )


def _in_stance(enemy: Enemy, stance: str, clip: str) -> str:
    own = f"{stance}.{clip}"
    return own if own in enemy.kind.rig.clips else clip


def _plain_blend(enemy: Enemy, tick: int) -> Blend:
    idle = _looped(float(tick) / _IDLE_TICKS + float(enemy.id) * 0.37)
    attack = enemy.attack
    if enemy.phase == STUNNED:
        return _reeling(enemy, idle)
    if enemy.bout is not None and not SPAWNING < enemy.phase < RALLYING and enemy.phase != SPRINTING:
        return _performing(enemy, idle)
    return _moving(enemy, idle) if attack is None else _attacking(enemy, attack, idle)


def progress_of(enemy: Enemy) -> float:
    """Through its phase, from 0 to 1."""
    return float(enemy.phase_age) / max(float(enemy.phase_length), 1.0)


def flinch_of(enemy: Enemy, tick: int) -> float:
    """From 1, as it is hit, to 0."""
    since = float(tick) - float(enemy.hit_tick)
    return 1.0 - since / _FLINCH_TICKS if 0.0 <= since < _FLINCH_TICKS else 0.0


def lean_of(enemy: Enemy, flinch: float) -> float:
    """How far it leans along `hit_heading` for each metre of height."""
    return flinch * flinch * _FLINCH_LEAN / max(enemy.kind.mass, 1.0)


def head_place(enemy: Enemy, tick: int) -> Vec3:
    """In the world."""
    seen = None if enemy.as_seen is None else enemy.as_seen[0]
    return place_on(enemy, head_of(enemy.kind).track, tick) if seen is None else seen


def place_on(enemy: Enemy, track: Track, tick: int) -> Vec3:
    """Where in the world a point of its rig is."""
    clip, _, progress, other, other_progress, share = blend_of(enemy, tick)
    offset = track.at(clip, progress).lerp(track.at(other, other_progress), share) * enemy.kind.scale
    return enemy.point(offset) + enemy.hit_heading * (lean_of(enemy, flinch_of(enemy, tick)) * offset.y)


def _moving(enemy: Enemy, idle: float) -> Blend:
    kind, velocity = enemy.kind, enemy.body.velocity
    if kind.gait.is_rooted():
        return "idle", max(idle - 1.0 / _IDLE_TICKS, 0.0), idle, "idle", idle, 0.0
    pace, strides = velocity.length(), enemy.travelled / kind.stride
    way = -1.0 if velocity.dot(enemy.facing) < -0.5 * pace else 1.0
    now = _looped(strides * way)
    earlier = clamp(now - way * pace * TICK / kind.stride, 0.0, 1.0)
    stillness = 1.0 - pace / (0.4 * kind.gait.speed + 0.01)
    if stillness > 0.0 or "strafe" not in kind.rig.clips:
        return "move", earlier, now, "idle", idle, max(stillness, 0.0)
    sideways = velocity.dot(enemy.facing.rightward())
    strafing = _looped(strides if sideways > 0.0 else -strides)
    return "move", earlier, now, "strafe", strafing, sideways * sideways / (pace * pace)


def _attacking(enemy: Enemy, attack: Attack, idle: float) -> Blend:
    now, step = progress_of(enemy), 1.0 / max(float(enemy.phase_length), 1.0)
    if enemy.phase == WINDING_UP:
        walking = _looped(enemy.travelled / enemy.kind.stride)
        share = _easing(float(enemy.phase_age))
        if enemy.bout is not None:
            return (
                attack.id + ".windup",
                max(now - step, 0.0),
                now,
                enemy.bout.left_clip,
                enemy.bout.left_at,
                share,
            )
        return attack.id + ".windup", max(now - step, 0.0), now, "move", walking, share
    if attack.carries() and attack.lasts() > 0.0:
        # The clip's first half is the strike, and its second the recovery.
        now, step = (now + (0.0 if enemy.phase == STRIKING else 1.0)) / 2.0, step / 2.0
    elif enemy.phase == STRIKING:
        # Each round of a burst recoils. The last begins the recovery, which plays the whole clip.
        beat = max(ticks(attack.beat()), 1)
        step = _RECOIL / float(beat)
        now = float(int(enemy.phase_age) % beat) * step
    share = _easing(float(enemy.phase_length - enemy.phase_age)) if enemy.phase == RECOVERING else 0.0
    clip = ".parried" if enemy.bout is not None and enemy.bout.turned_aside else ".strike"
    return attack.id + clip, max(now - step, 0.0), now, "idle", idle, share


def _performing(enemy: Enemy, idle: float) -> Blend:
    clip = _PERFORMANCES[int(enemy.phase)]
    now, step = progress_of(enemy), 1.0 / max(float(enemy.phase_length), 1.0)
    bout, leaving = enemy.bout, _easing(float(enemy.phase_age) / 2.0)
    if bout is not None and leaving and (enemy.phase == RALLYING or enemy.phase == FALLING):
        return clip, max(now - step, 0.0), now, bout.left_clip, bout.left_at, leaving
    share = 0.0 if enemy.phase >= FALLING else _easing(float(enemy.phase_length - enemy.phase_age))
    return clip, max(now - step, 0.0), now, "idle", idle, share


def _reeling(enemy: Enemy, idle: float) -> Blend:
    age = float(enemy.phase_age)
    now = _looped(age / _STUNNED_TICKS)
    clip = "stunned" if "stunned" in enemy.kind.rig.clips else "idle"
    share = _easing(min(age, float(enemy.phase_length) - age))
    return clip, max(now - 1.0 / _STUNNED_TICKS, 0.0), now, "idle", idle, share


def _easing(ticks_away: float) -> float:
    """The share of a neighbouring phase's clip."""
    return clamp(1.0 - ticks_away / _EASE_TICKS, 0.0, 1.0)


def _looped(loops: float) -> float:
    return loops - floor(loops)
