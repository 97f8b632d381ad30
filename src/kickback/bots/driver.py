"""A bot that goes to a car, gets in and follows a line, as fast as it judges that its tyres allow."""

from __future__ import annotations

from itertools import pairwise
from math import ceil, sqrt
from typing import Final

from kickback.bots.boarding import Boarding
from kickback.core.collision import Space
from kickback.core.rigid import GRAVITY
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.props.sandbox import Outing
from kickback.sim.vehicles.car import Motor, move_for
from kickback.sim.vehicles.car_wheel import surface_at
from kickback.sim.world import World

_STEP: Final = 3.0  # Metres between the points of its line.
_SMOOTHINGS: Final = 4
_CORNERING: Final = 0.8  # The shares of its grip that it trusts in a bend,
_BRAKING: Final = 0.5  # and before one.
_AHEAD: Final = 0.45  # Seconds that it looks ahead by,
_LEAST_AHEAD: Final = 4.5  # and metres more.
_PEDAL: Final = 0.6  # For each m/s that it lacks.
_CREEP: Final = 1.2  # m/s
_BRISK: Final = 8.0
_LIFTING: Final = 4.0
_YAW_DAMPING: Final = 0.12  # Seconds.
_STUCK: Final = ticks(1.5)
_BACKING: Final = ticks(1.5)


class Driver:
    """It takes the level's `Outing`, unless it is given another."""

    def __init__(self, player: int = 0, seed: int = 1, outing: Outing | None = None) -> None:
        self._player, self._outing = player, outing
        self._line: _Line | None = None
        self._boarding = Boarding()
        self._stuck_for = self._backing = 0

    def command(self, world: World) -> Command:
        sandbox, player = world.stage.level.sandbox, world.players[self._player]
        outing = self._outing or (None if sandbox is None else sandbox.outing)
        if outing is None or world.toys is None:
            return Command()
        if not isinstance(player.seat, Motor):
            self._line = None
            cars = (each for each in world.toys.works if isinstance(each, Motor))
            car = next(each for each in cars if each.car.id == outing.car)
            return self._boarding.command(world, world.toys, player, car, outing.district)
        self._line = self._line or _Line(outing, player.seat, world.toys.scenery)
        return self._drive(player.seat, self._line)

    def _drive(self, car: Motor, line: _Line) -> Command:
        prop, speed = car.prop, car.speed()
        line.keep_up(prop.position)
        target = prop.unplace(line.ahead(_LEAST_AHEAD + _AHEAD * abs(speed)).with_y(prop.position.y))
        # The arc that would take it there; and more lock, or less, while it is not turning as that would.
        bend = 2.0 * target.x / max(target.x * target.x + target.z * target.z, 1.0)
        wheels = bend * car.car.build.wheelbase() + _YAW_DAMPING * (bend * speed + prop.spin().y)
        steer = clamp(wheels / car.lock(), -1.0, 1.0) if target.z < 0.0 else 1.0 if target.x > 0.0 else -1.0
        gas = clamp((line.pace() - speed) * _PEDAL, -1.0, 1.0)
        if line.pace() == 0.0:
            return Command(move=(0.0, -1.0 if speed > _CREEP else 0.0))
        if speed > _BRISK:  # It lifts off as it runs out of lock.
            gas = min(gas, max((1.0 - abs(wheels) / car.lock()) * _LIFTING, -0.3))
        self._stuck_for = self._stuck_for + 1 if abs(speed) < _CREEP / 2.0 and gas > 0.0 else 0
        if self._stuck_for > _STUCK:
            self._stuck_for, self._backing = 0, _BACKING
        if self._backing:
            self._backing, steer, gas = self._backing - 1, -steer, -1.0
        return Command(
            move=move_for(steer, gas),
            reload=car.is_stranded(),
        )


class _Line:
    """Evenly spaced points, and the speed to pass each at. From its last it goes on to the first of its lap."""

    def __init__(self, outing: Outing, car: Motor, scenery: Space) -> None:
        way = _spaced([car.prop.position, *outing.way, *outing.lap[:1]])
        lap = _spaced([*outing.lap, *outing.lap[:1]]) or [outing.way[-1]]  # A lap of one point is a stop.
        self._points, self._lap_begins = way + lap, len(way)
        self._at = 0
        for _ in range(_SMOOTHINGS):
            self._points = [
                self._before(at).lerp(self._point(at + 1), 0.5).lerp(point, 0.5)
                for at, point in enumerate(self._points)
            ]
        build, count = car.car.build, len(self._points)
        grounds = [
            surface_at(scenery, car.car.patches, _on_the_ground(scenery, point)) for point in self._points
        ]
        grips = [GRAVITY * min(build.front.grip, build.rear.grip) * build.grip_on(each) for each in grounds]
        self._paces = [sqrt(_CORNERING * grips[at] * self._radius(at)) for at in range(count)]
        if not outing.lap:
            self._paces[-1] = 0.0
        for at in [*reversed(range(count))] * 2:
            onward = self._paces[self._index(at + 1)]
            self._paces[at] = min(self._paces[at], sqrt(onward * onward + 2.0 * _BRAKING * grips[at] * _STEP))

    def keep_up(self, place: Vec3) -> None:
        while self._point(self._at + 1).flat_distance(place) < self._point(self._at).flat_distance(place):
            self._at = self._index(self._at + 1)

    def ahead(self, distance: float) -> Vec3:
        steps, share = divmod(distance / _STEP, 1.0)
        return self._point(self._at + int(steps)).lerp(self._point(self._at + int(steps) + 1), share)

    def pace(self) -> float:
        return self._paces[self._index(self._at + 1)]

    def _index(self, at: int) -> int:
        count = len(self._points)
        return at if at < count else self._lap_begins + (at - count) % (count - self._lap_begins)

    def _point(self, at: int) -> Vec3:
        return self._points[self._index(at)]

    def _before(self, at: int) -> Vec3:
        return self._points[-1 if at == self._lap_begins else max(at - 1, 0)]

    def _radius(self, at: int) -> float:
        before, here, after = self._before(at), self._point(at), self._point(at + 1)
        turn = before.heading_to(here).cross(here.heading_to(after)).length() if at else 0.0
        return before.flat_distance(after) / 2.0 / max(turn, 1e-3)


def _on_the_ground(scenery: Space, point: Vec3) -> Vec3:
    return point if scenery.terrain is None else scenery.terrain.on_ground(point.x, point.z)


def _spaced(corners: list[Vec3]) -> list[Vec3]:
    """Points at equal steps along them, without the last."""
    length = sum(one.flat_distance(other) for one, other in pairwise(corners))
    count = ceil(length / _STEP)
    points: list[Vec3] = []
    passed = 0.0
    for one, other in pairwise(corners):
        span = one.flat_distance(other)
        while len(points) < count and len(points) * length / count < passed + span:
            points.append(one.lerp(other, (len(points) * length / count - passed) / span))
        passed += span
    return points
