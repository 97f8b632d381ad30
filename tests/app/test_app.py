import json
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from acts import list_as_act1, tiny_act
from endurance import flat_with
from PIL import Image
from replays import kept_replays
from screen import highlight
from seat import Seat
from terminal import output, run

from kickback import Game
from kickback.app.commands.simulate import simulate, verify
from kickback.app.hosts.host import Button, CloseRequested
from kickback.app.hosts.sdl import sdl2
from kickback.app.run import LiveRun, WatchedRun
from kickback.core.vec import Vec3
from kickback.sim.level import Wave


@pytest.mark.usefixtures("opengl")
def test_p1_ten_thousand_frames_leave_no_cycles_and_memory_stays_flat():
    left = json.loads(output(run(sys.executable, Path(__file__).parents[1] / "endurance.py")))
    assert left["cycles"] == 0
    assert left["kills"] > 10
    assert left["blocks"] < 3000  # Less than one a frame.
    assert left["bytes"] < 8 * 2**20


def test_i6_with_a_drawable_twice_the_window_the_picture_is_the_same_but_sharper(gpu):
    def picture(size):
        seat = Seat(gpu, LiveRun(Game("flat")), size=size)
        seat.wait(0.2)
        return seat.display.picture()

    plain, dense = picture((640, 360)), picture((1280, 720))

    def edge(picture):
        return np.sort(np.abs(np.diff(np.asarray(picture.convert("L"), float))), axis=None)[-2000:].mean()

    assert np.abs(np.asarray(dense.reduce(2), float) - np.asarray(plain)).mean() < 4.0
    assert edge(dense) > 1.3 * edge(plain.resize(dense.size, Image.Resampling.BILINEAR))


def test_i6_with_a_drawable_twice_the_window_a_click_lands_on_the_row_drawn_under_it(opengl, monkeypatch):
    for function, size in (("SDL_GetWindowSize", (320, 180)), ("SDL_GL_GetDrawableSize", (640, 360))):

        def report(_window, width, height, size=size):
            width.value, height.value = size

        monkeypatch.setattr(sdl2, function, report)
    seat = Seat(opengl.gpu, LiveRun(Game("flat")), size=opengl.size())
    seat.tap("Escape")
    seat.select("Controls")
    top, bottom = highlight(seat.pixels())
    seat.tap("ArrowUp")

    opengl.poll(0.0)
    click = sdl2.SDL_Event(sdl2.SDL_MOUSEBUTTONDOWN)
    click.button.button, click.button.x, click.button.y = sdl2.SDL_BUTTON_LEFT, 40, (top + bottom) // 4
    sdl2.SDL_PushEvent(click)
    seat.frame(*opengl.poll(seat.now))
    assert seat.title == "Controls"


def test_winning_shows_the_victory_screen(gpu):
    level = replace(flat_with(Wave("One", {"brute": 1}, at_once=1)), ground_spawns=(Vec3(0.0, 0.0, -12.0),))
    seat = Seat(gpu, LiveRun(Game(level, tuning={"enemies.brute.health": 1})), fps=10)
    seat.down("Mouse1")
    seat.wait_for("Victory")
    assert not seat.host.captured
    seat.tap("Space")  # A last hop.
    assert seat.title == "Victory"
    seat.wait(3.0)
    assert seat.app.run.replay().header.result.ticks == seat.game.world.clock < seat.game.tick


def test_starting_over_and_closing_each_keep_a_replay_that_verifies(gpu, home):
    seat = Seat(gpu, LiveRun(Game("flat")), fps=10)
    seat.down("KeyW")
    seat.wait(6.0)
    seat.tap("Backspace")
    assert seat.game.tick < 10
    seat.wait(6.0)
    seat.frame(CloseRequested(seat.now))
    assert not seat.app.running
    assert [verify(replay)["valid"] for replay in kept_replays(home)] == [True, True]


def test_a_watched_replay_ignores_the_keys_and_ends_as_recorded(gpu):
    replay = simulate(LiveRun(Game("flat"), "random"), 60)
    seat = Seat(gpu, WatchedRun(replay), fps=10)
    seat.frame(Button(0.0, "KeyW", True))
    seat.wait(1.5)
    assert (seat.game.state_hash(), seat.host.captured) == (replay.header.result.hash, False)
    seat.tap("Backspace")
    assert seat.game.tick < 10


def test_a_level_starts_with_the_options_asked_for_and_the_armory_opens_if_there_are_points(gpu, monkeypatch):
    list_as_act1(monkeypatch, replace(tiny_act(), head_start=3))
    seat = Seat(gpu, LiveRun(Game("act1"), "idle"))
    assert seat.title is None
    seat.app.launcher.start_level("act1", god=True, practice=True)
    seat.wait(0.1)
    assert (seat.title, seat.game.tick) == ("Armory", 0)
    assert (seat.game.setup.god, seat.game.setup.practice) == (True, True)
    seat.app.launcher.start_level("act1", wave=2)
    assert (seat.title, seat.app.world.stage.level.name) == (None, "Last")


def test_a_long_stall_is_not_caught_up(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")), fps=0.1)
    seat.frame()
    assert 0 < seat.game.tick < 30


def test_f11_goes_fullscreen(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")))
    seat.tap("F11")
    assert seat.host.fullscreen


@pytest.mark.parametrize("blocked", [False, True])
def test_f12_saves_a_screenshot_and_play_goes_on_if_it_cannot(gpu, home, blocked):
    seat = Seat(gpu, LiveRun(Game("flat")))
    if blocked:
        home.mkdir(exist_ok=True)
        (home / "screenshots").touch()
    seat.tap("F12")
    assert seat.app.is_playing()
    assert [Image.open(path).size for path in home.glob("screenshots/*.png")] == [(64, 36)] * (not blocked)


def test_the_app_follows_a_player_of_any_id_though_player_0_has_left(gpu):
    run = LiveRun(Game("flat", players=3))
    run.game.leave(0)
    run.game.leave(1)
    run.player = 2
    seat, start = Seat(gpu, run), run.game.players[2].position
    before = seat.pixels()
    seat.down("KeyS")
    seat.wait(0.5)
    assert seat.app.player.id == 2
    assert run.game.players[2].position != start
    assert abs(seat.pixels() - before).mean() > 1
