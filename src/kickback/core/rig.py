"""Rigs: models on a tree of joints, and the clips that move them.

A rig is modelled at rest, in one space: feet at the origin, facing -Z, with +X on its right.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kickback.core.model import EMPTY, Model
from kickback.core.vec import Triple

ROWS = 128  # The moments at which each clip is worked out.

_OTHER_SIDE = {".r": ".l", ".l": ".r"}


@dataclass(frozen=True)
class Joint:
    name: str
    pivot: Triple
    model: Model = EMPTY
    children: Sequence[Joint] = ()
    spin: float = 0.0  # Turns a second that its own model makes about the rig's upright axis, in any clip.
    hand: float = (
        0.0  # Held rigs only: the size of the hand that it carries at the origin; below 0, a left one.
    )

    def pair(self) -> tuple[Joint, Joint]:
        """This joint, modelled on the right, and its reflection: `arm` becomes `arm.r` and `arm.l`."""
        return self._sided(".r", 1.0), self._sided(".l", -1.0)

    def tree(self, parent: Joint | None = None) -> Iterator[tuple[Joint, Joint | None]]:
        """Each joint from this one down, with its parent; parents come first."""
        yield self, parent
        for child in self.children:
            yield from child.tree(self)

    def _sided(self, suffix: str, side: float) -> Joint:
        x, y, z = self.pivot
        children = [child._sided(suffix, side) for child in self.children]
        model = self.model.scaled(side)
        return Joint(
            self.name + suffix, (x * side, y, z), model, children, self.spin * side, self.hand * side
        )


class Bend(NamedTuple):
    """A joint away from rest: degrees about its pivot, then metres.

    Positive pitch swings a hanging limb forward and tips a torso back; positive yaw turns left.
    """

    pitch: float = 0.0
    yaw: float = 0.0
    roll: float = 0.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


Pose = Mapping[str, Bend]
"""Bends by joint name. Joints that are left out rest."""

Clip = Mapping[float, Pose]
"""Poses by time, from 0 to 1. The game decides how long that takes."""


def flipped(pose: Pose) -> dict[str, Bend]:
    """The pose in a mirror: the second half of a stride."""
    return {
        name[:-2] + _OTHER_SIDE.get(name[-2:], name[-2:]): bend._replace(
            yaw=-bend.yaw, roll=-bend.roll, x=-bend.x
        )
        for name, bend in pose.items()
    }


def both_sides(pose: Pose) -> dict[str, Bend]:
    """The pose with each bend of one side repeated on the other."""
    return flipped(pose) | dict(pose)


def cycle(*poses: Pose) -> Clip:
    """A loop through evenly spaced poses."""
    return {index / len(poses): pose for index, pose in enumerate([*poses, poses[0]])}


@dataclass(frozen=True, eq=False, repr=False)
class Rig:
    root: Joint
    clips: Mapping[str, Clip] = field(default_factory=dict)
