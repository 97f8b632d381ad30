"""The last few seconds of frames, as bars stacked by zone, over each zone's mean and worst."""

from __future__ import annotations

from collections import deque
from statistics import fmean

from kickback.view.inspecting import GRAPHED
from kickback.view.inspecting.legend import draw_swatch
from kickback.view.stopwatch import BOT, DRAW, EFFECTS, OTHER, PRESENT, TICK, Lap
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.theme import ACCENT, INK, KEY, LABEL, MARGIN, MUTED, WHITE

_COLOURS = {
    OTHER: "#a9b8d0",
    BOT: "#ff5ce1",
    TICK: "#ffb32e",
    EFFECTS: "#5dffa0",
    DRAW: "#3fe6ff",
    PRESENT: "#6c62d8",
}
_BARS = 80
_BARS_TO_A_REPAINT = 2
_PLOT = 84.0  # Units high.
_SCALES = (
    1000 / 240,
    1000 / 120,
    1000 / 60,
    1000 / 30,
    1000 / 15,
    1000 / 5,
)  # Milliseconds to the marked line.
_HEADROOM = 1.25
_WIDTH, _PAD, _ROW = 280.0, 12.0, 16.0
_HEIGHT = 48.0 + _PLOT + _ROW * (len(_COLOURS) + 2)
_OVER_THE_GUNS = 160.0  # From the foot of the screen.


class FrameGraph:
    def __init__(self) -> None:
        self.frames: deque[tuple[int, Lap]] = deque()  # Each with the number of the bar that it ended in.

    def count(self, now: float, lap: Lap) -> None:
        bar = int(now / GRAPHED * _BARS)
        if lap:
            self.frames.append((bar, lap))
        while self.frames and self.frames[0][0] <= bar - _BARS:
            self.frames.popleft()

    def figures(self) -> dict[str, tuple[float, float]]:
        """The mean and the worst of each zone, and of the whole frame."""
        times = {zone: [lap.get(zone, 0.0) for _, lap in self.frames] for zone in reversed(_COLOURS)}
        times["frame"] = [sum(lap.values()) for _, lap in self.frames]
        return {zone: (fmean(each or [0.0]), max(each, default=0.0)) for zone, each in times.items()}

    def draw(self, painter: Painter) -> None:
        left, top = painter.width - _WIDTH - MARGIN / 2.0, painter.height - _OVER_THE_GUNS - _HEIGHT
        painter.keep(
            self._paint, left, top, self.frames[-1][0] // _BARS_TO_A_REPAINT if self.frames else None
        )

    def _paint(self, painter: Painter, left: float, top: float, _moment: int | None) -> None:
        figures, right = self.figures(), left + _WIDTH - _PAD
        painter.quad(left, top, _WIDTH, _HEIGHT, INK, 0.9)
        painter.text("FRAME TIMES", left + _PAD, top + 21, LABEL, ACCENT, shadow=False)
        painter.text(f"Last {GRAPHED:g} s", right, top + 21, KEY, MUTED, align=RIGHT, shadow=False)
        mark = next((each for each in _SCALES if figures["frame"][0] * 1.15 < each), _SCALES[-1])
        self._paint_bars(painter, left + _PAD, top + 32 + _PLOT, mark)
        rows = [("ms", "mean", "worst")]
        rows += [(zone, f"{mean:.2f}", f"{worst:.1f}") for zone, (mean, worst) in figures.items()]
        for number, (zone, mean, worst) in enumerate(rows):
            baseline, colour = top + 54 + _PLOT + _ROW * number, WHITE if number else MUTED
            draw_swatch(painter, zone, _COLOURS.get(zone), left + _PAD, baseline, colour)
            painter.text(mean, right - 64, baseline, KEY, colour, align=RIGHT, shadow=False)
            painter.text(worst, right, baseline, KEY, colour, align=RIGHT, shadow=False)

    def _paint_bars(self, painter: Painter, left: float, foot: float, mark: float) -> None:
        """A bar is the slowest frame of its time, so that no stutter is averaged away."""
        width, scale = _WIDTH - 2 * _PAD, _PLOT / (mark * _HEADROOM)
        painter.quad(left, foot - _PLOT, width, _PLOT, WHITE, 0.06)
        slowest = dict(sorted(self.frames, key=lambda frame: (frame[0], sum(frame[1].values()))))
        first = max(slowest, default=0) - _BARS
        before = max(min(slowest, default=0) - 1, first)
        for bar, lap in slowest.items():
            x, span, height = left + width * (before - first) / _BARS, width * (bar - before) / _BARS, 0.0
            for zone, colour in _COLOURS.items():
                part = min(lap.get(zone, 0.0) * scale, _PLOT - height)
                height += part
                if part * painter.scale > 0.5:
                    painter.quad(x, foot - height, span, part + 0.4, colour)
            before = bar
        line, words = foot - mark * scale, f"{mark:.1f} ms, {1000 / mark:.0f} a second"
        painter.quad(left, line, width, 1, WHITE, 0.7)
        painter.quad(left, line - 16, painter.measure(words, KEY) + 8, 16, INK, 0.75)
        painter.text(words, left + 4, line - 3, KEY, WHITE, shadow=False)
