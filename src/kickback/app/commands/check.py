"""`kickback check`: what is wrong with a file that a maker has written."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from kickback.formats.errors import InputError
from kickback.formats.files import is_folder, read_start
from kickback.formats.gltf import is_gltf
from kickback.formats.maps import is_map, load_map, map_path
from kickback.formats.mod import is_mod
from kickback.formats.tuning import load_tuning

_WARNINGS_MENTIONED = 5
_NO_THING = "none"  # For `--as`, when a scene's model or a character merely has a thing's name.

Report = dict[str, Any]


class Kind(NamedTuple):
    told: str
    fits: Callable[[Path], bool]
    examine: Callable[
        [Path], Report
    ]  # Its counts, with any `problems`. Raises `InputError` if it is of no use.
    counts: tuple[str, ...] = ()  # Those that are 0 in a report of failure.
    takes_folders: bool = False


def _map(path: Path) -> Report:
    loaded = load_map(path)
    return {"problems": list(loaded.warnings), **loaded.counts, "ignored": loaded.ignored}


def _tuning(path: Path) -> Report:
    return {"dials": len(load_tuning(path))}


def _model(path: Path, thing: str | None = None) -> Report:
    from kickback.app.commands.check_model import examine_model

    return examine_model(path, thing)


def _mod(path: Path) -> Report:
    from kickback.app.modding.trial import try_mod

    report = try_mod(path)
    if is_folder(path / "models"):
        from kickback.app.commands.check_model import with_models

        return with_models(report, path / "models")
    return report


KINDS = (  # A file is of the first that fits.
    Kind("a .map or .scene.json", lambda path: is_map(path.name), _map, ("brushes", "spawns")),
    Kind("a .glb or .gltf model", lambda path: is_gltf(path.name), _model, ("triangles",)),
    Kind("a mod's folder or .lua script", is_mod, _mod, ("scripts",), takes_folders=True),
    Kind("a .toml tuning file", lambda path: path.suffix.lower() == ".toml", _tuning),
)
ANY_KIND = ", ".join(kind.told for kind in KINDS[:-1]) + f", or {KINDS[-1].told}"


def examine(path: Path, thing: str | None = None) -> Report:
    """A file that cannot be opened is bad input. One that cannot be used is a report that is not `ok`."""
    kind = next((kind for kind in KINDS if kind.fits(path)), None)
    if kind is None:
        raise InputError(f"cannot check {path}: it should be {ANY_KIND}")
    if thing is not None:
        from kickback.formats.models.catalogue import thing_named

        if kind.examine is not _model:
            raise InputError(f"--as is for a .glb or .gltf model, and not for {path}")
        kind = kind._replace(
            examine=partial(_model, thing="" if thing == _NO_THING else thing_named(thing).id)
        )
    if not (is_folder(path) and kind.takes_folders):
        read_start(path, 0)
    try:
        return {"ok": True, "problems": [], **kind.examine(path)}
    except InputError as error:
        return {"ok": False, "problems": [str(error)], **dict.fromkeys(kind.counts, 0)}


def summary(report: Report) -> str:
    lines = list(report["problems"])
    if not report["ok"]:
        return "\n".join([*lines, "failed"])
    lines += [f"{name:<10}{value:,}" for name, value in report.items() if type(value) is int]
    if report.get("ignored"):
        lines.append("ignored   " + ", ".join(f"{name!r:.40} x{n}" for name, n in report["ignored"].items()))
    if "character" in report:
        from kickback.view.skins.report import report_lines

        lines += report_lines(report["character"])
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
