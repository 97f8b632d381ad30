"""Saves what playing leaves behind. A failure is told to the player, and never ends the game."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.keeping.best_times import BestTimes, counts, entry_for
from kickback.app.keeping.outbox import unposted
from kickback.app.keeping.replay_shelf import keep_replay, make_room, mark_spare
from kickback.app.keeping.unsaved_settings import UnsavedSettings
from kickback.app.listed import is_lesson
from kickback.app.notices import Notices
from kickback.app.run import Run
from kickback.formats.errors import InputError
from kickback.formats.replay import Replay
from kickback.sim.clock import ticks
from kickback.sim.events import EventKind
from kickback.sim.world import World

if TYPE_CHECKING:
    from kickback.app.keeping.ghost_keeper import GhostKeeper

_SHORTEST_KEPT_RUN = ticks(5.0)  # Of those that are left unfinished.


class Keeper:
    def __init__(self, notices: Notices, post: Callable[[Path], None] = lambda _: None) -> None:
        """`post` is given the replay of each run that counts."""
        self.times = BestTimes()
        self.last_replay: Path | None = None  # This run's, once it has ended and been saved.
        self.settings = UnsavedSettings(notices)
        self.concluded = False
        self._notices, self._post = notices, post
        self._ghost: GhostKeeper | None = None

    def begin(self, world: World) -> None:
        self.last_replay, self.concluded, self._ghost = None, False, None
        self.settings.save()
        try:
            self.times.begin(world.stage.level)
        except (InputError, OSError) as error:
            if world.stage.timed or world.stage.level.waves:
                self._notices.tell(f"{error}; no records will be saved until it is mended or moved")

    def observe(self, run: Run) -> None:
        """After each tick of a run by hand. A room's time is saved at once, since the run may never end."""
        world = run.game.world
        if world.tick == 1 and run.replayable and world.stage.timed and not is_lesson(world.stage.level.id):
            from kickback.app.keeping.ghost_keeper import GhostKeeper  # The title has no need of the figure.

            self._ghost = GhostKeeper(world)
        if self._ghost is not None:
            self._ghost.note()
        if world.splits and any(event.kind is EventKind.ROOM_CLEAR for event in world.events):
            with self._notices.guarding("this room's time lasts only until you quit"):
                self.times.add_room(run.game)
            if self._ghost is not None and counts(run.game):
                with self._notices.guarding("this room's ghost was not saved"):
                    self._ghost.keep_room()
        if world.is_over():
            self.conclude(run)

    def conclude(self, run: Run) -> None:
        """As a run by hand ends. The replay goes first, so that its record can name it."""
        if self.concluded:
            return
        self.concluded = True
        self._save_replay(run)
        entry = None
        with self._notices.guarding("it sets no record"):
            entry = entry_for(run.game, self.times.records.last_name, self.last_replay)
        if entry is not None:
            with self._notices.guarding("this record lasts only until you quit"):
                self.times.add(entry)
            if self._ghost is not None and entry.record.won:
                with self._notices.guarding("this run's ghost was not saved"):
                    self._ghost.keep_run()
            if self.last_replay is not None:
                with self._notices.guarding("the run will not be posted"):
                    self._post(self.last_replay)
        self._make_room(self.last_replay if entry is None else None)

    def replay_of(self, run: Run) -> Replay | None:
        """As it is to be saved: a timed run's carries its ghost."""
        replay = run.replay() if run.replayable else None
        return replay if replay is None or self._ghost is None else self._ghost.carried_by(replay)

    def is_worth_keeping(self, run: Run) -> bool:
        """If it were left now."""
        return not self.concluded and run.by_hand and run.game.tick >= _SHORTEST_KEPT_RUN

    def leave(self, run: Run) -> None:
        """As any run gives way to another, or the game closes."""
        if not self.is_worth_keeping(run):
            return
        if run.game.world.counts_if_left():
            self.conclude(run)
        else:
            self._save_replay(run)
            self._make_room(self.last_replay)

    def close(self, run: Run) -> None:
        self.leave(run)
        self.save_what_waits()

    def save_what_waits(self) -> None:
        self.settings.save()
        with self._notices.guarding("a record is lost"):
            self.times.save()

    def save_screenshot(self, keep: Callable[[], object]) -> None:
        """`keep` says where it went."""
        try:
            self._notices.tell(f"Saved {keep()}")
        except OSError as error:
            self._notices.tell(f"The screenshot was not saved: {error}")

    def _save_replay(self, run: Run) -> None:
        with self._notices.guarding("the replay was not saved"):
            if (replay := self.replay_of(run)) is not None:
                self.last_replay = keep_replay(replay)

    def _make_room(self, spare: Path | None) -> None:
        with suppress(InputError, OSError):  # While the records cannot be read, none is dropped.
            if spare is not None:
                mark_spare(spare.name)
            while self.times.unseated:
                mark_spare(self.times.unseated.pop())
            make_room({*self.times.named_replays(), *unposted()})
