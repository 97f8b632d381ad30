"""What cannot swim floats, in a liquid that is buoyant. Nothing is then hidden or out of reach on its bed."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import Space
from kickback.core.vec import UP, Vec3
from kickback.sim.movement.body import Body
from kickback.sim.zones import ZoneMap

_SETTLED: Final = 0.01  # Metres, so that what rests at its level stays afloat.
_LEAPING: Final = 4.0  # m/s upward, from which it leaves the liquid.


def bear_up(body: Body, space: Space, zones: ZoneMap, draught: float) -> bool:
    """Call after it has moved. The liquid is a floor to it, `draught` metres down. Says whether it is afloat."""
    depth = zones.depth(body.position, space.tide)
    if depth < draught - _SETTLED or body.velocity.y > _LEAPING:
        return False
    lift = Vec3(0.0, depth - draught, 0.0)
    body.position += lift * space.sweep(body.hull, body.position, lift).fraction
    body.velocity, body.on_ground, body.slope = body.velocity.flat(), True, UP
    return True
