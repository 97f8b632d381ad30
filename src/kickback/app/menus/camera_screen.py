"""The camera's page of the pause menu, for a pad that has no buttons to spare."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back, link
from kickback.formats.layouts import CAMERA, SHOULDER, ZOOM_IN, ZOOM_OUT
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def to_camera(app: App) -> Item:
    return link(app, "Camera", camera, "First or third person, which shoulder, and how far")


def camera(app: App) -> Page:
    display, pane = app.display, app.pane
    view = "third person" if display.is_third(pane) else "first person"
    zooming = _in_third(_shortcut(app, "zoom", ZOOM_IN, ZOOM_OUT))
    items = [
        Item(
            "View",
            _shortcut(app, CAMERA, CAMERA),
            value=view,
            nudge=lambda _: display.switch_camera(pane),
        ),
        Item(
            "Change shoulder",
            _in_third(_shortcut(app, SHOULDER, SHOULDER)),
            lambda: display.switch_shoulder(pane),
        ),
        Item("Nearer", zooming, lambda: display.zoom(1, pane)),
        Item("Further", zooming, lambda: display.zoom(-1, pane)),
        back(app),
    ]
    return Page("Camera", items, "Settings > Display has the default", widest_choice=190.0)


def _shortcut(app: App, word: str, *actions: str) -> str:
    """`word` is what prompts call the `actions`. A replay's viewer has other uses for some of their keys."""
    if app.viewer is None:
        return f"{app.keys[word]} does this in play"
    keys = app.viewer.input.keys_for(*actions)
    return keys and f"{keys} does this in a replay"


def _in_third(shortcut: str) -> str:
    return f"In third person; {shortcut}" if shortcut else "In third person"
