"""The game's menus."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.controls import prompts
from kickback.app.menu import Screen
from kickback.app.settings_screen import cycled, settings_page
from kickback.content.difficulties import DIFFICULTIES
from kickback.content.levels import LEVEL_IDS, load_level
from kickback.sim.clock import clock_text
from kickback.sim.world import Outcome
from kickback.view.ui.page import Item, Page
from kickback.view.ui.theme import ACCENT, DANGER

if TYPE_CHECKING:
    from kickback.app.app import App


def title(app: App) -> Page:
    def change_difficulty(step: int) -> None:
        app.change_settings(difficulty=cycled(list(DIFFICULTIES), app.settings.difficulty, step))

    levels = [load_level(level_id) for level_id in LEVEL_IDS]
    items = [
        *(Item(level.name, level.summary, partial(app.start_level, level.id)) for level in levels),
        Item(
            "Difficulty", "Harder fights score more", value=app.settings.difficulty, nudge=change_difficulty
        ),
        *_options(app),
        Item("Quit", choose=app.close),
    ]
    return Page("Kickback", items, "The shotgun is the engine", is_front=True)


def pause(app: App) -> Page:
    items = [
        Item("Resume", choose=app.resume),
        _start_over(app, "Start over"),
        *_options(app),
        *_ways_out(app),
    ]
    return Page("Paused", items, app.world.stage.level.name)


def death(app: App) -> Page:
    retry = Item(
        "Retry the wave" if app.world.stage.level.waves else "Try again",
        f"{app.host.key_label('KeyR')} goes straight back in",
        app.retry,
    )
    items = [retry, _start_over(app, "Start over"), *_ways_out(app)]
    world = app.world
    where = (
        f"Wave {world.progress.wave + 1} of {len(world.stage.level.waves)}" if world.stage.level.waves else ""
    )
    return Page("You died", items, where or world.stage.level.name, _figures(app), colour=DANGER)


def victory(app: App) -> Page:
    items = [_start_over(app, "Play again"), *_ways_out(app)]
    notes = [app.world.stage.level.name, app.world.rules.difficulty.id] + ["unranked"] * (
        not app.run.game.ranked
    )
    return Page("Victory", items, "  /  ".join(notes), _figures(app), colour=ACCENT)


def watched(app: App) -> Page:
    verdict = {Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.PLAYING: "Unfinished"}[app.world.outcome]
    return Page("The end", [_start_over(app, "Watch again"), *_ways_out(app)], verdict, _figures(app))


def controls(app: App) -> Page:
    return Page("Controls", [Item("Back", choose=app.back)], legend=prompts(app.host.key_label, brief=False))


SCREENS: dict[str, Callable[[App], Page]] = {
    "title": title,
    "pause": pause,
    "settings": settings_page,
    "controls": controls,
    "death": death,
    "victory": victory,
}


def _opener(app: App, page: Callable[[App], Page]) -> Callable[[], None]:
    screen: Screen = partial(page, app)
    return partial(app.menu.open, screen)


def _options(app: App) -> list[Item]:
    return [
        Item("Settings", choose=_opener(app, settings_page)),
        Item("Controls", choose=_opener(app, controls)),
    ]


def _start_over(app: App, label: str) -> Item:
    return Item(label, "Backspace does this during play", app.start_over)


def _ways_out(app: App) -> list[Item]:
    return [Item("Title screen", choose=app.show_title), Item("Quit", choose=app.close)]


def _figures(app: App) -> list[tuple[str, str]]:
    tally = app.world.players[0].tally
    return [
        ("Score", f"{tally.score:,}"),
        ("Time", clock_text(app.world.clock)),
        ("Kills", str(tally.kills)),
        ("Accuracy", f"{tally.hits / tally.shots:.0%}" if tally.shots else "-"),
        ("Parries", str(tally.parries)),
        ("Deaths", str(tally.deaths)),
    ]
