"""One loose body."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.bulk import ray_meets_planes
from kickback.core.collision import ray_meets_sphere
from kickback.core.quat import Quat
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.props.forms import Form

OF_THE_LEVEL: Final = 0
"""The batch of whatever nobody spawned."""

WHOLE: Final = -1


@final
@mypyc_attr(serializable=True)
class Prop:
    """The engine moves it. Its velocities are means over a tick, which cost nothing to read."""

    def __init__(
        self, prop_id: int, form: Form, position: Vec3, rotation: Quat, velocity: Vec3, batch: int
    ) -> None:
        self.id = prop_id
        self.form = form
        self.batch = batch  # Those that were spawned together share one, as do their pieces.
        self.position = self.previous = position
        self.rotation = self.previous_rotation = rotation
        self.velocity = self.previous_velocity = self.earlier_velocity = velocity
        self.awake = False
        self.linked = False  # By a joint,
        self.kin: tuple[int, ...] = ()  # to the props with these ids, its own among them.
        self.wear = 0.0  # Joules of blows that it has stood.
        self.broke_at = WHOLE  # Or the age of the sandbox when it broke off.
        self.quiet_until = 0  # The tick from which it can be heard to knock again.

    def place(self, point: Vec3) -> Vec3:
        """Where a point of its form now lies."""
        return self.rotation.turn(point) + self.position

    def gap_to(self, point: Vec3) -> float:
        """Metres from its hull, or a little less off a corner."""
        inside = self.unplace(point)
        return max([plane.normal.dot(inside) - plane.distance for plane in self.form.planes])

    def unplace(self, point: Vec3) -> Vec3:
        return self.rotation.unturn(point - self.position)

    def carried(self, point: Vec3) -> Vec3:
        """Where this tick's motion took a point that rides on it."""
        return self.place(self.previous_rotation.unturn(point - self.previous))

    def spin(self) -> Vec3:
        """Radians a second, about the vector."""
        return (self.rotation * self.previous_rotation.inverse()).scaled_axis() * (1.0 / TICK)

    def met_by(self, start: Vec3, heading: Vec3) -> tuple[float, Vec3]:
        """The distance along a unit heading, which is negative for a miss, and the normal there."""
        if ray_meets_sphere(start, heading, self.position, self.form.radius) < 0.0:
            return -1.0, ZERO
        distance, normal = ray_meets_planes(
            self.unplace(start), self.rotation.unturn(heading), self.form.planes
        )
        return distance, self.rotation.turn(normal)

    def follow(self, position: Vec3, rotation: Quat) -> None:
        before, pace = self.position, 1.0 / TICK
        self.previous, self.previous_rotation = before, self.rotation
        self.position, self.rotation, self.awake = position, rotation, True
        self.earlier_velocity, self.previous_velocity = self.previous_velocity, self.velocity
        self.velocity = Vec3(
            (position.x - before.x) * pace, (position.y - before.y) * pace, (position.z - before.z) * pace
        )

    def rest(self) -> None:
        self.previous, self.previous_rotation = self.position, self.rotation
        self.velocity = self.previous_velocity = self.earlier_velocity = ZERO


@final
@mypyc_attr(serializable=True)
class Grip:
    """A player's hold on a prop."""

    def __init__(self, prop: int, bearing: float, lie: Quat) -> None:
        self.prop = prop
        self.bearing = bearing  # The yaw at which it is held out, which follows the player's.
        self.lie = lie  # How it is turned, from that.
        self.age = 0
