"""A player in a vehicle: their commands go to it, and their pawn goes along."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import TAU, direction, wrapped
from kickback.core.vec import ZERO, Vec3
from kickback.sim.command import Command
from kickback.sim.course import fall_out
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import ADRIFT
from kickback.sim.pawn import STANDING, Pawn
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.vehicle import HANDS_OFF, Vehicle
from kickback.sim.world import World

STOPPED: Final = 2.5  # m/s under which a driver may get out.

_DOORS: Final = [0.25, -0.25, 0.5, 0.0, 0.125, -0.125, 0.375, -0.375]  # Turns from its nose.
_STEP_OUT: Final = 0.7  # Metres clear of its side.
_DROP: Final = 3.0
_IN_THE_WAY: Final = 8.0  # kg. What is lighter is kicked aside.


def sit(world: World, toys: Toys, player: Player, vehicle: Vehicle, command: Command) -> None:
    """A driver's turn."""
    pawn = player.pawn
    leaving = command.punch and not pawn.command.punch
    pawn.yaw, pawn.pitch, pawn.command, vehicle.command = command.yaw, command.pitch, command, command
    if leaving and vehicle.prop.velocity.length() < STOPPED:
        alight(world, toys, player, vehicle)


def alight(world: World, toys: Toys, player: Player, vehicle: Vehicle) -> bool:
    """False if it is hemmed in all round and above."""
    place = _way_out(toys, vehicle)
    if place is None:
        world.events.append(Event(EventKind.NO_ROOM, player.pawn.eye(), player.id))
        return False
    player.seat, vehicle.command = None, HANDS_OFF
    player.pawn.put(world.space, place, ZERO)
    player.pawn.yaw = wrapped(player.pawn.yaw + vehicle.yaw())
    world.events.append(Event(EventKind.ALIGHT, place, player.id, subject=vehicle.machine))
    return True


def keep_seated(world: World, toys: Toys) -> None:
    """Call after each step of the engine."""
    for works in toys.works:
        if isinstance(works, Vehicle):
            works.command = HANDS_OFF
    for player in world.players:
        vehicle, pawn = player.seat, player.pawn
        if not player.present:
            player.seat = None
        elif vehicle is not None and not toys.bodies.holds(vehicle.prop):  # It fell out of the world.
            fall_out(world, player)
        elif vehicle is not None:
            go_along(pawn, vehicle)


def go_along(pawn: Pawn, vehicle: Vehicle) -> None:
    body, feet = pawn.body, vehicle.prop.place(vehicle.machine.eye).raised(-pawn.eye_height)
    body.previous, body.position, body.velocity = body.position, feet, vehicle.prop.velocity
    body.on_ground, body.carrier = False, ADRIFT


def _way_out(toys: Toys, vehicle: Vehicle) -> Vec3 | None:
    """Beside it, with nothing between; or else on its roof."""
    prop, scenery = vehicle.prop, toys.scenery
    nose = vehicle.yaw()
    for turn in _DOORS:
        way = direction(nose + turn * TAU)
        abreast = prop.position + (direction(nose) * -vehicle.machine.seat.z).without(way)  # Of its seat.
        over = abreast.plus(way, _extent(vehicle, way) + _STEP_OUT).raised(0.3)
        if scenery.in_sight(prop.position, over) and scenery.fits(STANDING, over):
            floor = scenery.floor_below(STANDING, over, _DROP)
            if floor is not None and _is_free(toys, prop, floor):
                return floor
    roof = prop.position.raised(_extent(vehicle, Vec3(0.0, 1.0, 0.0)) + 0.05)
    fits = scenery.in_sight(prop.position, roof) and scenery.fits(STANDING, roof)
    return roof if fits and _is_free(toys, prop, roof) else None


def _is_free(toys: Toys, left: Prop, feet: Vec3) -> bool:
    """Of other props, both there and on the way."""
    middle = feet.raised(STANDING.height / 2.0)
    way = middle - left.position
    for prop in toys.bodies.near(middle, way.length()):
        between = 0.0 <= prop.met_by(left.position, way.unit())[0] < way.length()
        if prop is not left and prop.form.mass >= _IN_THE_WAY and (between or _overlaps(prop, middle)):
            return False
    return True


def _overlaps(prop: Prop, middle: Vec3) -> bool:
    """With someone who stands. Near an edge it may say so when they are just clear."""
    inside = prop.unplace(middle)
    for plane in prop.form.planes:
        normal = prop.rotation.turn(plane.normal)
        reach = STANDING.reach(normal) + abs(normal.y) * STANDING.height / 2.0
        if plane.normal.dot(inside) - plane.distance > reach:
            return False
    return True


def _extent(vehicle: Vehicle, way: Vec3) -> float:
    inward = vehicle.prop.rotation.unturn(way)
    return max([corner.dot(inward) for corner in vehicle.prop.form.solid.corners])
