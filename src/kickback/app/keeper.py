"""Saves what playing leaves behind. A failure is told to the player, and never ends the game."""

from typing import Any

from PIL import Image as Picture

from kickback.app.best_times import BestTimes
from kickback.app.keepsakes import keep_replay, keep_screenshot
from kickback.app.notices import Notices
from kickback.app.run import Run
from kickback.formats.errors import InputError
from kickback.formats.settings import save_settings
from kickback.sim.clock import ticks
from kickback.sim.world import World

_SETTLING = 0.5  # Seconds, so that dragging a slider writes once.
_SHORTEST_KEPT_RUN = ticks(5.0)


class Keeper:
    def __init__(self, notices: Notices) -> None:
        self.times = BestTimes()
        self._notices = notices
        self._unsaved: dict[str, Any] = {}
        self._settled_at = 0.0

    def note_settings(self, changes: dict[str, Any]) -> None:
        self._unsaved |= changes
        self._settled_at = self._notices.now + _SETTLING

    def save_settings(self, *, at_once: bool = False) -> None:
        if self._unsaved and (at_once or self._notices.now >= self._settled_at):
            changes, self._unsaved = self._unsaved, {}
            try:
                save_settings(changes)
            except (InputError, OSError) as error:
                self._notices.warn(f"{error}; the change lasts only until you quit")

    def read_times(self, world: World) -> None:
        try:
            self.times.begin(world.stage.level)
        except (InputError, OSError) as error:
            if world.stage.timed:
                self._notices.tell(f"{error}; no times will be saved until it is mended or moved")

    def save_time(self, world: World) -> None:
        try:
            self.times.finish(world)
        except (InputError, OSError, UnicodeEncodeError) as error:  # A map's path may not be text.
            self._notices.warn(f"{error}; this time lasts only until you quit")

    def save_replay(self, run: Run) -> None:
        worth_keeping = run.by_hand and run.replayable and run.game.tick >= _SHORTEST_KEPT_RUN
        replay = run.replay() if worth_keeping else None
        try:
            if replay is not None:
                keep_replay(replay)
        except (OSError, UnicodeEncodeError) as error:
            self._notices.warn(f"The replay was not saved: {error}")

    def save_screenshot(self, picture: Picture.Image) -> None:
        try:
            self._notices.tell(f"Saved {keep_screenshot(picture)}")
        except OSError as error:
            self._notices.tell(f"The screenshot was not saved: {error}")
