"""The buttons for levels."""

import bpy
from bpy.props import BoolProperty, EnumProperty, StringProperty
from bpy_extras.io_utils import ImportHelper
from mathutils import Matrix

from .. import game, gltf, problems
from ..desk import Saving, desk_of, full_path, scratch, select_only
from ..pickers import Picker, items_of
from ..preferences import preferences
from ..problems import RefusedError, Task
from . import files, layer, previews, things

_NEW = {  # What each button adds, and how far over the cursor.
    "WALL": ("walls", {"size": [4.0, 3.0, 0.5]}, 1.5),
    "BREAKABLE": ("breakables", {}, 0.5),
    "SPAWN": ("spawns", {}, 0.0),
    "LAMP": ("lamps", {}, 2.5),
    "PLACE": ("places", {"name": "place"}, 0.0),
}


class OnALevel:
    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).level)


class Adding(OnALevel, Task):
    bl_options = {"UNDO"}

    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).level) and context.mode == "OBJECT"

    def add(self, context, listed, entry, lift=0.0):
        made = things.make(context.scene, listed, entry)
        made.location = context.scene.cursor.location
        made.location.z += lift
        select_only(context, [made])
        context.view_layer.update()
        return made


class OpenLevel(Task):
    """Begin a layer over one of the game's levels, in a new scene"""

    bl_idname = "kickback.open_level"
    bl_label = "Open Level"
    bl_options = {"UNDO"}

    level: StringProperty(description="An id, or the path of a .map or a scene file")

    def run(self, context):
        open_any(context, self.level)


class PickLevel(Picker):
    __doc__ = OpenLevel.__doc__
    bl_idname = "kickback.pick_level"
    bl_label = "Open Level"
    bl_property = "choice"
    kind = "levels"
    choice: EnumProperty(items=items_of(kind))

    def run(self, context):
        layer.open_level(context, self.choice)


class BrowseLevel(Task, ImportHelper):
    """Open a saved layer or scene, or begin a layer over a .map, in a new scene"""

    bl_idname = "kickback.browse_level"
    bl_label = "Open Layer or Map"
    bl_options = {"UNDO"}

    filter_glob: StringProperty(default="*.json;*.map", options={"HIDDEN"})

    def invoke(self, context, event):
        self.filepath = preferences().last_layer
        return ImportHelper.invoke(self, context, event)

    def run(self, context):
        open_any(context, self.filepath)


def open_any(context, level):
    if files.is_layer(level):
        layer.open_layer(context, full_path(level))
    elif level.lower().endswith(".map"):
        layer.open_level(context, str(full_path(level).resolve(strict=True)))
    else:
        layer.open_level(context, level)


class Add(Adding):
    """Add it at the 3D cursor"""

    bl_idname = "kickback.add"
    bl_label = "Add to Layer"

    what: EnumProperty(items=[(each, each.title(), "") for each in _NEW])

    def run(self, context):
        self.add(context, *_NEW[self.what])


class AddProp(Adding):
    """Add one of the game's props at the 3D cursor"""

    bl_idname = "kickback.add_prop"
    bl_label = "Add Prop"

    model: StringProperty(
        name="Model", default="crate", search=lambda _, context, __: things.model_names(desk_of(context))
    )
    loose: BoolProperty(
        name="Loose", description="A body that can be pushed and thrown", options={"SKIP_SAVE"}
    )

    def invoke(self, context, event):
        return context.window_manager.invoke_props_dialog(self)

    def draw(self, context):
        self.layout.prop(self, "model")
        if self.model in things.palette_of(desk_of(context))["props"]:
            self.layout.prop(self, "loose")

    def run(self, context):
        if self.model not in things.model_names(desk_of(context)):
            raise RefusedError(f"There is no prop named {self.model}")
        self.add(
            context, *(("props", {"kind": self.model}) if self.loose else ("models", {"model": self.model}))
        )


class AddFile(Adding, ImportHelper):
    """Add a glTF file at the 3D cursor. It is copied into the layer's folder"""

    bl_idname = "kickback.add_file"
    bl_label = "Add Model File"

    filter_glob: StringProperty(default="*.glb;*.gltf", options={"HIDDEN"})

    def run(self, context):
        desk, file = desk_of(context), full_path(self.filepath)
        report = game.ask("check", file, "--as", "none")
        if not report["ok"]:
            raise RefusedError(f"{file.name} was not added", *report["problems"])
        layer.settle(context.scene)
        name = files.brought_in(file, desk.path().parent)
        previews.load_file(desk, name, desk.path().parent / name)
        self.add(context, "models", {"model": name, "name": file.stem})
        problems.show(f"Added {name}", report["problems"])


class AddSelected(Adding):
    """Save the selected meshes as a model in the layer's folder, and put that in their place. They are hidden"""

    bl_idname = "kickback.add_selected"
    bl_label = "Selected Mesh as a Prop"

    model: StringProperty(name="Name", options={"SKIP_SAVE"})
    overwrite: BoolProperty(name="Replace a model of that name", options={"SKIP_SAVE"})

    def invoke(self, context, event):
        self.model = context.object.name if context.object else ""
        return context.window_manager.invoke_props_dialog(self)

    def run(self, context):
        desk, meshes = desk_of(context), [each for each in context.selected_objects if each.type == "MESH"]
        if not meshes:
            raise RefusedError("Select a mesh first")
        leader = context.object if context.object in meshes else meshes[0]
        layer.settle(context.scene)
        stem = bpy.path.clean_name(self.model or leader.name)
        name = f"{files.MODELS}/{stem}.glb"
        path, origin = desk.path().parent / name, leader.matrix_world.translation.copy()
        if path.exists() and not self.overwrite:
            raise RefusedError(f"{name} is there already", "Choose another name, or tick Replace")
        with scratch(path.parent) as folder:
            _export_about(context, meshes, origin, folder / "draft.glb")
            game.save_checked(folder / "draft.glb", path)
        is_placed = any(each.kickback_thing.model == name for each in layer.members(context.scene))
        previews.load_file(desk, name, path)
        for each in meshes:
            each.kickback_thing.role = ""
            each.hide_set(True)
        if not is_placed:
            self.add(context, "models", {"model": name, "name": f"{stem} prop"}).location = origin


def _export_about(context, meshes, origin, path):
    depsgraph, copies = context.evaluated_depsgraph_get(), []
    for each in meshes:
        mesh = bpy.data.meshes.new_from_object(each.evaluated_get(depsgraph))
        mesh.transform(Matrix.Translation(-origin) @ each.matrix_world)
        if each.matrix_world.is_negative:
            mesh.flip_normals()
        copies.append(bpy.data.objects.new(each.name, mesh))
        context.scene.collection.objects.link(copies[-1])
    try:
        context.view_layer.update()
        select_only(context, copies)
        gltf.export_file(path, use_selection=True, export_animations=False)
    finally:
        bpy.data.batch_remove([*copies, *(each.data for each in copies)])
        context.view_layer.update()
        select_only(context, meshes)


class SaveLayer(OnALevel, Saving):
    """Write the layer, if the game finds nothing wrong with it"""

    bl_idname = "kickback.save_layer"
    bl_label = "Save Layer"

    digest_of, save = staticmethod(layer.digest_of), staticmethod(layer.save)


class Play(OnALevel, Saving):
    """Save the layer, and play it. The game loads it again at each save"""

    bl_idname = "kickback.play"
    bl_label = "Play in Kickback"

    digest_of = staticmethod(layer.digest_of)

    def save(self, context):
        layer.save(context)
        game.launch("play", desk_of(context).path())
