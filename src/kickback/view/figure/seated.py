"""In a vehicle. It is posed on the chassis for each frame, so that it cannot lag at any speed."""

from __future__ import annotations

from typing import Final, final

from kickback.core.model import IDENTITY
from kickback.core.quat import Quat, about
from kickback.core.trig import direction, yaw_of
from kickback.core.vec import Vec3, clamp
from kickback.sim.vehicles.car import Motor
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.view.easing import share_between
from kickback.view.figure.aiming import looking
from kickback.view.figure.attitude import SIDES, Attitude, blank, mix
from kickback.view.figure.skeleton import Skeleton
from kickback.view.figure.sketch import offset, tilted
from kickback.view.figure.wielding import grasp

_RIM: Final = 0.16  # Metres from the middle of a wheel to each hand,
_STICK: Final = 0.045  # and the same up a stick.
_LOCK: Final = 1.2  # Radians that hands go round with a wheel.
_THROW: Final = 0.07  # Metres that a stick moves.
_PEDAL: Final = Vec3(0.12, -0.08, 0.74)  # An ankle, from the hips.
_SITTING_HEIGHT: Final = 0.7  # From the hips to the eyes.
_WIDEST_GLANCE: Final = 1.25  # Radians.


@final
class Seated:
    def __init__(self, skeleton: Skeleton, vehicle: Vehicle) -> None:
        self._skeleton, self.vehicle = skeleton, vehicle
        self._before = self._now = Vec3(0.0, 0.0, 0.0)  # The controls: right, and ahead in z.

    def observe(self) -> None:
        vehicle, self._before = self.vehicle, self._now
        if isinstance(vehicle, Motor):
            self._now = Vec3(vehicle.steering, 0.0, 0.0)
        else:
            right, ahead = vehicle.command.move
            self._now = self._now.lerp(Vec3(right, 0.0, ahead), 0.18)

    def attitude(self, blend: float, yaw: float, pitch: float) -> Attitude:
        """The look is from its nose."""
        prop, machine, attitude = self.vehicle.prop, self.vehicle.machine, blank()
        chassis = prop.previous_rotation.lerp(prop.rotation, blend)
        middle, controls = prop.previous.lerp(prop.position, blend), self._before.lerp(self._now, blend)
        glance = _glance(direction(yaw, pitch))
        # Under a low roof it sits deeper, so that its eyes are where the seat's camera is.
        hips = machine.seat.with_y(min(machine.seat.y, machine.eye.y - _SITTING_HEIGHT))
        stretch = share_between(hips.flat_distance(machine.wheel), 0.4, 0.8)
        attitude.hips, attitude.pelvis = middle + chassis.turn(hips), chassis * tilted(Vec3(-14.0, 0.0, 0.0))
        attitude.chest = chassis * tilted(Vec3(mix(-8.0, 26.0, stretch), 9.0 * glance.y, 5.0 * controls.x))
        attitude.head = chassis * looking(glance.y, glance.x)
        for side in range(2):
            place, turn = self._handhold(SIDES[side], controls)
            grasp(attitude.hands[side], side, middle + chassis.turn(machine.wheel + place), chassis * turn)
            foot, pedal = attitude.feet[side], _PEDAL.with_y(_PEDAL.y + machine.seat.y - hips.y)
            ankle = attitude.hips + offset(chassis, Vec3(pedal.x * SIDES[side], pedal.y, pedal.z))
            foot.put(ankle, chassis * about(IDENTITY.x, 0.7), 0.0)
            foot.splay = 0.2
        self._skeleton.resolve(attitude)
        return attitude

    def _handhold(self, side: float, controls: Vec3) -> tuple[Vec3, Quat]:
        if self.vehicle.machine.controls == "plane":
            place = Vec3(controls.x * _THROW, side * _STICK, -controls.z * _THROW)
            return place, tilted(Vec3(12.0 * controls.z, 25.0 * side, 12.0 * controls.x))
        turn = tilted(Vec3(18.0, 0.0, 0.0)) * about(IDENTITY.z, -controls.x * _LOCK)
        return turn.turn(IDENTITY.x * (side * _RIM)), turn


def _glance(look: Vec3) -> Vec3:
    """The head's pitch and yaw toward a look, in the chassis's frame. It does not try for what is behind."""
    aside = yaw_of(look)
    heed = (1.0 - share_between(abs(aside), 2.2, 3.0)) * share_between(look.flat_length(), 0.0, 0.4)
    return Vec3(0.5 * look.y, clamp(aside, -_WIDEST_GLANCE, _WIDEST_GLANCE) * heed, 0.0)
