"""Where a fall is not the end: each player's last firm footing, and putting them back on it."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import TAU, direction
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.damage import wound_player
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Hold
from kickback.sim.player import Player
from kickback.sim.progression.style import lose_style
from kickback.sim.together.havens import footing, haven
from kickback.sim.world import World

_FROM_THE_EDGE: Final = 2.0  # Metres.
_ABOUT: Final = [direction(TAU * side / 4) * _FROM_THE_EDGE for side in range(4)]
_SET_BACK: Final = 5  # Metres at most.
_SAFETY: Final = ticks(0.6)
_LEAST_LEFT: Final = 1.0  # Health.


def note_foothold(world: World, player: Player) -> None:
    body = player.pawn.body
    if body.on_ground and _is_firm(world, body.position):
        player.foothold = Hold(world.space, max(int(body.carrier), 0), body.position, UP)


def rescue(world: World, player: Player, cost: float) -> None:
    """The fall never takes their last health, and is free while the ground is moving from under them."""
    hold = player.foothold
    place = None if hold is None else footing(world, hold.point(world.space))
    player.trail = (
        haven(world, player) if place is None else _set_back(world, place, player.pawn.body.position)
    )
    player.pawn.put(world.space, player.trail, ZERO)
    damage = min(cost * world.rules.difficulty.damage, player.health - _LEAST_LEFT)
    if damage > 0.0 and not world.is_shifting():
        lose_style(world, player)
        wound_player(world, player, damage, player.trail)
    player.safe_until = max(player.safe_until, world.tick + _SAFETY)
    world.events.append(Event(EventKind.RECALL, player.trail, player.id))


def _is_firm(world: World, place: Vec3) -> bool:
    if any(pad.position.distance(place) < pad.radius + _FROM_THE_EDGE for pad in world.ground().pads):
        return False
    return all(world.space.ray((place + side).raised(1.0), UP * -2.5).fraction < 1.0 for side in _ABOUT)


def _set_back(world: World, place: Vec3, fallen: Vec3) -> Vec3:
    """Away from the brink, since they come back facing it with their keys still held."""
    back = (place - fallen).flat().unit()
    for _ in range(_SET_BACK):
        further = footing(world, place + back)
        if further is None or not _is_firm(world, further):
            break
        place = further
    return place
