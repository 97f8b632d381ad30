"""The buttons for models."""

from pathlib import Path

from bpy.props import BoolProperty, EnumProperty, IntProperty, StringProperty
from mathutils import Vector

from .. import game, gltf, problems
from ..desk import Saving, desk_of, digest, look_at, new_scene, scratch, select_only
from ..pickers import Picker, items_of
from ..problems import RefusedError, Task
from . import clips

_FRAMES_A_SECOND = 30
_FROM_THE_FRONT = (-0.25, 2.4)

_overrides = {}  # As the game gave them.


class OnAModel:
    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).thing)


class OpenModel(Task):
    """Open one of the game's models in a new scene. If you have saved your own, that is opened"""

    bl_idname = "kickback.open_model"
    bl_label = "Open Model"
    bl_options = {"UNDO"}

    thing: StringProperty()
    original: BoolProperty(description="The game's own, even so", options={"SKIP_SAVE"})

    @classmethod
    def description(cls, context, options):
        return "Start again from the game's own, in a new scene" if options.original else cls.__doc__

    def run(self, context):
        open_model(context, self.thing, self.original)


class PickModel(Picker):
    __doc__ = OpenModel.__doc__
    bl_idname = "kickback.pick_model"
    bl_label = "Open Model"
    bl_property = "choice"
    kind = "models"
    choice: EnumProperty(items=items_of(kind))

    def run(self, context):
        open_model(context, self.choice)


def open_model(context, thing, original=False):
    with scratch() as folder:
        override = _export(thing, folder / "model.glb")
        is_own = override.is_file() and not original
        with new_scene(context, thing) as scene:
            scene.render.fps = _FRAMES_A_SECOND
            objects = gltf.import_file(override if is_own else folder / "model.glb", scene.collection)
            desk = scene.kickback_desk
            desk.thing, desk.file, desk.seen = thing, str(override), _digest_of(override) if is_own else ""
            clips.adopt(scene)
            context.view_layer.update()
            _frame(context, objects)
            select_only(context, [])
    problems.show(f"Opened {'your' if is_own else 'the built-in'} {thing}")


def _export(thing, out):
    """Returns the file that overrides it."""
    override = game.ask("export", thing, "--out", out)["override"]
    if override is None:
        raise RefusedError(f"{thing} is a level, and not a model")
    _overrides[thing] = str(Path(override).absolute())
    return Path(_overrides[thing])


def _frame(context, objects):
    corners = [each.matrix_world @ Vector(corner) for each in objects for corner in each.bound_box] or [
        Vector()
    ]
    low, high = (Vector(map(extreme, zip(*corners, strict=True))) for extreme in (min, max))
    radius = max((high - low).length / 2.0, 0.05)
    for each in objects:
        each.empty_display_size, each.show_in_front = radius * 0.04, each.type == "EMPTY"
    look_at(context, (low + high) / 2.0, radius * 2.4, *_FROM_THE_FRONT)


def _digest_of(path):
    return digest(path.read_bytes())


def _save(context):
    desk = desk_of(context)
    with scratch(desk.path().parent) as folder:
        with clips.at_rest(context.scene):
            clips.check_turns(context.scene)
            gltf.export_file(folder / "draft.glb")
        game.save_checked(folder / "draft.glb", desk.path(), "--as", desk.thing)


class SaveModel(OnAModel, Saving):
    """Override the game's model with this scene, if the game finds nothing wrong with it"""

    bl_idname = "kickback.save_model"
    bl_label = "Save Model"

    digest_of, save = staticmethod(_digest_of), staticmethod(_save)

    def locate(self, context):
        """A .blend file may come from another computer, so its own path is not believed."""
        desk = desk_of(context)
        if _overrides.get(desk.thing) != desk.file:
            with scratch() as folder:
                desk.file = str(_export(desk.thing, folder / "model.glb"))


class View(OnAModel, Task):
    """Open the game's viewer on this model. It loads it again at each save"""

    bl_idname = "kickback.view"
    bl_label = "View in Kickback"

    def run(self, context):
        game.launch("view", desk_of(context).thing)


class ShowClip(OnAModel, Task):
    """Play and edit this clip. Move joints, sockets and parts at rest"""

    bl_idname = "kickback.show_clip"
    bl_label = "Show Clip"
    bl_options = {"UNDO"}

    clip: StringProperty(name="Clip")

    def invoke(self, context, event):
        return self.execute(context) if self.clip else context.window_manager.invoke_props_dialog(self)

    def run(self, context):
        clips.show(context.scene, self.clip.strip() or clips.REST)


class ThinKeys(Task):
    """Leave few enough keys to edit by hand in this clip: of the selected joints, or else of them all"""

    bl_idname = "kickback.thin_keys"
    bl_label = "Thin Keys"
    bl_options = {"REGISTER", "UNDO"}

    step: IntProperty(name="Frames Apart", default=5, min=1)

    @classmethod
    def poll(cls, context):
        return bool(desk_of(context).clip)

    def run(self, context):
        chosen = [each for each in context.selected_objects if each.animation_data]
        clips.thin(chosen or context.scene.objects, self.step)
