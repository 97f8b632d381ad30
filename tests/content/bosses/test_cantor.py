"""The Cantor, fought in the Ascent: the answer to each attack, its clapper, and how bots fare."""

import pytest
from arenas import looking_at, of_kind, play

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.bosses.cantor import CANTOR
from kickback.content.levels.ascent.plan import on_terrace
from kickback.sim.clock import ticks
from kickback.sim.enemies.phases import MOVING, STRIKING
from kickback.sim.enemies.pose import head_place
from kickback.sim.waves.director import boss_of

PASSIVE = {f"enemies.cantor.attacks.{attack.id}.weight": 0 for attack in CANTOR.attacks}
BELOW_IT, BESIDE_IT, FAR_DOWN = on_terrace(6, -156), on_terrace(-8, -182), on_terrace(8, -122)
every_terrace = pytest.mark.parametrize(
    "place", [BESIDE_IT, BELOW_IT, FAR_DOWN], ids=["fifth", "fourth", "third"]
)


def begun(seed=1, **options):
    game = Game("ascent", seed, wave=3, **options)
    for player in range(len(game.players)):
        game.place(player, BELOW_IT)
    while boss_of(game.world) is None:
        play(game, 1)
    return game, boss_of(game.world)


def making(*attack_ids, places=(BELOW_IT,)):
    """Alone, it makes these attacks and then no others."""
    game, cantor = begun(tuning=PASSIVE, players=len(places))
    game.world.enemies = [cantor]
    for player, place in enumerate(places):
        game.place(player, place)
    while cantor.phase != MOVING:
        play(game, 1)
    cantor.bout.combo = [cantor.kind.attack(each) for each in attack_ids]
    return game, cantor


def hurts(game, answer=lambda _: Command()):
    return len(
        [hurt for _ in range(ticks(4)) for hurt in of_kind(play(game, 1, answer(game)), EventKind.HURT)]
    )


def jump(game):
    here = game.world.players[0].pawn.body.position
    return Command(jump=any(each.lies_under(here, 0.4, max(each.age + 14, 0)) for each in game.world.dangers))


def sidestep(game):
    """A quarter of a second after the lane is marked."""
    cantor = boss_of(game.world)
    seen = cantor.phase == STRIKING and 15 < cantor.phase_age < 50
    return looking_at(game, cantor.centre(), move=(1.0 if seen else 0.0, 0.0))


def shot_damage(game, point):
    play(game, 15, looking_at(game, point, weapon=1))
    events = play(game, 1, looking_at(game, point, fire=True))
    return sum(hit.amount for hit in of_kind(events, EventKind.HIT) + of_kind(events, EventKind.HEAD_HIT))


def fight(bot_name, seed, alone=False):
    """The game, once one of them has fallen."""
    (game, cantor), bot = begun(seed), make_bot(bot_name, 0, seed)
    game.world.enemies = [cantor] if alone else game.world.enemies
    while game.outcome == "playing" and game.world.players[0].alive() and game.tick < ticks(60):
        game.step(bot.command(game.world))
    return game


@every_terrace
def test_its_ring_runs_along_the_players_own_floor_and_is_jumped(place):
    assert hurts(making("toll", places=[place])[0]) == 1
    assert hurts(making("toll", places=[place])[0], jump) == 0


def test_one_toll_rings_on_every_floor_that_has_a_player():
    game, _ = making("toll", places=[BESIDE_IT, BELOW_IT])
    assert {hurt.player for hurt in of_kind(play(game, ticks(4)), EventKind.HURT)} == {0, 1}


@every_terrace
def test_its_beam_finds_any_terrace_and_is_sidestepped_but_not_jumped(place):
    assert hurts(making("beam", places=[place])[0], lambda _: Command(jump=True)) == 1
    assert hurts(making("beam", places=[place])[0], sidestep) == 0


def test_its_beam_burns_one_terrace_after_another_downward():
    game, _ = making("beam", places=[FAR_DOWN])
    heights = [round(each.position.y) for each in of_kind(play(game, ticks(3)), EventKind.ERUPTION)]
    assert heights == sorted(heights, reverse=True)
    assert {20, 16, 12} <= set(heights)


def test_a_fan_is_seven_orbs_abreast():
    game, _ = making("fan")
    while not game.world.projectiles:
        play(game, 1)
    assert len({round(orb.velocity.z, 1) for orb in game.world.projectiles}) == 7


def test_its_clapper_drops_after_a_toll_and_is_then_the_place_to_shoot():
    game, cantor = making("toll")
    play(game, 25, Command(weapon=1))
    hidden = head_place(cantor, game.tick)
    shut = shot_damage(game, hidden)
    while not (cantor.is_exposed() and cantor.phase_age == 12):
        play(game, 1)
    clapper = head_place(cantor, game.tick)
    assert clapper.y < cantor.body.position.y < hidden.y
    assert shot_damage(game, clapper) > 7 * shut > 0
    play(game, ticks(2.5))
    assert shot_damage(game, clapper) <= shut


def test_ignoring_the_clapper_takes_far_longer():
    heeding, heedless = ([fight(bot, seed) for seed in (1, 2)] for bot in ("solid", "heedless"))
    assert [game.outcome for game in heeding] == ["won", "won"]
    assert sum(game.tick for game in heedless) > 1.5 * sum(game.tick for game in heeding)


@pytest.mark.parametrize("seed", [1, 2])
def test_it_kills_a_camper_without_its_escort(seed):
    assert not fight("camper", seed, alone=True).world.players[0].alive()
