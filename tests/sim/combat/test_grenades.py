import pytest
from arenas import arena, of_kind, play, until, wall

from kickback import Command, EventKind, Game
from kickback.sim.enemies.enemy import SPAWN_TICKS

THROW = Command(grenade=True)
STILL = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0, "enemies.husk.gait.sidestep": 0}


def throws(game, presses):
    return sum(
        len(of_kind(game.step(THROW) + game.step(Command()), EventKind.GRENADE)) for _ in range(presses)
    )


def test_one_grenade_kills_a_group_and_two_kills_earn_the_next():
    game = Game("flat", tuning=STILL)
    for x in (-1.5, 0, 1.5):
        game.spawn("husk", (x, 0, -7))
    play(game, SPAWN_TICKS)
    events = game.step(THROW) + play(game, 40)
    assert (len(of_kind(events, EventKind.KILL)), len(of_kind(events, EventKind.MULTIKILL))) == (3, 2)
    assert throws(game, 4) == 2


def test_there_are_two_to_begin_with():
    assert throws(Game("flat"), 4) == 2


def test_it_bounces_off_a_wall_and_goes_off_when_its_fuse_ends():
    game = Game(arena(wall(-3)))
    game.step(THROW)
    blast = until(game, EventKind.EXPLOSION)
    assert (game.tick, blast.position.z > -3) == (96, True)
    assert game.players[0].health < 100


def test_a_punch_sets_it_off_harmlessly():
    game = Game("flat")
    game.step(THROW)
    play(game, 5)
    (blast,) = of_kind(game.step(Command(punch=True)), EventKind.EXPLOSION)
    assert (blast.amount, game.players[0].health) == (pytest.approx(6.5), 100)
    assert game.players[0].velocity[2] > 5


def test_your_own_blast_hurts_the_same_on_any_difficulty():
    game = Game("flat", tuning={"difficulty.damage": 0})
    game.step(Command(pitch=-1.5708, grenade=True))
    assert until(game, EventKind.HURT).amount == 25
