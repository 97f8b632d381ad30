import numpy as np
import pytest
from acts import tiny_act
from scores import decibels, short_score

from kickback import Command, Game
from kickback.app.commands import studio
from kickback.app.run import LiveRun
from kickback.formats.settings import Settings
from kickback.view.audio.mixer import RATE
from kickback.view.audio.music import library, recording


class Onward(LiveRun):
    def step(self, command=None):
        super().step(Command((0.0, 1.0)))


def arrival():
    run = Onward(Game(tiny_act()))
    while not run.game.world.stop:
        run.step()
    return run.game.tick


def test_a_clip_runs_on_through_a_change_of_level_and_a_late_picture_is_of_the_later_one(opengl, monkeypatch):
    display, run = studio.darkroom(opengl, (32, 18), Settings(quality="low")), Onward(Game(tiny_act()))
    studio.wind_on(display, run, arrival() - 6)
    pictures = studio.film(display, run, 0.2, (), clean=True)
    assert run.game.world.stop == 1
    monkeypatch.setattr(studio, "_SETTLING_TICKS", 3)
    late = Onward(Game(tiny_act()))
    studio.wind_on(display, late, run.game.tick)
    assert np.abs(np.asarray(studio.still(display, late, clean=True), int) - pictures[-1]).mean() < 12


@pytest.mark.cold
def test_a_tape_that_crosses_into_the_next_level_has_its_music(monkeypatch):
    monkeypatch.setattr(library, "load_score", short_score)
    mixer = studio.mix_down(Onward(Game(tiny_act(music="legion"))), arrival() - 6, 2.0, Settings())
    assert recording.is_kept("legion", short_score("legion"))
    assert decibels(mixer.mix()[-RATE // 4 :]) > -50
