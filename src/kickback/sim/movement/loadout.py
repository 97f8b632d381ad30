"""The moves, each of which a profile or a part of a level can switch off."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Final, Literal

from kickback.sim.dials import SWITCH, dial

JUMP: Final = 1 << 0
CROUCH: Final = 1 << 1
SLIDE: Final = 1 << 2
SLIDE_JUMP: Final = 1 << 3
SURF: Final = 1 << 4
AIR_JUMP: Final = 1 << 5
DASH: Final = 1 << 6
SLAM: Final = 1 << 7
KICKBACK: Final = 1 << 8
ROCKET_JUMP: Final = 1 << 9
HELD_FIST: Final = 1 << 10
GRAPPLE: Final = 1 << 11
SWING: Final = 1 << 12
LATCH: Final = 1 << 13
HOOK_ASSIST: Final = 1 << 14
VAULT: Final = 1 << 15
SPEED_VAULT: Final = 1 << 16
CLIMB: Final = 1 << 17
WALL_CLIMB: Final = 1 << 18
HANG: Final = 1 << 19
SHIMMY: Final = 1 << 20
LEDGE_LEAP: Final = 1 << 21
HANG_VAULT: Final = 1 << 22
WALL_RUN: Final = 1 << 23
WALL_JUMP: Final = 1 << 24


@dataclass(frozen=True, kw_only=True)
class Moves:
    """In the order of their bits."""

    jump: int = dial(SWITCH, 0, 1, 1)
    crouch: int = dial(SWITCH, 0, 1, 1)
    slide: int = dial(SWITCH, 0, 1, 1)
    slide_jump: int = dial(SWITCH, 0, 1, 1)
    surf: int = dial(SWITCH, 0, 1, 1)
    air_jump: int = dial(SWITCH, 0, 1, 1)
    dash: int = dial(SWITCH, 0, 1, 1)
    slam: int = dial(SWITCH, 0, 1, 1)
    kickback: int = dial(SWITCH, 0, 1, 1)
    rocket_jump: int = dial(SWITCH, 0, 1, 1)
    held_fist: int = dial(SWITCH, 0, 1, 1)
    grapple: int = dial(SWITCH, 0, 1, 1)
    swing: int = dial(SWITCH, 0, 1, 1)
    latch: int = dial(SWITCH, 0, 1, 1)
    hook_assist: int = dial(SWITCH, 0, 1, 1)
    vault: int = dial(SWITCH, 0, 1, 1)
    speed_vault: int = dial(SWITCH, 0, 1, 1)
    climb: int = dial(SWITCH, 0, 1, 1)
    wall_climb: int = dial(SWITCH, 0, 1, 1)
    hang: int = dial(SWITCH, 0, 1, 1)
    shimmy: int = dial(SWITCH, 0, 1, 1)
    ledge_leap: int = dial(SWITCH, 0, 1, 1)
    hang_vault: int = dial(SWITCH, 0, 1, 1)
    wall_run: int = dial(SWITCH, 0, 1, 1)
    wall_jump: int = dial(SWITCH, 0, 1, 1)


MOVES: Final = tuple([each.name for each in fields(Moves)])

Profile = Literal["shooter", "traversal"]


@dataclass(frozen=True, kw_only=True)
class Loadout:
    """What a player moves with, in a level or a section of one."""

    moves: tuple[str, ...] = MOVES
    profile: Profile = "shooter"
    in_fight: bool = False  # Then the grapple has a cooldown, and hands take only ledges that lead up.
    granted: tuple[str, ...] = ()  # Moves that it has even where its profile switches them off.
    blade: bool = False  # Whether the rules' blade is carried.

    def mask(self, switches: Moves) -> int:
        """The bits of its moves that are also switched on, and of those that it grants."""
        bits = 0
        for name in self.moves:
            bits |= getattr(switches, name) << MOVES.index(name)
        for name in self.granted:
            bits |= 1 << MOVES.index(name)
        return bits
