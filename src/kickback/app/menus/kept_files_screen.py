"""The mods, models and tuning that a browser keeps, for a player who cannot reach their folders."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back, downloading, link, picking
from kickback.formats.folders import characters_folder, models_folder, mods_folder, tuning_path
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App


def to_kept_files(app: App) -> list[Item]:
    row = link(app, "Your files", _kept_files, "Open, download or delete scripts, models and tuning")
    return [] if app.host.abilities.porter is None else [row]


def _kept_files(app: App) -> Page:
    folders = {"Mod": mods_folder(), "Model": models_folder(), "Character": characters_folder()}
    items = [
        link(app, path.name, partial(_one_file, path=path), value=kind)
        for kind, folder in folders.items()
        for path in sorted(folder.glob("[!.]*"))
    ]
    items += [*picking(app, "Open a script", ".lua"), *picking(app, "Open a model or a character", ".glb")]
    items += downloading(app, "Download tuning", tuning_path()) * tuning_path().exists()
    return Page("Your files", [*items, back(app)], "Each that you open is kept here", is_wide=True)


def _one_file(app: App, path: Path) -> Page:
    def delete() -> None:
        with app.notices.guarding("it was not deleted"):
            path.unlink(missing_ok=True)
        app.menu.back()

    deleting = Item("Delete it", "From this browser, for good", delete)
    return Page("Your file", [*downloading(app, "Download it", path), deleting, back(app)], path.name)
