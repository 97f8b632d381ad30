import pytest
from mapping import box, entity, level_of, line_of, loaded, room

from kickback import Command, Game
from kickback.core.brush import bounds_of_model
from kickback.core.nav import MOST_SPOTS
from kickback.core.vec import Vec3
from kickback.sim.enemies.kind import MAN_SIZED
from kickback.sim.fixtures import Barrier
from kickback.sim.zones import Hazard, Void

LEAF = box((-64, 256, 0), (0, 272, 128))
OTHER_LEAF = box((0, 256, 0), (64, 272, 128))
PLATE = box((512, -32, 0), (576, 32, 16), "trigger")
AT_THE_DOOR, ON_THE_PLATE = Vec3(0.0, 1.0, -7.0), Vec3(17.0, 0.25, 0.0)
UNDERFOOT = box((-32, -32, 0), (32, 32, 16), "trigger")


def _senses(door):
    return [any(sensor.contains(place) for sensor in door.sensors) for place in (AT_THE_DOOR, ON_THE_PLATE)]


def _played(level, ticks, **command):
    game = Game(level)
    for _ in range(ticks):
        game.step(Command(**command))
    return game


@pytest.mark.parametrize(
    ("keys", "travel"),
    [
        ({"angle": 180}, (-1.75, 0, 0)),
        ({"angle": -1, "lip": 32}, (0, 3, 0)),
        ({"angles": "90 0 0", "lip": 0}, (0, -4, 0)),
    ],
)
def test_a_door_slides_by_its_size_less_its_lip(tmp_path, keys, travel):
    assert level_of(tmp_path, entity("func_door", LEAF, **keys)).fixtures[0].travel.triple() == travel


@pytest.mark.parametrize(
    ("openers", "senses"),
    [
        ([entity("trigger_once", PLATE, target="a")], [False, True]),
        ([entity("func_button", PLATE, target="a")], [False, True]),
        (
            [entity("trigger_once", PLATE, target="b"), entity("trigger_relay", targetname="b", target="a")],
            [False, True],
        ),
        ([entity("func_button", PLATE, target="a", health=1)], [True, True]),
        ([entity("monster_ogre", target="a")], [True, False]),
        ([entity("trigger_relay", targetname="a", target="a")], [True, False]),
        ([], [True, False]),
    ],
    ids=["trigger", "button", "relay", "shot", "death", "loop", "nothing"],
)
def test_touching_leaves_open_by_their_trigger_or_else_on_approach(tmp_path, openers, senses):
    leaves = [entity("func_door", LEAF, targetname="a"), entity("func_door", OTHER_LEAF)]
    assert [_senses(door) for door in level_of(tmp_path, *leaves, *openers).fixtures[:2]] == [senses, senses]


def test_a_train_puts_its_lowest_corner_on_each_stop_in_turn(tmp_path):
    stops = [
        entity("path_corner", origin="256 256 0", targetname="a", target="b", wait=1),
        entity("path_corner", origin="256 256 64", targetname="b", target="a"),
    ]
    (train,) = level_of(tmp_path, entity("func_train", LEAF, target="a", speed=64), *stops).fixtures
    assert bounds_of_model(train.model).low == Vec3(8.0, 0.0, -8.5)
    assert [train.path.offset(seconds).y for seconds in (0.5, 1.5, 2.0, 3.0)] == [0, 1, 2, 0]


def test_an_orbit_begins_where_the_platform_was_built(tmp_path):
    hub = entity("info_notnull", origin="-32 0 0", targetname="hub")
    (stone,) = level_of(
        tmp_path, entity("kb_platform", LEAF, target="hub", spawnflags=1, period=4), hub
    ).fixtures
    places = [
        bounds_of_model(stone.model).centre() + stone.path.offset(seconds) for seconds in (0.0, 1.0, 2.0)
    ]
    assert [place.triple() for place in places] == [(-1, 2, -8.25), (-9.25, 2, 0), (-1, 2, 8.25)]


def test_a_turning_platform_pivots_on_its_origin_brush(tmp_path):
    mark = box((-8, 248, 0), (8, 264, 16), "origin")
    (fan,) = level_of(tmp_path, entity("func_rotating", LEAF, mark, speed=30, spawnflags=2)).fixtures
    assert (fan.spin, fan.pivot, len(fan.model.shapes)) == (-30, Vec3(0.0, 0.25, -8.0), 1)


def test_a_wall_that_a_trigger_would_remove_can_be_broken(tmp_path):
    wall, trigger = entity("func_wall", LEAF, targetname="a"), entity("trigger_once", PLATE, killtarget="a")
    level = level_of(tmp_path, wall, trigger)
    assert ([type(each) for each in level.fixtures], len(level.chunks[0].shapes)) == ([Barrier], 1)


@pytest.mark.parametrize(("damage", "kind"), [(20, Hazard), (100000, Void)])
def test_a_deadly_hurt_zone_is_a_void(tmp_path, damage, kind):
    assert [type(zone) for zone in level_of(tmp_path, entity("trigger_hurt", PLATE, dmg=damage)).zones] == [
        kind
    ]


def test_checkpoints_make_sections_in_order_each_with_its_moves(tmp_path):
    later = entity("kb_checkpoint", LEAF, order=2, message="Last", moves="jump dash", profile="traversal")
    level = level_of(tmp_path, later, entity("kb_checkpoint", PLATE, order=1), without="dash")
    assert [section.name for section in level.sections] == ["Start", "Section 2", "Last"]
    assert ["dash" in section.loadout.moves for section in level.sections] == [False, False, True]
    assert level.sections[2].loadout.moves == ("jump", "dash")
    assert level.sections[1].start.position.triple() == pytest.approx((17, 0, 0), abs=0.01)


def test_waves_come_in_even_with_no_spawn_points(tmp_path):
    result = loaded(tmp_path, room(entity("kb_wave", husk=1, raptor=1)))
    assert "no kb_wave_spawn" in result.warnings[0]
    assert {enemy.kind for enemy in _played(result.level, 240).enemies} == {"husk", "raptor"}


@pytest.mark.parametrize(
    ("bad", "key", "cause"),
    [
        (entity("func_door", LEAF, speed="fast"), "speed", "speed must be a number, not 'fast'"),
        (entity("kb_platform", LEAF, period=-1), "period", "period must be from"),
        (entity("kb_enemy", origin="200 0 24", kind="hsuk"), "kind", "did you mean husk?"),
        (entity("kb_checkpoint", PLATE, moves="dahs"), "moves", "did you mean dash?"),
        (entity("trigger_teleport", PLATE, target="gone"), "target", "nothing is named 'gone'"),
        (entity("kb_gaol"), "kb_gaol", "did you mean kb_goal"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_value_earns_a_warning_that_names_its_line(tmp_path, bad, key, cause):
    text = room(bad)
    (warning,) = loaded(tmp_path, text).warnings
    assert f"line {line_of(text, chr(34) + key)}: " in warning
    assert cause in warning


def test_a_door_opens_for_a_player_who_runs_at_it(tmp_path):
    level = level_of(tmp_path, entity("func_door", box((-64, 256, 0), (64, 272, 128)), angle=-1))
    assert _played(level, 150, move=(0.0, 1.0)).players[0].position[2] < -10


def test_a_lift_raises_whoever_stands_on_it(tmp_path):
    lift = entity("func_plat", box((-64, -64, 112), (64, 64, 128)), height=120)
    assert _played(level_of(tmp_path, lift), 120).players[0].position[1] == pytest.approx(4, abs=0.01)


def test_a_teleporter_sends_a_player_to_its_target(tmp_path):
    way_out = entity("info_teleport_destination", origin="320 640 0", targetname="a")
    level = level_of(tmp_path, entity("trigger_teleport", UNDERFOOT, target="a"), way_out)
    assert _played(level, 5).players[0].position == pytest.approx((10, 0, -20), abs=0.01)


@pytest.mark.parametrize("keys", [{"angle": -1, "speed": 64}, {"target": "peak"}])
def test_a_push_throws_as_high_as_in_quake(tmp_path, keys):
    peak = entity("target_position", origin="0 0 264", targetname="peak")
    game, heights = Game(level_of(tmp_path, entity("trigger_push", UNDERFOOT, **keys), peak)), []
    for _ in range(70):
        game.step(Command())
        heights.append(game.players[0].position[1])
    assert max(heights) == pytest.approx(8.5, abs=0.4)  # 256 units over the trigger's top.


def test_items_lie_on_the_floor(tmp_path):
    items = [
        entity("item_health", origin="200 0 90", spawnflags=2),
        entity("weapon_rocketlauncher", origin="0 200 9"),
    ]
    health, rounds = level_of(tmp_path, *items).fixtures
    assert (health.gift, health.amount, rounds.gift) == ("health", 100, "explosive_rounds")
    assert bounds_of_model(health.model).high.y < 2


def test_a_checkpoint_has_the_map_s_loadout_unless_it_sets_its_own(tmp_path):
    gates = (
        entity("kb_checkpoint", PLATE, order=1),
        entity("kb_checkpoint", UNDERFOOT, order=2, without="dash"),
    )
    level = level_of(tmp_path, *gates, profile="traversal", without="jump")
    _, plain, own = (section.loadout for section in level.sections)
    assert (plain.profile, "jump" in plain.moves) == ("traversal", False)
    assert (own.profile, "jump" in own.moves, "dash" in own.moves) == ("traversal", True, False)


def test_a_ceiling_that_would_bury_the_start_is_skipped(tmp_path):
    result = loaded(tmp_path, room(entity("kb_ceiling", origin="0 0 40")))
    assert result.level.ceiling is None
    assert "too low" in result.warnings[0]


def test_routes_cover_only_so_much_of_a_vast_floor(tmp_path):
    vast = box((-90000, -90000, -64), (90000, 90000, 0))
    game = Game(level_of(tmp_path, entity("kb_enemy", origin="0 512 24", kind="ripper"), brushes=[vast]))
    assert len(game.world.stage.router(MAN_SIZED).graph.spots) == MOST_SPOTS
