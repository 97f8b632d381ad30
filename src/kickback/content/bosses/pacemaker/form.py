"""Its poses in a coach's words, and the bends that they come to. Angles are degrees."""

from typing import NamedTuple

from kickback.content.bosses.pacemaker.body import BODY, HOCK_HEIGHT
from kickback.content.enemies.parts import Spot, reaching
from kickback.core.rig import Bend, Clip, Pose

_GAZE = 0.85  # The share of a turn or a lean that its head undoes, to keep watching.
_FOLDED = -172.0  # The minute hand lies back along the forearm.


class Arm(NamedTuple):
    lift: float  # From its trunk: 0 hangs, 90 is level and 180 is overhead.
    bearing: float = 0.0  # To the left of the way that its chest faces.
    elbow: float = 10.0


def feet(right: tuple[float, float], left: tuple[float, float], lift: float = 0.0) -> tuple[Spot, Spot]:
    """Each at (x, z)."""
    return Spot(right[0], HOCK_HEIGHT + lift, right[1]), Spot(left[0], HOCK_HEIGHT + lift, left[1])


class Form(NamedTuple):
    sword: Arm
    pistol: Arm
    feet: tuple[Spot, Spot]
    crouch: float = 0.08  # Metres,
    reach: float = 0.0  # as is this, of the hips forward.
    turn: float = 0.0  # To the left.
    lean: float = 8.0
    nod: float = 0.0
    drawn: float = 1.0  # How far the minute hand is swung out.
    wind: float = 0.2  # At 1 the scarf streams level,
    flutter: float = 0.0  # and this swings it aside.
    needle: float = 0.0  # Turns of the dial.
    aloft: float = 0.0  # Metres that all of it is lifted.

    def pose(self) -> Pose:
        trunk = {
            "hips": Bend(0, self.turn * 0.35, y=-self.crouch, z=-self.reach),
            "chest": Bend(-self.lean, self.turn * 0.65),
            "head": Bend(self.lean * _GAZE - self.nod, -self.turn * _GAZE),
            "needle": Bend(roll=360.0 * self.needle),
            "wheel": Bend(roll=-360.0 * self.needle),
            "scarf": Bend(self.lean + 50.0 * (1.0 - self.wind), self.flutter),
            "tail": Bend(28.0 * (1.0 - self.wind), -2.0 * self.flutter),
            "blade": Bend(_FOLDED * (1.0 - self.drawn)),
        }
        for side, arm in (("r", self.sword), ("l", self.pistol)):
            trunk |= {f"arm.{side}": Bend(arm.lift, arm.bearing), f"forearm.{side}": Bend(arm.elbow)}
        standing = reaching(BODY, trunk, {"foot.r": self.feet[0], "foot.l": self.feet[1]})
        return {**standing, "root": Bend(y=self.aloft)}


def clip(keys: dict[float, Form]) -> Clip:
    return {time: form.pose() for time, form in keys.items()}
