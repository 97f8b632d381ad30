"""Ways to arrange a world by hand. A run in which anything is placed is never ranked."""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from kickback.core.collision import Hull, Space
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.command import ASSIST, CLEAR_WAVE, LAST_CHECKPOINT, REFILL, RESTORE_POSITION, SAVE_POSITION
from kickback.sim.course import recall
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import ADRIFT
from kickback.sim.movement.riding import room_near
from kickback.sim.movement.state import Hold
from kickback.sim.pawn import Pawn
from kickback.sim.player import Assists, Mark, Player
from kickback.sim.snapshot import Snapshot
from kickback.sim.waves.director import skip_wave
from kickback.sim.world import Outcome, World

_ARC_DISTANCE: Final = 11.0  # Metres.
_ARC_STEP: Final = 0.3  # Radians between neighbours.
_FLYER_HEIGHT: Final = 3.0
_MOST_LIFT: Final = 2.0


def place(world: World, player: Player, position: Vec3, velocity: Vec3) -> None:
    player.trail, player.seat = room_above(world.space, player.pawn.body.hull, position), None
    player.pawn.put(world.space, player.trail, velocity)
    world.practised = world.started = True
    world.history.moments = []  # Nobody can have seen them there.


def practise(world: World, player: Player, action: str) -> bool:
    """Carries out a practice aid, and says whether that moved the player. Rivals have none."""
    if world.stage.level.deathmatch and not action.startswith(ASSIST):
        return False
    if action == SAVE_POSITION and player.on_foot():
        marker = mark_of if world.toys is None else mark_from_elsewhere  # A prop will not wait.
        player.mark = marker(world, player.pawn, player.section)
        world.events.append(Event(EventKind.MARK, player.pawn.body.position, player.id))
    elif (
        action == RESTORE_POSITION
        and player.mark is not None
        and (world.outcome is Outcome.PLAYING or world.may_retry())
    ):
        _restore(world, player, player.mark)
        return True
    elif action == LAST_CHECKPOINT and world.stage.level.sections:
        recall(world, player)
        return True
    elif action == CLEAR_WAVE and world.outcome is Outcome.PLAYING:
        world.practised = True
        skip_wave(world)
    elif action == REFILL and player.alive() and world.outcome is Outcome.PLAYING:
        world.practised = True
        world.events.append(
            Event(
                EventKind.HEALED,
                player.pawn.eye(),
                player.id,
                amount=world.rules.player.health - player.health,
            )
        )
        player.health = world.rules.player.health
    elif action.startswith(ASSIST):
        speed, aim, damage = [int(word) / 100.0 for word in action.split()[1:]]
        player.assists = Assists(speed, aim, damage)
        world.practised = world.practised or (player.assists.any() and world.outcome is not Outcome.WON)
    return False


def mark_of(world: World, pawn: Pawn, section: int) -> Mark:
    body = pawn.body
    return Mark(Snapshot(pawn).thaw(), Hold(world.space, max(body.carrier, 0), body.position, ZERO), section)


def mark_from_elsewhere(world: World, pawn: Pawn, section: int) -> Mark:
    """For a pawn of another edition of the level, whose holds mean nothing in this one."""
    loose = Snapshot(pawn).thaw()
    loose.settle_move()
    loose.throw(loose.body.velocity)
    loose.ledge, loose.body.carrier, loose.body.on_ground = None, ADRIFT, False
    with suppress(ValueError):  # A floor that was raised lifts it too.
        loose.body.position = room_above(world.space, loose.body.hull, loose.body.position)
    return mark_of(world, loose, section)


def _restore(world: World, player: Player, mark: Mark) -> None:
    """With full health. If a solid has since taken the place, it is the section's start."""
    world.practised = True
    player.section = mark.section
    recall(world, player)
    pawn = Snapshot(mark.pawn).thaw()
    position = room_near(world.space, pawn.body.hull, mark.place.point(world.space))
    if position is not None:
        world.equip(pawn, mark.section)
        pawn.command = player.pawn.command
        pawn.body.position = pawn.body.previous = player.trail = position
        player.pawn = pawn


def room_above(space: Space, hull: Hull, position: Vec3) -> Vec3:
    """The position itself, or the first free one just above it if it is sunk into something."""
    lift = 0.0
    while lift <= _MOST_LIFT:
        if space.fits(hull, position.raised(lift)):
            return position.raised(lift)
        lift += 0.02
    raise ValueError(f"{position.triple()} is inside a solid")


def line_up_extras(world: World) -> None:
    """Lines them up in an arc before the first player, stopping short of any wall."""
    pawn, kinds = world.players[0].pawn, world.extras
    start = pawn.body.position.raised(0.6)
    for index, kind in enumerate(kinds):
        path = direction(pawn.yaw + ((len(kinds) - 1) / 2.0 - index) * _ARC_STEP) * _ARC_DISTANCE
        path = path.raised(_FLYER_HEIGHT if kind.gait.flies() else 0.0)
        world.add_enemy(kind, start + path * world.space.sweep(kind.hull, start, path).fraction, start)
