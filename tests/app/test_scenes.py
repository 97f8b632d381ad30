"""Scenes in the game: its menus, reloading, records and light."""

import numpy as np
from menus import labels
from seat import Blind, Seat
from staging import model, scene, tunnel

from kickback import Game
from kickback.app.hosts.host import Dropped
from kickback.app.keeping.map_shelf import maps_folder
from kickback.core.material import Material
from kickback.core.shapes import box
from kickback.view.render.level_mesh import LevelMesh

CUBE = box(1, 1, 1).paint(Material("#c04040"))


def level(seat):
    return seat.game.world.stage.level


def test_a_dropped_scene_reloads_when_a_model_is_saved_breaks_or_turns_up(gpu, tmp_path):
    placed = {"model": model(tmp_path, CUBE), "position": [0, 0, -5]}
    path, seat = scene(tmp_path, models=[placed]), Seat(gpu, fps=10, display=Blind)
    seat.frame(Dropped(str(path)))
    seat.wait(1.5)
    editions = [level(seat).edition]
    for change, problem in (
        (lambda: model(tmp_path, CUBE.scaled(3)), ""),
        (lambda: (tmp_path / "thing.glb").write_bytes(b"glTF"), "thing.glb"),
        (lambda: model(tmp_path, CUBE.scaled(2)), ""),
        (lambda: scene(tmp_path, models=[placed, {"model": "late.glb"}]), "missing model: 'late.glb'"),
        (lambda: model(tmp_path, CUBE.at(9), "late.glb"), ""),
    ):
        change()
        seat.wait(1.5)
        assert problem in seat.app.files.problem()
        assert (level(seat).edition in editions) == bool(problem) == bool(seat.app.files.problem())
        editions.append(level(seat).edition)


def test_the_workshop_lists_ones_own_scenes_and_the_samples_which_lead_to_the_playground(gpu):
    (maps_folder() / "farm").mkdir(parents=True)
    scene(maps_folder() / "farm", "my farm.scene.json")
    seat = Seat(gpu, fps=10, display=Blind)
    seat.choose("Workshop")
    seat.choose("Your maps")
    assert "my farm" in labels(seat)
    seat.tap("Escape")
    for way, arrival in (
        (["Sample scenes", "The Rooftops"], "rooftops"),
        (["Back to the Playground"], "playground"),
        (["Sample scenes", "The Gorge"], "gorge"),
    ):
        for label in way:
            seat.choose(label)
        seat.wait(1.0)
        assert level(seat).id == arrival
        seat.tap("Escape")


def test_a_mesh_darkens_the_floor_under_it_as_a_wall_would(tmp_path):
    def darkness(**said):
        lit = Game(
            scene(tmp_path, spawns=[{"position": [x, 0, -x]} for x in (0, 12)], **said)
        ).world.stage.level
        openness = np.frombuffer(LevelMesh(lit).pixels("grid_light"), np.uint8)[3::4]
        return int(((openness > 0) & (openness < 200)).sum())

    assert darkness(models=[{"model": tunnel(tmp_path, 12), "collision": "none"}]) > darkness() + 10
