"""His poses, and the bends that they come to. Angles are degrees."""

from typing import NamedTuple

from kickback.content.bosses.limbs import Arm
from kickback.content.bosses.morningstar.body import RAY_APART, RAYS, TAIL
from kickback.core.rig import Bend, Pose
from kickback.core.trig import sin_cos_of_turns

_GAZE = 0.85  # The share of a turn or a lean that his head undoes, to keep watching.
_FLARE = 0.75  # Metres that each ray goes out.


class Figure(NamedTuple):
    """Each pair of arms is right and left, and both are given as if they were the right."""

    stars: tuple[Arm, Arm]
    needles: tuple[Arm, Arm]
    sink: float = 0.1  # Metres,
    reach: float = 0.0  # as is this, toward his foe.
    turn: float = 0.0  # To the left.
    lean: float = 14.0  # Forward.
    tilt: float = 0.0
    nod: float = 12.0  # Down.
    flare: float = 0.0  # Of his corona: -1 is drawn in, and 1 is at its widest.
    stream: float = 8.0  # At each joint of his tail: behind him,
    swish: float = 0.0  # and to his right.
    spin: float = 0.0  # Of all of him: to the left,
    dive: float = 0.0  # and head first.

    def pose(self) -> Pose:
        pose = {
            "root": Bend(-self.dive, self.spin, y=-self.sink, z=-self.reach),
            "chest": Bend(-self.lean, self.turn, self.tilt),
            "head": Bend(self.lean * _GAZE - self.nod, -self.turn * _GAZE, -self.tilt * _GAZE),
            "corona": Bend(self.lean * _GAZE, -self.turn * _GAZE / 2.0),
        }
        for prefix, (right, left) in (("", self.stars), ("lower.", self.needles)):
            pose |= right.bends(f"{prefix}r", self.turn, self.lean)
            pose |= left.mirrored().bends(f"{prefix}l", self.turn, self.lean)
        curl = self.stream + max(self.sink, 0.0) * 22.0  # It keeps off the floor.
        return pose | {name: Bend(-curl, roll=self.swish) for name, _ in TAIL} | self._rays()

    def mirrored(self) -> "Figure":
        flipped = self._replace(turn=-self.turn, tilt=-self.tilt, swish=-self.swish, spin=-self.spin)
        return flipped._replace(stars=self.stars[::-1], needles=self.needles[::-1])

    def _rays(self) -> dict[str, Bend]:
        out, rays = _FLARE * self.flare, {}
        for number in range(RAYS):
            sine, cosine = sin_cos_of_turns(RAY_APART * (number - RAYS // 2) / 360.0)
            rays[f"ray{number}"] = Bend(x=-sine * out, y=cosine * out)
        return rays


def both(arm: Arm) -> tuple[Arm, Arm]:
    return arm, arm
