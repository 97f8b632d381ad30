"""Bots that fight."""

from __future__ import annotations

from typing import Final

from kickback.bots import reflexes
from kickback.bots.aim import Aim, bot_rng
from kickback.bots.brinks import mind_the_void
from kickback.bots.closer import Closer
from kickback.bots.evasion import evade
from kickback.bots.fencer import Fencer
from kickback.bots.gazes import outrun
from kickback.bots.ground import is_afloat, is_flung
from kickback.bots.gunnery import Gunnery, Quarry
from kickback.bots.hunter import Hunter
from kickback.bots.roaming import Roaming
from kickback.bots.senses import Senses
from kickback.bots.shopping import purchase
from kickback.bots.skill import SOLID, Skill
from kickback.bots.tackler import Tackler
from kickback.bots.targets import aim_point, choose_target
from kickback.bots.wrencher import wrench
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import ZERO
from kickback.sim.command import Command
from kickback.sim.waves.director import objective_of
from kickback.sim.waves.objectives import Hold
from kickback.sim.world import World

_FACING: Final = 10.0 * DEGREE  # Near enough for a punch or a throw.
_SCAN: Final = 0.1  # Radians ahead of its aim, when it has nothing to look at.


class Fighter:
    """Plays the whole game. One that camps only aims and shoots, from where it started."""

    def __init__(self, player: int, seed: int, skill: Skill = SOLID, *, camps: bool = False) -> None:
        rng = bot_rng(seed, player)
        self._player, self._skill, self._camps = player, skill, camps
        self._senses = Senses(skill.reaction)
        self._aim = Aim(rng, skill.error)
        self._gunnery = Gunnery(skill)
        self._roaming = Roaming(rng, skill.heeds)
        self._closer = Closer(skill)
        self._tackler = Tackler()
        self._fencer = Fencer(skill)
        self._hunter = Hunter(player, rng, skill, camps)
        self._target_id = -1
        self._flung = False  # By a pad, which it lets land it: it neither steers nor fires what kicks.

    def command(self, world: World) -> Command:
        if world.stage.level.deathmatch:
            return self._hunter.command(world)
        player, tick = world.players[self._player], world.tick
        pawn = player.pawn
        known = self._senses.known(world, pawn)
        objective, heeds = objective_of(world), self._skill.heeds and not self._camps
        ring = objective if isinstance(objective, Hold) else None
        target = choose_target(known, pawn.eye(), tick, self._target_id, heeds, ring)
        self._target_id = -1 if target is None else target.id
        self._roaming.closes_in = self._fencer.engages(pawn, target, tick)
        self._flung = is_flung(world, pawn, self._flung)
        wish = ZERO if self._camps or self._flung else self._roaming.wish(world, player, known, target)
        if target is None:
            gaze = (
                known.boss - pawn.eye()
                if known.boss
                else direction(pawn.yaw + _SCAN)
                if wish is ZERO
                else wish
            )
        else:
            gaze = aim_point(target, tick, heeds) - pawn.eye()
        yaw, pitch = self._aim.toward(pawn, gaze)
        quarry = None if target is None else Quarry.of(target)
        trigger = self._gunnery.work(player, quarry, gaze.length(), self._aim.remaining, tick)._asdict()
        if self._camps:
            return Command(yaw=yaw, pitch=pitch, **trigger)

        waits = target is not None and self._closer.holds_fire(world, player, target, gaze.length())
        waits = waits or (heeds and target is not None and target.walled)
        if waits or ((self._flung or is_afloat(world, pawn)) and pawn.gun.weapon.primary.kickback):
            trigger |= {"fire": False, "alt_fire": False}
        faced = target if self._aim.remaining < _FACING else None
        strikes = faced is not None and faced.kind.boss is None and gaze.length() < world.rules.fist.reach
        parries = self._skill.parries and reflexes.parries(pawn, known, tick)
        evasion = evade(world, pawn, player.trail.y, known.dangers(tick), outrun(world, pawn, known, wish))
        dash = reflexes.dash_heading(world, pawn, known, self._skill.parries)
        wish, ahead = dash or evasion.wish, direction(yaw)
        command = Command(
            (wish.dot(ahead.rightward()), wish.dot(ahead)),
            yaw,
            pitch,
            jump=evasion.jump or (reflexes.jumps(pawn, known, tick) and not evasion.duck),
            crouch=evasion.duck,
            dash=dash is not None or (evasion.dash and not pawn.command.dash),
            punch=not pawn.punch_held and (strikes or parries),
            use=reflexes.finishes(world, pawn, known),
            grapple=heeds and target is not None and reflexes.snares(world, pawn, target),
            grenade=faced is not None and reflexes.throws(world, pawn, known, faced),
            action=purchase(world, player),
            **trigger,
        )
        command = mind_the_void(world, player, self._flung, command)
        command = self._fencer.amend(pawn, known, target, tick, command)
        if heeds and self._skill.wrenches:
            command = wrench(world, player, known, target, command)
        return self._tackler.amend(world, pawn, target, command) if heeds else command
