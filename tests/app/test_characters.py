"""Choosing, dropping, saving and checking characters."""

import os
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from figures import STUNTS
from humanoids import humanoid, library, saved
from PIL import Image
from seat import Blind, Seat
from terminal import kickback, output, refusal

from kickback import Command, Game
from kickback.app.commands.check import examine, summary
from kickback.app.hosts.host import Dropped
from kickback.app.menus.screens import SCREENS
from kickback.app.options import character_setting
from kickback.app.run import LiveRun
from kickback.formats.errors import InputError
from kickback.formats.folders import characters_folder, models_folder
from kickback.formats.settings import load_settings, settings_path


def sit(gpu, **settings):
    return Seat(gpu, LiveRun(Game("flat")), fps=10, display=Blind, **settings)


def share_of(pixels, channel):
    """That is clearly of that colour."""
    return np.mean(pixels[..., channel] > np.delete(pixels, channel, axis=2).max(axis=2) + 50)


def resave(asset, path):
    os.utime(saved(asset, path), (1, 1))


def test_the_picker_lists_previews_and_saves(gpu):
    saved(humanoid(), characters_folder() / "Zoë" / "green.glb")
    saved(library(), characters_folder() / "clips" / "moves.glb")
    (characters_folder() / "broken.glb").write_text("no")
    seat = Seat(gpu, None, fps=10, size=(320, 180), display=Blind)
    seat.choose("Workshop")
    seat.choose("Character")
    labels = [item.label for item in seat.app.menu.page().items]
    assert labels == ["runner", "fox", "cosmonaut", "broken", "green", "Add your own", "Back"]
    before = share_of(seat.pixels(), 1)
    seat.choose("broken")
    assert "broken.glb" in seat.app.notice
    assert seat.app.settings.character == "runner"
    seat.choose("green")
    seat.frame()
    assert share_of(seat.pixels(), 1) > before + 0.002
    assert set(seat.display.character.clips) == {"idle", "walk", "jog"}
    seat.choose("Back")
    seat.choose("Character")
    assert labels[seat.app.menu.selected] == "green"
    seat.app.close()
    assert load_settings()[0].character == "Zoë/green.glb"


def test_only_a_playgrounds_pause_menu_has_it(gpu):
    def labels(game):
        return [item.label for item in SCREENS["pause"](Seat(gpu, LiveRun(game), display=Blind).app).items]

    assert "Character" in labels(STUNTS["walk"].game())
    assert "Character" not in labels(Game("flat"))


def test_a_dropped_file_is_worn_and_reloaded_and_a_bad_save_changes_nothing(gpu, tmp_path):
    seat, path = sit(gpu), saved(humanoid(), tmp_path / "my hero.glb")
    seat.frame(Dropped(str(path)))
    first = seat.display.character
    assert seat.app.settings.character == str(path)
    assert "my hero" in seat.app.notice
    resave(humanoid(legs=50.0), path)
    seat.wait(0.6)
    second = seat.display.character
    assert second.legs < 0.8 * first.legs
    assert seat.app.notice == "Reloaded"
    path.write_text("half a file")
    seat.wait(0.6)
    assert seat.display.character is second
    assert "not reloaded" in seat.app.notice
    seat.frame(Dropped(str(saved(library(), tmp_path / "bones.glb"))))
    assert seat.display.character is second
    assert "no mesh" in seat.app.notice


def test_a_missing_file_gives_a_notice_and_the_runner_until_it_is_back(gpu):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text('fov = 90\ncharacter = "gone.glb"\n')
    settings, problems = load_settings()
    seat = sit(gpu, character=settings.character)
    seat.frame()
    assert not problems
    assert seat.display.character is None
    assert "gone.glb" in seat.app.notice
    assert "runner" in seat.app.notice
    saved(humanoid(), characters_folder() / "gone.glb")
    seat.wait(0.6)
    assert seat.display.character.name == "gone"


@pytest.mark.parametrize("name", ["a\\u0000.glb", "long" * 70 + "/a.glb", "~nobody_at_all/a.glb", ""])
def test_a_name_that_no_file_could_have_leaves_the_runner(gpu, name):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(f'character = "{name}"\n')
    settings, problems = load_settings()
    seat = sit(gpu, character=settings.character)
    seat.frame()
    assert seat.display.character is None
    assert problems or "runner" in seat.app.notice
    with pytest.raises(InputError):
        character_setting(name)


def test_an_override_that_is_dropped_is_told_where_it_goes(gpu, tmp_path):
    seat = sit(gpu)
    seat.frame(Dropped(str(saved(library(), tmp_path / "Crate.glb"))))
    assert str(models_folder()) in seat.app.notice


def test_it_is_drawn_with_its_texture_and_the_run_knows_nothing_of_it(gpu):
    asset, picture = humanoid(), BytesIO()
    Image.new("RGBA", (3, 5), (255, 0, 255, 0)).save(picture, "PNG")  # Its alpha means nothing.
    asset.surfaces[1] = replace(asset.surfaces[1], colour=(0.0, 0.0, 1.0, 1.0), image=picture.getvalue())
    asset.surfaces[0] = replace(asset.surfaces[0], name="shirt", colour=(0.0, 1.0, 0.0, 1.0))
    for primitive in asset.meshes[0].primitives:
        primitive.uvs = primitive.positions[:, :2]
    saved(asset, characters_folder() / "painted.glb")
    seat = Seat(gpu, LiveRun(Game("flat")), fps=10, size=(160, 90), camera="third", character="painted.glb")
    seat.wait(0.3)
    pixels = seat.pixels()[45:]
    assert share_of(pixels, 1) > 0.002
    assert share_of(pixels, 2) > 0.002
    plain = Game("flat")
    for _ in range(seat.game.tick):
        plain.step(Command())
    assert seat.game.ranked
    assert seat.game.state_hash() == plain.state_hash()


def test_shot_takes_a_file_and_refuses_what_is_no_humanoid(gpu, tmp_path):
    saved(humanoid(), tmp_path / "hero.glb")
    shot = ("shot", "flat", "--size", "160x90", "--quality", "low", "--out", "a.png", "--character")
    output(kickback(*shot, "hero.glb", cwd=tmp_path))
    assert share_of(np.asarray(Image.open(tmp_path / "a.png"), np.int16), 1) > 0.002
    assert "fox" in refusal("play", "flat", "--character", "fax")


def test_check_says_whether_a_model_can_be_one(tmp_path):
    saved(library(), tmp_path / "clips" / "moves.glb")
    character = examine(saved(humanoid(), tmp_path / "hero.glb"))["character"]
    assert character["bones"]["left shin"] == "calf_l"
    assert character["clips"]["jog"] == "Running"
    assert "left shoulder" in character["missing_bones"]
    assert "sprint" in character["missing_clips"]
    asset = humanoid()
    asset.nodes[4].name = "noggin"
    assert "no bone is named as its head" in summary(examine(saved(asset, tmp_path / "odd.glb")))
