"""A car: a prop that four wheels hold up and push along."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.model import Frame, rotation
from kickback.core.quat import yawed
from kickback.core.rigid import GRAVITY
from kickback.core.trig import atan2, sin_cos, yaw_of
from kickback.core.vec import ZERO, Vec3, approach, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.props.works import Works
from kickback.sim.vehicles.car_build import Build, Patch
from kickback.sim.vehicles.car_engine import REVERSE, Gearbox
from kickback.sim.vehicles.car_wheel import Wheel
from kickback.sim.vehicles.vehicle import Machine, Vehicle

if TYPE_CHECKING:
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

_FULL_LOCK: Final = 0.6  # Radians.
_CORNERING: Final = 12.0  # m/s^2 that a full turn of the wheel asks for, at speed,
_SCRUB: Final = 0.035  # and radians more.
_TURNING_IN: Final = 4.0  # Full turns of the wheel a second,
_CENTRING: Final = 7.0  # and on the way back.
_CASTER: Final = 0.75  # The share of a slide that the front wheels steer into by themselves,
_GRIPPING: Final = 0.06  # beyond so many radians.
_DRIFT: Final = 0.25  # Radians of slide from which the engine eases off,
_SPUN: Final = 0.7  # and at which it has.
_WALKING: Final = 1.0  # m/s under which the brake becomes the other way's gas.
_ENGINE_BRAKE: Final = 0.07
_LEVER: Final = 0.55  # The share of the height of its centre of mass by which tyres tip it.
_STEADYING: Final = 1.5  # Per second: how much of its tumbling it loses in the air.
_OVERTURNED: Final = 0.5  # The cosine of its tilt.
_RIGHTING: Final = ticks(1.0)
_RIGHTING_BELOW: Final = 6.0  # m/s
_RIGHTING_RATE: Final = 6.0  # Per second.
_HOP: Final = 0.8  # Metres.
_WHEEL_TURN: Final = 100.0  # Degrees of the steering wheel.
_WHEEL_RAKE: Final = -20.0
_KM_H: Final = 3.6


@dataclass(frozen=True, kw_only=True, eq=False)
class Car(Machine):
    """Its parts are the front wheels and the rear ones, each left and then right, and the steering wheel."""

    build: Build
    patches: tuple[Patch, ...] = ()

    def begin(self, toys: Toys) -> Works:
        return Motor(self, toys)


def controls_of(command: Command) -> tuple[float, float]:
    """Steering and gas. `move` is at most 1 long, so it is stretched until two keys give all of both."""
    right, forward = command.move
    larger = max(abs(right), abs(forward))
    stretch = sqrt(right * right + forward * forward) / larger if larger > 0.0 else 0.0
    return right * stretch, forward * stretch


@final
@mypyc_attr(serializable=True)
class Motor(Vehicle):
    """With nobody in it its brakes are on, and once the engine has put it to sleep it does nothing."""

    def __init__(self, car: Car, toys: Toys) -> None:
        super().__init__(car, toys)
        self.car = car
        front, rear = car.build.front, car.build.rear
        per_metre = car.form.mass * GRAVITY / 2.0 / (rear.hub.z - front.hub.z)
        self.wheels = [Wheel(front, side, per_metre * rear.hub.z) for side in [-1.0, 1.0]]
        self.wheels += [Wheel(rear, side, per_metre * -front.hub.z) for side in [-1.0, 1.0]]
        self.tyres = [wheel.tyre for wheel in self.wheels]
        self.gearbox = Gearbox()
        self.steering = 0.0  # From -1 to 1, to the right.
        self._righting = 0  # Ticks left.
        self._pose(0.0)

    def speed(self) -> float:
        """m/s toward its nose."""
        return -self.prop.rotation.unturn(self.prop.velocity).z

    def slide(self) -> float:
        """Radians by which its rear axle travels to the right of its nose, going forward."""
        prop = self.prop
        moving = prop.rotation.unturn(prop.velocity)
        swing = prop.rotation.unturn(prop.spin()).y * self.car.build.rear.hub.z
        return atan2(moving.x + swing, max(-moving.z, 4.0 * _WALKING)) if moving.z < 0.0 else 0.0

    def lock(self) -> float:
        """Radians that the front wheels turn at most. It is less at speed, so that a held key is a clean turn."""
        build, speed = self.car.build, self.speed()
        wheelbase = build.rear.hub.z - build.front.hub.z
        return min(wheelbase * _CORNERING / max(speed * speed, 1.0) + _SCRUB, _FULL_LOCK)

    def gauges(self) -> list[tuple[str, str]]:
        gear = self.gearbox.gear
        return [("km/h", f"{abs(self.speed()) * _KM_H:.0f}"), ("Gear", "R" if gear == REVERSE else str(gear))]

    def warning(self) -> str:
        overturned = self.prop.rotation.frame().y.y < _OVERTURNED and self._may_right()
        return "Overturned" if overturned else ""

    def before_step(self, world: World, toys: Toys) -> None:
        driven = self.driver(world) is not None
        if not driven:
            self.gearbox.switch_off()
            self.revs = self.load = 0.0
        if not (driven or self.prop.awake or toys.age <= 1) or not toys.bodies.holds(self.prop):
            return
        body = self.prop.rotation.frame(self.prop.position)
        steer, gas = controls_of(self.command)
        slide = self.slide()
        angle = self._steer(steer, slide)
        pull, brake = self._work_pedals(world, gas, slide) if driven else (0.0, 1.0)
        for wheel in self.wheels:
            wheel.feel(self.car.build, body, toys.scenery, self.car.patches)
        if self.command.reload and self._may_right():
            self._righting = _RIGHTING
        if self._righting > 0:
            self._right(toys, body, gas)
        else:
            self._bear(toys, body, angle, pull, brake, driven)
        self._pose(angle)

    def _steer(self, steer: float, slide: float) -> float:
        """Radians to the right."""
        rate = _TURNING_IN if (steer - self.steering) * self.steering >= 0.0 else _CENTRING
        self.steering = approach(self.steering, steer, rate * TICK)
        caster = _CASTER * (slide - clamp(slide, -_GRIPPING, _GRIPPING))
        return clamp(self.steering * self.lock() + caster, -_FULL_LOCK, _FULL_LOCK)

    def _work_pedals(self, world: World, gas: float, slide: float) -> tuple[float, float]:
        """Newtons of pull, and the brake from 0 to 1."""
        build, gearbox, speed = self.car.build, self.gearbox, self.speed()
        backward = gearbox.gear == REVERSE
        if gas != 0.0 and speed * (1.0 if gas > 0.0 else -1.0) > -_WALKING:
            backward = gas < 0.0
        if gearbox.choose(build, speed, backward):
            gear = float(gearbox.gear)
            world.events.append(Event(EventKind.SHIFT, self.prop.position, subject=self.car, amount=gear))
        pedal = -gas if backward else gas
        pull = gearbox.pull(build, speed, max(pedal, 0.0), max([wheel.wheelspin for wheel in self.wheels]))
        self.revs, self.load = gearbox.revs, gearbox.load
        if gas == 0.0:
            return 0.0, 1.0 if abs(speed) < _WALKING else _ENGINE_BRAKE
        eased = clamp((_SPUN - abs(slide)) / (_SPUN - _DRIFT), 0.25, 1.0)
        return pull * eased, max(-pedal, 0.0)

    def _bear(self, toys: Toys, body: Frame, angle: float, pull: float, brake: float, driven: bool) -> None:
        """Gives the body what its wheels do to it."""
        prop, build = self.prop, self.car.build
        spin, (sine, cosine) = prop.spin(), sin_cos(angle)
        force, torque = prop.velocity * (-build.drag * prop.velocity.length()), ZERO
        for index, wheel in enumerate(self.wheels):
            if wheel.tyre.on_ground:
                arm, steers = wheel.tyre.contact - prop.position, index < 2
                velocity = prop.velocity + spin.cross(arm)
                spring = wheel.spring(build, velocity, self.wheels[index ^ 1])
                heading = (body.x * sine).plus(body.z, -cosine) if steers else -body.z
                locked, share = self.command.jump and not steers, pull * wheel.axle.drive / 2.0
                # The rear brakes are weaker, or it would swap ends as its weight went forward.
                braking = brake if steers or abs(self.speed()) < _WALKING else 0.55 * brake
                grip = wheel.grip(build, velocity, heading, spring.length(), share, braking, locked)
                force += spring + grip
                torque += arm.cross(spring) + arm.plus(body.y, (_LEVER - 1.0) * arm.dot(body.y)).cross(grip)
        if not any(tyre.on_ground for tyre in self.tyres):
            torque = spin * (-_STEADYING * prop.form.mass)
        toys.bodies.engine.push(prop.id, force * TICK, torque * TICK, driven)

    def _may_right(self) -> bool:
        return self._righting == 0 and self.prop.velocity.length() < _RIGHTING_BELOW

    def _right(self, toys: Toys, body: Frame, gas: float) -> None:
        """It hops and rolls over as a body, so it never ends in a wall. The gas takes it off what it is stuck on."""
        self._righting -= 1
        prop, build = self.prop, self.car.build
        wanted = build.radius - build.front.hub.y + _HOP * min(self._righting / (0.4 * _RIGHTING), 1.0)
        height = 2.0 * wanted * toys.scenery.ray(prop.position, Vec3(0.0, -2.0 * wanted, 0.0)).fraction
        level = yawed(yaw_of(-body.z))
        velocity = level.turn(Vec3(0.0, (wanted - height) * _RIGHTING_RATE, -3.0 * gas))
        askew = (level * prop.rotation.inverse()).scaled_axis()
        toys.bodies.engine.set_velocity(prop.id, velocity, (askew * _RIGHTING_RATE).limited(_RIGHTING_RATE))

    def _pose(self, angle: float) -> None:
        build = self.car.build
        self.poses = [
            wheel.roll(build, angle if index < 2 else 0.0) for index, wheel in enumerate(self.wheels)
        ]
        self.poses.append(rotation(_WHEEL_RAKE, 0.0, -self.steering * _WHEEL_TURN, self.car.wheel))
