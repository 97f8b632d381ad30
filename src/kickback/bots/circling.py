"""Strafing round something, on whichever side has room."""

from kickback.bots.ground import has_room
from kickback.core.rng import Rng
from kickback.core.vec import Vec3
from kickback.sim.world import World


class Circling:
    def __init__(self, rng: Rng, fickleness: float = 0.008) -> None:
        self._rng = rng
        self._fickleness = fickleness  # The chance, each tick, that it turns back.
        self._side = 1.0

    def wish(self, world: World, position: Vec3, toward: Vec3, closing: float) -> Vec3:
        if self._rng.chance(self._fickleness):
            self._side = -self._side
        for side in (self._side, -self._side):
            for forward in (closing, 0.0):
                wish = (toward.rightward() * side + toward * forward).unit()
                if has_room(world, position, wish):
                    self._side = side
                    return wish
        return -toward if has_room(world, position, -toward) else toward
