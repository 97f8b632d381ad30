"""The settings page that names an online board, and who the player is on it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back
from kickback.app.menus.text_field import Field, ask_for_text
from kickback.formats.errors import InputError
from kickback.formats.records import LONGEST_NAME
from kickback.formats.settings import LONGEST_ADDRESS
from kickback.net.board.client import board_url
from kickback.net.board.figures import runs_text
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def board_page(app: App) -> Page:
    address, waiting = app.settings.board, app.poster.waiting
    told = "Each ranked run that you finish is posted there with your name, and anyone can watch it"
    items = [
        Item("Address", told, partial(_ask_for_address, app), address.split("://")[-1] or "none"),
        name_row(app),
    ]
    if address and waiting:
        news = app.poster.news.get(waiting[0])
        told = news.text if news else "They have not reached the board yet"
        items.append(Item("Post now", told, app.poster.hurry, runs_text(len(waiting))))
    return Page("Online board", [*items, back(app)], "With no address, nothing is posted", is_wide=True)


def name_row(app: App, nameless: str = "anonymous") -> Item:
    name = app.keeper.times.records.last_name or nameless
    return Item("Name", "Your next records take it too", partial(_ask_for_name, app), name)


def _ask_for_address(app: App) -> None:
    def accept(text: str) -> None:
        url = board_url(text) if text else ""
        if len(url) > LONGEST_ADDRESS:
            raise InputError(f"An address has at most {LONGEST_ADDRESS} characters")
        app.change_settings(board=url)

    field = Field(app.settings.board, LONGEST_ADDRESS, hint="https://example.org/board")
    ask_for_text(app, "Address", field, accept, "Leave it empty to post nothing")


def _ask_for_name(app: App) -> None:
    def accept(text: str) -> None:
        with app.notices.guarding("this name lasts only until you quit"):
            app.keeper.times.go_by(text)

    field = Field(app.keeper.times.records.last_name, LONGEST_NAME, hint="Anonymous")
    ask_for_text(app, "Your name", field, accept, "As other players see it")
