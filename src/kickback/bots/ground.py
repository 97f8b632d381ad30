"""What a fighter makes of the ground: where there is room, and the way to a place."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import STANDING, Pawn
from kickback.sim.waves.onward import heading_on
from kickback.sim.world import World

_STRIDE: Final = 2.5  # Metres.
_DROP: Final = 3.5
_LANE: Final = 2.0  # Half the width that it keeps to in a passage.
_OVER_A_SHAFT: Final = 4.3  # Metres from its middle: out to its corners, but not through its walls.
_BEFORE_A_GATE: Final = Vec3(0.0, 0.0, 2.0)


def has_room(world: World, position: Vec3, heading: Vec3) -> bool:
    """No wall, fall, fire or deep water lies that way."""
    start = position.raised(0.6)
    if world.space.sweep(STANDING, start, heading * _STRIDE).fraction < 1.0:
        return False
    floors = [
        world.space.floor_below(STANDING, start + heading * out, _DROP) for out in (_STRIDE / 2, _STRIDE)
    ]
    zones, tide = world.stage.zones, world.space.tide
    return not any(
        floor is None or zones.ever_burns(STANDING, floor) or zones.is_deep(floor, tide) for floor in floors
    )


def is_flung(world: World, pawn: Pawn, was: bool) -> bool:
    """By a pad or a push, and not yet down again."""
    throws = (
        (EventKind.PAD_LAUNCH,) if pawn.stance is Stance.BOOSTED else (EventKind.PAD_LAUNCH, EventKind.BOOST)
    )
    return not (pawn.body.on_ground or is_afloat(world, pawn)) and (
        was or any(event.kind in throws and event.player == pawn.id for event in world.events)
    )


def is_afloat(world: World, pawn: Pawn) -> bool:
    """Then it swims for the shore, and holds the fire that would throw it back."""
    return pawn.stance is Stance.SWIMMING and world.stage.zones.buoyant


def route(world: World, position: Vec3, goal: Vec3) -> Vec3:
    router = world.router(STANDING)
    # Goals snap to a coarse grid, so that a moving one does not cost a new search every tick.
    coarse = Vec3(round(goal.x / 2.0) * 2.0, goal.y, round(goal.z / 2.0) * 2.0)
    waypoint = None if router is None else router.waypoint(position, coarse)
    return ((waypoint or goal) - position).flat().unit()


def through(world: World, position: Vec3, gate: Vec3) -> Vec3:
    offset, climb = gate - position, heading_on(world).y
    if climb:  # A shaft above takes it, and one below is walked into.
        is_over_it = offset.flat_length() < _OVER_A_SHAFT
        return offset.flat().limited(1.0) if is_over_it or climb > 0.0 else route(world, position, gate)
    if world.progress.arriving or offset.z > 0.0 or (offset.length() < 2.0 * _LANE and abs(offset.x) < _LANE):
        return Vec3(offset.x, 0.0, -4.0).unit()
    return route(world, position, gate + _BEFORE_A_GATE)
