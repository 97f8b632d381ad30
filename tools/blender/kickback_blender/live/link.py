"""Switches the live link. Whether it is on is kept in no property, so no file or preference can carry that."""

from pathlib import Path

import bpy

from .. import problems
from ..preferences import preferences
from ..problems import RefusedError, Task
from . import step
from .inbox import Inbox

_EVERY = 0.1  # Seconds.

inbox = None


class SwitchOn(Task):
    """Run any Python script that is dropped in the inbox, until this is stopped or another file is opened"""

    bl_idname = "kickback.link_on"
    bl_label = "Start Live Link"

    def run(self, context):
        global inbox
        folder = Path(preferences().inbox).expanduser()
        if not folder.is_absolute() or preferences().inbox.startswith("//"):
            raise RefusedError("The inbox needs a full path, in the add-on's preferences")
        step.require_undo()
        switch_off()
        inbox = Inbox(folder)
        bpy.ops.ed.undo_push(message=self.bl_label)  # What a first script that fails goes back to.
        bpy.app.timers.register(poll)  # Blender drops it when it opens a file.


class SwitchOff(Task):
    """Run no more scripts"""

    bl_idname = "kickback.link_off"
    bl_label = "Stop Live Link"

    def run(self, context):
        switch_off()


def is_on():
    return bpy.app.timers.is_registered(poll)


def switch_off():
    if is_on():
        bpy.app.timers.unregister(poll)


def poll():
    try:
        for stamp, name in inbox.arrivals():
            if is_on() and not _is_dragging():
                _serve(stamp, name)
    except (RefusedError, OSError) as error:
        problems.show("The live link has stopped", [str(error)], failed=True)
        problems.redraw()
        return None
    return _EVERY


def _serve(stamp, name):
    try:
        source = inbox.take(stamp, name)
        if source is None:
            return
        result = step.run(name, source)
    except RefusedError as refusal:
        result = step.failure(refusal, name)
    inbox.answer(stamp, name, result)
    if result["ok"]:
        problems.show(f"Ran {name}")
    else:
        where = f" at line {result['line']}" if result["line"] else ""
        problems.show(f"{name} failed{where}", [result["error"]], failed=True)
    problems.redraw()


def _is_dragging():
    """Blender tells from 4.2 on."""
    windows = bpy.context.window_manager.windows
    running = [each for window in windows for each in getattr(window, "modal_operators", ())]
    return any(each.bl_idname.startswith("TRANSFORM_OT") for each in running)
