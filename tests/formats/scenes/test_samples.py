"""The sample scenes: current, small, sound, and climbable as they promise."""

import json
import shutil
import sys

import pytest
from mapping import ROOT
from staging import scene
from terminal import output, run

from kickback import Command, Game
from kickback.content.samples import SAMPLES, sample_path
from kickback.core.vec import vec
from kickback.formats.maps import load_map
from kickback.sim.pawn import STANDING

FOLDER = sample_path("gorge").parents[1]


def files_in(folder):
    paths = [path for sample in SAMPLES for path in (folder / sample).iterdir()]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def test_the_files_are_what_the_script_makes_and_are_small(tmp_path):
    output(run(sys.executable, ROOT / "tools" / "samples" / "make.py", tmp_path))
    kept, made = files_in(FOLDER), files_in(tmp_path)
    assert [name for name in kept | made if kept.get(name) != made.get(name)] == []
    assert sum(map(len, kept.values())) < 400_000


@pytest.mark.parametrize("sample", SAMPLES)
def test_it_has_each_collision_and_no_warning_and_its_props_stay_put(sample):
    models = json.loads(sample_path(sample).read_text())["models"]
    assert {each["collision"] for each in models if each["model"].endswith(".glb")} == {"box", "mesh", "none"}
    assert load_map(sample_path(sample)).warnings == ()
    game = Game(sample)
    before = game.props
    for _ in range(90):
        game.step(Command())
    moved = [
        (old.kind, old.position)
        for old, new in zip(before, game.props, strict=True)
        if vec(old.position).distance(vec(new.position)) > 1.0
    ]
    assert (game.players[0].on_ground, [each for each in moved if "dummy" not in each[0]]) == (True, [])


@pytest.mark.parametrize("sample", SAMPLES)
def test_each_named_place_can_be_walked_to_and_back_from(sample):
    world = Game(sample).world
    router, start = world.router(STANDING), world.stage.level.starts[0].position
    for place in world.stage.level.places:
        for here, goal in ((start, place.position), (place.position, start)):
            for _ in range(300):
                here = router.waypoint(here, goal) or here
            assert here.distance(goal) < 1.5, place.name


def test_a_run_over_a_mesh_ends_on_the_same_bits_on_every_platform(tmp_path):
    """If this changes, so do replays of scenes: raise `RULES_VERSION`."""
    shutil.copy(FOLDER / "gorge" / "arch.glb", tmp_path)
    arch = {"model": "arch.glb", "position": [0, -9, -12], "rotation": [3, 84, 2], "scale": [1.1, 1, 1.7]}
    game = Game(scene(tmp_path, mode="fight", models=[arch]))
    for _ in range(80):
        game.step(Command(move=(0.0, 1.0)))
    assert game.players[0].position == (0.0, 3.228684456764683, -11.509856170833348)
