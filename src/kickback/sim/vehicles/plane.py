"""A plane: flown, landed, crashed and replaced."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.model import IDENTITY
from kickback.core.quat import about, yawed
from kickback.core.rigid import GRAVITY
from kickback.core.trig import DEGREE, TAU, direction, pitch_of
from kickback.core.vec import UP, ZERO, Vec3, approach, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.riding import room_near
from kickback.sim.props.blows import blast_props
from kickback.sim.props.prop import Prop
from kickback.sim.props.works import Invitation, Works
from kickback.sim.vehicles.car import controls_of
from kickback.sim.vehicles.flight import Airflow, Airframe, air_force, stick_for, wanted_spin
from kickback.sim.vehicles.plane_gear import Gear
from kickback.sim.vehicles.plane_kind import Airspace, Hinge, Leg, Wreckage, inertia_of
from kickback.sim.vehicles.vehicle import Machine, Vehicle

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

REPLACED_AFTER: Final = ticks(4.0)
CLEARED_AFTER: Final = ticks(25.0)

_THROTTLE_RATE: Final = 1.0  # Of its travel, a second.
_STICK_RATE: Final = 4.0  # So that a tap on a key is a small movement.
_STICK_RETURN: Final = 12.0
_AGILITY: Final = 12.0  # A second: how fast its spin becomes the one that is wanted.
_LIFT_OFF: Final = 1.4  # Times the speed of a stall.
_CLIMB_OUT: Final = 14.0 * DEGREE
_CRUISE_HEIGHT: Final = 75.0  # Metres, at which an untouched take-off levels out.
_CUSHION: Final = 6.0  # Metres within which the ground softens a descent.
_FORESIGHT: Final = 2.2  # Seconds, of the edge and the ceiling.
_MARGIN: Final = 45.0  # Metres.
_JOLT: Final = 6.5  # m/s lost to a collision, which wrecks it.
_SCRAPE: Final = 9.0  # m/s from which anything but its wheels must not touch.
_BLAST_RADIUS: Final = 12.0
_BLAST_PUSH: Final = 22.0
_WAITING: Final = 40.0  # Metres from its place, within which a player wants it back,
_WATCHING: Final = 120.0  # unless anyone is this near it.
_LOOK_EVERY: Final = 30  # Ticks.
_NEXT_PLACE: Final = 9.0  # Metres down the runway, if its own is taken.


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
    def __init__(self, aircraft: Aircraft, toys: Toys) -> None:
        self.aircraft = aircraft
        super().__init__(aircraft, toys)
        self.remains: list[Prop] = []
        self.wrecked_at = 0  # The sandbox's age.
        self._make_new()

    def _make_new(self) -> None:
        self.wrecked = False
        self.fresh = True  # The engine has yet to say that it is awake.
        self.gear = Gear(self.aircraft.legs, self.aircraft.form.mass)
        self.tyres = [wheel.tyre for wheel in self.gear.wheels]
        self.throttle = 0.0
        self.roll = 0.0  # The stick, to the right
        self.pull = 0.0  # and back.
        self.height = 0.0  # Of its wheels above the land.
        self.stalled = False
        self.climbing_out = False
        self.turning_back = False
        self.too_high = False
        self.propeller = 0.6  # Radians.
        self.expected = ZERO  # Its velocity after this tick, if it meets nothing,
        self.jolt = ZERO  # and how far that was out in the last.
        self._pose()

    def set_down(self, toys: Toys) -> Prop:
        start = self.aircraft.start
        place = start.position
        while toys.bodies.near(place, self.aircraft.form.radius):
            place = place.plus(direction(start.yaw), _NEXT_PLACE)
        return toys.bodies.add(self.aircraft.form, place, yawed(start.yaw) * about(IDENTITY.x, start.pitch))

    def airflow(self) -> Airflow:
        return Airflow(self.aircraft.airframe, self.prop.rotation, self.prop.velocity)

    def gauges(self) -> list[tuple[str, str]]:
        return [
            ("km/h", str(round(self.prop.velocity.length() * 3.6))),
            ("Height", f"{round(max(self.height, 0.0))} m"),
            ("Throttle", f"{round(self.throttle * 100.0)}%"),
        ]

    def warning(self) -> str:
        if self.wrecked:
            return "Crashed: a new plane is on its way"
        if self.stalled:
            return "Stall: nose down, throttle up"
        if self.turning_back:
            return "Edge of the world: turning back"
        return "Too high: levelling off" if self.too_high else ""

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        return None if self.wrecked else super().invitation(world, toys, player)

    def before_step(self, world: World, toys: Toys) -> None:
        flown = self.driver(world) is not None
        if self.wrecked or not (flown or self.prop.awake or self.revs > 0.0 or self.fresh):
            return
        air, self.fresh = self.airflow(), False
        self._take_controls(toys, air, flown)
        self._fly(toys, air, flown)
        self.revs = approach(self.revs, _revs_for(air, self.throttle) if flown else 0.0, 0.9 * TICK)
        self.load = self.throttle
        self.propeller = (self.propeller + min(self.revs * 150.0, 52.0 + self.revs * 12.0) * TICK) % TAU
        self._pose()

    def after_step(self, world: World, toys: Toys) -> None:
        if self.remains and toys.age >= self.wrecked_at + CLEARED_AFTER:
            self._clear_remains(toys, None)
        if self.wrecked:
            if toys.age >= self.wrecked_at + REPLACED_AFTER:
                self._replace(world, toys)
        elif self.prop.awake and self._has_crashed(toys):
            self._crash(world, toys)
        elif toys.age % _LOOK_EVERY == 0 and self._is_missed(world):
            _discard(toys, self.prop)
            self._replace(world, toys)

    def _take_controls(self, toys: Toys, air: Airflow, flown: bool) -> None:
        command, at = self.command, self.prop.position
        lever = (1.0 if command.sprint else 0.0) - (1.0 if command.crouch else 0.0) if flown else -2.0
        self.throttle = clamp(self.throttle + lever * _THROTTLE_RATE * TICK, 0.0, 1.0)
        self.height = at.y - _land_under(toys, at) - self.aircraft.start.position.y
        roll, forward = controls_of(command)
        pull = -forward
        if self.gear.touching:
            self.climbing_out, self.turning_back = self.throttle > 0.7, False
        elif roll or pull or self.throttle < 0.7:
            self.climbing_out = False
        elif self.climbing_out:
            climb = clamp((_CRUISE_HEIGHT - self.height) * 0.012, 0.0, _CLIMB_OUT)
            pull = stick_for(air, air.path, climb)[1]
        if not self.gear.touching:
            roll, pull = self._kept_in(toys, air, roll, pull)
        self.roll, self.pull = _eased(self.roll, roll), _eased(self.pull, pull)

    def _kept_in(self, toys: Toys, air: Airflow, roll: float, pull: float) -> tuple[float, float]:
        """The stick, which is taken over near the edge and the ceiling."""
        space, at = self.aircraft.airspace, self.prop.position
        ahead = at.plus(air.velocity, _FORESIGHT)
        if max(abs(ahead.x), abs(ahead.z)) > space.reach - _MARGIN:
            self.turning_back = True
        elif air.path.flat().unit().dot(at.flat().unit()) < -0.8:
            self.turning_back = False
        self.too_high = ahead.y > space.ceiling or (self.too_high and air.velocity.y > -2.0)
        if self.too_high:
            return stick_for(air, -at if self.turning_back else air.path, -0.2)
        if self.turning_back:
            clearance = min(self.height, at.y - _land_under(toys, ahead))
            if clearance < 30.0:
                self.throttle = approach(self.throttle, 1.0, 3.0 * TICK)
            return stick_for(air, -at, clamp((45.0 - clearance) * 0.015, 0.0, 0.45))
        return roll, pull

    def _fly(self, toys: Toys, air: Airflow, flown: bool) -> None:
        prop, gear = self.prop, self.gear
        force, spin = air_force(air, self.throttle, self.command.jump), prop.spin()
        if self.height < _CUSHION and air.up.y > 0.7 and air.velocity.y < -1.0:
            near = min(2.0 * (1.0 - self.height / _CUSHION), 1.0) * (1.0 - air.stalled)
            force = force.raised(min((-air.velocity.y - 1.0) * 2.2, 9.0) * near * min(air.most_lift, 1.0))
        brake = 1.0 if self.command.jump or not flown else 0.0 if self.throttle > 0.02 else 0.2
        push, torque = gear.bear(toys.scenery, prop, spin, brake)
        spin = prop.rotation.unturn(spin)
        if gear.touching:
            wanted = self._spin_on_wheels(air, spin)
        else:
            wanted = wanted_spin(air, force, self.roll, self.pull, self.throttle)
        self.stalled = air.stalled > 0.0 and not gear.touching and air.speed > 1.0 and self.height > 1.0
        change, inertia = (wanted - spin) * (_AGILITY * TICK), inertia_of(prop.form)
        twist = prop.rotation.turn(Vec3(change.x * inertia.x, change.y * inertia.y, change.z * inertia.z))
        # At speed its tail holds it, or its wheels would throw its nose up as they touched.
        twist = twist.plus(torque.plus(air.right, -torque.dot(air.right) * _tail_grip(air)), TICK)
        impulse = push.plus(force, prop.form.mass) * TICK
        self.expected = prop.velocity.plus(impulse, 1.0 / prop.form.mass).raised(-GRAVITY * TICK)
        toys.bodies.engine.push(prop.id, impulse, twist, flown)

    def _spin_on_wheels(self, air: Airflow, spin: Vec3) -> Vec3:
        """The tail lifts as it gathers speed, and then the nose comes up."""
        ready = air.speed > air.airframe.stall_speed * _LIFT_OFF and self.throttle > 0.7
        pitch = (10.0 if ready and self.pull > -0.3 else 2.0 + 9.0 * max(self.pull, 0.0)) * DEGREE
        grip = _tail_grip(air)
        turn = -self.roll * min(0.25 + air.speed * 0.25, 0.95, 8.0 / max(air.speed, 1.0))
        wanted = self.prop.rotation.unturn(UP * (turn if air.speed > 0.3 else 0.0))
        nod = clamp((pitch - pitch_of(air.nose)) * 5.0, -0.5, 0.5)
        return Vec3(
            spin.x + (nod - spin.x) * grip, wanted.y, spin.z + (wanted.z + air.bank * 4.0 - spin.z) * grip
        )

    def _pose(self) -> None:
        angles = {
            "engine": self.propeller,
            "roll": self.roll * 0.45,
            "pull": self.pull * 0.5,
            "rudder": self.roll * (0.5 if self.gear.touching else 0.25),
        }
        self.poses = [
            about(hinge.axis, angles[hinge.worked_by]).frame(hinge.pivot) for hinge in self.aircraft.hinges
        ] + self.gear.poses()

    def _has_crashed(self, toys: Toys) -> bool:
        prop = self.prop
        jolt = prop.velocity - self.expected
        both, self.jolt = jolt + self.jolt, jolt  # A collision is spread over two ticks.
        if both.length() > _JOLT or self.gear.broken:
            return True
        if prop.previous_velocity.length() < _SCRAPE:
            return self.height < 3.0 and prop.rotation.turn(UP).y < 0.4
        return not all(toys.scenery.in_sight(prop.position, prop.place(tip)) for tip in self.aircraft.tips)

    def _crash(self, world: World, toys: Toys) -> None:
        prop, wreckage, bodies, rng = self.prop, self.aircraft.wreckage, toys.bodies, toys.rng
        pilot, velocity = self.driver(world), prop.earlier_velocity
        blame = NOBODY if pilot is None else pilot.id
        world.events.append(
            Event(EventKind.WRECK, prop.position, blame, subject=self.machine, vector=velocity)
        )
        _discard(toys, prop)
        self._clear_remains(toys, None)
        blast_props(world, prop.position, _BLAST_RADIUS, _BLAST_PUSH, blame)
        onward = (prop.velocity * 0.3).limited(9.0).flat()
        self.prop = bodies.add(wreckage.hulk, prop.position, prop.rotation, onward.raised(4.0), rng.in_ball())
        self.remains = [self.prop]
        for scrap in wreckage.scraps:
            place = prop.place(scrap.position)
            if not toys.scenery.in_sight(prop.position, place):
                place = prop.position.raised(1.0)
            thrown = onward.plus((place - prop.position).unit(), rng.between(3.0, 7.0))
            self.remains.append(
                bodies.add(
                    scrap.form,
                    place,
                    prop.rotation * scrap.rotation,
                    thrown.raised(rng.between(5.0, 11.0)),
                    rng.in_ball() * 9.0,
                )
            )
        self._make_new()
        self.wrecked, self.wrecked_at, self.revs, self.load = True, toys.age, 0.0, 0.0

    def _replace(self, world: World, toys: Toys) -> None:
        self._clear_remains(toys, self.aircraft.start.position)
        self.prop = self.set_down(toys)
        self._make_new()
        for player in world.players:
            if player.seat is self:
                pawn, waiting, origin = player.pawn, self.aircraft.airspace.waiting, player.pawn.body.position
                place = waiting.position + (self.prop.position - self.aircraft.start.position)
                player.seat = None
                pawn.put(world.space, room_near(world.space, pawn.body.hull, place) or place, ZERO)
                pawn.yaw, pawn.pitch = waiting.yaw, waiting.pitch
                world.events.append(Event(EventKind.TELEPORT, pawn.body.position, player.id, vector=origin))

    def _clear_remains(self, toys: Toys, round_place: Vec3 | None) -> None:
        """All of them, or those in the way of a take-off from a place."""
        for prop in self.remains:
            if round_place is None or prop.position.distance(round_place) < 2.0 * _WAITING:
                _discard(toys, prop)
        self.remains = [prop for prop in self.remains if toys.bodies.holds(prop)]

    def _is_missed(self, world: World) -> bool:
        """Whether it was left far away, and someone has come for it."""
        places = [player.pawn.body.position for player in world.players if player.present]
        return any(place.distance(self.aircraft.start.position) < _WAITING for place in places) and all(
            place.distance(self.prop.position) > _WATCHING for place in places
        )


def _discard(toys: Toys, prop: Prop) -> None:
    if toys.bodies.holds(prop):
        toys.bodies.remove(prop)


def _land_under(toys: Toys, point: Vec3) -> float:
    terrain = toys.scenery.terrain
    return 0.0 if terrain is None else terrain.height(point.x, point.z)


def _tail_grip(air: Airflow) -> float:
    return clamp(air.most_lift * 2.0 - 0.4, 0.0, 1.0)


def _revs_for(air: Airflow, throttle: float) -> float:
    return min(0.15 + 0.6 * throttle + 0.22 * air.speed / air.airframe.top_speed, 1.0)


def _eased(stick: float, goal: float) -> float:
    return approach(stick, goal, (_STICK_RETURN if (goal - stick) * stick < 0.0 else _STICK_RATE) * TICK)
