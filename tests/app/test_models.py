import json
import runpy
from pathlib import Path

import numpy as np
import pytest
from modelling import add, asset_for, green, greenness, node_of, ring, saved, stranger
from seat import ScriptedHost, Seat
from typer.testing import CliRunner

from kickback import Game
from kickback.app.cli import cli
from kickback.app.hosts.host import RIGHT_STICK, Button, Pointer, Stick
from kickback.app.model_follower import ModelFollower
from kickback.app.run import LiveRun
from kickback.app.viewing.model_viewer import ModelViewer
from kickback.app.viewing.source import Source
from kickback.app.viewing.steering import Steering
from kickback.content.toys.crates import CRATE
from kickback.content.vehicles.cars import HATCH
from kickback.formats.errors import InputError
from kickback.formats.settings import Settings
from kickback.view import looks
from kickback.view.debris.limbs import limbs_of
from kickback.view.display import Display
from kickback.view.render.prop_mesh import Mesh
from kickback.view.ui.timeline import Bar

SIZE = (160, 90)


@pytest.fixture(autouse=True)
def models(home):
    yield home / "models"
    looks.wear(())


def command(*words):
    done = CliRunner().invoke(cli, [*map(str, words), "--json"], catch_exceptions=False)
    return done.exit_code, json.loads(done.stdout)


def test_export_goes_to_the_models_folder_and_overwrites_nothing_unasked(models):
    assert "husk" in command("list", "models")[1]
    path = models / "oathbreaker.glb"
    assert command("export", "sword")[1]["file"] == str(path)
    path.write_bytes(b"mine")
    with pytest.raises(InputError, match="is there already; add --force"):
        command("export", "oathbreaker")
    assert path.read_bytes() == b"mine"
    command("export", "oathbreaker", "--force")
    status, report = command("check", path)
    assert (status, report["problems"], report["triangles"], report["edited"]) == (0, [], 2360, [])


def test_check_takes_a_file_for_what_it_is_named_or_told_and_otherwise_counts_it(tmp_path):
    path = saved(stranger(ring()), tmp_path / "my ring é.GLB")
    assert [command("check", path)[1][key] for key in ("ok", "thing", "triangles")] == [True, None, 1152]
    assert command("check", path, "--as", "crate")[1]["thing"] == "crate"
    status, report = command("check", path, "--as", "husk")
    assert (status, "lacks the joints" in report["problems"][0]) == (1, True)
    with pytest.raises(InputError, match="did you mean husk"):
        command("check", path, "--as", "hsuk")


def test_checking_a_mod_checks_its_models(tmp_path):
    saved(asset_for("crate"), tmp_path / "mod" / "models" / "crate.glb")
    (tmp_path / "mod" / "main.lua").write_text("print('hello')")
    saved(stranger(ring()), tmp_path / "mod" / "models" / "husk.glb")
    status, report = command("check", tmp_path / "mod")
    assert (status, report["models"], "husk.glb: it lacks the joints" in report["problems"][0]) == (
        1,
        1,
        True,
    )


def test_the_example_puts_a_hat_on_the_husk(models):
    runpy.run_path(Path(__file__).parents[2] / "examples/models/party_hat.py")
    status, report = command("check", models / "husk.glb")
    assert (status, report["problems"], report["triangles"] > 872) == (0, [], True)


def test_the_running_game_wears_what_is_saved_and_the_run_knows_nothing(gpu, models, home):
    seat = Seat(gpu, LiveRun(Game("flat", spawn=["husk"], god=True)), size=SIZE, fps=10)
    plain = Game("flat", spawn=["husk"], god=True)

    def frozen():
        """The run stands still, as it does for want of the mouse."""
        seat.wait(0.5)
        seat.app.notices.clear()
        seat.frame()
        return np.asarray(seat.display.picture(), int)

    seat.wait(1.0)
    seat.app.has_mouse = False
    built_in = frozen()
    for name in ("shotgun", "husk"):
        saved(asset_for(name), models / f"{name}.glb")
    seat.wait(0.5)
    assert seat.app.notice == "Reloaded husk, shotgun"
    assert np.abs(frozen() - built_in).max() <= 1
    saved(green("shotgun"), models / "shotgun.glb")
    with_gun = greenness(frozen())
    saved(add(green("husk"), ring(radius=1.5), "head", rotation=(0.7, 0, 0, 0.7)), models / "husk.glb")
    assert greenness(frozen()) > with_gun > greenness(built_in) + 100
    assert any(
        shape.paints for limb in limbs_of(seat.game.world.enemies[0].kind) for shape in limb.form.model.shapes
    )
    (models / "shotgun.glb").write_bytes(b"glTF")
    (models / "husk.glb").unlink()
    seat.wait(0.5)
    assert "shotgun.glb" in seat.app.notice
    assert "The built-in model stands in" in seat.app.notice
    assert np.array_equal(frozen(), built_in)
    saved(green("husk"), models / "husk.glb")
    seat.app.has_mouse = True
    seat.wait(1.0)
    for each in seat.commands():
        plain.step(each)
    assert seat.game.state_hash() == plain.state_hash()


def test_a_mods_models_come_before_the_users_and_props_wear_them(models, tmp_path):
    saved(asset_for("crate"), models / "crate.glb")
    saved(stranger(ring(radius=1.0)), tmp_path / "mod" / "models" / "crate.glb")
    car = asset_for("hatch")
    node_of(car, "wheel.front.l").children.clear()
    saved(car, models / "hatch.glb")
    follower = ModelFollower([str(tmp_path / "mod")])
    assert (Mesh(CRATE).radius, CRATE.radius) == pytest.approx((1.4, 0.52), abs=0.01)
    assert [len(each.shapes) > 1 for each in looks.drawn(HATCH.parts)[:4]] == [False, True, True, True]
    for now in (1.0, 2.0):
        follower.poll(now, ())
    assert Mesh(CRATE).radius < 0.6


class Easel:
    """The viewer, with a script in place of its window."""

    def __init__(self, gpu, named):
        display, source = Display(gpu, (320, 180), Settings(quality="low")), Source(str(named))
        display.capture(True)
        self.viewer, self.now = ModelViewer(display, source, source.load()), 0.0
        self.steering = Steering(self.viewer, ScriptedHost(gpu, display.size))

    def wait(self, seconds, *inputs):
        for event in inputs:
            self.steering.handle(event)
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.steering.steer(0.1)
            self.viewer.advance(self.now, 0.1)

    def tap(self, code, seconds=0.0):
        self.wait(seconds, Button(0.0, code, True))
        self.wait(0.0, Button(0.0, code, False))

    def drag(self, start, end):
        first, last = (
            Pointer(*np.multiply(each, self.viewer.display.painter.scale)) for each in (start, end)
        )
        self.wait(0.0, first, Button(0.0, "Mouse1", True), last, Button(0.0, "Mouse1", False))

    def picture(self):
        self.viewer.draw(self.steering.legend())
        return self.viewer.display.picture()


def test_the_viewer_reloads_on_save_and_keeps_the_last_good_version(gpu, models):
    easel = Easel(gpu, "husk")
    easel.tap("ArrowDown")
    easel.wait(0.5)
    assert (greenness(easel.picture()), easel.viewer.notices.line()) == (0, "")
    asset = green("husk")
    saved(asset, models / "husk.glb")
    easel.wait(0.5)
    assert greenness(easel.picture()) > 300
    assert (easel.viewer.subject.source, easel.viewer.clip_name()) == ("husk.glb", "move")
    node_of(asset, "head").name = "head.001"
    saved(asset, models / "husk.glb")
    easel.wait(0.5)
    assert "'head.001' is not 'head'" in easel.viewer.problem
    assert greenness(easel.picture()) > 300
    (models / "husk.glb").unlink()
    easel.wait(0.5)
    assert (greenness(easel.picture()), easel.viewer.problem) == (0, "")


def test_the_viewer_answers_to_mouse_keys_and_pad(gpu):
    easel = Easel(gpu, "revolver")
    viewer, bar = easel.viewer, Bar.on(easel.viewer.display.painter)
    easel.drag((bar.left, bar.top), (bar.left + bar.width / 4, 300))
    easel.wait(0.3)
    assert (viewer.progress, viewer.playing) == (pytest.approx(0.25), False)
    before = easel.picture()
    for steps in (
        lambda: easel.drag((600, 300), (640, 300)),
        lambda: easel.tap("WheelUp"),
        lambda: easel.tap("KeyD", 0.2),
        lambda: easel.tap("PadRT", 0.2),
        lambda: (
            easel.wait(0.2, Stick(0.0, RIGHT_STICK, 0.0, -1.0)),
            easel.wait(0, Stick(0.0, RIGHT_STICK, 0.0, 0.0)),
        ),
        lambda: [easel.tap("Comma") for _ in range(viewer.cells)],
        lambda: easel.tap("KeyJ"),
        lambda: easel.tap("KeyV"),
    ):
        steps()
        before, last = easel.picture(), before
        assert before.crop((90, 30, 250, 140)) != last.crop((90, 30, 250, 140))
    easel.drag(*[(viewer.display.painter.width - 100, 110)] * 2)
    easel.tap("PadA")
    easel.wait(0.1)
    assert (viewer.clip, viewer.progress > 0.0, easel.steering.running) == (2, True, True)
    easel.tap("Escape")
    assert not easel.steering.running
