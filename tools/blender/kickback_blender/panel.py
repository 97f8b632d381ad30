"""The Kickback tab of the 3D view's sidebar."""

import json
import textwrap

from bpy.types import Menu, Panel

from . import game, problems
from .desk import desk_of
from .layers.things import ROLES
from .live import link
from .models import clips, paints
from .preferences import preferences

_MOST_PROBLEMS = 12
_LETTER = 6.2  # Pixels.


class Tab:
    bl_space_type, bl_region_type, bl_category = "VIEW_3D", "UI", "Kickback"


def _wrapped(layout, context, text, icon="BLANK1"):
    """A label is one line, and cut short."""
    width = (context.region.width / (context.preferences.system.ui_scale or 1.0) - 66) / _LETTER
    column = layout.column(align=True)
    column.scale_y = 0.8
    for number, line in enumerate(textwrap.wrap(text, max(int(width), 12), max_lines=8)):
        column.label(text=line, icon="BLANK1" if number else icon, translate=False)


def _form(layout):
    column = layout.column()
    column.use_property_split, column.use_property_decorate = True, False
    return column


def _large(layout):
    column = layout.column(align=True)
    column.scale_y = 1.3
    return column


class KICKBACK_PT_open(Tab, Panel):
    bl_label = "Kickback"

    def draw(self, context):
        layout = self.layout
        if game.program() is None:
            _wrapped(layout, context, "Where is the kickback program?", "QUESTION")
            layout.prop(preferences(), "command", text="")
        row = layout.row(align=True)
        row.operator("kickback.pick_model", text="Model", icon="MESH_MONKEY")
        row.operator("kickback.pick_level", text="Level", icon="WORLD")
        row.operator("kickback.browse_level", text="", icon="FILEBROWSER")


class KICKBACK_MT_clips(Menu):
    bl_label = "Clip"

    def draw(self, context):
        for name in clips.names(context.scene):
            self.layout.operator("kickback.show_clip", text=name, translate=False).clip = name
        self.layout.separator()
        self.layout.operator_context = "INVOKE_DEFAULT"
        self.layout.operator("kickback.show_clip", text="New Clip...", icon="ADD").clip = ""


class KICKBACK_PT_model(Tab, Panel):
    bl_label, bl_order = "Model", 1

    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).thing)

    def draw(self, context):
        layout, desk = self.layout, desk_of(context)
        row = layout.row()
        row.label(text=desk.thing, icon="MESH_MONKEY", translate=False)
        again = row.operator("kickback.open_model", text="", icon="LOOP_BACK")
        again.thing, again.original = desk.thing, True
        buttons = _large(layout)
        buttons.operator("kickback.save_model", icon="FILE_TICK")
        buttons.operator("kickback.view", icon="HIDE_OFF")
        row = layout.split(factor=0.4)
        label = row.row()
        label.alignment = "RIGHT"
        label.label(text="Clip")
        row.menu("KICKBACK_MT_clips", text=desk.clip or clips.REST, icon="ACTION", translate=False)
        if desk.clip:
            row = layout.row(align=True)
            icon = "PAUSE" if context.screen.is_animation_playing else "PLAY"
            row.operator("screen.animation_play", text=icon.title(), icon=icon)
            row.operator("kickback.thin_keys", icon="KEYFRAME")


class KICKBACK_PT_layer(Tab, Panel):
    bl_label, bl_order = "Layer", 1

    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).level)

    def draw(self, context):
        layout, desk = self.layout, desk_of(context)
        layout.label(text=desk.level, icon="WORLD", translate=False)
        layout.prop(desk, "file", text="")
        buttons = _large(layout)
        buttons.operator("kickback.save_layer", icon="FILE_TICK")
        buttons.operator("kickback.play", icon="PLAY")
        layout.label(text="Add at the cursor")
        grid = layout.grid_flow(row_major=True, columns=2, even_columns=True, align=True)
        grid.operator("kickback.add", text="Wall", icon="MESH_CUBE").what = "WALL"
        grid.operator("kickback.add", text="Breakable", icon="MOD_EXPLODE").what = "BREAKABLE"
        grid.operator("kickback.add", text="Spawn", icon="USER").what = "SPAWN"
        grid.operator("kickback.add_prop", text="Prop", icon="PACKAGE")
        grid.operator("kickback.add", text="Lamp", icon="LIGHT").what = "LAMP"
        grid.operator("kickback.add_file", text="Model File", icon="IMPORT")
        grid.operator("kickback.add", text="Place", icon="EMPTY_ARROWS").what = "PLACE"
        grid.operator("kickback.add_selected", text="Selection", icon="MESH_DATA")


class KICKBACK_PT_outcome(Tab, Panel):
    bl_label, bl_order = "Outcome", 2  # Under the buttons, so that they stay where they are as it grows.

    @classmethod
    def poll(cls, context):
        return bool(problems.latest.headline)

    def draw(self, context):
        latest, heading = problems.latest, self.layout.row()
        heading.alert = latest.failed
        _wrapped(heading, context, latest.headline, "CANCEL" if latest.failed else "CHECKMARK")
        for problem in latest.problems[:_MOST_PROBLEMS]:
            _wrapped(self.layout, context, problem, "ERROR")
        if more := len(latest.problems[_MOST_PROBLEMS:]):
            self.layout.label(text=f"and {more:,} more", icon="BLANK1")


class KICKBACK_PT_paint(Tab, Panel):
    bl_label, bl_order = "Paint", 3

    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).thing and context.object and context.object.type == "MESH")

    def draw(self, context):
        material = context.object.active_material
        self.layout.template_ID(context.object, "active_material", new="material.new")
        if paints.shader_of(material):
            form = _form(self.layout)
            for name in paints.PROPERTIES:
                form.prop(material, name)


class KICKBACK_PT_thing(Tab, Panel):
    bl_label, bl_order = "Selected", 3

    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).level and context.object and context.object.kickback_thing.role)

    def draw(self, context):
        desk, chosen = desk_of(context), context.object
        thing, form = chosen.kickback_thing, _form(self.layout)
        form.prop(chosen, "name", text=ROLES[thing.role].label)
        if ROLES[thing.role].extent:
            form.prop(thing, "breakable")
        for key in thing.edited(desk):
            form.prop(thing, key)
        if grid := json.loads(thing.entry).get("grid"):
            form.label(text="Repeated {} by {} by {}".format(*grid["count"]), icon="MOD_ARRAY")


class KICKBACK_PT_link(Tab, Panel):
    bl_label, bl_order = "Live Link", 4

    def draw(self, context):
        if link.is_on():
            self.layout.operator("kickback.link_off", icon="REC", depress=True)
            _wrapped(self.layout, context, f"Running each script that is put in {link.inbox.folder}", "INFO")
        else:
            self.layout.operator("kickback.link_on", icon="LINKED")
