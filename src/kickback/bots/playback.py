"""Plays a replay's commands back, checking the run against what was recorded."""

from __future__ import annotations

from collections import deque
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace

from kickback.api import Game
from kickback.formats.errors import InputError
from kickback.formats.maps import is_map
from kickback.formats.replay import COMMAND, Recorder, Replay
from kickback.formats.setup import level_named
from kickback.sim.command import Command
from kickback.sim.rules import RULES_VERSION


def with_its_map(replay: Replay, folder: Path) -> Replay:
    """Points a replay at the right edition of its map: where it was, in `folder`, or in the current folder."""
    setup = replay.header.setup
    if not is_map(setup.level):
        return replay
    name = PureWindowsPath(setup.level).name  # It splits at either kind of slash.
    found = [str(path) for path in (Path(setup.level), folder / name, Path(name)) if path.is_file()]
    if not found:
        raise InputError(f"this replay needs the map {name!r:.80}; put it beside the replay")
    level = next((path for path in found if level_named(path).edition == setup.edition), found[0])
    return replace(replay, header=replace(replay.header, setup=replace(setup, level=level)))


class Playback:
    def __init__(self, replay: Replay) -> None:
        header, result = replay.header, replay.header.result
        if header.rules != RULES_VERSION:
            raise InputError(
                f"this replay ({header.setup.level!r:.40}: {result.outcome}, score {result.score}, {result.ticks} ticks) "
                f"was played under rules version {header.rules}, and cannot be played under version {RULES_VERSION}"
            )
        if level_named(header.setup.level).edition != header.setup.edition:
            raise InputError(
                f"{header.setup.level} has changed since this replay ({result.outcome}, score {result.score}, "
                f"{result.ticks} ticks) was played on it; put back the version that it was played on"
            )
        self.game = Game.of(header.setup)
        self.result = result
        self.diverged_at: int | None = None
        self._track = replay.track
        self._roster = deque(replay.track.roster)
        self._actions = iter(replay.track.actions)
        self._cursor = 0
        self._retake = Recorder(header.setup)
        self._change_roster()

    def finished(self) -> bool:
        return self.game.tick >= self.result.ticks

    def step(self) -> None:
        game = self.game
        commands = [self._next_command() for player in game.world.players if player.present]
        game.step(*commands)
        self._retake.note(commands, game.world)
        sums = self._retake.checksums
        if sums and sums[-1:] != self._track.checksums[len(sums) - 1 : len(sums)]:
            self._diverge()
        self._change_roster()

    def is_valid(self) -> bool:
        """Once finished: whether recording it again gave the same result, checksums and ghost."""
        retake = self._retake.finish(self.game.world)
        if retake.header.result != self.result or retake.track != self._track:
            self._diverge()
        return self.diverged_at is None

    def _diverge(self) -> None:
        if self.diverged_at is None:
            self.diverged_at = self.game.tick

    def _next_command(self) -> Command:
        commands, start = self._track.commands, self._cursor
        self._cursor += COMMAND.size
        if self._cursor > len(commands):
            raise InputError(f"the replay is damaged: its commands run out at tick {self.game.tick}")
        try:
            return Command.from_wire(COMMAND.unpack_from(commands, start), self._actions)
        except ValueError as error:
            raise InputError(f"the replay is damaged at tick {self.game.tick}: {error}") from None

    def _change_roster(self) -> None:
        while self._roster and self._roster[0].tick <= self.game.tick:
            change = self._roster.popleft()
            try:
                if change.joined:
                    self.game.join()
                else:
                    self.game.leave(change.player)
            except ValueError:
                raise InputError(
                    f"the replay is damaged: player {change.player} cannot join or leave"
                ) from None
