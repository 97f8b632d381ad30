"""The real process in a real window, seen only through the screen and the files that it leaves."""

import sys
import tomllib
from itertools import groupby
from math import dist, radians, remainder, tau

import numpy as np
import pytest
from replays import commands_of, kept_replays
from screen import SIZE, WINDOW, matching
from terminal import KICKBACK, output, run

from kickback import EventKind
from kickback.bots.playback import Playback
from kickback.view.ui.theme import WHITE

A_COUNT = radians(0.022 * 2.5)
HANDLING = (EventKind.CONJURE, EventKind.LIFT, EventKind.THROW, EventKind.PUT_DOWN, EventKind.FIRE)
ANOTHER_WINDOW = """
from kickback.app.hosts.sdl import sdl2
sdl2.SDL_Init(sdl2.SDL_INIT_VIDEO)
sdl2.SDL_CreateWindow(b"Mail", 750, 100, 200, 200, 0)
event = sdl2.SDL_Event()
while sdl2.SDL_WaitEvent(event) and event.type != sdl2.SDL_QUIT:
    pass
"""
MOVE_PROMPT = """
from kickback.app.input.bindings import key_names
from kickback.app.hosts.desktop import DesktopHost
print(key_names(DesktopHost((64, 64)).key_label)["move"])
"""


@pytest.fixture(autouse=True)
def quick_deaths(home):
    home.mkdir()
    (home / "settings.toml").write_text('# Mine.\nquality = "low"\ndifficulty = "brutal"\n')


def hold(screen, key):
    screen.do("keydown", key)
    screen.watch(5)
    screen.do("keyup", key)
    screen.watch(2)


def die_and_quit(screen):
    screen.until_dead()
    screen.do("key", "Up", "Return")
    screen.until_quit()


def keycaps(screen):
    """The area of those in the prompt for what is in reach. The window lies under its title bar."""
    width, height = WINDOW
    prompt = screen.grab().crop((width * 2 // 5, height - 12, width * 2 // 3, height + 8))
    return int(matching(prompt, WHITE).sum())


def moves(commands):
    return [move for move, _ in groupby(command.move for command in commands)]


def test_a_player_starts_moves_turns_shoots_pauses_dies_retries_and_quits(screen, home):
    screen.launch()
    top, bottom = screen.until_menu()
    screen.do("mousemove", 120, (top + bottom) // 2, "click", 1)
    screen.until_playing()
    hold(screen, "w")
    # A crawl, then a flick three times as wide as the window.
    screen.do(*["mousemove_relative", 1, 0] * 100, "mousemove_relative", 1900, 0)
    screen.watch(2)
    screen.do("click", 1)
    screen.watch(2)

    screen.do("key", "Escape")
    screen.until_menu()
    screen.until("the cursor to be free", screen.cursor_can_leave)
    screen.do("key", "Return")
    screen.until_playing()

    screen.until_dead()
    screen.until("the cursor to rest clear of the menu", lambda: abs(screen.cursor()[0] - WINDOW[0] / 2) < 9)
    screen.do("key", "r")
    screen.until_playing()
    hold(screen, "d")
    screen.do("key", "Escape")
    screen.until_menu()
    screen.do("key", "Up", "Return")
    screen.until_quit()

    [replay] = kept_replays(home)
    playback, story = Playback(replay), []
    game = playback.game
    start, facing = game.players[0].position, game.world.players[0].pawn.yaw
    while not playback.finished():
        playback.step()
        for event in game.world.events:
            if event.kind in (EventKind.FIRE, EventKind.DEATH, EventKind.RETRY):
                story.append(event.kind)
            if event.kind is EventKind.FIRE:
                assert dist(event.position.triple()[::2], start[::2]) > 0.5
                turned = game.world.players[0].pawn.yaw - facing
                assert remainder(turned, tau) == pytest.approx(-2000 * A_COUNT, abs=A_COUNT)
    assert playback.is_valid()
    assert story == [EventKind.FIRE, EventKind.DEATH, EventKind.RETRY]
    assert moves(commands_of(replay)) == [(0, 0), (0, 1), (0, 0), (1, 0), (0, 0)]


def test_on_the_course_a_player_moves_dashes_saves_and_restores(screen, home):
    screen.launch("play", "course")
    screen.until_playing()
    hold(screen, "w")
    for key in ("z", "Shift_L", "x"):
        screen.do("key", key)
        screen.watch(3)
    screen.watch(300)  # A tick or more each. A shorter run leaves no replay.
    screen.do("key", "Escape")
    screen.until_menu()
    screen.do("key", "Up", "Return")
    screen.until_quit()

    [replay] = kept_replays(home)
    playback, places = Playback(replay), []
    start = playback.game.players[0].position
    while not playback.finished():
        playback.step()
        if any(event.kind in (EventKind.MARK, EventKind.RECALL) for event in playback.game.world.events):
            places.append(playback.game.world.players[0].mark.pawn.body.position.triple())
            assert dist(playback.game.players[0].position, places[-1]) < 0.2
    story = [command.action or "dash" for command in commands_of(replay) if command.action or command.dash]
    assert [step for step, _ in groupby(story)] == ["save_position", "dash", "restore_position"]
    assert len(places) == 2
    assert dist(places[0], start) > 0.2
    assert (playback.is_valid(), playback.game.ranked) == (True, False)


def test_in_the_playground_a_player_spawns_a_crate_lifts_it_throws_it_and_switches_camera(screen, home):
    screen.launch()
    title = screen.until_menu()
    screen.do("key", *["Down"] * 6)
    screen.until_menu(other_than=title)
    screen.do("key", "Return")
    screen.until_playing()
    screen.do("key", "g")
    screen.until_menu()
    screen.do("key", "Return")
    screen.watch(3)
    screen.do("key", "g")
    screen.until_playing()
    screen.until("an offer to pick it up", lambda: keycaps(screen) > 80)
    offered = keycaps(screen)
    screen.do("key", "f")
    screen.until("an offer to throw it", lambda: keycaps(screen) > offered * 1.5)
    screen.do("click", 1)
    screen.watch(300)  # A tick or more each. A shorter run leaves no replay.

    def seen():
        return np.asarray(screen.grab().crop((0, WINDOW[1] // 2, *WINDOW)), np.int16)

    behind = seen()
    screen.do("key", "v")
    screen.until("the view through the eyes", lambda: (np.abs(seen() - behind).max(axis=2) > 40).mean() > 0.2)
    screen.do("key", "Escape")
    screen.until_menu()
    screen.do("key", "Up", "Return")
    screen.until_quit()

    [replay] = kept_replays(home)
    playback, story = Playback(replay), []
    while not playback.finished():
        playback.step()
        story += [event.kind for event in playback.game.world.events if event.kind in HANDLING]
    assert story == [EventKind.CONJURE, EventKind.LIFT, EventKind.THROW]
    assert playback.is_valid()


def test_a_setting_changed_in_the_menu_is_kept_after_a_restart(screen, home):
    for expected in (2.55, 2.6):
        screen.launch()
        title = screen.until_menu()
        screen.do("key", "Up", "Up", "Up", "Return")
        screen.until_menu(other_than=title)
        screen.do("key", "Down", "Return", "Right", "Escape", "Escape", "Down", "Down", "Return")
        screen.until_quit()
        text = (home / "settings.toml").read_text()
        assert tomllib.loads(text)["sensitivity"] == expected
        assert text.startswith("# Mine.")


def test_the_window_fits_a_small_screen_and_closes_from_the_window_manager(screen):
    screen.game = screen.start(*KICKBACK)
    window = screen.window_of(screen.game)
    geometry = dict(line.split("=") for line in screen.do("getwindowgeometry", "--shell", window).split())
    assert int(geometry["WIDTH"]) < SIZE[0]
    assert int(geometry["HEIGHT"]) < SIZE[1]
    screen.ask_to_close(window)
    screen.until_quit()


def test_i3_on_azerty_the_keys_keep_their_places_and_prompts_name_them(screen, home):
    output(run("setxkbmap", "fr", DISPLAY=screen.name))
    assert output(run(sys.executable, "-c", MOVE_PROMPT, DISPLAY=screen.name)).strip() == "Z Q S D"
    screen.launch("play", "yard")
    screen.until_playing()
    for key in "wzq":
        hold(screen, key)
    die_and_quit(screen)
    assert moves(commands_of(*kept_replays(home))) == [(0, 0), (0, 1), (0, 0), (-1, 0), (0, 0)]


def test_i5_switching_windows_pauses_frees_the_mouse_and_keys_and_keeps_the_view(screen, home):
    mail = screen.window_of(screen.start(sys.executable, "-c", ANOTHER_WINDOW))
    screen.launch("play", "yard")
    screen.until_playing()
    screen.do("keydown", "w")
    screen.watch(3)

    screen.focus(mail)
    screen.until_menu()
    screen.until("the cursor to be free", screen.cursor_can_leave)
    screen.do("keyup", "w", "mousemove_relative", "--", -300, -200)

    screen.focus(screen.window)
    screen.do("mousemove_relative", "--", -200, -100, "key", "Escape")
    screen.until_playing()
    hold(screen, "a")
    die_and_quit(screen)
    commands = commands_of(*kept_replays(home))
    assert moves(commands) == [(0, 0), (0, 1), (0, 0), (-1, 0), (0, 0)]
    assert len({(command.yaw, command.pitch) for command in commands}) == 1
