"""Mods in the real app."""

import numpy as np
import pytest
from desk import at_a_desk
from mapping import room, saved
from modding import texts
from seat import Blind, Seat

from kickback import Command, Game
from kickback.app.commands import studio
from kickback.app.hosts.host import Dropped
from kickback.app.run import LiveRun, SplitRun
from kickback.formats.memories import load_memory
from kickback.formats.settings import Settings
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.offline import OfflineMixer

SHOWS_KEYS = """
for name, wish in pairs({ %s }) do
  action(name, { key = wish[1], pad = wish[2],
    press = function(player) hud.text("last", name .. " " .. player.id) end,
    release = function() hud.clear("last") end })
end
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine").mkdir()
    saved(tmp_path / "mine", room(message="One"), "level.map")
    (tmp_path / "mine" / "main.lua").write_text('hud.text("a", "first")')
    return tmp_path / "mine"


def seated(gpu, folder, script=None):
    if script is not None:
        (folder / "main.lua").write_text(script)
    seat = Seat(gpu, LiveRun(Game(folder / "level.map", mods=[folder])), fps=20, display=Blind)
    seat.wait(0.2)
    return seat


def test_saves_are_followed_and_a_mistake_stays_on_screen_until_it_is_mended(gpu, folder, capsys):
    seat = seated(gpu, folder)
    (folder / "main.lua").write_text('hud.text("b", "second")')
    (folder / "new.lua").write_text('hud.text("c", "new")')
    seat.wait(0.5)
    assert (texts(seat.game), seat.app.notice) == (["second", "new"], "Reloaded main.lua, new.lua")
    seat.tap("Escape")
    (folder / "main.lua").write_text("\nx = = 1")
    (folder / "new.lua").unlink()
    seat.wait(9.0)
    assert seat.app.notice.startswith("main.lua:2: ")
    assert capsys.readouterr().err == f"kickback: {seat.app.notice}\n"
    seat.tap("Escape")
    seat.wait(0.1)
    assert texts(seat.game) == ["second"]
    (folder / "main.lua").write_text('hud.text("d", "mended")')
    saved(folder, room(message="Two"), "level.map")
    seat.wait(0.6)
    assert (texts(seat.game), seat.game.world.stage.level.name) == (["mended"], "Two")
    assert seat.app.notice.startswith("Reloaded")


def test_a_save_in_a_pause_runs_at_once_and_so_tells_of_its_mistake(gpu, folder):
    seat = seated(gpu, folder)
    seat.tap("Escape")
    (folder / "main.lua").write_text('spawn.marker("strat")')
    seat.wait(0.5)
    assert seat.app.notice == "main.lua:1: spawn.marker: unknown place 'strat'; did you mean start?"
    (folder / "main.lua").write_text("print(game.level())")
    seat.wait(0.5)
    saved(folder, room(message="Two"), "level.map")
    seat.wait(0.6)
    assert (seat.title, list(seat.game.mods.log)) == ("Paused", ["Two"])


COUNTS_RUNS = 'remember("runs", (recall("runs") or 0) + 1) hud.text("a", "Run " .. recall("runs"))'


def test_what_is_remembered_outlasts_starting_over_and_quitting_but_is_not_a_programs(gpu, folder):
    seat = seated(gpu, folder, COUNTS_RUNS)
    seat.app.launcher.start_over()
    seat.wait(1.2)
    assert texts(seat.game) == ["Run 2"]
    assert texts(seated(gpu, folder).game) == ["Run 3"]
    game = Game("flat", mods=[folder])
    game.step(Command())
    assert texts(game) == ["Run 1"]


def test_quitting_saves_what_was_remembered_in_its_last_tick(gpu, folder, home):
    seat = seated(gpu, folder, 'on("tick", function() remember("at", game.time()) print(game.time()) end)')
    seat.wait(0.5)
    seat.app.close()
    saved_at = load_memory(home / "memories" / "mine.json")["at"]
    assert saved_at == pytest.approx(float(seat.game.mods.log[-1]))


@pytest.mark.parametrize("text", ['{"runs": ', '{"runs": [1]}', '{"runs": 1e300}'])
def test_a_damaged_memory_is_told_of_and_left_alone(gpu, folder, home, capsys, text):
    path = home / "memories" / "mine.json"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    assert (texts(seated(gpu, folder, COUNTS_RUNS).game), path.read_text()) == (["Run 1"], text)
    assert str(path) in capsys.readouterr().err


def test_a_death_that_a_script_dealt_is_put_down_to_it(gpu, folder):
    seat = seated(gpu, folder, "game.player():hurt(1000)")
    seat.wait_for("You died")
    assert "The mod's rules" in seat.app.menu.page().panels[0]


def test_an_action_has_its_key_and_button_and_is_let_go_when_a_menu_opens(gpu, folder):
    seat = seated(gpu, folder, SHOWS_KEYS % 'zap = { "j", "L3" }')
    for code, name in (("KeyJ", "J"), ("PadL3", "L3")):
        seat.down(code)
        seat.wait(0.1)
        assert (texts(seat.game), seat.app.files.mods.key_names()) == (["zap 0"], {"zap": name})
        seat.tap("Escape")
        seat.up(code)
        seat.tap("Escape")
        seat.wait(0.1)
        assert texts(seat.game) == []


def test_a_wish_for_one_of_the_games_keys_gets_another_and_says_so(gpu, folder, capsys):
    seat = seated(gpu, folder, SHOWS_KEYS % 'zap = { "Space" }')
    assert 'The action "zap" is on H instead: SPACE is for the game\'s Jump' in capsys.readouterr().err
    seat.down("Space")
    seat.wait(0.1)
    assert (texts(seat.game), seat.game.players[0].on_ground) == ([], False)
    seat.down("KeyH")
    seat.wait(0.1)
    assert texts(seat.game) == ["zap 0"]


@pytest.mark.parametrize(("call", "title"), [("win", "Victory"), ("lose", "You lost")])
def test_a_scripted_end_shows_its_page_and_why_it_is_unranked(gpu, folder, home, call, title):
    seat = seated(gpu, folder, f"after(0.3, game.{call})")
    seat.wait_for(title)
    assert seat.app.menu.page().panels[-1].text == "This run has mods."
    assert not list(home.glob("replays/*"))
    seat.wait(1.0)
    seat.tap("Enter")
    seat.wait(0.1)
    assert (seat.title, seat.game.outcome) == (None, "playing")
    seat.wait_for(title)


def test_the_workshop_lists_mods_and_one_that_is_merely_there_unranks_nothing(gpu, home, folder):
    (home / "mods" / "bad").mkdir(parents=True)
    (home / "mods" / "bad" / "mod.toml").write_text("level = 3")
    folder.rename(home / "mods" / "mine")
    seat = Seat(gpu, display=Blind)
    for label in ("Workshop", "Mods"):
        seat.choose(label)
    rows = [(item.label, item.value) for item in seat.app.menu.page().items]
    assert rows == [("Break the targets", ""), ("Toys", ""), ("Bad", "Broken"), ("Mine", ""), ("Back", "")]
    for label in ("Mine", "On another level", "The Flat"):
        seat.choose(label)
    seat.wait(0.2)
    assert (seat.game.setup.level, texts(seat.game), seat.game.ranked) == ("flat", ["first"], False)
    seat.app.launcher.start_level("flat")
    assert (seat.game.mods, seat.game.ranked) == (None, True)
    seat.frame(Dropped(str(home / "mods" / "mine")))
    seat.wait(0.2)
    assert (seat.game.world.stage.level.name, texts(seat.game)) == ("One", ["first"])


def test_the_playgrounds_menu_switches_a_mod_on_and_off_in_the_same_run(gpu):
    seat = Seat(gpu, LiveRun(Game("playground")), fps=20, display=Blind)
    world, before = seat.game.world, len(seat.game.props)
    seat.tap("Escape")
    for label in ("Mods", "Toys", "Build a tower"):
        seat.choose(label)
    seat.wait(0.1)
    assert len(seat.game.props) == before + 12
    seat.tap("Escape")
    for label in ("Mods", "Toys", "Break the targets"):
        seat.choose(label)
    assert (seat.game.world is world, len(seat.game.props)) == (True, before)
    seat.app.launcher.start_over()
    seat.wait(0.1)
    assert [action.name for action in seat.game.mods.actions] == ["targets"]


def test_each_pane_shows_a_scripts_text_banner_and_marker_and_its_sound_is_heard(opengl, gpu, folder):
    (folder / "main.lua").write_text("""
        hud.text("a", "WWW", { colour = "#ff00ff", size = "large" })
        hud.banner("WWW", { colour = "#00ff00" })
        spawn.marker(vec(-500, 0, 500), { colour = "#0000ff", label = "Far" })
        sound.tone(3000, { seconds = 0.3, position = game.player().eye + vec(4, 0, 0):turned(game.player().yaw) })
    """)
    run = SplitRun(Game(folder / "level.map", players=2, mods=[folder]), 2, "idle")
    display, mixer = studio.darkroom(opengl, (640, 480), Settings(quality="low")), OfflineMixer()
    bank = SoundBank(every_sound(run.game.world.rules.definitions()), on_demand=True)
    display.sound = SoundDirector(bank, mixer)
    studio.wind_on(display, run, 15)
    for pane in np.split(np.asarray(studio.still(display, run), np.int16), 2):
        for colour in ((255, 0, 255), (0, 255, 0), (0, 0, 255)):
            assert (np.abs(pane - colour).max(axis=2) < 24).any(), colour
    mixer.advance(0.25)
    sound = np.frombuffer(mixer.wav()[44:], "<i2")[1::2]
    assert np.abs(np.fft.rfft(sound)).argmax() * 4 == pytest.approx(3000, rel=0.1)


def test_on_a_split_screen_a_pads_press_is_its_own_players(opengl, folder):
    (folder / "main.lua").write_text(SHOWS_KEYS % 'zap = { "j", "L3" }')
    run = SplitRun(Game(folder / "level.map", players=2, mods=[folder]), 2, "idle")
    with at_a_desk(opengl, run) as desk:
        pad = desk.plug()
        desk.tap(pad, "LEFTSTICK")  # It joins.
        pad.press("LEFTSTICK")
        desk.wait(4)
        assert texts(run.game) == ["zap 1"]
