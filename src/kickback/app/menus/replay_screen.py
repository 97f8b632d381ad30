"""The Replays page: every run that was kept, newest first."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.keeping.replay_shelf import Shelved, shelved
from kickback.app.listed import is_timed, level_name
from kickback.app.menus.menu_items import back, downloading, picking, racing
from kickback.formats.errors import InputError
from kickback.formats.folders import replays_folder
from kickback.formats.maps import is_map
from kickback.formats.replay import SUFFIX, Header, load_header
from kickback.formats.setup import level_named
from kickback.sim.clock import clock_text
from kickback.sim.rules import RULES_VERSION
from kickback.view.ui.page import Item, Page
from kickback.view.ui.painter import RIGHT
from kickback.view.ui.table import Column, TablePage

if TYPE_CHECKING:
    from kickback.app.app import App

_VERDICTS = {"won": "Won", "lost": "Lost", "timeout": "Unfinished"}
_COLUMNS = (
    Column("Level", 240.0, is_bold=True),
    Column("Result", 205.0),
    Column("Time", 90.0, RIGHT),
    Column("Score", 110.0, RIGHT),
    Column("Date", 195.0, RIGHT),
)


def replays(app: App) -> Page:
    files = shelved()
    rows = [_row(app, file) for file in files]
    items = [
        _with_choices(app, file, item, header) for file, (item, _, header) in zip(files, rows, strict=True)
    ]
    if opening := picking(app, "Open a replay", SUFFIX):
        items += [*opening, back(app)]
    else:
        items.append(
            back(app, f"They are in {replays_folder()}. Drop any {SUFFIX} file on the window to watch it")
        )
    if not rows:
        return Page("Replays", items, "None yet: every run that you play is kept here")
    return TablePage(
        "Replays",
        items,
        "Newest first",
        columns=_COLUMNS,
        cells=[cells for _, cells, _ in rows],
    )


def open_replays(app: App) -> None:
    page = replays(app)  # Listed once, and not in every frame.
    app.menu.open(lambda: page)


def _with_choices(app: App, file: Shelved, item: Item, header: Header | None) -> Item:
    """Where it can be raced or downloaded too, its row opens a page that offers each."""
    download = downloading(app, "Download", file.path)
    level = "" if header is None or header.setup.starts_late() else header.setup.level

    def choose() -> None:
        more = [racing(partial(app.launcher.race, file.path))] * _has_a_clock(level) + download
        if more:
            items = [*[replace(item, label="Watch")] * bool(item.choose), *more, back(app)]
            app.menu.open(lambda: Page(item.label, items, _date_of(file)))
        elif item.choose:
            item.choose()

    return replace(item, choose=choose) if download or is_timed(level) or is_map(level) else item


def _has_a_clock(level: str) -> bool:
    """A map is read only once its replay has been chosen."""
    with suppress(InputError):
        return level_named(level).is_timed() if is_map(level) else is_timed(level)
    return False


def _date_of(file: Shelved) -> str:
    return f"{file.date:%Y-%m-%d, %H:%M}"


def _row(app: App, file: Shelved) -> tuple[Item, list[str], Header | None]:
    date = _date_of(file)
    try:
        header = load_header(file.path)
    except InputError as error:
        return Item(file.path.stem, app.shown(str(error))), [file.path.stem, "Unreadable", "", "", date], None
    level, result = header.setup.level, header.result
    name, verdict = level_name(level), "Free play" if header.platform else _VERDICTS[result.outcome]
    figures = [clock_text(result.ticks), f"{result.score:,}", date]
    if header.rules != RULES_VERSION:
        age = "Older" if header.rules < RULES_VERSION else "Newer"
        told = f"{verdict}. {_why_not(header)}" + ". Its ghost can still be raced" * is_timed(level)
        return Item(name, told), [name, f"{age} rules", *figures], header
    verdict += ", unranked" * (not header.is_ranked())
    facts = [
        header.setup.difficulty.title(),
        f"Kills {result.kills}",
        f"Deaths {result.deaths}",
        file.path.name,
    ]
    told = header.platform_warning() or "  /  ".join(facts)
    return Item(name, told, partial(app.launcher.watch, file.path)), [name, verdict, *figures], header


def _why_not(header: Header) -> str:
    return (
        f"It cannot be played: a replay holds only commands, and these were given under version {header.rules} "
        f"of the rules. Under version {RULES_VERSION} they would make another run"
    )
