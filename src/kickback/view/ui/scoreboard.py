"""Everyone's standing, as a table over play."""

from __future__ import annotations

from collections.abc import Mapping

from kickback.content.figure.outfit import accent_of
from kickback.sim.player import Player
from kickback.sim.together.match import place_of, standings, winners
from kickback.sim.world import Outcome, World
from kickback.view.ui.briefing import Briefing, name_of
from kickback.view.ui.fitting import cut
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.theme import ACCENT, BODY, INK, ITEM, LABEL, LEAN, MUTED, WHITE

_NAMES = 290.0  # The width of their column,
_COLUMN = 92.0  # and of the others.
_HEAD = 74.0
_ROW = 26.0
_PAD = 18.0

Row = tuple[int, str, str, tuple[str, ...]]
"""A player's id, place, name and figures."""


def verdict(world: World, names: Mapping[int, str]) -> str:
    """Of a deathmatch that has ended."""
    best = winners(world)
    return f"{name_of(names, best[0].id)} wins" if len(best) == 1 else "A draw"


def draw_scoreboard(painter: Painter, world: World, viewer: Player, briefing: Briefing) -> None:
    level = world.stage.level
    title = (
        verdict(world, briefing.names) if level.deathmatch and world.outcome is Outcome.WON else level.name
    )
    rows = tuple(
        (
            each.id,
            str(place_of(world, each)),
            briefing.name_of(each.id),
            tuple(_figures(world, each, briefing).values()),
        )
        for each in standings(world)
    )
    painter.keep(_draw_table, title, tuple(_figures(world, viewer, briefing)), rows, viewer.id)


def _figures(world: World, player: Player, briefing: Briefing) -> dict[str, str]:
    tally, figures = player.tally, {}
    if world.stage.level.deathmatch:
        aim = f"{tally.hits / tally.shots:.0%}" if tally.shots else "-"
        figures = {"FRAGS": str(tally.score), "DEATHS": str(tally.deaths), "HITS": aim}
    elif world.stage.level.waves:
        counts = {"SCORE": tally.score, "KILLS": tally.kills, "DOWNS": tally.deaths, "REVIVES": tally.revives}
        figures = {heading: f"{count:,}" for heading, count in counts.items()}
    if briefing.pings:
        ping = briefing.pings.get(player.id)
        figures["PING"] = "-" if ping is None else f"{ping:.0f}"
    return figures


def _draw_table(
    painter: Painter, title: str, headings: tuple[str, ...], rows: tuple[Row, ...], viewer: int
) -> None:
    width, height = _NAMES + _COLUMN * len(headings) + 2 * _PAD, _HEAD + _ROW * len(rows) + 12
    left, top = (painter.width - width) / 2, max((painter.height - height) * 0.36, 0.0)
    x = left + _PAD
    painter.quad(left, top, width, height, INK, 0.92)
    painter.quad(left, top, width, 4, ACCENT)
    painter.text(cut(painter, title.upper(), ITEM, width - 2 * _PAD), x, top + 38, ITEM)
    for column, heading in enumerate(headings, 1):
        painter.text(heading, x + _NAMES + _COLUMN * column, top + 64, LABEL, MUTED, align=RIGHT)
    for index, (player, place, name, figures) in enumerate(rows):
        y, colour = top + _HEAD + _ROW * index, ACCENT if player == viewer else WHITE
        if player == viewer or index % 2 == 0:
            painter.quad(left + 8, y, width - 16, _ROW, colour, 0.2 if player == viewer else 0.05)
        painter.text(place, x + 20, y + 19, BODY, MUTED, align=RIGHT)
        painter.quad(x + 32, y + 6, 8, 14, accent_of(player), lean=LEAN)
        painter.text(cut(painter, name, BODY, _NAMES - 40), x + 50, y + 19, BODY, colour)
        for column, figure in enumerate(figures, 1):
            painter.text(figure, x + _NAMES + _COLUMN * column, y + 19, BODY, colour, align=RIGHT)
