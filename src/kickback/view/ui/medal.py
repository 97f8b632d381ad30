"""A time trial's medals."""

from math import pi, tau

from kickback.sim.waves.trial import MEDALS
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import INK, MUTED

MEDAL_COLOURS = dict(zip(MEDALS, ("#e08a4a", "#d8e4f4", "#ffd23c", "#ff5cf0"), strict=True))


def draw_medal(painter: Painter, x: float, y: float, radius: float, medal: str, alpha: float = 1.0) -> None:
    """Round that middle. Each has one more pip than the last, so colour alone need not tell them apart."""
    if not medal:
        painter.arc(x, y, (radius * 0.86, radius), (0.0, tau), MUTED, alpha * 0.5, piece=pi / 6)
        return
    colour, pips, pip = MEDAL_COLOURS[medal], MEDALS.index(medal) + 1, radius * 0.26
    painter.arc(x, y, (0.0, radius), (0.0, tau), colour, alpha)
    painter.arc(x, y, (radius * 0.78, radius * 0.86), (0.0, tau), INK, alpha * 0.55)
    for number in range(pips):
        left = x + (number - pips / 2.0) * pip * 1.1 + pip * 0.2
        painter.quad(left, y - radius * 0.4, pip * 0.7, radius * 0.8, INK, alpha * 0.8, lean=0.21)
