"""`kickback check`: what is wrong with a map or a tuning file."""

import sys
from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError
from kickback.formats.maps import is_map, load_map, map_path
from kickback.formats.tuning import load_tuning

_WARNINGS_MENTIONED = 5


def examine(path: Path) -> dict[str, Any]:
    """A file that cannot be opened is bad input. One that cannot be used is a report that is not `ok`."""
    if not (is_map(path.name) or path.suffix.lower() == ".toml"):
        raise InputError(f"cannot check {path}: it should be a .map, or a .toml tuning file")
    try:
        path.open("rb").close()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    try:
        if not is_map(path.name):
            return {"ok": True, "problems": [], "dials": len(load_tuning(path))}
        loaded = load_map(path)
    except InputError as error:
        nothing = {"brushes": 0, "spawns": 0} if is_map(path.name) else {}
        return {"ok": False, "problems": [str(error)], **nothing}
    return {"ok": True, "problems": list(loaded.warnings), **loaded.counts, "ignored": loaded.ignored}


def summary(report: dict[str, Any]) -> str:
    lines = list(report["problems"])
    if not report["ok"]:
        return "\n".join([*lines, "failed"])
    lines += [f"{name:<10}{value:,}" for name, value in report.items() if type(value) is int]
    if report.get("ignored"):
        lines.append("ignored   " + ", ".join(f"{name!r:.40} x{n}" for name, n in report["ignored"].items()))
    warnings = len(report["problems"])
    return "\n".join([*lines, f"ok, with {warnings} warning{'s' * (warnings > 1)}" if warnings else "ok"])


def mention_warnings(level: str) -> str:
    """Passes LEVEL through. If it is a map, its first few warnings go to standard error."""
    path = map_path(level)
    warnings = () if path is None else load_map(path, path != level).warnings
    for warning in warnings[:_WARNINGS_MENTIONED]:
        print(f"kickback: warning: {warning}", file=sys.stderr)
    if more := len(warnings[_WARNINGS_MENTIONED:]):
        print(f"kickback: and {more:,} more, which `kickback check` lists", file=sys.stderr)
    return level
