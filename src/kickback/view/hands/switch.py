"""A change of guns: the old one drops, and the new one rises as its cells boot up."""

from __future__ import annotations

from typing import Final

from kickback.view.easing import share_between
from kickback.view.render.hands_layer import Held

_DROP_SECONDS: Final = 0.08
_RISE_SECONDS: Final = 0.2
_DEPTH: Final = 0.7  # Of the way to being put away: it only just leaves the picture.
_BOOTING: Final = (0.07, 0.34)  # Seconds after it begins to rise.


class Switch:
    def __init__(self, now: float) -> None:
        self._rises_at, self._hurried = now, False
        self._old: Held | None = None

    def begin(self, old: Held | None, now: float) -> None:
        """`old` is the gun in hand, if that can be seen. One that is still to rise has no need to drop."""
        if now >= self._rises_at:
            self._old, self._hurried = old, False
            self._rises_at = now + _DROP_SECONDS if old else now

    def hurry(self) -> None:
        """The new gun has fired."""
        self._old, self._hurried = None, True

    def dropping(self, now: float) -> Held | None:
        return self._old if now < self._rises_at else None

    def lowered(self, now: float) -> float:
        if self._hurried:
            return 0.0
        if self.dropping(now):
            return _DEPTH * (1.0 - (self._rises_at - now) / _DROP_SECONDS) ** 2
        return _DEPTH * (1.0 - share_between(now - self._rises_at, 0.0, _RISE_SECONDS)) ** 2

    def booted(self, now: float) -> float:
        """The share of its cells that are lit."""
        return 1.0 if self._hurried else share_between(now - self._rises_at, *_BOOTING)
