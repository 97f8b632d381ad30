"""The online board's levels and entries, and its rivals' replays. A page fills in as its answer comes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from kickback.app.menus.menu import NUDGES
from kickback.app.menus.menu_items import back, racing
from kickback.content.difficulties import DIFFICULTIES
from kickback.formats.errors import InputError
from kickback.formats.replay import Replay
from kickback.net.board.client import Client
from kickback.net.board.figures import by_level, figures_of, level_of, name_of, result_of, runs_text
from kickback.net.board.messages import PAGE, Entry, Standings, Table
from kickback.sim.rules import RULES_VERSION
from kickback.view.ui.lettering import in_capitals
from kickback.view.ui.page import Item, Page
from kickback.view.ui.painter import RIGHT
from kickback.view.ui.panels import Line, Panel
from kickback.view.ui.table import Column, TablePage

if TYPE_CHECKING:
    from kickback.app.app import App

_TITLE = "Online board"
_ASKING = "Asking the board"


def to_online_board(app: App) -> list[Item]:
    """Only for a player who has one; likewise the next."""
    row = Item(_TITLE, "Everyone's best runs, and their replays", partial(_open, app, partial(_Levels, app)))
    return [row] * bool(app.settings.board)


def to_online_place(app: App) -> list[Item]:
    """Of the run that has just ended."""
    news = app.poster.news.get(app.keeper.last_replay.name) if app.keeper.last_replay else None
    if news is None or not app.settings.board:
        return []
    setup, rank = app.run.game.setup, news.place.entries[0].rank if news.place else 1
    show = partial(_Entries, app, Table(RULES_VERSION, setup.level, setup.difficulty), rank)
    return [Item("Online", news.text, partial(_open, app, show), news.word)]


def _open(app: App, screen: Callable[[Client], _Levels | _Entries]) -> None:
    try:
        app.menu.open(screen(Client(app.settings.board)).page)
    except InputError as error:
        app.notices.tell(str(error))


def _unanswered(app: App, title: str, problem: str, again: Callable[[], None]) -> Page:
    if not problem:
        return Page(title, [back(app)], _ASKING)
    return Page(title, [Item("Try again", problem, again), back(app, problem)], "No answer")


class _Levels:
    def __init__(self, app: App, client: Client) -> None:
        self._app, self._client = app, client
        self._ask()

    def page(self) -> Page:
        app, question = self._app, self._question
        if not question.is_over() or question.answer is None:
            return _unanswered(app, _TITLE, question.problem, self._ask)
        items = [self._row(tables) for tables in by_level(question.answer).values()]
        if not items:
            return Page(_TITLE, [back(app, "Win any level, or last in Endless, to be the first")], "None yet")
        return Page(_TITLE, [*items, back(app)], self._client.url)

    def _ask(self) -> None:
        self._question = self._client.leaders()
        self._app.poster.hurry()

    def _row(self, tables: list[Standings]) -> Item:
        app = self._app
        shown = max(tables, key=lambda each: (each.table.difficulty == app.settings.difficulty, each.total))
        lines = [
            Line(
                f"{each.table.difficulty.title()}: {in_capitals(name_of(each.entries[0]))}",
                result_of(each, each.entries[0]),
                lit=each is shown,
            )
            for each in tables[: len(DIFFICULTIES)]
        ]
        return Item(
            level_of(shown.table),
            runs_text(sum(each.total for each in tables)),
            partial(_open, app, partial(_Entries, app, shown.table, 1)),
            panels=[Panel("Leaders", lines=lines)],
        )


class _Entries:
    """It opens with the place `rank` selected."""

    def __init__(self, app: App, table: Table, rank: int, client: Client) -> None:
        self._app, self._client = app, client
        self._show(table, max(rank, 1))

    def _show(self, table: Table, rank: int) -> None:
        pages, row = divmod(rank - 1, PAGE)
        self._table, self._start = table, pages * PAGE
        self._row: int | None = row  # To select, once it has come.
        self._question = self._client.standings(table, self._start)

    def page(self) -> Page:
        app, question, title = self._app, self._question, level_of(self._table)
        turning = {code: partial(self._turn, way) for code, way in NUDGES.items()}
        if not question.is_over() or (standings := question.answer) is None:
            return _unanswered(
                app, title, question.problem, partial(self._show, self._table, self._start + 1)
            )
        if self._row is not None:
            app.menu.move_to(self._row)
            self._row = None
        entries, difficulty = standings.entries, self._table.difficulty
        is_raced = standings.ranking == "time"
        told = f"Watch its replay{', or race its ghost' * is_raced}. Left and right change the difficulty"
        choose = partial(self._offer, standings) if is_raced else self._watch
        items = [
            *(Item(f"{each.rank} {name_of(each)}", told, partial(choose, each)) for each in entries),
            *self._other_pages(standings),
            Item("Difficulty", "Each has its own ranking", value=difficulty, nudge=self._turn),
            back(app),
        ]
        if not entries:
            return Page(title, items, f"Online  /  {difficulty}  /  none yet", is_wide=True)
        result, other = figures_of(standings, entries[0])
        return TablePage(
            title,
            items,
            f"Online  /  {difficulty}  /  ranked by {standings.ranking}  /  {runs_text(standings.total)}",
            own_keys=turning,
            columns=(
                Column("", 44 if standings.total < 100 else 120, is_bold=True),
                Column("Name", 372 if standings.total < 100 else 296, is_bold=True),
                Column(result, 160, RIGHT, is_bold=True),
                Column(other, 124, RIGHT),
                Column("Date", 140, RIGHT),
            ),
            cells=[_cells(standings, each) for each in entries],
        )

    def _turn(self, way: int) -> None:
        names = list(dict.fromkeys([*DIFFICULTIES, self._table.difficulty]))
        difficulty = names[(names.index(self._table.difficulty) + way) % len(names)]
        self._show(replace(self._table, difficulty=difficulty), 1)

    def _other_pages(self, standings: Standings) -> list[Item]:
        start, show = self._start, partial(partial, self._show, self._table)
        lower = Item("Lower places", f"From place {start + PAGE + 1:,}", show(start + PAGE + 1))
        higher = [Item("Higher places", f"Up to place {start:,}", show(start)), Item("The top", "", show(1))]
        return [lower] * (start + PAGE < standings.total) + higher * bool(start)

    def _watch(self, entry: Entry) -> None:
        self._app.errands.begin(_Fetch(self._client, entry, self._app.launcher.watch))

    def _race(self, entry: Entry) -> None:
        self._app.errands.begin(
            _Fetch(self._client, entry, partial(self._app.launcher.race, name=name_of(entry)))
        )

    def _offer(self, standings: Standings, entry: Entry) -> None:
        watch = Item("Watch the replay", choose=partial(self._watch, entry))
        items = [watch, racing(partial(self._race, entry)), back(self._app)]
        page = Page(level_of(self._table), items, f"{name_of(entry)}  /  {result_of(standings, entry)}")
        self._app.menu.open(lambda: page)


class _Fetch:
    """An errand. The replay is used and not kept, so it never mixes with the player's own."""

    def __init__(self, client: Client, entry: Entry, use: Callable[[Replay], None]) -> None:
        self._whose, self._question, self._use = name_of(entry), client.replay(entry.id), use

    def page(self, app: App) -> Page:
        return Page("One moment", [back(app, "Gives up")], f"Fetching the replay of {self._whose}")

    def is_done(self) -> bool:
        return self._question.is_over()

    def finish(self, app: App) -> None:
        if self._question.answer is None:
            app.notices.tell(self._question.problem)
        else:
            self._use(self._question.answer)

    def abandon(self) -> None:
        self._question.abandon()


def _cells(standings: Standings, entry: Entry) -> tuple[str, ...]:
    figures = figures_of(standings, entry).values()
    return f"{entry.rank:,}", in_capitals(name_of(entry)), *figures, f"{entry.date:%Y-%m-%d}"
