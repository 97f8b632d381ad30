"""Switches mods on and off in a run that goes on."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.menus.workshop_screen import takes_mods
from kickback.app.modding.choosing import level_of
from kickback.app.run import Run
from kickback.formats.mod import load_mod, whole

if TYPE_CHECKING:
    from kickback.app.app import App


def mods_on(run: Run) -> list[Path]:
    return [Path(each) for each in run.game.setup.mod_paths()]


def switch(app: App, mod: Path) -> None:
    on, cast = mods_on(app.run), app.world.rules.cast()
    with app.notices.guarding("no mod was switched"):
        app.run.game.use_mods([each for each in on if each != mod] if mod in on else [*on, mod])
        app.run.replayable = False
        if app.world.rules.cast() == cast:
            app.files.enter()
        else:  # Scripts may spawn a pack's enemies, whose rigs and sounds have to be made.
            app.launcher.carry_on_in(app.run)
        if app.paused:  # Scripts begin and end in a tick, and the menu lists their actions.
            app.act_at_once("")


def open_dropped(app: App, path: Path) -> None:
    """It joins a run that takes mods, unless it belongs on another level. Otherwise it is played."""
    with app.notices.guarding("it was not played"):
        mod = whole(load_mod(path))
        belongs = mod.level in (None, app.run.game.setup.level)
        if takes_mods(app) and belongs and mod.path not in mods_on(app.run) and not app.run.is_over():
            switch(app, mod.path)
            app.notices.tell(f"{mod.name} is on")
        else:
            app.launcher.start_level(level_of(mod), mods=[mod.path])
