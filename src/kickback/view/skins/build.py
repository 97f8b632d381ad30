"""A humanoid's proportions, stood on the floor at the player's height, facing -Z."""

from __future__ import annotations

from itertools import pairwise
from math import dist, sqrt
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kickback.core.model import IDENTITY
from kickback.core.quat import UNTURNED, Quat, between, yawed
from kickback.core.trig import yaw_of
from kickback.core.vec import ZERO, Vec3
from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Asset
from kickback.view.figure.ik import turn_to
from kickback.view.skins.bones import (
    ARM,
    BODY,
    FOOT,
    FOREARM,
    HAND,
    HEAD,
    HIPS,
    PARENTS,
    SHIN,
    THIGH,
    TOE,
    finger,
    match_bones,
)
from kickback.view.skins.pose import DOWN, STRAIGHTEST, Pose
from kickback.view.skins.runner import PALM

Doubles = NDArray[np.float64]

HEIGHT: Final = 1.8  # Metres.
_SQUARE_WITHIN: Final = 0.94  # The cosine within which a body is taken to stand along an axis.
_SHORTEST: Final = 0.02  # Metres, of a limb's bone,
_FURTHEST: Final = 5.0  # and of any bone from the floor under it.
_DEEPEST_REACH: Final = 0.14  # Of a leg: how far the hips come down for a foot.
_HEEL: Final = 0.06  # Metres behind the ankle,
_BALL: Final = 0.13  # and ahead of it, with no toe to go by.


class Armature:
    """A file's nodes at rest, and which of them are a humanoid's bones."""

    def __init__(self, asset: Asset) -> None:
        self.rest = asset.placed()
        self.parents = {child: node for node in self.rest for child in asset.nodes[node].children}
        joints = {joint for skin in asset.skins for joint in skin.joints}
        names = {node: asset.nodes[node].name for node in self.rest if node in joints or not joints}
        self.nodes = match_bones(names, self.parents)  # By bone.
        self.upright = self._upright()
        self._carriers = {node: bone for bone, node in self.nodes.items()}
        for node, parent in self.parents.items():
            if parent in self._carriers:
                self._carriers.setdefault(node, self._carriers[parent])

    def carrier(self, node: int) -> int | None:
        """The bone that it is, or that it hangs from."""
        return self._carriers.get(node)

    def follows(self, node: int) -> int:
        """Its carrier, or else the nearest bone."""
        if node in self._carriers:
            return self._carriers[node]
        return min(
            self.nodes, key=lambda bone: dist(self.rest[self.nodes[bone]][:3, 3], self.rest[node][:3, 3])
        )

    def places(self, fit: Doubles) -> dict[int, Vec3]:
        """Of each bone, once the file is transformed by `fit`."""
        return {bone: Vec3(*(fit @ self.rest[node])[:3, 3].tolist()) for bone, node in self.nodes.items()}

    def fitted(self, sole: float | None = None, crown: float | None = None) -> Doubles:
        """From the file to the player. The two heights are of the upright mesh; without, the bones suggest them."""
        at = self.places(self.upright)
        ankle = min(at[foot].y for foot in FOOT)
        sole = ankle - 0.06 * (at[HEAD].y - ankle) if sole is None else sole
        crown = at[HEAD].y + 0.14 * (at[HEAD].y - ankle) if crown is None else crown
        if not crown > sole:
            raise InputError("its head is no higher than its feet")
        middle = at[THIGH[0]].lerp(at[THIGH[1]], 0.5)
        fit = self.upright.copy()
        fit[:3, 3] = -middle.x, -sole, -middle.z
        fit[:3] *= HEIGHT / (crown - sole)
        return fit

    def _upright(self) -> Doubles:
        at = self.places(np.eye(4))
        up = _squared(at[HEAD] - at[FOOT[0]].lerp(at[FOOT[1]], 0.5))
        across = at[THIGH[1]] - at[THIGH[0]] + at[ARM[1]] - at[ARM[0]]
        right = _squared(across.plus(up, -across.dot(up)))
        back = right.cross(up).unit()
        if not back.length() > 0.5:
            raise InputError("its bones are all in one line, so it has no front")
        turn = np.eye(4)
        turn[:3, :3] = [axis.triple() for axis in (up.cross(back), up, back)]
        return turn


class Build:
    def __init__(self, armature: Armature, fit: Doubles) -> None:
        self.fit = fit
        self.pivots = at = armature.places(fit)  # As it was modelled.
        if not all(place.length() < _FURTHEST for place in at.values()):
            raise InputError("some of its bones are far from the rest")
        at[HIPS] = at[THIGH[0]].lerp(at[THIGH[1]], 0.5)  # Files disagree on where a pelvis begins.
        self.aligns = [UNTURNED] * len(BODY)  # From there to the rest that all share.
        self.palm = PALM  # From a wrist to its knuckles.
        for side in range(2):
            self._hang_arm(side)
            self._hang_leg(side)
        for bone in range(1, len(BODY)):
            at.setdefault(bone, at[PARENTS[bone]])
        self.offsets = [ZERO] + [  # Of each bone from its parent, in that rest.
            self.aligns[parent].turn(at[bone] - at[parent]) for bone, parent in enumerate(PARENTS) if bone
        ]
        self.arms = [self._lengths(FOREARM[side], HAND[side]) for side in range(2)]
        self.legs = [self._lengths(SHIN[side], FOOT[side]) for side in range(2)]
        self.leg = sum(self.legs[0])
        self.ankle, self.toe = at[FOOT[0]].y, at[TOE[0]].y  # Their heights.
        self.heel = Vec3(0.0, -self.ankle, _HEEL)

    def joints(self, hips: Vec3, turns: list[Quat]) -> list[Vec3]:
        """Where each bone begins."""
        places, offsets = [hips], self.offsets
        for bone in range(1, len(BODY)):
            parent = PARENTS[bone]
            places.append(places[parent] + turns[parent].turn(offsets[bone]))
        return places

    def hip(self, pose: Pose, side: int) -> Vec3:
        return pose.hips + pose.turns[HIPS].turn(self.offsets[THIGH[side]])

    def sinking(self, pose: Pose) -> float:
        """How far the hips must come down for each leg to reach a foot that bears weight."""
        sunk = 0.0
        for side in range(2):
            span, reach = self.hip(pose, side) - pose.ankles[side], sum(self.legs[side]) * STRAIGHTEST
            highest = sqrt(max(reach * reach - span.x * span.x - span.z * span.z, 0.0))
            sunk = max(sunk, min(span.y - highest, _DEEPEST_REACH * reach) * min(2.0 * pose.loads[side], 1.0))
        return sunk

    def sole(self, side: int, turn: Quat) -> tuple[Vec3, Vec3]:
        """The heel and the ball of a foot that is so turned, from its ankle."""
        return turn.turn(self.heel), turn.turn(self.offsets[TOE[side]]).raised(-self.toe)

    def tread(self, side: int, turn: Quat) -> Vec3:
        """Where its sole is taken to be the runner's: at the ball, over which both roll."""
        return self.sole(side, turn)[1] + turn.turn(IDENTITY.z).flat().unit() * -self.offsets[TOE[side]].z

    def _lengths(self, middle: int, tip: int) -> tuple[float, float]:
        for bone in (middle, tip):
            if not self.offsets[bone].length() > _SHORTEST:
                raise InputError(f"its {BODY[PARENTS[bone]]} has no length")
        return self.offsets[middle].length(), self.offsets[tip].length()

    def _straighten(self, *bones: int) -> Quat:
        turn = UNTURNED
        for bone, child in pairwise(bones):
            way = turn.turn(self.pivots[child] - self.pivots[bone]).unit()
            turn = self.aligns[bone] = between(way, DOWN) * turn
        return turn

    def _hang_arm(self, side: int) -> None:
        """The knuckles say which way the palm faces. Without them it is taken to face down, or in."""
        at, turn = self.pivots, self._straighten(ARM[side], FOREARM[side], HAND[side])
        knuckles = [at[finger(side, digit)] for digit in range(1, 5) if finger(side, digit) in at]
        if len(knuckles) > 2:
            up = (at[HAND[side]] - knuckles[0].lerp(knuckles[-1], 0.4)).unit()
            self.palm = at[HAND[side]].distance(knuckles[1])
            turn = turn_to(up.cross(knuckles[-1] - knuckles[0]), up).inverse()
        self.aligns[HAND[side]] = turn

    def _hang_leg(self, side: int) -> None:
        at, foot, toe = self.pivots, FOOT[side], TOE[side]
        self._straighten(THIGH[side], SHIN[side], foot)
        at.setdefault(toe, at[foot].with_y(0.0).plus(IDENTITY.z, -_BALL))
        if (ahead := at[toe] - at[foot]).z < -abs(ahead.x):
            self.aligns[foot] = self.aligns[toe] = yawed(-yaw_of(ahead))


def _squared(way: Vec3) -> Vec3:
    """As a unit, and along an axis if it nearly is: a stoop is part of a character, and no tilt of its file."""
    way = way.unit()
    for axis in (IDENTITY.x, IDENTITY.y, IDENTITY.z):
        if abs(way.dot(axis)) > _SQUARE_WITHIN:
            return axis if way.dot(axis) > 0.0 else -axis
    return way
