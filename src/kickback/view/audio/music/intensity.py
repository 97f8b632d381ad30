"""Which tracks the moment calls for."""

from __future__ import annotations

from typing import Final

from kickback.core.score import Track
from kickback.core.vec import approach
from kickback.sim.clock import TICK, ticks
from kickback.sim.player import Player
from kickback.sim.waves.director import objective_of, stragglers
from kickback.sim.world import Outcome, World
from kickback.view.easing import share_between

Balance = dict[Track, float]  # Gains. A track that is left out is silent.

CALM: Final[Balance] = {Track.HARMONY: 1.0}
WHOLE_BAND: Final[Balance] = {Track.HARMONY: 0.8, Track.DRUMS: 1.0, Track.BASS: 1.0, Track.LEAD: 1.0}

_PER_ENEMY, _PER_RANK, _PER_SPEED = 0.07, 0.1, 0.045  # Heat, the last for each m/s.
_WHOLE_AT: Final = 0.75  # Of an objective's way, from where it has the whole band.
_UNDER_OBJECTIVE: Final = 0.3  # The least heat while one is on.
_WARMING, _COOLING = 0.3, 0.035  # Heat a second. A lull of a few seconds must not lose the tune.
_BASS_BETWEEN: Final = (0.1, 0.2)
_LEAD_BETWEEN: Final = (0.5, 0.6)
_RUNNING_OUT: Final = ticks(1.5)
_UNDER_OVERDRIVE: Final[Balance] = {Track.HARMONY: 0.55, Track.DRUMS: 0.85, Track.BASS: 0.7, Track.LEAD: 0.6}


class Intensity:
    def __init__(self) -> None:
        self._heat = 0.0

    def observe(self, world: World, player: Player) -> Balance:
        """Call after each tick."""
        balance, left = self._band(world, player), player.pawn.overdrive
        if not left or not player.alive() or world.outcome is not Outcome.PLAYING:
            return balance
        hum = Track.HURRIED_HUM if left <= _RUNNING_OUT else Track.HUM
        return {track: gain * _UNDER_OVERDRIVE[track] for track, gain in balance.items()} | {
            Track.OVERDRIVE: 0.9,
            hum: 1.0,
        }

    def _band(self, world: World, player: Player) -> Balance:
        progress = world.progress
        if world.stage.level.trial is not None:  # The running between fights is no rest.
            return WHOLE_BAND if world.started and world.outcome is Outcome.PLAYING else CALM
        walking_on = world.wave() is None and world.stage.level.onward is not None
        breather = walking_on or (world.wave() is not None and not progress.begun)
        if breather or not world.started or world.outcome is not Outcome.PLAYING:
            self._heat = 0.0
            return CALM
        goal = (
            _PER_ENEMY * len(world.enemies)
            + _PER_RANK * player.style.rank()
            + _PER_SPEED * player.pawn.body.velocity.length()
        )
        goal = max(goal, _least_heat(world))
        self._heat = approach(
            self._heat, min(goal, 1.0), TICK * (_WARMING if goal > self._heat else _COOLING)
        )
        if _is_last_enemy(world):
            return {Track.DRUMS: 1.0}
        return WHOLE_BAND | {
            Track.BASS: share_between(self._heat, *_BASS_BETWEEN),
            Track.LEAD: share_between(self._heat, *_LEAD_BETWEEN),
        }


def _least_heat(world: World) -> float:
    """A boss or a sandbox has the whole band, however few enemies there are. An objective builds toward its end."""
    if world.in_sandbox() or any(enemy.bout is not None for enemy in world.enemies):
        return 1.0
    objective = objective_of(world)
    if objective is None:
        return 0.0
    share = world.progress.done / max(objective.total(), 1)
    return _UNDER_OBJECTIVE + (_LEAD_BETWEEN[1] - _UNDER_OBJECTIVE) * share / _WHOLE_AT


def _is_last_enemy(world: World) -> bool:
    """One that came alone, as a boss does, keeps the whole band."""
    if len(stragglers(world)) != 1 or stragglers(world)[0].bout is not None:
        return False
    wave = world.stage.level.waves[world.progress.wave]
    return not wave.endless and (sum(wave.enemies.values()) > 1 or bool(wave.squads))
