"""A character's fingers, curled as the runner's are."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from kickback.core.model import IDENTITY
from kickback.core.quat import UNTURNED, Quat, about
from kickback.core.vec import ZERO, Vec3
from kickback.view.figure.attitude import SIDES
from kickback.view.skins.bones import DIGITS, HAND, finger
from kickback.view.skins.build import Build

Bent = list[tuple[Quat, Vec3]]
"""For each of a hand's fifteen bones, a turn and then a shift, on the character as it was modelled."""

_CURL: Final = 0.85  # Of the runner's, since few are modelled quite straight.
_THUMB_TOWARD: Final = Vec3(-1.0, -0.7, 0.7)  # A right one, on a hand that hangs.


class Fingers:
    def __init__(self, build: Build) -> None:
        self._build = build
        self.bent = lru_cache(maxsize=64)(self._bent)

    def _bent(self, angles: bytes) -> tuple[Bent, Bent]:
        """`angles` are those of a `Likeness`."""
        curls = memoryview(angles).cast("f")
        left, right = (
            [
                bone
                for digit in range(len(DIGITS))
                for bone in self._digit(side, digit, list(curls[20 * side + 4 * digit + 1 :][:3]))
            ]
            for side in range(2)
        )
        return left, right

    def _digit(self, side: int, digit: int, curls: list[float]) -> Bent:
        pivots, hanging, first = self._build.pivots, self._build.aligns[HAND[side]], finger(side, digit)
        axis = hanging.unturn(IDENTITY.z * -SIDES[side])
        if not digit and first + 1 in pivots:
            toward = hanging.unturn(Vec3(_THUMB_TOWARD.x * SIDES[side], _THUMB_TOWARD.y, _THUMB_TOWARD.z))
            axis = (pivots[first + 1] - pivots[first]).cross(toward).unit()
        bent: Bent = []
        turn, shift = UNTURNED, ZERO
        for step, curl in enumerate(curls):
            if (pivot := pivots.get(first + step)) is not None:
                place, turn = turn.turn(pivot) + shift, turn * about(axis, curl * _CURL)
                shift = place - turn.turn(pivot)
            bent.append((turn, shift))
        return bent
