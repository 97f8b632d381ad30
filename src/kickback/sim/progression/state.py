"""A player's style and upgrades, and what lies about to be picked up."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Hull
from kickback.core.vec import Vec3
from kickback.sim.command import WEAPON_SLOTS
from kickback.sim.events import NOBODY
from kickback.sim.movement.body import Body

FULL_METER: Final = 100.0
RANKS: Final = ["D", "C", "B", "A", "S", "SSS"]
RANK_FLOORS: Final = [0.0, 15.0, 30.0, 50.0, 70.0, 90.0]
FRESHNESS: Final = ["FRESH", "USED", "STALE", "DULL"]
FRESHNESS_FACTORS: Final = [1.5, 1.0, 0.5, 0.2]

# What wears out as it scores. Each gun is its slot less one, and these come after.
BY_FIST: Final = WEAPON_SLOTS
BY_PARRY: Final = WEAPON_SLOTS + 1
BY_BLAST: Final = WEAPON_SLOTS + 2
BY_BODY: Final = WEAPON_SLOTS + 3
BY_SET_UP: Final = WEAPON_SLOTS + 4

NO_MOD: Final = -1


@final
@mypyc_attr(serializable=True)
class Style:
    def __init__(self) -> None:
        self.meter = 0.0
        self.idle = 0  # Ticks since it last rose.
        self.recharge = 0  # Ticks before OVERDRIVE can come again.
        self.fuel = 0  # Ticks by which kills can still lengthen it.
        self.wear = [0.0] * (BY_SET_UP + 1)  # From 0 to 1.

    def rank(self) -> int:
        """An index into `RANKS`."""
        return sum([self.meter >= floor for floor in RANK_FLOORS]) - 1

    def freshness(self, source: int) -> int:
        """An index into `FRESHNESS`."""
        return min(int(self.wear[source] * len(FRESHNESS)), len(FRESHNESS) - 1)


@final
@mypyc_attr(serializable=True)
class Kit:
    """One gun's upgrades."""

    def __init__(self) -> None:
        self.tiers = {"damage": 0, "rate": 0, "magazine": 0}
        self.mod = NO_MOD  # An index into its mods. Once one is bought, swapping is free.


class Gift(Enum):
    ORB = auto()
    POTION = auto()
    SHARD = auto()


_DROP: Final = Hull(0.3, 0.3)


@final
@mypyc_attr(serializable=True)
class Drop:
    def __init__(self, gift: Gift, position: Vec3, velocity: Vec3, life: int, owner: int = NOBODY) -> None:
        self.gift = gift
        self.owner = owner  # In a team, each sees and takes only their own.
        self.body = Body(_DROP, position)
        self.body.velocity = velocity
        self.life = life  # Ticks.

    def is_for(self, player_id: int) -> bool:
        return self.owner in (NOBODY, player_id)
