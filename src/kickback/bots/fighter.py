"""Bots that fight."""

from __future__ import annotations

from typing import Final

from kickback.bots.aim import Aim, bot_rng
from kickback.bots.senses import Contact, Glance, Senses
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.command import Command
from kickback.sim.pawn import STANDING, Gun, Pawn
from kickback.sim.world import World

_SPREAD_RANGE: Final = 11.0  # Metres within which a gun of many pellets is the better one.
_POINT_BLANK: Final = 5.5
_TRIGGER_ANGLE: Final = 5.0 * DEGREE
_COMFORT: Final = (7.0, 15.0)  # The distances that it likes to fight between.
_PARRY_TIMING: Final = 0.17  # Seconds before a shot lands.
_JUMP_TIMING: Final = (-22, 4)  # Ticks from a slam's strike.


class Camper:
    """Stands where it started, and shoots as well as `Solid` does."""

    def __init__(self, player: int, seed: int) -> None:
        self._player = player
        self._rng = bot_rng(seed, player)
        self._senses = Senses()
        self._aim = Aim(self._rng)
        self._target_id = -1

    def command(self, world: World) -> Command:
        pawn = world.players[self._player].pawn
        known = self._senses.known(world, pawn)
        target = self._choose(known, pawn, world.tick)
        offset = ZERO if target is None else target.motion.guess(world.tick) - pawn.eye()
        wish = self._wish(world, pawn, known, target)
        yaw, pitch = self._aim.toward(pawn, self._gaze(world, pawn, target, offset, wish))

        distance = offset.length()
        gun = _best_gun(pawn, distance) if target is not None else pawn.gun
        lined_up = target is not None and self._aim.remaining < _TRIGGER_ANGLE + 0.5 / max(distance, 0.5)
        shoots = lined_up and target is not None and target.seen and gun is pawn.gun
        both = shoots and distance < _POINT_BLANK and target is not None and target.kind.mass > 2.0
        ahead = direction(yaw)
        return Command(
            (wish.dot(ahead.rightward()), wish.dot(ahead)),
            yaw,
            pitch,
            jump=self._jumps(world, pawn, known),
            fire=shoots and not both,
            alt_fire=both,
            punch=not pawn.punch_held and self._punches(world, pawn, known, distance if lined_up else 99.0),
            reload=target is None,
            weapon=gun.weapon.slot,
        )

    def _choose(self, known: Glance, pawn: Pawn, tick: int) -> Contact | None:
        def reluctance(contact: Contact) -> float:
            distance = contact.motion.guess(tick).distance(pawn.eye())
            loyalty = 0.6 if contact.id == self._target_id else 1.0
            return (distance + (0.0 if contact.seen else 7.0)) * loyalty * (1.0 + contact.kind.health / 300.0)

        target = min(known.enemies, key=reluctance, default=None)
        self._target_id = -1 if target is None else target.id
        return target

    def _gaze(self, world: World, pawn: Pawn, target: Contact | None, offset: Vec3, wish: Vec3) -> Vec3:
        if target is not None:
            return offset
        return direction(pawn.yaw + 0.1) if wish is ZERO else wish

    def _wish(self, world: World, pawn: Pawn, known: Glance, target: Contact | None) -> Vec3:
        return ZERO

    def _jumps(self, world: World, pawn: Pawn, known: Glance) -> bool:
        return False

    def _punches(self, world: World, pawn: Pawn, known: Glance, distance: float) -> bool:
        return False


class Solid(Camper):
    """A good player: keeps moving, keeps its distance, jumps shockwaves and parries what it sees coming."""

    def __init__(self, player: int, seed: int) -> None:
        super().__init__(player, seed)
        self._side = 1.0
        self._errand: Vec3 | None = None
        self._last_seen = 0

    def _wish(self, world: World, pawn: Pawn, known: Glance, target: Contact | None) -> Vec3:
        position = pawn.body.position
        if target is None:
            return self._patrol(world, position)
        if target.seen:
            self._last_seen = world.tick
        place = target.motion.guess(world.tick)
        toward, distance = (place - position).flat().unit(), place.distance(position)
        if distance > _COMFORT[1] * 1.6 or (world.tick - self._last_seen > 50 and distance > 4.0):
            return _route(world, position, place)
        if self._rng.chance(0.008):
            self._side = -self._side
        closing = -1.2 if distance < _COMFORT[0] else 0.7 if distance > _COMFORT[1] else 0.0
        for side in (self._side, -self._side):
            for forward in (closing, 0.0):
                wish = (toward.rightward() * side + toward * forward).unit()
                if _has_room(world, position, wish):
                    self._side = side
                    return wish
        return -toward if _has_room(world, position, -toward) else toward

    def _patrol(self, world: World, position: Vec3) -> Vec3:
        places = world.stage.level.ground_spawns
        if not places:
            return ZERO
        if self._errand is None or self._errand.distance(position) < 8.0 or self._rng.chance(0.003):
            self._errand = places[self._rng.below(len(places))]
        return _route(world, position, self._errand)

    def _jumps(self, world: World, pawn: Pawn, known: Glance) -> bool:
        for contact in known.enemies:
            reach = 0.0 if contact.winding_up is None else contact.winding_up.danger_radius()
            due = _JUMP_TIMING[0] < contact.strikes_at - world.tick < _JUMP_TIMING[1]
            if reach and due and contact.motion.guess(world.tick).distance(pawn.eye()) < reach + 1.0:
                return True
        return pawn.body.blocked and pawn.body.velocity.flat_length() < 2.0

    def _punches(self, world: World, pawn: Pawn, known: Glance, distance: float) -> bool:
        for shot in known.shots:
            offset, closing = pawn.eye() - shot.guess(world.tick), shot.velocity - pawn.body.velocity
            if offset.dot(closing) > 0.0 and offset.length() < closing.length() * _PARRY_TIMING + 1.0:
                return True
        return distance < world.rules.fist.reach


def _best_gun(pawn: Pawn, distance: float) -> Gun:
    def merit(gun: Gun) -> float:
        spreads = len(gun.weapon.primary.pattern) > 1
        in_hand = gun is pawn.gun
        suits = spreads == (distance < _SPREAD_RANGE + (2.0 if spreads == in_hand else -2.0))
        return suits + (0.6 if gun.ammo else 0.0) + (0.5 if in_hand and pawn.reloading else 0.0)

    return max(pawn.guns, key=merit)


def _route(world: World, position: Vec3, goal: Vec3) -> Vec3:
    router = world.stage.router(STANDING)
    # Goals snap to a coarse grid, so that a moving one does not cost a new search every tick.
    coarse = Vec3(round(goal.x / 2.0) * 2.0, goal.y, round(goal.z / 2.0) * 2.0)
    waypoint = None if router is None else router.waypoint(position, coarse)
    return ((waypoint or goal) - position).flat().unit()


def _has_room(world: World, position: Vec3, heading: Vec3) -> bool:
    start = position.raised(0.6)
    return world.space.sweep(STANDING, start, heading * 2.5).fraction == 1.0
