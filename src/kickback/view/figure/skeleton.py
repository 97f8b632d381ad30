"""From an attitude to a frame for each joint."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from kickback.core.model import IDENTITY, Frame
from kickback.core.quat import Quat, about
from kickback.core.rig import Rig
from kickback.core.vec import UP, ZERO, Vec3, vec
from kickback.view.easing import share_between
from kickback.view.figure.attitude import SIDES, Attitude, Limb
from kickback.view.figure.ik import ELBOW, KNEE, Chain

_SUFFIXES: Final = [".l", ".r"]
_ARM: Final = [["arm" + side, "forearm" + side, "hand" + side] for side in _SUFFIXES]
_LEG: Final = [["thigh" + side, "shin" + side, "foot" + side, "toe" + side] for side in _SUFFIXES]
_LEAST_DROP: Final = 0.27  # Metres from a hip down to its ankle.
_POINTED: Final = about(IDENTITY.x, -0.45)  # A foot that bears nothing.


class Posture:
    """`frames` take each joint's model from rest to the world. The lists of two are left, then right."""

    def __init__(self, frames: list[Frame], gun: Frame) -> None:
        self.frames = frames
        self.gun = gun  # The middle of its handle, in the right hand.
        self.drawn = 0.0  # From 0, with the gun put away, to 1.
        self.wrists = [ZERO, ZERO]
        self.clench = [0.0, 0.0]  # From 0, an open hand, to 1, a fist.
        self.held = [0.0, 0.0]  # From 0, with that hand's item put by, to 1.
        self.plumb = UP  # From what hangs from the left hand, to that hand.
        self.fitted: Callable[[str, Frame], Frame] | None = None  # Moves what is worn, on another body.


@final
class Skeleton:
    def __init__(self, rig: Rig) -> None:
        pivots = {joint.name: vec(joint.pivot) for joint, _ in rig.root.tree()}
        self._pivots = pivots
        self.numbers = {name: number for number, name in enumerate(pivots)}
        self.arms = [
            Chain([pivots[name] for name in _ARM[side]], ELBOW, Vec3(0.35 * SIDES[side], -0.55, -0.75))
            for side in range(2)
        ]
        self.legs = [Chain([pivots[name] for name in names], KNEE, Vec3(0.0, -1.0, -0.5)) for names in _LEG]

    def hip(self, attitude: Attitude, side: int) -> Vec3:
        return attitude.hips + attitude.pelvis.turn(self.legs[side].root - self._pivots["pelvis"])

    def shoulder(self, attitude: Attitude, side: int) -> Vec3:
        return self.ribs(attitude) + attitude.chest.turn(self.arms[side].root - self._pivots["chest"])

    def ribs(self, attitude: Attitude) -> Vec3:
        """The chest's pivot."""
        pivots = self._pivots
        waist = attitude.hips + attitude.pelvis.turn(pivots["spine"] - pivots["pelvis"])
        return waist + attitude.pelvis.lerp(attitude.chest, 0.5).turn(pivots["chest"] - pivots["spine"])

    def resolve(self, attitude: Attitude) -> None:
        """Brings each goal into the world and within reach, and turns what is loose with its limb."""
        for side in range(2):
            hand, shoulder, arm = attitude.hands[side], self.shoulder(attitude, side), self.arms[side]
            span = (hand.place if hand.loose else hand.place - shoulder).limited(arm.reach)
            hand.place = shoulder + span
            if hand.loose:
                hand.turn = arm.solve(attitude.chest, span, hand.splay)[1]
            foot, hip, leg = attitude.feet[side], self.hip(attitude, side), self.legs[side]
            span = (foot.place - hip).limited(leg.reach)
            foot.place = hip + span
            if foot.loose:
                hanging = leg.solve(attitude.pelvis, span, foot.splay)[1] * _POINTED
                foot.turn = hanging.lerp(foot.turn, foot.level)

    def unfold(self, attitude: Attitude) -> None:
        """Keeps a heel that kicks up, or is between two moves, out of the seat."""
        for side, foot in enumerate(attitude.feet):
            span = attitude.pelvis.unturn(foot.place - self.hip(attitude, side))
            excess = span.y + _LEAST_DROP * (1.0 - share_between(-span.z, 0.2, 0.6))
            if excess > 0.0 and foot.place.y > foot.lowest:
                foot.place += attitude.pelvis.turn(Vec3(0.0, -excess, 0.0)).limited(
                    foot.place.y - foot.lowest
                )

    def frames(self, attitude: Attitude) -> list[Frame]:
        frames = [IDENTITY] * len(self.numbers)
        pelvis, chest = attitude.pelvis, attitude.chest
        base = self._hang(
            frames, "pelvis", pelvis, pelvis.frame(attitude.hips - pelvis.turn(self._pivots["pelvis"]))
        )
        trunk = self._hang(frames, "chest", chest, self._hang(frames, "spine", pelvis.lerp(chest, 0.5), base))
        self._hang(
            frames, "head", attitude.head, self._hang(frames, "neck", chest.lerp(attitude.head, 0.5), trunk)
        )
        for side in range(2):
            foot = attitude.feet[side]
            self._limb(frames, _ARM[side], self.arms[side], attitude.hands[side], chest, trunk)
            ankle = self._limb(frames, _LEG[side], self.legs[side], foot, pelvis, base)
            self._hang(frames, _LEG[side][3], foot.turn * about(IDENTITY.x, foot.curl), ankle)
        return frames

    def _limb(
        self, frames: list[Frame], names: list[str], chain: Chain, goal: Limb, turn: Quat, parent: Frame
    ) -> Frame:
        upper, lower = chain.solve(turn, goal.place - parent.place(chain.root), goal.splay)
        middle = self._hang(frames, names[1], lower, self._hang(frames, names[0], upper, parent))
        return self._hang(frames, names[2], goal.turn, middle)

    def _hang(self, frames: list[Frame], name: str, turn: Quat, parent: Frame) -> Frame:
        """Joins a joint to its parent at its pivot."""
        pivot = self._pivots[name]
        frame = frames[self.numbers[name]] = turn.frame(parent.place(pivot) - turn.turn(pivot))
        return frame
