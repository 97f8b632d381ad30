"""Districts: which one a place is in, and going straight to one from the world map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.props.handling import let_go
from kickback.sim.props.sandbox import District
from kickback.sim.props.state import Toys
from kickback.sim.world import World

_OVER: Final = 1.0  # Metres above an arrival at which its floor may be,
_PARKED: Final = 3.0  # and the top of what has been left on it.


def district_at(districts: Sequence[District], position: Vec3) -> District | None:
    for district in districts:
        if district.bounds.nearest(position).flat_distance(position) == 0.0:
            return district
    return None


def travel(world: World, player: Player, name: str) -> None:
    """On foot: a vehicle or a carried prop stays behind. A name that the level lacks does nothing."""
    sandbox, toys, pawn = world.stage.level.sandbox, world.toys, player.pawn
    for district in () if sandbox is None else sandbox.districts:
        if district.id == name and toys is not None:
            origin, arrival = pawn.body.position, district.arrival
            let_go(world, toys, player, EventKind.PUT_DOWN)
            player.seat = None
            pawn.put(world.space, _landing(toys, player, arrival.position), ZERO)
            pawn.yaw, pawn.pitch = arrival.yaw, arrival.pitch
            world.events.append(Event(EventKind.TELEPORT, pawn.body.position, player.id, vector=origin))


def _landing(toys: Toys, player: Player, place: Vec3) -> Vec3:
    """Over a prop that is in the way, and never inside it."""
    floor = toys.scenery.floor_below(player.pawn.body.hull, place.raised(_OVER), 2.0 * _OVER) or place
    touch = toys.bodies.met_by(floor.raised(_PARKED), -UP, _PARKED)
    if touch is None:
        return floor
    return floor.with_y(max([touch.prop.place(corner).y for corner in touch.prop.form.solid.corners]) + 0.05)
