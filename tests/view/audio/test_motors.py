import numpy as np
import pytest
from riding import seated_in, vehicle_of

from kickback import Command
from kickback.content.sounds import COMMON_SOUNDS, SANDBOX_EVENTS
from kickback.content.sounds.engines import RUNNING_SOUNDS, SCRABBLE, SQUEAL, STALL_HORN
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.catalogue import sandbox_sound_names
from kickback.view.audio.mixer import RATE
from kickback.view.audio.motors import Motors, notes_of
from kickback.view.audio.offline import OfflineMixer
from kickback.view.audio.placing import Ear
from kickback.view.audio.toys import toy_sound

BANK = SoundBank(RUNNING_SOUNDS.values(), on_demand=True)


def ear_of(game):
    return Ear(game.world.players[0].pawn.eye(), Vec3(1.0, 0.0, 0.0))


def sounding(game):
    return {note.sound for note in notes_of(game.world, game.world.players[0], ear_of(game)) if note.gain}


def held(vehicle_id, revs, load, ticks_a_frame=1, frames=40):
    """The left ear, with the world standing still; and after it a pause."""
    game, mixer = seated_in(vehicle_id), OfflineMixer()
    motors, player = Motors(BANK, mixer), game.world.players[0]
    player.seat.revs, player.seat.load = revs, load
    for _ in range(frames):
        for _ in range(ticks_a_frame):
            motors.sustain(game.world, player, ear_of(game))
        mixer.advance(TICK * ticks_a_frame)
    running = len(mixer.mix())
    mixer.advance(0.4)
    return np.split(mixer.mix()[:, 0], [running])


def spectrum(wave):
    return np.abs(np.fft.rfft(wave[-RATE // 2 :] * np.hanning(RATE // 2))) ** 2


def pitch(wave):
    return 2.0 * spectrum(wave).argmax()


def loudness(wave):
    return np.sqrt(np.mean(wave**2))


def test_revs_raise_the_note_and_load_makes_it_louder_and_brighter():
    low, high, coasting = (held("hatch", *state)[0] for state in ((0.3, 1.0), (0.9, 1.0), (0.9, 0.0)))
    assert pitch(high) > 1.8 * pitch(low)
    assert loudness(high) > 1.5 * loudness(coasting)
    treble = [spectrum(wave)[1000:].sum() / spectrum(wave).sum() for wave in (high, coasting)]
    assert treble[0] > 3 * treble[1]


def test_each_vehicle_has_a_note_of_its_own():
    spectra = [np.sqrt(spectrum(held(name, 0.8, 1.0)[0])) for name in ("hatch", "coupe", "truck", "plane")]
    assert np.triu(np.corrcoef([each[:1000] for each in spectra]), 1).max() < 0.6


@pytest.mark.parametrize("ticks_a_frame", [1, 6])
def test_it_has_no_gaps_even_at_ten_frames_a_second_and_fades_in_a_pause(ticks_a_frame):
    running, paused = held("hatch", 0.8, 1.0, ticks_a_frame)
    windows = [loudness(each) for each in np.split(running[-RATE // 2 :], 50)]
    assert min(windows) > 0.4 * max(windows)
    last = np.flatnonzero(paused)[-1]
    assert last < 0.3 * RATE
    assert np.abs(paused[last - 20 : last]).max() < 0.1 * np.abs(running).max()


def test_tyres_are_heard_only_while_they_slide_and_a_parked_car_is_silent():
    game = seated_in("hatch")
    for command, slides in (
        (Command((0.0, 0.5)), False),
        (Command((0.0, 1.0)), None),
        (Command(jump=True), True),
    ):
        for _ in range(20 if slides else 70):
            game.step(command)
        assert slides is None or bool(sounding(game) & {SQUEAL, SCRABBLE}) == slides
    for tick in range(240):
        game.step(Command(jump=True, punch=tick == 230))
    assert not sounding(game)


def test_a_stall_sounds_a_horn():
    game = seated_in("plane")
    assert STALL_HORN not in sounding(game)
    vehicle_of(game, "plane").stall = 0.5
    assert STALL_HORN in sounding(game)


def test_every_event_is_accounted_for_and_a_sandboxs_are_in_its_bank():
    assert set(COMMON_SOUNDS) == set(EventKind)
    for kind in set(SANDBOX_EVENTS) - {EventKind.KNOCK, EventKind.CRACK}:
        assert toy_sound(Event(kind, Vec3(0.0, 0.0, 0.0))) in sandbox_sound_names()
