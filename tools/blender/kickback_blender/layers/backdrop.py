"""The level under a layer. It can be seen and snapped to, but not selected."""

import json
from itertools import islice, product

import bpy
from mathutils import Euler, Matrix, Vector

from .. import gltf
from ..axes import in_blender
from ..desk import look_at, select_only
from . import previews

_LEAST_DIP = -0.2  # Radians.
_MOST_COPIES = 2000  # That are shown of one grid.
_MARKERS = {  # How each is drawn, and how large.
    "start": ("CONE", 0.4),  # It points the way that players face.
    "ground spawn": ("SINGLE_ARROW", 1.8),
    "air spawn": ("SPHERE", 0.5),
    "enemy": ("SINGLE_ARROW", 1.8),
    "bounds": ("CUBE", 1.0),
}


def load(context, scene, path):
    """The file also holds the game's own props."""
    collection = _locked(scene, "Level")
    first = {}
    for each in gltf.import_file(path, collection):
        if "stock" in each:
            previews.keep(scene.kickback_desk, each["stock"], [each])
            continue
        each.hide_select = True
        each.lock_location = each.lock_rotation = each.lock_scale = (True, True, True)
        if "marker" in each:
            each.empty_display_type, each.empty_display_size = _MARKERS.get(
                each["marker"], ("PLAIN_AXES", 0.5)
            )
            each.show_name = each["marker"] == "start"
            first.setdefault(each["marker"], each.matrix_world)
    select_only(context, [])
    _look_from(context, first.get("vista") or first["start"] @ Matrix.Translation((0.0, 0.0, 2.0)))


def _look_from(context, eye):
    """Down at the ground, where the cursor is put."""
    pitch, _, heading = eye.to_euler()
    pitch = min(pitch, _LEAST_DIP)
    ahead = Euler((pitch, 0.0, heading)).to_quaternion() @ Vector((0.0, 1.0, 0.0))
    is_met, place, *_ = context.scene.ray_cast(context.evaluated_depsgraph_get(), eye.translation, ahead)
    context.scene.cursor.location = place = place if is_met else eye.translation + ahead * 10.0
    look_at(context, place, (place - eye.translation).length, pitch, heading)


def show_grids(scene, things):
    """The copies that a thing's `grid` makes. They follow it."""
    for old in [each for each in scene.collection.children if "kickback_grids" in each]:
        bpy.data.batch_remove([*old.objects, old])
    grids = [
        (thing, grid) for thing in things if (grid := json.loads(thing.kickback_thing.entry).get("grid"))
    ]
    if not grids:
        return
    collection = _locked(scene, "Grids")
    collection["kickback_grids"] = True
    for thing, grid in grids:
        for steps in islice(product(*map(range, grid["count"])), 1, _MOST_COPIES):
            copy = thing.copy()
            copy.kickback_thing.role, copy.parent = "", None
            copy.matrix_basis = in_blender(Matrix.Translation(Vector(steps) * Vector(grid["step"])))
            copy.constraints.new("COPY_LOCATION").use_offset = True
            copy.constraints.new("COPY_ROTATION")
            copy.constraints.new("COPY_SCALE")
            for constraint in copy.constraints:
                constraint.target = thing
            copy.hide_select = True
            collection.objects.link(copy)


def _locked(scene, name):
    collection = bpy.data.collections.new(name)
    collection.hide_select = True
    scene.collection.children.link(collection)
    return collection
