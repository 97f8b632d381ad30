"""The page that follows a run of several players: who came where, and playing again."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.armory_screen import to_armory
from kickback.app.menus.leaving import may_start_over
from kickback.app.menus.menu_items import start_over, ways_out
from kickback.app.menus.online_play import to_online
from kickback.app.menus.result_screens import run_name, to_replay
from kickback.app.menus.trial_verdicts import rooms_panel
from kickback.sim.clock import clock_text
from kickback.sim.player import Player
from kickback.sim.together.match import place_of, standings
from kickback.sim.world import Outcome, World
from kickback.view.ui.page import Item, Page
from kickback.view.ui.panels import Line, Panel
from kickback.view.ui.scoreboard import verdict
from kickback.view.ui.theme import ACCENT, DANGER

if TYPE_CHECKING:
    from kickback.app.app import App

_MOST_BESIDE_ROOMS = 8  # Players. Any more leave no space for a trial's rooms.


def together_over(app: App) -> Page:
    world = app.world
    if world.may_retry():
        retry = Item("Retry the wave" if world.wave() else "Try again", "For the whole team", app.retry)
        items = [retry, *[start_over(app, "Start over")] * may_start_over(app), *to_armory(app)]
    else:
        items = [*[start_over(app, "Play again")] * may_start_over(app), *to_replay(app)]
    items += to_online(app)
    if app.party.is_split:
        items.append(
            Item("Change the game", "Another mode or level, in the same seats", app.launcher.set_up_split)
        )
    own = [app.player.id for _ in app.party.people()]
    return standings_page(world, app.names, own, [*items, *ways_out(app)], run_name(app))


def standings_page(
    world: World, names: Mapping[int, str], own: Collection[int], items: list[Item], subtitle: str
) -> Page:
    """`names` are by player, and `own` is the ids of the people at this screen."""
    ranked, is_won = standings(world), world.outcome is Outcome.WON
    line, time = partial(_line, world, names, own), ("Time", clock_text(world.clock))
    if world.stage.level.deathmatch:
        title = verdict(world, names)
        figures, columns = [time], ["Frags", "Deaths"]
    else:
        title = "Victory" if is_won else "Team down" if world.may_retry() else "Run over"
        tallies, columns = [player.tally for player in ranked], ["Kills", "Revives", "Score"]
        figures = [
            ("Score", f"{sum(tally.score for tally in tallies):,}"),
            time,
            ("Waves", str(max((tally.waves for tally in tallies), default=0))),
        ]
    panel = Panel("Players", lines=[line(player) for player in ranked], columns=columns)
    panels = (
        [panel, rooms_panel(world, {})] if world.splits and len(ranked) <= _MOST_BESIDE_ROOMS else [panel]
    )
    return Page(title, items, subtitle, figures, panels=panels, colour=ACCENT if is_won else DANGER)


def _line(world: World, names: Mapping[int, str], own: Collection[int], player: Player) -> Line:
    tally, place = player.tally, place_of(world, player)
    shown = (
        (tally.score, tally.deaths)
        if world.stage.level.deathmatch
        else (tally.kills, tally.revives, tally.score)
    )
    return Line(names[player.id], "", str(place), player.id in own, [f"{each:,}" for each in shown])
