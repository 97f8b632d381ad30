"""One wheel of a car: a ray for its spring, and a tyre whose grip is shared between turning and pulling."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Space
from kickback.core.model import Frame, rotation
from kickback.core.rigid import GRAVITY
from kickback.core.trig import DEGREE, wrapped
from kickback.core.vec import UP, ZERO, Vec3, approach, clamp
from kickback.sim.clock import TICK
from kickback.sim.vehicles.car_build import DIRT, GRASS, TARMAC, Axle, Build, Patch, Surface
from kickback.sim.vehicles.vehicle import Tyre

_HEADROOM: Final = 0.25  # Metres over the hub at which its ray starts.
_STEEPEST: Final = 0.45  # The cosine of the angle to the ground beyond which a tyre cannot bear on it.
_DAMPING: Final = 0.5  # Of what is critical.
_STOP: Final = 6.0  # How much stiffer than its spring.
_MOST_LOAD: Final = 7.0  # Times what it bears at rest.
_PEAK_SLIP: Final = 0.085  # Sideways speed for each m/s forward, at which it has most of its grip.
_CRAWL: Final = 4.0  # m/s below which slip is measured as if at this speed, to keep it stable.
_HOLDING: Final = 25.0  # Per second: how much of its last speed a brake takes.
_LOCKED: Final = 0.62  # The share of its grip that it keeps under the handbrake.
_ANTI_LOCK: Final = 0.9  # The share of its grip that the foot brake may ask for,
_MOST_SPIN: Final = 1.15  # and the engine.
_PULL_FIRST: Final = 0.6  # How far pulling takes its grip before turning has any: the driven end lets go.
_BUILT: Final = 0.02  # Metres over the terrain from which the ground is something built.
_DROOPING: Final = 2.0  # m/s
_SPINNING: Final = 9.0  # m/s of its tread, at full wheelspin.


@final
@mypyc_attr(serializable=True)
class Wheel:
    def __init__(self, axle: Axle, side: float, weight: float) -> None:
        self.axle = axle
        self.hub = Vec3(axle.hub.x * side, axle.hub.y, axle.hub.z)
        self.weight = weight  # Newtons that it bears at rest.
        self.tyre = Tyre()
        self.rise = 0.0  # Metres from where it is at rest.
        self.wheelspin = 0.0  # From 0 to 1.
        self._normal = UP
        self._rolled = 0.0  # Radians.
        self._pace = 0.0  # m/s of its tread.

    def feel(self, build: Build, body: Frame, scenery: Space, patches: tuple[Patch, ...]) -> None:
        """Finds the ground."""
        reach = _HEADROOM + build.radius + build.sag
        start, path, tyre = body.place(self.hub.raised(_HEADROOM)), body.y * -reach, self.tyre
        hit = scenery.ray(start, path)
        tyre.on_ground = hit.fraction < 1.0 and not hit.stuck and hit.normal.dot(body.y) > _STEEPEST
        if tyre.on_ground:
            self.rise, self._normal = reach * (1.0 - hit.fraction) - build.sag, hit.normal
            tyre.contact = start.plus(path, hit.fraction)
            tyre.surface = surface_at(scenery, patches, tyre.contact)
            tyre.on_tarmac = tyre.surface is TARMAC
        else:
            self.rise = approach(self.rise, -build.sag, _DROOPING * TICK)
            tyre.sliding = self.wheelspin = 0.0

    def spring(self, build: Build, velocity: Vec3, opposite: Wheel) -> Vec3:
        """The force with which it holds the body up. `velocity` is the body's, at the ground."""
        stiffness = self.weight / build.sag
        squeeze = self.rise + _STOP * max(self.rise - build.travel, 0.0)
        squeeze += self.axle.anti_roll * (self.rise - opposite.rise)
        damper = 2.0 * _DAMPING * sqrt(stiffness * self.weight / GRAVITY)
        load = self.weight + stiffness * squeeze - damper * velocity.dot(self._normal)
        return self._normal * clamp(load, 0.0, _MOST_LOAD * self.weight)

    def grip(
        self,
        build: Build,
        velocity: Vec3,
        heading: Vec3,
        load: float,
        pull: float,
        brake: float,
        locked: bool,
    ) -> Vec3:
        """The force along the ground. `pull` is in newtons, and `brake` from 0 to 1."""
        normal, surface = self._normal, self.tyre.surface
        ahead = heading.without(normal).unit()
        aside = ahead.cross(normal)
        forward, sideways = velocity.dot(ahead), velocity.dot(aside)
        # A tyre gains less grip than load, so an axle that leans hard has less in all.
        friction = self.axle.grip * (1.08 - 0.08 * min(load / self.weight, 3.0))
        limit = load * friction * build.grip_on(surface)
        if limit <= 0.0:
            return ZERO
        # What would hold it on a slope. Without that, it could only resist a slide that had begun.
        hold = load / max(normal.y, _STEEPEST) * max(1.0 - velocity.length() / _CRAWL, 0.0)
        stopping = hold * ahead.y - forward * _HOLDING * load / GRAVITY
        if locked:
            along, across = stopping, hold * aside.y - sideways * _HOLDING * load / GRAVITY
            limit *= 1.0 - (1.0 - _LOCKED) * min(velocity.length() / _CRAWL, 1.0)
            self._pace, self.wheelspin = 0.0, 0.0
            self.tyre.sliding = sqrt(forward * forward + sideways * sideways)
        else:
            slip = sideways / max(abs(forward), _CRAWL) / _PEAK_SLIP
            pulling = min(abs(pull) / limit, 1.0)
            cornering = limit * sqrt(1.0 - _PULL_FIRST * pulling * pulling)
            across = hold * aside.y - cornering * slip / sqrt(1.0 + slip * slip) * 1.05
            most = brake * _ANTI_LOCK * limit + surface.rolling * load
            along = clamp(pull, -_MOST_SPIN * limit, _MOST_SPIN * limit) + clamp(stopping, -most, most)
            self.wheelspin = clamp(abs(pull) / limit - 1.0, 0.0, 1.0)
            self._pace = forward + self.wheelspin * (_SPINNING if pull > 0.0 else -_SPINNING)
            scrub = max(abs(sideways) - 1.5 * _PEAK_SLIP * abs(forward), 0.0)
            self.tyre.sliding = scrub + self.wheelspin * _SPINNING
        return (ahead * along).plus(aside, across).limited(limit)

    def roll(self, build: Build, steer: float) -> Frame:
        """Turns it by a tick, and gives its pose. `steer` is in radians to the right."""
        self._rolled = wrapped(self._rolled + self._pace / build.radius * TICK)
        place = self.hub.raised(min(self.rise, build.travel))
        return rotation(-self._rolled / DEGREE, -steer / DEGREE, 0.0, place)


def surface_at(scenery: Space, patches: tuple[Patch, ...], point: Vec3) -> Surface:
    for patch in patches:
        if patch.bounds.contains(point):
            return patch.surface
    terrain = scenery.terrain
    if terrain is None or point.y > terrain.height(point.x, point.z) + _BUILT:
        return TARMAC
    road = terrain.road_at(point)
    return GRASS if road is None else TARMAC if road.paving == "tarmac" else DIRT
