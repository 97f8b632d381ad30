"""A word on what came of a choice in a sandbox."""

from __future__ import annotations

from math import inf

from kickback.sim.events import Event, EventKind
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import fade, tag
from kickback.view.ui.theme import ACCENT, CYAN, GOOD

_SECONDS = 2.0
_WORDS = {
    EventKind.NO_ROOM: ("NO ROOM FOR IT HERE", ACCENT),
    EventKind.CLEARED: ("CLEARED", GOOD),
    EventKind.RESET: ("THE WORLD IS RESET", CYAN),
    EventKind.DRY_FIRE: ("NO ROUNDS LEFT", ACCENT),
    EventKind.CLEAN_SWEEP: ("ALL PLATES DOWN", GOOD),
    EventKind.TOO_HEAVY: ("TOO HEAVY TO LIFT", ACCENT),
}


class Remarks:
    def __init__(self) -> None:
        self._words, self._since = ("", ""), -inf

    def observe(self, events: list[Event], now: float) -> None:
        for event in events:
            if event.kind in _WORDS:
                self._words, self._since = _WORDS[event.kind], now
            elif event.kind is EventKind.CONJURE:
                self._since = -inf

    def draw(self, painter: Painter, now: float) -> None:
        if alpha := fade(now - self._since, _SECONDS):
            text, colour = self._words
            tag(painter, text, painter.width / 2, painter.height / 2 - 84, colour, alpha, CENTRE)
