"""The card that introduces a kind of enemy, a variant or a trick of an arena, the first time that it appears."""

from __future__ import annotations

from kickback.sim.clock import TICK
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.variant import Variant
from kickback.sim.events import EventKind
from kickback.sim.level import Tip
from kickback.sim.waves.layouts import is_settled
from kickback.sim.world import World
from kickback.view.ui.fitting import wrapped
from kickback.view.ui.painter import Painter
from kickback.view.ui.plates import fade
from kickback.view.ui.theme import ACCENT, BODY, GOLD, INK, LABEL, WHITE

_SECONDS = 5.0
_HURRIED_SECONDS = 3.2  # While others wait.
_FADE_SECONDS = 0.35
_WIDEST_HINT = 290.0  # Clear of the middle, on the narrowest screen.
_HINT_LINES = 3
_LINE = 21.0
_HEAD = 33.0

TALLEST_CARD = _HEAD + _LINE * _HINT_LINES

_Subject = EnemyKind | Variant | Tip


class Cards:
    """One at a time. A kind that has died out before its turn waits until it next appears."""

    def __init__(self, met: set[str]) -> None:
        """`met` is the ids of those already introduced, which it adds to."""
        self.shown: _Subject | None = None
        self._since = self._until = 0.0
        self._met = met
        self._waiting: list[_Subject] = []

    def observe(self, world: World) -> None:
        now = world.tick * TICK
        for event in world.events:
            kind = event.subject
            if event.kind is EventKind.SPAWN and isinstance(kind, EnemyKind):
                for subject in _subjects_of(kind):
                    self._queue(subject)
        tip = _tip_of(world)
        is_due = tip is not None and tip.id not in self._met
        if is_due:
            self._until = min(self._until, now + _FADE_SECONDS)
        if now >= self._until:
            self.shown = tip if is_due else self._next(world)
            if self.shown is not None:
                self._met.add(self.shown.id)
                self._since, self._until = now, now + _SECONDS
        if self._waiting and not isinstance(self.shown, Tip):
            self._until = min(self._until, max(self._since + _HURRIED_SECONDS, now + _FADE_SECONDS))

    def draw(self, painter: Painter, x: float, top: float, now: float) -> None:
        if self.shown is not None:
            painter.keep(_draw_card, x, top, self.shown, fade(now - self._since, self._until - self._since))

    def _queue(self, subject: _Subject) -> None:
        """One that wards others goes first: until it is understood, nothing can be hurt."""
        if subject.id not in self._met and subject not in self._waiting:
            wards = isinstance(subject, EnemyKind) and subject.ward is not None
            self._waiting.insert(0 if wards else len(self._waiting), subject)

    def _next(self, world: World) -> _Subject | None:
        while self._waiting:
            subject = self._waiting.pop(0)
            if any(each.id == subject.id for enemy in world.enemies for each in _subjects_of(enemy.kind)):
                return subject
        return None


def _tip_of(world: World) -> Tip | None:
    """From the breather before its wave, when there is time to read."""
    wave = world.wave()
    return None if wave is None or world.progress.arriving or not is_settled(world) else wave.tip


def _subjects_of(kind: EnemyKind) -> list[_Subject]:
    return [kind] if kind.variant is None else [kind.variant, kind.plain()]


def _draw_card(painter: Painter, x: float, top: float, kind: _Subject, alpha: float) -> None:
    name, lines = kind.name.upper(), wrapped(painter, kind.hint, BODY, _WIDEST_HINT, _HINT_LINES)
    width = max([painter.measure(name, LABEL), *(painter.measure(line, BODY) for line in lines)]) + 34
    height = _HEAD + _LINE * len(lines)
    painter.quad(x, top, width, height, INK, alpha * 0.8, end_alpha=alpha * 0.5)
    painter.quad(x, top, 4, height, GOLD if isinstance(kind, Tip) else kind.glow, alpha)
    painter.text(name, x + 16, top + 21, LABEL, ACCENT, alpha)
    for index, line in enumerate(lines):
        painter.text(line, x + 16, top + 43 + _LINE * index, BODY, WHITE, alpha)
