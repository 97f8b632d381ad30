"""The Gauntlet's page: the whole run, and Room Attack. It builds no room."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.listed import ROOMS, level_name, level_summary
from kickback.app.menus.bests import NOTHING, best_text
from kickback.app.menus.menu_items import back, difficulty, link
from kickback.app.menus.trial_verdicts import Mark, mark_text, medal_marks, next_mark, rank_marks, trial_of
from kickback.content.modes.medals import RANK_TIMES
from kickback.sim.rules import RULES_VERSION
from kickback.sim.waves.trial import Trial
from kickback.view.ui.medal_table import MedalTable
from kickback.view.ui.page import Item, Page
from kickback.view.ui.painter import RIGHT
from kickback.view.ui.table import Column
from kickback.view.ui.times import time_text

if TYPE_CHECKING:
    from kickback.app.app import App

_GAUNTLET = "gauntlet"
_PAR = Trial(medals=(), ranks=RANK_TIMES)
_COLUMNS = (
    Column("", 270, is_bold=True),
    Column("Best", 170, RIGHT, is_bold=True),
    Column("", 30),
    Column("", 38),
    Column("Won", 140, is_bold=True),
    Column("To beat", 192, RIGHT),
)


class _Row(NamedTuple):
    item: Item
    cells: tuple[str, ...]
    medal: str | None


def to_gauntlet(app: App) -> Item:
    best = best_text(app.keeper.times.latest(_GAUNTLET))
    return link(app, "Gauntlet", gauntlet, level_summary(_GAUNTLET), best)


def gauntlet(app: App) -> Page:
    rows = [_whole_run(app), *(_room(app, room) for room in ROOMS)]
    return MedalTable(
        level_name(_GAUNTLET),
        [*(row.item for row in rows), difficulty(app), back(app)],
        "The whole run, or one room in Room Attack",
        columns=_COLUMNS,
        cells=[row.cells for row in rows],
        medals=[row.medal for row in rows],
        medal_column=3,
    )


def _whole_run(app: App) -> _Row:
    board, marks = app.keeper.times.latest(_GAUNTLET), rank_marks(_PAR)
    best = board.top()[0].ticks if board else None
    item = _item(app, _GAUNTLET, "The whole run", marks)
    rank = "" if best is None else f"Rank {_PAR.rank(best)}"
    return _Row(item, _cells(item, best_text(board), rank, next_mark(marks, best)), None)


def _room(app: App, room: str) -> _Row:
    trial, record = trial_of(room), app.keeper.times.latest_room(room)
    best = record.ticks if record else None
    medal, marks = "" if best is None else trial.medal(best), medal_marks(trial, best)
    item = _item(app, room, f"{ROOMS.index(room) + 1}   {level_name(room)}", marks)
    time = time_text(record.ticks) + " old" * (record.rules != RULES_VERSION) if record else ""
    return _Row(item, _cells(item, time, medal, next_mark(marks, best)), medal)


def _item(app: App, level: str, label: str, marks: list[Mark]) -> Item:
    told = "  /  ".join([*map(mark_text, marks), level_summary(level)])
    return Item(label, told, partial(app.launcher.start_level, level))


def _cells(item: Item, best: str, won: str, following: Mark | None) -> tuple[str, ...]:
    return item.label.upper(), best.upper() or NOTHING, "", "", won.upper(), mark_text(following)
