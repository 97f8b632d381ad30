"""A boss's cues and tells as they reach a player: in the mix, in the visualizer, and on its body."""

from itertools import combinations

import numpy as np
import pytest
from arenas import looking_at, of_kind, play
from bouts import making, ticks_to_blow
from ears import Ears, brightness, overhear
from online import Party

from kickback import Command, EventKind
from kickback.content.sounds.cues import BEAT_CUES
from kickback.core.rng import Rng
from kickback.core.sound import Group
from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.combat.harm import Tell
from kickback.view.audio.bank import takes_of
from kickback.view.audio.director import every_sound
from kickback.view.audio.mixer import RATE
from kickback.view.effects import Effects
from kickback.view.effects.lookout import Lookout
from kickback.view.render.packing import Troop, pack_enemies
from kickback.view.ui.visualizer import Visualizer

ONE_OF_EACH = {"absolute": ("jab", "haymaker", "clap"), "morningstar": ("needle", "flail", "nova")}
HEARD_IN = int(0.15 * RATE)  # Frames: a cue has to be known before there is time to act on it.


def wave_of(tell, take=0):
    return takes_of(BEAT_CUES[tell])[take].astype(float)


def pulses(wave):
    levels = np.abs(wave[: len(wave) // 441 * 441]).reshape(-1, 441).max(axis=1)
    return int((np.diff((levels > 0.4 * levels.max()).astype(int), prepend=0) == 1).sum())


def test_the_three_cues_are_over_an_octave_apart_and_only_red_is_double():
    low, middle, high = (brightness(wave_of(tell)[:HEARD_IN]) for tell in (Tell.DODGE, Tell.FLEE, Tell.PARRY))
    assert high > 2 * middle > 4 * low
    assert {tell: pulses(wave_of(tell)) for tell in Tell} == {Tell.PARRY: 1, Tell.DODGE: 1, Tell.FLEE: 2}


@pytest.mark.parametrize(("kind_id", "combo"), ONE_OF_EACH.items())
def test_each_blow_is_a_swell_a_cue_and_a_boom_even_if_it_misses(kind_id, combo):
    game, boss = making(kind_id, *combo)
    game.world.players[0].safe_until = ticks(60)
    heard = [each for _, each in overhear(game, ticks(4.5)) if each.subject in boss.kind.attacks]
    expected = []
    for attack in map(boss.kind.attack, combo):
        boom = attack.sounds[EventKind.ERUPTION if attack.tell is Tell.FLEE else EventKind.STRIKE]
        expected += [attack.sounds[EventKind.WINDUP], BEAT_CUES[attack.tell], boom]
    assert [each.sound for each in heard] == expected


def likeness(mix, wave):
    """The most that any stretch of the mix correlates with the wave, from 0 to 1."""
    stretches = np.lib.stride_tricks.sliding_window_view(mix, len(wave))[: RATE // 30]
    return float((np.abs(stretches @ wave) / np.linalg.norm(stretches, axis=1)).max() / np.linalg.norm(wave))


def test_each_cue_is_played_and_is_most_of_what_is_heard_over_a_shotgun():
    game, boss = making("absolute", *ONE_OF_EACH["absolute"], god=True)
    sounds = [
        each
        for each in every_sound([boss.kind, *game.world.rules.weapons])
        if each.group is not Group.INTERFACE
    ]
    ears, played = Ears(game, sounds), {}
    for _ in range(ticks(4.5)):
        start, fires = (
            len(ears.mix()),
            ticks_to_blow(boss) == 20 or any(m.age == -49 for m in game.world.dangers),
        )
        starts = ears.tick(command=looking_at(game, boss.centre(), weapon=2, fire=fires))
        takes = {each.sound: each.variant for each in starts}
        played |= {tell: (start, takes[cue]) for tell, cue in BEAT_CUES.items() if cue in takes}
    mix = ears.mix().mean(axis=1)
    assert list(played) == list(Tell)
    for tell, (start, take) in played.items():
        alike = {each: likeness(mix[start:], wave_of(each, take)[:HEARD_IN]) for each in Tell}
        assert alike.pop(tell) > 0.71  # Over half of the power.
        assert max(alike.values()) < 0.3


def test_nothing_else_tings_before_a_cued_parry():
    (game, _), lookout = making("absolute", "jab"), Lookout()
    while not of_kind(play(game, 1), EventKind.STRIKE):
        lookout.observe(game.world, game.world.players[0])
        assert not lookout.cues


def test_the_visualizer_shows_every_cue_as_it_sounds():
    game, _ = making("morningstar", "needle", "stitch", "flail", "starfall", "dawn", "fall", god=True)
    visualizer, signs, count = Visualizer(), {}, 0
    words = {Tell.PARRY: "PARRY NOW", Tell.DODGE: "DODGE NOW", Tell.FLEE: "GET OUT NOW"}
    for _ in range(ticks(15)):
        cues = of_kind(game.step(Command()), EventKind.CUE)
        visualizer.observe(game.world, game.world.players[0])
        for cue in cues:
            assert visualizer.marks[0].caption == words[cue.subject.tell]
            signs[cue.subject.tell], count = visualizer.marks[0].sign, count + 1
    assert count == 11
    assert all(one.strokes != other.strokes for one, other in combinations(signs.values(), 2))


def lamps(game, boss):
    """What the shader is told: from 1 up, a tell."""
    troop = Troop(boss.kind, dict.fromkeys(boss.kind.rig.clips, 0.0))
    pack_enemies(game.world, {boss.kind.id: troop}, boss.centre(), [], 0.0, 10.0)
    return np.frombuffer(troop.records[0].getvalue(), np.float32)[17]


@pytest.mark.parametrize(
    ("kind_id", "shown"), [("absolute", [True, True, True]), ("morningstar", [True, False, False])]
)
def test_which_tells_show_on_the_body(kind_id, shown):
    flashes = []
    for attack_id in ONE_OF_EACH[kind_id]:
        game, boss = making(kind_id, attack_id, god=True)
        while ticks_to_blow(boss) > 8:
            play(game, 1)
        signs = Effects(game.world, Rng(1), ZERO, {}).sprites.records()
        flashes.append((bool(signs), lamps(game, boss) >= 1.0))
    assert flashes == [(each, each) for each in shown]


def test_a_guest_hears_every_cue():
    party = Party("boss:absolute", setup={"god": True})
    guest, called = party.join(), []
    for _ in range(ticks(11)):
        party.tick()
        called += [cue.subject.id for cue in of_kind(party.world.events, EventKind.CUE)]
    assert [cue.subject.id for cue in guest.saw(EventKind.CUE)][:3] == called[:3] == ["jab", "jab", "cross"]
