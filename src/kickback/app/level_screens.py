"""The menus that choose what to play: a level, a map, or a section."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.content.levels import LISTINGS
from kickback.formats.folders import data_folder
from kickback.formats.maps import is_map
from kickback.formats.records import Time
from kickback.sim.player import UNREACHED
from kickback.view.ui.page import Item, Page
from kickback.view.ui.section import spelled_out
from kickback.view.ui.times import time_text

if TYPE_CHECKING:
    from kickback.app.app import App


def level_items(app: App) -> list[Item]:
    levels = [
        Item(
            listing.name,
            listing.summary,
            partial(app.start_level, listing.id),
            _best(app.keeper.times.latest(listing.id)),
        )
        for listing in LISTINGS
    ]
    return [*levels, Item("Your maps", "Or drop a Quake .map on the window", partial(_open_maps, app))]


def maps(app: App) -> Page:
    return _maps_page(app, _map_items(app))


def sections(app: App) -> Page:
    level, best = app.world.stage.level, app.keeper.times.to_beat
    splits = dict(enumerate(best.splits if best else ()))
    items = [
        Item(
            f"{index + 1}   {section.name}",
            spelled_out(section.hint, app.keys)[0],
            partial(app.start_section, index + 1),
            "" if splits.get(index, UNREACHED) == UNREACHED else time_text(splits[index]),
        )
        for index, section in enumerate(level.sections)
    ]
    back = Item("Back", choose=app.back)
    return Page("Sections", [*items, back], "Only a run from the first is ranked", is_wide=True)


def maps_folder() -> Path:
    return data_folder() / "maps"


def _open_maps(app: App) -> None:
    with suppress(OSError):  # So that there is somewhere to put them.
        maps_folder().mkdir(parents=True, exist_ok=True)
    app.menu.open(partial(_maps_page, app, _map_items(app)))  # Listed once, and not in every frame.


def _map_items(app: App) -> list[Item]:
    folder = maps_folder().resolve()
    paths = [path for path in folder.glob("[!.]*") if is_map(path.name) and path.is_file()]
    return [
        Item(path.stem, str(path), partial(app.start_level, str(path)), _best(app.keeper.times.on_map(path)))
        for path in sorted(paths, key=lambda path: path.name.casefold())
    ]


def _maps_page(app: App, items: list[Item]) -> Page:
    back = Item("Back", f"Maps in {maps_folder()} are listed here", app.back)
    subtitle = "Saving one reloads it as you play" if items else "None yet"
    return Page("Your maps", [*items, back], subtitle, is_wide=True)


def _best(times: list[Time]) -> str:
    return time_text(times[0].ticks) if times else ""
