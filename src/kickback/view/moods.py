"""Which mood a level is in, here and now, and the moods that lie between two others."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

from kickback.core.mood import Mood, Orb
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.events import EventKind
from kickback.sim.level import Level
from kickback.sim.world import World
from kickback.view.colour import linear

TURN_SECONDS = 6.0  # From the clearing of a wave to the next one's mood.

_REGION_STEPS = 128  # Across a margin. Between them, a moving eye re-lights nothing.
_YAWS = ("sun_yaw", "yaw")
_SUNK = 1.5  # How many of its own radii an orb that has set lies below the horizon.


class _Turn(NamedTuple):
    wave: int
    began: int  # A tick.
    leaving: Mood


class Moods:
    """Make a new one whenever the run jumps."""

    def __init__(self) -> None:
        self._turn: _Turn | None = None

    def observe(self, world: World) -> None:
        """Call after each tick."""
        for event in world.events:
            if event.kind is EventKind.WAVE_CLEAR:
                coming = int(event.amount)
                self._turn = _Turn(coming, world.tick, self._in_wave(world, coming - 1))

    def at(self, world: World, eye: Vec3, time: float) -> Mood:
        """The very same object for as long as nothing changes. It changes by whole ticks."""
        mood = self._in_wave(world, world.progress.wave)
        for region in world.stage.level.regions:
            if region.mood is not None:
                mood = blend(mood, region.mood, round(region.share(eye) * _REGION_STEPS) / _REGION_STEPS)
        return mood

    def _in_wave(self, world: World, wave: int) -> Mood:
        mood, turn = _mood_of_wave(world.stage.level, wave), self._turn
        if turn is None or turn.wave != wave:
            return mood
        share = min((world.tick - turn.began) / ticks(TURN_SECONDS), 1.0)
        return blend(turn.leaving, mood, share * share * (3.0 - 2.0 * share))


def blend(start: Mood, end: Mood, share: float) -> Mood:
    """Colours mix as light does, and yaws turn the short way. An orb that only one has sets or rises."""
    if share >= 1.0 or start is end:
        return end
    return start if share <= 0.0 else _between(start, end, share)


def _mood_of_wave(level: Level, wave: int) -> Mood:
    """A wave that names none keeps the last."""
    return next((each.mood for each in level.waves[wave::-1] if each.mood is not None), level.mood)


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
        return "#" + bytes(round(255.0 * sqrt(a + (b - a) * share)) for a, b in lights).hex()
    change = (end - start + 180.0) % 360.0 - 180.0 if name in _YAWS else end - start
    return start + change * share
