"""The speed readout, and the strafe meter over it."""

from __future__ import annotations

from math import radians

from kickback.core.vec import approach, clamp
from kickback.sim.clock import TICK
from kickback.sim.movement.strafe import strafe_reading
from kickback.sim.pawn import Pawn
from kickback.view.easing import Eased
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.plates import plate, steady_digits
from kickback.view.ui.theme import ACCENT, DANGER, GOOD, HEADLINE, INK, ITEM, LABEL, MUTED, WHITE

_WIDTH = 170.0
_METER = 250.0
_SPAN = radians(20.0)  # From the meter's middle to either end.
_FAST = 1.3  # Of run speed.
_WORTH_STRAFING = 0.8
_SMOOTHING = 0.3  # A mouse turns unevenly from tick to tick.
_GAIN_SMOOTHING = 0.1
_FADES = (0.08, 0.5)  # Seconds in and out, so that it stays through a hop or a change of side.
_GOOD_GAIN = 0.6


class Speedometer:
    def __init__(self) -> None:
        self.error = Eased()  # Radians that the view should turn further left.
        self.gain = 0.0  # The share of the best possible, lately.
        self.shown = 0.0
        self._window = 0.0

    def observe(self, pawn: Pawn) -> None:
        body = pawn.body
        flying = not body.on_ground and body.velocity.flat_length() >= pawn.tuning.run_speed * _WORTH_STRAFING
        reading = strafe_reading(pawn) if flying and pawn.command.move[0] else None
        if reading is None:
            self.error.set(self.error.now)
            self.shown = approach(self.shown, 0.0, TICK / _FADES[1])
            return
        fresh = not self.shown
        self.error.ease(clamp(reading.error, -_SPAN * 1.5, _SPAN * 1.5), 1.0 if fresh else _SMOOTHING)
        self.gain += (reading.efficiency - self.gain) * (1.0 if fresh else _GAIN_SMOOTHING)
        self.shown = approach(self.shown, 1.0, TICK / _FADES[0])
        self._window = reading.window

    def draw(self, painter: Painter, pawn: Pawn, y: float, blend: float) -> None:
        speed = pawn.body.velocity.flat_length()
        painter.keep(_draw_speed, y, f"{speed:.1f}", speed >= pawn.tuning.run_speed * _FAST)
        if self.shown:
            self._draw_meter(painter, y - 114, self.error.at(blend), min(self.shown * 2.0, 1.0))

    def _draw_meter(self, painter: Painter, top: float, error: float, alpha: float) -> None:
        """The needle is the view, and the band is where it should be: turn toward the band."""
        middle, half = painter.width / 2, _METER / 2
        colour = GOOD if self.gain >= _GOOD_GAIN else ACCENT if self.gain >= 0.0 else DANGER
        plate(painter, middle - half - 22, top - 6, _METER + 40, 52, alpha)
        painter.quad(middle - half, top + 27, _METER, 10, INK, 0.8 * alpha)
        for reach, strength in ((self._window, 0.45), (self._window / 3, 1.0)):
            low, high = (clamp((side * reach - error) / _SPAN, -1.0, 1.0) * half for side in (-1, 1))
            low, high = min(low, half - 4), max(high, 4 - half)
            painter.quad(middle + low, top + 27, max(high - low, 2), 10, GOOD, strength * alpha)
        painter.quad(middle - 2.5, top + 21, 5, 22, INK, alpha)
        painter.quad(middle - 1.5, top + 22, 3, 20, WHITE, alpha)
        advice = "STRAFE"
        for side, arrow, words in ((-1, "<", "TURN LEFT"), (1, ">", "TURN RIGHT")):
            needed = -side * error > self._window / 2
            advice = words if needed else advice
            strength = alpha * (1.0 if needed else 0.2)
            painter.text(arrow, middle + side * (half + 14), top + 40, ITEM, WHITE, strength, align=CENTRE)
        painter.text(advice, middle - half, top + 14, LABEL, MUTED, alpha)
        painter.text(
            f"GAIN {round(self.gain * 100)}%", middle + half, top + 14, LABEL, colour, alpha, align=RIGHT
        )


def _draw_speed(painter: Painter, y: float, speed: str, fast: bool) -> None:
    middle, colour = painter.width / 2, ACCENT if fast else WHITE
    width = _WIDTH + 34 * max(len(speed) - 4, 0)
    plate(painter, middle - width / 2 - 2, y - 54, width, 66)
    steady_digits(painter, speed, middle + width / 2 - 42, y - 1, HEADLINE, colour, RIGHT)
    painter.text("M/S", middle + width / 2 - 2, y - 1, LABEL, colour, align=RIGHT)
