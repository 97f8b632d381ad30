"""Ground that moves between waves. Where it is depends on the tick, and on when it was told to set off."""

from __future__ import annotations

from typing import Final

from kickback.core.pose import Pose
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import ticks
from kickback.sim.events import Event, EventKind
from kickback.sim.fixtures import Carriage
from kickback.sim.level import Approach, Layout
from kickback.sim.player import Player
from kickback.sim.world import World

_NOTICE: Final = ticks(1.2)  # Which is also time for a client to hear of it.
_PATIENCE: Final = ticks(10.0)  # With those who have not gathered.


def due_layout(world: World) -> Layout | None:
    """The one that the ground has yet to be told to make for."""
    layouts, progress = world.stage.level.layouts, world.progress
    return layouts[progress.layout + 1] if progress.layout < min(progress.cleared, len(layouts) - 1) else None


def is_settled(world: World) -> bool:
    """The ground is where it will stay until the next wave is cleared."""
    return due_layout(world) is None and not world.is_shifting()


def gathering_of(world: World) -> Approach | None:
    layout = due_layout(world)
    return None if layout is None else layout.gathering


def patience_left(world: World) -> int:
    """Ticks for which those who have gathered will wait for the rest."""
    return _PATIENCE - world.progress.gathered


def shift_ground(world: World) -> bool:
    """One tick. Says whether the fight must wait."""
    progress, layout = world.progress, due_layout(world)
    if layout is not None and _is_ready(world, layout.gathering):
        progress.layout, progress.gathered = progress.layout + 1, 0
        progress.sets_off = world.tick + _NOTICE
        progress.settles = progress.sets_off + ticks(layout.seconds)
        world.events.append(Event(EventKind.GROUND_STIRS, ZERO, amount=layout.seconds))
    elif world.tick == progress.sets_off:
        _bring_aboard(world, world.stage.level.layouts[progress.layout].gathering)
    elif world.tick == progress.settles:
        world.events.append(Event(EventKind.GROUND_SETTLES, ZERO))
    return layout is not None or world.is_shifting()


def carriage_pose(world: World, carriage: Carriage, middle: Vec3) -> Pose:
    progress, grounds = world.progress, world.stage.grounds
    berth = grounds[progress.layout].layout.berth(carriage)
    if not world.is_shifting():
        return berth.pose(berth, 0.0, middle)
    share = clamp((world.tick - progress.sets_off) / (progress.settles - progress.sets_off), 0.0, 1.0)
    return berth.pose(grounds[progress.layout - 1].layout.berth(carriage), share, middle)


def _is_ready(world: World, gathering: Approach | None) -> bool:
    if gathering is None:
        return True
    there = [_is_at(player, gathering) for player in world.players if player.alive()]
    world.progress.gathered += int(any(there))
    return any(there) and (all(there) or patience_left(world) < 0)


def _bring_aboard(world: World, gathering: Approach | None) -> None:
    for player in world.players:
        if gathering is not None and player.present and not _is_at(player, gathering):
            player.pawn.put(world.space, gathering.place, ZERO)
            player.trail = gathering.place
            world.events.append(Event(EventKind.RECALL, gathering.place, player.id))


def _is_at(player: Player, gathering: Approach) -> bool:
    return gathering.bounds.contains(player.pawn.body.position)
