import sys

import pytest
from menus import bare_seat, labels
from msgspec.structs import replace
from playing import small_playground
from replays import kept_replays
from sandboxes import props_of
from seat import Seat

from kickback import Command, Game
from kickback.app.commands.simulate import simulate, verify
from kickback.app.hosts.host import PLAYSTATION, RIGHT_STICK, FocusLost
from kickback.app.keeping import replay_shelf
from kickback.app.keeping.keeper import Keeper
from kickback.app.menus.replay_screen import replays
from kickback.app.notices import Notices
from kickback.app.run import LiveRun, WatchedRun
from kickback.core import rigid
from kickback.core.rigid import OnItsWayError
from kickback.formats.records import load_records
from kickback.formats.replay import CHECKSUM_EVERY, load_replay, save_replay
from kickback.view.ui import portraits


@pytest.fixture(autouse=True)
def small(monkeypatch):
    small_playground(monkeypatch)


@pytest.fixture
def seat(gpu):
    return bare_seat(gpu, LiveRun(Game("playground")))


def kinds(seat):
    return [prop.kind for prop in seat.game.props]


@pytest.mark.parametrize(
    ("button", "key", "pad"),
    [
        ("sprint", "ShiftLeft", "PadL3"),
        ("punch", "KeyF", "PadX"),
        ("use", "KeyE", "PadY"),
        ("grapple", "KeyQ", "PadLeft"),
        ("crouch", "KeyC", "PadB"),
    ],
)
def test_its_keys_and_buttons_become_ordinary_commands(gpu, button, key, pad):
    for code in (key, pad):
        seat = bare_seat(gpu, LiveRun(Game("playground")))
        seat.down(code)
        assert getattr(seat.commands()[-1], button)


def test_a_pad_sprints_until_the_next_press_and_a_key_while_it_is_held(seat):
    for code, sprints in (("ShiftLeft", False), ("PadL3", True), ("PadL3", False)):
        seat.tap(code)
        seat.frame()
        assert seat.commands()[-1].sprint == sprints


def test_each_context_keeps_its_own_keys_from_the_title_to_the_playground_and_back(gpu):
    seat = bare_seat(gpu)
    seat.choose("Playground")
    seat.tap("KeyG")
    assert (seat.title, seat.game.ranked) == ("Spawn", False)
    seat.app.launcher.start_level("flat")
    seat.frame()
    seat.tap("KeyG")
    assert seat.title is None
    assert any(command.grenade for command in seat.commands())


def test_the_level_select_starts_it(gpu):
    seat = bare_seat(gpu)
    seat.choose("Practice")
    seat.choose("Level select")
    while seat.app.menu.page().items[0].value != "The Playground":
        seat.tap("ArrowLeft")
    seat.choose("Start")
    assert seat.game.setup.level == "playground"


def test_prompts_name_the_buttons_of_the_pad_in_hand(seat):
    seat.host.make = PLAYSTATION
    seat.tap("PadA")
    assert [seat.app.keys[name] for name in ("pick_up", "push", "spawn_menu")] == ["SQUARE", "TRIANGLE", "R1"]


@pytest.mark.parametrize(
    ("opening", "choose", "closing"),
    [
        ("KeyG", "choose", "KeyG"),
        ("KeyG", "choose", "Backspace"),
        ("KeyG", "choose", "Escape"),
        ("KeyG", "click", "Mouse2"),
        ("PadRB", "choose_by_pad", "PadB"),
        ("PadRB", "choose_by_pad", "PadRB"),
    ],
)
def test_the_spawn_menu_stays_open_while_the_world_runs_on(seat, opening, choose, closing):
    run = seat.app.run
    seat.tap(opening)
    for label in ("Crate", "Crate", "Iron crate"):
        getattr(seat, choose)(label)
    assert (kinds(seat), seat.title) == (["block", "crate", "crate", "iron_crate"], "Spawn")
    assert not seat.host.captured
    getattr(seat, choose)("Clear what I spawned")
    assert kinds(seat) == ["block"]
    seat.tap(closing)
    seat.frame()
    assert (seat.title, seat.host.captured, seat.app.run) == (None, True, run)
    assert not any(command.jump or command.fire or command.crouch for command in seat.commands())
    seat.tap(opening)
    assert seat.selected == "Iron crate"


def test_a_pad_still_looks_about_while_it_spawns_and_losing_the_window_pauses(seat):
    seat.tap("PadRB")
    seat.push(1.0, 0.0, RIGHT_STICK)
    seat.wait(0.2)
    assert seat.commands()[-1].yaw < -0.3
    seat.frame(FocusLost(seat.now))
    assert (seat.title, seat.app.paused) == ("Paused", True)


@pytest.mark.parametrize("opening", ["KeyG", "Escape"])
def test_either_menu_resets_the_world_and_the_replay_does_so_too(seat, opening):
    seat.tap("KeyG", "Enter", "KeyG")
    seat.down("KeyS")
    seat.wait(0.5)
    seat.up("KeyS")
    assert seat.game.players[0].position[2] > 1.0
    seat.tap(opening)
    seat.choose("Reset the world")
    seat.frame()
    assert (kinds(seat), seat.title) == (["block"], None)
    assert seat.game.players[0].position[2] == pytest.approx(0.0, abs=0.01)
    assert verify(seat.app.run.replay())["valid"]


def test_a_pad_lifts_and_throws_what_it_has_spawned(seat):
    seat.tap("PadRB", "PadA", "PadB")
    seat.wait(0.3)
    seat.tap("PadX")
    seat.wait(0.7)
    assert props_of(seat.game, "crate")[0].position[1] > 0.8
    seat.tap("PadRT")
    seat.wait(1.0)
    assert props_of(seat.game, "crate")[0].position[2] < -4.0


@pytest.mark.parametrize(
    ("level", "switch", "shoulder", "nearer", "further"),
    [
        ("playground", "KeyV", "KeyT", "WheelUp", "WheelDown"),
        ("playground", "PadR3", "PadRight", "PadUp", "PadDown"),
        ("playground", "F3", "F2", "Equal", "Minus"),
        ("flat", "F3", "F2", "Equal", "Minus"),
    ],
)
def test_the_camera_answers_to_keys_the_wheel_and_the_pad(gpu, level, switch, shoulder, nearer, further):
    seat, asked = bare_seat(gpu, LiveRun(Game(level))), []
    seat.display.switch_camera = lambda _: asked.append("view")
    seat.display.switch_shoulder = lambda _: asked.append("shoulder")
    seat.display.zoom = lambda steps, _: asked.append(steps)
    seat.tap(switch, shoulder, nearer, further)
    seat.wait(0.5)
    assert asked == ["view", "shoulder", 1, -1]
    seat.down(further)
    seat.wait(0.6)
    assert asked.count(-1) > 3
    assert not any(command.weapon for command in seat.commands())


def test_without_the_engine_the_title_says_why_and_the_shooter_plays(gpu, monkeypatch):
    monkeypatch.setitem(sys.modules, "kickback.core.rapier", None)
    seat = bare_seat(gpu)
    seat.choose("Playground")
    assert seat.title == "Kickback"
    assert "rapier3d, cannot be loaded" in seat.app.notice
    seat.choose("Act I")
    seat.wait(0.5)
    assert seat.app.run.by_hand
    assert seat.game.tick


class Arriving:
    """An engine that a page is still fetching."""

    def __init__(self, open_engine):
        self.share, self.fault, self._open = 0.25, "", open_engine

    def open(self):
        if self.share is not None:
            raise OnItsWayError("Physics engine", lambda: self.share)
        if self.fault:
            raise rigid.NoEngineError(self.fault)
        return self._open()


@pytest.fixture
def engine():
    native = rigid._openers[0]
    engine = Arriving(native)
    rigid.use(engine.open)
    yield engine
    rigid.use(native)


@pytest.mark.parametrize(
    ("keys", "fault", "level"),
    [((), "", "playground"), (("Escape",), "", "yard"), ((), "no network", "yard")],
)
def test_an_engine_on_its_way_is_waited_for_unless_it_fails_or_the_player_leaves(
    gpu, engine, keys, fault, level
):
    seat = bare_seat(gpu)
    seat.choose("Playground")
    engine.share = 0.75
    seat.frame()
    assert (labels(seat)[0], seat.app.menu.page().items[0].value) == ("Physics engine", "75%")
    seat.tap(*keys)
    engine.share, engine.fault = None, fault
    seat.wait(0.2)
    assert (seat.game.setup.level, seat.title) == (level, None if level == "playground" else "Kickback")
    assert fault in seat.app.notice


def played(level="playground"):
    run = LiveRun(Game(level))
    for _ in range(CHECKSUM_EVERY):
        run.step(Command())
    return run


def test_its_runs_set_no_record_and_their_replays_push_out_only_each_other(home, monkeypatch):
    monkeypatch.setattr(replay_shelf, "MOST_KEPT", 1)
    monkeypatch.setattr(replay_shelf, "MOST_FREE_PLAY", 2)
    keeper = Keeper(Notices())
    for level in ("flat", *["playground"] * 3):
        run = played(level)
        keeper.begin(run.game.world)
        keeper.leave(run)
    kept = [(each.header.setup.level, each.header.is_ranked()) for each in kept_replays(home)]
    assert kept == [("flat", True), ("playground", False), ("playground", False)]
    assert not load_records().boards


@pytest.mark.parametrize("elsewhere", [True, False])
def test_a_mismatch_is_put_down_to_the_platform_only_if_that_is_another(gpu, home, elsewhere):
    replay, path = played().replay(), home / "replays" / "theirs.kbr"
    replay.track.checksums[0] = "0" * len(replay.track.checksums[0])
    if elsewhere:
        replay.header = replace(replay.header, platform="the web")
    save_replay(replay, path)
    report, seat = verify(load_replay(path)), bare_seat(gpu, WatchedRun(replay))
    seat.app.viewer.go_to(CHECKSUM_EVERY)
    seat.wait(0.3)
    assert not report["valid"]
    assert seat.app.notice
    for told in (report.get("reason", ""), seat.app.notice, replays(seat.app).items[0].help):
        assert ("made on the web" in told) == elsewhere


def test_only_a_sandboxs_replay_names_its_platform():
    assert not played("flat").replay().header.platform


def test_in_its_replay_the_view_switches_and_the_free_camera_keeps_its_keys(gpu):
    seat = bare_seat(gpu, WatchedRun(simulate(LiveRun(Game("playground"), "idle"), 120)))
    was_third = seat.display.third_person
    seat.tap("KeyV", "KeyG", "F3")
    assert (seat.display.third_person, seat.title) == (not was_third, None)
    height = seat.app.viewer.camera.viewpoint.position.y
    seat.down("KeyE")
    seat.wait(0.3)
    assert seat.app.viewer.camera.viewpoint.position.y > height + 0.2


def test_the_field_guide_over_the_spawn_menu_pauses(seat):
    seat.tap("KeyG", "F4")
    tick = seat.game.tick
    seat.frame(FocusLost(seat.now))
    seat.wait(0.5)
    assert (seat.title, seat.game.tick) == ("Field Guide", tick)
    seat.tap("F4")
    assert seat.app.is_playing()


def test_the_spawn_menu_counts_what_comes_and_goes_and_is_known_to_be_open_without_a_page(seat, monkeypatch):
    seat.tap("KeyG", "Enter", "Enter")
    seat.frame()
    assert seat.app.menu.page().crowd.startswith("2 OF")
    seat.choose("Clear what I spawned")
    seat.frame()
    assert seat.app.menu.page().crowd == ""
    monkeypatch.delattr("kickback.app.menus.spawn_screen.SpawnPage")
    assert seat.app.spawner.is_open()


def test_the_spawn_menus_pictures_are_made_while_loading(gpu, monkeypatch):
    portraits._of_toys.cache_clear()
    seat = Seat(gpu, LiveRun(Game("playground")))
    monkeypatch.delattr(portraits, "_likeness")
    seat.tap("KeyG")
    seat.select("Reset the world")
    assert seat.title == "Spawn"
