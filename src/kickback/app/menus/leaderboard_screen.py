"""The Leaderboard: the levels that have records, and each one's top ten and best times."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.listed import level_name
from kickback.app.menus.bests import (
    NOTHING,
    best_text,
    board_panels,
    has_best_times,
    is_old,
    name_text,
    result_text,
)
from kickback.app.menus.board_screens import to_online_board
from kickback.app.menus.menu_items import back, link, racing
from kickback.app.menus.name_screen import open_name_entry
from kickback.content.levels import LEVEL_IDS
from kickback.formats.folders import replays_folder
from kickback.formats.records import Board, Record
from kickback.sim.rules import RULES_VERSION
from kickback.view.ui.page import Item, Page
from kickback.view.ui.painter import RIGHT
from kickback.view.ui.table import Column, TablePage
from kickback.view.ui.times import time_text

if TYPE_CHECKING:
    from kickback.app.app import App


def open_leaderboard(app: App) -> None:
    with app.notices.guarding("these are only the records that this game knows"):
        app.keeper.times.read()
    app.menu.open(partial(leaderboard, app))


def leaderboard(app: App) -> Page:
    """Today's boards come first. Those of other rules, or of a map as it was, are kept after them."""
    boards = [board for board in reversed(app.keeper.times.records.boards) if board.records]
    boards.sort(
        key=lambda board: (bool(_why_apart(app, board)), (*LEVEL_IDS, board.level).index(board.level))
    )
    items = [
        Item(
            level_name(board.level),
            _why_apart(app, board) or "The top ten, and their replays",
            partial(open_board, app, board),
            best_text(board),
            panels=board_panels(board, app.settings.difficulty),
        )
        for board in boards
    ]
    if not items:
        way_out = back(app, "Win any level, or last in Endless, to get on it")
        return Page("Leaderboard", [*to_online_board(app), way_out], "None yet")
    return Page("Leaderboard", [*to_online_board(app), *items, back(app)], "The best runs on this computer")


def open_board(app: App, board: Board, place: int = 1) -> None:
    app.menu.open(partial(_top_ten, app, board), place - 1)


def _top_ten(app: App, board: Board) -> TablePage:
    board = app.keeper.times.refreshed(board)
    times = link(app, "Best times", partial(_best_times, board=board), "The fastest win at each difficulty")
    return _table(app, board, board.top(), f"Ranked by {board.ranking}", [times] * has_best_times(board))


def _best_times(app: App, board: Board) -> TablePage:
    board = app.keeper.times.refreshed(board)
    fastest = sorted(board.fastest().values(), key=lambda record: record.ticks)
    return _table(app, board, fastest, "The fastest win at each difficulty", [], by_time=True)


def _table(
    app: App, board: Board, records: list[Record], subtitle: str, links: list[Item], by_time: bool = False
) -> TablePage:
    figures = ("Score", "Time") if board.fastest() else ("Score", "Waves")
    if by_time or board.ranking == "time":
        figures = ("Time", "Score" if by_time else "Falls")
    items = [_record_item(app, board, record, place) for place, record in enumerate(records, 1)]
    return TablePage(
        level_name(board.level),
        [*items, *links, back(app)],
        "  /  ".join(filter(None, (subtitle, _why_apart(app, board)))),
        columns=(
            Column("", 44, is_bold=True),
            Column("Name", 296, is_bold=True),
            Column(figures[0], 140, RIGHT, is_bold=True),
            Column(figures[1], 104, RIGHT),
            Column("Difficulty", 130, RIGHT),
            Column("Date", 124, RIGHT),
        ),
        cells=[_cells(record, place, figures) for place, record in enumerate(records, 1)],
    )


def _cells(record: Record, place: int, figures: tuple[str, str]) -> tuple[str, ...]:
    known = {
        "Time": time_text(record.ticks),
        "Score": f"{record.score:,}",
        "Waves": str(record.waves),
        "Falls": str(record.falls),
    }
    difficulty, date = record.difficulty.title() or NOTHING, f"{record.date:%Y-%m-%d}"
    return str(place), name_text(record), *(known[figure] for figure in figures), difficulty, date


def _record_item(app: App, board: Board, record: Record, place: int) -> Item:
    page = partial(_entry, board=board, record=record)
    told = f"Watch its replay, {'race its ghost, ' * (board.ranking == 'time')}or rename it"
    return link(app, f"{place} {name_text(record)}", page, told)


def _entry(app: App, board: Board, record: Record) -> Page:
    runs = app.keeper.times.refreshed(board).records
    record = next((run for run in runs if run.date == record.date), record)
    watch = partial(Item, "Watch the replay")
    if not record.replay:
        replay = watch("It has none")
    elif is_old(board):
        replay = watch("It can be watched only under the rules that it was played by")
    else:
        replay = watch(choose=partial(app.launcher.watch, replays_folder() / record.replay))
    rename = Item("Rename", "The name on this record", partial(open_name_entry, app, record))
    subtitle = f"{name_text(record)}  /  {result_text(board, record)}"
    race = racing(partial(app.launcher.race, replays_folder() / record.replay, name_text(record)))
    can_race = bool(record.replay) and board.ranking == "time"
    return Page(level_name(board.level), [replay, *[race] * can_race, rename, back(app)], subtitle)


def _why_apart(app: App, board: Board) -> str:
    if is_old(board):
        age = "older" if board.rules < RULES_VERSION else "newer"
        return f"Set under {age} rules (version {board.rules}; this is {RULES_VERSION})"
    return "Set on another edition of this level" * app.keeper.times.is_of_another_edition(board)
