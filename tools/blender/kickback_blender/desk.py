"""Each model or level is opened in a Blender scene of its own, so that opening never discards anything."""

import hashlib
import os
import tempfile
from contextlib import contextmanager
from math import pi
from pathlib import Path
from uuid import uuid4

import bpy
from bpy.props import BoolProperty, CollectionProperty, PointerProperty, StringProperty
from bpy.types import Collection, PropertyGroup
from mathutils import Euler

from .problems import RefusedError, Task

_written = set()  # Undo takes a scene's `seen` back, so what was saved since is remembered here too.


class Preview(PropertyGroup):
    collection: PointerProperty(type=Collection)


class Desk(PropertyGroup):
    """What a scene was opened from. It is saved in the .blend file."""

    thing: StringProperty(name="Model")  # Empty for a level.
    clip: StringProperty(name="Clip")  # Empty at rest.
    level: StringProperty(name="Level")
    file: StringProperty(name="File", description="Where Save writes", subtype="FILE_PATH")
    seen: StringProperty()  # A digest of that file, as it was opened or last saved.
    key: StringProperty()  # Tells it from other scenes that save to that file.
    source: StringProperty()  # The path that a layer's own paths start from.
    document: StringProperty()  # JSON: what a layer holds besides its things.
    palette: StringProperty()  # JSON: what the game lets a layer place.
    previews: CollectionProperty(type=Preview)

    def path(self):
        return full_path(self.file)


def full_path(typed):
    return Path(os.path.normpath(Path(bpy.path.abspath(typed)).expanduser().absolute()))


def desk_of(context):
    return context.scene.kickback_desk


@contextmanager
def new_scene(context, name):
    """It is shown from now on, unless filling it fails."""
    if context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    window = context.window or context.window_manager.windows[0]
    previous, scene = window.scene, bpy.data.scenes.new(name)
    scene.world, scene.kickback_desk.key = previous.world, str(uuid4())
    scene.view_settings.view_transform = "Standard"
    window.scene = scene
    try:
        yield scene
    except BaseException:
        window.scene = previous
        bpy.data.batch_remove([*scene.objects, *scene.collection.children, scene])
        raise


def look_at(context, middle, distance, pitch, heading):
    """Angles are radians, and with none it looks along +Y."""
    for area in context.screen.areas if context.screen else ():
        if area.type == "VIEW_3D":
            view = area.spaces.active.region_3d
            view.view_perspective, view.view_location, view.view_distance = "PERSP", middle, distance
            view.view_rotation = Euler((pi / 2.0 + pitch, 0.0, heading)).to_quaternion()


def select_only(context, objects):
    for each in context.view_layer.objects:
        each.select_set(each in objects)
    context.view_layer.objects.active = objects[0] if objects else None


@contextmanager
def scratch(parent=None):
    """A folder for a moment. A draft's is beside its target, so that it can take that place in one step."""
    if parent:
        parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".kickback-", dir=parent) as folder:
        yield Path(folder)


def digest(data):
    return hashlib.sha256(data).hexdigest()


class Saving(Task):
    """Asks before it replaces what somebody else wrote. A subclass can `save`, and give a file's `digest_of`."""

    bl_options = {"UNDO"}

    overwrite: BoolProperty(options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context, event):
        if "CANCELLED" in self.attempt(self.locate, context):
            return {"CANCELLED"}
        if self._is_ours(context):
            return self.execute(context)
        self.overwrite = True
        return context.window_manager.invoke_props_dialog(self, width=420)

    def draw(self, context):
        self.layout.label(
            text=f"{desk_of(context).path().name} was changed outside this scene.", icon="ERROR"
        )
        self.layout.label(text="Replace it?", icon="BLANK1")

    def locate(self, context):
        """Brings the desk's `file` up to date."""

    def run(self, context):
        self.locate(context)
        desk = desk_of(context)
        if self._is_ours(context):
            desk.seen = self._on_disk(desk)
        elif not self.overwrite:
            raise RefusedError(f"{desk.path().name} was not saved", "It was changed outside this scene")
        for each in context.objects_in_mode:
            each.update_from_editmode()
        self.save(context)
        desk.seen = self._on_disk(desk)
        _written.add((desk.key, desk.seen))

    def _on_disk(self, desk):
        return self.digest_of(desk.path()) if desk.path().is_file() else ""

    def _is_ours(self, context):
        desk = desk_of(context)
        found = self._on_disk(desk)
        return found in ("", desk.seen) or (desk.key, found) in _written
