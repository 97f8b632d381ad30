from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest

from kickback.content.enemies import ENEMIES
from kickback.content.sounds import COMMON_SOUNDS, MENU_MOVE, PARRY_TELL
from kickback.core.sound import Click, Group, Noise, Sound, Thump
from kickback.core.vec import ZERO, Vec3
from kickback.sim.definition import Definition
from kickback.sim.events import Event, EventKind
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.mixer import VOICES
from kickback.view.audio.offline import OfflineMixer
from kickback.view.audio.voices import HEADROOM, VOICE_CAPS
from kickback.view.effects.lookout import Cue

ME, FRIEND = 0, 1
RIGHT, AHEAD = Vec3(1.0, 0.0, 0.0), Vec3(0.0, 0.0, -1.0)

BLAST = (Click(3000), Thump(240, 50, 0.3), Noise(2500, 500, 0.3, gain=1.5))
SHOT = Sound(Group.GUN, level=-13, drive=6, tail=0.8).of(*BLAST)
ROAR = Sound(Group.ENEMY, level=-19, drive=4, tail=0.8).of(*BLAST)
GUN = Definition(id="gun", sounds={EventKind.FIRE: SHOT})
FOE = Definition(id="foe", sounds={EventKind.WINDUP: PARRY_TELL, EventKind.STRIKE: ROAR, EventKind.HIT: ROAR})


class Start(NamedTuple):
    voice: int
    sample: int
    gain: float
    pan: float


class Listener(OfflineMixer):
    """Stands at the origin looking ahead, and notes which voices each tick starts."""

    def __init__(self, bank: SoundBank) -> None:
        super().__init__()
        self.starts: list[Start] = []
        self.director = SoundDirector(bank, self)

    def start(self, voice: int, sample: int, gain: float, pan: float) -> None:
        super().start(voice, sample, gain, pan)
        self.starts.append(Start(voice, sample, gain, pan))

    def tick(self, *events: Event) -> list[Start]:
        self.starts = []
        self.director.hear(list(events), ME, ZERO, RIGHT)
        self.advance(1 / 60)
        return self.starts


@pytest.fixture(scope="module")
def bank(tmp_path_factory: pytest.TempPathFactory) -> Iterator[SoundBank]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KICKBACK_HOME", str(tmp_path_factory.mktemp("home")))
        yield SoundBank(every_sound([GUN, FOE]))


@pytest.fixture
def listener(bank: SoundBank) -> Listener:
    return Listener(bank)


def first_start(bank: SoundBank, event: Event) -> Start:
    (start,) = Listener(bank).tick(event)
    return start


def test_every_kind_of_event_has_a_sound_or_an_explicit_silence() -> None:
    assert set(COMMON_SOUNDS) == set(EventKind)


def test_every_group_has_voices_that_the_mixer_can_play() -> None:
    assert set(VOICE_CAPS) == set(Group)
    assert sum(VOICE_CAPS.values()) <= VOICES


def test_a_subject_replaces_the_common_sound_only_where_it_has_its_own(bank: SoundBank) -> None:
    common = first_start(bank, Event(EventKind.HIT, AHEAD))
    assert first_start(bank, Event(EventKind.HIT, AHEAD, subject=GUN)) == common
    assert first_start(bank, Event(EventKind.HIT, AHEAD, subject=FOE)).sample != common.sample


def test_a_silent_event_starts_nothing(listener: Listener) -> None:
    assert listener.tick(Event(EventKind.PELLET, AHEAD, ME, subject=GUN)) == []


@pytest.mark.parametrize(("side", "near", "far"), [(-5.0, 0, 1), (5.0, 1, 0)])
def test_a_sound_is_louder_in_the_nearer_ear(listener: Listener, side: float, near: int, far: int) -> None:
    listener.tick(Event(EventKind.IMPACT, RIGHT * side, ME))
    peaks = np.abs(listener.mix()).max(axis=0)
    assert peaks[near] > 3 * peaks[far] > 0


def test_sounds_fade_with_distance_and_are_muffled_behind_or_far_away(bank: SoundBank) -> None:
    near, middle, far, behind = (
        first_start(bank, Event(EventKind.IMPACT, AHEAD * metres)) for metres in (5.0, 20.0, 60.0, -5.0)
    )
    assert near.gain > middle.gain > far.gain > 0
    assert near.sample == middle.sample != far.sample == behind.sample


@pytest.mark.parametrize("kind", [EventKind.HIT, EventKind.HEAD_HIT, EventKind.KILL])
def test_only_the_shooter_hears_a_confirmation_at_any_range(bank: SoundBank, kind: EventKind) -> None:
    mine, theirs = (first_start(bank, Event(kind, RIGHT * 90.0, player)) for player in (ME, FRIEND))
    assert (mine.gain, mine.pan) == (HEADROOM, 0.0)
    assert theirs.gain < 0.2 * HEADROOM
    assert theirs.pan > 0.5


def test_a_wind_up_is_placed_but_clear_from_far_behind(bank: SoundBank) -> None:
    near = first_start(bank, Event(EventKind.WINDUP, AHEAD, ME, subject=FOE))
    far = first_start(bank, Event(EventKind.WINDUP, (RIGHT - AHEAD) * 60.0, ME, subject=FOE))
    assert far.sample == near.sample
    assert far.gain > 0.4 * HEADROOM
    assert far.pan > 0.5


def test_pellets_merge_into_one_voice_at_the_nearest(listener: Listener) -> None:
    pellets = [Event(EventKind.IMPACT, RIGHT * (-4.0 if index == 9 else 12.0)) for index in range(18)]
    (start,) = listener.tick(*pellets)
    assert start.pan < 0


def test_variants_never_repeat_back_to_back(listener: Listener) -> None:
    samples = [listener.tick(Event(EventKind.FIRE, ZERO, ME, subject=GUN))[0].sample for _ in range(60)]
    assert len(set(samples)) == SHOT.variants
    assert all(one != other for one, other in pairwise(samples))


def test_a_crowd_keeps_to_its_voices_and_leaves_the_gun_and_wind_ups_theirs(listener: Listener) -> None:
    crowd = [Event(EventKind.STRIKE, AHEAD, subject=FOE), Event(EventKind.FIRE, AHEAD, FRIEND, subject=GUN)]
    taken = {start.voice for _ in range(30) for start in listener.tick(*crowd)}
    assert len(taken) == VOICE_CAPS[Group.ENEMY] + VOICE_CAPS[Group.WORLD]
    urgent = [Event(EventKind.FIRE, ZERO, ME, subject=GUN), Event(EventKind.WINDUP, AHEAD, subject=FOE)]
    assert len({start.voice for start in listener.tick(*crowd, *urgent)} - taken) == 2


def test_a_faint_sound_does_not_cut_loud_ones_short(listener: Listener) -> None:
    for _ in range(VOICE_CAPS[Group.ENEMY]):
        listener.tick(Event(EventKind.STRIKE, AHEAD, subject=FOE))
    assert listener.tick(Event(EventKind.STRIKE, AHEAD * 100.0, subject=FOE)) == []


def test_a_menu_always_answers(listener: Listener) -> None:
    for _ in range(10):
        listener.director.play(MENU_MOVE)
    assert [start.pan for start in listener.starts] == [0.0] * 10


def test_a_sound_missing_from_the_bank_is_silent_and_reported_once(
    listener: Listener, caplog: pytest.LogCaptureFixture
) -> None:
    stranger = SHOT.of(Click(100))
    listener.director.play(stranger)
    listener.director.play(stranger)
    assert listener.starts == []
    assert len(caplog.records) == 1


def test_a_close_fight_does_not_clip_even_without_a_limiter(listener: Listener) -> None:
    shot = [Event(EventKind.FIRE, ZERO, ME, subject=GUN)]
    shot += [Event(kind, AHEAD * 3.0, ME) for kind in (EventKind.HIT, EventKind.KILL, EventKind.IMPACT)]
    attack = [Event(kind, RIGHT * 3.0, subject=FOE) for kind in (EventKind.WINDUP, EventKind.STRIKE)]
    for tick in range(300):
        listener.tick(*shot * (tick % 20 == 0), *attack * (tick % 7 == 0))
    assert 0.4 < np.abs(listener.mix()).max() < 1.0


@pytest.mark.parametrize("cue", Cue)
def test_every_cue_is_heard(bank: SoundBank, cue: Cue) -> None:
    listener = Listener(bank)
    listener.director.hear([], ME, ZERO, RIGHT, cues=[(cue, AHEAD)])
    assert len(listener.starts) == 1


def test_a_bomb_with_no_sound_of_its_own_explodes(bank: SoundBank) -> None:
    bomb = replace(ENEMIES["mite"].attacks[0], sounds={})
    explosion = first_start(bank, Event(EventKind.EXPLOSION, AHEAD))
    assert first_start(bank, Event(EventKind.BURST, AHEAD, subject=bomb)) == explosion
