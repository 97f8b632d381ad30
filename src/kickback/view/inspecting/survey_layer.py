"""Draws the surveys that are on, into the scene."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from kickback.core.vec import Vec3
from kickback.sim.world import World
from kickback.view.inspecting import COLLISION, HITBOXES, NAVIGATION
from kickback.view.inspecting.collision import Collision
from kickback.view.inspecting.hitboxes import Hitboxes
from kickback.view.inspecting.navigation import Navigation
from kickback.view.inspecting.survey import REACH, STRIDE, Drawing, Survey, blank
from kickback.view.inspecting.wires import PIECE, Wires
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Stream, Viewport
from kickback.view.render.view import View

_SURVEYS = {COLLISION: Collision, NAVIGATION: Navigation, HITBOXES: Hitboxes}


class _Batch:
    def __init__(self, canvas: Canvas, kind: str) -> None:
        self._pieces, self._placings = Buffer(canvas.gpu, 4096), Buffer(canvas.gpu, 4096)
        self._count, self._is_lines = 0, kind != "FACES"
        streams = [
            Stream(self._pieces, "3f 3f 3f /i", range(3)),
            Stream(self._placings, "3f 3f 3f 3f 3f 4nu1 /i", range(3, 9)),
        ]
        self._draw = canvas.draw(
            "inspect",
            [kind, f"REACH {REACH}"],
            streams=streams,
            vectors=["u_screen"] * self._is_lines,
            strip=True,
            blend=True,
            writes_depth=False,
        )

    def fill(self, wires: Wires) -> None:
        pieces = b"".join(wires.pieces)
        self._count = len(pieces) // PIECE.size
        self._pieces.write(pieces)
        self._placings.write(b"".join(wires.placings))

    def draw(self, viewport: Viewport) -> None:
        if self._count and self._is_lines:
            self._draw.set("u_screen", *viewport[2:])
        if self._count:
            self._draw(viewport, 4 if self._is_lines else 3, self._count)

    def release(self) -> None:
        self._pieces.release()
        self._placings.release()


class _Sheet:
    """A drawing on the GPU, and what it was made for."""

    def __init__(self, canvas: Canvas) -> None:
        self.batches = [_Batch(canvas, kind) for kind in ("FACES", "LINES", "OVER")]
        self._made_for: tuple[object, Vec3] | None = None

    def serves(self, setting: object, eye: Vec3) -> bool:
        made_for = self._made_for
        return made_for is not None and made_for[0] == setting and made_for[1].distance(eye) < STRIDE

    def fill(self, drawing: Drawing, setting: object, eye: Vec3) -> None:
        self._made_for = (setting, eye)
        for batch, wires in zip(self.batches, drawing, strict=True):
            batch.fill(wires)


class SurveyLayer:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._dim = canvas.draw("dim", blend=True, writes_depth=False)
        self.surveys: dict[str, Survey] = {}  # Those that are on.
        self._sheets: dict[int, Sequence[_Sheet]] = {}  # For each pane: what is still, and what moves.

    def draw(self, world: World, shown: Collection[str], pane: int, view: View) -> None:
        self.surveys = {
            name: self.surveys.get(name) or make() for name, make in _SURVEYS.items() if name in shown
        }
        if not self.surveys:
            return
        if pane not in self._sheets:
            self._sheets[pane] = (_Sheet(self._canvas), _Sheet(self._canvas))
        (still, moving), surveys, eye = self._sheets[pane], list(self.surveys.values()), view.eye
        if not moving.serves(moment := (world, world.tick, surveys), eye):
            drawing = blank()
            for survey in surveys:
                survey.moving(world, eye, drawing)
            moving.fill(drawing, moment, eye)
        if not still.serves(setting := [(survey, survey.setting(world)) for survey in surveys], eye):
            drawing = blank()
            for survey in surveys:
                survey.still(world, eye, drawing)
            still.fill(drawing, setting, eye)
        self._dim(view.viewport, 3)
        for batches in zip(still.batches, moving.batches, strict=True):
            for batch in batches:
                batch.draw(view.viewport)

    def release(self) -> None:
        self._dim.release()
        for sheets in self._sheets.values():
            for batch in (batch for sheet in sheets for batch in sheet.batches):
                batch.release()
