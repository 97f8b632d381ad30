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


def launch(body: Body, pads: tuple[Pad, ...], gravity: float) -> Pad | None:
    """Throws the body if it is on a pad, and says which."""
    position = body.position
    if body.velocity.y > 0.0 or gravity <= 0.0:
        return None
    for pad in pads:
        if abs(position.y - pad.position.y) < 0.3 and position.flat_distance(pad.position) < pad.radius:
            peak = max(position.y, pad.target.y) + pad.clearance
            rise = sqrt(2.0 * gravity * (peak - position.y))
            flight = (rise + sqrt(2.0 * gravity * (peak - pad.target.y))) / gravity
            body.velocity = ((pad.target - position) * (1.0 / flight)).with_y(rise)
            body.on_ground = False
            return pad
    return None
