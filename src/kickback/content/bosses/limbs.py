"""Arms that are posed by where they point. Angles are degrees."""

from typing import NamedTuple

from kickback.core.model import EMPTY, Model
from kickback.core.rig import Bend, Joint
from kickback.core.vec import Triple


class Arm(NamedTuple):
    """Measured from the floor and its owner's facing, whatever the trunk does."""

    lift: float  # 0 hangs, 90 is level and 180 is overhead.
    bearing: float  # To the left of straight ahead.
    plane: float = 0.0  # The way that a level arm folds: 0 is up, 90 to the left and 180 down.
    elbow: float = 10.0
    cock: float = 90.0  # Of a sword from the line of the forearm.

    def mirrored(self) -> "Arm":
        return self._replace(bearing=-self.bearing, plane=-self.plane)

    def bends(self, side: str, turn: float, lean: float) -> dict[str, Bend]:
        """On a trunk that is turned to the left and leans forward."""
        bearing = self.bearing - turn
        ahead = max(1.0 - abs(bearing) / 90.0, -1.0)  # A lean lowers an arm by as much as that points ahead.
        return {
            f"arm.{side}": Bend(self.lift + lean * ahead, bearing),
            f"twist.{side}": Bend(yaw=self.plane),
            f"forearm.{side}": Bend(self.elbow),
        }


def jointed(shoulder: Triple, upper: Model, elbow: Triple, lower: Model, side: str, *held: Joint) -> Joint:
    """`arm` points it and `twist` rolls it, so that a swing is one angle that changes. Model it on the right."""
    flip = 1.0 if side.endswith("r") else -1.0
    shoulder, elbow = (shoulder[0] * flip, *shoulder[1:]), (elbow[0] * flip, *elbow[1:])
    forearm = Joint(f"forearm.{side}", elbow, lower.scaled(flip), held)
    twist = Joint(f"twist.{side}", shoulder, upper.scaled(flip), [forearm])
    return Joint(f"arm.{side}", shoulder, EMPTY, [twist])
