"""A plane: flown, landed, crashed and replaced."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.model import IDENTITY
from kickback.core.quat import about, yawed
from kickback.core.rigid import GRAVITY
from kickback.core.trig import TAU, direction
from kickback.core.vec import UP, ZERO, Vec3, approach, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blasts import detonate
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.riding import room_near
from kickback.sim.props.prop import Prop
from kickback.sim.props.works import Invitation, Works
from kickback.sim.vehicles.car_mishaps import bowl_over, plough
from kickback.sim.vehicles.flight import (
    Airflow,
    Airframe,
    air_force,
    ground_effect,
    next_stall,
    spin_on_wheels,
    tail_grip,
    wanted_spin,
)
from kickback.sim.vehicles.plane_controls import TAKE_OFF_POWER, Controls, clearance
from kickback.sim.vehicles.plane_gear import Gear
from kickback.sim.vehicles.plane_kind import Airspace, Hinge, Leg, Wreckage, inertia_of
from kickback.sim.vehicles.plane_wreck import Wreck
from kickback.sim.vehicles.vehicle import Machine, Vehicle

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

REPLACED_AFTER: Final = ticks(4.0)
CLEARED_AFTER: Final = ticks(25.0)

_AGILITY: Final = 12.0  # A second: how fast its spin becomes the one that is wanted.
_BACKING: Final = 2.0  # m/s at most,
_REVERSE_THRUST: Final = 2.5  # with so many m/s^2.
_FLARE: Final = 3.0  # Metres under which the wing never lets go, nor is it said to be slow.
_SLOW: Final = 1.35  # The weights that its wing can lift, under which it warns.
_LOW: Final = 15.0  # Metres under which there may be props and people in its way.
_WINGS: Final = 0.75  # Of its radius: how far beyond its body it sweeps props aside,
_RECOIL: Final = 0.1  # and the share of each blow that it feels.
_DIAL: Final = 0.75 * TAU  # That a needle sweeps.
_JOLT: Final = 6.5  # m/s lost to a collision, which wrecks it.
_SCRAPE: Final = 9.0  # m/s from which anything but its wheels must not touch.
_UPSET: Final = 0.4  # The cosine of the tilt from which, on the ground, it would never be righted.
_TAKE_OFF_RUN: Final = 90.0  # Metres round its place, in which a wreck would be in the next one's way.
_NEXT_PLACE: Final = 9.0  # Metres down the runway, if its own is taken.
_LOOK_EVERY: Final = 30  # Ticks.


@dataclass(frozen=True, kw_only=True, eq=False)
class Aircraft(Machine):
    """Its parts are one for each hinge, and then a wheel for each leg."""

    airframe: Airframe
    hinges: tuple[Hinge, ...]
    legs: tuple[Leg, ...]
    tips: tuple[Vec3, ...]  # What would touch first.
    airspace: Airspace
    wreckage: Wreckage

    def begin(self, toys: Toys) -> Works:
        return Plane(self, toys)


@final
@mypyc_attr(serializable=True)
class Plane(Vehicle):
    """While it is wrecked, its prop is the hulk."""

    def __init__(self, aircraft: Aircraft, toys: Toys) -> None:
        self.aircraft = aircraft
        super().__init__(aircraft, toys)
        self.wreck: Wreck | None = None  # The last one, which outlasts the wait for the next plane.
        self.last_pilot = 0
        self._make_new()

    def _make_new(self) -> None:
        self.wrecked = False
        self.revs = self.load = self.braking = 0.0
        self.controls = Controls(self.aircraft.airspace)
        self.gear = Gear(self.aircraft.legs, self.aircraft.form.mass)
        self.tyres = [wheel.tyre for wheel in self.gear.wheels]
        self.height = 0.0  # Of its wheels above the land.
        self.stall = 0.0  # From 0 to 1: how far its wing has let go.
        self._settling = True  # The engine has yet to say that it is awake.
        self._propeller = 0.6  # Radians.
        self._expected = ZERO  # Its velocity after this tick, if it meets nothing,
        self._jolt = ZERO  # and how far that was out in the last.
        self._pose()

    def set_down(self, toys: Toys) -> Prop:
        start = self.aircraft.start
        place = start.position
        while toys.bodies.near(place, self.aircraft.form.radius):
            place = place.plus(direction(start.yaw), _NEXT_PLACE)
        return toys.bodies.add(self.aircraft.form, place, yawed(start.yaw) * about(IDENTITY.x, start.pitch))

    def airflow(self) -> Airflow:
        return Airflow(self.aircraft.airframe, self.prop.rotation, self.prop.velocity, self.stall)

    def gauges(self) -> list[tuple[str, str]]:
        return [
            ("km/h", str(round(self.prop.velocity.length() * 3.6))),
            ("Height", f"{round(max(self.height, 0.0))} m"),
            ("Throttle", f"{round(self.controls.throttle * 100.0)}%"),
        ]

    def warning(self) -> str:
        if self.wrecked:
            return "Crashed: a new plane is on its way"
        if self.stall > 0.0:
            return "Stall: nose down, throttle up"
        if self.controls.turning_back:
            return "Edge of the world: turning back"
        if self.controls.too_high:
            return "Too high: levelling off"
        slow = self._is_aloft() and self.airflow().most_lift < _SLOW
        return "Too slow: throttle up" if slow else ""

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        return None if self.wrecked else super().invitation(world, toys, player)

    def before_step(self, world: World, toys: Toys) -> None:
        pilot, prop = self.driver(world), self.prop
        flown = pilot is not None
        if self.wrecked or not (flown or prop.awake or self.revs > 0.0 or self._settling):
            return
        if pilot is not None:
            self.last_pilot = pilot.id
        air, controls, self._settling = self.airflow(), self.controls, False
        self.height = clearance(toys.scenery, prop.position) - self.aircraft.start.position.y
        self.stall = next_stall(air, self._is_aloft())
        controls.work_throttle(self.command, flown)
        controls.work_stick(self.command, air, prop.position, toys.scenery, self.gear.touching)
        self.load, self.braking = controls.throttle, 1.0 if self.command.jump else 0.0
        self._fly(toys, air, flown)
        if self.height < _LOW and air.speed > 1.0:
            plough(world, toys, prop, prop.form.radius * _WINGS, _RECOIL)
            bowl_over(world, prop)
        wanted = min(0.15 + 0.6 * self.load + 0.22 * air.speed / air.airframe.top_speed, 1.0)
        self.revs = approach(self.revs, wanted if flown else 0.0, 0.9 * TICK)
        # Any faster, two blades would seem to stand still or turn backward at 60 frames a second.
        self._propeller = (self._propeller + min(self.revs * 150.0, 52.0 + self.revs * 12.0) * TICK) % TAU
        self._pose()

    def after_step(self, world: World, toys: Toys) -> None:
        since = 0 if self.wreck is None else toys.age - self.wreck.made_at
        if since >= CLEARED_AFTER:
            self._clear_wreck(toys)
        if self.wrecked:
            if since >= REPLACED_AFTER:
                self._replace(world, toys)
        elif not toys.bodies.holds(self.prop):  # It fell out of the world.
            self._replace(world, toys)
        elif self.prop.awake and self._has_crashed(toys):
            self._crash(world, toys)
        elif toys.age % _LOOK_EVERY == 0 and self.is_missed(world):
            toys.bodies.remove(self.prop)
            self._replace(world, toys)

    def _is_aloft(self) -> bool:
        return not self.gear.touching and self.height > _FLARE

    def _fly(self, toys: Toys, air: Airflow, flown: bool) -> None:
        prop, controls = self.prop, self.controls
        force = air_force(air, controls.throttle, self.command.jump).raised(ground_effect(air, self.height))
        force += self.aircraft.airspace.wind(prop.position).without(air.path)
        brake = 1.0 if self.command.jump or not flown else 0.0 if controls.throttle > 0.02 else 0.2
        if controls.reversing and self.gear.touching:
            lacking = clamp(air.velocity.dot(air.nose) + _BACKING, 0.0, 1.0)
            force, brake = force.plus(air.nose.flat(), -_REVERSE_THRUST * lacking), 0.0
        push, torque = self.gear.bear(toys.scenery, prop, prop.spin(), brake)
        spin = prop.rotation.unturn(prop.spin())
        if self.gear.touching:
            wanted = spin_on_wheels(
                air, spin, controls.roll, controls.pull, controls.throttle > TAKE_OFF_POWER
            )
        else:
            wanted = wanted_spin(air, force, controls.roll, controls.pull, controls.throttle)
        change, inertia = (wanted - spin) * (_AGILITY * TICK), inertia_of(prop.form)
        twist = prop.rotation.turn(Vec3(change.x * inertia.x, change.y * inertia.y, change.z * inertia.z))
        # At speed its tail holds it, or its wheels would throw its nose up as they touched.
        twist = twist.plus(torque.plus(air.right, -torque.dot(air.right) * tail_grip(air)), TICK)
        impulse = push.plus(force, prop.form.mass) * TICK
        self._expected = prop.velocity.plus(impulse, 1.0 / prop.form.mass).raised(-GRAVITY * TICK)
        toys.bodies.engine.push(prop.id, impulse, twist, flown)

    def _pose(self) -> None:
        controls, aircraft = self.controls, self.aircraft
        angles = {
            "engine": self._propeller,
            "roll": controls.roll * 0.45,
            "pull": controls.pull * 0.5,
            "rudder": controls.roll * (0.5 if self.gear.touching else 0.25),
            "speed": _DIAL * 0.8 * self.prop.velocity.length() / aircraft.airframe.top_speed,
            "height": _DIAL * self.height / 100.0,
            "revs": _DIAL * self.revs,
        }
        self.poses = [
            about(hinge.axis, angles[hinge.worked_by]).frame(hinge.pivot) for hinge in aircraft.hinges
        ] + self.gear.poses()

    def _has_crashed(self, toys: Toys) -> bool:
        prop = self.prop
        jolt = prop.velocity - self._expected
        both, self._jolt = jolt + self._jolt, jolt  # A collision is spread over two ticks.
        if both.length() > _JOLT or self.gear.broken:
            return True
        if prop.previous_velocity.length() >= _SCRAPE:
            tips = self.aircraft.tips
            return not all(toys.scenery.in_sight(prop.position, prop.place(tip)) for tip in tips)
        upset = prop.rotation.turn(UP).y < _UPSET
        return upset and not toys.scenery.in_sight(prop.position, prop.position.raised(-prop.form.radius))

    def _crash(self, world: World, toys: Toys) -> None:
        prop, wreckage, blamed = self.prop, self.aircraft.wreckage, world.players[self.last_pilot]
        world.events.append(
            Event(
                EventKind.WRECK, prop.position, blamed.id, subject=self.machine, vector=prop.earlier_velocity
            )
        )
        toys.bodies.remove(prop)
        self._clear_wreck(toys)
        detonate(world, blamed, wreckage.blast, prop.position)
        wreck = self.wreck = Wreck(wreckage, toys, prop)
        self._make_new()
        self.prop, self.wrecked = wreck.hulk, True

    def _replace(self, world: World, toys: Toys) -> None:
        """Its pilot, if they sat out the wait, stands beside the new one."""
        start, waiting, pilot = self.aircraft.start, self.aircraft.airspace.waiting, self.driver(world)
        if self.wreck is not None and self.wreck.lies_within(_TAKE_OFF_RUN, start.position):
            self._clear_wreck(toys)
        self.prop = self.set_down(toys)
        self._make_new()
        if pilot is not None:
            pawn, origin = pilot.pawn, pilot.pawn.body.position
            place = waiting.position + (self.prop.position - start.position)
            pilot.seat = None
            pawn.put(world.space, room_near(world.space, pawn.body.hull, place) or place, ZERO)
            pawn.yaw, pawn.pitch = waiting.yaw, waiting.pitch
            world.events.append(Event(EventKind.TELEPORT, pawn.body.position, pilot.id, vector=origin))

    def _clear_wreck(self, toys: Toys) -> None:
        if self.wreck is not None:
            self.wreck.clear(toys)
            self.wreck = None
