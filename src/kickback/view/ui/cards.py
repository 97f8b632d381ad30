"""The card that introduces each kind of enemy, the first time that it appears."""

from __future__ import annotations

from kickback.sim.clock import TICK
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import EventKind
from kickback.sim.world import World
from kickback.view.ui.fitting import wrapped
from kickback.view.ui.painter import Painter
from kickback.view.ui.plates import fade
from kickback.view.ui.theme import ACCENT, BODY, INK, LABEL, WHITE

_SECONDS = 5.0
_HURRIED_SECONDS = 3.2  # While others wait.
_FADE_SECONDS = 0.35
_WIDEST_HINT = 290.0  # Clear of the middle, on the narrowest screen.
_HINT_LINES = 3
_LINE = 21.0
_HEAD = 33.0

TALLEST_CARD = _HEAD + _LINE * _HINT_LINES


class Cards:
    """One at a time. A kind that has died out before its turn waits until it next appears."""

    def __init__(self, met: set[str]) -> None:
        """`met` is the ids of those already introduced, which it adds to."""
        self.shown: EnemyKind | None = None
        self._since = self._until = 0.0
        self._met = met
        self._waiting: list[EnemyKind] = []

    def observe(self, world: World) -> None:
        now = world.tick * TICK
        for event in world.events:
            kind = event.subject
            if event.kind is EventKind.SPAWN and isinstance(kind, EnemyKind) and kind.id not in self._met:
                self._queue(kind)
        if now >= self._until:
            self.shown = self._next(world)
            if self.shown is not None:
                self._since, self._until = now, now + _SECONDS
        if self._waiting:
            self._until = min(self._until, max(self._since + _HURRIED_SECONDS, now + _FADE_SECONDS))

    def draw(self, painter: Painter, x: float, top: float, now: float) -> None:
        if self.shown is not None:
            painter.keep(_draw_card, x, top, self.shown, fade(now - self._since, self._until - self._since))

    def _queue(self, kind: EnemyKind) -> None:
        """One that wards others goes first: until it is understood, nothing can be hurt."""
        if kind not in self._waiting:
            self._waiting.insert(len(self._waiting) if kind.ward is None else 0, kind)

    def _next(self, world: World) -> EnemyKind | None:
        while self._waiting:
            kind = self._waiting.pop(0)
            if any(enemy.kind.id == kind.id for enemy in world.enemies):
                self._met.add(kind.id)
                return kind
        return None


def _draw_card(painter: Painter, x: float, top: float, kind: EnemyKind, alpha: float) -> None:
    name, lines = kind.name.upper(), wrapped(painter, kind.hint, BODY, _WIDEST_HINT, _HINT_LINES)
    width = max([painter.measure(name, LABEL), *(painter.measure(line, BODY) for line in lines)]) + 34
    height = _HEAD + _LINE * len(lines)
    painter.quad(x, top, width, height, INK, alpha * 0.8, end_alpha=alpha * 0.5)
    painter.quad(x, top, 4, height, kind.glow, alpha)
    painter.text(name, x + 16, top + 21, LABEL, ACCENT, alpha)
    for index, line in enumerate(lines):
        painter.text(line, x + 16, top + 43 + _LINE * index, BODY, WHITE, alpha)
