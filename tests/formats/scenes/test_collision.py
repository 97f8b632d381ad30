"""Imported meshes as feet, shots, bodies and routes meet them."""

import json
from math import cos, sin

import pytest
from staging import hill_height, hills, model, scene, sheet, swept, tunnel

from kickback import Command, Game
from kickback.content.toys.balls import IRON_BALL
from kickback.content.toys.crates import CRATE
from kickback.core.collision import MISS
from kickback.core.material import Material
from kickback.core.quat import UNTURNED
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.maps import load_map
from kickback.formats.scenes import limits

FORWARD = Command(move=(0.0, 1.0))
LANDING = [(-30, 3), (-8, 3)]
RAMP = [*LANDING, *((z, -z * 3 / 8) for z in range(-7, 1))]
CURVE = [*LANDING, *((z / 2, 1.5 - 1.5 * cos(z / 16 * 3.1416)) for z in range(-15, 1))]
STAIRS = [*LANDING, *((-0.5 * n, 0.25 * (n + up)) for n in range(11, -1, -1) for up in (1, 0))]


def fight(folder, name, at=(0, 0, 3), **placing):
    return Game(scene(folder, mode="fight", models=[{"model": name, **placing}], spawns=[{"position": at}]))


def walk(game, ticks, command=FORWARD):
    """Its speed on each tick."""
    speeds = []
    for _ in range(ticks):
        game.step(command)
        speeds.append(Vec3(*game.players[0].velocity).flat_length())
    return speeds


@pytest.mark.parametrize(("collision", "passes", "wall"), [("mesh", 1, 1), ("box", 0, 1), ("none", 1, 0)])
def test_an_arch_is_open_as_a_mesh_shut_as_a_box_and_nothing_with_none(tmp_path, collision, passes, wall):
    game = fight(tmp_path, tunnel(tmp_path), collision=collision)
    walk(game, 80)
    assert (game.players[0].position[2] < -5) == passes
    assert (game.world.space.ray(Vec3(8.0, 1.0, -2.0), Vec3(-8.0, 0.0, 0.0)) is not MISS) == wall


@pytest.mark.parametrize("profile", [RAMP, CURVE, STAIRS], ids=["ramp", "curve", "stairs"])
@pytest.mark.parametrize(("yaw", "scale"), [(0, 1), (33, [-1, 1, 1])], ids=["square", "turned-and-mirrored"])
def test_a_runner_climbs_without_losing_any_speed(tmp_path, profile, yaw, scale):
    turn = yaw / 57.29578
    start = (5 * sin(turn), 0, 5 * cos(turn))
    game = fight(tmp_path, swept(tmp_path, profile), start, rotation=[0, yaw, 0], scale=scale)
    speeds = walk(game, 130, Command(move=(0.0, 1.0), yaw=turn))
    assert min(speeds[30:]) == pytest.approx(9.0, abs=0.01)
    assert game.players[0].position[1] == pytest.approx(3.0, abs=0.005)


@pytest.mark.parametrize("yaw", [0.0, 0.4, 0.785, 2.0, 4.0])
def test_a_runner_crosses_hills_with_their_feet_on_them_and_never_snags(tmp_path, yaw):
    game = fight(tmp_path, hills(tmp_path), (9 * sin(yaw), 2, 9 * cos(yaw)))
    walk(game, 25, Command(move=(0.0, 1.0), yaw=yaw))
    for _ in range(100):
        assert walk(game, 1, Command(move=(0.0, 1.0), yaw=yaw))[0] > 8.99
        x, y, z = game.players[0].position
        assert -0.03 < y - hill_height(x, z) < 0.2


@pytest.mark.parametrize("side", [1, -1], ids=["front", "back"])
def test_nothing_tunnels_through_a_sheet_from_either_side(tmp_path, side):
    wall = sheet(tmp_path, [[(x, y, 0.3 * sin(x)) for x in range(-8, 9)] for y in (9, 4, -1)])
    game = Game(scene(tmp_path, models=[{"model": wall}], spawns=[{"position": [0, 0, 9]}]))
    game.place(0, (-3.2, 3, 2 * side), (0, 0, -150 * side))
    for n, form in enumerate((IRON_BALL, CRATE, IRON_BALL)):
        game.world.toys.bodies.add(
            form, Vec3(n * 1.5, 4.0, 3.0 * side), UNTURNED, Vec3(0.0, 0.0, -80.0 * side)
        )
    for _ in range(12):
        game.step(Command())
        assert all(each.position[2] * side > -0.3 for each in (game.players[0], *game.props))
    assert len(game.props) == 3


def test_bodies_roll_down_a_ramp_and_rest_on_hills(tmp_path):
    models = [{"model": swept(tmp_path, CURVE)}, {"model": hills(tmp_path, 12, 6.0), "position": [20, 0, 0]}]
    props = [{"kind": "iron_ball", "position": [0.3, 2.7, -6]}, {"kind": "crate", "position": [21, 2, 1]}]
    game = Game(scene(tmp_path, models=models, props=props, spawns=[{"position": [9, 0, 9]}]))
    walk(game, 240, Command())
    ball, crate = game.props
    assert ball.position[2] > 3
    x, y, z = crate.position
    assert (y - hill_height(x - 20, z), crate.awake) == (pytest.approx(0.3, abs=0.06), False)


def test_a_crate_slides_over_seams_without_tripping(tmp_path):
    floor = sheet(
        tmp_path, [[(x, 1 + 0.004 * sin(3 * x + z), z) for x in range(-2, 3)] for z in range(-14, 3)]
    )
    game = Game(scene(tmp_path, models=[{"model": floor}], spawns=[{"position": [9, 0, 9]}]))
    game.world.toys.bodies.add(CRATE, Vec3(0.2, 1.31, 0.0), UNTURNED, Vec3(0.0, 0.0, -9.0))
    for _ in range(120):
        game.step(Command())
        assert 1.28 < game.props[0].position[1] < 1.38
    assert game.props[0].position[2] < -5


def test_a_rail_too_slender_for_one_hull_still_stops_shots_all_along(tmp_path):
    space = Game(scene(tmp_path, walls=[{"size": [300, 0.05, 0.05], "position": [0, 5, 0]}])).world.space
    assert all(space.ray(Vec3(x / 2, 5.0, 1.0), Vec3(0.0, 0.0, -2.0)) is not MISS for x in range(-299, 300))


def test_an_enemy_finds_its_way_up_mesh_stairs(tmp_path):
    spawns = [{"position": [0, 3, -12]}, {"kind": "ripper", "position": [9, 0, -12]}]
    game = Game(scene(tmp_path, models=[{"model": swept(tmp_path, STAIRS)}], spawns=spawns), god=True)
    for _ in range(600):
        game.step(Command())
        if game.enemies[0].position[1] > 2.99 and game.enemies[0].position[2] < -8:
            return
    pytest.fail(f"it got to {game.enemies[0].position}")


def test_convex_parts_are_solid_right_through_even_where_they_share_a_face(tmp_path):
    pair = (block((0, 0, 0), (2, 2, 2)) + block((2, 0, 0), (4, 2, 2))).paint(Material("#808080"))
    game = fight(tmp_path, model(tmp_path, pair), (0, 0, 9))
    assert sum(shape.solid for shape in game.world.stage.level.chunks[0].shapes) == 9 + 2  # With the ground.
    assert game.world.space.ray(Vec3(3.0, 1.0, 1.0), Vec3(0.0, 0.1, 0.0)).stuck


def test_past_the_limit_only_the_heaviest_model_is_coarsened_and_it_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOLIDS", 800)
    models = [{"model": hills(tmp_path, 36, 5.0)}, {"model": swept(tmp_path, STAIRS), "position": [20, 0, 0]}]
    path = scene(tmp_path, mode="fight", models=models)
    assert load_map(path).warnings == (
        "test.scene.json: 'hills.glb' has too many faces to collide as it is drawn: detail under 0.8 m is left out",
    )
    ray, down = Game(path).world.space.ray, Vec3(0.0, -5.0, 0.0)
    for x, z in ((-3.1, 2.2), (0.0, 0.0), (1.7, -3.9)):
        assert 5 - 5 * ray(Vec3(x, 5.0, z), down).fraction == pytest.approx(hill_height(x, z), abs=0.06)
    assert 5 - 5 * ray(Vec3(20.0, 5.0, -0.55), down).fraction == pytest.approx(0.5, abs=0.002)


def test_the_thinnest_and_widest_things_still_make_a_playground(tmp_path):
    sliver = sheet(
        tmp_path, [[(x, 0.001 * x * x, z) for x in (0, 0.0001, 0.02, 900)] for z in (0, 0.01, 900)]
    )
    scales = (0.001, [1, 0.001, 1], [0.001, 0.001, 8])
    models = [
        {
            "model": name,
            "scale": scale,
            "position": [5, 0, 5],
            "rotation": [10, 20, 30],
            "collision": collision,
        }
        for name in (sliver, "kit:rock", "cone")
        for scale in scales
        for collision in ("mesh", "box")
    ]
    walls = [{"size": size, "position": [0, -9, 0]} for size in ([16000, 0.001, 16000], [0.001] * 3)]
    game = Game(
        scene(tmp_path, models=models, walls=walls, props=[{"kind": "crate", "position": [-4, 1, 0]}])
    )
    walk(game, 60, Command())
    assert game.props[0].position[1] == pytest.approx(0.3, abs=0.02)


def test_a_solid_that_the_engine_cannot_hold_is_refused_with_its_place(tmp_path):
    wall = {
        "position": [3670.4028851639177, -1860.9658737593618, 5711.186029968965],
        "size": [16000, 1, 0.001],
        "rotation": [38.34816117193352, 5.051096776866637, 78.30091396589758],
    }
    (path := tmp_path / "thin.scene.json").write_text(json.dumps({"mode": "playground", "walls": [wall]}))
    with pytest.raises(InputError, match=r"a solid at .* is too thin"):
        Game(path)
