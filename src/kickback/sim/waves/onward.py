"""From one level of an act to the next. Both hold the same passage, and the change comes halfway along it.

A passage runs toward -Z, or is a shaft that leads down or up.
"""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.bosses.footrace import race_of
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import Event, EventKind
from kickback.sim.level import SHAFT_WIDTH, Approach, Level
from kickback.sim.movement.body import ADRIFT
from kickback.sim.pawn import Pawn
from kickback.sim.progression.armory import catch_up
from kickback.sim.stage import stage_of
from kickback.sim.waves.layouts import gathering_of, is_settled
from kickback.sim.world import World

_ACROSS: Final = 8.0  # Metres from its middle line that are certainly in it.
_PAST_THE_GATE: Final = 3.0
_BEHIND_THE_GATE: Final = 0.5

_STILLNESS: Final = ticks(2.5)  # After the last wave, before a shaft above draws.
_SNAGGED: Final = _STILLNESS + ticks(9.0)  # Whoever is still under something by then is taken from there.
_UNDER_THE_MOUTH: Final = 5.0  # Metres.
_DRAUGHT: Final = 20.0  # m/s
_PULL: Final = 45.0  # m/s^2, which outdoes gravity.


def way_on(world: World) -> Vec3 | None:
    """The gate to make for, when there is nothing else to do."""
    level = world.stage.level
    if world.progress.arriving and level.entrance is not None:
        return level.entrance.plus(level.way_in, level.half_passage)
    if world.wave() is not None or level.onward is None or level.exit is None:
        return None
    return level.exit.plus(level.way_out, -level.half_passage) if is_settled(world) else None


def heading_on(world: World) -> Vec3:
    """How the passage of that gate runs."""
    return world.stage.level.way_in if world.progress.arriving else world.stage.level.way_out


def approach_of(world: World) -> Approach | None:
    """The way to a wave or a carriage that is waiting for someone to come, or to the finish of a boss's race."""
    race = race_of(world)
    if race is not None:
        return race.approach
    wave, progress = world.wave(), world.progress
    if progress.arriving:
        return None
    return gathering_of(world) or (None if wave is None or progress.begun else wave.approach)


def lead_on(world: World) -> bool:
    """Says whether anyone was halfway, and so took everyone to the next level."""
    level = world.stage.level
    onward, middle = level.onward, level.exit
    if onward is None or middle is None:
        return False
    for player in world.players:
        offset = player.pawn.body.position - middle
        is_near = offset.with_y(offset.y / 2.0).length() < _ACROSS
        if player.alive() and offset.dot(level.way_out) > 0.0 and is_near:
            _travel(world, onward(), middle, offset)
            return True
    return False


def see_in(world: World) -> None:
    """The gate shuts behind the first who is through it. Whoever is then outside, or slips back out, is brought in."""
    level, progress = world.stage.level, world.progress
    middle = level.entrance
    if middle is None:
        return
    for player in world.players:
        depth = (player.pawn.body.position - middle).dot(level.way_in)
        if player.alive() and depth > level.half_passage + _PAST_THE_GATE:
            progress.arriving = False
    for player in world.players:
        if player.alive() and is_shut_out(world, player.pawn.body.position):
            player.pawn = world.fresh_pawn(player.id, player.section)
            world.events.append(Event(EventKind.RECALL, player.pawn.body.position, player.id))


def is_shut_out(world: World, position: Vec3) -> bool:
    level = world.stage.level
    if level.entrance is None or world.progress.arriving:
        return False
    offset = position - level.entrance
    across = offset.without(level.way_in)
    return (
        offset.dot(level.way_in) < level.half_passage - _BEHIND_THE_GATE
        and across.flat_length() < (SHAFT_WIDTH * 0.75 if level.way_in.y else _ACROSS)
        and abs(across.y) < 2.0 * _ACROSS
    )


def draw_up(world: World, pawn: Pawn) -> None:
    """A shaft that leads up takes everyone, from wherever they are. It touches nothing but the pawn."""
    gate = way_on(world) if heading_on(world).y > 0.0 else None
    arriving, since = world.progress.arriving, world.tick - world.progress.cleared_at
    if gate is None or not (arriving or since > _STILLNESS):
        return
    body = pawn.body
    offset = gate - body.position
    aside = offset.flat_length()
    if since % _SNAGGED == 0 and not arriving and offset.y > _UNDER_THE_MOUTH:
        pawn.put(world.space, gate.raised(-_UNDER_THE_MOUTH), ZERO)
        return
    is_under_it = aside < SHAFT_WIDTH / 3.0 or arriving or offset.y < 0.0
    climb = _DRAUGHT if is_under_it else clamp(offset.y - _UNDER_THE_MOUTH, -_DRAUGHT, _DRAUGHT / 2.0)
    wanted = (offset.flat() * 1.5).limited(_DRAUGHT * 0.6).raised(climb)
    pawn.throw(body.velocity.toward(wanted, _PULL * TICK).raised(pawn.tuning.gravity * TICK))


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
        pawn.carry(world.rules.blade if level.loadout.blade else None)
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
