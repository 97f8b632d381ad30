"""The runner's posture as a pose for a character, and a character's as the runner's frames."""

from __future__ import annotations

from typing import Final

from kickback.content.figure.skeleton import JOINTS, RIG
from kickback.core.model import IDENTITY, Frame
from kickback.core.quat import Quat
from kickback.core.turns import turn_of
from kickback.core.vec import UP, Vec3, vec
from kickback.view.skins.bones import CHEST, HAND, HIPS, RIBS, SPINE

PIVOTS: Final = {joint.name: vec(joint.pivot) for joint, _ in RIG.root.tree()}
HIP: Final = PIVOTS["thigh.l"].lerp(PIVOTS["thigh.r"], 0.5)
ANKLE: Final = PIVOTS["foot.l"].y
LEG: Final = HIP.y - ANKLE
PALM: Final = 0.09  # From a wrist to its knuckles.

_JOINT_OF_BONE: Final = (
    *("pelvis", "spine", "spine", "chest", "neck", "head"),
    *(name for end in (".l", ".r") for name in ("chest", f"arm{end}", f"forearm{end}", f"hand{end}")),
    *(part + end for end in (".l", ".r") for part in ("thigh", "shin", "foot", "toe")),
)
_NUMBERS: Final = [JOINTS.index(name) for name in _JOINT_OF_BONE]
_BONES: Final = [_JOINT_OF_BONE.index(name) for name in JOINTS]
_ORIGINS: Final = [HIP if bone == HIPS else PIVOTS[name] for bone, name in enumerate(_JOINT_OF_BONE)]


def turns_of(frames: list[Frame]) -> list[Quat]:
    own = [turn_of(frame.x, frame.y, frame.z) for frame in frames]
    turns = [own[number] for number in _NUMBERS]
    turns[RIBS] = turns[SPINE].lerp(turns[CHEST], 0.5)
    return turns


def place_of(frames: list[Frame], bone: int) -> Vec3:
    return frames[_NUMBERS[bone]].place(_ORIGINS[bone])


def frames_of(joints: list[Vec3], turns: list[Quat], palm: float) -> list[Frame]:
    """Each of the runner's joints, put where the character's is: whatever hangs on one hangs on the other.

    Hands meet at the knuckles. What is on the back is long, so it lies as the middle of the back does.
    """
    joints, turns = joints.copy(), turns.copy()
    for hand in HAND:
        joints[hand] = joints[hand].plus(turns[hand].turn(UP), PALM - palm)
    turns[CHEST] = turns[RIBS]
    return [turns[bone].frame(joints[bone] - turns[bone].turn(_ORIGINS[bone])) for bone in _BONES]


def tread(turn: Quat) -> Vec3:
    """As `Build.tread`."""
    ball = PIVOTS["toe.l"] - PIVOTS["foot.l"]
    return turn.turn(ball).raised(-PIVOTS["toe.l"].y) + turn.turn(IDENTITY.z).flat().unit() * -ball.z
