"""A command's report, for people or as JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping

from kickback.app.build import mention_if_interpreted


def print_report(values: Mapping[str, object], as_json: bool) -> None:
    print(formatted(values, as_json))
    mention_if_interpreted()


def formatted(values: Mapping[str, object], as_json: bool) -> str:
    if as_json:
        return json.dumps(values)
    shown = {
        name: (", ".join(value) or "none") if isinstance(value, list) else value
        for name, value in values.items()
    }
    return "\n".join(f"{name.replace('_', ' '):<14}{value}" for name, value in shown.items())
