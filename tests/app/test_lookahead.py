from math import radians

import pytest
import seat as seating
from acts import tiny_act
from scores import short_score
from seat import Seat

from kickback import Game
from kickback.app import loading
from kickback.app.app import App
from kickback.app.hosts.host import Button, Motion
from kickback.app.run import LiveRun
from kickback.formats.settings import DEGREES_A_COUNT
from kickback.view.audio.music import library, recording
from kickback.view.audio.offline import OfflineMixer
from kickback.view.render import scenery
from kickback.view.render.gpu import Draw, Image

pytestmark = pytest.mark.cold


def running(gpu, level, **options):
    seat = Seat(gpu, LiveRun(Game(level, **options)), fps=20, size=(16, 16))
    seat.down("KeyW")
    return seat


def run_until(seat, condition):
    while not condition(seat.app.world):
        assert seat.now < 30.0
        seat.frame()


def warm(level):
    for stop in level.stops():
        list(scenery.baking(stop))
    return level


def test_the_change_of_level_makes_nothing_and_loses_no_tick_press_or_motion(gpu, monkeypatch):
    seat = running(gpu, warm(tiny_act()))
    run_until(seat, lambda world: world.players[0].pawn.body.position.z < -28.0)
    for made in (Draw, Image):
        monkeypatch.delattr(made, "__init__")
    monkeypatch.delattr(scenery, "baking")
    ticks, frames, stop = seat.game.tick, seat.frames, seat.app.world.stop
    for _ in range(10):
        seat.frame(Motion(seat.now, 1.0, 0.0), *(Button(seat.now, "KeyF", down) for down in (True, False)))
        assert seat.app.is_playing()
    assert (stop, seat.app.world.stop) == (0, 1)
    assert seat.game.tick - ticks == 3 * (seat.frames - frames)
    commands = seat.commands()[ticks:]
    assert sum(command.punch for command in commands) == 10
    turned = radians(10 * seat.app.settings.sensitivity * DEGREES_A_COUNT)
    assert commands[-1].yaw == pytest.approx(-turned, abs=2e-4)


def test_the_next_level_takes_room_only_once_the_fighting_is_over(gpu):
    level = warm(tiny_act(husks=1))
    seat = running(gpu, level, god=True)
    seat.up("KeyW")
    run_until(seat, lambda world: world.enemies)
    onward = seat.display.scenery_of(seat.app.world, level.onward())
    seat.tap("Escape")
    seat.wait(0.2)
    seat.tap("Escape")
    assert onward.solids is None
    seat.app.world.enemies.clear()
    seat.wait(0.2)
    assert onward.solids is not None


@pytest.mark.parametrize("pauses", [False, True])
def test_light_that_is_not_in_the_cache_is_baked_in_a_menu_or_else_behind_a_loading_screen(
    gpu, monkeypatch, pauses
):
    seat = running(gpu, tiny_act())
    if pauses:
        seat.tap("Escape", "Escape")
    monkeypatch.setattr(loading, "monotonic", iter(range(10**9)).__next__)
    waited = False
    while seat.game.outcome == "playing":
        assert seat.now < 30.0
        seat.frame()
        waited |= not seat.app.is_playing()
    assert (waited, seat.game.outcome) == (not pauses, "won")


def test_the_next_levels_music_is_made_in_a_lull_and_never_in_a_fight(gpu, monkeypatch):
    monkeypatch.setattr(seating, "App", lambda host, display, _, run: App(host, display, OfflineMixer(), run))
    monkeypatch.setattr(loading, "load_sounds", lambda *_: iter(()))
    monkeypatch.setattr(library, "load_score", short_score)
    seat = Seat(gpu, LiveRun(Game(warm(tiny_act(husks=1, music="legion")), god=True)), fps=20, size=(16, 16))
    assert seat.app.music.library.get("legion") is None
    with monkeypatch.context() as slow:
        slow.setattr(loading, "monotonic", iter(range(10**9)).__next__)
        run_until(seat, lambda world: world.enemies)
    seat.wait(0.5)
    assert not recording.is_kept("legion", short_score("legion"))
    seat.app.world.enemies.clear()
    seat.wait(0.2)
    assert seat.app.music.library.get("legion") is not None
