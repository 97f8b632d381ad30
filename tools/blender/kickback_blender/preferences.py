"""The add-on's settings. They belong to the user, so no .blend file can change them."""

import bpy
from bpy.props import StringProperty
from bpy.types import AddonPreferences


class Preferences(AddonPreferences):
    bl_idname = __package__

    command: StringProperty(
        name="Kickback",
        description="The kickback program, as in .venv/bin/kickback. Left empty, it is looked for on PATH",
        subtype="FILE_PATH",
    )
    inbox: StringProperty(
        name="Live link's inbox",
        description="A folder that only you can write to",
        subtype="DIR_PATH",
        default="~/.kickback-inbox",
    )
    last_layer: (
        StringProperty()
    )  # Where the file browser starts, since the game's data folder is hard to find.

    def draw(self, context):
        self.layout.prop(self, "command")
        self.layout.prop(self, "inbox")


def preferences():
    return bpy.context.preferences.addons[__package__].preferences
