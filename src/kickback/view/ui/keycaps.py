"""A legend at the side of the screen: what can be done, and the keys that do it."""

from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.theme import ACCENT, INK, KEY, LABEL, LEAN, MARGIN, WHITE

Row = tuple[str, tuple[str, ...]]
"""A meaning, and the labels of its keys. With no keys it is a heading."""

_LINE, _CAP, _PADDING, _GAP = 22.0, 18.0, 12.0, 4.0


def keycaps_size(painter: Painter, rows: tuple[Row, ...]) -> tuple[float, float]:
    widest = max(
        painter.measure(meaning, KEY) + sum(_room(painter, key) + _GAP for key in keys)
        for meaning, keys in rows
    )
    return widest + 3 * _PADDING, _LINE * len(rows) + _PADDING


def draw_keycaps(
    painter: Painter, rows: tuple[Row, ...], bottom: float, left: float = MARGIN - _PADDING
) -> None:
    width, height = keycaps_size(painter, rows)
    top, inset = bottom - height, left + _PADDING + 2
    painter.quad(left, top, width, height, INK, 0.8)
    painter.quad(left, top, 3, height, ACCENT)
    for index, (meaning, keys) in enumerate(rows):
        baseline, right = top + (index + 1) * _LINE, left + width - _PADDING + _GAP
        if keys:
            painter.text(meaning, inset, baseline, KEY, shadow=False)
        else:
            painter.text(meaning.upper(), inset, baseline, LABEL, ACCENT, shadow=False)
        for key in reversed(keys):
            room = _room(painter, key)
            right -= room + _GAP
            painter.quad(right, baseline - _CAP + 4, room, _CAP, WHITE, 0.9, lean=LEAN / 2)
            painter.text(key, right + room / 2, baseline, KEY, INK, align=CENTRE, shadow=False)


def _room(painter: Painter, key: str) -> float:
    return max(painter.measure(key, KEY) + 10.0, _CAP)
