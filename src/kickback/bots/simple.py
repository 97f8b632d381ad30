"""Bots that never look at the fight."""

from dataclasses import replace

from kickback.bots.aim import bot_rng
from kickback.core.vec import clamp
from kickback.sim.command import BUTTONS, WEAPON_SLOTS, Command
from kickback.sim.world import World


class Idle:
    def __init__(self, player: int, seed: int) -> None:
        self._player = player

    def command(self, world: World) -> Command:
        return Command(yaw=world.players[self._player].pawn.yaw)


class Random:
    """Holds random controls for random spells, to find what no sensible player would."""

    def __init__(self, player: int, seed: int) -> None:
        self._player = player
        self._rng = bot_rng(seed, player)
        self._held = Command()
        self._turn = self._tilt = 0.0

    def command(self, world: World) -> Command:
        pawn, rng = world.players[self._player].pawn, self._rng
        if rng.chance(0.05):
            self._held = Command(
                (rng.between(-1.0, 1.0), rng.between(-0.6, 1.4)),
                **{button: rng.chance(0.25) for button in BUTTONS},
                weapon=rng.below(WEAPON_SLOTS + 1),
                action="",
            )
            self._turn, self._tilt = rng.bell() * 0.04, rng.bell() * 0.02
        return replace(self._held, yaw=pawn.yaw + self._turn, pitch=clamp(pawn.pitch + self._tilt, -1.5, 1.5))
