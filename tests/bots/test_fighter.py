import math
import statistics

import pytest
from arenas import arena, duel, dummy, play, wall

from kickback import Game
from kickback.bots import make_bot
from kickback.bots.fighter import Fighter
from kickback.bots.skill import Skill
from kickback.content.weapons import WEAPONS
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError


def degrees_between(one, other):
    return math.degrees(math.acos(min(one.unit().dot(other.unit()), 1)))


def run(game, bot, ticks):
    commands = []
    while len(commands) < ticks and game.outcome == "playing":
        commands.append(bot.command(game.world))
        game.step(commands[-1])
    return commands


def test_solid_wins_the_yard_without_turning_faster_than_a_hand():
    game = Game("yard", 1)
    views = [direction(command.yaw, command.pitch) for command in run(game, make_bot("solid"), 180 * 60)]
    assert game.outcome == "won"
    assert max(map(degrees_between, views, views[1:])) * 60 <= 720


@pytest.mark.parametrize("name", ["idle", "camper"])
def test_standing_still_loses_the_yard(name):
    game = Game("yard", 1)
    run(game, make_bot(name), 180 * 60)
    assert game.outcome == "lost"


def test_novice_wins_the_yard_on_lenient():
    game = Game("yard", 1, difficulty="lenient")
    run(game, make_bot("novice"), 300 * 60)
    assert game.outcome == "won"


def test_varying_its_guns_outscores_holding_to_one():
    def score(skill):
        game = Game("yard", 1, god=True)
        run(game, Fighter(0, 1, skill), 180 * 60)
        assert game.outcome == "won"
        return game.world.players[0].tally.score

    assert score(Skill()) > max(score(Skill(only_slot=WEAPONS[gun].slot)) for gun in ("revolver", "shotgun"))


@pytest.mark.parametrize(("name", "degrees"), [("solid", 2), ("novice", 5)])
def test_a_bot_errs_by_about_its_own_angle(name, degrees):
    harmless = {"difficulty.attackers": 0, "enemies.husk.gait.speed": 0}
    for gun in WEAPONS:
        harmless |= {f"weapons.{gun}.primary.{dial}": 0 for dial in ("damage", "shove", "kickback")}
    game, husk = duel("husk", (0, 0, -20), tuning=harmless | {"movement.run_speed": 0})
    bot, pawn, squares = make_bot(name), game.world.players[0].pawn, []
    for _ in range(2000):
        run(game, bot, 1)
        squares.append(degrees_between(pawn.aim(), husk.centre() - pawn.eye()) ** 2)
    assert 0.9 < math.sqrt(statistics.mean(squares[120:])) / degrees < 1.15


@pytest.mark.parametrize("moment", range(30, 36))
@pytest.mark.parametrize(
    ("name", "seconds", "surprise"),
    [("solid", 0.2, "moves"), ("solid", 0.2, "vanishes"), ("solid", 0.2, "shoots"), ("novice", 0.4, "moves")],
)
def test_a_bot_reacts_to_nothing_sooner_than_its_time(name, seconds, surprise, moment):
    def commands(surprised):
        game, husk = dummy("husk", (0, 0, -14))
        bot, player = make_bot(name), game.world.players[0]
        husk.health = 1e6
        run(game, bot, moment)
        if surprised and surprise == "moves":
            husk.body.position += Vec3(4.0, 0.0, 0.0)
        elif surprised and surprise == "vanishes":
            game.world.enemies = []
        elif surprised:
            husk.kind.attacks[0].release(game.world, husk, player)
        return run(game, bot, 60)

    same = [one == other for one, other in zip(commands(False), commands(True), strict=True)]
    assert same.index(False) / 60 >= seconds


def test_solid_knows_nothing_of_a_quiet_enemy_behind_a_wall():
    def commands(x):
        game, _ = dummy("husk", (x, 0, -25), arena(wall(-5)))
        play(game, 1)
        return run(game, make_bot("solid"), 120)

    assert commands(-10) == commands(10)


def test_an_unknown_bot_gets_a_near_match():
    with pytest.raises(InputError, match="did you mean solid"):
        make_bot("soild")
