"""The lines of text that mods pin to the screen, stacked at their anchors."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from string import digits
from typing import NamedTuple

from kickback.mods.face import Text
from kickback.view.ui.capped import CAPPED_LINE, Piece, capped_lines, draw_capped
from kickback.view.ui.fitting import wrapped
from kickback.view.ui.hints import spelled_out
from kickback.view.ui.painter import LEFT, Painter
from kickback.view.ui.plates import plate, steady_digits
from kickback.view.ui.theme import BODY, CLOCK, ITEM, WHITE, Type

_STYLES = {"small": (BODY, 28.0), "medium": (ITEM, 36.0), "large": (CLOCK, 52.0)}  # And a line's height.
_MOST_LINES = 4  # Of one text.
_GAP = 4.0


class Line(NamedTuple):
    words: str | list[Piece]  # Small words of no colour have their keys as keycaps.
    style: Type
    colour: str
    width: float
    height: float  # With the gap under it.


def lines_of(
    painter: Painter, texts: Iterable[Text], keys: Mapping[str, str], width: float, height: float
) -> list[Line]:
    """As many as fit that room."""
    lines: list[Line] = []
    for text in texts:
        for line in _broken(painter, text, keys, width)[:_MOST_LINES]:
            if (height := height - line.height) < 0.0:
                return lines
            lines.append(line)
    return lines


def height_of(lines: Iterable[Line]) -> float:
    return sum(line.height for line in lines)


def draw_lines(painter: Painter, lines: Iterable[Line], x: float, top: float, align: float) -> None:
    for words, style, colour, width, height in lines:
        left, baseline = x - width * align, top + (height - _GAP) / 2 + style.size * 0.35
        plate(painter, left - 2, top, width, height - _GAP)
        if isinstance(words, str) and style is CLOCK:
            steady_digits(painter, words, left, baseline, style, colour, LEFT)
        elif isinstance(words, str):
            painter.text(words, left, baseline, style, colour)
        else:
            draw_capped(painter, [words], left, baseline)
        top += height


def _width(painter: Painter, words: str, style: Type) -> float:
    """Large words are often a clock, which must not shake as it runs."""
    if style is not CLOCK:
        return painter.measure(words, style)
    return sum(painter.measure("0" if each in digits else each, style) for each in words)


def _broken(painter: Painter, text: Text, keys: Mapping[str, str], width: float) -> list[Line]:
    (style, height), colour = _STYLES[text.size], text.colour or WHITE
    lines = []
    for part in text.text.splitlines()[:_MOST_LINES]:
        words, of_a_key = spelled_out(part, keys)
        if style is BODY and any(of_a_key) and text.colour is None:
            capped = capped_lines(painter, part, keys, width)
            lines += [Line(each, style, colour, each[-1].right, CAPPED_LINE + 2 * _GAP) for each in capped]
        else:
            plain = [each.rstrip() for each in wrapped(painter, words, style, width, _MOST_LINES)]
            lines += [
                Line(each, style, colour, _width(painter, each, style), height + _GAP) for each in plain
            ]
    return lines
