"""A character's clips on foot, blended by speed and played at the rate that matches the ground."""

from __future__ import annotations

from math import pi
from typing import Final

from kickback.core.trig import direction, wrapped, yaw_of
from kickback.core.vec import Vec3, approach, clamp
from kickback.sim.clock import TICK
from kickback.view.easing import share_between, smooth
from kickback.view.figure.bearing import Bearing
from kickback.view.skins.clips import Clip
from kickback.view.skins.pose import Pose

# The speeds, in m/s, over which each takes over from the one before.
_ONSETS: Final = {"walk": (0.05, 0.7), "jog": (2.1, 2.9), "sprint": (4.4, 5.6)}
_SETTING_OFF: Final = 0.15  # Seconds,
_CHANGING: Final = 0.25  # as is this, from one gait to the next.
_PARTING: Final = 2.4  # Metres that a walk's feet draw apart, for each stride of its phase.
_FASTEST_WALK: Final = 2.6
_SLOWEST_JOG: Final = 2.0
_FASTEST_SNEAK: Final = 3.0
_STRETCH: Final = (0.55, 1.1)  # Of a clip's stride. The rest of a difference in speed goes to its rate.
_BACKING: Final = 1.9  # Radians between the hips and the way of travel.


class Striding:
    def __init__(self, clips: dict[str, Clip]) -> None:
        self._clips = clips
        self._gaits = [(clips[use], onset) for use, onset in _ONSETS.items() if use in clips]
        self._phase = 0.0  # In strides. At a whole number, the body is passing over the left foot.
        self._moving = 0.0
        self._shares = [0.0] * len(self._gaits)  # How far each has taken over.
        self._stance: Pose | None = None  # As it last stood.
        self._aside = 0.0  # Radians from the hips to the line of the steps.

    def covers(self, bearing: Bearing) -> bool:
        """Whether it has clips for this speed and height."""
        clips, speed = self._clips, bearing.speed
        is_still = speed < _ONSETS["walk"][1] / 2.0
        if bearing.duck > 0.5:
            return "crouch" in clips if is_still else "sneak" in clips and speed < _FASTEST_SNEAK
        if is_still:
            return "idle" in clips
        runs = "jog" in clips or "sprint" in clips
        return ("walk" in clips and speed < _FASTEST_WALK) or (runs and speed > _SLOWEST_JOG)

    def begin(self, bearing: Bearing, phase: float) -> None:
        self._phase, self._moving = phase, share_between(bearing.speed, *_ONSETS["walk"])
        self._shares = [share_between(bearing.speed, *onset) for _, onset in self._gaits]

    def step(self, bearing: Bearing) -> Pose | None:
        """About the floor under the body, and facing -Z. None if it has no clip at all."""
        self._ease(bearing)
        moving = smooth(self._moving)
        duck = smooth(min(bearing.duck, 1.0))
        shares = [(clip, share * (1.0 - duck)) for clip, share in self._by_speed()]
        shares += [(self._clips["sneak"], duck)] if "sneak" in self._clips else []
        shares = [(clip, share) for clip, share in shares if share * moving > 0.001]
        standing = [
            (self._clips[use].looped(bearing.seconds()), share * (1.0 - moving))
            for use, share in (("idle", 1.0 - duck), ("crouch", duck))
            if use in self._clips and share * (1.0 - moving) > 0.001
        ]
        if not shares:
            self._stance = _blended(standing) if standing else None
            return self._stance
        stepping = self._stepping(bearing, shares, moving)
        pose = _blended([*standing, (stepping, moving)])
        pose.loads = stepping.loads if moving > 0.3 else pose.loads
        return pose

    def _ease(self, bearing: Bearing) -> None:
        """A player changes speed far faster than a gait can. It sets off over the foot that is ahead."""
        if not self._moving and self._stance is not None:
            left, right = (
                bearing.facing.turn(ankle).dot(bearing.velocity.unit()) for ankle in self._stance.ankles
            )
            self._phase = (0.0 if left > right else 0.5) - min(abs(left - right) / _PARTING, 0.2)
        self._moving = approach(
            self._moving, share_between(bearing.speed, *_ONSETS["walk"]), TICK / _SETTING_OFF
        )
        self._shares = [
            approach(share, share_between(bearing.speed, *onset), TICK / _CHANGING)
            for share, (_, onset) in zip(self._shares, self._gaits, strict=True)
        ]

    def _by_speed(self) -> list[tuple[Clip, float]]:
        shares: list[tuple[Clip, float]] = []
        for (clip, _), eased in zip(self._gaits, self._shares, strict=True):
            own = smooth(eased) if shares else 1.0
            shares = [*((slower, share * (1.0 - own)) for slower, share in shares), (clip, own)]
        return shares

    def _stepping(self, bearing: Bearing, shares: list[tuple[Clip, float]], moving: float) -> Pose:
        whole = sum(share for _, share in shares)
        seconds = sum(share * clip.seconds / clip.strides for clip, share in shares) / whole
        stride = sum(share * clip.speed * clip.seconds / clip.strides for clip, share in shares) / whole
        speed = bearing.velocity.length()
        stretch = clamp(speed * seconds / stride, *_STRETCH)
        aside = wrapped(yaw_of(bearing.velocity) - bearing.yaw) if speed > 0.1 else 0.0
        way = -1.0 if abs(aside) > _BACKING else 1.0
        self._aside += (clamp(aside if way > 0.0 else wrapped(aside - pi), -1.2, 1.2) - self._aside) * 0.2
        self._phase += way * speed * TICK / (stride * stretch * max(moving, 0.6))

        pose = _blended([(clip.striding(self._phase), share) for clip, share in shares])
        ahead = direction(self._aside) * stretch
        # Shorter steps bounce less, or it would seem to run on the moon.
        level = sum(share * clip.hips_height for clip, share in shares) / whole
        damped = (level - pose.hips.y) * max(1.0 - stretch, 0.0)
        pose.hips = pose.hips.raised(damped)
        pose.ankles = [
            Vec3(ankle.x, ankle.y + min(damped, 0.0), 0.0).plus(ahead, -ankle.z) for ankle in pose.ankles
        ]
        return pose


def _blended(poses: list[tuple[Pose, float]]) -> Pose:
    pose, total = poses[0]
    for other, share in poses[1:]:
        total += share
        pose = pose.lerp(other, share / total)
    return pose
