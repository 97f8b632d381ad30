"""One player's tick, as a client can work it out before the server does. It hurts nobody and moves no prop."""

from __future__ import annotations

from typing import Final
from zlib import crc32

from kickback.core.pose import Pose
from kickback.sim.combat.cuts import swing
from kickback.sim.combat.hands import steady, work_fist, work_gun
from kickback.sim.combat.quarry import cast_hook
from kickback.sim.combat.weapon import FireMode
from kickback.sim.command import Command
from kickback.sim.enemies.fetters import feel_fetters
from kickback.sim.fingerprint import fingerprint
from kickback.sim.fixtures import Door
from kickback.sim.items.wielding import stow, wielded
from kickback.sim.machinery import move_fixtures
from kickback.sim.movement.mover import choose_move, make_move
from kickback.sim.movement.riding import ride
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.props.footing import prop_of_chunk
from kickback.sim.props.handling import keep_gun_away
from kickback.sim.turn import lie_still
from kickback.sim.waves.onward import draw_up
from kickback.sim.waves.race import is_counting_down, wait_for_the_start
from kickback.sim.world import World

_LONG_WAIT: Final = 3600  # Ticks. A door that is open for good counts down from far more.


def foresee(world: World, player: Player, command: Command) -> FireMode | None:
    """Call with `world.tick` at the command's. Returns how the gun fired, if it did."""
    pawn = player.pawn
    move_fixtures(world)
    ride(pawn.body, world.space)
    if not player.alive():
        lie_still(world, player)
        return None
    if is_counting_down(world):
        wait_for_the_start(world, player, command)
        return None
    pawn.yaw, pawn.pitch = command.yaw, command.pitch
    if player.seat is not None:
        stow(player)
        pawn.command = command
        return None
    fired = _use_hands(world, player, command)
    feel_fetters(world, player, command)
    cast_hook(world, player, command)
    draw_up(world, pawn)
    make_move(choose_move(pawn, command, world.space, world.stage, world.events), world.ground().pads)
    return fired


def doors_of(world: World) -> list[tuple[int, float]]:
    """Each one's timer and openness."""
    return [
        (min(world.workings[index].timer, _LONG_WAIT), float(world.workings[index].openness))
        for index, fixture in enumerate(world.stage.level.fixtures)
        if isinstance(fixture, Door)
    ]


def rewind_fixtures(world: World, pace: float, lead: float, doors: list[tuple[int, float]]) -> None:
    """To where they stood at `world.tick`, given the platforms' progress and what `doors_of` said then."""
    level, progress, states = world.stage.level, world.progress, iter(doors)
    progress.pace, progress.lead = 1.0, lead
    move_fixtures(world)
    progress.pace = pace
    for index, fixture in enumerate(level.fixtures):
        if isinstance(fixture, Door):
            working, chunk = world.workings[index], world.space.chunks[len(level.chunks) + index]
            working.timer, working.openness = next(states)
            chunk.pose = chunk.previous = Pose(fixture.travel * working.openness)


def checksum(world: World, pawn: Pawn) -> int:
    """Sixteen bits of all that is foreseen, by which a server sees that a client has it right."""
    progress = world.progress
    return (
        crc32(fingerprint([pawn, progress.pace, progress.lead, [door[1] for door in doors_of(world)]]))
        & 0xFFFF
    )


def footholds(world: World, pawn: Pawn) -> list[tuple[int, int]]:
    """The props that it stands on or holds on to: the number of each one's chunk, and its id."""
    toys, chunks = world.toys, [int(pawn.body.carrier)]
    if toys is None:
        return []
    if pawn.ledge is not None:
        chunks.append(pawn.ledge.chunk)
    if pawn.hook is not None:
        chunks.append(pawn.hook.anchor.chunk)
    props = [(chunk, prop_of_chunk(toys, chunk)) for chunk in chunks]
    return [(chunk, prop.id) for chunk, prop in props if prop is not None]


def _use_hands(world: World, player: Player, command: Command) -> FireMode | None:
    pawn, overdrive = player.pawn, world.rules.overdrive
    if world.toys is None:
        fired = work_gun(pawn, command, overdrive, world.events)
        swing(world, player, command)
        work_fist(pawn, command, world.rules.fist, world.events)
        return fired
    keep_gun_away(player, command, player.grip is not None)
    if pawn.gun in pawn.guns:
        return work_gun(pawn, command, overdrive, world.events)
    stack = wielded(player)
    pawn.gun.cooldown = max(pawn.gun.cooldown - 1, 0)
    if stack is not None and stack.item.is_gun():
        return work_gun(pawn, command, overdrive, world.events, player.bag.count(stack.item.ammunition) > 0)
    steady(pawn, command.alt_fire)
    return None
