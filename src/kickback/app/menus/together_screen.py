"""The ways to play with other people."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back
from kickback.app.menus.split_screen import to_split_screen
from kickback.view.ui.page import Page

if TYPE_CHECKING:
    from kickback.app.app import App


def together(app: App) -> Page:
    items = [
        to_split_screen(app),
        back(app),
    ]
    return Page("Play together", items, "Side by side, or against each other")
