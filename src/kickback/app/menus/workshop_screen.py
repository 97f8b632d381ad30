"""What makers have added to the game, and the tools for adding more."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.kept_files_screen import to_kept_files
from kickback.app.menus.level_screens import to_maps
from kickback.app.menus.menu_items import back, to_characters, to_panels
from kickback.app.menus.pack_screens import to_packs
from kickback.app.menus.sample_screen import to_samples
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def workshop(app: App) -> Page:
    items = [
        Item("Mods", "Games and toys written in Lua", partial(_open_mods, app)),
        to_maps(app),
        to_samples(app),
        to_characters(app),
        *to_packs(app),
        to_panels(app),
        *to_kept_files(app),
        back(app),
    ]
    return Page("Workshop", items, "Made by players, and by you")


def mods(app: App) -> Page:
    from kickback.app.menus.mod_screens import mods_page, read_shelf  # The title has no need of them.

    return mods_page(app, read_shelf())


def to_mods_in_play(app: App) -> list[Item]:
    """Only where the run is unranked already."""
    item = Item("Mods", "Switch the toys, the targets or your own on and off", partial(_open_switches, app))
    return [item] * takes_mods(app)


def takes_mods(app: App) -> bool:
    is_free = app.world.stage.level.sandbox is not None or app.run.game.mods is not None
    return is_free and app.run.by_hand and app.online is None


def _open_mods(app: App) -> None:
    from kickback.app.menus.mod_screens import open_mods

    open_mods(app)


def _open_switches(app: App) -> None:
    from kickback.app.menus.mod_screens import open_switches

    open_switches(app)
