"""Asks before a long run is thrown away."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.listed import is_act, is_trial
from kickback.sim.clock import clock_text, ticks
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App

_WORTH_ASKING = ticks(30.0)


def leave_by(app: App, way: str, leave: Callable[[], None]) -> None:
    """At once, unless it would end an act, a trial or a single life that is well under way, or start a sandbox over."""
    world, online = app.world, app.online
    if online is not None:
        others = sum(each.ping is not None for each in online.client.members.values()) - 1
        is_shared = others > 0 and (online.is_hosting or leave == app.launcher.start_over)
        if is_shared:
            app.interrupt(partial(_for_everyone, way=way, leave=leave))
        else:
            leave()
        return
    is_long = is_act(app.run.game.setup.level) or world.stage.level.one_life
    is_long |= world.in_sandbox() and leave == app.launcher.start_over
    is_long |= (
        is_trial(app.run.game.setup.level) and leave != app.launcher.start_over
    )  # That is half of the sport.
    if is_long and app.run.by_hand and not app.keeper.concluded and world.clock > _WORTH_ASKING:
        app.interrupt(partial(_question, way=way, leave=leave))
    else:
        leave()


def may_start_over(app: App) -> bool:
    return app.online is None or app.online.client.is_owner


def is_asking(app: App, way: str) -> bool:
    return bool(app.menu.depth) and app.menu.page().title == f"{way}?"


def _for_everyone(app: App, way: str, leave: Callable[[], None]) -> Page:
    items = [Item("Play on", choose=app.back), Item(way, "It ends this game for everyone", leave)]
    return Page(f"{way}?", items, "Others are playing here")


def _question(app: App, way: str, leave: Callable[[], None]) -> Page:
    scored = app.world.counts_if_left() and app.run.game.ranked and len(app.world.players) == 1
    cost = "The run ends here, with the score that it has" if scored else "The run cannot be taken up again"
    items = [Item("Keep this run", choose=app.back), Item(way, cost, leave)]
    return Page(f"{way}?", items, f"You are {clock_text(app.world.clock)} into this run")
