"""The developer's views behind one door, which the display opens when the first is switched on."""

from __future__ import annotations

from collections.abc import Collection

from kickback.sim.world import World
from kickback.view.inspecting import FRAMES, INSPECTIONS, legend
from kickback.view.inspecting.frame_graph import FrameGraph
from kickback.view.inspecting.survey_layer import SurveyLayer
from kickback.view.render.canvas import Canvas
from kickback.view.render.view import View
from kickback.view.stopwatch import DRAW, IN_PLAY, OTHER
from kickback.view.ui.painter import Painter


class Inspector:
    def __init__(self, shown: Collection[str]) -> None:
        self.graph = FrameGraph()
        self._shown = shown
        self._layer: SurveyLayer | None = None
        self._canvas: Canvas | None = None

    def count_frame(self, now: float) -> None:
        """As each begins."""
        self.graph.count(now, IN_PLAY.lap())
        IN_PLAY.running = FRAMES in self._shown
        IN_PLAY.enter(OTHER)

    def draw_in_scene(self, canvas: Canvas, world: World, pane: int, view: View) -> None:
        if self._layer is None or canvas is not self._canvas:  # Each quality has its own.
            self._release()
            self._layer, self._canvas = SurveyLayer(canvas), canvas
        self._layer.draw(world, self._shown, pane, view)

    def paint(self, painter: Painter) -> None:
        IN_PLAY.enter(None)  # The graph leaves itself out.
        if FRAMES in self._shown:
            self.graph.draw(painter)
        surveys = {} if self._layer is None else self._layer.surveys
        for row, (name, survey) in enumerate(surveys.items()):
            top = painter.height - legend.HEIGHT * (len(surveys) - row) - 2
            legend.draw_legend(painter, INSPECTIONS[name].name, survey, top)
        IN_PLAY.enter(DRAW)

    def close(self) -> None:
        IN_PLAY.close()
        self._release()

    def _release(self) -> None:
        if self._layer is not None:
            self._layer.release()
