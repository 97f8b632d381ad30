"""Models are opened and saved in Blender, and then read as the game reads them."""

import numpy as np
import pytest

from kickback.core.rig import ROWS
from kickback.formats.models.catalogue import thing_named
from kickback.formats.models.importing import load_look
from kickback.view.render.clips import bake_clips
from kickback.view.render.mesh import Faces


def saved(home, name, warnings=0):
    imported = load_look(home / "models" / f"{name}.glb", thing_named(name))
    assert len(imported.warnings) == warnings, imported.warnings
    return imported.look


def joints(look):
    return {joint.name: joint for joint, _ in look.rig.root.tree()}


def parts(joint, detailed=True):
    """The paint, the count of triangles and the box of each."""
    shapes = [shape for shape in joint.model.shapes if shape.visible]
    if not shapes:
        return [], np.zeros((0, 6))
    faces = Faces(shapes, detailed=detailed)
    counts = np.bincount(faces.shape_of, faces.sizes - 2).tolist()
    traits = [(each.material, each.solid, count) for each, count in zip(shapes, counts, strict=True)]
    return traits, np.hstack([faces.low, faces.high])


def motion(look, clip, joint):
    first = list(look.rig.clips).index(clip) * ROWS
    return bake_clips(look.rig)[first : first + ROWS, list(joints(look)).index(joint)]


def assert_alike(look, built_in):
    assert look.sockets == built_in.sockets
    assert look.rig.clips == built_in.rig.clips
    assert joints(look).keys() == joints(built_in).keys()
    for name, joint in joints(built_in).items():
        other = joints(look)[name]
        assert (*other.pivot, other.spin) == pytest.approx((*joint.pivot, joint.spin), abs=1e-4)
        for detailed in (True, False):
            (traits, boxes), (other_traits, other_boxes) = parts(joint, detailed), parts(other, detailed)
            assert other_traits == traits
            assert other_boxes == pytest.approx(boxes, abs=1e-4)


def test_a_gun_an_enemy_and_a_boss_come_through_unchanged_and_a_gun_takes_edits(blender, home):
    """In one file, where their joints' names clash; and with a clip playing."""
    for name, clip in (("revolver", "rest"), ("husk", "move"), ("warden", "death")):
        blender(
            """
            ops.open_model(thing=thing)
            ops.show_clip(clip=clip)
            bpy.context.scene.frame_set(7)
            ops.save_model()
            assert (shown(), bpy.context.scene.frame_current) == ([f"Saved {thing}.glb"], 7), shown()
            """,
            thing=name,
            clip=clip,
        )
        assert_alike(saved(home, name), thing_named(name).look)
        assert b"kickback_desk" not in (home / "models" / f"{name}.glb").read_bytes()
    assert blender("result = bpy.data.scenes.keys()") == ["husk", "revolver", "Scene", "warden"]
    assert sorted(path.name for path in (home / "models").iterdir()) == [
        "husk.glb",
        "revolver.glb",
        "warden.glb",
    ]

    sidebar = blender(
        """
        bpy.context.window_manager.windows[0].scene = bpy.data.scenes["revolver"]
        objects["socket.muzzle"].location.y += 0.05
        bpy.context.view_layer.objects.active = part = objects["hammer 1"]
        material = part.active_material = part.active_material.copy()
        material.kickback_glow, material.kickback_channel = 2, "cell3"
        ops.show_clip(clip="fire")
        ops.save_model()
        result = sidebar()
        """
    )
    look, built_in = saved(home, "revolver"), thing_named("revolver").look
    moved = look.sockets["muzzle"].place.distance(built_in.sockets["muzzle"].place)
    assert moved == pytest.approx(0.05, abs=1e-4)
    paint = joints(look)["hammer"].model.shapes[0].material
    assert (paint.glow, paint.cell) == (2.0, 3)
    assert {"Saved revolver.glb", "reload", "Thin Keys", "kickback_channel=cell3"} <= set(sidebar)


def test_edits_reach_the_game_and_a_fault_replaces_nothing(blender, home):
    blender(
        """
        ops.open_model(thing="ripper")
        body, head = objects["chest"], objects["head"]
        part = min((each for each in body.children if each.type == "MESH"), key=lambda each: each.name)
        part.location.z += 0.25
        body.location.x += 0.125
        material = part.active_material = part.active_material.copy()
        material.kickback_colour, material.kickback_glow = (1, 0, 0), 3
        ops.show_clip(clip="idle")
        ops.thin_keys()
        head.location.z += 0.5
        head.keyframe_insert("location", frame=35)
        ops.show_clip(clip="move")
        ops.save_model()
        """
    )
    assert "only a guide" in blender("result = shown()")[1]  # Two sockets went with the joint.
    look, built_in = saved(home, "ripper", warnings=2), thing_named("ripper").look
    (traits, boxes), (_, boxes_before) = parts(look.rig.root), parts(built_in.rig.root)
    assert (traits[0][0].colour, traits[0][0].glow) == ("#ff0000", 3.0)
    assert (boxes - boxes_before)[0] == pytest.approx([0.125, 0.25, 0] * 2, abs=1e-4)
    assert look.rig.clips["move"] == built_in.rig.clips["move"]  # Its keys went with the joint.
    lift = (motion(look, "idle", "head") - motion(built_in, "idle", "head"))[:, 5]
    assert lift.max() == pytest.approx(0.5, abs=0.08)

    file = home / "models" / "ripper.glb"
    before = file.read_bytes()
    said = blender(
        "ops.open_model(thing='ripper'); objects['head.001'].name = 'hat'; result = refusal(ops.save_model)"
    )
    assert said[0] == "ripper.glb was not saved"
    assert "head" in said[1]
    assert file.read_bytes() == before

    said = blender(
        """
        objects["hat"].rotation_mode = "XYZ"
        result = refusal(ops.save_model)
        objects["hat"].rotation_mode = "QUATERNION"
        """
    )
    assert said[0].endswith("that its Rotation Mode ignores")

    file.write_bytes(b"somebody's")
    assert (
        "changed outside" in blender("objects['hat'].name = 'head.001'; result = refusal(ops.save_model)")[1]
    )
    blender("ops.save_model(overwrite=True)")
    again = saved(home, "ripper", warnings=2)
    assert parts(again.rig.root)[0] == traits  # It was the override that was opened.
    assert motion(again, "idle", "head") == pytest.approx(motion(look, "idle", "head"), abs=0.05)
