"""Tuning files: TOML whose tables and keys spell out dials, as in `movement.gravity = 20`."""

from pathlib import Path

from kickback.formats.errors import InputError
from kickback.formats.files import read_toml
from kickback.formats.optics import USUAL_OPTICS
from kickback.formats.setup import every_rule, rules_for, without_the_view
from kickback.formats.toml_lines import leaves
from kickback.sim.dials import Dial, dials_of

LARGEST = 1 << 20  # Bytes. Every dial, with its unit and range, takes a quarter of this.
ENABLED = "enabled"
"""The one key that is no dial: whether the player's own file is switched on. A file that is asked for always is."""


def every_dial() -> dict[str, Dial]:
    """Of the rules and of the view, each with its default."""
    return {dial.key: dial for owner in (every_rule(), USUAL_OPTICS) for dial in dials_of(owner)}


def load_tuning(path: Path) -> dict[str, float]:
    values: dict[str, float] = {}
    for key, value in leaves(read_toml(path, LARGEST)):
        if key in values:
            raise InputError(f"{path}: {key} is set twice")
        values[key] = value
    values.pop(ENABLED, None)
    try:
        rules_for(tuning=without_the_view(values))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return values
