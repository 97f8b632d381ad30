"""The Bulwark, fought in its pit: its gate, the ways past that, and how bots fare."""

import pytest
from arenas import FORWARD, looking_at, of_kind, play

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.bulwark import BULWARK
from kickback.content.levels.sluice.pit import place
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import MOVING, WINDING_UP
from kickback.sim.waves.director import boss_of

PASSIVE = {f"enemies.bulwark.attacks.{attack.id}.weight": 0 for attack in BULWARK.attacks}
PASSIVE |= {"enemies.bulwark.gait.speed": 0}
FIXED = PASSIVE | {"enemies.bulwark.gait.turn_rate": 0.1}
AT_THE_MOUTH = place(14, 0)


def in_the_pit(seed=1, **options):
    game = Game("sluice", wave=3, seed=seed, **options)
    play(game, ticks(1.6))
    game.place(0, AT_THE_MOUTH)
    return game


def alone_with_it(tuning, *attack_ids, at=AT_THE_MOUTH):
    """Its entrance is over, its escorts are gone, and it makes only these attacks."""
    game = in_the_pit(tuning=tuning, god=True)
    while (bulwark := boss_of(game.world)) is None or bulwark.phase != MOVING:
        play(game, 1)
    game.world.enemies = [bulwark]
    bulwark.bout.combo = [bulwark.kind.attack(each) for each in attack_ids]
    game.place(0, at)
    return game, bulwark


def harm_done(game, bulwark, **buttons):
    before = bulwark.health
    play(game, 20, looking_at(game, bulwark.centre(), weapon=1))
    events = play(game, 1, looking_at(game, bulwark.centre(), **buttons)) + play(
        game, 8, looking_at(game, bulwark.centre())
    )
    return before - bulwark.health, len(of_kind(events, EventKind.DEFLECT))


@pytest.mark.parametrize(("button", "distance"), [("fire", 5.0), ("punch", 2.4)])
def test_nothing_gets_through_the_gate_and_everything_hurts_its_back(button, distance):
    assert harm_done(*alone_with_it(FIXED, at=place(distance, 0)), **{button: True}) == (0, 1)
    harm, deflected = harm_done(*alone_with_it(FIXED, at=place(distance, 180)), **{button: True})
    assert (harm > 0, deflected) == (True, 0)


def test_a_pad_lands_a_player_behind_it_before_it_can_turn():
    game, bulwark = alone_with_it(PASSIVE)
    while not of_kind(play(game, 1, FORWARD), EventKind.PAD_LAUNCH):
        assert game.tick < ticks(8)
    while not game.players[0].on_ground:
        play(game, 1)
    assert harm_done(game, bulwark, fire=True)[0] > 0
    play(game, ticks(2.0))
    assert harm_done(game, bulwark, fire=True) == (0, 1)


def test_a_parried_bash_drops_the_gate_for_double_damage_until_it_is_raised_again():
    usual, _ = harm_done(*alone_with_it(FIXED, at=place(5, 180)), fire=True)
    game, bulwark = alone_with_it(PASSIVE, "bash", at=place(4, 0))
    while bulwark.phase != WINDING_UP or bulwark.phase_length - bulwark.phase_age > 8:
        play(game, 1)
    assert of_kind(play(game, 6, looking_at(game, bulwark.centre(), punch=True)), EventKind.PARRY)
    assert harm_done(game, bulwark, fire=True) == (pytest.approx(2 * usual), 0)
    play(game, ticks(2.2))
    assert harm_done(game, bulwark, fire=True) == (0, 1)


@pytest.mark.parametrize("jumps", [False, True])
def test_its_shockwave_hurts_unless_it_is_jumped(jumps):
    game, _ = alone_with_it(PASSIVE, "slam")
    events = []
    for _ in range(ticks(2.5)):
        near = any(10.0 < each.radius(each.age) < 11.0 for each in game.world.dangers)
        events += play(game, 1, Command(jump=jumps and near))
    assert len(of_kind(events, EventKind.HURT)) == (0 if jumps else 1)


def test_its_fan_is_five_orbs_abreast():
    game, _ = alone_with_it(PASSIVE, "fan")
    play(game, ticks(1.0))
    sideways = sorted(shot.velocity.x for shot in game.world.projectiles)
    assert len(sideways) == 5
    assert sideways[0] < -5 < 5 < sideways[-1]


def fight(bot_name, seed, longest):
    """Up to the first death or the win: the game, and how many pads were ridden."""
    game, bot, rides = in_the_pit(seed, god=bot_name == "heedless"), make_bot(bot_name, 0, seed), 0
    while game.outcome == "playing" and game.world.players[0].alive() and game.tick < longest:
        rides += len(of_kind(game.step(bot.command(game.world)), EventKind.PAD_LAUNCH))
    return game, rides


def test_it_kills_a_camper():
    game, _ = fight("camper", 1, ticks(30))
    assert not game.world.players[0].alive()
    assert boss_of(game.world).health > 0.9 * boss_of(game.world).full_health


def test_going_over_the_gate_wins_in_under_half_the_time_of_shooting_at_it():
    game, rides = fight("solid", 1, ticks(25))
    heedless, _ = fight("heedless", 1, 2 * game.tick)
    assert (game.outcome, rides > 0) == ("won", True)
    assert heedless.outcome == "playing"
