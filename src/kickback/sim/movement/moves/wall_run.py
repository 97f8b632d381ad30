"""Running along a wall, and kicking off it. It begins only from a glancing jump at a real wall."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import MISS
from kickback.core.vec import ZERO, Vec3, approach
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.movement.body import STEP_HEIGHT, move
from kickback.sim.movement.ledges import UPRIGHT
from kickback.sim.movement.loadout import WALL_JUMP, WALL_RUN
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.quake import accelerated
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import CROUCHED

_GLANCING: Final = 0.68  # The sine of the widest angle into the wall,
_PARTING: Final = 0.05  # and away from it.
_ELBOW_ROOM: Final = 1.9  # Metres to the far wall. Any less, and this is a corridor.
_RUNWAY: Final = 1.5  # How far the wall must go on. Any less, and it is a pillar.
_SHARPEST_BEND: Final = 0.75  # A cosine.
_ALIKE: Final = 0.8  # The cosine within which two directions are one.
_SAME_PLANE: Final = 1.0  # Metres.
_STEERING: Final = 0.3  # The least of a wish that counts.
_STRETCH: Final = 0.3  # Metres further that it keeps a wall than it takes one.
_ACCEL: Final = 2.0  # Sprint speeds a second.
_KNEE: Final = 0.35
_HEAD: Final = 1.7
_FLOAT_BELOW: Final = 2.5  # m/s: a faster rise meets full gravity, or a jump would soar.
_GRIP: Final = 70.0  # m/s^2 with which the feet check a fall.
_SLIP: Final = 0.5  # m/s of falling that they allow at first.
_THROWN_OFF: Final = 3.0  # m/s outward.


def begin_wall_run(now: Moment) -> bool:
    pawn, body = now.pawn, now.body
    heading, speed = body.velocity.flat().unit(), body.velocity.flat_length()
    if (
        not now.can(WALL_RUN)
        or body.on_ground
        or pawn.wet
        or pawn.stance is Stance.WALL_RUNNING
        or now.wish.dot(heading) < _STEERING
    ):
        return False
    for side in (heading.rightward(), -heading.rightward()):
        normal = _wall_toward(now, side * now.tuning.wall_run.reach + heading * (speed * TICK))
        if normal is not None and _is_meant(now, normal) and _is_runnable(now, normal):
            now.enter(Stance.WALL_RUNNING)
            pawn.find_footing()
            pawn.wall = normal
            _turn_along(now, normal)
            now.announce(EventKind.WALL_RUN, vector=normal)
            return True
    return False


def wall_run(now: Moment) -> None:
    pawn, body, tuning = now.pawn, now.body, now.tuning.wall_run
    normal = _wall_onward(now)
    along = body.velocity.without(pawn.wall).flat().unit()
    wanted = now.wish.dot(along) > _STEERING / 3.0 and now.wish.dot(pawn.wall) < _ALIKE
    if normal is None or not wanted or body.velocity.dot(pawn.wall) > _THROWN_OFF:
        now.enter(Stance.FREE)
        if normal is None:  # The wall ran out, so another in line with it is a new one.
            pawn.spent_wall = ZERO
        move(body, now.space, now.tuning.gravity)
        return
    pawn.wall = normal
    pawn.wall_footing = now.grace()
    _turn_along(now, normal)
    top = now.sprint_speed()
    body.velocity = accelerated(body.velocity, body.velocity.flat().unit() * top, _ACCEL, top)
    slip = -_SLIP - tuning.gravity * pawn.stance_age * TICK
    if body.velocity.y < slip and pawn.stance_age:
        body.velocity = body.velocity.with_y(approach(body.velocity.y, slip, _GRIP * TICK))
    move(body, now.space, now.tuning.gravity if body.velocity.y > _FLOAT_BELOW else tuning.gravity)
    if (
        body.on_ground
        or body.velocity.flat_length() < tuning.least_speed
        or pawn.stance_age + 1 >= ticks(tuning.time)
    ):
        now.enter(Stance.FREE)


def wall_jump(now: Moment) -> bool:
    pawn, body, tuning = now.pawn, now.body, now.tuning
    if not (pawn.wall_footing and now.can(WALL_JUMP)) or body.on_ground:
        return False
    now.enter(Stance.FREE)
    pawn.wall_footing = 0
    body.velocity = (body.velocity + pawn.wall * tuning.wall_run.kick).with_y(
        max(body.velocity.y, tuning.jump_speed)
    )
    now.announce(EventKind.WALL_JUMP, vector=pawn.wall)
    return True


def _wall_onward(now: Moment) -> Vec3 | None:
    """A bend ahead is taken before it is hit, and so costs no speed."""
    wall, stride = now.pawn.wall, now.body.velocity.flat() * TICK
    bend = _wall_toward(now, stride * 1.1)
    if bend is not None and bend.dot(wall) > _SHARPEST_BEND:
        return bend
    beside = _wall_toward(now, wall * -(now.tuning.wall_run.reach + _STRETCH + stride.length()))
    if beside is None or beside == wall:
        return beside
    # Just after an inward bend the old wall is still the nearer, but following it leads into the new one.
    return beside if _wall_toward(now, stride.without(beside).unit() * _RUNWAY) is None else wall


def _wall_toward(now: Moment, path: Vec3) -> Vec3 | None:
    hit = now.space.feel(CROUCHED, now.body.position.raised(STEP_HEIGHT), path)
    return None if hit is MISS or hit.stuck or abs(hit.normal.y) > UPRIGHT else hit.normal.flat().unit()


def _is_meant(now: Moment, normal: Vec3) -> bool:
    pawn, velocity = now.pawn, now.body.velocity.flat()
    again = (
        normal.dot(pawn.spent_wall) > _ALIKE
        and abs((now.body.position - pawn.spent_place).dot(normal)) < _SAME_PLANE
    )
    glancing = -_GLANCING <= velocity.unit().dot(normal) <= _PARTING and now.wish.dot(normal) < _STEERING
    # A head-on hit also leaves speed along the wall, but not a view along it.
    looking_along = now.ahead.dot(normal) >= -_GLANCING
    return (
        glancing
        and looking_along
        and not again
        and velocity.without(normal).length() >= now.tuning.wall_run.least_speed
    )


def _is_runnable(now: Moment, normal: Vec3) -> bool:
    body, space = now.body, now.space
    inward = normal * -(
        body.hull.reach(normal) + now.tuning.wall_run.reach + body.velocity.flat_length() * TICK
    )
    onward = body.position + body.velocity.without(normal).flat().unit() * _RUNWAY
    landing = (
        body.velocity.y < 0.0
        and space.sweep(body.hull, body.position, Vec3(0.0, -STEP_HEIGHT, 0.0)) is not MISS
    )
    return (
        not landing
        and space.ray(onward.raised(_KNEE), inward).normal.dot(normal) > _ALIKE
        and space.ray(onward.raised(_HEAD), inward).normal.dot(normal) > _ALIKE
        and space.ray(body.position.raised(_HEAD), normal * (body.hull.radius + _ELBOW_ROOM)) is MISS
    )


def _turn_along(now: Moment, normal: Vec3) -> None:
    velocity = now.body.velocity
    now.body.velocity = (velocity.flat().without(normal).unit() * velocity.flat_length()).with_y(velocity.y)
