"""The settings of the picture, judged by the pixels."""

from dataclasses import replace

import numpy as np
import pytest
from stills import COURT, FLOOR

from kickback import Game
from kickback.core.material import Material
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.sim.viewpoint import Viewpoint
from kickback.view.display import Display

VIEW = Viewpoint(Vec3(5.0, 3.0, 9.0), yaw=0.5, pitch=-0.15)


def pictures(gpu, *settings):
    """From one display, as the settings change under it."""
    world, display, taken = Game(COURT).world, Display(gpu, (320, 180), settings[0]), []
    display.capture(True)
    display.show(world)
    for display.settings in settings:
        with display.frame():
            display.draw_from(world, 1.0, VIEW)
        taken.append(np.asarray(display.picture(), int))
    return taken


def steepest_edges(picture):
    return np.sort(np.abs(np.diff(picture[..., 1], axis=1)), axis=None)[-100:].mean()


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_render_scale_softens_the_same_picture_and_goes_back(gpu, quality):
    whole, half, double, again = pictures(
        gpu, *(Settings(quality=quality, render_scale=scale) for scale in (1, 0.5, 2, 1))
    )
    assert np.abs(half - whole).mean() < 4
    assert np.abs(double - whole).mean() < 4
    assert steepest_edges(half) < steepest_edges(whole) * 0.8
    assert (again == whole).all()


def test_antialiasing_changes_only_edges(gpu):
    jagged, smooth = pictures(gpu, Settings(quality="low"), Settings(quality="low", antialiasing="4x"))
    assert 0.001 < (np.abs(jagged - smooth).max(axis=2) > 12).mean() < 0.05
    assert steepest_edges(smooth) < steepest_edges(jagged)


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_crt_has_scanlines_and_dark_corners(gpu, quality):
    plain, tube = pictures(gpu, Settings(quality=quality), Settings(quality=quality, crt=True))
    assert tube[0, 0].sum() == 0 < plain[0, 0].sum()
    assert np.abs(np.diff(tube[10:30, 80, 2])).mean() > 20 > np.abs(np.diff(plain[10:30, 80, 2])).mean()


def test_vertex_snap_moves_corners_a_little(gpu):
    plain, snapped = pictures(gpu, Settings(), Settings(vertex_snap=1.0))
    assert 0.001 < (np.abs(plain - snapped).max(axis=2) > 24).mean() < 0.1


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_vertex_snap_never_buries_what_lies_on_a_floor(gpu, quality):
    stripe = block((-1, 0, -25), (1, 0.004, 25)).paint(Material("#0000ff"))
    world = Game(replace(COURT, chunks=(FLOOR + stripe,))).world
    display = Display(gpu, (320, 180), Settings(quality=quality, vertex_snap=1.0))
    display.capture(True)
    display.show(world)
    for step in range(12):
        with display.frame():
            display.draw_from(world, 1.0, Viewpoint(Vec3(0.0, 1.7, -8.0 + step * 0.37), pitch=-0.01 * step))
        red, _, blue = display.picture().getpixel((160, 140))
        assert blue > red + 60
