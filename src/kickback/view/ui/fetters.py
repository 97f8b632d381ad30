"""The notice that a field has taken the dash and the hook. It flares when either is tried."""

from __future__ import annotations

from math import inf

from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.effects.lookout import Lookout
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import tag
from kickback.view.ui.theme import DANGER, STEEL

_FLARE_SECONDS = 0.4
_BELOW_MIDDLE = 112.0
_WORDS = "NO DASH OR HOOK"


class FetterNotice:
    def __init__(self) -> None:
        self.fettered = False
        self._refused_at = -inf

    def observe(self, world: World, lookout: Lookout, own: list[Event]) -> None:
        self.fettered = lookout.fettered
        if any(event.kind is EventKind.REFUSED for event in own):
            self._refused_at = (world.tick - 1) * TICK

    def draw(self, painter: Painter, now: float) -> None:
        x, top = painter.width / 2, painter.height / 2 + _BELOW_MIDDLE
        if self.fettered:
            tag(painter, _WORDS, x, top, STEEL, 0.9, CENTRE)
        if 0.0 <= (age := (now - self._refused_at) / _FLARE_SECONDS) < 1.0:
            tag(painter, _WORDS, x, top, DANGER, 1.0 - age * age, CENTRE)
