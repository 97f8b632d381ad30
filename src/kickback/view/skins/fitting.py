"""Moves what is worn from where it lies on the runner to where it lies on a character."""

from __future__ import annotations

from typing import Final

import numpy as np

from kickback.core.model import Frame
from kickback.core.vec import Vec3, clamp
from kickback.view.skins.bones import CHEST, HEAD, HIPS, NECK, RIBS, THIGH
from kickback.view.skins.build import Build
from kickback.view.skins.mesh import SkinMesh
from kickback.view.skins.runner import PIVOTS

# The runner's measures, in metres.
_SKULL: Final = Vec3(0.0, 1.81, -0.005)  # Its top.
_SKULL_WIDTH: Final = 0.2
_BREAST: Final = -0.125
_PACK: Final = 0.195
_HIP: Final = 0.18

_OFF_THE_BACK: Final = 0.05
_BEHIND: Final = 0.55  # With no pack to hang beside, a thing goes this far toward the spine.


class Fitting:
    def __init__(self, build: Build, mesh: SkinMesh) -> None:
        at = build.pivots
        low, high = _box(mesh, at[HEAD], 4.0, HEAD)
        self._head_size = clamp((high.x - low.x) / _SKULL_WIDTH * 1.05, 0.8, 1.6)
        head = mesh.points_on(HEAD)
        parting = head[np.abs(head[:, 0]) < 0.04]  # Between any ears or horns.
        top = Vec3(*parting[parting[:, 1].argmax()].tolist()) - at[HEAD] if len(parting) else high
        self._crown = Vec3(0.0, top.y, clamp(top.z, -0.04, 0.02))
        low, high = _box(mesh, at[CHEST], 0.0, RIBS, CHEST)
        self._breast, self._back = low.z, high.z
        self._collar = at[NECK].y - at[CHEST].y - (PIVOTS["neck"].y - PIVOTS["chest"].y)
        self._hip = _box(mesh, at[HIPS], 0.0, HIPS, *THIGH)[1].x
        self._thigh = at[THIGH[1]].x - PIVOTS["thigh.r"].x

    def fitted(self, joint: str, frame: Frame) -> Frame:
        """Both frames are on the runner at rest, whose joint is then put where the character's is."""
        at, size = frame.origin, 1.0
        if joint == "head":
            size = self._head_size  # On a large head it perches, so that the face still shows.
            at = PIVOTS[joint] + self._crown + (at - _SKULL) * min(size, 1.0 / size)
        elif joint == "chest" and at.z > 0.0:
            depth = PIVOTS[joint].z + self._back + max(at.z - _PACK, _OFF_THE_BACK)
            at = Vec3(at.x * _BEHIND, at.y + self._collar, depth)
        elif joint == "chest":
            at = Vec3(at.x, at.y + self._collar, PIVOTS[joint].z + self._breast + at.z - _BREAST)
        elif joint == "pelvis":
            at = Vec3(at.x * self._hip / _HIP, at.y, at.z * self._hip / _HIP)
        elif joint.startswith("thigh"):
            outward = self._hip - _HIP - self._thigh
            at = Vec3(at.x + (outward if at.x > 0.0 else -outward), at.y, at.z)
        return Frame(frame.x * size, frame.y * size, frame.z * size, at)


def _box(mesh: SkinMesh, pivot: Vec3, trimmed: float, *bones: int) -> tuple[Vec3, Vec3]:
    """Round what is on those bones, from the pivot, less a percentage that may be ears or a nose."""
    points = mesh.points_on(*bones)
    if not len(points):
        return Vec3(-0.12, 0.0, -0.12), Vec3(0.12, 0.2, 0.12)
    low, high = np.percentile(points, (trimmed, 100.0 - trimmed), axis=0).tolist()
    return Vec3(*low) - pivot, Vec3(*high) - pivot
