import subprocess
import time
import wave
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageSequence
from terminal import KICKBACK, environment, kickback, output

from kickback import Game
from kickback.app.commands.studio import mix_down
from kickback.app.run import LiveRun
from kickback.formats.settings import Settings

SMALL = ("--size", "160x90", "--quality", "low")


@pytest.fixture
def shot(opengl, tmp_path):
    def take(*options):
        output(kickback("shot", "flat", "--out", tmp_path / "shot.png", *SMALL, *options))
        return np.asarray(Image.open(tmp_path / "shot.png"), float)

    return take


def differ(one, other):
    return np.abs(one - other).mean() > 0.3


def test_each_screen_is_its_own_picture(shot):
    screens = ("title", "pause", "settings", "controls", "death", "victory", "finish", "sections", "maps")
    pictures = [shot(), shot("--clean"), shot("--keys"), *(shot("--screen", screen) for screen in screens)]
    assert all(differ(*pair) for pair in combinations(pictures, 2))


def test_camera_chooses_first_person_or_third(shot):
    assert differ(shot("--camera", "first"), shot("--camera", "third"))


def test_cam_is_the_eye(shot):
    up, down = (shot("--cam", 0, 2, 0, 0, pitch).mean(axis=(0, 1)) for pitch in (1.5, -1.5))
    assert up[2] > up[0]  # Blue sky,
    assert down[0] > down[2]  # and sand.


def test_cam_holds_behind_a_screen(shot):
    assert differ(*(shot("--screen", "pause", "--cam", 0, 2, 0, 0, pitch) for pitch in (1.5, -1.5)))


@pytest.mark.parametrize(
    ("width", "height", "quality"), [(16, 16, "high"), (333, 777, "medium"), (901, 17, "low")]
)
def test_a_shot_has_the_size_asked_for(shot, width, height, quality):
    picture = shot("--size", f"{width}x{height}", "--quality", quality)
    assert picture.shape == (height, width, 3)
    assert picture.std() > 10


@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize("name", ["clip.gif", "clip.webp"])
def test_a_clip_moves_and_lasts_as_long_as_asked(tmp_path, name):
    output(kickback("record", "flat", "--bot", "random", "--seconds", 1, "--out", tmp_path / name, *SMALL))
    with Image.open(tmp_path / name) as clip:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(clip)]
    assert sum(frame.info["duration"] for frame in frames) == 1000
    assert differ(np.asarray(frames[0], float), np.asarray(frames[-1], float))


def test_a_sound_recording_is_audible_16_bit_stereo(tmp_path):
    output(kickback("record", "flat", "--spawn", "husk", "--seconds", 2, "--out", tmp_path / "mix.wav"))
    with wave.open(str(tmp_path / "mix.wav")) as mix:
        assert (mix.getnchannels(), mix.getsampwidth(), mix.getnframes()) == (2, 2, 2 * mix.getframerate())
        assert np.frombuffer(mix.readframes(mix.getnframes()), "<i2").max() > 3000


def test_a_recorded_fight_has_music_and_never_clips_even_at_full_volumes():
    def mix(music_volume):
        run = LiveRun(Game("yard", wave=3, god=True), "solid")
        run.game.world.players[0].pawn.overdrive = 900
        return mix_down(run, 0, 15.0, Settings(music_volume=music_volume)).mix()

    whole, effects = mix(1.0), mix(0.0)
    assert np.abs(whole).max() < 1.0
    assert 0.2 < np.std(whole - effects) / np.std(effects) < 1.5


@pytest.mark.usefixtures("opengl")
@pytest.mark.cold
def test_a_long_recording_can_be_terminated(tmp_path, home):
    command = [*KICKBACK, "record", "flat", "--seconds", "600", "--out", str(tmp_path / "long.gif"), *SMALL]
    with subprocess.Popen(command, env=environment()) as process:
        while process.poll() is None and not any(home.glob("cache/*")):  # By then SDL has started.
            time.sleep(0.05)
        process.terminate()
    assert process.returncode
    assert not (tmp_path / "long.gif").exists()


def test_players_split_the_picture_and_a_menu_of_one_stays_in_its_pane(shot):
    split, armory = shot("--players", 4, "--clean"), shot("--players", 4, "--screen", "armory")
    assert differ(shot("--clean"), split)
    assert differ(split, shot("--players", 4, "--clean", "--overhead"))
    half = len(split) // 2
    assert armory[:half, :half].mean() < 0.6 * armory[half:, :half].mean()
