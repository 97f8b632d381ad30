"""What stands for a thing in Blender. Models are collections, which any number of empties show."""

import bpy
from mathutils import Color

from .. import gltf

_SPAWN_COLOURS = {"player": "#30c8ff", "ground": "#ff8020", "air": "#c060ff"}
_ENEMY = "#ff3040"
_ARROW = [(0.0, 1.2), (-0.55, 0.3), (0.0, 0.5), (0.55, 0.3)]
_BODY = [(0.3, 0.17), (-0.3, 0.17), (-0.3, -0.17), (0.3, -0.17)]
_HEAD = [(0.0, 0.3), (-0.18, 0.0), (0.0, -0.18), (0.18, 0.0)]
_FIGURE = [(_ARROW, 0.0, 0.08), (_BODY, 0.0, 1.4), (_HEAD, 1.46, 1.8)]  # Outlines and heights. It faces +Y.
_FACES = [(3, 2, 1, 0), (4, 5, 6, 7), (0, 1, 5, 4), (1, 2, 6, 5), (2, 3, 7, 6), (3, 0, 4, 7)]


def keep(desk, name, objects):
    collection = _emptied(desk, name)
    for each in objects:
        for holder in each.users_collection:
            holder.objects.unlink(each)
        collection.objects.link(each)
    return collection


def of_model(desk, name):
    return desk.previews[name].collection if name in desk.previews else None


def load_file(desk, name, path):
    for each in gltf.import_file(path, _emptied(desk, name)):
        each.animation_data_clear()


def of_spawn(desk, kind):
    """An enemy's own model, if the game gave one."""
    known = of_model(desk, f"enemy:{kind.rpartition(' ')[2]}") or of_model(desk, f"spawn:{kind}")
    if known:
        return known
    mesh = bpy.data.meshes.new("Spawn")
    corners = [(x, y, z) for outline, *heights in _FIGURE for z in heights for x, y in outline]
    mesh.from_pydata(
        corners, [], [[first + each for each in face] for first in (0, 8, 16) for face in _FACES]
    )
    mesh.materials.append(paint(_SPAWN_COLOURS.get(kind, _ENEMY)))
    return keep(desk, f"spawn:{kind}", [bpy.data.objects.new(f"spawn:{kind}", mesh)])


def paint(colour):
    name = f"Kickback {colour}"
    if name not in bpy.data.materials:
        linear = Color(shares_of(colour)).from_srgb_to_scene_linear()
        material = bpy.data.materials.new(name)
        material.diffuse_color = (*linear, 1.0)
        if material.node_tree:  # From 5.0 on, every material has one.
            for node in material.node_tree.nodes:
                if node.type == "BSDF_PRINCIPLED":
                    node.inputs["Base Color"].default_value = material.diffuse_color
    return bpy.data.materials[name]


def shares_of(colour):
    return [byte / 255.0 for byte in bytes.fromhex(colour[1:])]


def hex_of(shares):
    return "#" + bytes(round(share * 255.0) for share in shares).hex()


def _emptied(desk, name):
    if name not in desk.previews:
        preview = desk.previews.add()
        preview.name, preview.collection = name, bpy.data.collections.new(name)
    collection = desk.previews[name].collection
    bpy.data.batch_remove(list(collection.objects))
    return collection
