"""Which mood a level is in, here and now, and the moods that lie between two others."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from kickback.core.mood import Mood, Orb
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.waves.director import boss_of
from kickback.sim.world import World
from kickback.view.colour import hex_of, linear

TURN_SECONDS = 6.0  # From the clearing of a wave to the next one's mood.

_RALLY_SECONDS = 2.0
_REGION_STEPS = 128  # Across a margin. Between them, a moving eye re-lights nothing.
_YAWS = ("sun_yaw", "yaw")
_SUNK = 1.5  # How many of its own radii an orb that has set lies below the horizon.


class _Turn(NamedTuple):
    began: int  # A tick.
    seconds: float
    leaving: Mood
    coming: Mood


class Moods:
    """Make a new one whenever the run jumps."""

    def __init__(self) -> None:
        self._turn: _Turn | None = None

    def observe(self, world: World) -> None:
        """Call after each tick."""
        wanted, turn = _mood_of(world), self._turn
        if turn is None:
            self._turn = _Turn(world.tick, TURN_SECONDS, wanted, wanted)
        elif wanted is not turn.coming:
            seconds = TURN_SECONDS if boss_of(world) is None else _RALLY_SECONDS
            self._turn = _Turn(world.tick, seconds, self._turning(world), wanted)

    def at(self, world: World, eye: Vec3, time: float) -> Mood:
        """The very same object for as long as nothing changes. It changes by whole ticks."""
        mood = self._turning(world)
        for region in world.stage.level.regions:
            if region.mood is not None:
                mood = blend(mood, region.mood, round(region.share(eye) * _REGION_STEPS) / _REGION_STEPS)
        return mood

    def _turning(self, world: World) -> Mood:
        turn = self._turn
        if turn is None:
            return _mood_of(world)
        share = min((world.tick - turn.began) / ticks(turn.seconds), 1.0)
        return blend(turn.leaving, turn.coming, share * share * (3.0 - 2.0 * share))


def blend(start: Mood, end: Mood, share: float) -> Mood:
    """Colours mix as light does, and yaws turn the short way. An orb that only one has sets or rises."""
    if share >= 1.0 or start is end:
        return end
    return start if share <= 0.0 else _between(start, end, share)


def _mood_of(world: World) -> Mood:
    """A phase or a wave that names none keeps the last."""
    level, enemy = world.stage.level, boss_of(world)
    phases = (
        enemy.kind.boss.phases[enemy.bout.phase :: -1] if enemy and enemy.kind.boss and enemy.bout else ()
    )
    named = [each.mood for each in phases] + [each.mood for each in level.waves[world.progress.wave :: -1]]
    return next((mood for mood in named if mood is not None), level.mood)


@lru_cache(maxsize=16)
def _between(start: Mood, end: Mood, share: float) -> Mood:
    mood: Mood = _mixed(_with_orbs_of(start, end), _with_orbs_of(end, start), share)
    return mood


def _with_orbs_of(mood: Mood, other: Mood) -> Mood:
    """The same sky, with a place for each orb that either has."""

    def placed(own: Orb | None, others: Orb | None) -> Any:
        if own is not None:
            yaw, height = mood.place_of(own)
            return replace(own, yaw=yaw, height=height)
        return others and replace(others, yaw=other.place_of(others)[0], height=-_SUNK * others.radius)

    return replace(mood, sun_disc=placed(mood.sun_disc, other.sun_disc), moon=placed(mood.moon, other.moon))


def _mixed(start: Any, end: Any, share: float, name: str = "") -> Any:
    if start == end:
        return start
    if isinstance(start, Mood | Orb):
        parts = {part: _mixed(value, getattr(end, part), share, part) for part, value in vars(start).items()}
        return type(start)(**parts)
    if isinstance(start, str):
        lights = zip(linear(start), linear(end), strict=True)
        return hex_of(a + (b - a) * share for a, b in lights)
    change = (end - start + 180.0) % 360.0 - 180.0 if name in _YAWS else end - start
    return start + change * share
