from itertools import combinations, pairwise

import numpy as np
import pytest
from arenas import duel, dummy, looking_at, play
from ears import overhear, whole_bank

from kickback import Game
from kickback.content.enemies import ENEMIES
from kickback.core.sound import Choir, Group
from kickback.sim.enemies.attacks import Detonate
from kickback.sim.events import Event, EventKind
from kickback.view.audio.chorus import NEAREST, Chorus
from kickback.view.audio.hearing import Hearing
from kickback.view.audio.mixer import RATE

FIGHTERS = [kind for kind in ENEMIES.values() if not kind.id.endswith("_target")]
STANDING = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0}


def sings(sound):
    return any(isinstance(layer, Choir) for layer in sound.layers)


@pytest.mark.parametrize("kind", FIGHTERS, ids=lambda kind: kind.id)
def test_every_kind_has_the_whole_set(kind):
    voice = kind.voice
    assert all(sings(sound) for sound in (voice.spawn, voice.idle, voice.hurt, voice.death))
    assert (voice.step is None) == kind.gait.is_rooted()
    for attack in kind.attacks:
        assert attack.sounds[EventKind.WINDUP].group is Group.TELL
        assert sings(attack.sounds[EventKind.WINDUP])
        assert attack.sounds[EventKind.BURST if isinstance(attack, Detonate) else EventKind.STRIKE].layers


@pytest.mark.parametrize("part", ["spawn", "idle", "hurt", "death"])
def test_no_two_kinds_have_a_like_spectrum(part):
    def thirds_of_octaves(kind):
        power = np.abs(np.fft.rfft(whole_bank().build()[getattr(kind.voice, part)][0], RATE)) ** 2
        bands = np.add.reduceat(power, np.geomspace(63, 8000, 22).astype(int))
        return bands / np.linalg.norm(bands)

    spectra = {kind.id: thirds_of_octaves(kind) for kind in FIGHTERS}
    assert [pair for pair in combinations(spectra, 2) if spectra[pair[0]] @ spectra[pair[1]] > 0.9] == []


def test_an_enemy_is_heard_to_spawn_murmur_be_hurt_and_die_where_it_is():
    game, hearing, voice = Game("flat", tuning=STANDING), Hearing(), ENEMIES["husk"].voice
    game.spawn("husk", (0, 0, -14))
    heard = overhear(game, 70, None, hearing)
    heard += overhear(
        game, 300, looking_at(game, game.world.enemies[0].centre(), fire=True, weapon=1), hearing
    )
    spoken = [each for _, each in heard if each.sound in (voice.spawn, voice.idle, voice.hurt, voice.death)]
    assert list(dict.fromkeys(each.sound for each in spoken)) == [
        voice.spawn,
        voice.idle,
        voice.hurt,
        voice.death,
    ]
    assert all(each.position.z < -12 for each in spoken)


@pytest.mark.parametrize("kind", ["husk", "brute", "raptor"])
def test_steps_and_wingbeats_keep_time_with_the_stride(kind):
    game, enemy = duel(kind, (0, 0, -25), tuning={"difficulty.attackers": 0})
    hearing, footfalls = Hearing(), []
    for _ in range(200):
        if any(each.sound is enemy.kind.voice.step for _, each in overhear(game, 1, None, hearing)):
            footfalls.append(enemy.travelled / enemy.kind.stride * enemy.kind.voice.footfalls)
    assert len(footfalls) >= 3
    assert all(made % 1.0 < 0.1 for made in footfalls)
    assert all(round(later - made) == 1 for made, later in pairwise(footfalls))


def test_one_that_stands_still_makes_no_steps():
    game, _ = dummy("husk", (0, 0, -5))
    assert {each.cause for _, each in overhear(game, 120)} == {None}


def test_in_a_crowd_only_the_nearest_few_chatter():
    game, hearing = Game("flat", tuning=STANDING), Hearing()
    for index in range(40):
        game.spawn("husk", (index % 8 * 3 - 10, 0, -14 - index // 8 * 3))
    near = {game.spawn("husk", (index * 3 - 4, 0, 5)) for index in range(NEAREST)}
    overhear(game, 54, None, hearing)
    speakers = [each.enemy for _, each in overhear(game, 400, None, hearing)]
    assert 3 <= len(speakers) <= 8
    assert len(set(speakers)) > 2
    assert set(speakers) <= near


def test_cries_are_rationed_and_go_to_the_nearest():
    game, chorus = Game("flat", tuning=STANDING), Chorus()
    for metres in (20, 5, 12):
        game.spawn("husk", (0, 0, -metres))
    play(game, 60)
    world, cries = game.world, []
    for _ in range(60):
        play(game, 1)
        world.events += [Event(EventKind.HIT, each.centre(), 0, each.id, each.kind) for each in world.enemies]
        cries += [each.enemy for each in chorus.observe(world, world.players[0].pawn.eye()) if each.cause]
    assert cries == [world.enemies[1].id] * 4


def test_a_tick_looks_at_only_a_few_of_a_thousand():
    class Counted(list):
        looked_at = 0

        def __getitem__(self, index):
            found = super().__getitem__(index)
            self.looked_at += len(found) if isinstance(found, list) else 1
            return found

        def __iter__(self):
            self.looked_at += len(self)
            return super().__iter__()

    game, chorus = Game("flat"), Chorus()
    for index in range(1000):
        game.spawn("husk", (index % 32 - 16, 0, index // 32 - 16))
    world = game.world
    world.enemies = Counted(world.enemies)
    for _ in range(100):
        chorus.observe(world, world.players[0].pawn.eye())
    assert 0 < world.enemies.looked_at / 100 < 80
