"""Each setting, with another value and something to observe that the value must change."""

import hashlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import seat as seating
from arenas import FORWARD
from eyes import Eyes
from scores import short_score
from seat import Blind, Seat
from thumbs import Thumbs
from voices import Call

from kickback import Command, Game
from kickback.app import loading
from kickback.app.app import App
from kickback.app.frame_cap import FrameCap
from kickback.app.hosts.host import LEFT_STICK, RIGHT_STICK
from kickback.app.input.actions import ACTIONS
from kickback.app.menus.leaderboard_screen import leaderboard
from kickback.app.menus.settings_screen import PAGES
from kickback.app.run import LiveRun
from kickback.content.levels import load_level
from kickback.core.vec import Vec3
from kickback.formats.rebinding import Binding
from kickback.formats.settings import Settings
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.level import Wave
from kickback.view.audio.music import library
from kickback.view.audio.offline import OfflineMixer
from kickback.view.ghost.apparition import Apparition
from kickback.view.ghost.recorder import GhostRecorder
from kickback.view.render.quality import quality_of

ONE_BRUTE = replace(
    load_level("flat"), waves=(Wave("One", {"brute": 1}, at_once=1),), ground_spawns=(Vec3(0.0, 0.0, -14.0),)
)


def commands(script, **options):
    return lambda _, **settings: script(Thumbs(Game("flat", **options), **settings)).wait(5).commands


def tapping(code, **options):
    return commands(lambda thumbs: thumbs.with_sights().tap(code), **options)


def aim_help(gpu, **settings):
    game = Game("flat")
    game.spawn("husk", (0, 0, -10))
    return Thumbs(game, **settings).wait(SPAWN_TICKS + 1).push(RIGHT_STICK, 0.4, 0.0).wait(5).commands


def camera(command):
    def observe(gpu, **settings):
        eyes = Eyes(**settings)
        eyes.play(12, command)
        view = eyes.sight().view
        return view.eye.triple(), view.up.triple(), view.half_height

    return observe


def wait_between_frames(in_background):
    return lambda _, **settings: FrameCap().wait(0.0, Settings(**settings), 60, in_background)


def renderers_orders(gpu, **settings):
    """For what software OpenGL cannot show, or shows only slowly."""
    return quality_of(Settings(**settings))


def seated(observe, **options):
    return lambda gpu, **settings: observe(
        Seat(gpu, LiveRun(Game("flat", **options)), fps=10, display=Blind, **settings)
    )


def picture_of_a_race(gpu, **settings):
    """Against someone who walked on ahead."""
    ahead, game = Game("course"), Game("course")
    recorder = GhostRecorder(ahead.world)
    for _ in range(120):
        ahead.step(FORWARD)
        recorder.note(ahead.world)
    seat = Seat(gpu, LiveRun(game), size=(160, 90), **settings)
    seat.display.ghost, game.world.clock = Apparition(recorder.ghost(ahead.world)), 50
    seat.app.draw()
    return hashlib.sha256(seat.pixels().tobytes()).digest()


def rumbles(seat):
    seat.tap("PadRT")
    return seat.host.rumbles


def ticks_in_a_second(seat):
    seat.wait(1.0)
    return seat.game.tick


def health_after_a_beating(seat):
    seat.wait(4.0)
    return seat.game.players[0].health


def hits_of_a_near_miss(seat):
    seat.game.spawn("husk", (1.5, 0, -12))
    seat.tap("Digit1")
    seat.wait(1.0)
    seat.tap("Mouse1")
    return seat.game.world.players[0].tally.hits


def next_runs_difficulty(seat):
    seat.app.launcher.start_level("flat")
    return seat.game.setup.difficulty


def leaderboards_rows(seat):
    return [item.label for item in leaderboard(seat.app).items]


def mouse_page(seat):
    return [item.value for item in PAGES["mouse"](seat.app).items if item.label == "Distance a turn"]


def picture_of_a_fight(gpu, **settings):
    """As a shot hits the last enemy of a wave, while a card teaches the parry."""
    seat = Seat(gpu, LiveRun(Game(ONE_BRUTE, god=True)), size=(320, 180), **settings)
    world, tick = seat.game.world, seat.app.ticker.tick
    while not (world.enemies and world.enemies[0].vulnerable()):
        tick(Command(weapon=1))
    for _ in range(90):
        tick(Command(move=(0, -0.2)))
    for _ in range(2):
        tick(Command(fire=True))
    seat.app.draw()
    return hashlib.sha1(seat.pixels().tobytes()).hexdigest()


def sound(gpu, **settings):
    mixer = OfflineMixer()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seating, "App", lambda host, display, _, run: App(host, display, mixer, run))
        patch.setattr(loading, "load_sounds", lambda *_: iter([0.5]))
        patch.setattr(library, "load_score", short_score)
        Seat(
            gpu, LiveRun(Game(replace(load_level("flat"), music="legion"))), fps=15, display=Blind, **settings
        ).wait(2.0)
    mixer.advance(1.0)
    return float(abs(mixer.mix()).sum())


def voice_heard(gpu, **settings):
    return float(abs(Call(listener=settings).talk(0.5).heard()).sum())


def voice_sent(gpu, **settings):
    return len(Call(speaker=settings).talk(0.5).sent)


MOUSE = commands(lambda thumbs: thumbs.move_mouse(20, 20))
STICK = commands(lambda thumbs: thumbs.push(RIGHT_STICK, 0.5, 0.5))
WINDOW = seated(lambda seat: (seat.host.fullscreen, seat.host.vsync))

EFFECTS = {
    "sensitivity": (1.0, MOUSE),
    "zoom_sensitivity": (0.5, commands(lambda t: t.with_sights().down("Mouse2").wait(20).move_mouse(50, 0))),
    "mouse_dpi": (1600, seated(mouse_page)),
    "invert": (True, MOUSE),
    "spike_filter": (True, commands(lambda thumbs: thumbs.move_mouse(3000, 0))),
    "pad_sensitivity": (100.0, STICK),
    "pad_curve": (1.0, STICK),
    "pad_dead_zone": (0.3, commands(lambda thumbs: thumbs.push(LEFT_STICK, 0.25, 0.0))),
    "pad_invert": (True, STICK),
    "pad_aim_help": (0.0, aim_help),
    "swap_sticks": (True, STICK),
    "rumble": (0.0, seated(rumbles)),
    "toggle_aim": (True, tapping("Mouse2")),
    "toggle_crouch": (True, tapping("KeyC")),
    "toggle_sprint": (True, tapping("ShiftLeft", profile="traversal")),
    "toggle_walk": (True, tapping("AltLeft")),
    "toggle_fire": (True, tapping("Mouse1")),
    "toggle_fist": (True, tapping("KeyF")),
    "toggle_jump": (True, tapping("Space")),
    "toggle_move": (True, tapping("KeyW")),
    "bindings": ((Binding("shooter", "keys", "jump", ("KeyJ",)),), tapping("KeyJ")),
    "fullscreen": (True, WINDOW),
    "vsync": (False, WINDOW),
    "frame_rate": (240, wait_between_frames(False)),
    "background_frame_rate": (5, wait_between_frames(True)),
    "show_fps": (True, picture_of_a_fight),
    "fov": (80.0, camera(FORWARD)),
    "camera": ("third", picture_of_a_fight),
    "character": ("fox", seated(lambda seat: seat.frame() or seat.display.character is None)),
    "quality": ("high", renderers_orders),
    "render_scale": (0.5, picture_of_a_fight),
    "antialiasing": ("4x", renderers_orders),
    "anisotropy": ("off", renderers_orders),
    "ambient_detail": ("off", renderers_orders),
    "crt": (True, picture_of_a_fight),
    "vertex_snap": (1.0, picture_of_a_fight),
    "volume": (0.3, sound),
    "music_volume": (0.3, sound),
    "voice_volume": (0.3, voice_heard),
    "microphone": (True, voice_sent),
    "sound_visualizer": (True, picture_of_a_fight),
    "hud": ("minimal", picture_of_a_fight),
    "crosshair_colour": ("pink", picture_of_a_fight),
    "enemy_markers": ("detailed", picture_of_a_fight),
    "damage_numbers": (False, picture_of_a_fight),
    "run_timer": (False, picture_of_a_fight),
    "ghost": (False, picture_of_a_race),
    "teaching_cards": (False, picture_of_a_fight),
    "key_overlay": (True, picture_of_a_fight),
    "camera_motion": (0.0, camera(Command(move=(1, 0)))),
    "screen_shake": (0.0, camera(Command(fire=True))),
    "view_bob": (0.0, camera(FORWARD)),
    "flashes": (0.0, picture_of_a_fight),
    "board": ("http://127.0.0.1:1", seated(leaderboards_rows)),
    "difficulty": ("brutal", seated(next_runs_difficulty)),
    "game_speed": (0.5, seated(ticks_in_a_second)),
    "aim_assist": (1.0, seated(hits_of_a_near_miss)),
    "damage_taken": (0.5, seated(health_after_a_beating, spawn=["ripper"])),
}


@cache
def by_default(observe, gpu):
    seen = observe(gpu)
    assert observe(gpu) == seen, "what changes by itself proves nothing"
    return seen


@pytest.mark.parametrize("name", Settings.__struct_fields__)
def test_the_setting_changes_something(gpu, name):
    value, observe = EFFECTS[name]
    assert observe(gpu, **{name: value}) != by_default(observe, gpu)


def test_the_manual_lists_every_setting_and_action():
    manual = (Path(__file__).parents[3] / "docs" / "controls.md").read_text()
    names = {*Settings.__struct_fields__, *ACTIONS} - {"bindings", "slot_2", "slot_3"}
    assert {name for name in names if f"`{name}`" not in manual} == set()
