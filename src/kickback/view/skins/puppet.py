"""One player as a character: its clips and the runner's moves, blended and solved on its own limbs."""

from __future__ import annotations

from struct import Struct
from typing import TYPE_CHECKING, Final, NamedTuple

from kickback.content.figure.guns import inverse
from kickback.content.figure.skeleton import JOINTS
from kickback.core.model import Frame
from kickback.core.quat import Quat
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.player import Player
from kickback.view.easing import Eased, smooth
from kickback.view.figure import Figure, Posture
from kickback.view.figure.ik import ELBOW, KNEE
from kickback.view.skins import runner
from kickback.view.skins.bones import (
    ARM,
    BONES,
    FOOT,
    HAND,
    HEAD,
    HIPS,
    SHOULDER,
    SPINE,
    THIGH,
    TOE,
)
from kickback.view.skins.playback import Playback
from kickback.view.skins.pose import Pose, clear_toes, reaching

if TYPE_CHECKING:
    from kickback.view.skins.character import Character

_TAKING_HOLD: Final = 0.1  # Seconds,
_LETTING_GO: Final = 0.22  # as is this.
_GUN_HAND: Final = JOINTS.index("hand.r")
_PALETTE: Final = Struct(f"{8 * len(BONES)}f")


class Skinned(NamedTuple):
    """A character at one moment."""

    character: Character
    joints: list[Vec3]  # Where each bone of its body begins.
    bones: bytes  # For the shader: a turn and a shift for each, from the character as it was modelled.


class Puppet:
    def __init__(self, character: Character, figure: Figure, player: Player) -> None:
        self.character, self._figure, self._build = character, figure, character.build
        self._cut(player)

    def _cut(self, player: Player) -> None:
        self._bearing = self._figure.bearing()
        self._playback = Playback(self.character.clips, self._build, self._figure)
        self._busy = [Eased(), Eased()]  # How far each hand has a place to be,
        self._fixed = [Eased(), Eased()]  # and each foot.
        self._wielding = Eased()  # Then the hands' places go with the shoulders, and not with the world.
        self._on_foot = Eased()
        self._floor = Eased()
        self._ease(player, at_once=True)

    def observe(self, player: Player) -> None:
        """Call after each tick, and after the figure's own. In a clip, its steps are the ones that are heard."""
        if self._figure.bearing() is not self._bearing:
            self._cut(player)
        elif player.seat is None:
            self._ease(player, at_once=False)
            self._playback.observe(self._figure)
            if self._playback.share.now > 0.5:
                self._figure.footfalls = self._playback.footfalls

    def wear(self, posture: Posture, player: Player, blend: float, fingers: bytes) -> Skinned:
        """It takes on the runner's `posture`, which is changed to match, for guns and items to go by."""
        if self._figure.bearing() is not self._bearing:
            self._cut(player)
        frames, is_seated = posture.frames, player.seat is not None
        busy = [1.0 if is_seated else smooth(hand.at(blend)) for hand in self._busy]
        pose = (
            self._seated(frames)
            if is_seated
            else self._with_clips(self._mimicked(frames, blend), busy, blend)
        )
        on_foot = 0.0 if is_seated else self._on_foot.at(blend)
        pose.hips = pose.hips.raised(-self._build.sinking(pose) * on_foot)
        if any(busy):
            self._reach(pose, frames, busy, 0.0 if is_seated else self._wielding.at(blend), on_foot)
        for side in range(2):
            self._bend(
                pose.turns,
                THIGH[side],
                self._build.legs[side],
                pose.ankles[side] - self._build.hip(pose, side),
            )
        joints = self._build.joints(pose.hips, pose.turns)
        posture.frames = runner.frames_of(joints, pose.turns, self._build.palm)
        posture.gun = posture.frames[_GUN_HAND].holding(inverse(frames[_GUN_HAND]).holding(posture.gun))
        posture.wrists, posture.fitted = [joints[hand] for hand in HAND], self.character.fitting.fitted
        return self._skinned(joints, pose.turns, fingers)

    def _skinned(self, joints: list[Vec3], turns: list[Quat], fingers: bytes) -> Skinned:
        build = self._build
        moves = []
        for bone, own in enumerate(turns):
            turn = own * build.aligns[bone]
            moves.append((turn, joints[bone] - turn.turn(build.pivots[bone])))
        for hand, bent in zip(HAND, self.character.fingers.bent(fingers), strict=True):
            turn, shift = moves[hand]
            moves += [(turn * own, turn.turn(moved) + shift) for own, moved in bent]
        numbers = [n for turn, at in moves for n in (turn.x, turn.y, turn.z, turn.w, at.x, at.y, at.z, 0.0)]
        return Skinned(self.character, joints, _PALETTE.pack(*numbers))

    def _ease(self, player: Player, at_once: bool) -> None:
        attitude, gait, pawn = self._figure.attitude(), self._figure.gait(), player.pawn
        holds_the_world = pawn.on_ledge() or any(
            hand.source.startswith(("carry", "shove")) for hand in attitude.hands
        )
        goals = [
            *(
                (self._busy[side], not hand.loose or bool(hand.source))
                for side, hand in enumerate(attitude.hands)
            ),
            *((self._fixed[side], not foot.loose) for side, foot in enumerate(attitude.feet)),
            (self._wielding, not holds_the_world),
            (self._on_foot, gait is not None),
        ]
        for eased, goal in goals:
            if at_once:
                eased.snap(float(goal))
            else:
                eased.approach(float(goal), _TAKING_HOLD if goal else _LETTING_GO)
        self._is_on_the_level = gait is not None and abs(gait.grade) < 0.05
        floor = pawn.body.position.y - self._bearing.sag if gait is None else gait.floor.y
        (self._floor.snap if at_once else self._floor.set)(floor)

    def _mimicked(self, frames: list[Frame], blend: float) -> Pose:
        """The runner's pose, on legs of another length."""
        build, turns, theirs = self._build, runner.turns_of(frames), runner.place_of(frames, HIPS)
        size, floor = build.leg / runner.LEG, self._floor.at(blend)
        height = clamp(theirs.y - floor - runner.ANKLE, 0.0, 1.2 * runner.LEG)
        hips = theirs.raised(height * (size - 1.0) + build.ankle - runner.ANKLE)
        ankles, loads = [], [smooth(foot.at(blend)) for foot in self._fixed]
        for side, foot in enumerate(FOOT):
            ankle = runner.place_of(frames, foot)
            placed = ankle + runner.tread(turns[foot]) - build.tread(side, turns[foot])
            ankles.append(hips.plus(ankle - theirs, size).lerp(placed, loads[side]))
            if self._is_on_the_level:
                ball = ankles[side] + build.sole(side, turns[foot])[1]
                turns[TOE[side]] = clear_toes(turns[TOE[side]], ball.y - floor)
        return Pose(hips, turns, ankles, loads)

    def _seated(self, frames: list[Frame]) -> Pose:
        """A long body sits deeper, so that its head is under the roof."""
        turns, hips = runner.turns_of(frames), runner.place_of(frames, HIPS)
        up = turns[HIPS].turn(UP)
        excess = runner.HIP.y - self._build.pivots[HIPS].y
        ankles = [runner.place_of(frames, foot) for foot in FOOT]
        return Pose(hips.plus(up, -clamp(excess, 0.0, 0.25)), turns, ankles, [0.0, 0.0])

    def _with_clips(self, mimicked: Pose, busy: list[float], blend: float) -> Pose:
        """Above the waist, the clips give way to whatever the hands are doing."""
        poses, share = self._playback.poses, smooth(self._playback.share.at(blend))
        if poses is None:
            return mimicked
        pose = poses[0].lerp(poses[1], blend)
        if share < 1.0:
            pose = mimicked.lerp(pose, share)
        if work := max(busy):
            for bone in range(SPINE, THIGH[0]):
                own = work if bone <= HEAD else max(busy[bone >= SHOULDER[1]], work * (bone in SHOULDER))
                pose.turns[bone] = pose.turns[bone].lerp(mimicked.turns[bone], own)
        return pose

    def _reach(
        self, pose: Pose, frames: list[Frame], busy: list[float], wielding: float, on_foot: float
    ) -> None:
        """What is out of reach is drawn in if it is held; if it holds the body, that is drawn to it."""
        build, joints = self._build, self._build.joints(pose.hips, pose.turns)
        moved = sum((joints[arm] - runner.place_of(frames, arm) for arm in ARM), ZERO) * (0.5 * wielding)
        wrists = [
            runner.place_of(frames, hand).plus(pose.turns[hand].turn(UP), build.palm - runner.PALM)
            for hand in HAND
        ]
        spans = [wrists[side] + moved - joints[ARM[side]] for side in range(2)]
        drawn = ZERO
        for side in range(2):
            span = spans[side] - drawn
            drawn = drawn.plus(span - span.limited(sum(build.arms[side]) * 0.98), busy[side])
        hauled = drawn * ((1.0 - wielding) * (1.0 - on_foot))
        pose.hips += hauled
        pose.ankles = [
            ankle.plus(hauled, 1.0 - load) for ankle, load in zip(pose.ankles, pose.loads, strict=True)
        ]
        for side in range(2):
            if busy[side]:
                goal = spans[side].plus(drawn, -wielding) - hauled
                span = (joints[HAND[side]] - joints[ARM[side]]).lerp(goal, busy[side])
                self._bend(pose.turns, ARM[side], build.arms[side], span)

    @staticmethod
    def _bend(turns: list[Quat], upper: int, lengths: tuple[float, float], span: Vec3) -> None:
        hinge = KNEE if upper in THIGH else ELBOW
        turns[upper], turns[upper + 1] = reaching(turns[upper], turns[upper + 1], lengths, span, hinge)
