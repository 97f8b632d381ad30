"""The menus that follow a run."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.listed import level_name
from kickback.app.menus.armory_screen import to_armory
from kickback.app.menus.bests import name_text
from kickback.app.menus.board_screens import to_online_place
from kickback.app.menus.gauntlet_screen import gauntlet
from kickback.app.menus.leaderboard_screen import open_board
from kickback.app.menus.level_screens import to_sections, to_what_it_opens
from kickback.app.menus.menu_items import downloading, link, start_over, ways_out
from kickback.app.menus.name_screen import open_name_entry
from kickback.app.menus.trial_verdicts import medal_panel, penalty_text, rank_panel, rooms_panel
from kickback.app.menus.verdicts import figures, killer_panel, score_panel, standing_panels
from kickback.app.run import LiveRun
from kickback.sim.command import RESTORE_POSITION
from kickback.sim.waves.trial import Trial
from kickback.sim.world import Outcome
from kickback.view.ui.page import Item, Page
from kickback.view.ui.panels import Panel
from kickback.view.ui.theme import ACCENT, DANGER, GOOD
from kickback.view.ui.times import gap_text, time_text

if TYPE_CHECKING:
    from kickback.app.app import App


def victory(app: App) -> Page:
    panels = [score_panel(app.world, app.player), *standing_panels(app.run, app.keeper.times.standing())]
    again, *rest = _after_the_run(app, "Play again")
    items = [again, *to_what_it_opens(app), *rest]
    return Page("Victory", items, run_name(app), figures(app.world, app.player), panels=panels, colour=ACCENT)


def run_over(app: App) -> Page:
    """The end of a level that has one life."""
    world = app.world
    panels = [
        _cause(app),
        *standing_panels(app.run, app.keeper.times.standing(), places=4),
    ]
    shown = [("Score", f"{app.player.tally.score:,}"), *figures(world, app.player)[:-1]]
    subtitle = f"{run_name(app)}  /  wave {world.progress.wave + 1}"
    return Page("Run over", _after_the_run(app, "Play again"), subtitle, shown, panels=panels, colour=DANGER)


def death(app: App) -> Page:
    world, waves = app.world, len(app.world.stage.level.waves)
    retry = Item(
        "Retry the wave" if world.wave() else "Try again",
        f"{app.keys['reload']} goes straight back in",
        app.retry,
    )
    restore = Item(
        "Restore position", f"{app.keys[RESTORE_POSITION]} does this at any time", app.restore_position
    )
    items = [
        retry,
        *[restore] * bool(app.player.mark),
        start_over(app, "Start over"),
        *to_armory(app),
        *ways_out(app),
    ]
    subtitle = world.stage.level.name + f"  /  wave {world.progress.wave + 1} of {waves}" * bool(waves)
    panels = [_cause(app), score_panel(world, app.player), *standing_panels(app.run, None)]
    title = "You lost" if _is_lost_by_script(app) else "You died"
    return Page(title, items, subtitle, figures(world, app.player), panels=panels, colour=DANGER)


def _is_lost_by_script(app: App) -> bool:
    return app.run.game.mods is not None and app.run.game.mods.has_called_a_loss()


def _cause(app: App) -> Panel:
    if _is_lost_by_script(app):
        return Panel("Lost by", "The mod's rules", colour=DANGER)
    if app.run.game.mods is not None and app.run.game.mods.has_slain(app.player):
        return Panel("Killed by", "The mod's rules", colour=DANGER)
    return killer_panel(app.world, app.player)


def finish(app: App) -> Page:
    """The end of a timed level."""
    world, best, standing = app.world, app.keeper.times.to_beat, app.keeper.times.standing()
    if (trial := world.stage.level.trial) is not None and world.splits:
        return _trial_finish(app, trial)
    tally, is_best = app.player.tally, standing is not None and standing.place == 1
    shown = [
        *_against(app, best.ticks if best else None, is_best),
        ("Falls", str(tally.falls + tally.deaths)),
    ]
    if world.stage.level.waves:
        shown += [("Score", f"{tally.score:,}"), ("Kills", str(tally.kills))]
    return Page(
        "New best" if is_best else "Finished",
        _after_the_run(app, "Run again"),
        _race_name(app),
        shown,
        panels=standing_panels(app.run, standing, places=10)[-1:],
        colour=GOOD if is_best else ACCENT,
    )


def _trial_finish(app: App, trial: Trial) -> Page:
    """A room is compared with its best time, which may have been set within a whole run."""
    world, times, tally = app.world, app.keeper.times, app.player.tally
    standing, time = times.standing(), world.clock
    if trial.ranks:
        best = times.to_beat.ticks if times.to_beat else None
        is_whole = not app.run.game.setup.starts_late()
        earned = ("Rank", trial.rank(time) if is_whole else "-")
        panels = [
            rooms_panel(world, times.rooms_to_beat if standing else {}),
            *[rank_panel(trial, time)] * is_whole,
        ]
        panels += standing_panels(app.run, None)
    else:
        best, earned = times.room_to_beat(world.stage.level), ("Penalty", penalty_text(world.splits[-1]))
        panels = [medal_panel(trial, time, best), *standing_panels(app.run, standing)[-1:]]
    is_best = standing is not None and (best is None or time < best)
    shown = [
        *_against(app, best, is_best),
        earned,
        ("Deaths", str(tally.deaths)),
        ("Kills", str(tally.kills)),
    ]
    again, *rest = _after_the_run(app, "Run again")
    items = [again, link(app, "Rooms", gauntlet, "Every best time and medal, and Room Attack"), *rest]
    title, colour = ("New best", GOOD) if is_best else ("Finished", ACCENT)
    return Page(title, items, _race_name(app), shown, panels=panels, colour=colour)


def _against(app: App, best: int | None, is_best: bool) -> list[tuple[str, str]]:
    time, counted = app.world.clock, app.keeper.times.standing() is not None
    return [
        ("Time", time_text(time)),
        ("Old best" if is_best else "Best", "-" if best is None else time_text(best)),
        ("Difference", gap_text(time, best) if best is not None and counted else "-"),
    ]


def _race_name(app: App) -> str:
    rival = app.run.rival if isinstance(app.run, LiveRun) else None
    if rival is None or rival.ghost is None:
        return run_name(app)
    return f"{run_name(app)}  /  {gap_text(app.world.clock, rival.ghost.header.ticks)} against the ghost"


def watched(app: App) -> Page:
    ending = {Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.PLAYING: "Unfinished"}[app.world.outcome]
    items = [start_over(app, "Watch again"), *ways_out(app)]
    return Page(
        "The end", items, ending, figures(app.world, app.player), panels=[score_panel(app.world, app.player)]
    )


def run_name(app: App) -> str:
    """An act, or a boss alone, goes by its own name and not by its arena's."""
    level = app.world.stage.level
    name = level_name(level.id, level.name)
    return name if level.sandbox or level.deathmatch else f"{name}  /  {app.world.rules.difficulty.id}"


def to_replay(app: App) -> list[Item]:
    if not (replay := app.keeper.last_replay):
        return []
    watch = Item(
        "Watch the replay",
        "It is kept, under Replays on the title screen",
        partial(app.launcher.watch, replay),
    )
    return [watch, *downloading(app, "Download the replay", replay)]


def _after_the_run(app: App, again: str) -> list[Item]:
    items, standing = (
        [start_over(app, again), *to_sections(app), *to_replay(app)],
        app.keeper.times.standing(),
    )
    if standing is None:
        return items + ways_out(app)
    record = standing.record
    if record in standing.board.records:
        ask = partial(open_name_entry, app, record)
        items.append(Item("Rename", "The name on this record", ask, name_text(record)))
    items.append(
        Item(
            "Leaderboard",
            "This level's top ten",
            partial(open_board, app, standing.board, standing.place or 1),
        )
    )
    return items + to_online_place(app) + ways_out(app)
