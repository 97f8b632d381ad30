"""Watching a replay: stopping, stepping, winding, changing speed and flying about."""

from __future__ import annotations

from collections.abc import Iterator
from math import copysign
from typing import TYPE_CHECKING

from kickback.app.hosts.host import Input
from kickback.app.loading import run_for
from kickback.app.watching.free_camera import FreeCamera
from kickback.app.watching.reel import Reel
from kickback.app.watching.viewer_input import ViewerInput
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.view.presenter import from_afar
from kickback.view.ui.keycaps import draw_keycaps
from kickback.view.ui.markers import draw_players
from kickback.view.ui.painter import Painter
from kickback.view.ui.timeline import Transport, draw_timeline, headroom

if TYPE_CHECKING:
    from kickback.app.app import App

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)

_SKIP = ticks(5.0)
_JUST_PAST = ticks(1.5)  # So soon after a mark, going back passes it.
_SHUTTLES_FROM = 0.15  # Of a stick's tilt.
_END_TO_END, _SLOWEST_SHUTTLE = 8.0, 300.0  # Seconds, and ticks a second, at its full tilt.
_SEEKING_SLICE = 0.05  # Seconds of a frame,
_SURVEYING_SLICE, _SLICE_WHEN_STOPPED = 0.003, 0.012  # and likewise.
_LONGEST_FRAME = 0.25
_LINGERS = 1.5  # Seconds for which a hidden timeline shows after it is used.


class Viewer:
    def __init__(self, app: App, reel: Reel) -> None:
        self.reel = reel
        self.stopped = self.clean = False
        self.speed = 1.0
        self.camera: FreeCamera | None = None
        self._app = app
        self.input = ViewerInput(self, app)
        self._clock = 0.0  # The replay's own seconds, by which its ticks are due.
        self._goal: int | None = None  # The tick that is being sought,
        self._seeking: Iterator[float] | None = None  # once the search for it has begun.
        self._sought = 0.0  # The share of that which is done.
        self._shown_until = 0.0

    @property
    def tick(self) -> int:
        """Where it is, or is going."""
        return self.reel.game.tick if self._goal is None else self._goal

    def handle(self, event: Input) -> bool:
        return self.input.handle(event)

    def is_looking(self) -> bool:
        """Whether the mouse is turning the camera."""
        return self.input.is_looking()

    def resume(self) -> None:
        """After a menu or a load, in which keys may have been let go."""
        self.input.release_all()
        self._app.ticker.restart(self._clock)

    def advance(self, seconds: float) -> None:
        app, reel, seconds = self._app, self.reel, min(seconds, _LONGEST_FRAME)
        self.input.steer(seconds)
        if self._goal is not None:
            self._seek_some(self._goal)
            return
        if not (self.stopped or self.input.is_dragging):
            stage = app.world.stage
            self._clock += seconds * self.speed
            app.ticker.advance(self._clock)
            self.stopped = reel.is_at_end()
            if app.world.stage is not stage:
                self._rejoin()
        run_for(reel.survey(reel.length), _SLICE_WHEN_STOPPED if self.stopped else _SURVEYING_SLICE)
        if problem := reel.problem():
            app.notices.tell(problem)

    def draw(self, painter: Painter) -> None:
        app, reel = self._app, self.reel
        if self.camera is not None and not self.clean:
            view = from_afar(self.camera.viewpoint, app.settings, app.display.size).view
            draw_players(painter, app.world, view, app.ticker.blend)
        if not self.clean:
            painter.keep(draw_keycaps, self.input.legend(), headroom(painter))
        if not self.clean or app.now < self._shown_until:
            transport = Transport(
                self.tick,
                reel.length,
                reel.surveyed,
                tuple(reel.marks),
                self.speed,
                self.stopped,
                app.world.stage.level.name,
                self._sought if self._seeking else None,
                self.input.pointed_tick(),
            )
            draw_timeline(painter, transport)

    # What its controls do.

    def play_or_stop(self) -> None:
        if self.tick >= self.reel.length:
            self.go_to(0)
        self.stopped = not self.stopped

    def step(self, way: int) -> None:
        self.stopped = True
        if way < 0 or self._goal is not None:
            self.go_to(self.tick + way)
        else:
            self._app.ticker.tick(Command())
            self._app.ticker.blend = 1.0

    def skip(self, way: int) -> None:
        self.go_to(self.tick + way * _SKIP)

    def shuttle(self, tilt: float, seconds: float) -> None:
        """By a stick: finely near its middle, and at its rim through any replay in a few seconds."""
        if abs(tilt) > _SHUTTLES_FROM:
            fastest = max(self.reel.length / _END_TO_END, _SLOWEST_SHUTTLE)
            self.go_to(self.tick + round(copysign(1.0 + abs(tilt) ** 3 * fastest * seconds, tilt)))

    def to_mark(self, way: int) -> None:
        """Past the last that is known, it goes as far as is known."""
        marks = [mark.tick for mark in self.reel.marks]
        if way > 0:
            self.go_to(min((tick for tick in marks if tick > self.tick), default=self.reel.surveyed))
        else:
            self.go_to(max((tick for tick in marks if tick < self.tick - _JUST_PAST), default=0))

    def go_to(self, tick: int) -> None:
        goal = min(max(tick, 0), self.reel.length)
        if goal != self.tick:
            self._goal, self._seeking = goal, None
        self._shown_until = self._app.now + _LINGERS

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + way, 0), len(SPEEDS) - 1)]
        self._shown_until = self._app.now + _LINGERS

    def change_camera(self) -> None:
        self.camera = FreeCamera(self._app.world, self._app.player) if self.camera is None else None

    def hide_or_show(self) -> None:
        self.clean = not self.clean

    def _seek_some(self, goal: int) -> None:
        app, reel = self._app, self.reel
        is_near = goal <= reel.surveyed and reel.stop_at(goal) == reel.stop_at(reel.game.tick)
        if self.input.is_dragging and not is_near:  # Another level is not loaded for a glimpse of it.
            run_for(reel.survey(goal), _SEEKING_SLICE)
            return
        self._seeking, stage = self._seeking or reel.seek(goal), app.world.stage
        sought = run_for(self._seeking, _SEEKING_SLICE)
        if sought is not None:
            self._sought = sought
            return
        self._goal = self._seeking = None
        if app.world.stage is stage:
            self._show_afresh()
        else:
            self._rejoin()
            app.launcher.load_scene(self._show_afresh)

    def _show_afresh(self) -> None:
        """In silence, or scrubbing would clatter."""
        app, sound = self._app, self._app.display.sound
        app.display.show(app.world, players=[app.run.player])
        app.display.sound = None
        app.display.observe(app.world)
        app.display.sound = sound
        if app.music is not None:
            app.music.observe(app.world, app.player)
        app.ticker.blend = 1.0
        app.ticker.restart(self._clock)

    def _rejoin(self) -> None:
        """A free camera would be left in the void by a change of level."""
        if self.camera is not None:
            self.camera = FreeCamera(self._app.world, self._app.player)
