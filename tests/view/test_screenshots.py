"""A few stable views, against the pictures in `screenshots/`.

After a change that is meant to show, run with KICKBACK_NEW_SCREENSHOTS=1 and look at what it writes.
"""

import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter

from kickback import Game
from kickback.app.commands import studio
from kickback.app.run import LiveRun
from kickback.formats.settings import Settings

FOLDER = Path(__file__).with_name("screenshots")
SIZE = (480, 270)
# Level, wave, quality, and which vista; or None for the player's own view, with gun and HUD.
VIEWS = {
    "yard-low": ("yard", 1, "low", 0),
    "yard-medium": ("yard", 1, "medium", 0),
    "yard-night-high": ("yard", 3, "high", 1),
    "course": ("course", 1, "medium", 0),
    "range-in-hand": ("range", 1, "medium", None),
}


def take(host, name, **changes):
    level, wave, quality, vista = VIEWS[name]
    # Drivers differ most in multisampling and anisotropy.
    settings = Settings(
        quality=quality, antialiasing="off", anisotropy="off", ambient_detail="off", **changes
    )
    display, run = studio.darkroom(host, SIZE, settings), LiveRun(Game(level, wave=wave), "idle")
    studio.wind_on(display, run, 60)
    return studio.still(display, run, None if vista is None else run.game.world.stage.level.vistas[vista])


def is_alike(picture, name):
    """Blurred, so that an edge one pixel over is no difference."""
    with Image.open(FOLDER / f"{name}.png") as expected:
        one, other = (np.asarray(each.filter(ImageFilter.BoxBlur(1)), int) for each in (picture, expected))
    errors = np.abs(one - other).max(axis=2)
    return errors.mean() < 3.0 and (errors > 32).mean() < 0.004


@pytest.mark.parametrize("name", VIEWS)
def test_a_view_looks_as_it_did(opengl, name, tmp_path):
    picture = take(opengl, name)
    picture.save((FOLDER if os.environ.get("KICKBACK_NEW_SCREENSHOTS") else tmp_path) / f"{name}.png")
    assert is_alike(picture, name), f"see {tmp_path / name}.png"


@pytest.mark.parametrize(
    ("name", "changes"), [("yard-medium", {"fov": 101.5}), ("range-in-hand", {"hud": "minimal"})]
)
def test_a_small_change_is_noticed(opengl, name, changes):
    assert not is_alike(take(opengl, name, **changes), name)
