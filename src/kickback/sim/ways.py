"""The level as routes see it: doors stand open, and pads, pushes and teleporters lead where they throw."""

from __future__ import annotations

from typing import Final

from kickback.core.brush import Bounds, bounds_of_model
from kickback.core.collision import Hull, Space
from kickback.core.nav import Launch
from kickback.core.pose import Pose
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.fixtures import Door
from kickback.sim.level import Level
from kickback.sim.movement.body import Body, move
from kickback.sim.movement.pads import Pad
from kickback.sim.movement.tuning import SHOOTER
from kickback.sim.zones import Push, Teleporter, ZoneMap

_LONGEST_FLIGHT: Final = ticks(6.0)
_STEP_INTO: Final = 2.0  # Metres that a zone may hang over its floor.


def lets_enemies_through(door: Door, bounds: Bounds) -> bool:
    """Not a lift, which is opened from on top of it, nor one that waits for a wave or leads out."""
    return not (door.after_wave or door.gate) and any(
        sensor.low.y < bounds.high.y - 0.5 for sensor in door.sensors
    )


def open_doors(space: Space, level: Level, bounds: dict[int, Bounds]) -> None:
    for index, fixture in enumerate(level.fixtures):
        number = len(level.chunks) + index
        if not isinstance(fixture, Door):
            continue
        # In a time trial, the way on leads through the doors that its waves unlock.
        if lets_enemies_through(fixture, bounds[number]) or (fixture.after_wave and level.trial is not None):
            space.chunks[number].pose = Pose(fixture.travel)


def launches_of(
    level: Level, pads: tuple[Pad, ...], space: Space, zones: ZoneMap, hull: Hull
) -> list[Launch]:
    launches = [Launch(pad.position, pad.radius, pad.target) for pad in pads]
    for zone in level.zones:
        if isinstance(zone, (Push, Teleporter)):
            bounds = bounds_of_model(zone.volume)
            size, middle = bounds.high - bounds.low, bounds.centre()
            start = space.floor_below(hull, middle.with_y(bounds.low.y + min(size.y / 2.0, 0.5)), _STEP_INTO)
            if start is not None:
                target = (
                    zone.exit.position
                    if isinstance(zone, Teleporter)
                    else _landing(space, zones, hull, start)
                )
                launches.append(Launch(start, min(size.x, size.z) / 2.0, target))
    return launches


def throw_body(body: Body, space: Space, zones: ZoneMap) -> bool:
    """What pushes and teleporters do to anything that is not a player. Says whether either did."""
    for zone in zones.along(body.hull, body.previous, body.position - body.previous, space.tide):
        if isinstance(zone, Push):
            body.set_velocity(zone.velocity)
            return True
        if isinstance(zone, Teleporter) and zone.takes_enemies and space.fits(body.hull, zone.exit.position):
            body.teleport(space, zone.exit.position, ZERO)
            return True
    return False


def _landing(space: Space, zones: ZoneMap, hull: Hull, start: Vec3) -> Vec3:
    body = Body(hull, start)
    for _ in range(_LONGEST_FLIGHT):
        if not throw_body(body, space, zones) and body.on_ground:
            break
        body.previous = body.position
        move(body, space, SHOOTER.gravity)
    return body.position
