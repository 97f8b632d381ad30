"""His poses in a fencer's words, and the bends that they come to. Angles are degrees."""

from typing import NamedTuple

from kickback.content.bosses.limbs import Arm
from kickback.content.bosses.sovereign.body import ANKLE_HEIGHT, BODY
from kickback.content.enemies.parts import Spot, reaching
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.vec import Triple, vec

_HIPS_TURN = 0.45  # Their share of his turn; the chest has the rest.
_GAZE = 0.8  # The share of a turn or a lean that his head undoes, to keep watching.
_CAPE_CLEARANCE = 60.0  # Degrees that the train lifts for each metre of crouch, to lie along the floor.


def feet(right: tuple[float, float], left: tuple[float, float]) -> tuple[Spot, Spot]:
    """Each flat on the floor, at (x, z)."""
    return Spot(right[0], ANKLE_HEIGHT, right[1]), Spot(left[0], ANKLE_HEIGHT, left[1])


class Figure(NamedTuple):
    sword: Arm
    off: Arm
    feet: tuple[Spot, Spot]
    crouch: float = 0.08  # Metres,
    reach: float = 0.0  # as is this, of the hips toward his foe.
    turn: float = 0.0  # To the left.
    lean: float = 0.0  # Forward.
    tilt: float = 0.0
    nod: float = 0.0  # Down.
    billow: float = 6.0  # Of the cape: behind him,
    swirl: float = 0.0  # and out to his right.
    aloft: Triple = (0.0, 0.0, 0.0)  # Metres that all of him is moved.

    def pose(self) -> Pose:
        trunk = {
            "hips": Bend(0, self.turn * _HIPS_TURN, y=-self.crouch, z=-self.reach),
            "chest": Bend(-self.lean, self.turn * (1.0 - _HIPS_TURN), self.tilt),
            "head": Bend(self.lean * _GAZE - self.nod, -self.turn * _GAZE, -self.tilt * _GAZE),
            "halo": Bend(self.lean * _GAZE / 2.0, -self.turn * _GAZE / 2.0),
            "tabard": Bend(self.crouch * 70.0),
            "blade": Bend((self.sword.cock - 90.0) / 2.0),
        }
        limbs = (
            self._arm("r", self.sword) | self._arm("l", self.off) | self._cape("r", 1) | self._cape("l", -1)
        )
        standing = reaching(BODY, trunk, {"foot.r": self.feet[0], "foot.l": self.feet[1]})
        return {**standing, **limbs, "root": Bend(0, 0, 0, *self.aloft)}

    def _arm(self, side: str, arm: Arm) -> dict[str, Bend]:
        return arm.bends(side, self.turn, self.lean) | {f"hand.{side}": Bend((arm.cock - 90.0) / 2.0)}

    def _cape(self, side: str, outward: float) -> dict[str, Bend]:
        hang = min(self.lean * 0.5 - self.billow, -2.0)
        return {
            f"cape.{side}": Bend(hang, roll=self.swirl * 0.6 + outward * self.billow * 0.12),
            f"train.{side}": Bend(
                -max(self.billow * 0.4, self.crouch * _CAPE_CLEARANCE - self.billow * 0.5),
                roll=self.swirl * 0.2,
            ),
        }


def enlarged(rig: Rig, factor: float) -> Rig:
    def grown(joint: Joint) -> Joint:
        pivot, model = (vec(joint.pivot) * factor).triple(), joint.model.scaled(factor, factor, factor)
        return Joint(joint.name, pivot, model, [grown(child) for child in joint.children])

    def widened(pose: Pose) -> Pose:
        return {name: Bend(*bend[:3], *(vec(bend[3:]) * factor).triple()) for name, bend in pose.items()}

    clips = {name: {time: widened(pose) for time, pose in clip.items()} for name, clip in rig.clips.items()}
    return Rig(grown(rig.root), clips)
