"""Everywhere that a tick's effects are seen from."""

from __future__ import annotations

from typing import final

from kickback.core.vec import Vec3


@final
class Eyes:
    def __init__(self, places: list[Vec3]) -> None:
        self._first, self._others = places[0], places[1:]

    def nearest(self, point: Vec3) -> Vec3:
        best = self._first
        for eye in self._others:
            if eye.distance(point) < best.distance(point):
                best = eye
        return best

    def distance(self, point: Vec3) -> float:
        return self.nearest(point).distance(point)
