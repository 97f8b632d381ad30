"""Jump pads."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt

from kickback.core.vec import Vec3
from kickback.sim.movement.body import Body


@dataclass(frozen=True)
class Pad:
    """Throws whatever touches it onto `target`, whatever the gravity."""

    position: Vec3
    target: Vec3
    clearance: float = 2.0  # How far the arc peaks above the higher end.
    radius: float = 1.2

    def arc(self, start: Vec3, gravity: float) -> tuple[Vec3, float]:
        """The velocity that it gives from there, and the seconds of the flight."""
        peak = max(start.y, self.target.y) + self.clearance
        rise = sqrt(2.0 * gravity * (peak - start.y))
        flight = (rise + sqrt(2.0 * gravity * (peak - self.target.y))) / gravity
        return ((self.target - start) * (1.0 / flight)).with_y(rise), flight


def launch(body: Body, pads: tuple[Pad, ...], gravity: float) -> Pad | None:
    """Throws the body if it is on a pad, and says which."""
    position = body.position
    if body.velocity.y > 0.0 or gravity <= 0.0:
        return None
    for pad in pads:
        if abs(position.y - pad.position.y) < 0.3 and position.flat_distance(pad.position) < pad.radius:
            body.velocity = pad.arc(position, gravity)[0]
            body.on_ground = False
            return pad
    return None
