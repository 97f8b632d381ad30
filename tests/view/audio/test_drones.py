from dataclasses import replace

import numpy as np
import pytest
from arenas import FLOOR, FORWARD, arena, wall
from ears import Ears, brightness

from kickback import Command, Game
from kickback.content.sounds.drones import GRIND, SCREECH, WINCH, WIND
from kickback.core.material import Material
from kickback.sim.clock import TICK
from kickback.view.audio.drones import GRAIN_SECONDS
from kickback.view.audio.mixer import EFFECT_VOICES, RATE

SLIDE = replace(FORWARD, crouch=True)


def fly(ears, ticks, speed, seconds=TICK):
    for _ in range(ticks):
        ears.game.place(0, (0, 50, 0), (0, 0, -speed))
        ears.tick(seconds=seconds)
    return ears.mix()[:, 0]


def test_wind_is_silent_at_a_run_and_rises_with_speed():
    run, quick, flying = (fly(Ears(sounds=[WIND]), 60, speed) for speed in (9, 18, 40))
    assert run.std() == 0 < 2 * quick.std() < flying.std()
    assert brightness(flying) > 1.4 * brightness(quick)


def test_grains_join_without_a_pulse():
    wave = fly(Ears(sounds=[WIND]), 210, 40)[RATE // 6 :]
    by_phase = wave.reshape(-1, 5, RATE // 30).std(axis=(0, 2))
    assert by_phase.max() < 1.2 * by_phase.min()


@pytest.mark.parametrize("before", range(40, 50))
@pytest.mark.parametrize("caught_up", [0, 12])
def test_a_stall_of_200_ms_leaves_no_gap(before, caught_up):
    ears = Ears(sounds=[WIND])
    steady = fly(ears, before, 40)[RATE // 5 :].std()
    ears.advance(0.2)
    fly(ears, caught_up, 40, seconds=0.0)
    wave = fly(ears, 40, 40)[RATE // 5 :]
    assert wave.reshape(-1, RATE // 60).std(axis=1).min() > 0.3 * steady


def test_they_stop_when_ticks_do():
    ears = Ears(sounds=[WIND])
    assert fly(ears, 31, 40)[-200:].any()
    ears.advance(GRAIN_SECONDS)
    assert not any(ears.is_playing(voice) for voice in range(EFFECT_VOICES))


@pytest.mark.parametrize("command", [SLIDE, Command(grapple=True, pitch=0.2)], ids=["slide", "winch"])
def test_a_move_is_heard_at_once_and_for_as_long_as_it_lasts(command):
    ears = Ears(Game(arena(wall(-48, height=30))), [GRIND, WINCH])
    assert not ears.record(50, command=FORWARD).any()
    wave = ears.record(30, command=command)
    assert min(wave[RATE // 10 : RATE // 5].std(), wave[-RATE // 20 :].std()) > 0.003
    assert not ears.record(50)[-RATE // 4 :].any()


@pytest.mark.parametrize(("texture", "screeches"), [("panels", True), ("paving", False)])
def test_a_slide_sounds_of_what_it_is_on(texture, screeches):
    ears = Ears(Game(arena(floor=FLOOR.paint(Material("#808080", texture)))), [SCREECH])
    ears.record(40, command=FORWARD)
    assert np.any(ears.record(20, command=SLIDE)) == screeches
