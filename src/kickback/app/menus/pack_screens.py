"""The levels, modes and guns that installed packages add."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.level_screens import level_item
from kickback.app.menus.menu_items import back, difficulty, link
from kickback.content.levels import LISTINGS
from kickback.content.pack import Mode
from kickback.formats.packs import shelf
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def to_packs(app: App) -> list[Item]:
    """Nothing can be installed where the player's files are out of reach."""
    row = link(app, "Packs", _packs, "Levels, modes and guns from Python packages")
    return [row] if app.host.abilities.porter is None else []


def _packs(app: App) -> Page:
    added = shelf()
    items = [
        *(level_item(app, listing) for listing in added.listings()),
        *(link(app, mode.name, partial(_places, mode=mode), mode.summary) for mode in added.modes().values()),
        *(Item("Left out", problem) for problem in added.problems),
    ]
    editions = ", ".join(each.edition for each in added.packs.values())
    return Page("Packs", [*items, difficulty(app), back(app)], editions or "None yet: pip installs them")


def _places(app: App, mode: Mode) -> Page:
    listings = [*shelf().listings(), *(each for each in LISTINGS if each.kind == "arena")]
    items = [level_item(app, each._replace(id=f"{mode.id}:{each.id}")) for each in listings]
    return Page(mode.name, [*items, back(app)], mode.summary)
