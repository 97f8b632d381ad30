from dataclasses import replace

import numpy as np
import pytest
from arenas import FORWARD, arena, wall
from eyes import Eyes

from kickback import Command
from kickback.content.sounds import COMMON_SOUNDS, DRONES, WET_FOOTSTEP
from kickback.content.sounds.earnings import HUM
from kickback.core.shapes import block
from kickback.sim.events import EventKind
from kickback.sim.zones import Liquid
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector
from kickback.view.audio.drones import DRONE_VOICES, GRAIN_SECONDS
from kickback.view.audio.mixer import RATE, VOICES
from kickback.view.audio.offline import OfflineMixer
from kickback.view.audio.voices import VOICE_CAPS


class Ears(Eyes):
    """Hears only the sounds that it is given."""

    def __init__(self, level="flat", sounds=DRONES):
        self.mixer = OfflineMixer()
        super().__init__(level, SoundDirector(SoundBank(sounds), self.mixer))

    def record(self, ticks, command=None, speed=None):
        start = len(self.mixer.mix())
        for _ in range(ticks):
            if speed is not None:
                self.game.place(0, (0, 50, 0), (0, 0, -speed))
            self.play(1, command)
            self.mixer.advance(1 / 60)
        return self.mixer.mix()[start:, 0]


def pitch(wave):
    power = np.cumsum(np.abs(np.fft.rfft(wave)) ** 2)
    return np.searchsorted(power, power[-1] / 2) * RATE / len(wave)


def test_drones_take_no_groups_voices():
    assert sum(VOICE_CAPS.values()) + DRONE_VOICES <= VOICES


def test_wind_is_silent_at_a_run_and_rises_with_speed():
    run, quick, flying = (Ears().record(60, speed=speed) for speed in (9, 18, 40))
    assert run.std() == 0 < 2 * quick.std() < flying.std()
    assert pitch(flying) > 1.5 * pitch(quick)


def test_grains_join_without_a_pulse():
    wave = Ears().record(189, speed=40)[RATE * 3 // 20 :]
    by_phase = wave.reshape(-1, 6, RATE // 40).std(axis=(0, 2))
    assert by_phase.max() < 1.2 * by_phase.min()


def test_they_stop_when_ticks_do():
    ears = Ears()
    assert ears.record(31, speed=40)[-200:].any()
    ears.mixer.advance(GRAIN_SECONDS)
    assert not any(ears.mixer.is_playing(voice) for voice in range(VOICES))


@pytest.mark.parametrize(
    "command", [replace(FORWARD, crouch=True), Command(grapple=True, pitch=0.2)], ids=["slide", "winch"]
)
def test_a_move_is_heard_for_as_long_as_it_lasts(command):
    ears = Ears(arena(wall(-48, height=30)), DRONES[1:])
    assert not ears.record(30, FORWARD).any()
    assert ears.record(30, command)[-RATE // 20 :].std() > 0.003
    assert not ears.record(50)[-RATE // 4 :].any()


def test_wet_feet_have_their_own_step():
    pool = arena(zones=(Liquid(block((-50, 0, -50), (50, 0.3, 50))),))
    assert Ears(pool, [WET_FOOTSTEP]).record(60, FORWARD).any()
    assert not Ears(pool, [COMMON_SOUNDS[EventKind.FOOTSTEP]]).record(60, FORWARD).any()
    assert not Ears("flat", [WET_FOOTSTEP]).record(60, FORWARD).any()


def test_overdrive_hums_for_as_long_as_it_burns():
    ears = Ears(sounds=[HUM])
    assert not ears.record(20).any()
    ears.game.world.players[0].pawn.overdrive = 40
    assert ears.record(39)[-RATE // 20 :].std() > 0.003
    assert not ears.record(50)[-RATE // 4 :].any()
