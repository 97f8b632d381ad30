"""The player's own `tuning.toml`, which the panels save and every run in a window is played by."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from kickback.content.difficulties import DIFFICULTIES
from kickback.formats.errors import InputError, unknown
from kickback.formats.files import is_file, read_text, write_atomically
from kickback.formats.folders import tuning_path
from kickback.formats.locking import turn_at
from kickback.formats.toml_lines import leaves, lines_of, with_values
from kickback.formats.tuning import ENABLED, LARGEST
from kickback.sim.dials import Dial
from kickback.sim.retuning import spelt_out

_MOST_LINES = 20_000
_HEADING = "# What you have tuned. F1 in the game changes it, and `kickback list tuning` prints every key.\n"


class Overrides(NamedTuple):
    values: dict[str, float]  # Those that differ from their defaults.
    is_on: bool = True
    problems: tuple[str, ...] = ()  # One for each line that was passed over.


def read_overrides(dials: Mapping[str, Dial]) -> Overrides:
    """It raises `InputError` only if the file cannot be read at all."""
    given: dict[str, Any] = {}
    problems: list[str] = []
    for line in lines_of(_text()):
        faults = [f"this is not TOML: {line.fault}"] * bool(line.fault)
        for key, value in line.values.items():
            try:
                if key in given:
                    raise InputError(f"{key} is set twice")
                given[key] = _checked(key, value, dials, advises=not problems)
            except ValueError as error:
                faults.append(str(error))
        problems += [f"{tuning_path().name}, line {line.number}: {fault}" for fault in faults]
    is_on = given.pop(ENABLED, True)
    return Overrides(_differing(given, dials), is_on, tuple(problems))


def save_overrides(changes: Mapping[str, float], dials: Mapping[str, Dial], is_on: bool) -> None:
    """Into the file as it now stands, whose other lines stay. A dial that is back at its default loses its own."""
    path = tuning_path()
    with turn_at(path):
        text = _text() if is_file(path) else _HEADING
        stored, changes = _parsed(text), dict(changes)
        edits: dict[str, Any] = {ENABLED: None if is_on else False}
        for key in stored:  # A key for every difficulty gives way to one for each, once they differ.
            each = spelt_out(key, DIFFICULTIES)
            if each != [key] and not changes.keys().isdisjoint(each):
                edits[key], held = None, read_overrides(dials).values
                changes = {one: held[one] for one in each if one in held} | changes
        edits |= {key: None if value == dials[key].value else value for key, value in changes.items()}
        text = with_values(
            text, {key: None if new is None else repr(new).lower() for key, new in edits.items()}
        )
        wanted = {key: repr(value) for key, value in (stored | edits).items() if value is not None}
        if {key: repr(value) for key, value in _parsed(text).items()} != wanted:
            raise InputError(f"{path} cannot be changed as it is laid out")
        write_atomically(path, text.encode())


def _text() -> str:
    path = tuning_path()
    text = read_text(path, LARGEST) if is_file(path) else ""
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"{path} is longer than the limit of {_MOST_LINES:,} lines")
    return text


def _parsed(text: str) -> dict[str, Any]:
    try:
        return dict(leaves(tomllib.loads(text)))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{tuning_path()} is not valid TOML: {error}") from None


def _checked(key: str, value: Any, dials: Mapping[str, Dial], advises: bool) -> Any:
    """Finding near matches is slow, so it is done only where it will be read."""
    if key == ENABLED:
        if not isinstance(value, bool):
            raise InputError(f"{ENABLED} must be true or false, not {value!r:.40}")
        return value
    dial = dials.get(spelt_out(key, DIFFICULTIES)[0])
    if dial is None:
        raise unknown("tuning key", key, dials) if advises else InputError(f"unknown tuning key {key!r:.80}")
    return replace(dial, key=key).checked(value)


def _differing(given: dict[str, Any], dials: Mapping[str, Dial]) -> dict[str, float]:
    values = {each: value for key, value in given.items() for each in spelt_out(key, DIFFICULTIES)}
    values |= {key: value for key, value in given.items() if key in dials}
    return {key: value for key, value in values.items() if value != dials[key].value}
