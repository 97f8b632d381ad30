"""Which prop a player's hands would go for."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Final

from kickback.core.trig import direction
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player, held_props
from kickback.sim.props.bodies import Touch
from kickback.sim.props.footing import prop_of_chunk
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys

if TYPE_CHECKING:
    from kickback.sim.world import World

REACH: Final = 2.4  # Metres from the eye.
_STOOP: Final = 1.7  # From the middle of the body, to what is not looked at.
_IN_FRONT: Final = 0.7  # The cosine of the widest angle, over the ground.


def within_reach(world: World, toys: Toys, player: Player) -> Prop | None:
    """What hands would go for: the prop that is looked at, or else the nearest in front."""
    pawn = player.pawn
    touch = looked_at(toys, pawn, REACH)
    found = None if touch is None else touch.prop
    if found is None:
        centre, ahead, nearest = pawn.body.centre(), direction(pawn.yaw), inf
        for prop in toys.bodies.near(centre, _STOOP):
            distance = prop.position.distance(centre)
            if (
                distance < nearest
                and prop.gap_to(centre) < _STOOP
                and centre.heading_to(prop.position).dot(ahead) >= _IN_FRONT
                and toys.scenery.in_sight(pawn.eye(), prop.position)
            ):
                found, nearest = prop, distance
    taken = held_props(world.players)
    if found is None or found.id in taken or found is prop_of_chunk(toys, pawn.body.carrier):
        return None
    return found


def looked_at(toys: Toys, pawn: Pawn, reach: float) -> Touch | None:
    eye, aim = pawn.eye(), pawn.aim()
    return toys.bodies.met_by(eye, aim, reach * toys.scenery.ray(eye, aim * reach).fraction)
