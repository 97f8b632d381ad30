"""The HUD's account of a fight: the wave, the score, kills, and who has just arrived."""

from __future__ import annotations

from math import ceil

from kickback.core.vec import clamp
from kickback.sim.clock import TICK, clock_text
from kickback.sim.director import in_wave
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import CORNER, TOP, fade, plate
from kickback.view.ui.theme import ACCENT, BODY, INK, LABEL, MARGIN, MUTED, NUMBER, WHITE

WAVE_HEIGHT = 62.0

_CARD_SECONDS = 5.0
_FEED_SECONDS = 2.2
_FEED_LINES = 4


class Fight:
    def __init__(self) -> None:
        self._met: set[str] = set()
        self._cards: list[tuple[EnemyKind, float]] = []
        self._feed: list[tuple[str, float]] = []

    def observe(self, world: World, player: Player) -> None:
        now = world.tick * TICK
        self._cards = [card for card in self._cards if now < card[1] + _CARD_SECONDS]
        for event in world.events:
            kind, subject = event.kind, event.subject
            if kind is EventKind.SPAWN and isinstance(subject, EnemyKind) and subject.id not in self._met:
                self._met.add(subject.id)
                self._cards.append((subject, self._cards[-1][1] + _CARD_SECONDS if self._cards else now))
            elif kind is EventKind.KILL and isinstance(subject, EnemyKind) and event.player == player.id:
                aloft = "" if player.pawn.body.on_ground else "Airborne "
                self._feed = [(f"{aloft}{subject.name}  +{event.amount:.0f}", now), *self._feed][:_FEED_LINES]
            elif kind is EventKind.PARRY and event.player == player.id:
                self._feed = [("Parry", now), *self._feed][:_FEED_LINES]

    def draw(
        self, painter: Painter, world: World, player: Player, left: float, right: float, now: float
    ) -> None:
        if world.stage.level.waves:
            painter.keep(_draw_wave, left, *wave_words(world))
            painter.keep(
                _draw_score, right, player.tally.score, "" if world.stage.timed else clock_text(world.clock)
            )
        for index, (line, time) in enumerate(self._feed):
            alpha = clamp((time + _FEED_SECONDS - now) * 3.0, 0.0, 1.0)
            if alpha:
                y, width = MARGIN + 72 + index * 23, painter.measure(line.upper(), LABEL)
                plate(painter, right - width - 8, y - 15, width, 20, alpha)
                painter.text(line.upper(), right - 6, y, LABEL, ACCENT, alpha, align=RIGHT)

    def draw_card(self, painter: Painter, x: float, top: float, now: float) -> None:
        if self._cards:
            kind, time = self._cards[0]
            painter.keep(_draw_card, x, top, kind, fade(now - time, _CARD_SECONDS))


def wave_words(world: World) -> tuple[str, str, str]:
    """A heading, a figure and what it counts."""
    progress, waves = world.progress, world.stage.level.waves
    if progress.cleared == len(waves):
        return ("ALL CLEAR", "GO", "TO THE GOAL") if world.stage.timed else ("ALL CLEAR", "0", "LEFT")
    heading = f"WAVE {progress.wave + 1} OF {len(waves)}"
    if not progress.begun:
        return heading, str(ceil(progress.countdown * TICK)), "GET READY"
    waiting = 0 if waves[progress.wave].endless else sum(map(len, progress.waiting))
    return heading, str(len(in_wave(world)) + waiting), "LEFT"


def _draw_wave(painter: Painter, x: float, heading: str, figure: str, label: str) -> None:
    indent = painter.measure(figure, NUMBER) + 12
    plate(painter, x, TOP, max(CORNER, indent + painter.measure(label, LABEL) - 2), WAVE_HEIGHT)
    painter.text(heading, x + 8, MARGIN + 8, LABEL)
    painter.text(figure, x + 2, MARGIN + 40, NUMBER)
    painter.text(label, x + indent, MARGIN + 40, LABEL)


def _draw_score(painter: Painter, x: float, score: int, clock: str) -> None:
    plate(painter, x - CORNER, TOP, CORNER, WAVE_HEIGHT)
    painter.text("SCORE", x - CORNER + 8, MARGIN + 8, LABEL)
    painter.text(clock, x, MARGIN + 8, LABEL, MUTED, align=RIGHT)
    painter.text(f"{score:,}", x - 4, MARGIN + 40, NUMBER, align=RIGHT)


def _draw_card(painter: Painter, x: float, top: float, kind: EnemyKind, alpha: float) -> None:
    painter.quad(x, top, painter.measure(kind.hint, BODY) + 34, 54, INK, alpha * 0.8, end_alpha=alpha * 0.5)
    painter.quad(x, top, 4, 54, kind.glow, alpha)
    painter.text(kind.name.upper(), x + 16, top + 21, LABEL, ACCENT, alpha)
    painter.text(kind.hint, x + 16, top + 43, BODY, WHITE, alpha)
