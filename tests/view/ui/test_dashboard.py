import numpy as np
import pytest
from riding import beside

from kickback import Command
from kickback.app.input.bindings import default_keys
from kickback.formats.settings import Settings
from kickback.view.display import Display
from kickback.view.presenter import Presenter
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.dial import draw_dial


class Reader:
    """Plays, and reads the words of the HUD with no world behind it."""

    def __init__(self, gpu, game):
        self.game, self.presenter = game, Presenter(game.world, set())
        self.words, self.painter = [], Display(gpu, (64, 36), Settings()).painter
        self.painter.text = lambda text, *_, **__: self.words.append(text)
        self.painter.keep = lambda paint, *values: paint(self.painter, *values)

    def after(self, ticks, **buttons):
        world, self.words = self.game.world, []
        for _ in range(ticks):
            self.game.step(Command(**buttons))
            self.presenter.observe(world, Settings(), None, None)
        view = self.presenter.sight(world, None, Settings(), (64, 36), 1.0).view
        self.presenter.draw_hud(self.painter, world, view, 1.0, Briefing(default_keys(world.stage.level)))
        return " ".join(" ".join(self.words).split())


def test_a_driver_has_dials_and_hints_in_place_of_a_walkers_readout_and_is_told_to_stop(gpu):
    reader = Reader(gpu, beside("hatch"))
    assert "HATCH F Get in" in reader.after(6)
    parked = reader.after(30, punch=True)
    assert "SPACE Handbrake" in parked
    assert parked.endswith("KM/H 0 1")
    assert not any(words in parked for words in ("M/S", "Get in", "TO GET OUT"))
    reader.after(60, move=(0.0, 1.0))
    assert reader.after(15, punch=True).count("STOP TO GET OUT") == 1


def test_whoever_gets_out_is_standing_at_once(gpu):
    reader = Reader(gpu, beside("hatch"))
    reader.after(6)
    reader.after(30, punch=True)
    reader.after(1)
    assert "STANDING" in reader.after(1, punch=True)


def test_the_key_overlay_keeps_clear_of_the_dial(gpu):
    reader, heights = Reader(gpu, beside("hatch")), {}
    reader.after(6)
    reader.after(6, punch=True)
    world, painter = reader.game.world, reader.painter
    painter.text = lambda text, _, y, *__, **___: heights.update({text: y})
    painter.arc = lambda _, y, radii, *__, **___: heights.setdefault("dial", y - radii[1])
    view = reader.presenter.sight(world, None, Settings(), (64, 36), 1.0).view
    briefing = Briefing(default_keys(world.stage.level), key_overlay=True)
    reader.presenter.draw_hud(painter, world, view, 1.0, briefing)
    assert heights["SPACE"] + 10.0 < heights["dial"]


def test_a_pilot_reads_height_and_throttle_and_the_hints_go_once_under_way(gpu):
    reader = Reader(gpu, beside("plane"))
    reader.after(2)
    assert "SHIFT CTRL Throttle up, down" in reader.after(20, punch=True)
    reader.after(480, sprint=True)
    flying = reader.after(15, punch=True)
    assert all(words in flying for words in ("THROTTLE 1 0 0 %", "HEIGHT", "LAND AND STOP TO GET OUT"))
    assert "Roll" not in flying


@pytest.mark.parametrize("size", [(960, 720), (3840, 1080)])
def test_the_dial_lights_as_far_round_as_the_revs_with_soft_edges(gpu, size):
    display = Display(gpu, size, Settings())
    display.capture(True)
    with display.frame() as painter:
        painter.quad(0, 0, painter.width, painter.height, "#000000")
        draw_dial(painter, 100.0, 100.0, 0.5, [("km/h", "0")])
    middle = round(100 * painter.scale)
    picture = np.asarray(display.picture(), np.int16)[: 2 * middle, : 2 * middle]
    amber = (picture[..., 0] > 130) & (picture[..., 1] > 90) & (picture[..., 2] < 70)
    assert amber[:, :middle].sum() > 500 * painter.scale**2
    assert not amber[:, middle + 2 :].any()
    assert len(np.unique(picture[: middle // 4, :middle, 2])) > 40
