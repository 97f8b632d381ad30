"""The spawn menu. The sandbox runs on beside it, and it stays open for more."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.formats.layouts import SPAWN_MENU
from kickback.sim.clock import TICK
from kickback.sim.command import CLEAR_SPAWNED, RESET_WORLD, SPAWN
from kickback.sim.props.prop import OF_THE_LEVEL
from kickback.sim.props.sandbox import Sandbox
from kickback.view.ui.page import Item
from kickback.view.ui.remarks import Remarks
from kickback.view.ui.spawn_page import SpawnPage

if TYPE_CHECKING:
    from kickback.app.app import App

_RESET = "Reset the world"


class Spawner:
    def __init__(self, app: App) -> None:
        self.remarks = Remarks()
        self._app = app
        self._row = 0  # It opens at what was last spawned.
        self._counted: tuple[object, int] = (None, 0)

    def is_open(self) -> bool:
        screens = [screen for screen, _ in self._app.menu.trail()]
        return len(screens) == 1 and isinstance(screens[0], partial) and screens[0].func is spawn

    def open(self) -> None:
        """From play, or in place of the pause menu."""
        app = self._app
        if app.menu.depth:
            app.resume()
        self.remarks, self._counted = Remarks(), (None, 0)
        app.seat.open_menu()
        app.menu.close()
        app.menu.open(partial(spawn, app), self._row)

    def observe(self) -> None:
        """Call after each tick."""
        world = self._app.world
        self.remarks.observe(world.events, world.tick * TICK)

    def spawned(self) -> int:
        """How many bodies. They are counted only when one has come or gone."""
        toys = self._app.world.toys
        if toys is None:
            return 0
        props = toys.bodies.props
        state = (toys.batches, len(props), next(reversed(props), None))
        if state != self._counted[0]:
            self._counted = state, sum(prop.batch != OF_THE_LEVEL for prop in props.values())
        return self._counted[1]

    def order(self, row: int, thing: str) -> None:
        self._row = row
        self._app.seat.controls.act(f"{SPAWN}{thing}")


def to_sandbox(app: App) -> list[Item]:
    if app.world.stage.level.sandbox is None or not app.run.by_hand:
        return []
    return [
        Item("Spawn menu", f"{app.keys[SPAWN_MENU]} opens it during play", app.spawner.open),
        Item(_RESET, "Everything goes back, and so do you", partial(app.resume_with, RESET_WORLD)),
    ]


def spawn(app: App) -> SpawnPage:
    world = app.world
    sandbox, spawned = world.stage.level.sandbox or Sandbox(), app.spawner.spawned()
    items = [
        *(
            Item(each.name, choose=partial(app.spawner.order, row, each.id))
            for row, each in enumerate(sandbox.menu)
        ),
        Item(
            "Clear what I spawned",
            choose=partial(app.seat.controls.act, CLEAR_SPAWNED),
            value="The rest stays",
        ),
        Item(_RESET, choose=partial(app.resume_with, RESET_WORLD), value="And you with it"),
    ]
    return SpawnPage(
        "Spawn",
        items,
        "{confirm} Choose  /  {cancel} Close",
        things=sandbox.menu,
        keys=app.keys,
        crowd=f"{spawned} OF {sandbox.most_spawned}" * bool(spawned),
        screen_width=app.painter.width,
        remarks=app.spawner.remarks,
        now=world.tick * TICK,
    )
