"""Players among props. The mover meets the near ones as chunks, and the engine meets each player as a `Walker`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.brush import Brush, Node
from kickback.core.collision import Chunk, Space
from kickback.core.pose import Pose
from kickback.core.rigid import GRAVITY
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.movement.body import ADRIFT, Body
from kickback.sim.movement.moment import wish_of
from kickback.sim.movement.riding import shift
from kickback.sim.player import Player, held_props
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import NO_PROP, Toys
from kickback.sim.props.walker import Walker

if TYPE_CHECKING:
    from kickback.sim.world import World

_WEIGHT: Final = 75.0  # kg
_STRENGTH: Final = 750.0  # Newtons that a player leans with,
_SHOVING_PACE: Final = 1.6  # on what moves at less than so many m/s.
_SIGHT: Final = 2.5  # Metres within which props are solid, which is further than any move feels.
_LEAST_MASS: Final = 8.0  # What is lighter or smaller is kicked aside, and never trodden on.
_LEAST_RADIUS: Final = 0.25
_MOST_STAND_INS: Final = 24  # For each player.
_WAYS_OUT: Final = [0.005, 0.02, 0.05, 0.12, 0.3]  # Metres.


def prop_of_chunk(toys: Toys, chunk: int) -> Prop | None:
    slot = chunk - len(toys.scenery.chunks)
    return toys.bodies.props.get(toys.stood_in_for[slot]) if 0 <= slot < len(toys.stood_in_for) else None


def stand_in_at(world: World, toys: Toys, chunk: int, prop_id: int) -> None:
    """For a client, whose pawn the server has given the number of its own stand-in."""
    chunks, slots, first = world.space.chunks, toys.stood_in_for, len(toys.scenery.chunks)
    while len(chunks) <= chunk:
        slots.append(NO_PROP)
        chunks.append(Chunk(None))
    if prop_id in slots:
        slot = slots.index(prop_id)
        slots[slot], chunks[first + slot].present = NO_PROP, False
    slots[chunk - first] = prop_id
    if prop_id in toys.bodies.props:
        _shape(chunks[chunk], toys.bodies.props[prop_id], True)


def bear_on_props(world: World, toys: Toys, player: Player) -> None:
    """Call before each step of the engine."""
    _move_walker(toys, player)
    if not player.on_foot():
        return
    body, wish = player.pawn.body, wish_of(player.pawn.command)
    under = prop_of_chunk(toys, body.carrier) if body.on_ground else None
    if under is not None:  # Drawn in toward its middle: the hull can stand on a corner that feet could not.
        weight = min(_WEIGHT, under.form.mass) * GRAVITY * TICK
        toys.bodies.push(under, Vec3(0.0, -weight, 0.0), under.position.lerp(body.position, 0.3), False)
    if body.blocked and body.on_ground:
        ahead = prop_of_chunk(toys, world.space.sweep(body.hull, body.position, wish * 0.1).chunk)
        if ahead is not None and ahead is not under:
            lacking = max(_SHOVING_PACE - ahead.velocity.dot(wish), 0.0) * ahead.form.mass
            toys.bodies.push(ahead, wish * min(_STRENGTH * TICK, lacking), ahead.position)


def stand_in_for_props(world: World, toys: Toys, among: list[Player]) -> None:
    """Call after each step of the engine. A prop keeps its chunk for as long as it is near anyone."""
    players = [player for player in among if player.on_foot()]
    riders = [(player.pawn.body, prop_of_chunk(toys, player.pawn.body.carrier)) for player in players]
    near = _near(toys, players)
    chunks, slots = world.space.chunks, toys.stood_in_for
    for slot, prop_id in enumerate(slots):
        prop = near.pop(prop_id, None)
        if prop is None:
            _vacate(world, toys, slot)
        else:
            _shape(chunks[len(toys.scenery.chunks) + slot], prop, prop.awake)
    for prop in near.values():
        if NO_PROP not in slots:
            slots.append(NO_PROP)
            chunks.append(Chunk(None))
        slot = slots.index(NO_PROP)
        slots[slot] = prop.id
        _shape(chunks[len(toys.scenery.chunks) + slot], prop, True)
    scenery = toys.scenery
    for body, under in riders:
        if under is not None and under.awake:
            shift(body, scenery, under.carried(body.position) - body.position)
        _work_free(world.space, scenery, body)


def _near(toys: Toys, players: list[Player]) -> dict[int, Prop]:
    held = held_props(players)
    found: dict[int, Prop] = {}
    for player in players:
        centre = player.pawn.body.centre()
        props = [
            prop
            for prop in toys.bodies.near(centre, _SIGHT + player.pawn.body.velocity.length() * TICK)
            if _is_obstacle(prop) and prop.id not in held
        ]
        if len(props) > _MOST_STAND_INS:
            gaps = [prop.position.distance(centre) - prop.form.radius for prop in props]
            props = [props[index] for index in sorted(range(len(props)), key=gaps.__getitem__)]
        for prop in props[:_MOST_STAND_INS]:
            found[prop.id] = prop
    return found


def _is_obstacle(prop: Prop) -> bool:
    return prop.form.mass >= _LEAST_MASS and prop.form.radius >= _LEAST_RADIUS and not prop.linked


def _shape(chunk: Chunk, prop: Prop, has_moved: bool) -> None:
    """It never counts as moving, so it carries and crushes nobody by the mover's own rules."""
    chunk.present = True
    if has_moved:
        brush = Brush(prop.form.solid.placed(prop.rotation.frame()))
        chunk.tree = Node([brush])
        chunk.pose = chunk.previous = Pose(prop.position)


def _vacate(world: World, toys: Toys, slot: int) -> None:
    """Nobody is left holding on to a chunk that the next prop will take."""
    if toys.stood_in_for[slot] == NO_PROP:
        return
    number = len(toys.scenery.chunks) + slot
    toys.stood_in_for[slot], world.space.chunks[number].present = NO_PROP, False
    for player in world.players:
        pawn = player.pawn
        if pawn.ledge is not None and pawn.ledge.chunk == number:
            pawn.ledge = None
        if pawn.hook is not None and pawn.hook.anchor.chunk == number:
            pawn.throw(pawn.body.velocity)
        if pawn.body.carrier == number:
            pawn.body.carrier = ADRIFT


def _work_free(space: Space, scenery: Space, body: Body) -> None:
    """From a prop that has moved into it. One that it cannot slip out of lets it through until they part."""
    for chunk in space.chunks[len(scenery.chunks) :]:
        if chunk.present and chunk.sweep(body.hull, body.position, ZERO).stuck:
            place = _way_out(space, scenery, body, chunk)
            if place is None:
                chunk.present = False
            else:
                body.position = place


def _way_out(space: Space, scenery: Space, body: Body, chunk: Chunk) -> Vec3 | None:
    away = chunk.pose.offset.heading_to(body.position)
    for distance in _WAYS_OUT:
        for path in (Vec3(0.0, distance, 0.0), away * distance):
            place = body.position + path
            if space.fits(body.hull, place) and scenery.sweep(body.hull, body.position, path).fraction == 1.0:
                return place
    return None


def _move_walker(toys: Toys, player: Player) -> None:
    walker, body = toys.walkers.get(player.id), player.pawn.body
    if walker is not None and not (player.on_foot() and walker.keeps_up(toys.bodies, body)):
        toys.bodies.engine.remove(toys.walkers.pop(player.id).id)
    if player.on_foot() and player.id not in toys.walkers:
        toys.walkers[player.id] = Walker(toys.bodies, player.id, body)
