"""Props that come and go: by a player's choice, and from feeds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.brush import bounds_of
from kickback.core.collision import Hull
from kickback.core.rigid import GRAVITY
from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player, held_props
from kickback.sim.props.forms import Assembly
from kickback.sim.props.prop import OF_THE_LEVEL, Prop
from kickback.sim.props.sandbox import Feed, Sandbox
from kickback.sim.props.state import Toys

if TYPE_CHECKING:
    from kickback.sim.world import World

_GAP: Final = 1.3  # Metres between a player and what they spawn.
_DROP: Final = 0.02
_KNEE: Final = 0.6  # It goes on top of whatever is lower.
_HIGHEST: Final = 12.0  # Metres that it may be lifted, to clear what is there already.
_MOST_JOINTED: Final = 110  # Bodies. Each costs the engine twice what a crate does, and is slow to sleep.
_SIDESTEPS: Final = [0.0, 0.6, -0.6, 1.3, -1.3, 2.2, -2.2, 3.1]  # Radians from straight ahead.


def spawn(
    world: World, toys: Toys, sandbox: Sandbox, assembly: Assembly, velocity: Vec3 = ZERO
) -> list[Prop]:
    """Where it is laid out."""
    spawned = [prop for prop in toys.bodies.props.values() if prop.batch != OF_THE_LEVEL]
    if assembly.links:
        _make_room(
            world, toys, [prop for prop in spawned if prop.linked], _MOST_JOINTED - len(assembly.parts)
        )
        spawned = [prop for prop in spawned if toys.bodies.holds(prop)]
    _make_room(world, toys, spawned, sandbox.most_spawned - len(assembly.parts))
    toys.batches += 1
    return toys.bodies.set_down(assembly, velocity, toys.batches)


def spawn_for(world: World, toys: Toys, sandbox: Sandbox, player: Player, name: str) -> None:
    """In front of the player, or as near to that as there is room. A name that the menu lacks does nothing."""
    pawn = player.pawn
    facing = pawn.yaw if player.seat is None else pawn.yaw + player.seat.yaw()
    for assembly in sandbox.menu:
        if assembly.id == name:
            for turn in _SIDESTEPS:
                place = _room_for(world, toys, assembly, player, facing + turn)
                if place is not None:
                    spawn(world, toys, sandbox, assembly.at(place.triple(), facing + turn))
                    _credit(toys, player)
                    world.events.append(Event(EventKind.CONJURE, place, player.id, subject=assembly))
                    return
            world.events.append(Event(EventKind.NO_ROOM, pawn.eye(), player.id, subject=assembly))


def clear_spawned(world: World, toys: Toys, player: Player) -> None:
    """Their own. Someone alone also clears what feeds have dropped, and what others have left behind."""
    alone = not any(other.present and other is not player for other in world.players)
    for prop in list(toys.bodies.props.values()):
        if prop.batch != OF_THE_LEVEL and (alone or toys.spawners.get(prop.batch) == player.id):
            toys.bodies.remove(prop)


def work_feed(world: World, toys: Toys, sandbox: Sandbox, feed: Feed) -> None:
    for number in range(_due(feed, toys.age - 1), _due(feed, toys.age)):
        low, high, rng = feed.source.low, feed.source.high, toys.rng
        start = Vec3(rng.between(low.x, high.x), rng.between(low.y, high.y), rng.between(low.z, high.z))
        velocity = feed.velocity
        if feed.targets:
            span = feed.targets[number % len(feed.targets)] - start
            seconds = span.flat_length() / feed.speed
            velocity = (span * (1.0 / seconds)).raised(GRAVITY * seconds / 2.0)
        spawn(world, toys, sandbox, feed.assembly.at(start.triple(), rng.between(0.0, TAU)), velocity)


def _credit(toys: Toys, player: Player) -> None:
    """With the newest batch. Those that have gone are forgotten."""
    left = {prop.batch for prop in toys.bodies.props.values()}
    toys.spawners = {batch: spawner for batch, spawner in toys.spawners.items() if batch in left}
    toys.spawners[toys.batches] = player.id


def _make_room(world: World, toys: Toys, props: list[Prop], most: int) -> None:
    """The oldest batches among them go, until no more than so many are left. None goes from anyone's hands."""
    excess = len(props) - most
    if excess <= 0:
        return
    held = held_props(world.players)
    spared = [prop.batch for prop in props if prop.id in held]
    batches = sorted([prop.batch for prop in props if prop.batch not in spared])[:excess]
    for prop in props:
        if batches and prop.batch <= batches[-1] and prop.batch not in spared:
            toys.bodies.remove(prop)


def _due(feed: Feed, age: int) -> int:
    due = max(int((age * TICK - feed.start) * feed.rate), 0)
    return due if feed.count is None else min(due, feed.count)


def _room_for(world: World, toys: Toys, assembly: Assembly, player: Player, yaw: float) -> Vec3 | None:
    corners, feet, gap = assembly.corners(), player.pawn.body.position, _GAP
    if player.seat is not None:  # From the vehicle's middle, as a driver's feet hang through its floor.
        feet, gap = player.seat.prop.position.raised(-_KNEE), _GAP + player.seat.prop.form.radius
    hull = Hull(2.0 * max([corner.flat_length() for corner in corners]), bounds_of(corners).high.y)
    scenery, knee = toys.scenery, feet.raised(_KNEE)
    over = knee.plus(direction(yaw), gap + bounds_of(corners).high.z)
    others = [other.pawn.body for other in world.players if other.alive() and other is not player]
    if any(body.position.flat_distance(over) < hull.radius + body.hull.radius for body in others):
        return None
    if not (scenery.in_sight(knee, over) and scenery.fits(hull, over)):
        return None
    floor = scenery.floor_below(hull, over, 2.0 * _KNEE) or over.with_y(feet.y)
    place = _over_props(toys, hull, floor.raised(_DROP))
    clear = place.y - floor.y < _HIGHEST and scenery.sweep(hull, floor, place - floor).fraction == 1.0
    return place if clear else None


def _over_props(toys: Toys, hull: Hull, place: Vec3) -> Vec3:
    """Raised until it is clear of the boxes that hold them."""
    boxes = [
        bounds_of([prop.place(corner) for corner in prop.form.solid.corners])
        for prop in toys.bodies.props.values()
        if prop.position.flat_distance(place) < prop.form.radius + hull.radius
    ]
    for box in sorted(boxes, key=lambda box: box.low.y):
        if box.low.y < place.y + hull.height and box.nearest(place).flat_distance(place) < hull.radius:
            place = place.with_y(max(place.y, box.high.y + _DROP))
    return place
