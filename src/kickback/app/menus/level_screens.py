"""The menus that choose what to play: a level, a map, or a section."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.keeping.map_shelf import maps_folder
from kickback.app.listed import PLAYGROUND_LEVEL, level_summary
from kickback.app.menus.bests import best_text, board_panels, is_old
from kickback.app.menus.menu_items import back, difficulty, link, picking
from kickback.app.run import LiveRun
from kickback.app.teaching.locks import why_locked
from kickback.content.levels import LISTINGS, LOCKS, Kind, Listing, listing_of
from kickback.content.modes.act import ARENAS
from kickback.formats.files import is_file
from kickback.formats.maps import is_map, is_scene, map_name
from kickback.sim.player import UNREACHED
from kickback.view.ui.hints import spelled_out
from kickback.view.ui.page import Item, Page
from kickback.view.ui.times import time_text

if TYPE_CHECKING:
    from kickback.app.app import App

_HEAD_START = "With the upgrades that a run would have by then"


def level_items(app: App, kind: Kind) -> list[Item]:
    return [level_item(app, each) for each in LISTINGS if each.kind == kind and each.id != PLAYGROUND_LEVEL]


def to_playground(app: App) -> Item:
    return Item(
        "Playground", level_summary(PLAYGROUND_LEVEL), partial(app.launcher.start_level, PLAYGROUND_LEVEL)
    )


def beaten_text(app: App, kind: Kind) -> str:
    beaten = [bool(app.keeper.times.latest(listing.id)) for listing in LISTINGS if listing.kind == kind]
    return f"{sum(beaten)} of {len(beaten)}" if any(beaten) else ""


def arenas(app: App) -> Page:
    items = [
        replace(level_item(app, listing_of(arena)), begins_group=number == 0 and act in LOCKS)
        for act, its_arenas in ARENAS.items()
        for number, arena in enumerate(its_arenas)
    ]
    return Page("Arenas", [*items, difficulty(app), back(app)], _HEAD_START)


def to_what_it_opens(app: App) -> list[Item]:
    """After a win."""
    opened = [level for level, lock in LOCKS.items() if app.run.game.setup.level in lock.wins]
    return [level_item(app, each) for each in LISTINGS if each.id in opened and not why_locked(app, each.id)]


def bosses(app: App) -> Page:
    return Page("Bosses", [*level_items(app, "boss"), difficulty(app), back(app)], _HEAD_START)


def to_maps(app: App) -> Item:
    return Item("Your maps", "Or drop a .map or a scene on the window", partial(_open_maps, app))


def more_levels(app: App) -> Page:
    items = [*level_items(app, "other"), to_maps(app), difficulty(app), back(app)]
    return Page("More levels", items, "Races, crowds, room to move, and your own")


def maps(app: App) -> Page:
    return _maps_page(app, _map_items(app))


def sections(app: App) -> Page:
    level, best = app.world.stage.level, app.keeper.times.to_beat
    splits = dict(enumerate(best.splits if best else ()))
    items = [
        Item(
            f"{index + 1}   {section.name}",
            spelled_out(section.hint, app.keys)[0],
            partial(app.launcher.start_section, index + 1),
            "" if splits.get(index, UNREACHED) == UNREACHED else time_text(splits[index]),
        )
        for index, section in enumerate(level.sections)
    ]
    return Page("Sections", [*items, back(app)], "Only a run from the first is ranked", is_wide=True)


def to_sections(app: App) -> list[Item]:
    here = app.player.section
    item = Item("Sections", "Start from any of them", partial(app.menu.open, partial(sections, app), here))
    return [item] if app.world.stage.level.sections and isinstance(app.run, LiveRun) else []


def level_item(app: App, listing: Listing) -> Item:
    """A boss is known by how fast it fell, at the difficulty that is chosen."""
    if reason := why_locked(app, listing.id):
        return Item(listing.name, f"{reason}. Each of its arenas is open under Arenas", value="Locked")
    board, chosen = app.keeper.times.latest(listing.id), app.settings.difficulty
    best = best_text(board)
    if board and listing.kind == "boss":
        fastest = board.fastest().get(chosen)
        best = time_text(fastest.ticks) + " old" * is_old(board) if fastest else ""
    start = partial(app.launcher.start_level, listing.id)
    return Item(listing.name, listing.summary, start, best, panels=board_panels(board, chosen))


def _open_maps(app: App) -> None:
    with suppress(OSError):  # So that there is somewhere to put them.
        maps_folder().mkdir(parents=True, exist_ok=True)
    app.menu.open(partial(_maps_page, app, _map_items(app)))  # Listed once, and not in every frame.


def map_files() -> list[Path]:
    """A scene may have a folder of its own, with its models."""
    folder = maps_folder().resolve()
    paths = [path for path in folder.glob("[!.]*") if is_map(path.name)]
    paths += [path for path in folder.glob("[!.]*/[!.]*") if is_scene(path.name)]
    return sorted(filter(is_file, paths), key=lambda path: path.name.casefold())


def _map_items(app: App) -> list[Item]:
    return [
        Item(
            map_name(path),
            app.shown(str(path)),
            partial(app.launcher.start_level, str(path)),
            best_text(app.keeper.times.of_map(path)),
        )
        for path in map_files()
    ]


def _maps_page(app: App, items: list[Item]) -> Page:
    if opening := picking(app, "Open a map", ".map"):
        deleting = [link(app, "Delete a map", _maps_to_delete)] * bool(items)
        subtitle, last = "Each that you open is kept here", [*opening, *deleting, back(app)]
    else:
        subtitle = "Saving one reloads it as you play"
        last = [back(app, f"Maps in {maps_folder()} are listed here")]
    return Page("Your maps", [*items, *last], subtitle if items else "None yet", is_wide=True)


def _maps_to_delete(app: App) -> Page:
    """For a player who cannot reach the folder."""
    items = [
        link(app, map_name(path), partial(_whether_to_delete, path=path), path.name) for path in map_files()
    ]
    return Page("Delete a map", [*items, back(app)], is_wide=True)


def _whether_to_delete(app: App, path: Path) -> Page:
    def delete() -> None:
        with app.notices.guarding("it was not deleted"):
            path.unlink(missing_ok=True)
        for _ in range(3):  # Out of this page, the choice of a map, and the list, which is made afresh.
            app.menu.back()
        _open_maps(app)

    cost = "Its replays cannot be watched until you open it again"
    return Page("Delete it?", [Item("Keep it", choose=app.back), Item("Delete it", cost, delete)], path.name)
