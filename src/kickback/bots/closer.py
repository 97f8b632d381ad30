"""Leaving an enemy alive for a finisher, which takes a pause after each shot to see what it did."""

from typing import Final

from kickback.bots.senses import Contact
from kickback.bots.skill import Skill
from kickback.sim.clock import ticks
from kickback.sim.player import Player
from kickback.sim.progression.state import BY_FIST
from kickback.sim.world import World

WORTH_A_FINISH: Final = 10.0  # Metres.

_A_LOOK: Final = 4  # Ticks, beyond its reaction time.
_CLOSING_IN: Final = ticks(1.2)  # After that it shoots anyway.


class Closer:
    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._shots = self._shot_at = 0

    def holds_fire(self, world: World, player: Player, target: Contact, distance: float) -> bool:
        if player.tally.shots != self._shots:
            self._shots, self._shot_at = player.tally.shots, world.tick
        kind = target.kind
        wanted = player.health < world.rules.player.health or player.style.freshness(BY_FIST) == 0
        if not wanted or not kind.poise or distance > WORTH_A_FINISH:
            return False
        look = 0 if kind.is_heavy() else self._skill.reaction + _A_LOOK
        return world.tick - self._shot_at < (_CLOSING_IN if target.finishable else look)
