"""Where a fighter walks: round its target, to a potion, or in search of the next."""

from __future__ import annotations

from typing import Final

from kickback.bots.closer import WORTH_A_FINISH
from kickback.bots.senses import Contact, Glance
from kickback.core.rng import Rng
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.world import World

_COMFORT: Final = (7.0, 15.0)  # The metres that it likes to fight between.
_FLANKING: Final = (3.5, 6.0)  # So near that it goes round a shield faster than the shield turns.
_FINISHING: Final = (0.0, 3.0)
_RETREAT: Final = -2.0
_TOO_FAR: Final = 24.0  # Metres.
_LOST_AFTER: Final = ticks(0.85)
_THIRSTY: Final = 0.6  # Of full health.


class Roaming:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._side = 1.0
        self._errand: Vec3 | None = None
        self._last_seen = 0

    def wish(self, world: World, player: Player, known: Glance, target: Contact | None) -> Vec3:
        position = player.pawn.body.position
        if known.potions and player.health < world.rules.player.health * _THIRSTY:
            potion = min(known.potions, key=position.distance)
            near = potion.distance(position) < 3.0
            return position.heading_to(potion) if near else _route(world, position, potion)
        if target is None:
            return self._patrol(world, position)
        if target.seen:
            self._last_seen = world.tick
        place = target.motion.guess(world.tick)
        distance = place.distance(position)
        if distance > _TOO_FAR or (world.tick - self._last_seen > _LOST_AFTER and distance > 4.0):
            return _route(world, position, place)
        if known.throng is not None:  # It gives ground, and so keeps them all in front of it.
            return self._circle(world, position, position.heading_to(known.throng), _RETREAT)
        finishing = target.finishable and distance < WORTH_A_FINISH
        near_limit, far_limit = _FINISHING if finishing else _FLANKING if target.guarded else _COMFORT
        closing = -1.2 if distance < near_limit else 0.7 if distance > far_limit else 0.0
        return self._circle(world, position, position.heading_to(place), closing)

    def _circle(self, world: World, position: Vec3, toward: Vec3, closing: float) -> Vec3:
        if self._rng.chance(0.008):
            self._side = -self._side
        for side in (self._side, -self._side):
            for forward in (closing, 0.0):
                wish = (toward.rightward() * side + toward * forward).unit()
                if has_room(world, position, wish):
                    self._side = side
                    return wish
        return -toward if has_room(world, position, -toward) else toward

    def _patrol(self, world: World, position: Vec3) -> Vec3:
        places = world.stage.level.ground_spawns
        if not places:
            return ZERO
        if self._errand is None or self._errand.distance(position) < 8.0 or self._rng.chance(0.003):
            self._errand = places[self._rng.below(len(places))]
        return _route(world, position, self._errand)


def has_room(world: World, position: Vec3, heading: Vec3) -> bool:
    return world.space.sweep(STANDING, position.raised(0.6), heading * 2.5).fraction == 1.0


def _route(world: World, position: Vec3, goal: Vec3) -> Vec3:
    router = world.stage.router(STANDING)
    # Goals snap to a coarse grid, so that a moving one does not cost a new search every tick.
    coarse = Vec3(round(goal.x / 2.0) * 2.0, goal.y, round(goal.z / 2.0) * 2.0)
    waypoint = None if router is None else router.waypoint(position, coarse)
    return ((waypoint or goal) - position).flat().unit()
