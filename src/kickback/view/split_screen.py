"""What a shared window adds to each player's own picture: painters for the panes, seams, and the overhead view."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.cast import Cast
from kickback.view.overhead import Overhead
from kickback.view.panes import Layout, layout
from kickback.view.render.gpu import Gpu, Image, Viewport
from kickback.view.render.sight import Sight
from kickback.view.render.view import View
from kickback.view.ui.hud import prepare_glyphs
from kickback.view.ui.painter import Painter
from kickback.view.ui.seams import draw_blank, draw_from_above, draw_seams

_ROOM_FOR_A_PAGE = (960.0, 720.0)  # Units.
_ROOM_FOR_A_HUD, _ROOMY = (960.0, 540.0), (1152.0, 648.0)
_LEGIBLE = 2.0 / 3.0  # Pixels to a unit. A HUD takes more room only if it stays so.


class SplitScreen:
    def __init__(self, gpu: Gpu, output: Image, whole: Painter) -> None:
        self.side_by_side: bool | None = None  # For two. With None, it is as suits the window.
        self.stand_ins: Collection[
            int
        ] = ()  # The panes that bots are playing, whose sounds are not favoured.
        self._gpu, self._output, self._whole = gpu, output, whole
        self._players: Sequence[int] = (0,)
        self._overhead = Overhead()
        self._looks_down = {3: True}  # By how many panes there are.
        self._painters: dict[tuple[int, tuple[float, float]], Painter] = {}

    def layout(self, panes: int = 0) -> Layout:
        """For so many, or for those that are shown."""
        return layout(panes or len(self._players), self._whole.viewport[2:], self.side_by_side)

    def has_overhead(self, panes: int) -> bool:
        return self._looks_down.get(panes, False)

    def switch_overhead(self, panes: int) -> None:
        self._looks_down[panes] = not self.has_overhead(panes)
        self._overhead = Overhead()

    def show(self, players: Sequence[int]) -> None:
        self._players, self._overhead = players, Overhead()
        if len(players) > 1:
            for pane in range(len(players)):
                self.hud_painter(pane)

    def observe(self, world: World) -> None:
        if self.has_overhead(len(self._players)):
            self._overhead.observe(world, self._shown(world))

    def hud_painter(self, pane: int) -> Painter:
        _, _, width, height = self.layout().panes[pane]
        is_large = min(width / _ROOMY[0], height / _ROOMY[1]) >= _LEGIBLE
        return self._painter(pane, _ROOMY if is_large else _ROOM_FOR_A_HUD)

    def page_painter(self, pane: int) -> Painter:
        return self._painter(pane, _ROOM_FOR_A_PAGE)

    def painter_within(self, viewport: Viewport) -> Painter:
        """For a lone player who has only that part of the window."""
        return self._painter(0, _ROOM_FOR_A_PAGE, viewport)

    def overhead_sight(self, world: World, cast: Cast, blend: float) -> Sight | None:
        if not self.has_overhead(len(self._players)):
            return None
        _, viewport, is_inset = self.layout()
        view = self._overhead.view(world, self._shown(world), viewport, blend)
        return Sight(view, figures=cast.others(world, None, blend), is_inset=is_inset)

    def draw_frames(self, world: World, overhead: View | None, blend: float) -> None:
        painter, (panes, viewport, is_inset) = self._whole, self.layout()
        if overhead is None and not is_inset:
            draw_blank(painter, viewport)
        draw_seams(painter, panes, viewport if overhead and is_inset else None)
        if overhead is not None:
            draw_from_above(painter, overhead, world, self._shown(world), blend)

    def _shown(self, world: World) -> list[Player]:
        return [world.players[number] for number in self._players]

    def _painter(self, pane: int, room: tuple[float, float], viewport: Viewport | None = None) -> Painter:
        viewport = viewport or self.layout().panes[pane]
        painter = self._painters.get((pane, room))
        if painter is None:
            painter = self._painters[pane, room] = Painter(self._gpu, self._output, (1, 1), self._whole)
        if painter.viewport != viewport:
            painter.place(viewport, room)
            prepare_glyphs(painter)
        return painter
