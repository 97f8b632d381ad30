import weakref
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kickback import Command, Game
from kickback.content.bosses import BOSSES
from kickback.content.levels import load_level
from kickback.core.sound import Click, Group, Ring, Sound
from kickback.formats.settings import Settings
from kickback.formats.setup import rules_for
from kickback.view.audio import bank, synth
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.offline import OfflineMixer
from kickback.view.presenter import Presenter

pytestmark = pytest.mark.cold

TICK = Sound(Group.WORLD, level=-30).of(Click(3000))
TING = TICK.of(Ring(2000, 0.05))


@pytest.fixture(autouse=True)
def synthesized(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> list[Sound]:
    """Every sound that was made rather than read from an initially empty cache."""
    made: list[Sound] = []
    synthesize = synth.synthesize

    def spy(sound: Sound) -> synth.Takes:
        made.append(sound)
        return synthesize(sound)

    monkeypatch.setenv("KICKBACK_HOME", str(tmp_path))
    monkeypatch.setattr(synth, "synthesize", spy)
    return made


def test_a_second_start_reads_the_cache(synthesized: list[Sound]) -> None:
    first, second = SoundBank([TICK]).build(), SoundBank([TICK]).build()
    assert synthesized == [TICK]
    assert np.array_equal(first[TICK], second[TICK])


def test_only_a_changed_recipe_is_made_again(synthesized: list[Sound]) -> None:
    louder = replace(TING, level=-28)
    SoundBank([TICK, TING]).build()
    SoundBank([TICK, louder]).build()
    assert synthesized == [TICK, TING, louder]


def test_a_new_synthesizer_retires_the_cache(
    synthesized: list[Sound], monkeypatch: pytest.MonkeyPatch
) -> None:
    SoundBank([TICK]).build()
    monkeypatch.setattr(bank, "SYNTHESIZER", ("synth",))
    SoundBank([TICK]).build()
    assert synthesized == [TICK, TICK]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-12], lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:]],
    ids=["emptied", "cut short", "one bit flipped"],
)
def test_a_damaged_cache_is_repaired(damage: Callable[[bytes], bytes], tmp_path: Path) -> None:
    expected = SoundBank([TICK]).build()[TICK]
    (file,) = tmp_path.rglob("*.bin")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert np.array_equal(SoundBank([TICK]).build()[TICK], expected)
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path: Path) -> None:
    (tmp_path / "cache").write_text("A file in the folder's place stops even an administrator.")
    assert SoundBank([TICK]).build()[TICK].any()


def test_each_step_makes_one_sound_and_reports_progress(synthesized: list[Sound]) -> None:
    sounds = SoundBank([TICK, TING, TICK])
    assert [(share, len(synthesized)) for share in sounds.build_in_steps()] == [(0.5, 1), (1.0, 2)]
    assert list(sounds.build()) == synthesized == [TICK, TING]


@pytest.mark.parametrize("writable", [True, False])
def test_on_demand_nothing_is_made_before_the_steps_or_after_them(
    synthesized: list[Sound], tmp_path: Path, writable: bool
) -> None:
    if not writable:
        (tmp_path / "cache").write_text("In the folder's place.")
    sounds = SoundBank([TICK, TING], on_demand=True)
    takes = sounds.build()
    assert not synthesized
    assert takes[TING].any()
    list(sounds.build_in_steps())
    assert synthesized == [TING, TICK]
    assert takes[TICK].any()
    assert synthesized == [TING, TICK]


def test_the_sounds_of_dangers_further_on_in_an_act_are_made_as_it_loads(synthesized):
    organ, flare = (load_level(each).waves[-1].dangers[0].harm for each in ("nave", "orrery"))
    list(SoundDirector(SoundBank([]), OfflineMixer()).prepare(load_level("act2")))
    assert {*organ.sounds.values(), *flare.sounds.values()} <= set(synthesized)


def test_a_bosss_sounds_are_let_go_with_its_level():
    bank = SoundBank(every_sound(rules_for().definitions()), on_demand=True)
    game, entrance = Game("boss:warden", god=True), BOSSES["warden"].voice.spawn
    director, presenter = SoundDirector(bank, OfflineMixer()), Presenter(game.world, set())
    while not game.enemies or game.world.enemies[0].phase_age < 5:
        game.step(Command())
        presenter.observe(game.world, Settings(), None, director)
    held = weakref.ref(bank[entrance])
    director.enter(game.world)
    assert held() is not None
    director.enter(Game("yard").world)
    assert held() is None
