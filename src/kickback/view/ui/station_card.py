"""The card of the station that a player stands in: its name, what to try there, and how that is going."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kickback.core.vec import Vec3
from kickback.sim.player import Player
from kickback.sim.props.sandbox import Sandbox, Station
from kickback.sim.props.state import Toys
from kickback.sim.props.works import status_for
from kickback.view.easing import share_between
from kickback.view.ui.capped import CAPPED_LINE, capped_lines, draw_capped
from kickback.view.ui.fitting import cut, wrapped
from kickback.view.ui.hints import HINT_LINE
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, BODY, INK, ITEM, WHITE

_WIDEST = 400.0
_PAD = 16.0
_SOLES = 0.05  # Metres. Bounds that begin at the floor still hold whoever stands on it.
_LINGERS = 1.2  # Seconds, so that a jump out of its bounds does not take it away.
_LEFT_BEHIND = 80.0  # Metres, which only travel covers in that time.
_FADE = 0.2
_SLIDE = 30.0  # Units that it travels as it comes and goes.


def station_at(stations: Sequence[Station], feet: Vec3) -> Station | None:
    """The smallest that holds them."""
    holding = [station for station in stations if station.bounds.contains(feet.raised(_SOLES))]
    return min(holding, key=lambda station: station.bounds.area(), default=None)


class StationCard:
    def __init__(self, sandbox: Sandbox) -> None:
        self._stations, pour = sandbox.stations, sandbox.pour
        self._pouring = None if pour is None else station_at(sandbox.stations, pour.basin.centre())
        self._station: Station | None = None
        self._status = ""
        self._since = self._until = 0.0

    def observe(self, toys: Toys, player: Player, now: float) -> None:
        feet = player.pawn.body.position
        here = station_at(self._stations, feet)
        if self._station is not None and self._station.bounds.nearest(feet).distance(feet) > _LEFT_BEHIND:
            self._station = None
        if here is not None:
            if here is not self._station or now >= self._until:
                self._station, self._since = here, now
            self._until = now + _LINGERS
        if self._station is None or now >= self._until:
            self._status = ""
        elif self._station is self._pouring and toys.melt is not None:
            self._status = toys.melt.status()
        else:
            self._status = "" if player.seat is not None else status_for(toys, player)

    def draw(
        self, painter: Painter, x: float, top: float, room: float, keys: Mapping[str, str], now: float
    ) -> None:
        alpha = share_between(min(now - self._since, self._until - now), 0.0, _FADE)
        if self._station is not None and alpha:
            x -= _SLIDE * (1.0 - alpha)
            words = (self._station.name, self._station.hint, self._status)
            painter.keep(_draw_card, x, top, min(room, _WIDEST), words, keys, alpha)


def _draw_card(
    painter: Painter,
    x: float,
    top: float,
    width: float,
    words: tuple[str, str, str],
    keys: Mapping[str, str],
    alpha: float,
) -> None:
    name, hint, status = words
    left, room = x + _PAD, width - _PAD * 1.7
    lines, news = capped_lines(painter, hint, keys, room), wrapped(painter, status, BODY, room, 2)
    rule = top + 50 + CAPPED_LINE * len(lines)
    height = rule - top + (HINT_LINE * len(news) + 12) * bool(news)
    painter.quad(x, top, width, height, INK, alpha * 0.84, end_alpha=alpha * 0.68)
    painter.quad(x, top, 4, height, ACCENT, alpha)
    painter.text(cut(painter, name.upper(), ITEM, room), left, top + 31, ITEM, WHITE, alpha)
    draw_capped(painter, lines, left, top + 34 + CAPPED_LINE, alpha)
    if news:
        painter.quad(
            x + 4, rule, width - 4, top + height - rule, ACCENT, alpha * 0.22, end_alpha=alpha * 0.05
        )
    for index, line in enumerate(news):
        painter.text(line, left, rule + 1 + (index + 1) * HINT_LINE, BODY, ACCENT, alpha)
