"""Scripted players. They act only by commands, and see, aim and turn within human limits."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from kickback.bots.driver import Driver
from kickback.bots.fighter import Fighter
from kickback.bots.listener import Listener
from kickback.bots.pilot import Pilot
from kickback.bots.racer import Racer
from kickback.bots.rambler import Rambler
from kickback.bots.runner import Runner
from kickback.bots.simple import Idle, Random
from kickback.bots.skill import HEEDLESS, NOVICE
from kickback.formats.errors import unknown
from kickback.sim.command import Command
from kickback.sim.waves.onward import approach_of
from kickback.sim.world import World


class Bot(Protocol):
    def command(self, world: World) -> Command:
        """Call once before each tick."""


class AllRounder:
    """Runs where the level gives a route, and fights everywhere else."""

    def __init__(self, player: int, seed: int, *, tricks: bool = False) -> None:
        self._player, self._racer = player, Racer(player, seed, tricks)
        self._runner, self._fighter = Runner(player, seed), Fighter(player, seed)
        self._rambler = Rambler(player, seed)

    def command(self, world: World) -> Command:
        sections, sandbox = world.stage.level.sections, world.stage.level.sandbox
        if sandbox is not None and sandbox.route:
            return self._rambler.follow(world, sandbox.route)
        if world.stage.level.trial is not None or approach_of(world) is not None:
            return self._racer.command(world) or self._fighter.command(world)
        route = sections[world.players[self._player].section].route if sections else ()
        return self._runner.follow(world, route) if route else self._fighter.command(world)


BOTS: dict[str, Callable[[int, int], Bot]] = {
    "solid": AllRounder,
    "racer": partial(AllRounder, tricks=True),
    "novice": partial(Fighter, skill=NOVICE),
    "heedless": partial(Fighter, skill=HEEDLESS),
    "camper": partial(Fighter, camps=True),
    "listener": Listener,
    "driver": Driver,
    "pilot": Pilot,
    "idle": Idle,
    "random": Random,
}


def make_bot(name: str, player: int = 0, seed: int = 1) -> Bot:
    if name not in BOTS:
        raise unknown("bot", name, BOTS)
    return BOTS[name](player, seed)
