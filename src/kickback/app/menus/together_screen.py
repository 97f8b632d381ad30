"""The ways to play with other people."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back, link
from kickback.app.menus.online_screens import host_page, open_join_page
from kickback.app.menus.split_screen import to_split_screen
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def together(app: App) -> Page:
    can_host = app.host.abilities.has_sockets
    items = [
        to_split_screen(app),
        *[link(app, "Host a game", host_page, "For your network, or for friends anywhere")] * can_host,
        Item("Join a game", "On your network, or by its address", partial(open_join_page, app)),
        back(app),
    ]
    return Page("Play together", items, "Side by side, or against each other")
