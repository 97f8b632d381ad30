import pytest
from arenas import arena, looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.content.enemies.husk import HUSK
from kickback.core.shapes import block
from kickback.sim.combat.damage import hurt_player
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.zones import Liquid

TARGETS = {
    "difficulty.attackers": 0,
    "enemies.husk.health": 20,
    "enemies.husk.gait.speed": 0,
    "enemies.husk.gait.sidestep": 0,
    "weapons.shotgun.primary.kickback": 0,
}


def kill(game, slot):
    """A fresh Husk, with the gun in that slot. Returns the events."""
    game.spawn("husk", (0, 0, -8))
    events = play(game, SPAWN_TICKS + 10, Command(weapon=slot, reload=True))
    while game.world.enemies:
        events += game.step(looking_at(game, game.world.enemies[0].centre(), fire=True))
    return events


def test_one_gun_goes_stale_and_a_change_keeps_it_fresh():
    def scores(slots):
        game = Game("flat", tuning=TARGETS)
        return [of_kind(kill(game, slot), EventKind.KILL)[0].amount for slot in slots]

    assert scores([1] * 8) == [45, 45, 30, 30, 15, 15, 6, 6]
    assert scores([1, 2] * 3) == [45] * 6


def in_overdrive():
    game = Game("flat", tuning=TARGETS)
    while not of_kind(kill(game, 1 + game.world.enemies_spawned % 2), EventKind.OVERDRIVE):
        assert game.world.enemies_spawned < 10
    return game


def test_a_full_meter_is_six_seconds_of_overdrive_and_then_a_wait():
    game = in_overdrive()
    assert not of_kind(play(game, 359), EventKind.BURNT_OUT)
    assert of_kind(play(game, 1), EventKind.BURNT_OUT)
    assert game.players[0].style == 15
    events = [event for turn in range(12) for event in kill(game, 1 + turn % 2)]
    assert game.players[0].style == 100
    assert not of_kind(events, EventKind.OVERDRIVE)


def test_overdrive_shoots_harder_faster_and_for_nothing():
    game = in_overdrive()
    game.spawn("brute", (0, 0, -8))
    play(game, SPAWN_TICKS, Command(weapon=1))
    hits = of_kind(play(game, 36, looking_at(game, game.world.enemies[0].centre(), fire=True)), EventKind.HIT)
    assert [hit.amount for hit in hits] == pytest.approx([42 * 1.3] * 6)
    assert game.players[0].ammo == 8


def test_style_waits_three_seconds_and_then_decays_and_a_hit_costs_some():
    game = Game("flat", tuning=TARGETS)
    for slot in (1, 2, 1):
        kill(game, slot)
    play(game, 170)
    assert game.players[0].style == pytest.approx(45)
    play(game, 69)
    assert game.players[0].style == pytest.approx(37, abs=0.2)
    hurt_player(game.world, game.world.players[0], HUSK.attacks[0], game.world.players[0].trail)
    assert game.players[0].style == pytest.approx(17, abs=0.2)


def test_kills_that_were_only_set_up_stop_at_rank_b():
    game = Game(
        arena(zones=(Liquid(block((-50, 0, -30), (50, 1, -5)), 500),)), tuning=TARGETS | {"style.wear": 0}
    )
    for x in range(40):
        game.spawn("husk", (x - 20, 0, -10))
    play(game, SPAWN_TICKS + 20)
    assert (game.enemies, game.world.players[0].style.rank()) == ([], 2)


def test_moves_feed_the_meter_only_in_a_fight_and_never_the_score():
    for enemies in (0, 1):
        game = Game("flat", tuning=TARGETS, spawn=["husk"] * enemies)
        game.step(Command(dash=True))
        assert (game.players[0].style > 0, game.score) == (bool(enemies), 0)


def test_a_kill_in_overdrive_feeds_it_and_refills_the_dashes():
    game = in_overdrive()
    began, pawn = game.tick, game.world.players[0].pawn
    game.spawn("husk", (0, 0, -8))
    play(game, SPAWN_TICKS, Command(weapon=1))
    game.step(Command(move=(0, -1), dash=True))
    game.step(looking_at(game, game.world.enemies[0].centre(), fire=True))
    assert (game.enemies, pawn.dashes) == ([], 2)
    until(game, EventKind.BURNT_OUT)
    assert game.tick - began == 390


def test_in_overdrive_two_rounds_stun_a_brute_and_half_health_can_be_finished():
    game = in_overdrive()
    game.spawn("brute", (0, 0, -5))
    play(game, SPAWN_TICKS, Command(weapon=1))
    brute = game.world.enemies[0]
    assert of_kind(play(game, 8, looking_at(game, brute.centre(), fire=True)), EventKind.STUN)
    play(game, 30)
    brute.health = brute.full_health * 0.49
    assert of_kind(game.step(Command(use=True)), EventKind.FINISHER)


def test_the_head_and_the_air_each_add_points():
    def points(height, to_head):
        game = Game("flat", tuning=TARGETS, spawn=["husk"])
        play(game, SPAWN_TICKS, Command(weapon=1))
        game.place(0, (0, height, 0))
        husk = game.world.enemies[0]
        aim = husk.point(husk.kind.head) if to_head else husk.centre()
        return of_kind(game.step(looking_at(game, aim, fire=True)), EventKind.KILL)[0].amount

    assert [points(0, False), points(0, True), points(1, False)] == [45, 60, 68]


def test_rank_multiplies_xp_and_a_shard_gives_some():
    game = Game("flat", tuning=TARGETS | {"loot.shard_chance": 1})
    kill(game, 1)
    player = game.world.players[0]
    assert (player.style.rank(), player.xp) == (1, 24)
    until(game, EventKind.SHARD, Command(move=(0, 1)))
    assert player.xp == 24 + 18


def test_a_shots_own_kick_does_not_make_its_kill_airborne():
    game = Game("flat", tuning={key: value for key, value in TARGETS.items() if "kickback" not in key})
    events = kill(game, 2)
    assert not game.players[0].on_ground
    assert not of_kind(events, EventKind.AIRBORNE)
    assert of_kind(events, EventKind.KILL)[0].amount == 45


def test_kills_stretch_overdrive_to_eight_seconds_and_no_further():
    game = in_overdrive()
    began, burnt = game.tick, []
    while game.tick - began < 450:
        burnt += of_kind(kill(game, 1), EventKind.BURNT_OUT)
    assert not burnt or game.tick - began >= 480
    play(game, max(began + 480 - game.tick, 0))
    assert game.world.players[0].pawn.overdrive == 0
