"""The character picker, with whoever is under the cursor going through their paces."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back, picking
from kickback.formats.folders import characters_folder
from kickback.formats.settings import RUNNER
from kickback.view.skins.showcase import LENS
from kickback.view.skins.troupe import TROUPE
from kickback.view.ui.page import LEFT_EDGE, Item, Page, draw_page
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.panels import PANEL_WIDTH, Panel
from kickback.view.ui.theme import DANGER, INK, LABEL, MUTED

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.dresser import Outfit

_LEFT, _TOP, _WIDTH, _HEIGHT = LEFT_EDGE + 456.0, 257.0, PANEL_WIDTH, 430.0  # Of the stage, under the panel.
_PAD = 18.0
_MOST_DETAIL = 1.5  # Pixels to a unit. The picture is made thirty times a second.
_SKY, _FLOOR = "#4b3a92", "#f0a070"


@dataclass(frozen=True, kw_only=True)
class CharacterPage(Page):
    app: App
    names: Sequence[str]  # Of the first rows. The rest show the one that is chosen.

    def draw(self, painter: Painter, selected: int) -> None:
        name = self.names[selected] if selected < len(self.names) else self.app.settings.character
        outfit = self.app.files.dresser.outfit(name)
        draw_page(painter, replace(self, panels=[_panel(outfit)]), selected)
        if not outfit.problem:
            self._draw_stage(painter, outfit)

    def _draw_stage(self, painter: Painter, outfit: Outfit) -> None:
        showcase = self.app.files.dresser.showcase
        moment = showcase.advance(outfit.character, self.app.now)
        ground = _HEIGHT * (0.5 + LENS.y / LENS.height)
        painter.quad(_LEFT, _TOP, _WIDTH, _HEIGHT, INK)
        painter.quad(_LEFT, _TOP, _WIDTH, _HEIGHT, _SKY, 0.35, end_alpha=1.0, downward=True)
        painter.quad(_LEFT, _TOP + ground - 200, _WIDTH, 170, _FLOOR, 0.0, end_alpha=0.5, downward=True)
        painter.quad(
            _LEFT, _TOP + ground - 30, _WIDTH, _HEIGHT - ground + 30, INK, 0.35, end_alpha=0.7, downward=True
        )
        shrunk = min(_MOST_DETAIL / painter.scale, 1.0)
        box, made_at = (_LEFT, _TOP, _WIDTH, _HEIGHT), (_WIDTH * shrunk, _HEIGHT * shrunk)
        painter.picture("character", box, showcase.picture, outfit.character, moment, made_at=made_at)
        painter.text(showcase.pace.upper(), _LEFT + _WIDTH - _PAD, _TOP + 28, LABEL, MUTED, align=RIGHT)


def character_page(app: App) -> CharacterPage:
    dresser = app.files.dresser
    names = dresser.names()
    items = [
        Item(
            Path(name).stem,
            _summary(name),
            partial(_choose, app, name),
            "You" * (name == app.settings.character),
        )
        for name in names
    ]
    told = "Drop a humanoid .glb or .gltf on the window, or keep it in your characters folder"
    adding = Item("Add your own", told, lambda: app.notices.tell(f"Characters go in {characters_folder()}"))
    items += [replace(next(iter(picking(app, adding.label, ".glb")), adding), begins_group=True), back(app)]
    return CharacterPage("Character", items, "Only your own screen shows it", app=app, names=names)


def _choose(app: App, name: str) -> None:
    app.files.dresser.choose(name)


def _summary(name: str) -> str:
    if name == RUNNER:
        return "Light armour over a dark suit"
    return TROUPE[name].summary if name in TROUPE else f"{Path(name).name} is reloaded whenever you save it"


def _panel(outfit: Outfit) -> Panel:
    character = outfit.character
    if outfit.problem:  # The row has named the file.
        return Panel("It cannot be used", text=outfit.problem.split(": ", 1)[-1], colour=DANGER)
    if character is None:
        return Panel("Rigid parts", text="Its moves are worked out, with no clips")
    made, clips = (
        f"{len(character.mesh.triangles):,} triangles  /  {len(character.bones)} bones",
        len(character.clips),
    )
    return Panel(made, text=f"Clips play {clips} of its moves" if clips else "It moves as the runner does")
