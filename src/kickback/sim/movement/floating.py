"""What cannot swim floats, in a liquid that is buoyant. Nothing is then hidden or out of reach on its bed."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import Space
from kickback.core.vec import UP, Vec3
from kickback.sim.movement.body import Body
from kickback.sim.zones import ZoneMap

_LEAPING: Final = 4.0  # m/s upward, from which it leaves the liquid.


def bear_up(body: Body, space: Space, zones: ZoneMap, draught: float) -> bool:
    """Call after it has moved. The liquid is a floor to it, `draught` metres down. Says whether it is afloat."""
    lift = Vec3(0.0, zones.depth(body.position, space.tide) - draught, 0.0)
    if lift.y <= 0.0 or body.velocity.y > _LEAPING:
        return False
    body.position += lift * space.sweep(body.hull, body.position, lift).fraction
    body.velocity, body.on_ground, body.slope = body.velocity.flat(), True, UP
    return True
