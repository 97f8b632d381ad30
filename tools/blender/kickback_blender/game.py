"""Runs the user's `kickback` command, which alone knows the game's things and rules."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import bpy

from . import problems
from .preferences import preferences
from .problems import RefusedError

_PATIENCE = 180  # Seconds.
# These would point the game at Blender's Python and libraries.
_BLENDERS_OWN = ("PYTHON", "BLENDER", "LD_", "DYLD_", "OCIO")


def program():
    """None if there is none."""
    return shutil.which(Path(preferences().command or "kickback").expanduser())


def ask(*arguments):
    """The command's report."""
    try:
        done = subprocess.run(
            _line(*arguments, "--json"),
            capture_output=True,
            timeout=_PATIENCE,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            **_apart(),
        )
    except subprocess.TimeoutExpired:
        raise RefusedError(f"kickback {arguments[0]} gave no answer in {_PATIENCE} s") from None
    try:
        return json.loads(done.stdout)
    except ValueError:
        raise RefusedError(_last_words(done.stderr, done.returncode)) from None


def save_checked(draft, target, *options):
    """Puts the draft in the target's place if the game finds no fault with it."""
    report = ask("check", draft, *options)
    found = [without_name(draft, problem) for problem in report["problems"]]
    if not report["ok"]:
        raise RefusedError(f"{target.name} was not saved", *found)
    draft.replace(target.resolve())  # Through a link, and not in its place.
    problems.show(f"Saved {target.name}", found)


def without_name(draft, problem):
    return problem.rpartition(f"{draft.name}: ")[2]


def launch(*arguments):
    """Opens a window of the game's, which outlives Blender. If it fails, the panel says why."""
    with ExitStack() as unless_it_starts:
        errors = unless_it_starts.enter_context(tempfile.TemporaryFile())
        process = subprocess.Popen(
            _line(*arguments), stdout=subprocess.DEVNULL, stderr=errors, start_new_session=True, **_apart()
        )
        unless_it_starts.pop_all()
    bpy.app.timers.register(partial(_await, process, errors), persistent=True)


def _await(process, errors):
    if process.poll() is None:
        return 0.5
    with errors:
        if process.returncode:
            errors.seek(0)
            problems.show(_last_words(errors.read(), process.returncode), failed=True)
            problems.redraw()
    return None


def _line(*arguments):
    found = program()
    if found is None:
        where = f"at {preferences().command}" if preferences().command else "on PATH"
        raise RefusedError(f"There is no kickback program {where}", "Set it in the add-on's preferences")
    return [found, *map(str, arguments)]


def _apart():
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_BLENDERS_OWN)}
    return {"env": kept | {"PYTHONIOENCODING": "utf-8"}, "stdin": subprocess.DEVNULL}


def _last_words(errors, status):
    lines = errors.decode(errors="replace").strip().splitlines()
    return (
        lines[-1].removeprefix("kickback: ")
        if lines
        else f"kickback ended with status {status}, and no report"
    )
