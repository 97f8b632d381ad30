"""Runs in Blender: installs the zip as a user does, and then runs each piece of code that a test sends."""

import json
import os
import sys
import traceback
from importlib import import_module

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


known = {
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
