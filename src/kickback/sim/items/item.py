"""A kind of item, as data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal

from kickback.sim.combat.weapon import Weapon
from kickback.sim.definition import Definition
from kickback.sim.props.forms import Form

SLOTS: Final = ["right_hand", "left_hand", "back", "left_hip", "right_hip", "head"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Item(Definition):
    name: str
    description: str
    size: tuple[int, int]  # Cells across, and down.
    weight: float  # kg, of one.
    form: Form  # As it lies in the world.
    stack: int = 1  # The most that share a place.
    slots: tuple[str, ...] = ()  # Of `SLOTS`: where it can be worn or held, best first.
    use: Literal["", "shoot", "throw", "chop"] = ""  # What the trigger does, with it in the right hand.
    weapon: Weapon | None = None  # What it then is, for anything that has a use,
    ammunition: str = ""  # and the id of the item that feeds that.

    def is_gun(self) -> bool:
        return self.use == "shoot"
