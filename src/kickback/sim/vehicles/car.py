"""A car: a prop that four wheels hold up and push along."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.model import IDENTITY, Frame, rotation
from kickback.core.rigid import GRAVITY
from kickback.core.trig import atan2, sin_cos
from kickback.core.vec import UP, ZERO, Vec3, approach, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.props.works import Works
from kickback.sim.vehicles.car_build import Build, Patch
from kickback.sim.vehicles.car_engine import REVERSE, Gearbox
from kickback.sim.vehicles.car_mishaps import (
    EDGE_DEPTH,
    HARMLESS,
    SWIFT,
    bowl_over,
    brace,
    keep_within,
    paddle,
    plough,
    roll_upright,
    room_left,
    water_over,
)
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
_COMPOSURE: Final = 4.0  # N m for each kg, and each radian a second at which a slide grows or shrinks.
_STRAIGHTENING: Final = 5.0  # The same for each radian of a slide that is not being steered for.
_TRAIL_BRAKE: Final = 0.3  # The share of the brakes that full lock lets off, to leave grip for turning.
_STEADYING: Final = 2.5  # In the air: N m for each kg, against each radian a second of tumbling
_LEVELLING: Final = 3.0  # and each radian of tilt.
_OVERTURNED: Final = 0.5  # The cosine of its tilt.
_RIGHTING: Final = ticks(1.0)
_RIGHTING_BELOW: Final = 6.0  # m/s
_SETTING_DOWN: Final = ticks(0.3)
_HOP: Final = 0.8  # Metres.
_LOOK_EVERY: Final = 30  # Ticks.
_BERTH: Final = 1.0  # Metres round its place that must be clear
_SWEPT_ASIDE: Final = 10.0  # of anything over so many kg.
_WHEEL_TURN: Final = 100.0  # Degrees of the steering wheel.
_WHEEL_RAKE: Final = -20.0
_NEEDLE_SWEEP: Final = 240.0
_UNLIT: Final = rotation(0.0, 0.0, 0.0, Vec3(0.0, 0.0, -0.06))  # Drawn back inside the body.
_KM_H: Final = 3.6


@dataclass(frozen=True, kw_only=True, eq=False)
class Car(Machine):
    """Its parts are, in order: the front wheels and the rear ones, each left and then right; the steering wheel;
    the needles for speed and revs; and the brake lamps, lit.
    """

    build: Build
    dials: tuple[Vec3, ...]  # The needles' pivots.
    patches: tuple[Patch, ...] = ()
    reach: float = 1e9  # Metres from the middle of the world to its edge.

    def begin(self, toys: Toys) -> Works:
        return Motor(self, toys)


def controls_of(command: Command) -> tuple[float, float]:
    """Steering and gas. `move` is at most 1 long, so it is stretched until two keys give all of both."""
    right, forward = command.move
    larger = max(abs(right), abs(forward))
    stretch = sqrt(right * right + forward * forward) / larger if larger > 0.0 else 0.0
    return right * stretch, forward * stretch


def move_for(steer: float, gas: float) -> tuple[float, float]:
    """The `move` that gives just so much of each."""
    length = sqrt(steer * steer + gas * gas)
    shrink = max(abs(steer), abs(gas)) / length if length > 0.0 else 0.0
    return steer * shrink, gas * shrink


@final
@mypyc_attr(serializable=True)
class Motor(Vehicle):
    """With nobody in it its brakes are on, and once the engine has put it to sleep it does nothing."""

    def __init__(self, car: Car, toys: Toys) -> None:
        super().__init__(car, toys)
        self.car = car
        front, rear = car.build.front, car.build.rear
        per_metre = car.form.mass * GRAVITY / 2.0 / car.build.wheelbase()
        self.wheels = [Wheel(front, side, per_metre * rear.hub.z) for side in [-1.0, 1.0]]
        self.wheels += [Wheel(rear, side, per_metre * -front.hub.z) for side in [-1.0, 1.0]]
        self.tyres = [wheel.tyre for wheel in self.wheels]
        self.gearbox = Gearbox()
        self.steering = 0.0  # From -1 to 1, to the right.
        self.afloat = False
        self._fresh = True  # The engine has yet to say that it is awake.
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
        speed = self.speed()
        return min(self.car.build.wheelbase() * _CORNERING / max(speed * speed, 1.0) + _SCRUB, _FULL_LOCK)

    def gauges(self) -> list[tuple[str, str]]:
        gear = self.gearbox.gear
        return [("km/h", f"{abs(self.speed()) * _KM_H:.0f}"), ("Gear", "R" if gear == REVERSE else str(gear))]

    def warning(self) -> str:
        if self.is_stranded():
            return "Afloat" if self.afloat else "Overturned"
        return "Edge of the world" if room_left(self.prop, self.car.reach) < EDGE_DEPTH else ""

    def is_stranded(self) -> bool:
        """Whether it needs righting."""
        return (self.afloat or self.prop.rotation.turn(UP).y < _OVERTURNED) and self._may_right()

    def before_step(self, world: World, toys: Toys) -> None:
        driven = self.driver(world) is not None
        if not driven:
            self.gearbox.switch_off()
            self.revs = self.load = self.braking = 0.0
            if toys.age % _LOOK_EVERY == 0:
                self._return_if_missed(world, toys)
        if (driven or self.prop.awake or self._fresh) and toys.bodies.holds(self.prop):
            self._fresh = False
            self._run(world, toys, driven)

    def _run(self, world: World, toys: Toys, driven: bool) -> None:
        prop, build, command = self.prop, self.car.build, self.command
        body, slide = prop.rotation.frame(prop.position), self.slide()
        steer, gas = controls_of(command)
        gas = -1.0 if command.crouch else 1.0 if command.sprint and gas >= 0.0 else gas
        angle = self._steer(steer, slide)
        pull, brake = self._work_pedals(world, gas, slide) if driven else (0.0, 1.0)
        for wheel in self.wheels:
            wheel.feel(build, body, toys.scenery, self.car.patches)
        standing, water = build.radius - build.front.hub.y, water_over(world, prop)
        self.afloat = water is not None and prop.position.y < water + 0.8 * standing
        if command.reload and self._may_right():
            self._righting = _RIGHTING
        if self._righting > 0:
            self._righting -= 1
            roll_upright(world, toys, prop, standing + _HOP * min(self._righting / _SETTING_DOWN, 1.0), gas)
        else:
            self._bear(toys, body, angle, pull, brake, driven)
        if self.afloat and driven:
            paddle(toys, prop, steer, gas)
        if room_left(prop, self.car.reach) < EDGE_DEPTH:
            keep_within(toys, prop, self.car.reach)
        if prop.velocity.length() > HARMLESS:
            bowl_over(world, prop)
            plough(world, toys, prop)
        if prop.velocity.length() > SWIFT:
            brace(toys, prop)
        self._pose(angle)

    def _return_if_missed(self, world: World, toys: Toys) -> None:
        """It waits until its place is clear."""
        bodies, home = toys.bodies, self.car.start.position
        if bodies.holds(self.prop) and not self.is_missed(world):
            return
        if any(other.form.mass > _SWEPT_ASIDE for other in bodies.near(home, _BERTH)) or any(
            player.present and player.pawn.body.position.distance(home) < self.prop.form.radius
            for player in world.players
        ):
            return
        if bodies.holds(self.prop):
            bodies.remove(self.prop)
        self.prop, self._fresh = self.set_down(toys), True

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
        self.revs, self.load, self.braking = gearbox.revs, gearbox.load, max(-pedal, 0.0)
        if gas == 0.0:
            return 0.0, 1.0 if abs(speed) < _WALKING else _ENGINE_BRAKE
        # With the wheel let go it eases sooner, and so comes out of the slide.
        eased = clamp((_SPUN - abs(slide) * (3.0 - 2.0 * abs(self.steering))) / (_SPUN - _DRIFT), 0.25, 1.0)
        return pull * eased, self.braking * (1.0 - _TRAIL_BRAKE * abs(self.steering))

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
            levelling = body.y.cross(UP) * (_LEVELLING if driven and body.y.y > _OVERTURNED else 0.0)
            torque = levelling.plus(spin, -_STEADYING) * prop.form.mass
        elif self.speed() > 4.0 * _WALKING and not self.command.jump:
            # A key is all or nothing, which would set it weaving. This damps that, and leaves a steady turn alone.
            velocity = prop.velocity
            bending = velocity.cross(force).y / (prop.form.mass * velocity.dot(velocity))
            unwanted = self.slide() * clamp(
                1.0 + self.steering * (1.0 if self.slide() > 0.0 else -1.0), 0.0, 1.0
            )
            torque = torque.plus(
                body.y, ((bending - spin.y) * _COMPOSURE - unwanted * _STRAIGHTENING) * prop.form.mass
            )
        toys.bodies.engine.push(prop.id, force * TICK, torque * TICK, driven)

    def _may_right(self) -> bool:
        return self._righting == 0 and self.prop.velocity.length() < _RIGHTING_BELOW

    def _pose(self, angle: float) -> None:
        build = self.car.build
        self.poses = [
            wheel.roll(build, angle if index < 2 else 0.0) for index, wheel in enumerate(self.wheels)
        ]
        self.poses.append(rotation(_WHEEL_RAKE, 0.0, -self.steering * _WHEEL_TURN, self.car.wheel))
        for pivot, reading in zip(
            self.car.dials, [abs(self.speed()) / build.gears[-1], self.revs], strict=True
        ):
            self.poses.append(rotation(0.0, 0.0, _NEEDLE_SWEEP * (0.5 - min(reading, 1.0)), pivot))
        self.poses.append(IDENTITY if self.braking > 0.0 else _UNLIT)
