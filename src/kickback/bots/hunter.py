"""A fighter in a deathmatch: it roams, goes toward what it hears, and duels whoever it sees."""

from __future__ import annotations

from typing import Final

from kickback.bots import reflexes
from kickback.bots.aim import Aim
from kickback.bots.circling import Circling
from kickback.bots.ground import has_room, is_flung, route
from kickback.bots.gunnery import Gunnery, Quarry
from kickback.bots.senses import Glance, Rival, Senses
from kickback.bots.skill import Skill
from kickback.core.rng import Rng
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World

_RADIUS: Final = 0.55  # Metres by which a shot may miss a player's middle.
_COMFORT: Final = (5.0, 14.0)  # The metres that it likes to fight between.
_TOO_FAR: Final = 28.0
_THROW: Final = (8.0, 15.0)
_UNSEEN: Final = 25.0  # Metres added to how far off a rival seems.
_LOYALTY: Final = 0.6
_ARRIVED: Final = 1.0  # Metres.
_DETOUR: Final = 18.0  # Metres that it will go for a pickup.
_THIRSTY: Final = 0.7  # Of full health.
_PATIENCE: Final = ticks(12.0)  # With one errand.
_TAKE_STOCK_EVERY: Final = ticks(1.5)
_HEADWAY: Final = 1.5  # Metres in that time.
_WANDER: Final = ticks(0.8)
_FACING: Final = 10.0 * DEGREE
_JINK: Final = 0.025  # Chances, each tick of a duel.
_DASH: Final = 0.008
_GRENADE: Final = 0.01


class Hunter:
    def __init__(self, player: int, rng: Rng, skill: Skill, camps: bool) -> None:
        self._player, self._rng, self._camps = player, rng, camps
        self._senses, self._aim, self._gunnery = Senses(skill.reaction), Aim(rng, skill.error), Gunnery(skill)
        self._circling = Circling(rng, _JINK)
        self._target_id = -1
        self._flung = False
        self._errand: Vec3 | None = None
        self._gives_up_at = self._wanders_until = 0  # Ticks.
        self._last_place = self._wandering = ZERO

    def command(self, world: World) -> Command:
        player, tick = world.players[self._player], world.tick
        pawn = player.pawn
        known = self._senses.known(world, pawn)
        if not player.alive():
            self._errand = None
            return Command(yaw=pawn.yaw, pitch=pawn.pitch)
        target = self._choose(known, pawn.eye(), tick)
        self._flung = is_flung(world, pawn, self._flung)
        wish = ZERO if self._camps or self._flung else self._wish(world, player, known, target)
        gaze = direction(pawn.yaw + 0.1) if wish is ZERO else wish
        quarry = None
        if target is not None:
            gaze = target.motion.guess(tick) - pawn.eye()
            quarry = Quarry(
                _RADIUS, world.rules.player.health, target.seen, target.protected, False, is_player=True
            )
        yaw, pitch = self._aim.toward(pawn, gaze)
        distance, ahead = gaze.length(), direction(yaw)
        trigger = self._gunnery.work(player, quarry, distance, self._aim.remaining, tick)._asdict()
        if pawn.gun.weapon.primary.kickback and self._flung:
            trigger |= {"fire": False, "alt_fire": False}
        exposed = target is not None and target.seen and not target.protected
        faced = exposed and self._aim.remaining < _FACING and not self._camps
        return Command(
            (wish.dot(ahead.rightward()), wish.dot(ahead)),
            yaw,
            pitch,
            jump=pawn.wet or reflexes.jumps(pawn, known, tick),
            dash=faced and self._rng.chance(_DASH) and _can_dash(world, pawn, wish),
            punch=faced and not pawn.punch_held and distance < world.rules.fist.reach,
            grenade=faced and _THROW[0] < distance < _THROW[1] and self._rng.chance(_GRENADE),
            **trigger,
        )

    def _choose(self, known: Glance, eye: Vec3, tick: int) -> Rival | None:
        def reluctance(rival: Rival) -> float:
            seeming = rival.motion.guess(tick).distance(eye) + _UNSEEN * (not rival.seen or rival.protected)
            return seeming * (_LOYALTY if rival.id == self._target_id else 1.0)

        target = min(known.rivals, key=reluctance, default=None)
        self._target_id = -1 if target is None else target.id
        return target

    def _wish(self, world: World, player: Player, known: Glance, target: Rival | None) -> Vec3:
        position, tick = player.pawn.body.position, world.tick
        self._take_stock(position, tick)
        if tick < self._wanders_until and has_room(world, position, self._wandering):
            return self._wandering
        if (pickup := _wanted(world, player, known)) is not None:
            self._set_out(pickup, tick)
        elif target is not None:
            place = target.motion.guess(tick).raised(-target.height / 2.0)
            distance = place.distance(position)
            self._set_out(place, tick)  # It is where to look, should they be lost from sight.
            if target.seen and distance < _TOO_FAR:
                closing = -1.0 if distance < _COMFORT[0] else 0.8 if distance > _COMFORT[1] else 0.0
                return self._circling.wish(world, position, position.heading_to(place), closing)
        errand = self._errand
        if errand is None or errand.flat_distance(position) < _ARRIVED or tick >= self._gives_up_at:
            starts = world.stage.level.starts
            errand = starts[self._rng.below(len(starts))].position
            self._set_out(errand, tick)
        near = errand.distance(position) < 3.0 * _ARRIVED
        return position.heading_to(errand) if near else route(world, position, errand)

    def _set_out(self, errand: Vec3, tick: int) -> None:
        self._errand, self._gives_up_at = errand, tick + _PATIENCE

    def _take_stock(self, position: Vec3, tick: int) -> None:
        """Getting nowhere, it tries any other way for a moment, and then another errand."""
        if tick % _TAKE_STOCK_EVERY == 0:
            if position.distance(self._last_place) < _HEADWAY:
                self._errand, self._wanders_until = None, tick + _WANDER
                self._wandering = self._rng.in_ball().flat().unit()
            self._last_place = position


def _wanted(world: World, player: Player, known: Glance) -> Vec3 | None:
    position, thirsty = player.pawn.body.position, player.health < world.rules.player.health * _THIRSTY
    places = [
        place.raised(-1.0)
        for pickup, place in known.pickups
        if (thirsty if pickup.gift == "health" else not player.pawn.explosive)
        and place.distance(position) < _DETOUR
        and place.y - position.y < 2.5
    ]
    return min(places, key=position.distance, default=None)


def _can_dash(world: World, pawn: Pawn, wish: Vec3) -> bool:
    position = pawn.body.position
    return pawn.body.on_ground and all(
        has_room(world, position + wish * out, wish) for out in (0.0, 2.5, 5.0)
    )
