"""The headline that opens a level or a wave."""

from __future__ import annotations

from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.world import World
from kickback.view.ui.fitting import cut
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import fade, plate
from kickback.view.ui.theme import ACCENT, HEADLINE, ITEM, LABEL, WHITE

_SECONDS = 2.4


class Banner:
    def __init__(self, world: World) -> None:
        retried = any(event.kind is EventKind.RETRY for event in world.events)
        opening = "Again" if retried else world.stage.level.name
        self._words, self._since = (opening, ""), world.tick * TICK

    def observe(self, world: World) -> None:
        waves = world.stage.level.waves
        for event in world.events:
            if event.kind is EventKind.WAVE_START:
                number = int(event.amount)
                name, count = (
                    waves[number - 1].name,
                    "Final wave" if number == len(waves) else f"Wave {number}",
                )
                self._words = (count, name) if len(waves) > 1 else (name, "")
            elif event.kind is EventKind.WAVE_CLEAR:
                self._words = ("Wave cleared", "Now reach the goal" if event.amount == len(waves) else "")
            else:
                continue
            self._since = world.tick * TICK

    def draw(self, painter: Painter, top: float, room: float, now: float) -> None:
        alpha = fade(now - self._since, _SECONDS)
        if alpha:
            painter.keep(_draw_banner, top, room, *self._words, alpha)


def _draw_banner(painter: Painter, top: float, room: float, headline: str, detail: str, alpha: float) -> None:
    large = painter.measure(headline.upper(), HEADLINE) <= room - 30
    style, height = (HEADLINE, 68.0) if large else (ITEM, 44.0)
    headline, detail = cut(painter, headline.upper(), style, room), cut(painter, detail.upper(), LABEL, room)
    middle = painter.width / 2
    width = (
        max(painter.measure(headline, style), painter.measure(detail, LABEL), min(240.0, room - 30) * large)
        + 30 * large
    )
    plate(painter, middle - width / 2, top, width, height + 24 * bool(detail), alpha)
    painter.text(headline, middle, top + height - 14, style, WHITE, alpha, align=CENTRE)
    painter.text(detail, middle, top + height + 11, LABEL, ACCENT, alpha, align=CENTRE)
