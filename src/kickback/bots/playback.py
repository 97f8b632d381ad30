"""Plays a replay's commands back, checking the run against what was recorded."""

from __future__ import annotations

from copy import copy
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from msgspec.structs import replace

from kickback.api import Game, Saved
from kickback.formats.errors import InputError
from kickback.formats.files import is_file
from kickback.formats.maps import map_path
from kickback.formats.replay import COMMAND, Recorder, Replay, Track, load_replay
from kickback.formats.setup import level_named
from kickback.sim.command import Command
from kickback.sim.rules import RULES_VERSION


def with_its_map(replay: Replay, folder: Path) -> Replay:
    """Points a replay at the right edition of its map: where it was, in `folder`, or in the current folder."""
    setup = replay.header.setup
    played_on = map_path(setup.level)
    if played_on is None:
        return replay
    mode, name = (
        setup.level.removesuffix(played_on),
        PureWindowsPath(played_on).name,
    )  # It splits at either kind of slash.
    found = [mode + str(path) for path in (Path(played_on), folder / name, Path(name)) if is_file(path)]
    if not found:
        raise InputError(f"this replay needs the map {name!r:.80}; put it beside the replay")
    level = next((path for path in found if level_named(path).edition == setup.edition), found[0])
    return replay.on(level)


def open_replay(path: Path) -> Replay:
    return with_its_map(load_replay(path), path.parent)


class Place(NamedTuple):
    """All that it takes to go on from a tick."""

    state: Saved
    commands: int  # Bytes read,
    actions: int  # and how many of these were used,
    roster: int  # and of these.


class Tape:
    """A game, and the commands that are yet to be given to it."""

    def __init__(self, game: Game, track: Track, place: Place | None = None) -> None:
        self.game, self._track = game, track
        self._commands, self._actions, self._roster = (0, 0, 0) if place is None else place[1:]
        self._change_roster()

    def place(self) -> Place:
        return Place(self.game.snapshot(), self._commands, self._actions, self._roster)

    def from_place(self, place: Place) -> Tape:
        """Another, which leaves this one where it is."""
        game = copy(self.game)
        game.restore(place.state)
        return Tape(game, self._track, place)

    def step(self) -> None:
        commands = [self._next_command() for player in self.game.world.players if player.present]
        self.game.step(*commands)
        self._stepped(commands)
        self._change_roster()

    def _stepped(self, commands: list[Command]) -> None:
        """Before anyone joins or leaves."""

    def _next_command(self) -> Command:
        commands, start = self._track.commands, self._commands
        self._commands += COMMAND.size
        if self._commands > len(commands):
            raise InputError(f"the replay is damaged: its commands run out at tick {self.game.tick}")
        action = self._track.actions[self._actions : self._actions + 1]
        try:
            command = Command.from_wire(COMMAND.unpack_from(commands, start), iter(action))
        except ValueError as error:
            raise InputError(f"the replay is damaged at tick {self.game.tick}: {error}") from None
        self._actions += bool(command.action)
        return command

    def _change_roster(self) -> None:
        roster = self._track.roster
        while self._roster < len(roster) and roster[self._roster].tick <= self.game.tick:
            change = roster[self._roster]
            self._roster += 1
            try:
                if not change.joined:
                    self.game.leave(change.player)
                elif change.player == len(self.game.players):
                    self.game.join()
                else:
                    self.game.rejoin(change.player)
            except ValueError:
                raise InputError(
                    f"the replay is damaged: player {change.player} cannot join or leave"
                ) from None


class Playback(Tape):
    """From the start, with every checksum checked."""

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
        super().__init__(Game.of(header.setup), replay.track)
        self.result, self._practised = result, header.practised
        self.diverged_at: int | None = None
        self._retake = Recorder(header.setup)

    def finished(self) -> bool:
        return self.game.tick >= self.result.ticks

    def retake(self) -> Replay:
        """What has been played so far, recorded afresh."""
        return self._retake.finish(self.game.world)

    def is_valid(self) -> bool:
        """Once finished: whether recording it again gave the same result, checksums and ghost."""
        retake = self.retake()
        recorded = (self.result, self._practised, replace(self._track, poses=b""))
        if (retake.header.result, retake.header.practised, retake.track) != recorded:
            self._diverge()
        return self.diverged_at is None

    def _stepped(self, commands: list[Command]) -> None:
        self._retake.note(commands, self.game.world)
        sums = self._retake.checksums
        if sums and sums[-1:] != self._track.checksums[len(sums) - 1 : len(sums)]:
            self._diverge()

    def _diverge(self) -> None:
        if self.diverged_at is None:
            self.diverged_at = self.game.tick
