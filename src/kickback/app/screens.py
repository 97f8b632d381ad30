"""The game's menus."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.armory_screen import armory
from kickback.app.bindings import ARMORY
from kickback.app.level_screens import level_items, maps, sections
from kickback.app.menu import Screen
from kickback.app.prompts import legend
from kickback.app.run import LiveRun
from kickback.app.settings_screen import comfort_page, cycled, picture_page, settings_page
from kickback.content.difficulties import DIFFICULTIES
from kickback.sim.clock import clock_text
from kickback.sim.command import RESTORE_POSITION
from kickback.sim.world import Outcome
from kickback.view.ui.page import Item, Page
from kickback.view.ui.theme import ACCENT, DANGER, GOOD
from kickback.view.ui.times import gap_text, time_text

if TYPE_CHECKING:
    from kickback.app.app import App


def title(app: App) -> Page:
    def change_difficulty(step: int) -> None:
        app.change_settings(difficulty=cycled(list(DIFFICULTIES), app.settings.difficulty, step))

    items = [
        *level_items(app),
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
        *_to_sections(app),
        *_to_armory(app),
        *_options(app),
        *_ways_out(app),
    ]
    return Page("Paused", items, app.world.stage.level.name)


def death(app: App) -> Page:
    retry = Item(
        "Retry the wave" if app.world.progress.cleared < len(app.world.stage.level.waves) else "Try again",
        f"{app.keys['reload']} goes straight back in",
        app.retry,
    )
    world = app.world
    restore = Item(
        "Restore position", f"{app.keys[RESTORE_POSITION]} does this at any time", app.restore_position
    )
    items = [
        retry,
        *[restore] * bool(world.players[0].mark),
        _start_over(app, "Start over"),
        *_to_armory(app),
        *_ways_out(app),
    ]
    where = (
        f"Wave {world.progress.wave + 1} of {len(world.stage.level.waves)}" if world.stage.level.waves else ""
    )
    killers = [kind.name for kind in world.rules.enemies if world.players[0].killed_by in kind.attacks]
    notes = [where or world.stage.level.name, *(f"Killed by: {name}" for name in killers[:1])]
    return Page("You died", items, "  /  ".join(notes), _figures(app), colour=DANGER)


def victory(app: App) -> Page:
    items = [_start_over(app, "Play again"), *_ways_out(app)]
    notes = [app.world.stage.level.name, app.world.rules.difficulty.id] + ["unranked"] * (
        not app.run.game.ranked
    )
    return Page("Victory", items, "  /  ".join(notes), _figures(app), colour=ACCENT)


def finish(app: App) -> Page:
    """The end of a timed level."""
    world, best, own = app.world, app.keeper.times.to_beat, app.keeper.times.just_set
    level, tally = world.stage.level, world.players[0].tally
    is_best = own is not None and (best is None or own.ticks < best.ticks)
    figures = [
        ("Time", time_text(world.clock)),
        ("Old best" if is_best else "Best", time_text(best.ticks) if best else "-"),
        ("Difference", gap_text(world.clock, best.ticks) if best and own else "-"),
        ("Falls", str(tally.falls + tally.deaths)),
    ]
    if level.waves:
        figures += [("Score", f"{tally.score:,}"), ("Kills", str(tally.kills))]
    return Page(
        "New best" if is_best else "Finished",
        [_start_over(app, "Run again"), *_to_sections(app), *_ways_out(app)],
        level.name + "  /  practice, so the time is not kept" * (not app.run.game.ranked),
        figures,
        table=[
            (time_text(time.ticks), f"{time.date:%Y-%m-%d}", time == own)
            for time in app.keeper.times.on(level.id, level.edition)
        ],
        colour=GOOD if is_best else ACCENT,
    )


def ending(app: App) -> Callable[[App], Page]:
    """The menu that follows the run."""
    if not app.run.by_hand:
        return watched
    if app.world.outcome is not Outcome.WON:
        return death
    return finish if app.world.stage.timed else victory


def watched(app: App) -> Page:
    verdict = {Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.PLAYING: "Unfinished"}[app.world.outcome]
    return Page("The end", [_start_over(app, "Watch again"), *_ways_out(app)], verdict, _figures(app))


def controls(app: App) -> Page:
    return Page("Controls", [Item("Back", choose=app.back)], legend=legend(app.host.key_label))


SCREENS: dict[str, Callable[[App], Page]] = {
    "title": title,
    "pause": pause,
    "settings": settings_page,
    "picture": picture_page,
    "comfort": comfort_page,
    "controls": controls,
    "armory": armory,
    "death": death,
    "victory": victory,
    "finish": finish,
    "sections": sections,
    "maps": maps,
}


def _opener(app: App, page: Callable[[App], Page]) -> Callable[[], None]:
    screen: Screen = partial(page, app)
    return partial(app.menu.open, screen)


def _options(app: App) -> list[Item]:
    return [
        Item("Settings", choose=_opener(app, settings_page)),
        Item("Controls", choose=_opener(app, controls)),
    ]


def _to_sections(app: App) -> list[Item]:
    here = app.world.players[0].section
    item = Item("Sections", "Start from any of them", partial(app.menu.open, partial(sections, app), here))
    return [item] if app.world.stage.level.sections and isinstance(app.run, LiveRun) else []


def _to_armory(app: App) -> list[Item]:
    item = Item("Armory", f"{app.keys[ARMORY]} opens it during play", _opener(app, armory))
    return [item] if app.may_buy() else []


def _start_over(app: App, label: str) -> Item:
    return Item(label, "Backspace does this during play", app.start_over)


def _ways_out(app: App) -> list[Item]:
    return [Item("Title screen", choose=app.show_title), Item("Quit", choose=app.close)]


def _figures(app: App) -> list[tuple[str, str]]:
    tally = app.world.players[0].tally
    return [
        ("Score", f"{tally.score:,}"),
        ("Time", (time_text if app.world.stage.timed else clock_text)(app.world.clock)),
        ("Kills", str(tally.kills)),
        ("Accuracy", f"{tally.hits / tally.shots:.0%}" if tally.shots else "-"),
        ("Parries", str(tally.parries)),
        ("Deaths", str(tally.deaths)),
    ]
