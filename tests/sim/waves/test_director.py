from collections import Counter

import pytest
from arenas import arena, looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.core.vec import Vec3
from kickback.sim.level import Wave
from kickback.sim.together.scaling import at_once

RETRY = Command(action="retry")
SPAWNS = (Vec3(0.0, 0.0, -3.0), Vec3(20.0, 0.0, 0.0), Vec3(-20.0, 0.0, 0.0), Vec3(0.0, 0.0, 20.0))
WAVES = (Wave("One", {"husk": 5, "ripper": 2}, at_once=3), Wave("Two", {"husk": 2, "raptor": 1}, at_once=2))
LEVEL = arena(waves=WAVES, ground_spawns=SPAWNS, air_spawns=(Vec3(0.0, 8.0, -20.0),))
DEADLY = {"weapons.revolver.primary.damage": 1000}


def fight(game, ending):
    """The first player shoots whatever has stood for a second, up to an event of this kind."""
    events = []
    while not of_kind(events[-9:], ending):
        assert game.tick < 5000
        commands = [Command(weapon=1)] * sum(player.present for player in game.world.players)
        if game.world.enemies and game.tick % 60 == 0:
            commands[0] = looking_at(game, game.world.enemies[0].centre(), fire=True)
        events += game.step(*commands)
        assert len(game.world.enemies) <= at_once(game.world, WAVES[game.world.progress.wave])
    return events


@pytest.mark.parametrize(
    ("difficulty", "kinds"),
    [("lenient", {"husk": 7, "ripper": 2, "raptor": 1}), ("brutal", {"husk": 13, "ripper": 4, "raptor": 2})],
)
def test_waves_come_in_order_a_few_at_a_time_and_end_in_victory(difficulty, kinds):
    game = Game(LEVEL, tuning=DEADLY, difficulty=difficulty, god=True)
    events = fight(game, EventKind.VICTORY)
    marks = [event.kind.name for event in events if event.kind.name.startswith(("WAVE", "VICTORY"))]
    assert marks == ["WAVE_START", "WAVE_CLEAR", "WAVE_START", "VICTORY"]
    assert Counter(event.subject.id for event in of_kind(events, EventKind.SPAWN)) == kinds
    assert game.outcome == "won"
    assert not play(game, 300, RETRY)


def test_spawns_keep_away_from_every_player():
    for seed in range(20):
        game = Game(LEVEL, seed, players=2)
        game.place(1, (19, 0, 0))
        for spawn in of_kind(play(game, 220), EventKind.SPAWN):
            assert all(spawn.position.distance(Vec3(*player.position)) > 10 for player in game.players)
        assert game.world.enemies


def test_a_retry_starts_the_lost_wave_again_with_the_score_that_it_began_with():
    game = Game(LEVEL, tuning=DEADLY | {"player.health": 400})
    fight(game, EventKind.WAVE_CLEAR)
    banked = game.score
    fight(game, EventKind.KILL)
    assert not of_kind(game.step(RETRY), EventKind.RETRY)
    until(game, EventKind.DEATH, most=5000)
    assert (game.outcome, game.score > banked) == ("lost", True)
    game.step(RETRY)
    assert (game.outcome, game.score, game.players[0].health) == ("playing", banked, 400)
    assert not game.world.enemies
    assert until(game, EventKind.WAVE_START).amount == 2


def test_a_cleared_wave_brings_a_fallen_comrade_back():
    game = Game(LEVEL, players=2, tuning=DEADLY | {"difficulty.attackers": 0})
    game.place(1, (300, -59, 0))
    assert until(game, EventKind.DEATH).player == 1
    fight(game, EventKind.WAVE_CLEAR)
    assert game.players[1].health > 0


def test_a_player_who_has_left_earns_nothing():
    game = Game(LEVEL, players=2, tuning=DEADLY, god=True)
    game.leave(1)
    fight(game, EventKind.WAVE_CLEAR)
    assert game.world.players[1].tally.score == 0


def test_a_run_that_everyone_left_goes_on_for_whoever_joins():
    game = Game(LEVEL)
    game.leave(0)
    play(game, 10)
    game.join()
    until(game, EventKind.WAVE_START)
    assert game.outcome == "playing"


def test_an_endless_wave_replaces_its_dead():
    level = arena(waves=(Wave("Horde", {"husk": 1}, at_once=3, endless=True),), ground_spawns=SPAWNS)
    game = Game(level, tuning=DEADLY, god=True)
    for _ in range(4):
        fight(game, EventKind.KILL)
        assert len(game.world.enemies) == 3
