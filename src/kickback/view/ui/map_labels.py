"""Finds room on a map for the name of each plot."""

from __future__ import annotations

from functools import lru_cache
from math import dist

from kickback.view.ui.grid import Box

_HEIGHT, _GAP = 20.0, 6.0


@lru_cache(maxsize=2)
def label_boxes(plots: tuple[Box, ...], widths: tuple[float, ...]) -> list[Box]:
    """Each is clear of the rest if it can be, and on the side away from the first plot, which roads lead from."""
    labels: list[Box] = []
    for (left, top, across, down), width in zip(plots, widths, strict=True):
        middle, right = left + (across - width) / 2, left + across
        above, under = top - _GAP - _HEIGHT, top + down + _GAP
        corners = [(middle, above), (middle, under)] * bool(labels)
        corners += [(x, y) for y in (above, under) for x in (right - _GAP, left + _GAP - width)]
        choices = [(x, y, width, _HEIGHT) for x, y in corners]
        ranks = [
            (sum(_shared(box, other) for other in (*plots, *labels)), index > 1, -_apart(box, plots[0]))
            for index, box in enumerate(choices)
        ]
        labels.append(choices[ranks.index(min(ranks))])
    return labels


def _shared(a: Box, b: Box) -> float:
    across, down = (min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i]) + _GAP / 2 for i in (0, 1))
    return max(across, 0.0) * max(down, 0.0)


def _apart(a: Box, b: Box) -> int:
    return round(dist(*((left + width / 2, top + height / 2) for left, top, width, height in (a, b))))
