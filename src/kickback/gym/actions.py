"""An agent's actions as commands. It turns no faster than the bots may."""

from __future__ import annotations

from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kickback.bots.aim import TURN_RATE
from kickback.sim.clock import TICK
from kickback.sim.command import BUTTONS, WEAPON_SLOTS, Command
from kickback.sim.pawn import Pawn

CONTROLS: Final = ("right", "forward", "yaw", "pitch", *BUTTONS, "weapon")
"""An action has a number for each."""

_TURN = TURN_RATE * TICK
# Choice 0 always does nothing. Turns are shares of the fastest: small ones aim, and large ones look round.
_MOVES = (0.0, 1.0, -1.0)
_TURNS = (0.0, 0.02, -0.02, 0.08, -0.08, 0.3, -0.3, 1.0, -1.0)
_CHOICES = (
    *(_MOVES, _MOVES, _TURNS, _TURNS),
    *[(0.0, 1.0)] * len(BUTTONS),
    tuple(slot / WEAPON_SLOTS for slot in range(WEAPON_SLOTS + 1)),
)

ActionSpace = spaces.MultiDiscrete | spaces.Box


def action_space(continuous: bool) -> ActionSpace:
    if continuous:
        return spaces.Box(-1.0, 1.0, (len(CONTROLS),), np.float32)
    return spaces.MultiDiscrete([len(each) for each in _CHOICES])


def shares_of(action: NDArray[Any], continuous: bool) -> list[float]:
    """Each control, from -1 to 1."""
    numbers = np.asarray(action)
    if numbers.shape != (len(CONTROLS),):
        raise ValueError(f"an action has {len(CONTROLS)} numbers, and not the shape {numbers.shape}")
    if continuous:
        if np.isnan(numbers).any():
            raise ValueError(f"an action must be numbers, not {numbers}")
        return [min(max(number, -1.0), 1.0) for number in numbers.tolist()]
    chosen = list(zip(_CHOICES, numbers.tolist(), strict=True))
    for name, (choices, number) in zip(CONTROLS, chosen, strict=True):
        if number not in range(len(choices)):
            raise ValueError(f"{name} must be a whole number from 0 to {len(choices) - 1}, not {number}")
    return [choices[int(number)] for choices, number in chosen]


def command_for(pawn: Pawn, shares: list[float]) -> Command:
    right, forward, yaw, pitch, *buttons, weapon = shares
    held: dict[str, Any] = {name: share > 0.0 for name, share in zip(BUTTONS, buttons, strict=True)}
    slot = max(round(weapon * WEAPON_SLOTS), 0)
    return Command((right, forward), pawn.yaw + yaw * _TURN, pawn.pitch + pitch * _TURN, **held, weapon=slot)
