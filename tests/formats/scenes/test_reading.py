"""What a scene file means, and what is said of one that is wrong."""

import json
import shutil

import pytest
from mapping import ROOT, entity, room, saved
from staging import model, scene, swept, tunnel
from terminal import report

from kickback import Command, Game
from kickback.app.commands.check import examine
from kickback.app.commands.simulate import simulate, verify
from kickback.app.run import LiveRun
from kickback.bots.playback import open_replay
from kickback.content.levels import load_level
from kickback.core.material import Material
from kickback.core.rigid import open_engine
from kickback.core.rng import Rng
from kickback.core.shapes import box
from kickback.core.vec import ZERO, Vec3
from kickback.formats.errors import InputError
from kickback.formats.maps import load_map
from kickback.formats.scenes.stock import stock_names
from kickback.formats.setup import Setup
from kickback.net.board.eligibility import RefusedError, check_eligible
from kickback.net.levels import portable
from kickback.sim.command import RETRY
from kickback.sim.events import EventKind
from kickback.view.debris.shards import shards_of

EXAMPLES = ROOT / "examples" / "scenes"
WALL = {"size": [4, 2, 1], "position": [0, 1, -5]}
CUBE = box(1, 1, 1).paint(Material("#c04040"))


def grid(*count):
    return {"count": count, "step": [2, 2, 2]}


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ({"wals": []}, "unknown key 'wals'; did you mean walls"),
        ({"walls": [WALL, {"name": "gate", "color": ""}]}, "wall 2 ('gate'): unknown key 'color'; did you mean colour"),
        ({"walls": [{**WALL, "grid": {"cuont": 1}}]}, "wall 1: grid: unknown key 'cuont'; did you mean count"),
        ({"walls": [{**WALL, "texture": "Bricks"}]}, "wall 1: unknown texture 'Bricks'; did you mean brick"),
        ({"walls": [{**WALL, "colour": "red"}]}, 'wall 1: colour: expected a colour, as in "#ff8800"'),
        ({"walls": [{"size": [1, 2]}]}, "wall 1: size: expected a list of 3"),
        ({"walls": [{"size": [1, float("nan"), 1]}]}, "wall 1: size: expected a number >= 0.001"),
        ({"walls": [{}]}, 'wall 1: it needs "size"'),
        ({"walls": [{**WALL, "grid": grid(1000, 1000, 1000)}]}, "1,000,000,000 things, past the limit of 20,000"),
        ({"models": [{"model": "kit:crane", "grid": grid(100, 1, 100)}]}, "faces in models, past the limit"),
        ({"models": [{"model": "crate", "collision": "convex"}]}, "collision 'convex'; choose from "),
        ({"models": [{"model": "crate", "scale": [1, 0, 1]}]}, "model 1: scale: expected from 0.001"),
        ({"models": [{"model": "../out.glb"}]}, "'../out.glb' is outside"),
        ({"spawns": [{"kind": "huks"}]}, "spawn 1: unknown kind 'huks'; did you mean husk"),
        ({"props": [{"kind": "barel"}]}, "prop 1: unknown prop 'barel'; did you mean barrel"),
        ({"props": [{"kind": "crate"}], "base": "yard"}, "only a playground has loose props"),
        ({"waves": [{"enemies": {"brut": 1}}]}, "wave 1: unknown enemy 'brut'; did you mean brute"),
        ({"waves": [{"enemies": {"husk": 1}}], "base": "yard"}, 'a layer cannot have "waves"'),
        ({"mood": "sunsett"}, "unknown mood 'sunsett'; did you mean sunset"),
        ({"base": "yrad"}, "unknown level 'yrad'; did you mean yard"),
        ({"base": "test.scene.json"}, "not another scene"),
        ({"base": "deathmatch"}, "is a way to play"),
        ({"ground": False}, "players have nowhere to start"),
        ({"format": 2, "novelty": 1}, "it has format 2, and this Kickback reads format 1"),
        ('{\n"name": "a"\n"mood": "day"}', "line 3: not valid JSON"),
        ('{"name": "a",\n}', "line 1: not valid JSON: no comma may come before }"),
        ('{\n// Mine\n}', "line 2: not valid JSON: it may not have comments"),
        ("{'name': 'a'}", "plain double quotes"),
        ('{"models": [{"model": "models\\statue.glb"}]}', "write a path with /"),
        ('{"walls": [], "walls": []}', "'walls' is given twice"),
        ('{"name": "\\ud800"}', "not valid Unicode"),
        (b'{"name": "caf\xe9"}', "not UTF-8"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)  # fmt: skip
def test_a_mistake_gets_one_line_that_names_it(tmp_path, said, cause):
    path = saved(tmp_path, json.dumps(said) if isinstance(said, dict) else said, "test.scene.json")
    result = examine(path)
    [problem] = result["problems"]
    assert (result["ok"], problem.startswith("test.scene.json: "), "\n" in problem) == (False, True, False)
    assert cause in problem


def test_all_missing_models_are_named_together_with_near_matches(tmp_path):
    model(tmp_path, CUBE, "art/barn.glb")
    models = [{"model": name} for name in ("art/bran.glb", "crate", "kit:pines", "art/bran.glb")]
    with pytest.raises(InputError) as refusal:
        Game(scene(tmp_path, models=models, breakables=[{"model": "q.gltf"}]))
    assert str(refusal.value).endswith(
        "3 missing models: 'art/bran.glb' (did you mean art/barn.glb?), 'kit:pines' (did you mean kit:pine?), 'q.gltf'"
    )


def test_its_edition_follows_it_and_its_models_but_not_its_spelling_or_folder(tmp_path):
    said = {"models": [{"model": model(tmp_path, CUBE, "art/café table.glb"), "position": [3, 0, 0]}]}
    first = load_map(path := scene(tmp_path, **said))
    assert load_map(path) is first
    copy = shutil.copytree(tmp_path / "art", tmp_path / "elsewhere" / "art").parent
    text = "\ufeff" + json.dumps({"name": "Other", "format": 1.0, **said}, indent=4).replace("\n", "\r\n")
    assert load_map(saved(copy, text, "A.SCENE.JSON")).level.edition == first.level.edition
    model(tmp_path, CUBE.scaled(2), "art/café table.glb")
    assert load_map(path).level.edition != first.level.edition


def test_every_built_in_can_be_placed(tmp_path):
    models = [{"model": name, "position": [30 + 20 * n, 0, 0]} for n, name in enumerate(stock_names())]
    assert examine(scene(tmp_path, models=models))["models"] == len(models) > 60


def test_copies_are_scaled_then_turned_and_scripts_find_each(tmp_path):
    thing = {"name": "post", "model": model(tmp_path, CUBE), "position": [5, 0, 0], "grid": grid(2, 1, 1)}
    thing |= {"scale": [1, 6, 0.2], "rotation": [90, 0, 0]}
    zone = {"name": "goal", "position": [0, 1, -9], "size": [2, 2, 4]}
    world = Game(scene(tmp_path, mode="fight", models=[thing], places=[zone])).world
    goal, *posts = world.stage.level.places
    assert [(each.name, each.position.triple()) for each in posts] == [
        ("post", (5, 0, 0)),
        ("post", (7, 0, 0)),
    ]
    assert (goal.name, goal.bounds.low.triple()) == ("goal", (-1, 0, -11))
    assert world.space.ray(Vec3(7.0, 1.0, 2.9), Vec3(0.0, -1.0, 0.0)).fraction == pytest.approx(0.9, abs=0.01)


def test_a_layer_keeps_its_bases_waves_and_numbering_and_changes_nothing_that_it_does_not_touch(tmp_path):
    yard, layer = load_level("yard"), Game(EXAMPLES / "barricade.scene.json").world.stage.level
    assert (layer.waves, layer.starts, len(layer.chunks)) == (yard.waves, yard.starts, len(yard.chunks))
    assert layer.fixtures[:-4] == yard.fixtures
    games = [Game("yard"), Game(scene(tmp_path, base="yard", lamps=[{}]))]
    for game in games:
        for _ in range(300):
            game.step(Command(move=(0.3, 1.0), fire=True))
    assert games[0].enemies == games[1].enemies != []


def test_a_layer_never_counts_as_its_base(tmp_path):
    run = LiveRun(Game(path := scene(tmp_path, base="yard")), "idle")
    header = simulate(run, 5).header
    assert header.setup.level == run.game.world.stage.level.id == str(path)  # By which records are kept.
    with pytest.raises(RefusedError, match="own levels"):
        check_eligible(header)


def test_a_layer_over_a_map_follows_it_and_moves_a_start_that_it_covers(tmp_path):
    saved(tmp_path, room(entity("info_notnull", targetname="old", origin="0 0 64")))
    path = scene(tmp_path, base="test.map", walls=[{"size": [1, 1, 1]}], places=[{"name": "new"}])
    first = load_map(path)
    assert [place.name for place in first.level.places] == ["old", "new"]
    assert first.warnings[0].endswith("which is moved")
    assert first.level.starts[0].position.y == pytest.approx(0.5, abs=0.01)
    saved(tmp_path, room(mood="night"))
    assert load_map(path).level.edition != first.level.edition


def test_a_fight_is_won_and_its_replay_verifies_only_beside_the_same_scene(tmp_path):
    spawns = [{"kind": "ground", "position": [0, 0, -12]}, {"position": [0, 0, 6]}]
    path = scene(
        tmp_path, models=[{"model": tunnel(tmp_path)}], spawns=spawns, waves=[{"enemies": {"husk": 1}}]
    )
    assert report("sim", path, "--bot", "solid", "--replay", tmp_path / "run.kbr")["outcome"] == "won"
    assert verify(open_replay(tmp_path / "run.kbr"))["valid"]
    tunnel(tmp_path, 5)
    with pytest.raises(InputError, match="changed"):
        verify(open_replay(tmp_path / "run.kbr"))


@pytest.mark.parametrize("is_a_model", [False, True])
def test_shots_break_a_breakable_into_pieces_and_a_retry_restores_it(tmp_path, is_a_model):
    thing = {"model": tunnel(tmp_path), "position": [0, 0, -4]} if is_a_model else WALL
    game = Game(scene(tmp_path, mode="fight", breakables=[{**thing, "health": 50}]))
    events = [event.kind for tick in range(120) for event in game.step(Command(fire=tick % 2 == 0))]
    assert (events.count(EventKind.SMASH), game.world.space.chunks[1].present) == (1, False)
    assert len(shards_of(game.world.stage.level.fixtures[0], Vec3(0.0, 1.0, -4.5), Rng(1))) > 8
    game.place(0, (0, -90, 0))
    game.step(Command())
    game.step(Command(action=RETRY))
    assert game.world.space.chunks[1].present


def test_one_that_explodes_breaks_its_neighbour_in_a_playground_too(tmp_path):
    barrel = {**WALL, "health": 1, "explodes": True}
    game = Game(scene(tmp_path, breakables=[barrel, {"position": [0, 0.5, -7]}]))
    for tick in range(60):
        game.step(Command(fire=tick == 30))
    assert [chunk.present for chunk in game.world.space.chunks[:3]] == [True, False, False]


def test_the_minimal_example_is_a_playground():
    game = Game(EXAMPLES / "minimal.scene.json")
    assert (len(game.props) > 10, game.ranked, examine(EXAMPLES / "minimal.scene.json")["problems"]) == (
        1,
        0,
        [],
    )


def test_a_server_refuses_one_rather_than_send_half_of_it(tmp_path):
    with pytest.raises(InputError, match="cannot be played online"):
        portable(Setup(level=str(scene(tmp_path))))


def test_ground_too_slender_for_a_hull_still_lets_a_playground_start(tmp_path):
    game = Game(scene(tmp_path, ground={"size": [0.001, 16000]}, walls=[{"size": [4, 1, 4]}]))
    game.step(Command())
    assert game.players[0].position[1] == pytest.approx(0.5, abs=0.01)


def test_flat_triangles_count_though_they_come_to_few_faces(tmp_path, monkeypatch):
    monkeypatch.setattr("kickback.formats.scenes.library.MOST_TRIANGLES_IN_ALL", 20)
    models = [{"model": swept(tmp_path, [(-1, 1), (1, 1)], name)} for name in ("a.glb", "b.glb")]
    with pytest.raises(InputError, match=r"limit of 20 triangles in its files, with 'b\.glb'"):
        load_map(scene(tmp_path, models=models))


def test_every_piece_of_a_broken_wire_can_be_a_body(tmp_path):
    game = Game(scene(tmp_path, breakables=[{"size": [1000, 0.05, 0.05], "position": [0, 3, -4]}]))
    engine = open_engine()
    shards = shards_of(game.world.stage.level.fixtures[0], Vec3(0.0, 3.0, -4.0), Rng(1))
    for number, part in enumerate(shards):
        engine.add(number, part.form.blueprint, part.position, part.rotation, ZERO, ZERO)
    assert engine.counts()[0] == len(shards) > 0


def test_a_start_with_nothing_under_it_is_warned_of(tmp_path):
    said = {"ground": False, "walls": [{"size": [4, 1, 4]}]}
    said["spawns"] = [{"kind": "player", "position": [x, 30, 0]} for x in (0, 20)]
    [warning] = examine(saved(tmp_path, json.dumps(said), "test.scene.json"))["problems"]
    assert warning.endswith("spawn 2: nothing solid is under it, so players will fall")
