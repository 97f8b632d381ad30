"""A box that moves through the level: sliding along walls, up stairs and down slopes.

Players and enemies share it. On the ground a body's velocity is level, and slopes only change its height;
on something that moves, its velocity is relative to that.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kickback.core.collision import MISS, WALKABLE, Hull, Space
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK

STEP_HEIGHT: Final = 0.57
ADRIFT: Final = -1

_LONGEST_STRIDE: Final = 0.28  # Any longer, and stairs at 45 degrees could rise by more than a step.
_STEP_DOWN: Final = Vec3(0.0, -STEP_HEIGHT, 0.0)
_FOOTING: Final = 0.02
_RAMP_FLIGHT: Final = 5.6  # Rising faster than this (m/s), a body skims up a slope without landing.
_LEVEL: Final = 0.999
_MOST_BUMPS: Final = 5
_GRAZING: Final = -1e-9


@final
@mypyc_attr(serializable=True)
class Body:
    def __init__(self, hull: Hull, position: Vec3) -> None:
        self.hull = hull
        self.position = position
        self.previous = position  # A tick ago: the view draws between the two.
        self.velocity = ZERO
        self.on_ground = False
        self.floor = UP  # The normal of what it last stood on.
        self.slope = UP  # The same, but kept while the box still overhangs a ramp's top,
        self.past_slope = 0.0  # which it has left by this many metres.
        self.carrier: i64 = ADRIFT  # The chunk that it stands or hangs on.
        # What this tick brought:
        self.blocked = False  # a wall in its way,
        self.shoved = False  # a push,
        self.stepped = 0.0  # and the height that stairs added in one go.

    def centre(self) -> Vec3:
        return self.position.raised(self.hull.height / 2.0)

    def push(self, impulse: Vec3) -> None:
        self.set_velocity(self.velocity + impulse)
        self.shoved = self.shoved or impulse != ZERO

    def set_velocity(self, velocity: Vec3) -> None:
        """Enough of a rise lifts it off the ground, which absorbs any less."""
        self.on_ground = self.on_ground and velocity.y < 0.5
        self.velocity = velocity.flat() if self.on_ground else velocity

    def slope_lift(self) -> float:
        """How fast the floor rises under it."""
        return max(0.0, -self.velocity.flat().dot(self.slope) / self.slope.y)

    def settle(self, space: Space, velocity: Vec3) -> None:
        """Lands, if there is a floor just under it."""
        self.velocity = velocity
        self.on_ground = False
        _leave_carrier(self, space)
        _land(self, space)

    def teleport(self, space: Space, position: Vec3, velocity: Vec3) -> None:
        self.position = position
        self.carrier = ADRIFT
        self.settle(space, velocity)
        self.previous = self.position


def move(body: Body, space: Space, gravity: float) -> None:
    """One tick of walking or falling."""
    body.blocked = False
    if body.on_ground:
        strides = 1 + int(body.velocity.flat_length() * TICK / _LONGEST_STRIDE)
        for _ in range(strides):
            _slide_or_step(body, space, TICK / strides)
            if body.on_ground:
                _follow_floor(body, space, TICK / strides)
    else:
        # Half before and half after, which makes a jump an exact parabola.
        body.velocity = body.velocity.raised(-gravity * TICK / 2.0)
        _slide_or_step(body, space, TICK)
        body.settle(space, body.velocity.raised(-gravity * TICK / 2.0))


def fly(body: Body, space: Space) -> None:
    """One tick with no gravity, stairs or landing."""
    body.on_ground = False
    body.blocked = _slide(body, space, TICK)


def _follow_floor(body: Body, space: Space, seconds: float) -> None:
    hit = space.sweep(body.hull, body.position, _STEP_DOWN)
    if hit.is_floor():
        body.position = body.position.raised(-STEP_HEIGHT * hit.fraction)
        if hit.normal.y > _LEVEL:
            body.stepped -= STEP_HEIGHT * hit.fraction
            if body.slope.y <= _LEVEL:
                body.past_slope += body.velocity.flat_length() * seconds
                body.slope = (
                    body.slope
                    if body.past_slope < 2.0 * body.hull.reach(body.slope.flat().unit()) + _LONGEST_STRIDE
                    else UP
                )
        else:
            body.slope, body.past_slope = hit.normal, 0.0
        body.floor, body.carrier = hit.normal, hit.chunk
    else:
        # Off the end of a ramp it keeps climbing.
        body.on_ground = False
        body.velocity = body.velocity.with_y(body.slope_lift())


def _leave_carrier(body: Body, space: Space) -> None:
    """It keeps the carrier's speed, but is not thrown down by a lift that sinks."""
    if body.carrier != ADRIFT:
        if space.chunks[body.carrier].moving:
            drift = _drift(body, space)
            body.velocity += drift.with_y(max(drift.y, 0.0))
        body.carrier = ADRIFT


def _drift(body: Body, space: Space) -> Vec3:
    return (space.chunks[body.carrier].carried(body.position) - body.position) * (1.0 / TICK)


def _land(body: Body, space: Space) -> None:
    if body.velocity.y > _RAMP_FLIGHT:
        return
    hit = space.sweep(body.hull, body.position, Vec3(0.0, -_FOOTING, 0.0))
    if hit.is_floor() and body.velocity.dot(hit.normal) <= -_GRAZING:
        body.position = body.position.raised(-_FOOTING * hit.fraction)
        body.floor = body.slope = hit.normal
        body.carrier, body.past_slope = hit.chunk, 0.0
        body.velocity = (body.velocity - _drift(body, space)).flat()
        body.on_ground = True


def _slide_or_step(body: Body, space: Space, seconds: float) -> None:
    """Slides. If that meets a wall, tries again from a step higher and keeps whichever got further."""
    start, velocity = body.position, body.velocity
    if not _slide(body, space, seconds):
        return
    slid, slid_velocity = body.position, body.velocity
    lift = STEP_HEIGHT * space.sweep(body.hull, start, Vec3(0.0, STEP_HEIGHT, 0.0)).fraction
    body.position, body.velocity = start.raised(lift), velocity
    still_blocked = _slide(body, space, seconds)
    drop = Vec3(0.0, -lift - _FOOTING, 0.0)
    floor = space.sweep(body.hull, body.position, drop)
    landing = body.position + drop * floor.fraction
    if floor.is_floor() and landing.flat_distance(start) > slid.flat_distance(start) + 1e-6:
        body.position = landing
        if floor.normal.y > _LEVEL:
            body.stepped += landing.y - slid.y
        body.blocked = still_blocked
    else:
        body.position, body.velocity = slid, slid_velocity
        body.blocked = True


def _slide(body: Body, space: Space, seconds: float) -> bool:
    """Moves along whatever it meets, losing only the speed into it. Says whether that was an obstacle."""
    path = body.velocity * seconds
    hit = space.sweep(body.hull, body.position, path)
    body.position = body.position.plus(path, hit.fraction)
    if hit is MISS:
        return False
    wanted = body.velocity
    planes: list[Vec3] = []
    obstructed = False
    while hit is not MISS:
        if hit.stuck or len(planes) == _MOST_BUMPS:
            body.velocity = ZERO
            return True
        obstructed = obstructed or body.on_ground or abs(hit.normal.y) < WALKABLE
        # To a walker every obstacle is upright: slopes are climbed by stepping, and never bounce it.
        planes.append(hit.normal.flat().unit() if body.on_ground else hit.normal)
        body.velocity = _along(wanted, planes)
        seconds *= 1.0 - hit.fraction
        path = body.velocity * seconds
        hit = space.sweep(body.hull, body.position, path)
        body.position = body.position.plus(path, hit.fraction)
    return obstructed


def _along(velocity: Vec3, planes: list[Vec3]) -> Vec3:
    """What is left of a velocity that may enter none of the planes: along one, along a crease, or nothing."""
    for plane in planes:
        if velocity.dot(plane) < 0.0 and _clears(velocity.without(plane), planes):
            return velocity.without(plane)
    for index, plane in enumerate(planes):
        for other in planes[:index]:
            crease = plane.cross(other).unit()
            along = crease * velocity.dot(crease)
            if crease is not ZERO and _clears(along, planes):
                return along
    return ZERO


def _clears(velocity: Vec3, planes: list[Vec3]) -> bool:
    return all(velocity.dot(plane) >= _GRAZING for plane in planes)
