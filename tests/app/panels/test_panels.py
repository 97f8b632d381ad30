"""The F1 panels in the real app, by mouse, keys and pad."""

from itertools import pairwise

import numpy as np
import pytest
from docked import Docked
from duels import ONE_BRUTE, stand_in, win

from kickback import Game
from kickback.app.hosts.host import FocusLost
from kickback.app.panels.outline import outline
from kickback.app.panels.scale import nudged, share_of, value_at
from kickback.app.run import LiveRun, WatchedRun
from kickback.bots.playback import Playback
from kickback.formats.optics import VIEW_KEYS, optics_of
from kickback.formats.tuning import every_dial, load_tuning
from kickback.view.display import Display
from kickback.view.ui.dock_layout import RESET, VALUE

DIALS = every_dial()


@pytest.fixture
def seat(gpu):
    return Docked(gpu, LiveRun(Game("flat")))


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / "tuning.toml"


def gravity(seat):
    return seat.app.player.pawn.tuning.gravity


def test_every_dial_has_one_row():
    keys = [leaf.key for tab in outline(DIALS) for leaf in tab.leaves() if leaf.dial]
    assert sorted(keys) == sorted(DIALS)


def test_a_slider_spans_its_range_and_is_gentle_round_its_default():
    for dial in {(each.low, each.high, each.value): each for each in DIALS.values()}.values():
        values = [value_at(dial, step / 20) for step in range(21)]
        assert all(a <= b == dial.checked(b) for a, b in pairwise(values)), dial
        assert (values[0], values[-1], value_at(dial, share_of(dial, dial.value))) == (
            dial.low,
            dial.high,
            dial.value,
        )
        assert nudged(dial, dial.value, -1) < nudged(dial, dial.value, 1)
    health = DIALS["player.health"]
    assert (value_at(health, 0.25), value_at(health, 0.55), nudged(health, 100, 1)) == (50, 110, 110)


def test_a_drag_changes_play_at_once_and_is_in_the_replay(seat):
    seat.tap("F1")
    frozen_at = seat.game.tick
    seat.wait(0.2)
    assert (seat.game.tick, seat.host.captured, seat.game.ranked) == (frozen_at, False, True)
    seat.press("freeze")
    seat.slide("Gravity", 0.5)
    seat.down("Mouse1")
    assert seat.game.ranked  # Taking hold of it changes nothing.
    felt = []
    for share in (0.4, 0.25, -3.0):
        seat.slide("Gravity", share)
        felt.append(gravity(seat))
    seat.up("Mouse1")
    seat.slide("Gravity", 0.9)
    assert felt == pytest.approx(
        [DIALS["movement.gravity"].value * share for share in (0.8, 0.5, 0)], abs=0.1
    )
    assert (gravity(seat), seat.game.ranked, seat.dock.unsaved) == (0, False, 1)
    seat.press("undo")
    assert seat.values == {}
    playback = Playback(seat.app.run.replay())
    while not playback.finished():
        playback.step()
    assert playback.is_valid()


def test_the_first_gravity_is_the_one_in_use(gpu):
    seat = Docked(gpu, LiveRun(Game("flat", profile="traversal")))
    seat.tap("F1")
    seat.slide("Gravity", 0.5)
    seat.down("Mouse1")
    seat.slide("Gravity", 0.25)
    assert seat.values == {"traversal.gravity": pytest.approx(4.9, abs=0.1)}


def test_the_right_button_plays_while_it_is_held_and_losing_focus_freezes(seat):
    seat.tap("F1")
    seat.point(700, 200)
    seat.down("Mouse2")
    seat.down("KeyW")
    seat.wait(0.3)
    assert seat.host.captured
    assert seat.game.players[0].position[2] < -1
    seat.up("Mouse2")
    seat.frame()
    assert not seat.host.captured
    assert seat.host.taking_text
    seat.press("freeze")
    seat.frame(FocusLost(seat.now))
    tick = seat.game.tick
    seat.wait(0.2)
    assert (seat.game.tick, seat.title) == (tick, None)


def test_keys_search_type_nudge_filter_and_reset(seat):
    run = seat.app.run
    seat.set("warden running hot rest", 3)
    seat.write("husk healthx")
    assert seat.dock.rows == ()
    seat.tap("Backspace", "ArrowRight")  # In play, that would start over.
    seat.down("ShiftLeft")
    seat.tap("ArrowRight")
    seat.up("ShiftLeft")
    health = DIALS["enemies.husk.health"].value + 1.1
    assert seat.values == {
        "enemies.warden.boss.phases.2.rest": 3,
        "enemies.husk.health": pytest.approx(health),
    }
    seat.click_at("Health", VALUE + 9)
    for text, cause in (("9,8", "not a number"), ("0", "from 1 to")):
        seat.tap(*["Backspace"] * 3)
        seat.write(text)
        seat.tap("Enter")
        assert cause in seat.dock.detail
    seat.tap("Escape", "Escape")
    assert [tab.label for tab in seat.dock.tabs if tab.has_changes] == ["Enemies", "Bosses"]
    seat.press("changed")
    assert [row.label for row in seat.dock.rows if row.form == "slider"] == ["Health", "Rest"]
    seat.click_at("Enemies  /  Husk", RESET + 9)
    assert list(seat.values) == ["enemies.warden.boss.phases.2.rest"]
    seat.tap("F1")
    assert seat.app.run is run
    assert seat.host.captured
    assert "1 unsaved" in seat.app.notice


def test_a_pad_opens_them_from_the_pause_menu_and_does_it_all(seat, path):
    seat.tap("PadStart")
    seat.choose_by_pad("Tuning panels")
    seat.tap("PadRB", "PadA", "PadDown", "PadRight", "PadRight", "PadDown", "PadLeft", "PadX")
    (key,) = seat.values
    assert key.endswith(".magazine")
    assert seat.values[key] == DIALS[key].value + 2
    seat.tap("PadBack", "PadA", "PadBack", "PadLB", "PadLB", "PadA", "PadB")
    assert load_tuning(path) == seat.values
    assert (seat.display.inspecting, seat.panels, seat.app.is_playing()) == ({"frames"}, None, True)


def test_what_is_saved_is_there_after_a_restart_and_defaults_and_revert_leave_the_file(gpu, seat, path):
    seat.set("movement.gravity", 5)
    seat.set("lighting bloom", 2)
    seat.press("save")
    seat.press("defaults")
    assert (seat.values, seat.dock.unsaved) == ({}, 2)
    seat.press("revert")
    assert seat.values == load_tuning(path) == {"movement.gravity": 5, "lighting.bloom": 2}
    again = Docked(gpu, LiveRun(Game("flat")))
    assert (gravity(again), again.game.ranked, Game("flat").ranked) == (5, False, True)
    assert again.app.notice == "Your tuning is on, so runs are not ranked. F8 switches it off"


def test_one_press_switches_it_off_for_good_and_begins_a_ranked_run(gpu, path):
    path.write_text("movement.gravity = 5  # Moon.\n")
    seat = Docked(gpu, LiveRun(Game("flat")))
    seat.tap("F8", "F8")
    seat.wait(0.3)
    assert seat.game.ranked
    assert seat.game.tick
    assert gravity(seat) > 5
    assert path.read_text() == "movement.gravity = 5  # Moon.\nenabled = false\n"
    again = Docked(gpu, LiveRun(Game("flat")))
    again.wait(0.3)
    assert again.game.ranked
    assert not again.app.notice


def test_the_results_say_why_there_is_no_record_and_offer_the_switch(gpu, path, monkeypatch):
    path.write_text("player.health = 500")
    stand_in(monkeypatch, "yard", ONE_BRUTE)
    seat = Docked(gpu, LiveRun(Game("yard")))
    win(seat)
    assert seat.app.menu.page().panels[-1].text == "This run has changed tuning."
    seat.choose("Switch tuning off")
    seat.choose("Play again")
    seat.wait(0.3)
    assert seat.game.ranked
    assert seat.game.tick


def test_the_file_reloads_as_it_is_edited_and_keeps_what_is_unsaved(seat, path):
    seat.set("lighting bloom", 2)
    seat.tap("F1")
    path.write_text("movement.gravity = 7\nmovement.gone = 1\n")
    seat.wait(0.5)
    assert (gravity(seat), seat.values["lighting.bloom"]) == (7, 2)
    assert "line 2: unknown tuning key" in seat.app.notice
    assert "not ranked" in seat.app.notice
    path.unlink()
    seat.wait(0.5)
    assert (gravity(seat), seat.values) == (DIALS["movement.gravity"].value, {"lighting.bloom": 2})


def test_a_runs_own_tuning_comes_before_the_file_until_it_is_changed(gpu, path):
    path.write_text("movement.gravity = 7\nplayer.health = 50")
    seat = Docked(gpu, LiveRun(Game("flat", tuning={"movement.gravity": 3})))
    assert (gravity(seat), seat.game.players[0].health) == (3, 50)
    seat.set("movement.gravity", 4)
    seat.tap("F1", "Backspace")
    seat.wait(0.3)
    assert gravity(seat) == 4


def test_a_replay_plays_by_its_own_rules_and_only_its_view_can_be_tuned(gpu, path):
    run = LiveRun(Game("flat"), "random")
    for _ in range(120):
        run.step()
    path.write_text("movement.gravity = 7")
    seat = Docked(gpu, WatchedRun(run.replay()))
    seat.set("lighting bloom", 2)
    seat.write("movement.friction")
    seat.tap("ArrowRight", "F1")
    seat.wait(0.3)
    assert seat.values == {"movement.gravity": 7, "lighting.bloom": 2}
    assert seat.game.ranked
    assert seat.game.tick


def test_the_views_dials_change_the_picture_and_leave_the_run_ranked(gpu):
    seat = Docked(gpu, LiveRun(Game("flat")), size=(96, 54), display=Display, camera="third")
    seat.app.change_settings(quality="medium")
    seat.set("lighting exposure", 0.1)
    seat.tap("F1")
    seat.wait(0.2)
    assert seat.game.ranked

    def picture(values):
        seat.display.set_optics(optics_of(values))
        for _ in range(2):
            with seat.display.frame():
                seat.display.draw_play(seat.game.world, 1.0, hud=None)
        return seat.pixels()

    usual = picture({})
    for key in ["camera.third_person.length", *(key for key in DIALS if key.startswith("lighting."))]:
        far = DIALS[key].high if key.endswith(("bloom", "turn")) else DIALS[key].low
        assert np.abs(picture({key: far}) - usual).max() > 3, key
    for end in ("low", "high"):
        seat.app.tuner.live.become(
            {key: getattr(DIALS[key], end) for key in DIALS if key.startswith(VIEW_KEYS)}
        )
        seat.tap("Mouse1", "F3")
