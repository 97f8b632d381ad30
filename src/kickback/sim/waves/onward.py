"""From one level of an act to the next. Both hold the same passage, and the change comes halfway along it.

Every passage runs toward -Z.
"""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.footrace import race_of
from kickback.sim.events import Event, EventKind
from kickback.sim.level import Approach, Level
from kickback.sim.movement.body import ADRIFT
from kickback.sim.pawn import Pawn
from kickback.sim.progression.armory import catch_up
from kickback.sim.stage import stage_of
from kickback.sim.world import World

_ACROSS: Final = 8.0  # Metres from its middle line that are certainly in it.
_PAST_THE_GATE: Final = 3.0
_BEHIND_THE_GATE: Final = 0.5


def way_on(world: World) -> Vec3 | None:
    """The gate to make for, when there is nothing else to do."""
    level = world.stage.level
    if world.progress.arriving and level.entrance is not None:
        return level.entrance - Vec3(0.0, 0.0, level.half_passage)
    if world.wave() is None and level.onward is not None and level.exit is not None:
        return level.exit + Vec3(0.0, 0.0, level.half_passage)
    return None


def approach_of(world: World) -> Approach | None:
    """The way to a wave that is waiting for someone to come, or to the finish of its boss's race."""
    race = race_of(world)
    if race is not None:
        return race.approach
    wave, progress = world.wave(), world.progress
    return None if wave is None or progress.begun or progress.arriving else wave.approach


def lead_on(world: World) -> bool:
    """Says whether anyone was halfway, and so took everyone to the next level."""
    level = world.stage.level
    onward, middle = level.onward, level.exit
    if onward is None or middle is None:
        return False
    for player in world.players:
        offset = player.pawn.body.position - middle
        if player.alive() and offset.z < 0.0 and offset.with_y(offset.y / 2.0).length() < _ACROSS:
            _travel(world, onward(), middle, offset)
            return True
    return False


def see_in(world: World) -> None:
    """The gate shuts behind the first who is through it. Whoever is then outside, or slips back out, is brought in."""
    middle, progress = world.stage.level.entrance, world.progress
    if middle is None:
        return
    gate = middle.z - world.stage.level.half_passage
    for player in world.players:
        if player.alive() and player.pawn.body.position.z < gate - _PAST_THE_GATE:
            progress.arriving = False
    for player in world.players:
        if player.alive() and is_shut_out(world, player.pawn.body.position):
            player.pawn = world.fresh_pawn(player.id, player.section)
            world.events.append(Event(EventKind.RECALL, player.pawn.body.position, player.id))


def is_shut_out(world: World, position: Vec3) -> bool:
    middle = world.stage.level.entrance
    if middle is None or world.progress.arriving:
        return False
    return (
        position.z > middle.z - world.stage.level.half_passage + _BEHIND_THE_GATE
        and abs(position.x - middle.x) < _ACROSS
    )


def _travel(world: World, level: Level, middle: Vec3, leader: Vec3) -> None:
    arrival = level.entrance
    assert arrival is not None
    world.enter(stage_of(level))
    world.progress.arriving = True
    for player in world.players:
        pawn = player.pawn
        offset = pawn.body.position - middle
        _carry(pawn, arrival + (offset if offset.length() < _ACROSS else leader))
        player.trail, player.mark = pawn.body.position, None
        player.health = world.rules.player.health
        if level.trial is not None:
            catch_up(world, player)
    world.events.append(Event(EventKind.ARRIVAL, ZERO))


def _carry(pawn: Pawn, position: Vec3) -> None:
    """With its speed and its move, unless that has hold of something."""
    body = pawn.body
    if pawn.hook is not None or pawn.on_ledge():
        pawn.settle_move()
        pawn.throw(body.velocity)
    body.previous += position - body.position
    body.position, body.carrier, pawn.ledge = position, ADRIFT, None
    pawn.spent_wall = ZERO
