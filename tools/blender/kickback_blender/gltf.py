"""Blender's own glTF importer and exporter, with the options that suit the game."""

import json
import re
import struct

import addon_utils
import bpy

from .problems import RefusedError

_ADD_ON = "io_scene_gltf2"
_OURS = ("kickback_desk", "kickback_thing", "kickback_rest")
_HEADER = struct.Struct("<4sIII4s")  # Of a .glb, and of its first chunk.


class KeepingRest:
    """The importer's hook. Left alone it plays the first clip, and the pose that was modelled is lost."""

    is_ours = False

    def gather_import_animations(self, animations, options, gltf):
        if self.is_ours:
            options.restore_first_anim = False


def import_file(path, collection):
    """Returns the new objects, which are in that collection alone."""
    before, KeepingRest.is_ours = set(bpy.data.objects), True
    try:
        # The game shades flat. Debian 12's importer also fails on other shading, as its NumPy has no `bool`.
        _call(bpy.ops.import_scene.gltf, filepath=str(path), import_shading="FLAT")
    finally:
        KeepingRest.is_ours = False
    objects = [each for each in bpy.data.objects if each not in before]
    for each in objects:
        for holder in each.users_collection:
            holder.objects.unlink(each)
        collection.objects.link(each)
    bpy.context.view_layer.update()
    return objects


def export_file(path, **options):
    """The scene that is shown, as it stands. Each name of an NLA track becomes a clip, with its keys as they are."""
    if bpy.app.version >= (4, 4):  # Which would go by actions' names, and those take suffixes.
        options["export_merge_animation"] = "NLA_TRACK"
    _call(
        bpy.ops.export_scene.gltf,
        filepath=str(path),
        export_format="GLB",
        use_active_scene=True,
        export_apply=True,
        export_extras=True,
        export_current_frame=True,
        export_frame_range=False,
        export_force_sampling=False,
        **options,
    )
    _tidy(path)


def _tidy(path):
    """Takes out the add-on's own properties, and the suffixes that names got from those in other scenes."""
    data = path.read_bytes()
    magic, version, _, length, kind = _HEADER.unpack_from(data)
    document, rest = json.loads(data[_HEADER.size :][:length]), data[_HEADER.size + length :]
    for each in document.get("scenes", []) + document.get("nodes", []):
        for key in _OURS:
            each.get("extras", {}).pop(key, None)
    for named in (document.get(key, []) for key in ("nodes", "meshes", "materials")):
        taken = {each.get("name") for each in named}
        for each in sorted(named, key=lambda each: each.get("name", "")):
            plain = unsuffixed(each.get("name", ""))
            if plain not in taken:
                each["name"] = plain
                taken.add(plain)
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    path.write_bytes(
        _HEADER.pack(magic, version, _HEADER.size + len(text + rest), len(text), kind) + text + rest
    )


def unsuffixed(name):
    return re.sub(r"\.\d{3}$", "", name)


def _call(operator, **options):
    if _ADD_ON not in bpy.context.preferences.addons:
        addon_utils.enable(_ADD_ON, default_set=True)
    try:
        operator(**options)
    except RuntimeError as error:
        lines = [line for line in str(error).strip().splitlines() if not line.startswith("Location:")]
        raise RefusedError("Blender's glTF add-on failed", lines[-1]) from None
