"""Sets up a split-screen game: what is played, and who sits where."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.input.chairs import Chair
from kickback.app.menus.match_choice import WIDEST_CHOICE
from kickback.app.menus.menu_items import back, link
from kickback.view.panes import MOST_PANES
from kickback.view.ui.page import Item, Page
from kickback.view.ui.panels import Line, Panel

if TYPE_CHECKING:
    from kickback.app.app import App


def open_split_screen(app: App) -> None:
    app.menu.open(partial(split_screen, app))
    app.party.gather()


def to_split_screen(app: App) -> Item:
    return Item(
        "Split screen",
        "Two to four at this screen. Bots stand in for missing pads",
        partial(open_split_screen, app),
    )


def split_screen(app: App) -> Page:
    chairs, choice = app.party.chairs, app.party.choice
    count = chairs.count

    def change_count(step: int) -> None:
        chairs.resize(2 + (count - 2 + step) % (MOST_PANES - 1))

    items = [
        Item("Start", "", partial(app.launcher.start_split, choice.level, count, choice.bots(count))),
        *choice.rows(app, count),
        Item("Players", "A pad that joins adds one", value=str(count), nudge=change_count, begins_group=True),
        Item(
            "Player 1",
            "With a pad, the next one that joins takes this seat",
            value="keys" if chairs[0].keys else "pad",
            nudge=lambda _: chairs.switch_keys(),
        ),
        Item("Free the seats", "So that pads can join in another order", chairs.clear),
        *_layout_rows(app, count),
        back(app),
    ]
    seats = [
        Line(f"Player {pane + 1}", _sitter(chairs[pane]), lit=chairs[pane].is_taken())
        for pane in range(count)
    ]
    panel = Panel("Seats", text="Press any button on a pad to join, now or during play.", lines=seats)
    return Page(
        "Split screen", items, "Two to four at this screen", panels=[panel], widest_choice=WIDEST_CHOICE
    )


def to_layout(app: App) -> list[Item]:
    """For the pause menu."""
    return [link(app, "Split screen", layout, "The overhead view, and how it is split")] * app.party.is_split


def layout(app: App) -> Page:
    return Page(
        "Split screen", [*_layout_rows(app, app.party.chairs.count), back(app)], widest_choice=WIDEST_CHOICE
    )


def _layout_rows(app: App, count: int) -> list[Item]:
    split = app.display.split
    is_beside = split.layout(2).panes[1][0] > 0

    def turn(_: int) -> None:
        split.side_by_side = not is_beside

    overhead = Item(
        "Overhead",
        "A view from above, in the free quarter" if count == 3 else "A small view from above",
        value="on" if split.has_overhead(count) else "off",
        nudge=lambda _: split.switch_overhead(count),
        begins_group=True,
    )
    halves = Item(
        "Split", "How two share the screen", value="side by side" if is_beside else "stacked", nudge=turn
    )
    return [overhead, halves if count == 2 else Item(halves.label, "Only for two players", value="quarters")]


def _sitter(chair: Chair) -> str:
    if chair.pad is not None:
        return "Pad, or keyboard and mouse" if chair.keys else "Pad"
    return "Keyboard and mouse" if chair.keys else "A bot, until a pad joins"
