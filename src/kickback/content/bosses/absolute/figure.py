"""His poses in a boxer's words, and the bends that they come to. Angles are degrees."""

from typing import NamedTuple

from kickback.content.bosses.absolute.body import ANKLE_HEIGHT, BODY, FEATHERS, LENGTHS, SLIDE
from kickback.content.bosses.limbs import Arm
from kickback.content.enemies.parts import Spot, reaching
from kickback.core.rig import Bend, Pose, both_sides

_HIPS_TURN = 0.5  # Their share of his turn; the chest has the rest.
_GAZE = 0.85  # The share of a turn or a lean that his head undoes, to keep watching.


class Kick(NamedTuple):
    """His right leg, off the floor."""

    lift: float
    bearing: float
    knee: float
    plane: float = 0.0  # How far his hips are rolled over.


def feet(right: tuple[float, float], left: tuple[float, float], heel: float = 0.0) -> tuple[Spot, Spot]:
    """At (x, z), with the right heel raised by so many degrees."""
    return Spot(right[0], ANKLE_HEIGHT + heel * 0.004, right[1], -heel), Spot(left[0], ANKLE_HEIGHT, left[1])


class Figure(NamedTuple):
    """Both arms are given as if they were the right, so that a positive bearing is always inward."""

    right: Arm
    left: Arm
    feet: tuple[Spot, Spot]
    crouch: float = 0.16  # Metres,
    reach: float = 0.0  # as are this, of the hips toward his foe,
    turn: float = 0.0  # To the left.
    lean: float = 10.0  # Forward.
    tilt: float = 0.0  # To the left.
    nod: float = 8.0  # Down.
    wings: float = 0.0  # From folded, at 0, to spread.
    blade: float = 0.0  # From sheathed, at 0, to drawn.
    kick: Kick | None = None
    spin: float = 0.0  # Of all of him: to the left,
    dive: float = 0.0  # head first,
    rise: float = 0.0  # and metres up.

    def pose(self) -> Pose:
        hips = self.turn * _HIPS_TURN
        trunk = {
            "hips": Bend(0, hips, y=-self.crouch, z=-self.reach),
            "chest": Bend(-self.lean, self.turn - hips, self.tilt),
            "head": Bend(self.lean * _GAZE - self.nod, -self.turn * _GAZE, -self.tilt * _GAZE),
        }
        pose = dict(reaching(BODY, trunk, {"foot.r": self.feet[0], "foot.l": self.feet[1]}))
        if self.kick is not None:
            lift, bearing, knee, plane = self.kick
            pose |= {"thigh.r": Bend(lift, bearing - hips, plane), "shin.r": Bend(-knee), "foot.r": Bend(-40)}
        pose |= self.right.bends("r", self.turn, self.lean)
        pose |= self.left.mirrored().bends("l", self.turn, self.lean)
        pose |= dict.fromkeys(LENGTHS, Bend(y=-SLIDE * self.blade))
        return pose | self._wings() | {"root": Bend(-self.dive, self.spin, y=self.rise)}

    def _wings(self) -> dict[str, Bend]:
        spread, trail = self.wings, -8.0 - self.crouch * 22.0
        return both_sides(
            {
                f"feather{n}.r": Bend(
                    trail * (1.0 - spread),
                    -18.0 * spread,
                    3.0 * n + spread * (62.0 + 16.0 * n),
                    spread * (0.3 + 0.05 * n),
                    spread * (0.14 * n - 0.2),
                )
                for n in range(FEATHERS)
            }
        )
