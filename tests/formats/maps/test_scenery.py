from math import pi

import pytest
from mapping import STANDARD, box, brush, entity, faces, level_of, line_of, loaded, room

from kickback import Game
from kickback.core.vec import Vec3
from kickback.formats.maps.materials import COLOURS, material_named
from kickback.sim.pawn import STANDING

CRATE = ((64, 64, 0), (128, 160, 48))
INSIDE = Vec3(3.0, 0.1, -3.5)


def _is_solid(level):
    return not Game(level).world.space.fits(STANDING, INSIDE)


def _is_drawn(level):
    return sum(shape.visible for shape in level.chunks[0].shapes) == 2


def test_axes_and_units_are_converted(tmp_path):
    level = level_of(tmp_path, brushes=[box(*CRATE)], start=entity("info_player_start", origin="-64 32 24"))
    corners = {corner.triple() for corner in level.chunks[0].shapes[1].plain.corners}
    assert corners == {(x, y, z) for x in (2, 4) for y in (0, 1.5) for z in (-2, -5)}
    assert Game(level).players[0].position == pytest.approx((-2, 0, -1), abs=0.01)
    assert level.starts[0].yaw == pytest.approx(-pi / 2)


def test_each_face_has_its_own_paint_and_faces_outward(tmp_path):
    sides = [*faces(*CRATE)[:4], faces(*CRATE, "skip")[4], faces(*CRATE, "grass")[5]]
    shape = level_of(tmp_path, brushes=[brush(sides)]).chunks[0].shapes[1]
    heights = [shape.plain.normal(face).y for face in shape.plain.faces]
    textures = [paint and paint.texture for paint in shape.paints]
    assert list(zip(heights, textures, strict=True)) == [*[(0, "brick")] * 4, (-1, None), (1, "grass")]


@pytest.mark.parametrize(
    ("classname", "texture", "flags", "solid", "drawn"),
    [
        ("func_detail", "brick", "", True, True),
        ("func_group", "brick", "", True, True),
        ("func_teapot", "brick", "", True, True),
        ("trigger_teapot", "brick", "", False, False),
        ("func_illusionary", "brick", "", False, True),
        ("func_detail_illusionary", "{cobweb", "", False, False),
        ("func_group", "CLIP", "", True, False),
        ("func_group", "common/caulk", "0 4 0", True, False),
        ("func_group", "sky4", "", True, False),
        ("func_group", "hint", "", False, False),
        ("func_group", "*teleport", "", False, True),
        ("func_group", "e1u1/x", "0 4 0", True, False),
        ("func_group", "e1u1/x", "65536 0 0", True, False),
        ("func_group", "e1u1/x", "131072 0 0", False, False),
    ],
)
def test_class_texture_and_flags_say_what_a_brush_is(tmp_path, classname, texture, flags, solid, drawn):
    level = level_of(tmp_path, entity(classname, box(*CRATE, texture, f"{STANDARD} {flags}")))
    assert (_is_solid(level), _is_drawn(level), level.zones) == (solid, drawn, ())


@pytest.mark.parametrize(
    ("texture", "flags", "damage"),
    [
        ("*water1", "", 0),
        ("*slime", "", 10),
        ("*lava1", "", 40),
        ("liquids/lava", "", 40),
        ("x", "32 8 0", 0),
    ],
)
def test_liquids_are_zones(tmp_path, texture, flags, damage):
    level = level_of(tmp_path, brushes=[box(*CRATE, texture, f"{STANDARD} {flags}")])
    assert ([zone.damage for zone in level.zones], _is_solid(level)) == ([damage], False)


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        (faces(*CRATE)[:5], "do not close"),
        (faces((0, 0, 8), (64, 64, 8)), "no volume"),
        (faces(CRATE[1], CRATE[0]), "no volume"),
        ([], "no volume"),
        ([*faces(*CRATE)[:5], f"( 0 0 0 ) ( 1 1 1 ) ( 2 2 2 ) brick {STANDARD}"], "in a line"),
    ],
)
def test_a_degenerate_brush_is_skipped_with_a_warning_that_names_its_line(tmp_path, sides, cause):
    text = room(brushes=[brush(sides)])
    result = loaded(tmp_path, text)
    (warning,) = result.warnings
    assert f"line {line_of(text, brush(sides))}: skipped a degenerate brush" in warning
    assert (cause in warning, result.counts["brushes"]) == (True, 1)


@pytest.mark.parametrize("omitted", [0, 1])
def test_a_layer_omitted_from_export_is_left_out_with_its_groups(tmp_path, omitted):
    layer = entity("func_group", _tb_type="_tb_layer", _tb_id=1, _tb_layer_omit_from_export=omitted)
    group = entity("func_group", _tb_type="_tb_group", _tb_id=2, _tb_layer=1)
    assert (
        _is_solid(level_of(tmp_path, entity("func_wall", box(*CRATE), _tb_group=2), group, layer)) != omitted
    )


@pytest.mark.parametrize(("flags", "arena", "there"), [(256, 0, 1), (512, 0, 0), (1792, 1, 1), (2048, 1, 0)])
def test_a_map_is_played_on_normal_skill_unless_it_is_for_deathmatch(tmp_path, flags, arena, there):
    spawns = [entity("info_player_deathmatch", origin="-200 0 24")] * 2 * arena
    assert _is_solid(level_of(tmp_path, entity("func_wall", box(*CRATE), spawnflags=flags), *spawns)) == there


@pytest.mark.parametrize(
    ("name", "texture"),
    [("med_csl_brk14b", "brick"), ("WOOD1_5", "planks"), ("gothic_floor/x7", "paving"), ("met2", "panels")],
)
def test_a_word_in_a_textures_name_picks_its_material(name, texture):
    assert material_named(name).texture == texture


def test_colour_words_paint_and_only_lamps_glow():
    assert material_named("floor_red").colour == COLOURS["red"]
    assert [bool(material_named(name).glow) for name in ("+0light3", "light_grey_wall", "split")] == [1, 0, 0]


def test_lights_and_the_sun_follow_their_keys(tmp_path):
    lamp = entity("light", origin="32 0 64", light=320, _color="255 0 128")
    level = level_of(tmp_path, lamp, entity("light", light=-100), _sun_mangle="180 -40 0")
    assert [(each.position, each.reach, each.colour) for each in level.lights] == [
        (Vec3(1.0, 2.0, 0.0), 10, "#ff0080")
    ]
    assert (level.mood.sun_yaw % 360, level.mood.sun_height) == (270, 40)  # In the east.


def test_a_start_in_a_wall_is_nudged_out(tmp_path):
    level = level_of(tmp_path, brushes=[box((8, -64, 0), (64, 64, 256))])
    assert level.starts[0].position.triple() == pytest.approx((-0.25, 0, 0), abs=0.01)


def test_a_map_with_no_start_gets_one_indoors_and_a_warning(tmp_path):
    result = loaded(tmp_path, room(brushes=[box((-1100, -1100, 256), (1100, 1100, 288))], start=""))
    assert "no info_player_start" in result.warnings[0]
    assert result.level.starts[0].position.y == pytest.approx(0, abs=0.01)
