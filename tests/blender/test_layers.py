"""Layers are built in Blender, and then played."""

import json
import shutil
from math import cos, radians, sin
from pathlib import Path

import numpy as np
import pytest
from mapping import EXAMPLE

from kickback import Command, Game
from kickback.core.material import Material
from kickback.core.shapes import block
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.stills import asset_of
from kickback.formats.setup import level_named
from kickback.sim.events import EventKind

ROOT = Path(__file__).parents[2]
RADIUS = 0.4  # Of a player.
LOPSIDED = block((0.0, 0.0, 0.0), (3.0, 1.0, 0.5)).paint(Material("#2040c0"))
# The corners of the box round all that is drawn in that colour, in the game's axes.
SEEN = """
points = [
    each.matrix_world @ each.object.data.vertices[index].co
    for each in bpy.context.evaluated_depsgraph_get().object_instances
    if each.object.type == "MESH"
    for face in each.object.data.polygons
    if colour in each.object.material_slots[face.material_index].name
    for index in face.vertices
]
result = [[extreme(axis) for axis in zip(*((x, z, -y) for x, y, z in points))] for extreme in (min, max)]
"""
BY_HAND = {
    "name": "Café",
    "base": "yard",
    "mood": "dusk",
    "walls": [
        {
            "position": [3.123456789, 1, 0.1],
            "size": [1, 2, 3],
            "rotation": [10, 200, 30],
            "colour": "#AB12CD",
        },
        {"name": "twin", "size": [1, 1, 1], "glow": 0.1, "grid": {"count": [3, 1, 1], "step": [2, 0, 0]}},
    ],
    "models": [{"name": "twin", "model": "blue é.glb", "position": [5, 8, 5], "scale": [-1, 2, 1]}],
    "spawns": [{"kind": "haloed brute", "position": [0, 0, -8], "yaw": 370}],
    "breakables": [{"model": "barrel", "position": [4, 0, 9], "health": 60.1, "colour": "#000001"}],
    "lamps": [{"position": [0, 3, 0], "reach": 3.3}],
    "places": [{"name": "goal", "size": [2, 2, 2]}],
    "views": [{"position": [0, 5, 9], "pitch": -10}],
}


def drawn(layer, colour):
    shapes = [shape for model in level_named(str(layer)).models() for shape in model.shapes]
    own = [each for each in shapes if each.material.colour.lower() == colour]
    points = np.array(
        [
            each.frame.place(corner).triple()
            for each in own
            for corner in each.plain.corners or each.detailed.corners
        ]
    )
    return np.array([points.min(axis=0), points.max(axis=0)])


def assert_drawn_alike(blender, layer, *colours):
    for colour in colours:
        assert drawn(layer, colour) == pytest.approx(np.array(blender(SEEN, colour=colour)), abs=2e-3), colour


def test_a_layer_plays_as_it_stood_in_blender(blender, home):
    layer = blender(
        """
        ops.open_level(level="flat")
        def added(what, place, **settings):
            bpy.context.scene.cursor.location = place
            ops.add(what=what)
            for key, value in settings.items():
                setattr(bpy.context.object.kickback_thing, key, value)
            return bpy.context.object
        added("SPAWN", (10, 20, 0)).rotation_euler.z = math.radians(-90)  # To face +X.
        added("WALL", (16, 20, 0)).rotation_euler.z = math.radians(90)
        added("BREAKABLE", (10, 25, 0), health=20).scale.z = 6
        added("SPAWN", (-60, 70, 0), kind="husk")
        ops.save_layer()
        result = bpy.context.scene.kickback_desk.file
        """
    )
    assert Path(layer) == home / "maps" / "flat-layer.scene.json"
    game = Game(layer)
    player, yaw = game.players[0], level_named(layer).starts[0].yaw
    assert player.position == pytest.approx((10, 0, -20), abs=0.01)
    assert (-sin(yaw), -cos(yaw)) == pytest.approx((1, 0), abs=1e-4)
    assert game.enemies[0].position == pytest.approx((-60, 0, -70), abs=0.01)
    for _ in range(90):
        game.step(Command(move=(0.0, 1.0), yaw=radians(-90)))
    assert player.position == pytest.approx((16 - 0.25 - RADIUS, 0, -20), abs=0.02)
    game.place(0, position=(10.0, 0.0, -20.0))
    events = [event.kind for tick in range(60) for event in game.step(Command(yaw=0.0, fire=tick % 2 == 0))]
    assert events.count(EventKind.SMASH) == 1

    # Whatever Blender's users do to an object.
    blender(
        """
        def painted(colour, place):
            return added("WALL", place, colour=[byte / 255 for byte in bytes.fromhex(colour)])
        child = painted("110000", (1, 2, 3))
        child.parent = parent = bpy.data.objects.new("Parent", None)
        bpy.context.scene.collection.objects.link(parent)
        parent.location, parent.rotation_euler, parent.scale = (-30, 4, 5), (0.3, 0.5, 2.0), (-2, 2, 2)
        bpy.context.view_layer.update()
        bpy.ops.object.duplicate(linked=True)
        bpy.context.object.location.y += 9
        bpy.context.object.kickback_thing.colour = (0x22 / 255, 0, 0)
        painted("330000", (40, 9, 1)).rotation_euler = (0.2, 0.4, 0.6)
        bpy.ops.object.transform_apply()
        bpy.context.object.modifiers.new("Mirror", "MIRROR")
        bpy.context.object.modifiers.new("Array", "ARRAY").count = 3

        bpy.ops.mesh.primitive_cone_add(vertices=3, location=(3, -9, 2), rotation=(0.5, 0, 1))
        bpy.context.object.data.materials.append(bpy.data.materials.new("#ffffff"))
        bpy.context.object.active_material.use_nodes = True
        bpy.context.object.active_material.kickback_colour = (1, 1, 1)
        ops.add_selected(model="my cone")
        bpy.context.object.scale, bpy.context.object.rotation_euler = (1, -2, 3), (1, 2, 3)
        bpy.ops.mesh.primitive_monkey_add(location=(0, 0, -50))
        bpy.context.object.data.materials.append(bpy.data.materials.new("Fur"))
        exec(example, {})
        ops.save_layer()
        """,
        example=(ROOT / "examples/blender/colonnade.py").read_text(),
    )
    assert_drawn_alike(blender, layer, "#110000", "#220000", "#330000", "#ffffff")
    saved = json.loads(Path(layer).read_text())
    assert len(saved["walls"]) == 1 + 2 + 6
    assert [each["model"] for each in saved["models"]].count("kit:column") == 8
    assert blender("result = shown()")[-1].startswith("Suzanne is not saved")
    assert blender("result = sorted(each.name for each in bpy.data.scenes['Scene'].objects)")[1] == "Cube"


def test_a_saved_layer_comes_back_whole_and_only_edits_change_it(blender, tmp_path):
    layer = tmp_path / "my layers" / "By hand.scene.json"
    layer.parent.mkdir()
    layer.write_bytes(
        json.dumps(BY_HAND, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig")
    )
    (layer.parent / "blue é.glb").write_bytes(glb_of(asset_of(LOPSIDED, "blue")))
    before = layer.read_bytes()
    blender("ops.open_level(level=layer); ops.save_layer()", layer=layer)
    assert layer.read_bytes() == before
    assert_drawn_alike(blender, layer, "#ab12cd", "#2040c0")
    backdrop = "result = {each.name: each.hide_select for each in bpy.data.collections['Level'].objects}"
    assert blender(backdrop).items() >= {("scenery", True), ("start 1", True), ("bounds", True)}

    blender("objects['Wall'].location.x += 2; objects['twin'].kickback_thing.texture = 'bric'")
    said = blender("result = refusal(ops.save_layer)")
    assert "brick" in said[1]
    sidebar = blender("bpy.context.view_layer.objects.active = objects['twin']; result = sidebar()")
    assert {*said, "Save Layer", "texture=bric", "Repeated 3 by 1 by 1"} <= set(sidebar)
    blender("objects['twin'].kickback_thing.texture = 'brick'; objects['twin'].modifiers.new('B', 'BEVEL')")
    assert blender("result = refusal(ops.save_layer)")[1].startswith("twin is not a box")
    assert layer.read_bytes() == before

    layer.write_text(json.dumps(BY_HAND | {"mood": "day"}))  # By hand, while it is open.
    blender("objects['twin'].modifiers.clear(); ops.save_layer()")
    moved, textured = BY_HAND["walls"]
    walls = [moved | {"position": [5.1235, 1, 0.1]}, textured | {"texture": "brick"}]
    assert json.loads(layer.read_bytes()) == BY_HAND | {"mood": "day", "walls": walls}
    assert sorted(path.name for path in layer.parent.iterdir()) == [layer.name, "blue é.glb"]

    layer.write_text(theirs := json.dumps(BY_HAND | {"walls": []}))
    assert "changed outside" in blender("result = refusal(ops.save_layer)")[1]
    assert layer.read_text() == theirs


def test_a_layer_over_a_map_takes_its_files_along_and_play_says_why_it_fails(blender, tmp_path):
    level, model = Path(shutil.copy(EXAMPLE, tmp_path / "my map.map")), tmp_path / "downloads" / "truck.glb"
    layer = tmp_path / "elsewhere" / "over.scene.json"
    model.parent.mkdir()
    model.write_bytes(glb_of(asset_of(LOPSIDED, "blue")))
    said = blender(
        """
        ops.open_level(level=level)
        ops.add_file(filepath=model)
        bpy.context.object.kickback_thing.breakable = True
        bpy.context.scene.kickback_desk.file = layer
        timers, register = [], bpy.app.timers.register
        bpy.app.timers.register = lambda timer, **_: timers.append(timer)  # Headless Blender runs none.
        ops.play()
        bpy.app.timers.register = register
        while timers[0]():
            time.sleep(0.05)
        result = shown()
        """,
        level=level,
        model=model,
        layer=layer,
    )
    assert "display" in said[0]
    saved = json.loads(layer.read_text())
    assert (saved["base"], saved["breakables"][0]["model"]) == ("my map.map", "models/truck.glb")
    assert_drawn_alike(blender, layer, "#2040c0")


def test_a_missing_program_or_level_is_one_message_and_leaves_no_scene(blender, tmp_path):
    assert (
        "No such file" in blender("result = refusal(ops.open_level, level=file)", file=tmp_path / "a.map")[0]
    )
    missing = "settings.command = file; result = refusal(ops.open_level, level='yard')"
    assert "no kickback program" in blender(missing, file=tmp_path / "nothing")[0]
    assert blender("result = bpy.data.scenes.keys()") == ["Scene"]


def test_the_program_gets_its_arguments_whole_and_none_of_blenders_python(blender, tmp_path):
    program = tmp_path / "echo; program"
    program.write_text('#!/bin/sh\necho "[$2] [$PYTHONHOME$PYTHONPATH] [$KICKBACK_HOME]" >&2\n')
    program.chmod(0o755)
    said = blender(
        """
        settings.command = program
        os.environ["PYTHONHOME"] = os.environ["PYTHONPATH"] = "blender's"
        result = refusal(ops.open_model, thing="$(two) words")
        """,
        program=program,
    )
    assert said == [f"[$(two) words] [] [{tmp_path / 'home'}]"]
