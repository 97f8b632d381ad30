"""A time trial as it is run: the countdown, each room's time, and starting a room again."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.hands import work_gun
from kickback.sim.command import LAST_CHECKPOINT, Command
from kickback.sim.enemies.phases import FALLING
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.trial import BEAT, COUNTDOWN
from kickback.sim.world import Outcome, Split, World

_DOWN_FOR: Final = ticks(0.7)
_ABREAST: Final = [0.0, -1.2, 1.2, -2.3, 2.3]  # Metres from the middle of the tube.


def is_counting_down(world: World) -> bool:
    return world.tick <= COUNTDOWN and world.stage.level.trial is not None


def count_down(world: World) -> None:
    """Call as each tick ends."""
    if is_counting_down(world) and (world.tick == 1 or world.tick % BEAT == 0):
        left = (COUNTDOWN - world.tick + BEAT - 1) // BEAT
        world.events.append(Event(EventKind.COUNTDOWN if left else EventKind.GO, ZERO, amount=float(left)))


def wait_for_the_start(world: World, player: Player, command: Command) -> None:
    """A player's turn. They can look about and choose a gun, and what they hold counts as pressed at the start."""
    pawn, poised = player.pawn, Command(yaw=command.yaw, pitch=command.pitch, weapon=command.weapon)
    work_gun(pawn, poised, world.rules.overdrive, world.events)
    pawn.yaw, pawn.pitch, pawn.command = command.yaw, command.pitch, poised


def line_up(world: World) -> None:
    """In the tube that leads to the room, unless it is begun at a later wave."""
    middle = world.stage.level.entrance
    if middle is not None and world.progress.wave == 0:
        world.progress.arriving = True
        for player in world.players:
            place = middle + Vec3(_ABREAST[player.id % len(_ABREAST)], 0.0, 0.0)
            player.pawn = world.pawn_at(player.id, 0, Viewpoint(place, 0.0))
            player.trail = place


def must_restart(world: World, present: list[Player], commands: list[Command]) -> bool:
    """Once everyone has been down for a moment, or a lone player asks to. A room that is won stays won."""
    progress = world.progress
    is_down = bool(present) and not any(player.alive() for player in present)
    progress.down_for = progress.down_for + 1 if is_down else 0
    if world.outcome is not Outcome.PLAYING or is_counting_down(world) or world.wave() is None:
        return False
    boss = world.enemy(world.boss)
    if boss is not None and boss.phase == FALLING:
        return False
    asks = len(present) == 1 and commands[0].action == LAST_CHECKPOINT
    return asks or progress.down_for > _DOWN_FOR


def pick_up_the_winners(world: World, present: list[Player]) -> None:
    """With the keeper dead there is nothing to begin again, so they get up where it was met."""
    if world.wave() is not None or world.progress.down_for <= _DOWN_FOR:
        return
    last = world.stage.level.waves[-1]
    approach = last.approach if last.race is None else last.race.approach
    for player in present:
        if approach is None:
            player.pawn = world.fresh_pawn(player.id, 0)
        else:
            player.pawn = world.pawn_at(player.id, 0, Viewpoint(approach.place, player.pawn.yaw))
        player.health, player.trail = world.rules.player.health, player.pawn.body.position
        world.events.append(Event(EventKind.RECALL, player.trail, player.id))


def win_room(world: World) -> None:
    """Its time runs from the middle of the tube before it, through any restarts."""
    standing = world.progress.left_standing
    world.splits.append(Split(world.clock, world.clock - world.progress.entered_at, standing))
    world.events.append(Event(EventKind.ROOM_CLEAR, ZERO))
