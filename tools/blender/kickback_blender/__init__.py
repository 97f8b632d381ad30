"""Kickback's Blender add-on. It holds none of the game's rules, and asks the `kickback` command instead."""

import bpy
from bpy.props import PointerProperty, StringProperty

from . import desk, gltf, panel, preferences
from .layers import operators as layers
from .layers.things import Thing
from .live import link, step
from .models import operators as models
from .models import paints

bl_info = {  # Blender 4.2 and later read blender_manifest.toml.
    "name": "Kickback",
    "description": "Edit Kickback's models, and build on its levels",
    "author": "The Kickback project",
    "version": (0, 1, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Kickback",
    "category": "Import-Export",
}

glTF2ImportUserExtension = gltf.KeepingRest  # noqa: N816  The importer looks for this name.

_register_classes, _unregister_classes = bpy.utils.register_classes_factory([
    preferences.Preferences, desk.Preview, desk.Desk, Thing,
    models.OpenModel, models.PickModel, models.SaveModel, models.View, models.ShowClip, models.ThinKeys,
    layers.OpenLevel, layers.PickLevel, layers.BrowseLevel, layers.SaveLayer, layers.Play,
    layers.Add, layers.AddProp, layers.AddFile, layers.AddSelected,
    link.SwitchOn, link.SwitchOff, step.RunQueued,
    panel.KICKBACK_MT_clips, panel.KICKBACK_PT_open, panel.KICKBACK_PT_model, panel.KICKBACK_PT_layer,
    panel.KICKBACK_PT_outcome, panel.KICKBACK_PT_paint, panel.KICKBACK_PT_thing, panel.KICKBACK_PT_link,
])  # fmt: skip

_PROPERTIES = [
    (bpy.types.Scene, "kickback_desk", PointerProperty(type=desk.Desk)),
    (bpy.types.Object, "kickback_thing", PointerProperty(type=Thing)),
    (bpy.types.Object, "kickback_rest", StringProperty()),
    *((bpy.types.Material, *each) for each in paints.PROPERTIES.items()),
]


def register():
    _register_classes()
    for owner, name, definition in _PROPERTIES:
        setattr(owner, name, definition)


def unregister():
    link.switch_off()
    for owner, name, _ in _PROPERTIES:
        delattr(owner, name)
    _unregister_classes()
