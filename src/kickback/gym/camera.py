"""The player's picture as an array, with no window."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from kickback.api import Game
from kickback.app.commands.studio import darkroom
from kickback.app.hosts.desktop import DesktopHost
from kickback.formats.settings import Settings
from kickback.sim.world import World
from kickback.view.render.gpu import Size
from kickback.view.ui.briefing import Briefing


class Camera:
    def __init__(self, size: Size, settings: Settings, hud: bool) -> None:
        self._display = darkroom(_host(), size, settings)
        self._hud = Briefing() if hud else None

    def begin(self, game: Game) -> None:
        self._display.met.clear()
        self._display.show_mods(game.mods)
        self._display.show(game.world)

    def observe(self, world: World) -> None:
        self._display.observe(world)

    def picture(self, world: World) -> NDArray[np.uint8]:
        """Rows from the top, of red, green and blue."""
        display = self._display
        with display.frame():
            display.draw_play(world, 1.0, hud=self._hud)
        pixels = np.frombuffer(display.pixels(), np.uint8).reshape(display.size[1], display.size[0], 4)
        return pixels[::-1, :, :3].copy()

    def close(self) -> None:
        self._display.release()


@cache
def _host() -> DesktopHost:
    """A process has one OpenGL context, which its environments share."""
    return DesktopHost((64, 64), visible=False, needs_display=False, dense=False)
