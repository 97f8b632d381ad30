"""Rows that several menus share."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.menus.leaving import leave_by
from kickback.content.difficulties import DIFFICULTIES
from kickback.formats.layouts import START_OVER
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def link(app: App, label: str, page: Callable[[App], Page], help: str = "", value: str = "") -> Item:
    return Item(label, help, partial(app.menu.open, partial(page, app)), value)


def back(app: App, help: str = "") -> Item:
    return Item("Back", help, app.back)


def difficulty(app: App, begins_group: bool = True) -> Item:
    names, chosen = list(DIFFICULTIES), DIFFICULTIES[app.settings.difficulty]

    def change(step: int) -> None:
        app.change_settings(difficulty=names[(names.index(chosen.id) + step) % len(names)])

    told = f"Enemies do {chosen.damage:.0%} damage, and you score {chosen.score:.0%}"
    return Item("Difficulty", told, value=chosen.id, nudge=change, begins_group=begins_group)


def start_over(app: App, label: str) -> Item:
    return Item(
        label,
        f"{app.keys[START_OVER]} does this at any time",
        partial(leave_by, app, label, app.launcher.start_over),
    )


def racing(race: Callable[[], None]) -> Item:
    return Item("Race its ghost", "Play the level, with this run beside you", race)


def ways_out(app: App) -> list[Item]:
    way = (
        "Title screen"
        if app.online is None
        else "Stop hosting"
        if app.online.is_hosting
        else "Leave the game"
    )
    return [
        *_switch_tuning_off(app),
        Item(way, choose=partial(leave_by, app, way, app.launcher.show_title), begins_group=True),
        *quitting(app),
    ]


def to_panels(app: App) -> Item:
    return Item(
        "Tuning panels", "Every number in the game, on sliders; and the developer's views", app.open_panels
    )


def _switch_tuning_off(app: App) -> list[Item]:
    if not (app.run.by_hand and app.online is None and app.tuner.unranks_runs()):
        return []
    return [
        Item("Switch tuning off", "Runs are then ranked again. Your values are kept", app.tuner.live.switch)
    ]


def quitting(app: App) -> list[Item]:
    return [Item("Quit", choose=partial(leave_by, app, "Quit", app.close))] * app.host.abilities.can_quit


def characters(app: App) -> Page:
    from kickback.app.menus.character_screen import character_page  # The title has no need of it.

    return character_page(app)


def to_characters(app: App) -> Item:
    def open_at_the_chosen() -> None:
        app.menu.open(partial(characters, app), app.files.dresser.names().index(app.settings.character))

    return Item(
        "Character", "Who you are in third person: one of ours, or any humanoid .glb", open_at_the_chosen
    )


def to_stress_test(app: App) -> list[Item]:
    told = "Times a scripted run of the playground under load, at your quality, and saves a report"
    return [Item("Stress test", told, app.run_stress_test)] * app.host.abilities.starts_programs


def downloading(app: App, label: str, path: Path) -> list[Item]:
    """Only for a player who cannot reach the file; likewise the next."""
    porter = app.host.abilities.porter
    if porter is None:
        return []

    def download() -> None:
        with app.notices.guarding("it was not downloaded"):
            porter.download(path)

    return [Item(label, "As a file to keep or to share. The desktop game reads it too", download)]


def picking(app: App, label: str, suffix: str) -> list[Item]:
    porter = app.host.abilities.porter
    if porter is None:
        return []
    return [Item(label, f"Or drop a {suffix} file on the page", partial(porter.pick, suffix))]
