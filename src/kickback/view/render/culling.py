"""Keeps what was culled for each pane, so that a split screen culls no more often than each view needs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from kickback.view.render.view import View

Chosen = TypeVar("Chosen")

_MOST_KEPT = 8  # Panes move as the window is resized.


class Culling(Generic[Chosen]):
    def __init__(self, metres: float, angle: float) -> None:
        """What is chosen must serve until the eye has moved or turned so far."""
        self._metres, self._angle = metres, angle
        self._kept: dict[tuple[int, int], tuple[View, Chosen]] = {}
        self._last: tuple[View, Chosen] | None = None

    def forget(self) -> None:
        self._kept.clear()

    def change_for(self, view: View, choose: Callable[[View], Chosen]) -> Chosen | None:
        """What to draw, or None if that is what it last gave."""
        corner = view.viewport[:2]
        kept = self._kept.get(corner)
        if kept is None or not view.is_near(kept[0], self._metres, self._angle):
            if len(self._kept) > _MOST_KEPT:
                self.forget()
            kept = self._kept[corner] = view, choose(view)
        elif kept is self._last:
            return None
        self._last = kept
        return kept[1]
