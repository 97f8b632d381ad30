"""Death: the knees go, and the body falls on its back."""

from __future__ import annotations

from typing import Final, final

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.view.easing import share_between
from kickback.view.figure.attitude import SIDES, Attitude
from kickback.view.figure.bearing import Bearing, Move
from kickback.view.figure.pin import drop_below
from kickback.view.figure.sketch import Series, sketch, tilted

_LYING: Final = sketch(
    hips=Vec3(0, 0.13, -0.42),
    pelvis=Vec3(-88, 6, 0),
    chest=Vec3(0, 8, 0),
    hands=(Vec3(0.42, -0.07, -0.2), Vec3(0.3, -0.09, 0.36)),
    feet=(Vec3(-0.2, 0.08, 0.48), Vec3(0.16, 0.08, 0.36)),
)
_COLLAPSE: Final = Series(
    {  # By seconds.
        0.1: sketch(
            hips=Vec3(0, 0.9, -0.03),
            pelvis=Vec3(-6, 0, 0),
            chest=Vec3(-18, 10, 0),
            hands=(Vec3(0.26, -0.2, 0.3), Vec3(0.3, -0.3, 0.2)),
            feet=(Vec3(-0.13, 0.09, 0.05), Vec3(0.13, 0.09, -0.03)),
        ),
        0.36: sketch(
            hips=Vec3(0, 0.56, -0.22),
            pelvis=Vec3(-8, 6, 4),
            chest=Vec3(24, 8, 4),
            hands=(Vec3(0.14, -0.42, 0.24), Vec3(0.16, -0.46, 0.14)),
            feet=(Vec3(-0.13, 0.09, 0.05), Vec3(0.13, 0.09, -0.03)),
        ),
        0.54: sketch(
            hips=Vec3(0, 0.15, -0.4),
            pelvis=Vec3(-48, 6, 2),
            chest=Vec3(24, 8, 0),
            hands=(Vec3(0.26, -0.1, 0.36), Vec3(0.24, -0.2, 0.36)),
            feet=(Vec3(-0.15, 0.14, 0.18), Vec3(0.13, 0.12, 0.06)),
        ),
        0.72: sketch(
            hips=Vec3(0, 0.14, -0.42),
            pelvis=Vec3(-88, 6, 0),
            chest=Vec3(0, 8, 0),
            hands=(Vec3(0.4, 0.2, 0), Vec3(0.3, 0.16, 0.3)),
            feet=(Vec3(-0.18, 0.26, 0.38), Vec3(0.14, 0.14, 0.16)),
        ),
        0.9: _LYING,
    }
)


def floor_of_fall(bearing: Bearing, seconds: float) -> Vec3:
    """Where a body has dropped to, so long after its death."""
    fall = min(0.5 * bearing.pawn.tuning.gravity * seconds * seconds, 100.0)
    return bearing.place.raised(-drop_below(bearing.world, bearing.place, fall))


@final
class Dying(Move):
    def __init__(self) -> None:
        self._seconds = 0.0

    def begin(self, bearing: Bearing, last: Attitude) -> None:
        self._seconds = 0.0

    def pose(self, bearing: Bearing, attitude: Attitude) -> None:
        self._seconds += TICK
        _COLLAPSE.at(self._seconds).draw(attitude, floor_of_fall(bearing, self._seconds), bearing.facing)
        attitude.claim("death", 0.15)
        for side in range(2):
            foot, sprawl = attitude.feet[side], share_between(self._seconds, 0.4, 0.8)
            foot.put(foot.place, bearing.facing * tilted(Vec3(-60.0, -30.0 * SIDES[side], 0.0) * sprawl), 0.0)
            attitude.hands[side].splay = 1.3 * sprawl
