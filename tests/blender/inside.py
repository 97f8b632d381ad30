"""Runs in Blender: installs the zip as a user does, and then runs each piece of code that a test sends."""

import json
import os
import sys
import traceback
from importlib import import_module
from operator import attrgetter
from types import SimpleNamespace

import bpy

archive, replies = sys.argv[-2], os.fdopen(int(sys.argv[-1]), "w", buffering=1)
if bpy.app.version >= (4, 2):
    bpy.ops.extensions.package_install_files(filepath=archive, repo="user_default", enable_on_install=True)
    name = "bl_ext.user_default.kickback_blender"
else:
    name = "kickback_blender"
    bpy.ops.preferences.addon_install(filepath=archive)
    bpy.ops.preferences.addon_enable(module=name)


def refusal(operator, **options):
    """The panel's lines, after a button that fails."""
    try:
        operator(**options)
    except RuntimeError:
        return shown()
    raise AssertionError(f"it was not refused: {shown()}")


def shown():
    latest = import_module(f"{name}.problems").latest
    return [latest.headline, *latest.problems]


class Layout:
    """Stands in for a window's, which headless Blender lacks, and holds each call to Blender's own definitions."""

    def __init__(self, texts):
        self.texts = texts

    def __getattr__(self, function):
        parameters = bpy.types.UILayout.bl_rna.functions[function].parameters

        def call(*values, **options):
            assert set(options) <= set(parameters.keys()), (function, options)
            assert "icon" not in options or options["icon"] in parameters["icon"].enum_items, options
            self.texts.append(options.get("text", ""))
            if function == "operator":
                self.texts.append(attrgetter(values[0])(bpy.ops).get_rna_type().name)
            if function == "prop":
                self.texts.append(f"{values[1]}={getattr(*values)}")
            return Layout(self.texts)

        return call


def sidebar():
    """The words of each of our panels and menus that shows."""
    panels, texts = vars(import_module(f"{name}.panel")), []
    context = SimpleNamespace(**bpy.context.copy() | {"region": SimpleNamespace(width=2000)})
    context.screen = context.window_manager.windows[0].screen
    for panel in [each for title, each in panels.items() if title.startswith("KICKBACK_")]:
        if not hasattr(panel, "poll") or panel.poll(context):
            panel.draw(SimpleNamespace(layout=Layout(texts)), context)
    return texts


known = {
    "sidebar": sidebar,
    "bpy": bpy,
    "ops": bpy.ops.kickback,
    "link": import_module(f"{name}.live.link"),
    "name": name,
    "refusal": refusal,
    "shown": shown,
}
exec("import json, math, os, time; from mathutils import *", known)
for line in sys.stdin:
    code, values = json.loads(line)
    known |= values | {"result": None, "objects": bpy.data.objects}
    try:
        exec(code, known)
        print(json.dumps([known["result"], None]), file=replies)
    except Exception:
        print(json.dumps([None, traceback.format_exc()]), file=replies)
