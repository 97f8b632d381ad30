"""One player in one level, a few ticks a step."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal
from warnings import warn

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from kickback.api import Game
from kickback.formats.errors import InputError, unknown
from kickback.formats.replay import Recorder, save_replay
from kickback.formats.settings import Settings
from kickback.gym.actions import action_space, command_for, shares_of
from kickback.gym.state import FIELDS, state_of
from kickback.sim.clock import TICK_RATE, ticks
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.gym.camera import Camera

Array = NDArray[Any]

REWARDS: Final = {
    "hit": 0.1,
    "head_hit": 0.2,
    "kill": 1.0,
    "hurt": -0.3,
    "death": -5.0,
    "checkpoint": 5.0,
    "wave_clear": 5.0,
    "victory": 20.0,
}
"""For each event, by its kind in small letters."""

_SIDES = range(16, 4097)
_MOST_REPEATS = 60
_LONGEST = 3600.0  # Seconds.


class KickbackEnv(Env[Array, Array]):
    """`game` is the episode's `Game`, for rewards and observations of your own."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": TICK_RATE}  # noqa: RUF012

    def __init__(
        self,
        level: str | PathLike[str] = "yard",
        observation: Literal["state", "pixels"] = "state",
        *,
        continuous: bool = False,
        repeat: int = 1,
        seconds: float = 300.0,
        rewards: Mapping[str, float] = REWARDS,
        size: tuple[int, int] | None = None,
        quality: Literal["low", "medium", "high"] = "low",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """`options` are `Game`'s, such as `difficulty`, `tuning` and `mods`."""
        self._sees_pixels, self._continuous = observation == "pixels", continuous
        self._size = width, height = size or ((128, 72) if self._sees_pixels else (640, 360))
        _check("observation", observation, ("state", "pixels"))
        _check("quality", quality, ("low", "medium", "high"))
        _check("render mode", render_mode or "rgb_array", ("rgb_array",))
        if width not in _SIDES or height not in _SIDES:
            raise InputError(f"size must have sides from {_SIDES[0]} to {_SIDES[-1]}, not {size}")
        if repeat not in range(1, _MOST_REPEATS + 1) or not 0.0 < seconds <= _LONGEST:
            raise InputError(
                f"repeat must be from 1 to {_MOST_REPEATS}, and seconds above 0 and up to {_LONGEST:g}"
            )
        self._repeat, self._last_tick, self._quality = int(repeat), ticks(seconds), quality
        self._rewards = _by_kind(rewards)
        self._new_game = partial(Game, level, players=1, **options)
        self.game = self._new_game()  # So that a wrong level or option is refused now.
        self._recorder: Recorder | None = None
        self._camera: Camera | None = None

        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": TICK_RATE / repeat}
        self.action_space = action_space(continuous)
        self.observation_space = (
            spaces.Box(0, 255, (height, width, 3), np.uint8)
            if self._sees_pixels
            else spaces.Box(-1.0, 1.0, (len(FIELDS),), np.float32)
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """`options` change `Game`'s for this episode, as in `{"wave": 2}`."""
        super().reset(seed=seed)
        self.game = self._new_game(seed=int(self.np_random.integers(2**31)), **(options or {}))
        self._recorder = Recorder(self.game.setup)
        if self._camera is None and (self._sees_pixels or self.render_mode):
            from kickback.gym.camera import Camera  # State alone needs no OpenGL.

            self._camera = Camera(self._size, Settings(quality=self._quality), hud=not self._sees_pixels)
        if self._camera is not None:
            self._camera.begin(self.game)
        return self._observation(), self._info()

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._recorder is None:
            raise ResetNeeded("call reset before step")
        game, shares, reward = self.game, shares_of(action, self._continuous), 0.0
        for _ in range(self._repeat):
            command = command_for(game.world.players[0].pawn, shares)
            reward += self._reward(game.step(command))
            self._recorder.note([command], game.world)
            if self._camera is not None:
                self._camera.observe(game.world)
            if game.outcome != "playing":
                break
        for problem in () if game.mods is None else game.mods.problems:  # Or hours of training would lack it.
            warn(f"a script has stopped: {problem}", stacklevel=1)
        is_over = game.outcome != "playing"
        return (
            self._observation(),
            reward,
            is_over,
            not is_over and game.tick >= self._last_tick,
            self._info(),
        )

    def render(self) -> Any:
        return self._camera.picture(self.game.world) if self._camera and self.render_mode else None

    def close(self) -> None:
        if self._camera is not None:
            self._camera.close()
        self._camera = self._recorder = None

    def save_replay(self, path: str | PathLike[str]) -> None:
        """The episode so far, for `kickback replay`."""
        if self._recorder is None:
            raise ResetNeeded("call reset before save_replay")
        save_replay(self._recorder.finish(self.game.world), Path(path))

    def _reward(self, events: list[Event]) -> float:
        return sum((self._rewards.get(event.kind, 0.0) for event in events), 0.0)

    def _observation(self) -> Array:
        world = self.game.world
        if self._sees_pixels and self._camera is not None:
            return self._camera.picture(world)
        return state_of(world, world.players[0])

    def _info(self) -> dict[str, Any]:
        game, tally = self.game, self.game.world.players[0].tally
        return {
            "tick": game.tick,
            "score": game.score,
            "kills": tally.kills,
            "is_success": game.outcome == "won",
        }


def _check(what: str, value: str, known: tuple[str, ...]) -> None:
    if value not in known:
        raise unknown(what, value, known)


def _by_kind(rewards: Mapping[str, float]) -> dict[EventKind, float]:
    kinds = {kind.name.lower(): kind for kind in EventKind}
    for name in rewards:
        _check("event", name, tuple(kinds))
    return {kinds[name]: float(reward) for name, reward in rewards.items()}
