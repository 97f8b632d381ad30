"""The sample scenes, which are reached from the Playground and the Workshop."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.listed import PLAYGROUND_LEVEL
from kickback.app.menus.menu_items import back, link
from kickback.content.samples import SAMPLES
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def to_samples(app: App) -> Item:
    return link(app, "Sample scenes", samples, "Three places, each a scene file and some models")


def elsewhere_to_play(app: App) -> list[Item]:
    """For the pause menu of any playground."""
    if app.party.is_split:
        return []
    home = Item("Back to the Playground", choose=partial(app.launcher.start_level, PLAYGROUND_LEVEL))
    return [to_samples(app), *[home] * (app.world.stage.level.id != PLAYGROUND_LEVEL)]


def samples(app: App) -> Page:
    items = [
        Item(each.name, each.summary, partial(app.launcher.start_level, each.id)) for each in SAMPLES.values()
    ]
    return Page("Sample scenes", [*items, back(app)], "Run, climb and throw things")
