"""How good a fighting bot is."""

from dataclasses import dataclass
from typing import Final

from kickback.bots.aim import ERROR
from kickback.bots.senses import REACTION_TICKS
from kickback.core.trig import DEGREE


@dataclass(frozen=True, kw_only=True)
class Skill:
    reaction: int = REACTION_TICKS
    error: float = ERROR
    parries: bool = True
    cowers: bool = False  # With a blade, it holds its guard up through whatever is winding up.
    heeds: bool = True  # What feeds a boss, and its weak point.
    wrenches: bool = True  # It tears out a boss's staples, rather than only shooting them.
    only_slot: int = 0  # Holds it to one gun; at 0 it chooses.


SOLID: Final = Skill()
NOVICE: Final = Skill(reaction=24, error=5.0 * DEGREE, parries=False, cowers=True, wrenches=False)
HEEDLESS: Final = Skill(parries=False, heeds=False)
