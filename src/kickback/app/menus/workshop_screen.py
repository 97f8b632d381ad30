"""What makers have added to the game, and the tools for adding more."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.menus.kept_files_screen import to_kept_files
from kickback.app.menus.level_screens import to_maps
from kickback.app.menus.menu_items import back, to_characters, to_panels
from kickback.app.menus.pack_screens import to_packs
from kickback.app.menus.sample_screen import to_samples
from kickback.view.ui.page import Page

if TYPE_CHECKING:
    from kickback.app.app import App


def workshop(app: App) -> Page:
    items = [
        to_maps(app),
        to_samples(app),
        to_characters(app),
        *to_packs(app),
        to_panels(app),
        *to_kept_files(app),
        back(app),
    ]
    return Page("Workshop", items, "Made by players, and by you")
