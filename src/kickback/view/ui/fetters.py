"""The notice that a field has taken the dash and the hook. It flares when either is tried."""

from __future__ import annotations

from kickback.sim.clock import TICK
from kickback.sim.enemies.fetters import fetterer
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import tag
from kickback.view.ui.theme import WHITE

_FLARE_SECONDS = 0.4
_BELOW_MIDDLE = 112.0
_WORDS = "NO DASH OR HOOK"


class FetterNotice:
    def __init__(self) -> None:
        self.colour: str | None = None  # Of the field that the player is in.
        self._refused_at = -_FLARE_SECONDS

    def observe(self, world: World, player: Player, own: list[Event]) -> None:
        holder = fetterer(world.enemies, player.pawn.body.position) if player.alive() else None
        self.colour = None if holder is None else holder.kind.glow
        if any(event.kind is EventKind.REFUSED for event in own):
            self._refused_at = (world.tick - 1) * TICK

    def draw(self, painter: Painter, now: float) -> None:
        x, top = painter.width / 2, painter.height / 2 + _BELOW_MIDDLE
        if self.colour is not None:
            tag(painter, _WORDS, x, top, self.colour, 0.9, CENTRE)
        if 0.0 <= (age := (now - self._refused_at) / _FLARE_SECONDS) < 1.0:
            tag(painter, _WORDS, x, top, WHITE, 1.0 - age * age, CENTRE)
