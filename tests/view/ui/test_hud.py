import numpy as np
import pytest

from kickback import Command, EventKind, Game
from kickback.formats.settings import Settings
from kickback.view.display import Display
from kickback.view.ui.briefing import Briefing

UNBRIEFED = Briefing()


def hud_mask(display, world, briefing=UNBRIEFED):
    """Which pixels the HUD covers."""
    pictures = []
    for hud in (briefing, None):
        with display.frame():
            display.draw_first_person(world, 1.0, hud=hud)
        pictures.append(np.asarray(display.picture(), int))
    return np.abs(pictures[0] - pictures[1]).max(axis=2) > 8


def watch(gpu, game, size):
    display = Display(gpu, size, Settings(quality="low"))
    display.capture(True)
    display.show(game.world)
    return display


@pytest.mark.parametrize("size", [(480, 360), (640, 360), (1280, 360), (300, 500)])
def test_the_hud_fits_any_shape_of_screen_and_leaves_the_middle_clear(gpu, size):
    game = Game("yard", god=True)
    display = watch(gpu, game, size)
    for _ in range(190):
        game.step(Command())
        display.observe(game.world)
    covered, (width, height) = hud_mask(display, game.world), size
    assert covered[2:-2, 2:-2].sum() == covered.sum()
    for rows in (slice(0, height // 6), slice(-height // 6, None)):
        assert covered[rows, : width // 3].any()
        assert covered[rows, -width // 3 :].any()
    assert 0 < covered[height * 2 // 5 : height * 3 // 5, width * 2 // 5 : width * 3 // 5].mean() < 0.06


def test_a_hit_is_marked_in_its_own_tick(gpu):
    game = Game("flat", god=True, spawn=["brute"])
    display = watch(gpu, game, (640, 360))

    def crosshair_after(command):
        kinds = [event.kind for event in game.step(command)]
        display.observe(game.world)
        return kinds, hud_mask(display, game.world)[165:195, 305:335].sum()

    for _ in range(60):
        game.step(Command(weapon=1))
    _, plain = crosshair_after(Command())
    kinds, marked = crosshair_after(Command(fire=True))
    assert EventKind.HIT in kinds
    assert marked > plain + 8
