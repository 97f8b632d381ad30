"""Tuning files: TOML whose tables and keys spell out dials, as in `movement.gravity = 20`."""

from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError
from kickback.formats.files import read_toml
from kickback.formats.setup import rules_for


def load_tuning(path: Path) -> dict[str, float]:
    values: dict[str, float] = {}
    tables: list[tuple[str, dict[str, Any]]] = [("", read_toml(path))]
    while tables:
        prefix, table = tables.pop()
        for key, value in table.items():
            if isinstance(value, dict):
                tables.append((f"{prefix}{key}.", value))
            elif prefix + key in values:  # Once as a quoted key and once in a table, which TOML allows.
                raise InputError(f"{path}: {prefix}{key} is set twice")
            else:
                values[prefix + key] = value
    try:
        rules_for(tuning=values)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return values
