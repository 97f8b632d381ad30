"""The dials as the maker now has them. It keeps the run, the picture and the saved file in step with those."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.file_watch import FileWatch
from kickback.app.run import LiveRun, Run
from kickback.formats.errors import InputError
from kickback.formats.folders import tuning_path
from kickback.formats.layouts import TUNING_SWITCH
from kickback.formats.optics import VIEW_KEYS, optics_of
from kickback.formats.overrides import Overrides, read_overrides, save_overrides
from kickback.formats.setup import checked_tuning
from kickback.formats.tuning import every_dial
from kickback.sim.clock import ticks
from kickback.sim.dials import dials_of
from kickback.sim.world import Outcome

if TYPE_CHECKING:
    from kickback.app.app import App

Values = dict[str, float]

_MOST_UNDOS = 200
_JUST_BEGUN = ticks(10.0)  # So young a run is begun again, to be ranked, as tuning is switched off.


class LiveTuning:
    def __init__(self, app: App) -> None:
        self.dials = every_dial()
        self.values: Values = {}  # Those that differ from their defaults. It is replaced, and never altered.
        self.is_on = True  # While it is not, the dials of play are kept but not used.
        self._app = app
        self._saved = Overrides({})
        self._own: Values = {}  # The maker's,
        self._given: Values = {}  # under those that the run was started with, until each is changed.
        self._started_with: Values = {}
        self._run: Run | None = None
        self._cast: list[str] = []  # A mod that is switched on brings the packs' enemies.
        self._in_run: set[str] = set()  # The keys of its rules, which may lack a pack's.
        self._undos: deque[tuple[Values, Values]] = deque(maxlen=_MOST_UNDOS)
        self._trouble = ""  # With the file, as it was last told.
        read = partial(read_overrides, self.dials)
        # The folder changes as the file is deleted.
        self._watch = FileWatch(lambda: [tuning_path(), tuning_path().parent], read)
        try:
            self._take(read())
        except InputError as error:
            self._complain(str(error))

    def value(self, key: str) -> float:
        return self.values.get(key, self.dials[key].value)

    def unsaved(self) -> Values:
        return self._moves(self._saved.values, self.values)

    def unranks_runs(self) -> bool:
        return self.is_on and any(not key.startswith(VIEW_KEYS) for key in self._own)

    def follow(self) -> None:
        app = self._app
        if app.run is not self._run or app.world.rules.cast() != self._cast:
            self._enter(app.run)
        stored = self._watch.poll(app.now)
        if stored is not None and stored != self._saved:
            is_news = stored[:2] != self._saved[:2]
            self._take(stored)
            if is_news:
                app.notices.tell(f"{self._standing()}. {self._trouble or f'Reloaded {tuning_path().name}'}")
        if self._watch.problem:
            self._complain(self._watch.problem)

    def change(self, changes: Mapping[str, float], continues: bool = False) -> None:
        """One that `continues` the last, as a drag does, is undone with it. A dial of play switches tuning on."""
        changes = {
            key: self.dials[key].checked(value) for key, value in changes.items() if value != self.value(key)
        }
        if not changes:
            return
        if not continues:
            self._undos.append((self._own, self._given))
        self.is_on |= any(not key.startswith(VIEW_KEYS) for key in changes)
        self._set(
            self._own | changes, {key: value for key, value in self._given.items() if key not in changes}
        )

    def become(self, values: Values) -> None:
        """Whether it is on or off."""
        if values != self.values:
            self._undos.append((self._own, self._given))
            self._set(values, {})

    def revert(self) -> None:
        self.become(self._saved.values)

    def can_undo(self) -> bool:
        return bool(self._undos)

    def undo(self) -> None:
        if self._undos:
            self._set(*self._undos.pop())

    def save(self) -> None:
        with self._app.notices.guarding("nothing was saved, and your changes last until you quit"):
            save_overrides(self.unsaved(), self.dials, self.is_on)
            self._own = self.values
            self._take(read_overrides(self.dials))
            self._app.notices.tell(f"Saved {tuning_path()}")

    def switch(self) -> None:
        """On or off, for good. The file keeps its values."""
        app, run = self._app, self._app.run
        self.is_on = not self.is_on
        self._apply()
        is_tuned = isinstance(run, LiveRun) and run.by_hand and bool(run.tuning)
        is_fresh = app.world.clock < _JUST_BEGUN and app.world.outcome is Outcome.PLAYING
        if is_tuned and is_fresh and not self.is_on and app.tuner.panels is None:
            app.launcher.start_over()
        ranking = "Runs that you begin from now on are ranked"
        app.notices.tell(
            self._standing() if self.is_on else f"Tuning is off, and your values are kept. {ranking}"
        )
        with app.notices.guarding("the switch lasts only until you quit"):
            save_overrides({}, self.dials, self.is_on)
            self._saved = self._saved._replace(is_on=self.is_on)

    def _enter(self, run: Run) -> None:
        self._run, game = run, run.game
        self._cast = game.world.rules.cast()
        self._in_run = {dial.key for dial in dials_of(game.world.rules)}
        started_with = checked_tuning(game.world.rules, game.setup.tuning) if isinstance(run, LiveRun) else {}
        if started_with != self._started_with:
            self._started_with = self._given = started_with
        self._set(self._own, self._given)
        if isinstance(run, LiveRun) and self.unranks_runs() and game.world.tick <= len(run.outfit):
            notices = self._app.notices
            notices.tell(". ".join(filter(None, (self._standing(), notices.line() or self._trouble))))

    def _standing(self) -> str:
        if not self.unranks_runs():
            return "Play is as usual"
        seat = self._app.seat
        way = "The pause menu" if seat.on_pad or not seat.keys[TUNING_SWITCH] else seat.keys[TUNING_SWITCH]
        return f"Your tuning is on, so runs are not ranked. {way} switches it off"

    def _take(self, stored: Overrides) -> None:
        """What has changed in the file. Changes to other dials that are not yet saved stay."""
        before, self._saved = self._saved, stored
        self.is_on = self.is_on if stored.is_on == before.is_on else stored.is_on
        self._set(self._own | self._moves(before.values, stored.values), self._given)
        first, *more = stored.problems or [""]
        self._complain(first + f" (and {len(more):,} more)" * bool(more))

    def _complain(self, trouble: str) -> None:
        if trouble and trouble != self._trouble:
            print(f"kickback: {trouble}", file=sys.stderr)
            self._app.notices.tell(trouble)
        self._trouble = trouble

    def _moves(self, start: Values, end: Values) -> Values:
        """The values that turn one into the other."""
        moves = {key: self.dials[key].value for key in start if key not in end}
        return moves | {key: value for key, value in end.items() if value != start.get(key)}

    def _differing(self, values: Values) -> Values:
        return {key: value for key, value in values.items() if value != self.dials[key].value}

    def _set(self, own: Values, given: Values) -> None:
        self._own, self._given = self._differing(own), given
        self.values = self._differing(own | given)
        self._apply()

    def _apply(self) -> None:
        self._app.display.set_optics(optics_of(self.values))
        run = self._run
        if isinstance(run, LiveRun):
            wanted = self.values if self.is_on else self._differing(self._given)
            of_play = {key: value for key, value in wanted.items() if not key.startswith(VIEW_KEYS)}
            moves = self._moves(self._differing(self._started_with | run.tuning), of_play)
            run.retuning = {key: value for key, value in moves.items() if key in self._in_run}
