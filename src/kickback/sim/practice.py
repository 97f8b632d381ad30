"""Ways to arrange a world by hand. A run that uses them is never ranked."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import Hull, Space
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.player import Player
from kickback.sim.world import World

_ARC_DISTANCE: Final = 11.0  # Metres.
_ARC_STEP: Final = 0.3  # Radians between neighbours.
_FLYER_HEIGHT: Final = 3.0
_MOST_LIFT: Final = 2.0


def place(world: World, player: Player, position: Vec3, velocity: Vec3) -> None:
    body = player.pawn.body
    player.trail = room_above(world.space, body.hull, position)
    player.pawn.jump_footing = 0
    body.teleport(world.space, player.trail, velocity)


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
