"""Hands in a sandbox: `use` pushes, `punch` picks up and puts down, and `fire` throws what is held."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING, Final

from kickback.core.quat import Quat, between, yawed
from kickback.core.rigid import EVERY_LAYER, LOOSE, SCENERY
from kickback.core.trig import direction, wrapped, yaw_of
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.riding import shift
from kickback.sim.player import Player
from kickback.sim.props.blows import packed_round
from kickback.sim.props.prop import Grip, Prop
from kickback.sim.props.reach import REACH, looked_at, within_reach
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Invitation, Works

if TYPE_CHECKING:
    from kickback.sim.world import World

MOST_CARRIED: Final = 60.0  # kg

_PUSH_REACH: Final = 30.0
_PUSH: Final = 1500.0  # N s,
_PUSH_SPEED: Final = 7.0  # up to so many m/s.
_JOSTLE: Final = 0.6  # The share of each that goes to what is packed round it.
_THROW: Final = 420.0
_THROW_SPEED: Final = 15.0
_LOB: Final = 0.12
_CHEST: Final = 0.66  # Of the hull's height.
_ARMS: Final = 0.42  # Metres from the player's middle to the near side of what is held.
_NEAREST: Final = 0.7  # The share of that distance at which a snagged prop stops its bearer.
_FOLLOWING: Final = 14.0  # Per second: how much of its lag it makes up.
_TURNING: Final = 9.0  # Radians a second at which it swings round.
_GRIP_FORCE: Final = 4500.0  # Newtons.
_SNAGGED: Final = 1.2  # Metres behind its place,
_LIFTING: Final = ticks(0.6)  # once it has had this long to get there.
_GUN_AWAY: Final = ticks(0.4)


def handle(world: World, toys: Toys, player: Player, command: Command) -> None:
    pawn, held = player.pawn, held_by(toys, player)
    before = pawn.command
    if command.grapple and not before.grapple:
        world.events.append(Event(EventKind.PING, pawn.eye(), player.id))
    keep_gun_away(player, command, held is not None)
    if held is not None:
        if (command.fire and not before.fire) or (command.use and not before.use):
            _throw(world, toys, player, held)
        elif command.punch and not before.punch:
            let_go(world, toys, player, EventKind.PUT_DOWN)
    elif command.punch and not before.punch:
        offer = None if pawn.on_ledge() else invited(world, toys, player)
        if offer is None:
            _pick_up(world, toys, player)
        elif offer[1].verb:
            offer[0].accept(world, toys, player)
    elif command.use and not before.use:
        _push(world, toys, player)


def keep_gun_away(player: Player, command: Command, holding: bool) -> None:
    """So the press that throws never goes on to fire."""
    player.throwing = holding or (player.throwing and command.fire)
    if player.throwing:
        player.pawn.drawing = _GUN_AWAY


def invited(world: World, toys: Toys, player: Player) -> tuple[Works, Invitation] | None:
    nearest: tuple[Works, Invitation] | None = None
    for works in toys.works:
        offer = works.invitation(world, toys, player)
        if offer is None or (nearest is not None and offer.distance >= nearest[1].distance):
            continue
        rival = within_reach(world, toys, player) if offer.yields else None
        if rival is None or rival.form.mass > MOST_CARRIED:
            nearest = works, offer
    return nearest


def held_by(toys: Toys, player: Player) -> Prop | None:
    return None if player.grip is None else toys.bodies.props.get(player.grip.prop)


def carry(world: World, toys: Toys, player: Player) -> None:
    """Call before each step of the engine. The prop is steered by a limited force, so walls still stop it."""
    grip, prop, pawn = player.grip, held_by(toys, player), player.pawn
    if grip is None or prop is None:
        player.grip = None
        return
    grip.age += 1
    grip.bearing += clamp(wrapped(pawn.yaw - grip.bearing), -_TURNING * TICK, _TURNING * TICK)
    body, facing = pawn.body, direction(grip.bearing)
    distance = _ARMS + _depth(prop, facing)
    ahead = (prop.position - body.position).dot(facing)
    if grip.age > _LIFTING and 0.0 < ahead < distance * _NEAREST:
        shift(body, world.space, facing * (ahead - distance * _NEAREST))
    height = body.hull.height * _CHEST + clamp(pawn.pitch, -0.5, 0.9) * 0.6
    lag = body.position.raised(height).plus(facing, distance) - prop.position
    if (
        not player.alive()
        or pawn.on_ledge()
        or lag.length() > (_SNAGGED if grip.age > _LIFTING else 2.0 * REACH)
    ):
        let_go(world, toys, player, EventKind.PUT_DOWN)
        return
    own = (body.position - body.previous) * (1.0 / TICK)
    wanted = own.plus(lag.plus(own, -TICK), _FOLLOWING)
    velocity = prop.velocity.toward(wanted, _GRIP_FORCE / prop.form.mass * TICK)
    askew = (yawed(grip.bearing) * grip.lie * prop.rotation.inverse()).scaled_axis()
    toys.bodies.engine.set_velocity(prop.id, velocity, (askew * _FOLLOWING).limited(2.0 * _TURNING))


def let_go(world: World, toys: Toys, player: Player, kind: EventKind) -> None:
    prop, player.grip = held_by(toys, player), None
    if prop is not None:
        toys.bodies.engine.set_layers(prop.id, LOOSE, EVERY_LAYER)
        toys.bodies.engine.set_velocity(
            prop.id, prop.velocity.limited(player.pawn.body.velocity.length()), ZERO
        )
        _announce(world, kind, player, prop, player.pawn.aim())


def _pick_up(world: World, toys: Toys, player: Player) -> None:
    prop = within_reach(world, toys, player)
    if prop is None or player.pawn.on_ledge():
        return
    if prop.form.mass > MOST_CARRIED:
        _announce(world, EventKind.TOO_HEAVY, player, prop, ZERO)
        return
    bearing = yaw_of(player.pawn.body.position.heading_to(prop.position))
    player.grip = Grip(prop.id, bearing, _squared(yawed(-bearing) * prop.rotation))
    player.pawn.drawing = _GUN_AWAY
    toys.bodies.engine.set_layers(prop.id, LOOSE, SCENERY | LOOSE)  # Or its bearer could ram it into a wall.
    _announce(world, EventKind.LIFT, player, prop, ZERO)


def _throw(world: World, toys: Toys, player: Player, prop: Prop) -> None:
    let_go(world, toys, player, EventKind.THROW)
    pawn, parts = player.pawn, toys.bodies.whole(prop)
    speed = min(_THROW / fsum([part.form.mass for part in parts]), _THROW_SPEED)
    velocity = pawn.body.velocity.plus(pawn.aim().raised(_LOB).unit(), speed)
    for part in parts:
        toys.bodies.engine.set_velocity(part.id, velocity, direction(pawn.yaw).rightward() * -2.0)


def _push(world: World, toys: Toys, player: Player) -> None:
    pawn = player.pawn
    touch = looked_at(toys, pawn, _PUSH_REACH)
    prop = within_reach(world, toys, player) if touch is None else touch.prop
    if prop is None:
        world.events.append(Event(EventKind.PUSH, pawn.eye(), player.id, vector=pawn.aim()))
        return
    # Level at the least: one that is pushed into the floor goes nowhere.
    heading = pawn.aim().with_y(max(pawn.aim().y, _LOB)).unit()
    point = prop.position if touch is None else prop.position.lerp(touch.point, 0.5)
    toys.bodies.knock(prop, heading * _PUSH, point, _PUSH_SPEED)
    for other in packed_round(toys, prop, point):
        toys.bodies.knock(other, heading * (_PUSH * _JOSTLE), other.position, _PUSH_SPEED * _JOSTLE)
    _announce(world, EventKind.PUSH, player, prop, heading)


def _depth(prop: Prop, facing: Vec3) -> float:
    """From its middle to its side nearest the bearer."""
    inward = prop.rotation.unturn(-facing)
    return max([corner.dot(inward) for corner in prop.form.solid.corners])


def _squared(rotation: Quat) -> Quat:
    """The nearest rotation that leaves its axes along the bearer's."""
    for goal in (UP, Vec3(0.0, 0.0, 1.0)):
        frame, nearest = rotation.frame(), ZERO
        for axis in (frame.x, frame.y, frame.z, -frame.x, -frame.y, -frame.z):
            nearest = axis if axis.dot(goal) > nearest.dot(goal) else nearest
        rotation = between(nearest, goal) * rotation
    return rotation


def _announce(world: World, kind: EventKind, player: Player, prop: Prop, vector: Vec3) -> None:
    world.events.append(
        Event(kind, prop.position, player.id, subject=prop.form.stuff, vector=vector, amount=prop.form.mass)
    )
