"""A bot that goes to the plane, takes off, flies past each of some places, and lands where it began."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.bots.boarding import Boarding
from kickback.core.trig import DEGREE, atan2, direction
from kickback.core.vec import Vec3, clamp
from kickback.sim.command import Command
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.car import move_for
from kickback.sim.vehicles.flight import stick_for
from kickback.sim.vehicles.laps import Timekeeper
from kickback.sim.vehicles.plane import Plane
from kickback.sim.vehicles.plane_controls import thumb_for
from kickback.sim.world import World

_CLEAR: Final = 10.0  # Metres up, from which it steers.
_ABEAM: Final = 60.0  # Metres within which a place that is no longer ahead has been passed.
_STEEPEST: Final = 25.0 * DEGREE

# Each is metres down the runway, to its right, and up.
_PATTERN: Final = ((180.0, 150.0, 55.0), (-230.0, 150.0, 50.0), (-310.0, 60.0, 45.0))
_TOUCHDOWN: Final = 45.0
_GLIDE: Final = 0.13  # Metres down for each along.
_LEAD: Final = 70.0  # Metres ahead, on the line of its approach, that it steers for.
_APPROACH: Final = 1.5  # Times the speed of a stall.


class Pilot:
    """With no waypoints it flies the level's air race. After a crash it begins again."""

    def __init__(self, player: int = 0, seed: int = 1, waypoints: Sequence[Vec3] | None = None) -> None:
        self._player, self._waypoints = player, waypoints
        self._boarding = Boarding()
        self._ahead: list[Vec3] | None = None  # What it has yet to pass, once it is aboard.
        self.has_landed = False

    def command(self, world: World) -> Command:
        toys, player, sandbox = world.toys, world.players[self._player], world.stage.level.sandbox
        plane = next((each for each in (toys.works if toys else ()) if isinstance(each, Plane)), None)
        if toys is None or sandbox is None or plane is None or plane.wrecked:
            return Command()
        if player.seat is not plane:
            home = plane.aircraft.start.position
            district = min(sandbox.districts, key=lambda each: each.arrival.position.distance(home))
            self._ahead, self.has_landed = None, False
            return self._boarding.command(world, toys, player, plane, district.id)
        if self._ahead is None:
            pattern = [_from_the_runway(plane, *place) for place in _PATTERN]
            self._ahead = [*(_race_in(toys) if self._waypoints is None else self._waypoints), *pattern]
        return self._tour(plane, self._ahead) if self._ahead else self._land(plane)

    def _tour(self, plane: Plane, ahead: list[Vec3]) -> Command:
        if plane.gear.touching or (plane.controls.climbing_out and plane.height < _CLEAR):
            return Command(sprint=True)
        place, way = ahead[0], ahead[0] - plane.prop.position
        if way.flat_length() < _ABEAM and way.dot(plane.prop.velocity) < 0.0:
            ahead.pop(0)
        return fly_toward(plane, place, 1.0 if len(ahead) >= len(_PATTERN) else 0.55)

    def _land(self, plane: Plane) -> Command:
        start, speed = plane.aircraft.start, plane.prop.velocity.length()
        along = (plane.prop.position - start.position).dot(direction(start.yaw)) + _LEAD
        aim = _from_the_runway(plane, along, 0.0, max((_TOUCHDOWN - along) * _GLIDE, -2.0))
        if plane.gear.touching:
            self.has_landed = speed < 0.1
            steer = clamp(plane.prop.unplace(aim).x * 0.1, -1.0, 1.0)
            return Command(move=(steer, 0.0), crouch=True, jump=True)
        lacking = _APPROACH * plane.aircraft.airframe.stall_speed - speed
        return fly_toward(plane, aim, clamp(0.2 + 0.2 * lacking, 0.0, 0.65))


def fly_toward(plane: Plane, place: Vec3, throttle: float, steepest: float = _STEEPEST) -> Command:
    way = place - plane.prop.position
    climb = clamp(atan2(way.y, way.flat_length()), -steepest, steepest)
    roll, pull = stick_for(plane.airflow(), way, climb)
    lever = throttle - plane.controls.throttle
    return Command(
        move=move_for(thumb_for(roll), -thumb_for(pull)), sprint=lever > 0.01, crouch=lever < -0.01
    )


def _race_in(toys: Toys) -> list[Vec3]:
    for works in toys.works:
        if isinstance(works, Timekeeper) and works.circuit.controls == "plane":
            return [gate.centre for gate in (*works.circuit.gates, works.circuit.gates[0])]
    return []


def _from_the_runway(plane: Plane, along: float, right: float, up: float) -> Vec3:
    start = plane.aircraft.start
    way = direction(start.yaw)
    return start.position.plus(way, along).plus(way.rightward(), right).raised(up)
