"""The edges of the screen during play: health, ammunition, the wave, the score, and passing notices."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, sin
from string import ascii_letters, ascii_uppercase, digits, punctuation

from kickback.core.vec import clamp
from kickback.sim.clock import TICK, clock_text, ticks
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.theme import (
    ACCENT,
    BODY,
    DANGER,
    HEADLINE,
    INK,
    LABEL,
    LEAN,
    MARGIN,
    MUTED,
    NUMBER,
    WHITE,
)

Prompts = Sequence[tuple[str, str]]
"""Keys, as this keyboard labels them, and what they do."""

_WIDEST = 1440.0  # On wider screens the HUD stays where the eyes can reach it.
_BAR = 210.0
_CORNER = 130.0
_LOW_HEALTH = 0.3
_FAST = 12.0  # m/s
_BANNER_SECONDS = 2.4
_CARD_SECONDS = 5.0
_PROMPT_SECONDS = 20.0  # Of play, so that they outlast an early death.
_FEED_SECONDS = 2.2
_FEED_LINES = 4


def prepare_glyphs(painter: Painter) -> None:
    for style, characters in (
        (HEADLINE, ascii_uppercase),
        (NUMBER, ",:"),
        (LABEL, ascii_uppercase + punctuation),
    ):
        painter.prepare(style, characters + digits + " ")
    painter.prepare(BODY, ascii_letters + " ,'")


class Hud:
    def __init__(self, world: World) -> None:
        level = world.stage.level
        self._banner = ("Again" if world.tick else level.name, "", world.tick * TICK)
        self._met: set[str] = set()
        self._cards: list[tuple[EnemyKind, float]] = []
        self._feed: list[tuple[str, float]] = []
        self._trailing_health = 0.0

    def observe(self, world: World, player: Player) -> None:
        now = world.tick * TICK
        self._trailing_health = max(player.health, self._trailing_health - 35.0 * TICK)
        self._cards = [card for card in self._cards if now < card[1] + _CARD_SECONDS]
        for event in world.events:
            self._react(event, world, player, now)

    def draw(self, painter: Painter, world: World, player: Player, now: float, prompts: Prompts) -> None:
        left = MARGIN + max(painter.width - _WIDEST, 0.0) / 2.0
        right, bottom = painter.width - left, painter.height - MARGIN
        for x in (left, right - _BAR):
            _plate(painter, x, bottom - 72, _BAR, 84)
        self._draw_health(painter, world, player, left, bottom, now)
        _draw_speed(painter, player, left + _BAR + 10, bottom - 24)
        _draw_guns(painter, player, right, bottom)
        _draw_wave(painter, world, left)
        self._draw_score(painter, world, player, right, now)
        self._draw_banner(painter, now)
        self._draw_card(painter, left, now)
        _draw_prompts(
            painter, prompts, left, bottom - 102.0, _fade(world.clock * TICK - 0.5, _PROMPT_SECONDS)
        )

    def _react(self, event: Event, world: World, player: Player, now: float) -> None:
        kind, subject, waves = event.kind, event.subject, world.stage.level.waves
        if kind is EventKind.WAVE_START:
            number = int(event.amount)
            self._banner = (
                "Final wave" if number == len(waves) else f"Wave {number}",
                waves[number - 1].name,
                now,
            )
        elif kind is EventKind.WAVE_CLEAR:
            self._banner = ("Wave cleared", "", now)
        elif kind is EventKind.SPAWN and isinstance(subject, EnemyKind) and subject.id not in self._met:
            self._met.add(subject.id)
            self._cards.append((subject, self._cards[-1][1] + _CARD_SECONDS if self._cards else now))
        elif kind is EventKind.KILL and isinstance(subject, EnemyKind) and event.player == player.id:
            aloft = "" if player.pawn.body.on_ground else "Airborne "
            self._feed = [(f"{aloft}{subject.name}  +{event.amount:.0f}", now), *self._feed][:_FEED_LINES]
        elif kind is EventKind.PARRY and event.player == player.id:
            self._feed = [("Parry", now), *self._feed][:_FEED_LINES]

    def _draw_health(
        self, painter: Painter, world: World, player: Player, x: float, y: float, now: float
    ) -> None:
        full = world.rules.player.health
        share = player.health / full
        colour = DANGER if share < _LOW_HEALTH else WHITE
        painter.quad(x, y - 14, _BAR, 14, INK, 0.6, lean=LEAN)
        if self._trailing_health > player.health:
            painter.quad(x, y - 14, _BAR * self._trailing_health / full, 14, DANGER, lean=LEAN)
        if share > 0.0:
            throb = 0.75 + 0.25 * sin(now * 9.0) if share < _LOW_HEALTH else 1.0
            painter.quad(x, y - 14, _BAR * share, 14, colour, throb, lean=LEAN)
        number = str(ceil(player.health))
        painter.text(number, x + 4, y - 24, HEADLINE, colour)

    def _draw_score(self, painter: Painter, world: World, player: Player, x: float, now: float) -> None:
        if world.stage.level.waves:
            _plate(painter, x - _CORNER, MARGIN - 12, _CORNER, 62)
            painter.text("SCORE", x - _CORNER + 8, MARGIN + 8, LABEL)
            painter.text(clock_text(world.clock), x, MARGIN + 8, LABEL, MUTED, align=RIGHT)
            painter.text(f"{player.tally.score:,}", x - 4, MARGIN + 40, NUMBER, align=RIGHT)
        for index, (line, time) in enumerate(self._feed):
            alpha = clamp((time + _FEED_SECONDS - now) * 3.0, 0.0, 1.0)
            if alpha:
                y, width = MARGIN + 72 + index * 23, painter.measure(line.upper(), LABEL)
                _plate(painter, x - width - 8, y - 15, width, 20, alpha)
                painter.text(line.upper(), x - 6, y, LABEL, ACCENT, alpha, align=RIGHT)

    def _draw_banner(self, painter: Painter, now: float) -> None:
        headline, detail, time = self._banner
        alpha = _fade(now - time, _BANNER_SECONDS)
        if alpha:
            middle, width = painter.width / 2, max(painter.measure(headline.upper(), HEADLINE), 240.0) + 30
            _plate(painter, middle - width / 2, 100, width, 92 if detail else 68, alpha)
            painter.text(headline.upper(), middle, 154, HEADLINE, WHITE, alpha, align=CENTRE)
            painter.text(detail.upper(), middle, 179, LABEL, ACCENT, alpha, align=CENTRE)

    def _draw_card(self, painter: Painter, x: float, now: float) -> None:
        for kind, time in self._cards[:1]:
            alpha = _fade(now - time, _CARD_SECONDS)
            painter.quad(
                x, 236, painter.measure(kind.hint, BODY) + 34, 54, INK, alpha * 0.8, end_alpha=alpha * 0.5
            )
            painter.quad(x, 236, 4, 54, kind.glow, alpha)
            painter.text(kind.name.upper(), x + 16, 257, LABEL, ACCENT, alpha)
            painter.text(kind.hint, x + 16, 279, BODY, WHITE, alpha)


def _plate(painter: Painter, x: float, top: float, width: float, height: float, alpha: float = 1.0) -> None:
    """Keeps what is written on it legible against a bright level."""
    painter.quad(x - 10, top, width + 24, height, INK, 0.72 * alpha, lean=LEAN)


def draw_caption(painter: Painter, caption: str) -> None:
    """Says what is being watched."""
    width = painter.measure(caption.upper(), LABEL)
    _plate(painter, (painter.width - width) / 2 - 2, MARGIN - 12, width, 28)
    painter.text(caption.upper(), painter.width / 2, MARGIN + 7, LABEL, ACCENT, align=CENTRE)


def _fade(age: float, seconds: float) -> float:
    return clamp(min(age * 7.0, (seconds - age) * 3.0), 0.0, 1.0)


def _draw_guns(painter: Painter, player: Player, x: float, y: float) -> None:
    pawn = player.pawn
    weapon = pawn.gun.weapon
    pitch = (_BAR + 4) / min(weapon.magazine, 20)
    for cell in range(min(weapon.magazine, 20)):
        loaded = cell < pawn.gun.ammo
        colour, alpha = (weapon.glow, 1.0) if loaded else (INK, 0.6)
        painter.quad(x - _BAR + cell * pitch, y - 14, pitch - 4, 14, colour, alpha, lean=LEAN)
    if pawn.reloading:
        painter.quad(x - _BAR - 2, y + 4, _BAR * (1.0 - pawn.reloading / ticks(weapon.reload)), 3, WHITE)
    painter.text(str(pawn.gun.ammo), x - 4, y - 24, HEADLINE, WHITE if pawn.gun.ammo else DANGER, align=RIGHT)
    for index, gun in enumerate(sorted(pawn.guns, key=lambda gun: -gun.weapon.slot)):
        colour, alpha = (WHITE, 1.0) if gun is pawn.gun else (MUTED, 0.75)
        painter.text(
            f"{gun.weapon.slot}  {gun.weapon.name.upper()}",
            x - _BAR + 8,
            y - 26 - index * 19,
            LABEL,
            colour,
            alpha,
        )


def _draw_speed(painter: Painter, player: Player, x: float, y: float) -> None:
    speed = player.pawn.body.velocity.flat_length()
    colour = ACCENT if speed >= _FAST else WHITE
    painter.text(f"{speed:.0f}", x - 46, y, NUMBER, colour, align=RIGHT)
    painter.text("M/S", x - 8, y, LABEL, colour, align=RIGHT)


def _draw_wave(painter: Painter, world: World, x: float) -> None:
    progress, waves = world.progress, world.stage.level.waves
    if waves:
        _plate(painter, x, MARGIN - 12, _CORNER, 62)
        painter.text(f"WAVE {progress.wave + 1} OF {len(waves)}", x + 8, MARGIN + 8, LABEL)
        left = len(world.enemies) + (0 if waves[progress.wave].endless else len(progress.waiting))
        count, label = (
            (str(left), "LEFT") if progress.begun else (str(ceil(progress.countdown * TICK)), "GET READY")
        )
        painter.text(count, x + 2, MARGIN + 40, NUMBER)
        painter.text(label, x + painter.measure(count, NUMBER) + 12, MARGIN + 40, LABEL)


def _draw_prompts(painter: Painter, prompts: Prompts, x: float, y: float, alpha: float) -> None:
    if not alpha or not prompts:
        return
    column = max(painter.measure(keys, LABEL) for keys, _ in prompts) + 24
    painter.quad(
        x,
        y - 24 * len(prompts),
        column + max(painter.measure(meaning, BODY) for _, meaning in prompts) + 16,
        24 * len(prompts) + 14,
        INK,
        alpha * 0.75,
        end_alpha=alpha * 0.45,
    )
    for index, (keys, meaning) in enumerate(reversed(prompts)):
        painter.text(keys, x + 12, y - index * 24 - 1, LABEL, ACCENT, alpha)
        painter.text(meaning, x + column, y - index * 24, BODY, WHITE, alpha)
