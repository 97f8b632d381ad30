"""The level select: a practice run from any wave, or from any phase of a boss."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.listed import PLAYGROUND_LEVEL, ROOMS
from kickback.app.menus.menu_items import back, difficulty
from kickback.content.bosses import BOSSES
from kickback.content.levels import LISTINGS, Listing, listing_of
from kickback.content.modes.act import ARENAS
from kickback.sim.bosses.boss import Phase
from kickback.sim.command import CLEAR_WAVE, REFILL
from kickback.view.ui.page import Item, Page
from kickback.view.ui.panels import Line, Panel
from kickback.view.ui.theme import CYAN

if TYPE_CHECKING:
    from kickback.app.app import App

_LEVELS = [listing for listing in LISTINGS if listing.waves or listing.id == PLAYGROUND_LEVEL]


@dataclass
class Choice:
    level: int = 0
    start: int = 0  # A wave, or a boss's phase.
    god: bool = False

    def turn_level(self, step: int) -> None:
        self.level, self.start = (self.level + step) % len(_LEVELS), 0

    def turn_start(self, count: int, step: int) -> None:
        self.start = (self.start + step) % count

    def turn_god(self, _: int) -> None:
        self.god = not self.god


def open_level_select(app: App) -> None:
    app.menu.open(partial(level_select, app, Choice()))


def level_select(app: App, choice: Choice | None = None) -> Page:
    choice = choice or Choice()
    listing, number = _LEVELS[choice.level], choice.start + 1
    level = Item("Level", listing.summary, value=listing.name, nudge=choice.turn_level)
    page = partial(Page, "Level select", subtitle="Practice is never ranked", widest_choice=250.0)
    if not listing.waves:
        return page(
            [
                level,
                Item("Start", choose=partial(app.launcher.start_level, listing.id), begins_group=True),
                back(app),
            ]
        )
    phases = _phases(listing)
    count = len(phases) or listing.waves
    start = partial(
        app.launcher.start_level,
        listing.id,
        wave=1 if phases else number,
        phase=number if phases else 1,
        god=choice.god,
        practice=True,
    )
    items = [
        level,
        Item(
            "Phase" if phases else "Wave",
            f"{phases[choice.start].name}: {phases[choice.start].hint}"
            if phases
            else _where(listing, choice.start),
            value=f"{number} of {count}",
            nudge=partial(choice.turn_start, count),
        ),
        Item("God mode", "Nothing hurts you", value="On" if choice.god else "Off", nudge=choice.turn_god),
        difficulty(app),
        Item("Start", choose=start, begins_group=True),
        back(app),
    ]
    return page(items, panels=[aids(app)])


def aids(app: App) -> Panel:
    keys = (("Clear the wave", CLEAR_WAVE), ("Refill health", REFILL))
    return Panel("In practice", lines=[Line(label, app.keys[action]) for label, action in keys], colour=CYAN)


def _where(listing: Listing, wave: int) -> str:
    stops = ROOMS if listing.kind == "trial" else ARENAS.get(listing.id, ())
    for stop in (listing_of(each) for each in stops):
        if wave < stop.waves:
            return f"{stop.name}, wave {wave + 1}"
        wave -= stop.waves
    return "Where to begin"


def _phases(listing: Listing) -> tuple[Phase, ...]:
    kind = BOSSES.get(listing.id.removeprefix("boss:")) if listing.kind == "boss" else None
    return kind.boss.phases if kind and kind.boss else ()
