"""A limit on how often something may happen."""

from __future__ import annotations


class Allowance:
    def __init__(self, per_second: float, at_once: float) -> None:
        self._rate, self._most = per_second, at_once
        self._left = at_once
        self._when: float | None = None

    def left(self, now: float) -> float:
        if self._when is not None:
            self._left = min(self._left + (now - self._when) * self._rate, self._most)
        self._when = now
        return self._left

    def spend(self, now: float) -> bool:
        """False, and nothing is spent, if there is not one left."""
        allowed = self.left(now) >= 1.0
        self._left -= allowed
        return allowed
