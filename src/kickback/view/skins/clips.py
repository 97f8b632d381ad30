"""Takes, fitted to one character: played on the spot, with each gait's footfalls and stride measured."""

from __future__ import annotations

from statistics import fmean, median
from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.view.skins.bones import FOOT
from kickback.view.skins.build import Build
from kickback.view.skins.clip_names import GAITS
from kickback.view.skins.pose import Pose
from kickback.view.skins.takes import Take

_TOUCHING: Final = 0.035  # Metres above its lowest within which a foot may be on the ground,
_DRIVING: Final = 0.4  # if it is going back at this share of the ground's speed.
_SLOWEST: Final = 0.2  # m/s. A gait that covers less ground is no gait.
_AIRBORNE: Final = 0.05
_FURTHEST: Final = 4.0  # Metres that its hips may stray.


class Clip:
    def __init__(self, name: str, seconds: float, poses: list[Pose]) -> None:
        self.name, self.seconds, self.poses = name, seconds, poses
        self.hips_height = fmean(pose.hips.y for pose in poses)
        self.speed = 0.0  # A gait's, in m/s.
        self.strides = 1  # Of two steps each.
        self.start = 0.0  # The share of it at which the left foot is halfway through a step.

    def at(self, share: float) -> Pose:
        """From 0 to 1."""
        place = min(max(share, 0.0), 1.0) * (len(self.poses) - 1)
        index = min(int(place), len(self.poses) - 2)
        return self.poses[index].lerp(self.poses[index + 1], place - index)

    def looped(self, seconds: float) -> Pose:
        return self.at(seconds / self.seconds % 1.0)

    def striding(self, phase: float) -> Pose:
        """`phase` counts strides, and all gaits agree on it."""
        return self.at((self.start + phase / self.strides) % 1.0)


def fitted_clips(takes: dict[str, Take], build: Build) -> dict[str, Clip]:
    """By use. One that turns out not to serve is left out."""
    clips = {use: _clip(use, take, build) for use, take in takes.items()}
    return {use: clip for use, clip in clips.items() if clip is not None}


def why_unused(use: str, take: Take) -> str:
    """Of one that `fitted_clips` left out."""
    if take.is_at_rest:
        return "it turns no bone: were the bones renamed, and not its keys?"
    if use in GAITS:
        return "its feet take no steps forward"
    return "it never leaves the ground" if use == "jump" else f"its hips stray over {_FURTHEST:g} m"


def _clip(use: str, take: Take, build: Build) -> Clip | None:
    hips = [(each * build.leg).raised(build.ankle) for each in take.hips]
    hips = [each - hips[0].flat() for each in hips] if use == "death" else _on_the_spot(hips)
    if take.is_at_rest or not all(place.length() < _FURTHEST for place in hips):
        return None
    poses = []
    for place, turns in zip(hips, take.turns, strict=True):
        joints = build.joints(place, turns)
        poses.append(
            Pose(place, turns, [joints[foot] for foot in FOOT], [float(use in ("idle", "crouch"))] * 2)
        )
    clip = Clip(take.name, take.seconds, poses)
    if use in GAITS:
        return clip if _measure_gait(clip, build) else None
    if use in ("jump", "fall"):
        return _aloft(clip, build, cut=use == "jump")
    return clip


def _on_the_spot(hips: list[Vec3]) -> list[Vec3]:
    """Without its root motion."""
    drift = (hips[-1] - hips[0]).flat() * (1.0 / (len(hips) - 1))
    steady = [place.plus(drift, -float(index)) for index, place in enumerate(hips)]
    middle = sum(steady, ZERO).flat() * (1.0 / len(steady))
    return [place - middle for place in steady]


def _soles(clip: Clip, build: Build, side: int) -> list[tuple[Vec3, Vec3]]:
    pairs = [(pose.ankles[side], build.sole(side, pose.turns[FOOT[side]])) for pose in clip.poses]
    return [(ankle + heel, ankle + ball) for ankle, (heel, ball) in pairs]


def _measure_gait(clip: Clip, build: Build) -> bool:
    """The ground goes by as fast as a foot that is on it."""
    count = len(clip.poses) - 1
    for side in (1, 0):
        soles = _soles(clip, build, side)
        ends = [int(ball.y < heel.y) for heel, ball in soles]
        heights = [soles[n][ends[n]].y for n in range(count)]
        speeds = [
            (soles[n + 1][ends[n]].z - soles[(n - 1) % count][ends[n]].z) * count / clip.seconds / 2.0
            for n in range(count)
        ]
        low = [height < min(heights) + _TOUCHING for height in heights]
        clip.speed = median([speed for n, speed in enumerate(speeds) if low[n] and speed > 0.0] or [0.0])
        steps = _runs([low[n] and speeds[n] > _DRIVING * clip.speed for n in range(count)])
        if clip.speed < _SLOWEST or not steps:
            return False
        down = {n % count for step in steps for n in step}
        for n, pose in enumerate(clip.poses):
            pose.loads[side] = float(n % count in down)
    clip.strides, clip.start = len(steps), (steps[0].start + steps[0].stop - 1) / 2.0 / count
    return True


def _runs(flags: list[bool]) -> list[range]:
    """Of a loop, in which one may go over the end. Gaps of one are closed, and the much shorter left out."""
    count = len(flags)
    flags = [flags[n] or (flags[n - 1] and flags[(n + 1) % count]) for n in range(count)]
    starts = [n for n in range(count) if flags[n] and not flags[n - 1]]
    runs = [range(start, start + (flags[start:] + flags).index(False)) for start in starts]
    return [run for run in runs if 2 * len(run) > max(map(len, runs))]


def _aloft(clip: Clip, build: Build, cut: bool) -> Clip | None:
    """The game does the rising. If `cut`, it is a whole jump, of which only the part off the ground is kept."""
    heights = [
        min(point.y for point in (*left, *right))
        for left, right in zip(_soles(clip, build, 0), _soles(clip, build, 1), strict=True)
    ]
    flying = [n for n, height in enumerate(heights) if height > _AIRBORNE or not cut]
    if len(flying) < 2:
        return None
    clip.poses = clip.poses[flying[0] : flying[-1] + 1]
    for pose in clip.poses:
        risen = max(pose.hips.y - build.leg - build.ankle, 0.0)
        pose.hips, pose.ankles = pose.hips.raised(-risen), [ankle.raised(-risen) for ankle in pose.ankles]
    return clip
