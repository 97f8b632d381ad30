"""Who fragged, fell or revived whom, in the last few seconds."""

from __future__ import annotations

from typing import NamedTuple

from kickback.content.figure.outfit import accent_of
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Fist, Weapon
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.world import World
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.fitting import cut
from kickback.view.ui.name_tags import NAME_WIDTH
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import fade, plate
from kickback.view.ui.theme import ACCENT, KEY, LEAN, MUTED, WHITE

_SECONDS = 5.0
_LINES = 5
_LINE = 23.0
_CHIP = 9.0  # The room for a player's colour, before their name.


class News(NamedTuple):
    who: int
    words: str
    whom: int = NOBODY


class KillFeed:
    def __init__(self) -> None:
        self.lines: list[tuple[News, float]] = []  # The newest is first.

    def observe(self, world: World) -> None:
        for event in world.events:
            if (news := _news_of(world, event)) is not None:
                self.lines = [(news, world.tick * TICK), *self.lines][:_LINES]

    def draw(
        self, painter: Painter, viewer: int, briefing: Briefing, right: float, top: float, now: float
    ) -> None:
        for index, (news, time) in enumerate(self.lines):
            if alpha := fade(now - time + 1.0, _SECONDS + 1.0):
                _draw_line(painter, news, viewer, briefing, right, top + index * _LINE, alpha)


def _news_of(world: World, event: Event) -> News | None:
    if event.kind is EventKind.FRAG:
        subject, victim = event.subject, int(event.amount)
        if event.player == NOBODY:
            return News(victim, "SUICIDE")
        how = (
            subject.name
            if isinstance(subject, Weapon)
            else "punched"
            if isinstance(subject, Fist)
            else "fragged"
        )
        return News(event.player, how.upper(), victim)
    if event.kind is EventKind.REVIVE and event.amount != NOBODY:
        return News(int(event.amount), "REVIVED", event.player)
    if event.kind is EventKind.DEATH and world.party > 1:
        return News(event.player, "IS DOWN")
    return None


def _draw_line(
    painter: Painter, news: News, viewer: int, briefing: Briefing, right: float, top: float, alpha: float
) -> None:
    parts = [
        (player, news.words if player is None else cut(painter, briefing.name_of(player), KEY, NAME_WIDTH))
        for player in (news.whom, None, news.who)
        if player != NOBODY
    ]
    widths = [painter.measure(words, KEY) + _CHIP * (player is not None) + 10 for player, words in parts]
    plate(painter, right - sum(widths), top, sum(widths) - 8, 20, alpha)
    x = right - 4
    for (player, words), width in zip(parts, widths, strict=True):
        colour = MUTED if player is None else ACCENT if player == viewer else WHITE
        painter.text(words, x, top + 15, KEY, colour, alpha, align=RIGHT)
        x -= width
        if player is not None:
            painter.quad(x + 9, top + 4, 5, 12, accent_of(player), alpha, lean=LEAN)
