"""The pages that choose mods: one to play from the title, or several to switch on during a run."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.listed import PLAYGROUND_LEVEL, level_name, level_summary
from kickback.app.menus.level_screens import map_files
from kickback.app.menus.menu_items import back, difficulty, link, picking
from kickback.app.modding.choosing import level_of
from kickback.app.modding.keys import IN_THE_MENU
from kickback.app.modding.switching import mods_on, switch
from kickback.app.teaching.locks import why_locked
from kickback.content.levels import LISTINGS, PLACE_IDS
from kickback.formats.errors import InputError
from kickback.formats.folders import mods_folder
from kickback.formats.mod import Mod, id_of, load_mod, mod_paths, spoken
from kickback.sim.command import MOD
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App

Shelf = dict[Path, Mod | str]
"""Each mod, or what is wrong with it. It is read as a page opens, and not in every frame."""


def open_mods(app: App) -> None:
    with suppress(OSError):  # So that there is somewhere to put them.
        mods_folder().mkdir(parents=True, exist_ok=True)
    app.menu.open(partial(mods_page, app, read_shelf()))


def open_switches(app: App) -> None:
    app.menu.open(partial(_switches, app, read_shelf(*mods_on(app.run))))


def mods_page(app: App, shelf: Shelf) -> Page:
    items = [
        link(app, mod.name, partial(_one_mod, mod=mod), mod.summary or app.shown(str(path)))
        if isinstance(mod, Mod)
        else _broken(app, path, mod)
        for path, mod in shelf.items()
    ]
    opening = picking(app, "Open a script", ".lua")
    where = "" if opening else f"Mods in {mods_folder()} are listed here. Begin one with: kickback new NAME"
    return Page("Mods", [*items, *opening, back(app, where)], "A run with a mod is not ranked", is_wide=True)


def read_shelf(*others: Path) -> Shelf:
    shelf: Shelf = {}
    for path in (*mod_paths().values(), *others):
        try:
            mod = load_mod(path)
        except InputError as error:
            shelf[path] = str(error)
        else:
            shelf[mod.path] = mod
    return shelf


def _broken(app: App, path: Path, problem: str) -> Item:
    return Item(spoken(id_of(path)), app.shown(problem), value="Broken")


def _one_mod(app: App, mod: Mod) -> Page:
    items = [
        Item(
            "Play",
            app.shown(str(mod.path)),
            partial(_play, app, mod, level_of(mod)),
            level_name(level_of(mod)),
        ),
        Item("On another level", "Any of the game's, or a map of yours", partial(_open_levels, app, mod)),
        difficulty(app),
        back(app),
    ]
    return Page(mod.name, items, mod.summary or "A mod", is_wide=True)


def _open_levels(app: App, mod: Mod) -> None:
    runs = (each.id for each in LISTINGS if each.kind in ("act", "endless", "boss"))
    levels = dict.fromkeys((PLAYGROUND_LEVEL, *map(str, map_files()), *PLACE_IDS, *runs))
    items = [
        Item(level_name(level), level_summary(level), partial(_play, app, mod, level))
        for level in levels
        if not why_locked(app, level)
    ]
    app.menu.open(lambda: Page("Choose a level", [*items, back(app)], f"For {mod.name}", is_wide=True))


def _play(app: App, mod: Mod, level: str) -> None:
    app.launcher.start_level(level, mods=[mod.path])


def _switches(app: App, shelf: Shelf) -> Page:
    """And the actions of those that are on, for a pad that has no button to spare."""
    on, running = mods_on(app.run), app.run.game.mods
    keys = {} if app.files.mods is None else app.files.mods.key_names()
    items = [
        Item(
            mod.name,
            mod.summary,
            value="on" if path in on else "off",
            nudge=partial(_switch, app, path),
        )
        if isinstance(mod, Mod)
        else _broken(app, path, mod)
        for path, mod in shelf.items()
    ]
    actions = [
        Item(
            each.label,
            "And go back to the game",
            partial(_press, app, each.name),
            keys[each.name].replace(IN_THE_MENU, ""),
            begins_group=not index,
        )
        for index, each in enumerate(() if running is None else running.actions)
    ]
    return Page("Mods", [*items, *actions, back(app)], "Switch them on and off", is_wide=True)


def _switch(app: App, path: Path, _way: int) -> None:
    switch(app, path)


def _press(app: App, name: str) -> None:
    app.resume_with(f"{MOD}{name}")
    app.seat.controls.act(f"{MOD}{name} up")
