"""Gives each of the mods' actions a key and a button that the game can spare."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kickback.app.input.actions import ACTIONS
from kickback.app.input.bindings import Bindings, context_of, key_name
from kickback.formats.codes import DIGITS, KEYS, LETTERS, PAD, code_named
from kickback.formats.errors import InputError
from kickback.formats.layouts import CAR, INSPECT, ONLINE, PLANE, PLAYGROUND, SHOULDER, ZOOM_IN, ZOOM_OUT
from kickback.formats.rebinding import Rebound
from kickback.mods.face import Action
from kickback.sim.level import Level

IN_THE_MENU = "PAUSE MENU"

_YIELDING = (SHOULDER, ZOOM_IN, ZOOM_OUT, INSPECT)
"""They change only the view, so a mod that asks for one's key gets it."""
_IN_RESERVE = {
    KEYS: (*(f"Key{letter}" for letter in "HJNYULOP"), *DIGITS[6:], *LETTERS),
    PAD: ("PadL3", "PadDown", "PadRight", "PadUp"),
}


class Remark(NamedTuple):
    device: str
    text: str
    is_refusal: bool  # Or else a wish has cost the game a key.


class Allotment(NamedTuple):
    codes: dict[str, dict[str, str]]  # By device, then by action.
    remarks: list[Remark]

    def action_at(self, code: str) -> str | None:
        return next((name for each in self.codes.values() for name in each if each[name] == code), None)

    def names(self, device: str = KEYS, name_of: Callable[[str], str] = key_name) -> dict[str, str]:
        return {name: name_of(code) if code else IN_THE_MENU for name, code in self.codes[device].items()}


def allot(actions: Sequence[Action], level: Level, rebound: Rebound = ()) -> Allotment:
    """The same on foot and in any vehicle. A code is empty if none is left."""
    context = context_of(level)
    uses: dict[str, str] = {}  # What the game does with each code.
    for each in (context, CAR, PLANE) if context == PLAYGROUND else (context,):
        for code, use in Bindings(rebound, each).action_of.items():
            if use not in ONLINE and uses.get(code, SHOULDER) in _YIELDING:  # Mods are played offline.
                uses[code] = use
    remarks: list[Remark] = []
    return Allotment({device: _codes(actions, device, uses, remarks) for device in (KEYS, PAD)}, remarks)


def _codes(
    actions: Sequence[Action], device: str, uses: dict[str, str], remarks: list[Remark]
) -> dict[str, str]:
    """Wishes are met first, so that one action's stand-in never takes another's wish."""
    codes, refusals = {action.name: "" for action in actions}, {}
    for action in actions:
        if wish := action.key if device == KEYS else action.pad:
            try:
                codes[action.name] = _granted(code_named(wish, device), uses, codes)
            except InputError as error:
                refusals[action.name] = str(error)
    free = [code for code in _IN_RESERVE[device] if code not in uses]
    for name in codes:
        codes[name] = code = codes[name] or next((each for each in free if each not in codes.values()), "")
        if name in refusals:
            place = f"on {key_name(code)}" if code else "in the pause menu"
            remarks.append(Remark(device, f'The action "{name}" is {place} instead: {refusals[name]}', True))
        elif code in uses:
            told = f'{key_name(code)} is now "{name}", not {ACTIONS[uses[code]].name}'
            remarks.append(Remark(device, told, False))
    return codes


def _granted(code: str, uses: dict[str, str], codes: dict[str, str]) -> str:
    if rival := next((name for name, taken in codes.items() if taken == code), None):
        raise InputError(f'{key_name(code)} is for the action "{rival}"')
    if code in uses and uses[code] not in _YIELDING:
        raise InputError(f"{key_name(code)} is for the game's {ACTIONS[uses[code]].name}")
    return code
