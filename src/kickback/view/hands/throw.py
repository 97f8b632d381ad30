"""The left hand as it lobs a grenade. The grenade has already left, so this is all follow-through."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from kickback.core.hand import HandPose
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.weapon import Arms
from kickback.sim.events import Event, EventKind
from kickback.view.easing import Eased, share_between, smooth
from kickback.view.hands.arm import LEFT, Touch, pose_arm
from kickback.view.render.hands_layer import LIMBS, Held

_SECONDS: Final = 0.42
_FOLLOWED_THROUGH: Final = 0.45  # The share of it at which the fingers go slack.
_LENS: Final = 0.62  # The open hands are sized for the world's lens.
_AHEAD: Final = Vec3(0.0, 0.0, -1.0)

# As the eye sees it: cocked, let go, followed through, and dropped.
_SWING: Final = (
    (0.0, Touch(Vec3(-0.44, 0.02, -0.3), Vec3(0.0, 1.0, 0.3), Vec3(-0.3, -0.3, 1.0), -0.2)),
    (0.2, Touch(Vec3(-0.24, 0.0, -0.64), Vec3(0.25, 0.8, -0.6), Vec3(-0.3, 0.6, 0.8), 0.0)),
    (0.5, Touch(Vec3(-0.15, -0.14, -0.7), Vec3(0.35, -0.1, -1.0), Vec3(-0.3, 1.0, 0.0), 0.4)),
    (1.0, Touch(Vec3(-0.2, -0.6, -0.48), Vec3(0.4, -0.8, -0.6), Vec3(-0.3, 0.6, -0.8), 0.4)),
)


class Thrower:
    def __init__(self, arms: Arms) -> None:
        self._arms = arms
        self._progress = Eased(1.0)

    def busy(self) -> bool:
        return self._progress.now < 1.0

    def pose(self) -> HandPose:
        return self._arms.hand.spread if self._progress.now < _FOLLOWED_THROUGH else self._arms.hand.relaxed

    def observe(self, events: list[Event], left_free: bool) -> None:
        if any(event.kind is EventKind.GRENADE for event in events):
            self._progress.snap(0.0)
        if not left_free:
            self._progress.snap(1.0)
        self._progress.approach(1.0, _SECONDS)

    def held(self, blend: float) -> list[Held]:
        progress = self._progress.at(blend)
        for (start, before), (end, after) in pairwise(_SWING):
            if progress < end:
                touch = before.lerp(after, smooth(share_between(progress, start, end)))
                return [Held(LIMBS, limbs=pose_arm(self._arms, LEFT, touch, ZERO, _AHEAD), lens=_LENS)]
        return []
