"""Works a level's fixtures, before anything else moves in a tick."""

from __future__ import annotations

from typing import Final

from kickback.core.brush import Bounds
from kickback.core.collision import MISS, Chunk
from kickback.core.pose import Pose
from kickback.core.trig import sin
from kickback.core.vec import UP, ZERO, Vec3, approach
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blasts import catch_in_blast, explode
from kickback.sim.events import Event, EventKind
from kickback.sim.fixtures import Barrier, Breakable, Carriage, Door, Pickup, Platform
from kickback.sim.movement.body import Body
from kickback.sim.player import Player
from kickback.sim.waves.layouts import carriage_pose
from kickback.sim.waves.onward import way_on
from kickback.sim.ways import lets_enemies_through
from kickback.sim.world import Working, World

_PICKUP_REACH: Final = Vec3(0.5, 0.3, 0.5)
_PICKUP_SPIN: Final = 2.0  # Radians a second.
_PICKUP_BOB: Final = 0.1  # Metres.
_KNOCK_EVERY: Final = 10  # Ticks.
_KNOCKING: Final = Vec3(1.5, 0.5, 1.5)  # How near an enemy opens a door from.
_FOR_GOOD: Final = 1 << 40  # Ticks.


def work_fixtures(world: World) -> None:
    move_fixtures(world)
    stage = world.stage
    for index, fixture in enumerate(stage.level.fixtures):
        number = len(stage.level.chunks) + index
        if isinstance(fixture, Breakable):
            _burn_fuse(world, fixture, stage.bounds[number], world.workings[index])
        elif isinstance(fixture, Pickup):
            _offer(world, fixture, world.space.chunks[number], stage.bounds[number], world.workings[index])


def move_fixtures(world: World) -> None:
    """It gives nothing and hurts nobody, so a client can run it ahead."""
    world.progress.lead += (world.progress.pace - 1.0) * TICK
    stage, seconds = world.stage, world.tick * TICK + world.progress.lead
    stirring = False
    for index, fixture in enumerate(stage.level.fixtures):
        number = len(stage.level.chunks) + index
        chunk, bounds = world.space.chunks[number], stage.bounds[number]
        if isinstance(fixture, Platform):
            chunk.move_to(fixture.pose(seconds, bounds.centre()))
        elif isinstance(fixture, Carriage):
            chunk.move_to(carriage_pose(world, fixture, bounds.centre()))
        elif isinstance(fixture, Door):
            _slide_door(world, fixture, number, world.workings[index])
        elif isinstance(fixture, Pickup):
            chunk.move_to(
                Pose(
                    Vec3(0.0, sin(seconds * 2.5) * _PICKUP_BOB, 0.0), seconds * _PICKUP_SPIN, bounds.centre()
                )
            )
        stirring = stirring or (chunk.moving and chunk.tree is not None)
    world.space.stirring = stirring


def put_back(world: World) -> None:
    """Mends barriers and returns pickups, for another try at them."""
    level = world.stage.level
    for index, fixture in enumerate(level.fixtures):
        chunk = world.space.chunks[len(level.chunks) + index]
        if isinstance(fixture, (Barrier, Pickup)) and not chunk.present:
            bodies = [player.pawn.body for player in world.players] + [enemy.body for enemy in world.enemies]
            chunk.present = not any(_is_inside(body, chunk) for body in bodies)


def _slide_door(world: World, door: Door, number: int, working: Working) -> None:
    chunk = world.space.chunks[number]
    stay = _FOR_GOOD if door.wait is None else 1 + ticks(door.wait)
    if 0 < door.after_wave <= world.progress.cleared:
        working.timer = _FOR_GOOD
    elif _heeds_sensors(world, door) and any(
        _is_in(player, sensor) for sensor in door.sensors for player in world.players
    ):
        working.timer = stay
    elif world.tick % _KNOCK_EVERY == 0 and _is_knocked_on(world, door, number):
        working.timer = max(stay, working.timer)
    opening = working.timer > 0
    if working.openness == 1.0:  # The wait begins once it is fully open.
        working.timer = max(working.timer - 1, 0)
    before, stood = working.openness, chunk.pose
    working.openness = approach(before, float(opening), door.speed * TICK / max(door.travel.length(), 1e-6))
    if working.openness != before or chunk.moving:
        chunk.move_to(Pose(door.travel * working.openness))
    if working.openness < before and any(_is_caught(world, player, number) for player in world.players):
        chunk.pose, chunk.moving = stood, False
        working.openness, working.timer = before, stay
    elif working.openness != before and before in (0.0, 1.0):
        world.events.append(Event(EventKind.DOOR, chunk.pose.place(world.stage.bounds[number].centre())))


def _heeds_sensors(world: World, door: Door) -> bool:
    return not door.gate or (way_on(world) is not None and world.progress.arriving == (door.gate == "in"))


def _burn_fuse(world: World, thing: Breakable, bounds: Bounds, working: Working) -> None:
    if working.timer and thing.blast is not None:
        working.timer -= 1
        if not working.timer:
            explode(world, world.players[working.blame], thing.blast, bounds.centre(), UP)
            for player in world.players:
                if player.id != working.blame:
                    catch_in_blast(world, player, thing.blast, bounds.centre())


def _is_knocked_on(world: World, door: Door, number: int) -> bool:
    bounds = world.stage.bounds[number]
    if not world.enemies or not lets_enemies_through(door, bounds):
        return False
    doorway = bounds.grown(_KNOCKING)
    return any(doorway.contains(enemy.body.position) for enemy in world.enemies)


def _is_caught(world: World, player: Player, number: int) -> bool:
    """A door never closes on anyone, nor lifts whoever stands on it into its frame."""
    body, door = player.pawn.body, world.space.chunks[number]
    if body.carrier != number:
        return player.alive() and _is_inside(body, door)
    lift = Vec3(0.0, max(door.carried(body.position).y - body.position.y, 0.0), 0.0)
    return player.alive() and world.space.sweep_still(body.hull, body.position, lift) is not MISS


def _offer(world: World, pickup: Pickup, chunk: Chunk, bounds: Bounds, working: Working) -> None:
    if not chunk.present:
        working.timer -= 1
        chunk.present = working.timer <= 0
        return
    for player in world.players:
        if _is_in(player, bounds.grown(_PICKUP_REACH)) and _give(world, player, pickup):
            chunk.present, working.timer = False, ticks(pickup.returns_after)
            kind = EventKind.HEALED if pickup.gift == "health" else EventKind.POWER_UP
            world.events.append(Event(kind, bounds.centre(), player.id, amount=pickup.amount))
            return


def _give(world: World, player: Player, pickup: Pickup) -> bool:
    """Says whether it was of any use."""
    if pickup.gift == "explosive_rounds":
        player.pawn.explosive = max(player.pawn.explosive, ticks(pickup.amount))
        return True
    before = player.health
    player.health = min(before + pickup.amount, world.rules.player.health)
    return player.health > before


def _is_in(player: Player, bounds: Bounds) -> bool:
    body = player.pawn.body
    half = Vec3(body.hull.radius, body.hull.height / 2.0, body.hull.radius)
    return player.alive() and bounds.grown(half).contains(body.centre())


def _is_inside(body: Body, chunk: Chunk) -> bool:
    return chunk.sweep(body.hull, body.position, ZERO).stuck
