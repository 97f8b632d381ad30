"""The best times as this game knows them, and what the last finish did to them."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from kickback.formats.errors import InputError
from kickback.formats.maps import load_map
from kickback.formats.records import FORMAT_VERSION, Records, Time, load_records, save_time
from kickback.sim.level import Level
from kickback.sim.world import World


class BestTimes:
    def __init__(self) -> None:
        self._records = Records(FORMAT_VERSION)
        self._unsaved: list[tuple[str, str, Time]] = []  # Each finish tries them again.
        self.to_beat: Time | None = None  # The best before this run.
        self.just_set: Time | None = None  # This run's, if it counted.

    def begin(self, level: Level) -> None:
        """Reads the file again, since another game may have added to it. It raises if it cannot."""
        try:
            self._records = load_records()
            for unsaved in self._unsaved:
                self._records.add(*unsaved)
        finally:
            self.to_beat, self.just_set = next(iter(self.on(level.id, level.edition)), None), None

    def finish(self, world: World) -> None:
        """If saving it raises, the time still stands until the game is closed."""
        level, player = world.stage.level, world.players[0]
        now = datetime.now().astimezone()
        self.just_set = Time(world.clock, tuple(player.splits), player.tally.falls + player.tally.deaths, now)
        self._records.add(level.id, level.edition, self.just_set)
        self._unsaved.append((level.id, level.edition, self.just_set))
        while self._unsaved:
            saved = save_time(*self._unsaved[0])
            del self._unsaved[0]
        self._records = saved
        others = [time for time in self.on(level.id, level.edition) if time != self.just_set]
        self.to_beat = next(iter(others), None)

    def on(self, level: str, edition: str) -> list[Time]:
        return self._records.times(level, edition)

    def latest(self, level: str) -> list[Time]:
        """Without building it: on the newest edition that has a time."""
        boards = self._records.boards_of(level)
        return self.on(level, boards[-1].edition) if boards else []

    def on_map(self, path: Path) -> list[Time]:
        """The file is read only if it has ever had a time."""
        with suppress(InputError):
            if self._records.boards_of(str(path)):
                return self.on(str(path), load_map(path).level.edition)
        return []
