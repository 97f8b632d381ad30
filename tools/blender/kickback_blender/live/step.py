"""Runs a script as one undo step, or as none if it fails."""

import io
import traceback
from contextlib import redirect_stderr, redirect_stdout

import bpy
from bpy.types import Operator

from ..problems import RefusedError

_MOST_OUTPUT = 1 << 20  # Characters; the last are kept.

_queued = []


class RunQueued(Operator):
    """Within an operator that has undo, Blender keeps no steps for those that the script calls."""

    bl_idname = "kickback.run_queued"
    bl_label = "Live Link Script"
    bl_options = {"UNDO", "INTERNAL"}

    def execute(self, context):
        while _queued:
            _queued.pop()()
        return {"FINISHED"}


def require_undo():
    edit = bpy.context.preferences.edit
    if not edit.use_global_undo or edit.undo_steps < 2:
        raise RefusedError("The live link needs Global Undo and two undo steps, in Preferences > System")


def run(name, source):
    """Returns the result for its sender."""
    require_undo()
    if bpy.context.mode != "OBJECT":  # Other modes' undo covers only the thing that is being edited.
        raise RefusedError("Blender is not in Object Mode")
    try:
        code = compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return failure(error, name)
    output, errors = io.StringIO(), []

    def script():
        try:
            with redirect_stdout(output), redirect_stderr(output):
                exec(code, {"__name__": "__main__", "bpy": bpy})
        except BaseException as error:
            if not (isinstance(error, SystemExit) and error.code in (0, None)):
                errors.append(error)
        if bpy.context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")

    _queued.append(script)
    with bpy.context.temp_override(**_viewport()):
        bpy.ops.kickback.run_queued("EXEC_DEFAULT", True)
    if errors:
        with bpy.context.temp_override(**_viewport()):
            bpy.ops.ed.undo()
    result = failure(errors[0], name) if errors else {"ok": True, "error": None, "line": None}
    return result | {"output": output.getvalue()[-_MOST_OUTPUT:]}


def failure(error, name):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name]
    words = str(error) if isinstance(error, RefusedError) else f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename == name:
        lines, words = [error.lineno], f"{type(error).__name__}: {error.msg}"
    return {"ok": False, "error": words.strip(), "line": lines[-1] if lines else None, "output": ""}


def _viewport():
    """A timer has no window, and most operators want one."""
    window = bpy.context.window_manager.windows[0]
    for area in window.screen.areas:
        if area.type == "VIEW_3D":
            region = next(region for region in area.regions if region.type == "WINDOW")
            return {"window": window, "area": area, "region": region}
    return {"window": window}
