import random
import sys

import numpy as np
import pytest
from msgspec.structs import replace
from voices import AHEAD, BLOCK, EAR, LEFT, RIGHT, SPEAKER, Call, Caller, desktop_headset, measure
from weather import Weather

from kickback.app.hosts.desktop import DesktopHost
from kickback.app.hosts.headset import NoVoiceError
from kickback.app.voice.packets import LONGEST_PACKET, NUMBERS, pack, unpack
from kickback.app.voice.voice import MICROPHONE_IS_OFF, Voice
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.view.audio.mixer import RATE
from kickback.view.audio.offline import OfflineMixer

FAR = Vec3(0.0, 0.0, -300.0)


def said(call, seconds=1.0):
    return measure(call.talk(seconds).rest(1.0).heard())


def delay_of_the_next_words(call):
    since = call.weather.now
    return measure(call.talk(0.5).rest(1.0).heard(since)).begins


@pytest.mark.parametrize(("place", "pan"), [(LEFT, -0.8), (AHEAD, 0.0), (RIGHT, 0.8), (None, 0.0)])
def test_a_tone_arrives_from_where_its_speaker_is_at_its_own_pitch(place, pan):
    heard = said(Call(place, speaker={"microphone": True, "pitch": 523.0}))
    assert heard.pan == pytest.approx(pan, abs=0.01)
    assert heard.pitch == pytest.approx(523.0, abs=1.0)
    assert heard.ends - heard.begins == pytest.approx(1.0, abs=0.04)


@pytest.mark.parametrize("fps", [15, 30, 60, 240])
def test_at_any_frame_rate_it_has_no_gap_and_no_click_even_as_its_speaker_jumps_sides(fps):
    call = Call(LEFT, fps=fps).rest(0.2).talk(1.0)
    call.place = RIGHT
    heard = call.talk(1.0).rest(1.0).heard().sum(axis=1)
    decoder = desktop_headset().open_decoder()
    for _, packet in call.sent:
        decoder.put(unpack(packet).clip)
    sent = decoder.take()
    likeness = np.fft.irfft(np.fft.rfft(heard) * np.fft.rfft(sent, len(heard)).conj())
    agreeing = np.sign(heard[likeness.argmax() :][: len(sent)]) == np.sign(sent)
    assert agreeing[np.abs(sent) > 0.001].all()
    assert measure(call.heard(1.5)).pan > 0.7
    steepest = np.abs(call.heard(0.8)).max() * 2 * np.pi * 440 / RATE
    assert np.abs(np.diff(call.heard(0.8)[:RATE], axis=0)).max() < 1.3 * steepest


@pytest.mark.parametrize("seed", range(4))
def test_it_stays_continuous_through_loss_jitter_and_reordering(seed):
    call = Call(RIGHT, Weather(0.2, jitter=0.03, loss=0.05, reordering=0.1, seed=seed))
    heard = said(call, 10.0)
    assert (heard.pitch, heard.pan) == pytest.approx((440.0, 0.8), abs=0.2)
    assert heard.begins < 0.35
    assert heard.ends - heard.begins == pytest.approx(10.0, abs=0.15)
    assert heard.gaps < 0.15  # Opus fades what it fills in, where two packets in a row are lost.
    blocks = call.heard(heard.begins)[: 9 * RATE].reshape(-1, 2 * BLOCK)
    assert np.abs(blocks).max(axis=1).min() > heard.loudness / 30


def test_a_single_lost_packet_costs_nothing_at_all():
    clean, lossy = Call().talk(3.0), Call().talk(0.5)
    for _ in range(5):
        count, lossy.out.cut = len(lossy.sent), True
        while len(lossy.sent) == count:
            lossy.frame(1 / 60)
        lossy.out.cut = False
        lossy.talk(0.3)
    assert np.allclose(lossy.heard()[: 2 * RATE], clean.heard()[: 2 * RATE], atol=1e-4)


def test_the_delay_grows_with_jitter_and_shrinks_when_that_has_passed():
    call = Call().talk(3.0).rest(1.0)
    calm = delay_of_the_next_words(call)
    call.weather.round_trip, call.weather.jitter = 0.2, 0.1
    call.talk(3.0).rest(1.0)
    call.weather.round_trip = call.weather.jitter = 0.0
    assert delay_of_the_next_words(call) > calm + 0.1
    assert delay_of_the_next_words(call.talk(6.0).rest(1.0)) == pytest.approx(calm, abs=0.021)
    assert calm < 0.17


def test_after_an_outage_or_a_stall_it_goes_on_from_the_present():
    call = Call().talk(1.0)
    call.out.cut = True
    assert call.talk(2.0).listener.voice.speaking == []
    call.out.cut = False
    assert call.talk(1.0).listener.voice.speaking == [SPEAKER]
    for _ in range(180):  # Only the speaker's game runs.
        for packet in call.speaker.say(call.weather.advance(1 / 60)):
            call.out.sendto(packet, call.ears.place)
    since = call.talk(1.0).weather.now
    heard = measure(call.talk(1.0).rest(2.0).heard(since))
    assert (heard.begins, heard.gaps) == (0.0, 0.0)
    assert heard.ends < 1.8


def test_numbers_may_wrap_or_begin_again():
    packets = [unpack(packet) for _, packet in Call().talk(1.0).rest(0.2).sent]
    listener = Caller()
    for start, first in ((0.0, NUMBERS - 10), (2.0, 30_000)):
        for index in range(50):
            now = start + 0.04 * index
            for packet in packets[index : index + 1]:
                listener.voice.hear(1, pack(packet._replace(number=first + index)), now)
            listener.listen(now, {})
        heard = measure(listener.mixer.mix()[round(start * RATE) :])
        assert (heard.ends - heard.begins, heard.gaps) == pytest.approx((1.0, 0.0), abs=0.04)


def test_a_distant_teammate_stays_clear_and_a_distant_rival_does_not():
    near, teammate, rival = (said(each).loudness for each in (Call(), Call(FAR), Call(FAR, rivals={SPEAKER})))
    assert near / 2 < teammate < near * 0.7
    assert rival < near / 10


def test_a_faint_microphone_and_a_loud_one_come_out_alike():
    faint, loud = (said(Call(speaker={"microphone": True, "height": each})).loudness for each in (0.1, 0.9))
    assert faint == pytest.approx(loud, rel=0.15)


def test_fifteen_at_once_are_all_heard_and_never_clip():
    speakers, listener = [Caller(300.0 + 100 * each, microphone=True) for each in range(15)], Caller()
    for frame in range(60):
        for player, speaker in enumerate(speakers):
            for packet in speaker.say(frame / 60):
                listener.voice.hear(player, packet, frame / 60)
        listener.listen(frame / 60, dict.fromkeys(range(15), RIGHT))
    assert listener.voice.speaking == list(range(15))
    right = listener.mixer.mix()[-RATE // 2 :, 1]
    assert np.abs(np.diff(right)).max() < 1.0  # As it would be if a sample had wrapped round.
    spectrum = np.abs(np.fft.rfft(right))
    assert sorted(2 * np.argsort(spectrum)[-15:]) == list(range(300, 1800, 100))


def test_packets_keep_to_their_limits_through_stalls_and_a_hammered_key():
    call, chance = Call(), random.Random(1)
    for _ in range(1500):
        call.frame(chance.choice([1 / 60] * 60 + [0.3, 2.0]), chance.random() < 0.8)
    times = np.array([time for time, _ in call.sent])
    assert len(times) > 500
    assert (times[30:] - times[:-30]).min() > 1.0
    assert max(len(packet) for _, packet in call.sent) <= LONGEST_PACKET == 200


def test_the_microphone_is_never_opened_by_default():
    call = Call(speaker={}).rest(0.5).talk(0.5)
    assert (call.speaker.headset.openings, call.sent, call.speaker.voice.is_sending) == (0, [], False)
    assert call.speaker.told == [MICROPHONE_IS_OFF]


def test_it_is_shut_when_it_is_turned_off_and_at_the_end():
    call = Call().talk(0.2)
    speaker = call.speaker
    for is_on in (False, True):
        speaker.settings = replace(speaker.settings, microphone=is_on)
        call.talk(0.2)
        assert speaker.headset.is_open == speaker.voice.is_sending == is_on
    speaker.voice.close()
    count = len(call.sent)
    assert (len(call.rest(0.2).talk(0.2).sent), speaker.headset.is_open, speaker.told) == (count, False, [])


def test_nothing_said_before_the_key_is_down_or_after_it_is_up_is_sent():
    call = Call().rest(1.0)
    assert call.sent == []
    call.frame(0.15)  # The key may have gone down at the very end of a slow frame.
    call.speaker.headset.height = 0.0
    call.talk(0.5)
    call.frame(0.005, talking=False)  # The fade.
    call.speaker.headset.height = 0.3
    assert np.abs(call.rest(1.0).heard()).max() < 0.005
    assert call.sent[-1][0] < call.weather.now - 0.85


def test_a_microphone_that_fails_is_reported_once_and_tried_again_at_the_next_press():
    def gone():
        raise NoVoiceError("It has gone")

    call = Call().talk(0.2)
    headset = call.speaker.headset
    headset.read = gone
    call.talk(0.5).rest(0.2)
    assert (call.speaker.told, headset.is_open) == (["It has gone"], False)
    del headset.read
    assert call.talk(0.5).listener.voice.speaking == [SPEAKER]


def test_a_muted_player_is_neither_heard_nor_shown_until_unmuted():
    call = Call().talk(0.5)
    voice = call.listener.voice
    voice.mute(SPEAKER)
    assert not call.talk(0.5).heard(0.6).any()
    assert voice.speaking == []
    voice.mute(SPEAKER, False)
    assert call.talk(0.5).heard(1.0).any()
    assert voice.speaking == [SPEAKER]
    assert call.rest(0.5).listener.voice.speaking == []


def test_malformed_packets_are_dropped():
    good = Call().talk(0.3).sent[-1][1]
    long_clip, stereo = bytes([0b11111011, 6]) + bytes(20), bytes([good[4] | 0b100])
    listener = Caller()
    for bad in (
        *(b"", good[:4], good[:50], good + bytes(5), good[:3] + b"\0" + good[4:]),
        *(
            good[:4] + stereo + good[5:],
            good[:3] + bytes([len(long_clip)]) + long_clip,
            good[:100] + long_clip,
        ),
    ):
        listener.voice.hear(1, bad, 0.0)
    listener.voice.hear(2, good, 0.0)
    assert listener.voice.speaking == [2]


def test_a_flood_of_damaged_packets_from_one_player_leaves_another_untouched():
    call, chance = Call(LEFT), random.Random(2)
    model = unpack(Call().talk(0.3).sent[-1][1])
    for frame in range(120):
        for _ in range(50):
            clip = model.clip[: chance.choice((1, 2))] + chance.randbytes(chance.randrange(1, 95))
            number = chance.choice((frame // 2 + chance.randrange(30), chance.randrange(NUMBERS)))
            call.listener.voice.hear(1, pack(model._replace(number=number, clip=clip)), call.weather.now)
            call.listener.voice.hear(1, chance.randbytes(chance.randrange(300)), call.weather.now)
        call.frame(1 / 60)
    assert call.listener.voice.speaking == [1, SPEAKER]
    assert np.isfinite(call.heard()).all()
    heard = measure(np.diff(call.heard(0.5), axis=1).repeat(2, axis=1))  # Without what is in the middle.
    assert (heard.pitch, heard.gaps) == pytest.approx((440.0, 0.0), abs=0.5)
    assert call.rest(2.0).listener.voice.speaking == []


def test_without_the_extra_it_says_how_to_get_it_and_only_when_someone_talks(monkeypatch):
    packet, told = Call().talk(0.3).sent[-1][1], []
    monkeypatch.setitem(sys.modules, "av", None)
    monkeypatch.delitem(sys.modules, "kickback.app.hosts.sdl_headset")
    settings = Settings(microphone=True)
    voice = Voice(lambda: DesktopHost.open_headset(None), OfflineMixer(), lambda: settings, told.append)
    assert (voice.outgoing(False), told) == ([], [])
    for _ in range(3):
        assert voice.outgoing(True) == []
        voice.hear(1, packet, 0.0)
        voice.play(0.0, EAR, {})
    assert ['pip install ".[voice]"' in each for each in told] == [True, True]
