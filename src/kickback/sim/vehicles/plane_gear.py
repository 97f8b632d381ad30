"""A plane's wheels, which are sprung and grip as a car's do."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Space
from kickback.core.model import Frame
from kickback.core.rigid import GRAVITY
from kickback.core.vec import ZERO, Vec3
from kickback.sim.props.prop import Prop
from kickback.sim.vehicles.car_wheel import Wheel
from kickback.sim.vehicles.plane_kind import Leg

HARD_LANDING: Final = 7.0  # m/s into the ground.

_HILLSIDE: Final = 0.96  # The cosine of the steepest slope that it can take
_TAXIING: Final = 14.0  # at more than so many m/s.


@final
@mypyc_attr(serializable=True)
class Gear:
    def __init__(self, legs: tuple[Leg, ...], mass: float) -> None:
        self.legs = legs
        self.wheels = [Wheel(leg.build.front, 1.0, leg.share * mass * GRAVITY) for leg in legs]
        self.touching = False
        self.broken = False

    def bear(self, scenery: Space, prop: Prop, spin: Vec3, brake: float) -> tuple[Vec3, Vec3]:
        """Force and torque. The tyres act at its middle, so that no brake or turn can tip it."""
        body, force, torque = prop.rotation.frame(prop.position), ZERO, ZERO
        self.touching = False
        for index, leg in enumerate(self.legs):
            wheel = self.wheels[index]
            wheel.feel(leg.build, body, scenery, ())
            if wheel.tyre.on_ground:
                arm = wheel.tyre.contact - prop.position
                spring = wheel.spring(leg.build, prop.velocity + spin.cross(arm), wheel)
                force += spring + wheel.grip(
                    leg.build, prop.velocity, -body.z, spring.length(), 0.0, brake, False
                )
                torque += arm.cross(spring)
                self.touching = True
                self.broken = self.broken or _too_rough(prop.velocity, spring.unit())
        return force, torque

    def poses(self) -> list[Frame]:
        return [self.wheels[index].roll(leg.build, 0.0) for index, leg in enumerate(self.legs)]


def _too_rough(velocity: Vec3, normal: Vec3) -> bool:
    return -velocity.dot(normal) > HARD_LANDING or (
        0.0 < normal.y < _HILLSIDE and velocity.length() > _TAXIING
    )
