"""Safe places in an arena, for whoever joins late or has fallen where nobody can follow."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.waves.onward import is_shut_out
from kickback.sim.world import World
from kickback.sim.zones import Void, burn_of

_ELBOW_ROOM: Final = 1.5  # Metres from a teammate.
_TOO_CLOSE: Final = 1.0
_BREATHING_ROOM: Final = 10.0  # Metres from enemies and marked ground, past which more is no better.
_DISTANCE_COST: Final = 0.1  # Of a metre of that, for each metre from where they want to be.
_SIDES: Final = 6


def footing(world: World, place: Vec3) -> Vec3 | None:
    """The floor there, if someone could stand on it unharmed whatever the tide."""
    floor = world.space.floor_below(STANDING, place.raised(0.3), 1.5)
    if (
        floor is None
        or not world.space.fits(STANDING, floor)
        or world.stage.zones.ever_burns(STANDING, floor)
    ):
        return None
    return None if is_forsaken(world, floor) else floor


def is_forsaken(world: World, place: Vec3) -> bool:
    """In the void, in fire or behind a gate."""
    zones = world.stage.zones.along(STANDING, place, ZERO, world.space.tide)
    deadly = any(isinstance(zone, Void) or burn_of(zone) > 0.0 for zone in zones)
    return deadly or world.ground().loses(place) or is_shut_out(world, place)


def haven(world: World, player: Player) -> Vec3:
    """Beside a teammate, or else at a start, with as much room from enemies as there is."""
    mates = [each.trail for each in world.players if each is not player and each.alive()]
    starts = [start.position for start in world.stage.grounds[world.progress.layout].starts]
    places = [place for mate in mates for place in _round(world, mate)]
    if not (places and world.progress.arriving):  # A start is past the gate, and would begin the fight.
        places += [floor for floor in [footing(world, start) for start in starts] if floor is not None]
    taken = [each.pawn.body.position for each in world.players if each is not player and each.present]
    places = [
        place for place in places if all(place.distance(each) >= _TOO_CLOSE for each in taken)
    ] or places
    threats = [enemy.body.position for enemy in world.enemies] + [each.origin for each in world.dangers]
    merits = [
        min([_BREATHING_ROOM] + [place.distance(threat) for threat in threats])
        - _DISTANCE_COST * min([place.distance(mate) for mate in mates], default=0.0)
        for place in places
    ]
    return places[merits.index(max(merits))] if places else starts[0]


def _round(world: World, middle: Vec3) -> list[Vec3]:
    places, start = [], middle.raised(0.1)
    for side in range(_SIDES):
        path = direction(TAU * side / _SIDES) * _ELBOW_ROOM
        floor = (
            footing(world, start + path) if world.space.sweep(STANDING, start, path).fraction == 1.0 else None
        )
        if floor is not None:
            places.append(floor)
    return places
