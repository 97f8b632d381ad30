from dataclasses import replace

import numpy as np
import pytest
from acts import NOBODY, tiny_act
from scores import short_score

from kickback import Game
from kickback.content.levels import load_level
from kickback.core.brush import Bounds
from kickback.core.score import Stinger, Track
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.damage import kill_player
from kickback.sim.command import RETRY, Command
from kickback.sim.level import Region, Wave
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.waves.objectives import Survive
from kickback.view.audio.music import library
from kickback.view.audio.music.conductor import Conductor
from kickback.view.audio.offline import OfflineMixer

BAND = {Track.HARMONY, Track.DRUMS, Track.BASS, Track.LEAD}


@pytest.fixture(autouse=True)
def short_pieces(home, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("KICKBACK_HOME", str(tmp_path_factory.getbasetemp() / "short-pieces"))
    monkeypatch.setattr(library, "load_score", short_score)


class Desk(OfflineMixer):
    """Notes each gain that each stem is given."""

    def __init__(self):
        super().__init__()
        self.started = []

    def play_stems(self, stems, gain, looped):
        deck, gains = super().play_stems(stems, gain, looped), [[gain] for _ in stems]
        set_gain = deck.set_gain
        deck.set_gain = lambda stem, gain: (gains[stem].append(gain), set_gain(stem, gain))
        self.started += [(stem, deck, each) for stem, each in zip(stems, gains, strict=True)]
        return deck

    def gain_of(self, wanted):
        return sum(gains[-1] for stem, deck, gains in self.started if stem is wanted and deck.is_playing())


class Listener:
    def __init__(self, *husks, at_title=False, **changes):
        """A wave of each number of husks."""
        waves = tuple(Wave("Husks", {"husk": count}, at_once=count) for count in husks)
        spawns = (Vec3(0.0, 0.0, 60.0),)
        level = replace(
            load_level("flat"), waves=waves, ground_spawns=spawns, **{"music": "bazaar"} | changes
        )
        self.game, self.desk = Game(level, god=True, difficulty="lenient"), Desk()
        self.world, self.music = self.game.world, Conductor(self.desk)
        self.music.enter(level, at_title)
        list(self.music.library.steps())

    def wait(self, seconds, volume=1.0, command=None, **state):
        for _ in range(ticks(seconds)):
            self.game.step(command or Command())
            self.hear(volume, **state)

    def hear(self, volume=1.0, **state):
        self.music.observe(self.world, self.world.players[0])
        self.music.update(TICK, volume, **state)
        self.desk.advance(TICK)

    def gains(self, piece="bazaar"):
        recording = self.music.library.get(piece)
        stems = recording.tracks | recording.stingers
        return {kind: gain for kind, stem in stems.items() if (gain := self.desk.gain_of(stem))}

    def heard(self, piece="bazaar"):
        return set(self.gains(piece))

    def leave_alive(self, count):
        del self.world.enemies[count:]


def test_the_band_comes_in_with_the_fight_and_leaves_the_last_enemy_to_the_drums():
    listener = Listener(10, 10)
    listener.wait(2)
    assert listener.heard() == {Track.HARMONY}
    listener.wait(2)
    assert listener.heard() == BAND - {Track.LEAD}
    listener.wait(4)
    assert listener.heard() == BAND
    listener.leave_alive(2)
    listener.wait(1)
    assert listener.heard() == BAND
    listener.leave_alive(1)
    listener.wait(1)
    assert listener.heard() == {Track.DRUMS}
    listener.leave_alive(0)
    listener.wait(1)
    assert listener.heard() == {Stinger.CLEAR, Track.HARMONY}


def test_an_enemy_that_came_alone_keeps_the_band_and_victory_silences_it_for_a_while():
    listener = Listener(1)
    listener.wait(5)
    assert listener.heard() >= {Track.HARMONY, Track.DRUMS}
    listener.leave_alive(0)
    listener.wait(1)
    assert listener.heard() == {Stinger.VICTORY}
    listener.wait(4)
    assert listener.heard() == {Track.HARMONY}


def test_a_retry_cuts_the_stinger_of_a_death_short():
    listener = Listener(3)
    listener.wait(3)
    kill_player(listener.world, listener.world.players[0])
    listener.hear()
    listener.wait(0.6)
    assert listener.heard() == {Stinger.DEATH}
    listener.wait(TICK, command=Command(action=RETRY))
    listener.wait(0.6)
    assert listener.heard() == {Track.HARMONY}


def test_with_no_waves_speed_brings_the_band_in():
    listener = Listener()
    listener.wait(3)
    assert listener.heard() == {Track.HARMONY, Track.DRUMS}
    for _ in range(ticks(3)):
        listener.world.players[0].pawn.body.velocity = Vec3(20.0, 0.0, 0.0)
        listener.wait(TICK)
    assert listener.heard() == BAND


def test_overdrive_adds_its_layer_and_a_hum_that_hurries_at_the_end():
    listener = Listener()
    listener.world.players[0].pawn.overdrive = ticks(4)
    listener.wait(2.4)
    assert listener.heard() - BAND == {Track.OVERDRIVE, Track.HUM}
    listener.wait(0.8)
    assert listener.heard() - BAND == {Track.OVERDRIVE, Track.HURRIED_HUM}
    listener.wait(1.5)
    assert listener.heard() <= BAND


@pytest.mark.parametrize(
    ("state", "gain"),
    [({"volume": 0.4}, 0.4), ({"volume": 0.0}, 0), ({"duck": 1.0}, 0.5), ({"paused": True}, 0.35)],
)
def test_the_setting_a_duck_and_a_pause_turn_it_down(state, gain):
    listener = Listener()
    listener.wait(2)
    assert listener.gains()[Track.DRUMS] == 1.0
    listener.wait(0.5, **state)
    assert listener.gains().get(Track.DRUMS, 0) == pytest.approx(gain)


def test_no_gain_jumps_even_after_a_stall():
    listener = Listener()
    listener.wait(1)
    for volume in (0.0, 1.0, 1.0, 0.2):
        listener.music.update(2.0, volume)
    assert max(np.abs(np.diff(gains)).max(initial=0) for _, _, gains in listener.desk.started) < 0.041


def test_a_region_crossfades_to_its_own_piece_and_keeps_it_through_its_margin():
    region = Region(bounds=Bounds(Vec3(100.0, -5.0, -9.0), Vec3(120.0, 9.0, 9.0)), music="legion")
    listener = Listener(regions=(region,))

    def pieces_at(x, seconds):
        listener.game.place(0, (x, 0, 0))
        listener.wait(seconds)
        return [listener.gains(piece).get(Track.DRUMS, 0.0) for piece in ("bazaar", "legion")]

    assert pieces_at(97, 2) == [1, 0]
    assert pieces_at(110, 0.75) == pytest.approx([0.71, 0.71], abs=0.03)
    assert pieces_at(97, 1) == [0, 1]
    assert pieces_at(80, 2) == [1, 0]
    assert len({deck for _, deck, _ in listener.desk.started if deck.is_playing()}) == 1


def test_the_title_has_its_own_piece_and_a_level_that_names_none_has_the_default():
    title, unnamed = Listener(at_title=True), Listener(music="")
    title.wait(1)
    unnamed.wait(1)
    assert (title.heard("embers"), title.heard("bazaar")) == (BAND, set())
    assert unnamed.heard("foundry")


def test_music_follows_the_act_and_the_wave_and_the_last_piece_plays_until_the_next_is_ready():
    listener = Listener()
    listener.game = Game(tiny_act(music="legion"))
    listener.world = listener.game.world
    listener.wait(0.5)
    first = listener.music.library.get("bazaar").tracks[Track.HARMONY]
    while not listener.world.stop:
        listener.wait(0.1, command=Command((0.0, 1.0)))
    listener.wait(2)
    assert listener.desk.gain_of(first)
    list(listener.music.library.steps())
    listener.wait(2)
    assert (listener.desk.gain_of(first), listener.heard("legion")) == (0, {Track.HARMONY})


def test_after_a_last_wave_with_its_own_piece_the_levels_plays_the_run_out():
    listener = Listener()
    listener.game = Game(replace(listener.world.stage.level, waves=(replace(NOBODY, music="legion"),)))
    listener.world = listener.game.world
    listener.music.enter(listener.world.stage.level)
    list(listener.music.library.steps())
    assert listener.music.library.get("bazaar") is None
    while listener.game.outcome == "playing":
        listener.wait(0.1)
    list(listener.music.library.steps())
    listener.wait(1)
    assert (listener.heard("legion"), listener.heard()) == ({Stinger.VICTORY}, set())
    listener.wait(8)
    assert (listener.heard("legion"), listener.heard()) == (set(), BAND)


def test_a_boss_alone_has_the_whole_band():
    listener = Listener()
    listener.game.spawn("warden", (0.0, 0.0, -60.0))
    listener.wait(4)
    assert listener.heard() == BAND


def test_a_sandbox_has_the_whole_band_at_a_standstill():
    listener = Listener(sandbox=Sandbox())
    listener.wait(4)
    assert listener.heard() == BAND


def test_an_objective_builds_to_the_whole_band_with_nobody_to_fight():
    listener = Listener()
    wave = Wave("Wait", {"husk": 1}, at_once=0, objective=Survive(title="Wait", seconds=12.0))
    listener.game = Game(replace(listener.world.stage.level, waves=(wave,)))
    listener.world = listener.game.world
    listener.wait(6)
    assert listener.heard() == BAND - {Track.LEAD}
    listener.wait(7)
    assert listener.heard() == BAND


@pytest.mark.parametrize(("phase", "piece"), [(1, "maw"), (2, "leviathan")])
def test_a_waves_piece_can_wait_for_a_phase_of_its_boss(phase, piece):
    listener = Listener()
    listener.game = Game("boss:leviathan", phase=phase, god=True)
    listener.world = listener.game.world
    listener.music.enter(listener.world.stage.level)
    list(listener.music.library.steps())
    listener.wait(6)
    assert [each for each in ("maw", "leviathan") if listener.heard(each)] == [piece]
