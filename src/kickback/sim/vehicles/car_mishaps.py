"""A car off the road: on its roof, in a pool, at the edge of the world, or into something."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.quat import yawed
from kickback.core.trig import yaw_of
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.props.prop import Prop
from kickback.sim.vehicles.vehicle import NOSE

if TYPE_CHECKING:
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

EDGE_DEPTH: Final = 25.0  # Metres over which the edge of the world stops it.
HARMLESS: Final = 3.0  # m/s under which it only nudges what it meets,
SWIFT: Final = 15.0  # and over which it must look out for walls.

_RIGHTING_RATE: Final = 6.0  # Per second.
_CRAWL: Final = 4.0  # m/s at which the gas moves it meanwhile.
_PADDLING: Final = 2.0  # m/s^2,
_RUDDER: Final = 3.5  # and N m for each kg.
_EDGE_STOP: Final = 2.5  # m/s that it may go outward, for each metre that is left.
_BODY: Final = 0.55  # Metres from a player's middle at which it meets them.
_TOSS: Final = 5.5  # m/s upward, and aside.
_HARDEST: Final = 18.0  # m/s that they are carried along at.
_LEADING: Final = 0.5  # The share of its radius that a corner must be ahead by, to be looked out from.
_CRUMPLE: Final = 6.0  # m/s that it still hits with.
_LIGHT: Final = 150.0  # kg
_BUMPER: Final = 0.5  # The share of its own speed that lifts what it hits, and that throws it aside.


def water_over(world: World, prop: Prop) -> float | None:
    """The height of the surface of the pool that it is in or over."""
    sandbox = world.stage.level.sandbox
    for pool in () if sandbox is None else sandbox.pools:
        if pool.bounds.contains(prop.position.with_y(pool.bounds.centre().y)):
            return pool.bounds.high.y
    return None


def paddle(toys: Toys, prop: Prop, steer: float, gas: float) -> None:
    impulse = prop.form.mass * TICK
    ahead = prop.rotation.turn(NOSE).flat()
    toys.bodies.engine.push(
        prop.id, ahead * (gas * _PADDLING * impulse), UP * (-steer * _RUDDER * impulse), True
    )


def roll_upright(world: World, toys: Toys, prop: Prop, height: float, gas: float) -> None:
    """Toward so many metres over ground or water. It moves as a body, so it never ends in a wall."""
    clear = 2.0 * height * toys.scenery.ray(prop.position, UP * (-2.0 * height)).fraction
    water = water_over(world, prop)
    if water is not None:
        clear = min(clear, prop.position.y - water)
    level = yawed(yaw_of(prop.rotation.turn(NOSE)))
    velocity = level.turn(Vec3(0.0, (height - clear) * _RIGHTING_RATE, -_CRAWL * gas))
    askew = (level * prop.rotation.inverse()).scaled_axis()
    toys.bodies.engine.set_velocity(prop.id, velocity, (askew * _RIGHTING_RATE).limited(_RIGHTING_RATE))


def room_left(prop: Prop, reach: float) -> float:
    """Metres to the edge of the world."""
    return reach - max(abs(prop.position.x), abs(prop.position.z))


def keep_within(toys: Toys, prop: Prop, reach: float) -> None:
    at, velocity = prop.position, prop.velocity
    change = Vec3(_slowing(at.x, velocity.x, reach), 0.0, _slowing(at.z, velocity.z, reach))
    toys.bodies.engine.push(prop.id, change * prop.form.mass, ZERO, False)


def _slowing(place: float, speed: float, reach: float) -> float:
    return clamp(speed, (-reach - place) * _EDGE_STOP, (reach - place) * _EDGE_STOP) - speed


def bowl_over(world: World, prop: Prop) -> None:
    """Whoever it runs into on foot is tossed clear, and not hurt."""
    for player in world.players:
        body = player.pawn.body
        if not player.on_foot() or body.centre().distance(prop.position) > prop.form.radius + 2.0:
            continue
        away = prop.position.heading_to(body.position)
        closing = (prop.velocity - body.velocity).dot(away)
        soon = body.centre().plus(prop.velocity, -2.0 * TICK)
        underfoot = body.position.y > prop.position.y
        if min(closing, prop.velocity.dot(away)) > HARMLESS and prop.gap_to(soon) < _BODY and not underfoot:
            onward = prop.velocity.flat()
            aside = onward.unit().rightward()
            aside = aside * (_TOSS if aside.dot(away) >= 0.0 else -_TOSS)
            player.pawn.throw((onward.limited(_HARDEST) + aside).raised(_TOSS))
            world.events.append(
                Event(
                    EventKind.KNOCK,
                    body.centre(),
                    subject=prop.form.stuff,
                    vector=away * -closing,
                    amount=75.0,
                )
            )


def plough(world: World, toys: Toys, prop: Prop, wings: float = 0.0, recoil: float = 1.0) -> None:
    """Sends light props flying just before it meets them, or it would ride up on them. The brittle it smashes.

    It reaches `wings` metres beyond its hull, and feels the share `recoil` of each blow.
    """
    bodies, onward = toys.bodies, prop.velocity.flat()
    for other in bodies.near(prop.position.plus(onward, 2.0 * TICK), prop.form.radius):
        form, closing = other.form, onward - other.velocity.flat()
        if form.mass > _LIGHT or form.strength or other.linked or closing.dot(onward.unit()) < HARMLESS:
            continue
        lies = prop.unplace(other.position)
        soon = other.position.plus(closing, -2.0 * TICK)
        is_ahead = (other.position - prop.position).dot(onward) > 0.0
        if is_ahead and prop.gap_to(soon) < 0.6 * form.radius + wings:
            away = prop.rotation.turn(Vec3(clamp(lies.x, -0.6, 0.6), 0.6, 0.0)) * (_BUMPER * closing.length())
            bodies.push(other, (closing + away) * form.mass, other.position.raised(-0.1 * form.radius))
            bodies.push(prop, closing * (-form.mass * recoil), prop.position)
            world.events.append(
                Event(EventKind.KNOCK, other.position, subject=form.stuff, vector=closing, amount=form.mass)
            )


def brace(toys: Toys, prop: Prop) -> None:
    """Slows it in the tick before it meets a wall. At top speed its nose would be through, and wedge itself under."""
    velocity = prop.velocity
    heading = prop.rotation.unturn(velocity.unit())
    for corner in prop.form.solid.corners:
        if corner.dot(heading) > _LEADING * prop.form.radius:
            hit = toys.scenery.ray(prop.place(corner), velocity * TICK)
            closing = -velocity.dot(hit.normal)
            if closing > SWIFT and not hit.is_floor():
                velocity = velocity.plus(hit.normal, max(closing * (1.0 - hit.fraction) - _CRUMPLE, 0.0))
    if velocity is not prop.velocity:
        toys.bodies.push(prop, (velocity - prop.velocity) * prop.form.mass, prop.position)
