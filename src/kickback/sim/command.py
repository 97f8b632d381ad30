"""The one way into the simulation: what a player wants during one tick."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import isfinite, sqrt
from operator import attrgetter, index
from typing import Final

from kickback.core.trig import TAU

BUTTONS: Final = (
    *("jump", "crouch", "dash", "sprint", "walk", "fire"),
    *("alt_fire", "punch", "grapple", "grenade", "reload", "use"),
)
"""In the order of their bits on the wire."""

RETRY: Final = "retry"
SAVE_POSITION: Final = "save_position"
RESTORE_POSITION: Final = "restore_position"
LAST_CHECKPOINT: Final = "last_checkpoint"
CLEAR_WAVE: Final = "clear_wave"
REFILL: Final = "refill"
CLEAR_SPAWNED: Final = "clear_spawned"
RESET_WORLD: Final = "reset_world"
ACTIONS: Final = (
    *("", RETRY, SAVE_POSITION, RESTORE_POSITION, LAST_CHECKPOINT),
    *(CLEAR_WAVE, REFILL, CLEAR_SPAWNED, RESET_WORLD),
)
SPAWN: Final = "spawn "
"""Followed by an id from a sandbox's menu, as in `spawn crate`."""
TRAVEL: Final = "travel "
"""Followed by the id of a sandbox's district, as in `travel airfield`."""
BAG: Final = "bag "
"""Followed by `sort`, `equip PLACE`, `drop PLACE` or `move PLACE PLACE TURNED`, as in `bag move c12 back 0`."""
ASSIST: Final = "assist "
"""Followed by game speed (from 30), aim help and damage taken, each per cent: `assist 100 0 100` is none."""
BUY: Final = "buy "
"""Followed by a gun's id and an upgrade, as in `buy revolver damage`."""
TUNE: Final = "tune "
"""Followed by any number of dials, each with its value, as in `tune movement.gravity 12`."""
MOD: Final = "mod "
"""Followed by the name of a mod's action as it is pressed, and then by `up` as it is let go: `mod jetpack up`."""
WEAPON_SLOTS: Final = 5
NEXT_ITEM: Final = 5
"""The slot that, in a sandbox, takes in hand the next thing in the bag that has a use."""

Wire = tuple[int, int, int, int, int, int, int, int]
"""Right, forward, yaw, pitch, buttons, weapon, whether an action's text goes with it, view tick."""

_ID: Final = "[a-z0-9_]{1,32}"
_PLACE: Final = "(c[1-5]?[0-9]|(right|left)_(hand|hip)|back|head)"
_SETTING: Final = r"[\w.-]{1,200} -?[0-9]{1,20}(\.[0-9]{1,30})?(e[-+]?[0-9]{1,3})?"
_WITH_WORDS: Final = re.compile(
    f"{TUNE}{_SETTING}( {_SETTING}){{0,9999}}|"
    f"{MOD}{_ID}( up)?|{TRAVEL}{_ID}|{BAG}(sort|(equip|drop) {_PLACE}|move {_PLACE} {_PLACE} [01])|"
    f"{BUY}{_ID} {_ID}|{SPAWN}{_ID}|{ASSIST}(100|[3-9][0-9])( (100|[1-9]?[0-9])){{2}}"
)
_FULL_MOVE: Final = 32767
_FULL_TURN: Final = 65536
_button_states = attrgetter(*BUTTONS)


@dataclass(frozen=True)
class Command:
    """Values are rounded to their wire form as it is made, so a replay or a server sees what you saw.

    `move` is (right, forward), at most 1 long. `yaw` and `pitch` are absolute, in radians. Buttons are
    held states. `weapon` selects a slot, or 0 keeps it. `action` carries a menu's choice.
    """

    move: tuple[float, float] = (0.0, 0.0)
    yaw: float = 0.0
    pitch: float = 0.0
    jump: bool = False
    crouch: bool = False
    dash: bool = False
    sprint: bool = False
    walk: bool = False
    fire: bool = False
    alt_fire: bool = False
    punch: bool = False
    grapple: bool = False
    grenade: bool = False
    reload: bool = False
    use: bool = False
    weapon: int = 0
    action: str = ""
    view_tick: int = 0
    wire: Wire = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if len(self.move) != 2:
            raise ValueError(f"move must be (right, forward), not {self.move}")
        right, forward = map(float, self.move)
        yaw, pitch = float(self.yaw), float(self.pitch)
        weapon, view_tick = index(self.weapon), index(self.view_tick)
        if not all(map(isfinite, (right, forward, yaw, pitch))):
            raise ValueError(f"move, yaw and pitch must be finite, not {self.move}, {yaw} and {pitch}")
        if not 0 <= weapon <= WEAPON_SLOTS:
            raise ValueError(f"weapon must be a slot from 1 to {WEAPON_SLOTS}, or 0 to keep it, not {weapon}")
        if self.action not in ACTIONS and not _WITH_WORDS.fullmatch(str(self.action)):
            raise ValueError(
                f"unknown action {self.action!r:.80}; the actions are: {', '.join(ACTIONS[1:])}, "
                f"{BUY}GUN UPGRADE, {SPAWN}THING, {TRAVEL}DISTRICT, {BAG}sort, {BAG}equip PLACE, {BAG}drop PLACE, "
                f"{BAG}move PLACE PLACE TURNED, {ASSIST}SPEED AIM DAMAGE, {MOD}NAME, {MOD}NAME up, {TUNE}KEY VALUE"
            )
        if not 0 <= view_tick < 2**31:
            raise ValueError(f"view_tick must be a tick, not {view_tick}")

        right_steps, forward_steps = _move_steps(right, forward)
        yaw_steps = (round(yaw % TAU / TAU * _FULL_TURN) + _FULL_TURN // 2) % _FULL_TURN - _FULL_TURN // 2
        pitch_steps = round(min(max(pitch / TAU, -0.25), 0.25) * _FULL_TURN)
        held = [bool(state) for state in _button_states(self)]
        buttons = sum(1 << bit for bit, state in enumerate(held) if state)
        action = int(bool(self.action))
        vars(self).update(
            zip(BUTTONS, held, strict=True),
            move=(right_steps / _FULL_MOVE, forward_steps / _FULL_MOVE),
            yaw=yaw_steps * TAU / _FULL_TURN,
            pitch=pitch_steps * TAU / _FULL_TURN,
            weapon=weapon,
            view_tick=view_tick,
            wire=(right_steps, forward_steps, yaw_steps, pitch_steps, buttons, weapon, action, view_tick),
        )

    def stirs(self) -> bool:
        """Whether it does more than look about."""
        return self.move != (0.0, 0.0) or any(_button_states(self))

    @staticmethod
    def from_wire(wire: Wire, actions: Iterator[str]) -> Command:
        """Takes the next of `actions` if the command has one."""
        right, forward, yaw, pitch, buttons, weapon, acts, view_tick = wire
        return Command(
            (right / _FULL_MOVE, forward / _FULL_MOVE),
            yaw * TAU / _FULL_TURN,
            pitch * TAU / _FULL_TURN,
            **{name: bool(buttons >> bit & 1) for bit, name in enumerate(BUTTONS)},
            weapon=weapon,
            action=next(actions, "") if acts else "",
            view_tick=view_tick,
        )


def assist_action(speed: float, aim: float, damage: float) -> str:
    """From shares of the whole."""
    return f"{ASSIST}{round(speed * 100)} {round(aim * 100)} {round(damage * 100)}"


def tune_action(values: Mapping[str, float]) -> str:
    return TUNE + " ".join([f"{key} {float(value)!r}" for key, value in values.items()])


def tuning_in(action: str) -> dict[str, float]:
    words = action.split()
    return {words[index]: float(words[index + 1]) for index in range(1, len(words), 2)}


def _move_steps(right: float, forward: float) -> tuple[int, int]:
    largest = max(abs(right), abs(forward), 1.0)  # Dividing by it first keeps the squares finite.
    right, forward = right / largest, forward / largest
    length = sqrt(right * right + forward * forward)
    if length <= 1.0:
        steps = round(right * _FULL_MOVE), round(forward * _FULL_MOVE)
        if steps[0] * steps[0] + steps[1] * steps[1] <= _FULL_MOVE * _FULL_MOVE:
            return steps
    # Toward zero, so that the result is never too long and rounding it again changes nothing.
    scale = _FULL_MOVE / max(length, 1.0)
    return int(right * scale), int(forward * scale)
