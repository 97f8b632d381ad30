"""Where a fighter walks: round its target, to a potion or a fallen teammate, or in search of the next."""

from __future__ import annotations

from typing import Final

from kickback.bots.circling import Circling
from kickback.bots.closer import WORTH_A_FINISH
from kickback.bots.ground import is_afloat, route, through
from kickback.bots.senses import Contact, Glance
from kickback.bots.targets import feet_of
from kickback.core.brush import bounds_of_model
from kickback.core.rng import Rng
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.movement.pads import Pad
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.waves.director import objective_of
from kickback.sim.waves.objectives import Hold
from kickback.sim.waves.onward import approach_of, way_on
from kickback.sim.world import World
from kickback.sim.zones import Goal

_COMFORT: Final = (7.0, 15.0)  # The metres that it likes to fight between.
_FLANKING: Final = (3.5, 6.0)  # So near that it goes round a shield faster than the shield turns.
_FINISHING: Final = (0.0, 3.0)
_FROM_A_GIANT: Final = (0.8, 1.25)  # Times its height.
_CLEAR_OF_A_FIELD: Final = 2.0
_WORTH_A_PAD: Final = 12.0
_RETREAT: Final = -2.0
_TOO_FAR: Final = 24.0  # Metres.
_LOST_AFTER: Final = ticks(0.85)
_ROUND_THE_RING: Final = 0.6  # Of its radius.
_OFF_CENTRE: Final = Vec3(0.01, 0.0, 0.0)  # The very middle has no way toward itself.
_HELPERS: Final = 2
_THIRSTY: Final = 0.6  # Of full health.


class Roaming:
    def __init__(self, rng: Rng, heeds: bool = True) -> None:
        self._rng, self._heeds = rng, heeds
        self._circling = Circling(rng)
        self._errand: Vec3 | None = None
        self._last_seen = 0
        self.closes_in = False  # With a blade.

    def wish(self, world: World, player: Player, known: Glance, target: Contact | None) -> Vec3:
        position, gate, objective = player.pawn.body.position, way_on(world), objective_of(world)
        if world.is_shifting():
            return ZERO
        if gate is not None:
            return through(world, position, gate)
        if (approach := approach_of(world)) is not None:
            return route(world, position, approach.place)
        if (goal := _goal(world)) is not None:
            return route(world, position, goal)
        if world.stage.zones.ever_burns(STANDING, position) and _haunts(world):
            return route(world, position, min(_haunts(world), key=position.distance))
        if known.potions and player.health < world.rules.player.health * _THIRSTY:
            potion = min(known.potions, key=position.distance)
            near = potion.distance(position) < 3.0
            return position.heading_to(potion) if near else route(world, position, potion)
        if (fallen := _to_revive(world, player, known)) is not None:
            return self._stand_by(world, position, fallen)
        if isinstance(objective, Hold):
            return self._hold(world, position, objective)
        if target is None and known.boss and known.boss.distance(position) < _TOO_FAR:
            return self._circling.wish(world, position, position.heading_to(known.boss), 0.0)
        if target is None:
            return self._patrol(world, position)
        if target.seen:
            self._last_seen = world.tick
        place = target.motion.guess(world.tick)
        distance = place.distance(position) - target.kind.hull.radius * (target.kind.boss is not None)
        if target.kind.bulk and known.boss is not None:
            return self._keep_off(world, position, known.boss, target.kind.hitbox.y)
        if distance > _TOO_FAR or (world.tick - self._last_seen > _LOST_AFTER and distance > 4.0):
            return route(world, position, feet_of(target, world.tick))
        if is_afloat(world, player.pawn) and _haunts(world):
            return route(world, position, min(_haunts(world), key=position.distance))
        if self._heeds and target.turned_away:
            return _round_the_back(position, place, target.facing)
        if known.throng is not None:  # It gives ground, and so keeps them all in front of it.
            return self._circling.wish(world, position, position.heading_to(known.throng), _RETREAT)
        if self._heeds and target.walled and (pad := _pad_over(world, position, place, target.facing)):
            return position.heading_to(pad.position)
        flanks = target.guarded and (self._heeds or not target.walled)
        finishing = self.closes_in or (target.finishable and distance < WORTH_A_FINISH)
        near_limit, far_limit = _FINISHING if finishing else _FLANKING if flanks else _COMFORT
        if target.kind.fetters and not finishing:  # It keeps its dash.
            near_limit = max(near_limit, target.kind.fetters + _CLEAR_OF_A_FIELD)
        closing = -1.2 if distance < near_limit else 0.7 if distance > far_limit else 0.0
        return self._circling.wish(world, position, position.heading_to(place), closing)

    def _keep_off(self, world: World, position: Vec3, root: Vec3, height: float) -> Vec3:
        """A giant is fought from about as far off as it is tall, whichever way it bends."""
        out = position.flat_distance(root) / height
        closing = -1.2 if out < _FROM_A_GIANT[0] else 0.7 if out > _FROM_A_GIANT[1] else 0.0
        return self._circling.wish(world, position, position.heading_to(root + _OFF_CENTRE), closing)

    def _hold(self, world: World, position: Vec3, ring: Hold) -> Vec3:
        """It runs round inside the rim."""
        if not ring.holds(position):
            return route(world, position, ring.place)
        closing = 2.0 * (position.flat_distance(ring.place) / ring.radius - _ROUND_THE_RING) + 0.4
        return self._circling.wish(world, position, position.heading_to(ring.place + _OFF_CENTRE), closing)

    def _stand_by(self, world: World, position: Vec3, fallen: Vec3) -> Vec3:
        """It keeps moving, within reach."""
        out = position.distance(fallen) / world.rules.coop.revive_reach
        if out > 1.0 or not world.space.in_sight(position.raised(STANDING.height), fallen.raised(0.6)):
            return route(world, position, fallen)
        toward = position.heading_to(fallen + _OFF_CENTRE)
        return toward if out > _ROUND_THE_RING else toward.rightward()

    def _patrol(self, world: World, position: Vec3) -> Vec3:
        places = _haunts(world)
        if not places:
            return ZERO
        if world.stage.level.trial is not None and self._errand not in places:
            self._errand = None  # It was for the last wave, which is a long way back.
        if self._errand is None or self._errand.distance(position) < 8.0 or self._rng.chance(0.003):
            self._errand = places[self._rng.below(len(places))]
        return route(world, position, self._errand)


def _round_the_back(position: Vec3, giant: Vec3, facing: Vec3) -> Vec3:
    """Close past its nearer side, which is quicker than it can turn."""
    side = facing.rightward() * (1.0 if (position - giant).dot(facing.rightward()) > 0.0 else -1.0)
    return position.heading_to(giant.plus(side, _FLANKING[0]).plus(facing, -_FLANKING[1]))


def _pad_over(world: World, position: Vec3, shield: Vec3, facing: Vec3) -> Pad | None:
    """The nearest that is close by, and would land it behind the shield."""
    pads = [
        pad
        for pad in world.ground().pads
        if pad.position.distance(position) < _WORTH_A_PAD and (pad.target - shield).dot(facing) < 0.0
    ]
    return min(pads, key=lambda pad: pad.position.distance(position), default=None)


def _to_revive(world: World, player: Player, known: Glance) -> Vec3 | None:
    """The nearest, unless enough others are nearer still."""
    position = player.pawn.body.position
    for fallen in sorted(known.fallen, key=position.distance):
        gaps = [each.pawn.body.position.distance(fallen) for each in world.players if each.alive()]
        if sum(gap < position.distance(fallen) for gap in gaps) < _HELPERS:
            return fallen
    return None


def _goal(world: World) -> Vec3 | None:
    """The middle of its floor, once there are no more waves to fight."""
    level = world.stage.level
    goals = [zone for zone in level.zones if isinstance(zone, Goal)] if world.wave() is None else []
    if not goals or not level.waves:
        return None
    bounds = bounds_of_model(goals[0].volume)
    return bounds.centre().with_y(bounds.low.y)


def _haunts(world: World) -> tuple[Vec3, ...]:
    wave = world.wave()
    if wave is not None and wave.approach is not None and not wave.ground_spawns:
        return (wave.approach.place, *[each.position for each in wave.placed])
    return (wave and wave.ground_spawns) or world.stage.level.ground_spawns
