"""The bag and the world map: the ways into them, and from either to the other."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.bag_screen import bag
from kickback.app.menus.map_screen import districts_of, row_of_here, world_map
from kickback.formats.layouts import BAG_SCREEN, WORLD_MAP
from kickback.view.ui.bag_page import BagPage
from kickback.view.ui.map_page import MapPage
from kickback.view.ui.page import Item

if TYPE_CHECKING:
    from kickback.app.app import App

_ACROSS = "PadLB"  # The map has no button of its own.


def sheet(action: str, app: App) -> BagPage | MapPage:
    page, other = (bag(app), WORLD_MAP) if action == BAG_SCREEN else (world_map(app), BAG_SCREEN)
    if not _is_offered(app, other):
        return page
    return replace(
        page,
        subtitle=page.subtitle + "  /  {other} " + ("Bag" if other == BAG_SCREEN else "Map"),
        keys=app.keys | {"other": app.seat.name_of(_ACROSS) if app.seat.on_pad else app.keys[other]},
        own_keys={**page.own_keys, _ACROSS: partial(toggle_sheet, app, other)},
    )


def toggle_sheet(app: App, action: str) -> None:
    """It opens from play or the pause menu, or in place of the other."""
    page = app.menu.page() if app.menu.depth else None
    if isinstance(page, BagPage if action == BAG_SCREEN else MapPage):
        app.back()
    elif _is_offered(app, action):
        if isinstance(page, BagPage | MapPage):
            app.menu.back()
        if app.menu.depth <= 1:
            app.rummager.let_go()
            app.consult(partial(sheet, action), row_of_here(app) if action == WORLD_MAP else 0)


def to_sheets(app: App) -> list[Item]:
    offers = (
        (WORLD_MAP, "World map", "See where you are, and travel"),
        (BAG_SCREEN, "Bag", "What you carry and wear"),
    )
    return [
        Item(label, help, partial(toggle_sheet, app, action))
        for action, label, help in offers
        if _is_offered(app, action)
    ]


def _is_offered(app: App, action: str) -> bool:
    in_a_sandbox = app.run.by_hand and app.world.stage.level.sandbox is not None
    return in_a_sandbox and (action == BAG_SCREEN or bool(districts_of(app)))
