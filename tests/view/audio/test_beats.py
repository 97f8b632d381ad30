from dataclasses import replace

import pytest
from arenas import play
from ears import Ears, overhear

from kickback import Command, Game
from kickback.core.sound import Click, Group, Noise, Sound
from kickback.sim.events import Event, EventKind
from kickback.view.audio.director import every_sound
from kickback.view.audio.hearing import Hearing

OUT, IN, BOLT = (Sound(Group.HANDS, level=-30).of(Click(pitch)) for pitch in (1000, 2000, 3000))
NOTHING = Sound(Group.HANDS, level=-30)
SOUNDS = {EventKind.RELOAD: OUT.then(0.5, IN).then(0.9, BOLT), EventKind.FIRE: NOTHING.then(0.5, BOLT)}
RELOAD = Command(reload=True)


def armed(**changes):
    game = Game("flat")
    play(game, 30)
    player = game.world.players[0]
    gun = player.pawn.gun
    gun.weapon = replace(gun.weapon, **{"sounds": SOUNDS} | changes)
    player.weapons[player.pawn.guns.index(gun)] = gun.weapon
    gun.ammo = gun.weapon.magazine - 1
    return game


def beats(heard):
    return [(tick, each.sound) for tick, each in heard if each.sound in (IN, BOLT)]


@pytest.mark.parametrize(("seconds", "later"), [(1.0, (30, 54)), (0.5, (15, 27))])
def test_beats_come_at_their_shares_of_the_time_that_a_reload_really_takes(seconds, later):
    heard = overhear(armed(reload=seconds), 70, RELOAD)
    began = heard[0][0]
    assert beats(heard) == [(began + later[0], IN), (began + later[1], BOLT)]
    assert all(each.position is None for _, each in heard)


def test_a_bolt_follows_a_shot_whose_own_sound_is_empty():
    game, hearing = armed(), Hearing()
    heard = overhear(game, 1, Command(fire=True, pitch=1.5), hearing) + overhear(game, 60, None, hearing)
    assert [each.sound for _, each in heard if each.cause is EventKind.FIRE] == [BOLT]


def test_a_refunded_shot_works_no_bolt():
    game, hearing = armed(), Hearing()
    game.step(Command(fire=True))
    gun = game.world.players[0].pawn.gun
    gun.cooldown, gun.ammo = 0, gun.ammo + 1
    hearing.observe(game.world, game.world.players[0])
    assert beats(overhear(game, 60, None, hearing)) == []


def test_a_switch_cancels_the_beats_to_come():
    game, hearing = armed(reload=1.0), Hearing()
    assert len(beats(overhear(game, 40, RELOAD, hearing))) == 1
    assert beats(overhear(game, 40, Command(weapon=4), hearing)) == []


@pytest.mark.parametrize(("dead", "left"), [(0, 0), (1, 2)])
def test_only_the_players_own_death_cancels_them(dead, left):
    game, hearing = armed(reload=1.0), Hearing()
    overhear(game, 5, RELOAD, hearing)
    game.world.events.append(Event(EventKind.DEATH, game.world.players[0].pawn.eye(), dead))
    hearing.observe(game.world, game.world.players[0])
    assert len(beats(overhear(game, 60, None, hearing))) == left


def test_a_switch_cuts_short_the_beat_that_is_sounding():
    long = NOTHING.of(Noise(900, 900, 0.1, hold=1.0))
    ears = Ears(armed(sounds={EventKind.RELOAD: long}), [long])
    (start,) = ears.tick(command=RELOAD)
    ears.record(7, command=Command(weapon=4))
    assert ears.gains[start.voice] == 0.0


def test_beats_are_banked_and_an_empty_sound_is_not():
    banked = every_sound([armed().world.players[0].pawn.gun.weapon])
    assert {IN, BOLT} <= set(banked)
    assert SOUNDS[EventKind.FIRE] not in banked


def test_a_beat_outside_its_action_is_refused():
    with pytest.raises(ValueError, match="not at 45"):
        OUT.then(45, IN)
