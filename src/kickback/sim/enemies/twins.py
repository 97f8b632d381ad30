"""An enemy that splits in two as it dies."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.vec import Vec3
from kickback.sim.enemies.enemy import SPAWNING, Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.world import World

_PARTING: Final = 20  # Ticks for which nothing hurts them, so that one blast is not the end of all three.
_GAP: Final = 0.9  # Metres between their hitboxes.
_STEP: Final = 0.6


def split(world: World, whole: Enemy, kind: EnemyKind) -> None:
    world.events.append(
        Event(EventKind.SPLIT, whole.centre(), enemy=whole.id, subject=whole.kind, vector=whole.facing)
    )
    across = whole.facing.rightward() * ((kind.hitbox.x + _GAP) / 2.0)
    for side in (-1.0, 1.0):
        place = _room_beside(world, whole, across * side)
        twin = world.add_enemy(kind, place, place + whole.facing)
        twin.resident, twin.pays, twin.perched = whole.resident, whole.pays, whole.perched
        twin.target, twin.blame, twin.side = whole.target, whole.blame, side
        twin.enter(SPAWNING, _PARTING)


def _room_beside(world: World, whole: Enemy, path: Vec3) -> Vec3:
    """Short of any wall, and never over an edge."""
    body = whole.body
    place = body.position + path * world.space.sweep(body.hull, body.position, path).fraction
    over_an_edge = body.on_ground and world.space.floor_below(body.hull, place, _STEP) is None
    return body.position if over_an_edge else place
