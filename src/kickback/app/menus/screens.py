"""The title and pause menus, and the names of every page."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.input.actions import ACTIONS
from kickback.app.listed import is_lesson
from kickback.app.menus.armory_screen import armory, to_armory
from kickback.app.menus.camera_screen import camera, to_camera
from kickback.app.menus.gauntlet_screen import gauntlet, to_gauntlet
from kickback.app.menus.guide_screen import guide
from kickback.app.menus.leaderboard_screen import leaderboard, open_leaderboard
from kickback.app.menus.leaving import may_start_over
from kickback.app.menus.level_screens import (
    arenas,
    beaten_text,
    bosses,
    level_items,
    maps,
    more_levels,
    sections,
    to_playground,
    to_sections,
)
from kickback.app.menus.level_select import aids, level_select, open_level_select
from kickback.app.menus.menu_items import (
    back,
    characters,
    difficulty,
    link,
    quitting,
    racing,
    start_over,
    to_characters,
    to_panels,
    to_stress_test,
    ways_out,
)
from kickback.app.menus.name_screen import name_entry
from kickback.app.menus.online_play import to_online
from kickback.app.menus.online_screens import host_page, join_page
from kickback.app.menus.practice_screens import lesson_passed, practice
from kickback.app.menus.replay_screen import open_replays, replays
from kickback.app.menus.result_screens import death, finish, run_name, run_over, victory, watched
from kickback.app.menus.sample_screen import elsewhere_to_play, samples
from kickback.app.menus.settings_screen import PAGES
from kickback.app.menus.sheets import sheet, to_sheets
from kickback.app.menus.spawn_screen import spawn, to_sandbox
from kickback.app.menus.split_screen import split_screen, to_layout
from kickback.app.menus.standings_screen import together_over
from kickback.app.menus.together_screen import together
from kickback.app.menus.verdicts import standing_panels
from kickback.app.menus.workshop_screen import mods, to_mods_in_play, workshop
from kickback.formats.layouts import BAG_SCREEN, WORLD_MAP
from kickback.sim.command import CLEAR_WAVE, LAST_CHECKPOINT, REFILL
from kickback.sim.world import Outcome
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def title(app: App) -> Page:
    items = [
        *level_items(app, "act"),
        to_gauntlet(app),
        link(app, "Arenas", arenas, "Any arena on its own", beaten_text(app, "arena")),
        link(app, "Bosses", bosses, "Any boss on its own, against the clock", beaten_text(app, "boss")),
        *level_items(app, "endless"),
        to_playground(app),
        link(app, "Play together", together, "Co-op, deathmatch and the Playground, with friends"),
        link(app, "More levels", more_levels, "A time trial, a horde, a range, and your own maps"),
        link(app, "Practice", practice_menu, "Learn each move, or start from any wave"),
        link(app, "Workshop", workshop, "Mods, maps and models, and making your own"),
        difficulty(app),
        Item("Leaderboard", "The best runs on this computer", partial(open_leaderboard, app)),
        Item("Replays", "Watch any of your recent runs", partial(open_replays, app)),
        *_options(app),
        *quitting(app),
    ]
    return Page("Kickback", items, "The shotgun is the engine", is_front=True)


def practice_menu(app: App) -> Page:
    items = [
        link(app, "Combat Practice", practice, "A short lesson for each move and each way to fight"),
        Item("Level select", "Any arena, wave or phase of a boss", partial(open_level_select, app)),
        _to_guide(app),
        back(app),
    ]
    return Page("Practice", items, "Nothing here is ranked")


def pause(app: App) -> Page:
    if app.viewer is not None:
        return _replay_pause(app)
    game, in_a_sandbox = app.run.game, app.world.stage.level.sandbox is not None
    is_offline = app.online is None
    elsewhere = (
        [link(app, "All lessons", practice)] if is_lesson(app.world.stage.level.id) else to_sections(app)
    )
    items = [
        Item("Resume", choose=app.resume),
        *to_online(app),
        *to_sheets(app),
        *to_sandbox(app),
        *to_mods_in_play(app),
        *elsewhere_to_play(app) * (in_a_sandbox and is_offline),
        *[start_over(app, "Start over")] * may_start_over(app),
        *_restart_the_room(app),
        *elsewhere * is_offline,
        *_aids(app),
        *to_armory(app),
        *to_layout(app),
        *[to_characters(app)] * in_a_sandbox,
        to_camera(app),
        _to_guide(app),
        *_options(app),
        to_panels(app),
        *to_stress_test(app) * (in_a_sandbox and is_offline),
        *ways_out(app),
    ]
    if not is_offline:
        return Page("Menu", items, f"{run_name(app)}  /  the game goes on")
    panels = [*standing_panels(app.run, None), *[aids(app)] * game.setup.practice]
    has_standing = app.run.by_hand and not in_a_sandbox
    if app.party.is_split:
        return Page("Paused", items, f"{run_name(app)}  /  player {app.pane + 1}")
    return Page("Paused", items, run_name(app), panels=panels if has_standing else ())


def ending(app: App) -> Callable[[App], Page]:
    """The menu that follows the run."""
    world = app.world
    if not app.run.by_hand:
        return watched
    if len(world.players) > 1 or app.online is not None or world.stage.level.deathmatch:
        return together_over
    if world.outcome is not Outcome.WON:
        return run_over if world.stage.level.one_life else death
    if is_lesson(world.stage.level.id):
        return lesson_passed
    return finish if world.stage.timed else victory


AT_THE_TITLE: dict[str, Callable[[App], Page]] = {
    "title": title,
    "gauntlet": gauntlet,
    "arenas": arenas,
    "bosses": bosses,
    "together": together,
    "split": split_screen,
    "host": host_page,
    "join": join_page,
    "levels": more_levels,
    "maps": maps,
    "workshop": workshop,
    "mods": mods,
    "samples": samples,
    "training": practice_menu,
    "practice": practice,
    "select": level_select,
    "leaderboard": leaderboard,
    "replays": replays,
}
SCREENS: dict[str, Callable[[App], Page]] = AT_THE_TITLE | {
    "pause": pause,
    **PAGES,
    "armory": armory,
    "guide": guide,
    "camera": camera,
    "character": characters,
    "spawn": spawn,
    "bag": partial(sheet, BAG_SCREEN),
    "map": partial(sheet, WORLD_MAP),
    "sections": sections,
    "death": death,
    "over": run_over,
    "victory": victory,
    "finish": finish,
    "standings": together_over,
    "passed": lesson_passed,
    "name": name_entry,
}


def _replay_pause(app: App) -> Page:
    origin = app.origin
    items = [
        Item("Resume", choose=app.resume),
        *([Item("Leave the replay", f"Back to {origin.title}", app.launcher.leave_replay)] if origin else []),
        start_over(app, "Watch again"),
        *_race_the_replay(app),
        to_camera(app),
        _to_guide(app),
        *_options(app),
        to_panels(app),
        *ways_out(app),
    ]
    return Page("Replay", items, run_name(app))


def _race_the_replay(app: App) -> list[Item]:
    replay = app.run.evidence() if app.world.stage.timed else None
    return (
        []
        if replay is None or replay.header.setup.starts_late()
        else [racing(partial(app.launcher.race, replay))]
    )


def _restart_the_room(app: App) -> list[Item]:
    """Only alone, and only while there is something left to fight in it."""
    world, told = app.world, f"The clock runs on. {app.keys[LAST_CHECKPOINT]} does this at any time"
    applies = world.stage.level.trial is not None and world.started and world.wave() is not None
    is_alone = sum(player.present for player in world.players) == 1
    item = Item("Restart the room", told, partial(app.resume_with, LAST_CHECKPOINT))
    return [item] * (applies and is_alone and app.run.by_hand and app.online is None)


def _aids(app: App) -> list[Item]:
    """A pad has no buttons for these."""
    level, practising = app.world.stage.level, app.run.game.setup.practice
    offered = (
        (LAST_CHECKPOINT, bool(level.sections), "The clock runs on"),
        (CLEAR_WAVE, practising and bool(level.waves), "And go on to the next"),
        (REFILL, practising, "And go back to the fight"),
    )
    return [
        Item(ACTIONS[action].name, help, partial(app.resume_with, action))
        for action, applies, help in offered
        if applies and app.run.by_hand and app.world.outcome is Outcome.PLAYING
    ]


def _to_guide(app: App) -> Item:
    return link(app, "Field Guide", guide, "Every move, gun, enemy and boss, and what to do about it")


def _options(app: App) -> list[Item]:
    return [
        link(app, "Settings", PAGES["settings"], "Mouse, pad, picture, sound, comfort and assists"),
        link(app, "Controls", PAGES["controls"], "What each key and button does, and changing it"),
    ]
