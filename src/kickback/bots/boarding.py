"""How a bot on foot gets into a vehicle."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import TAU, wrapped, yaw_of
from kickback.core.vec import clamp
from kickback.sim.clock import TICK
from kickback.sim.command import TRAVEL, Command
from kickback.sim.player import Player
from kickback.sim.props.handling import invited
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World

_WALK: Final = 40.0  # Metres. To one that is further, it travels.
_TURNING: Final = 1.5 * TAU  # Radians a second, of its view.
_BETWEEN_PRESSES: Final = (
    45  # Ticks. Online the first takes a while to show, and a second would get out again.
)


class Boarding:
    def __init__(self) -> None:
        self._has_travelled = False
        self._waits_until = 0

    def command(self, world: World, toys: Toys, player: Player, vehicle: Vehicle, district: str) -> Command:
        pawn, place = player.pawn, vehicle.prop.position
        if place.distance(pawn.body.position) > _WALK and not self._has_travelled:
            self._has_travelled = True
            return Command(action=TRAVEL + district)
        offer, off = invited(world, toys, player), wrapped(yaw_of(place - pawn.body.position) - pawn.yaw)
        presses = offer is not None and offer[0] is vehicle and world.tick >= self._waits_until
        self._waits_until = world.tick + _BETWEEN_PRESSES if presses else self._waits_until
        return Command(
            move=(0.0, 1.0),
            yaw=pawn.yaw + clamp(off, -_TURNING * TICK, _TURNING * TICK),
            sprint=True,
            punch=presses,
        )
