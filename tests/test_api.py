import math
import subprocess
import sys

import numpy as np
import pytest
from arenas import FORWARD, play

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.difficulties import DIFFICULTIES
from kickback.formats.errors import InputError
from kickback.formats.setup import rules_for
from kickback.sim.dials import dials_of

DIALS = list(dials_of(rules_for()))


def test_the_documented_example_runs():
    game = Game("flat", seed=1, players=1, tuning={"movement.gravity": 20.0})
    player = game.players[0]
    assert (player.position, player.on_ground, player.health) == ((0, 0, 0), True, 100)
    game.step(Command(move=(0.0, 1.0), yaw=0.0, pitch=0.0, jump=True))
    assert player.velocity[1] == pytest.approx(8.5 - 20 / 60)
    saved, before = game.snapshot(), game.state_hash()
    game.place(0, position=(0.0, 5.0, 0.0), velocity=(0.0, 0.0, -20.0))
    assert (player.position, player.velocity) == ((0, 5, 0), (0, 0, -20))
    assert game.state_hash() != before
    game.restore(saved)
    assert game.state_hash() == before
    assert player.position[1] < 1


def test_importing_opens_no_device():
    script = "import sys, kickback; assert not {'sdl2', 'zengl'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("move", "yaw", "way"),
    [((0, 1), 0, (0, 0, -1)), ((1, 0), 0, (1, 0, 0)), ((0, 1), math.pi / 2, (-1, 0, 0))],
)
def test_moves_follow_the_conventions(move, yaw, way):
    game = Game("flat")
    play(game, 60, Command(move, yaw))
    assert np.divide(game.players[0].velocity, 9) == pytest.approx(way)


def test_each_player_gets_their_own_command():
    game = Game("flat", players=3)
    game.leave(1)
    game.step(Command(), FORWARD)
    assert [player.position[2] < 0 for player in game.players] == [False, False, True]


def test_ints_lists_and_numpy_values_give_the_same_run_as_floats():
    def run(whole, real, vector):
        game = Game(
            "flat", whole(3), whole(1), {"movement.gravity": real(20), "weapons.shotgun.magazine": real(4)}
        )
        game.place(whole(0), vector([1, 5, 2]), vector([0, 0, -20]))
        game.spawn("husk", vector([0, 0, -9]))
        play(game, 120, FORWARD)
        assert {type(part) for part in game.players[0].position} == {float}
        return game.state_hash()

    expected = run(int, float, lambda parts: tuple(map(float, parts)))
    assert run(int, int, list) == expected
    assert run(np.int64, np.float32, lambda parts: np.array(parts, np.float32)) == expected
    assert run(np.uint8, np.int32, np.array) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "yrad"}, "did you mean yard"),
        ({"difficulty": "brutl"}, "did you mean brutal"),
        ({"spawn": ["hsuk"]}, "did you mean husk"),
        ({"players": 0}, "players must be"),
        ({"wave": 2}, "no wave 2"),
        ({"seed": 2**64}, "seed"),
        ({"tuning": {"movement.gravty": 1}}, "did you mean movement.gravity"),
        ({"tuning": {"gravity": 1}}, "did you mean movement.gravity"),
        ({"tuning": {"movement.gravity": -1}}, "movement.gravity must be from 0 to 1000"),
        ({"tuning": {"movement.gravity": math.nan}}, "movement.gravity must be from"),
        ({"tuning": {"movement.gravity": "20"}}, "must be a number"),
        ({"tuning": {"movement.gravity": True}}, "must be a number"),
        ({"tuning": {"weapons.shotgun.magazine": 2.5}}, "whole number"),
    ],
)
def test_a_bad_setup_names_its_cause(arguments, message):
    with pytest.raises(InputError, match=message):
        Game(**{"level": "flat"} | arguments)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda game: game.step(), ValueError, "one Command for each"),
        (lambda game: game.step([Command()]), TypeError, "not list"),
        (lambda game: game.place(0, (0, math.nan, 0)), ValueError, "position"),
        (lambda game: game.place(0, (0, 1, 0), (1, 2)), ValueError, "velocity"),
        (lambda game: game.place(0, (0, -3.9, 0)), ValueError, "inside a solid"),
        (lambda game: game.place(1, (0, 1, 0)), ValueError, "no player 1"),
        (lambda game: game.leave(-1), ValueError, "no player -1"),
        (lambda game: game.spawn("brut", (0, 0, 0)), InputError, "did you mean brute"),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(call, error, message):
    game = Game("flat")
    with pytest.raises(error, match=message):
        call(game)
    assert game.ranked
    assert game.state_hash() == Game("flat").state_hash()


def test_placing_or_tuning_leaves_a_run_unranked():
    game = Game("flat")
    game.place(0, (0, 1, 0))
    assert not game.ranked
    assert not Game("flat", tuning={"movement.gravity": 20}).ranked


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_every_dials_default_is_allowed(difficulty):
    for dial in dials_of(rules_for(difficulty)):
        assert dial.checked(dial.value) == dial.value


def test_setting_a_dial_changes_that_dial_alone():
    for dial in DIALS:
        value = dial.low if dial.value == dial.high else dial.high
        after = dials_of(rules_for(tuning={dial.key: value}))
        assert [(new.key, new.value) for old, new in zip(DIALS, after, strict=True) if old != new] == [
            (dial.key, value)
        ]


@pytest.mark.parametrize("seed", range(8))
def test_a_fight_runs_with_dials_at_their_limits(seed):
    rng = np.random.default_rng(seed)
    tuning = {dial.key: (dial.low, dial.high, dial.value)[rng.integers(3)] for dial in DIALS}
    game = Game("yard", tuning=tuning, god=True, spawn=["husk", "ripper", "raptor", "brute"])
    bot = make_bot("solid" if seed % 2 else "random")
    for _ in range(300):
        game.step(bot.command(game.world))
    assert all(map(math.isfinite, game.players[0].position))


@pytest.mark.parametrize("players", [1, 2])
def test_a_restored_snapshot_continues_identically(players):
    game = Game("yard", players=players, wave=3, god=True)
    bots = [make_bot("solid", player) for player in range(players)]
    for _ in range(450):
        game.step(*(bot.command(game.world) for bot in bots))
    saved, log = game.snapshot(), []
    for _ in range(240):
        commands = [bot.command(game.world) for bot in bots]
        log.append((commands, repr(game.step(*commands)), game.state_hash()))
    for other in (game, game, Game("flat")):
        other.restore(saved)
        assert [(commands, repr(other.step(*commands)), other.state_hash()) for commands, _, _ in log] == log


def test_a_seed_decides_the_run():
    def spawns(seed):
        game = Game("yard", seed)
        play(game, 240)
        return [enemy.body.position for enemy in game.world.enemies]

    assert spawns(1) == spawns(1) != spawns(2)


def test_a_spawn_is_reported_by_the_next_step():
    game = Game("flat")
    earlier = game.step(Command())
    enemy = game.spawn("husk", (0, 0, -9))
    assert earlier == []
    assert [(event.kind, event.enemy) for event in game.step(Command())] == [(EventKind.SPAWN, enemy)]


def test_practice_enemies_are_back_after_a_retry():
    game = Game("flat", spawn=["ripper", "brute"])
    while game.outcome == "playing":
        game.step(Command())
    game.step(Command(action="retry"))
    assert [enemy.kind.id for enemy in game.world.enemies] == ["ripper", "brute"]


def test_those_who_left_make_room_for_others():
    game = Game("flat")
    for _ in range(40):
        game.leave(game.join())
    assert game.join() == 41


def test_the_clock_stops_at_a_death_and_enemies_can_be_listed():
    game = Game("flat", spawn="ripper")
    assert [(enemy.kind, round(enemy.position[2])) for enemy in game.enemies] == [("ripper", -11)]
    while game.outcome == "playing":
        game.step(Command())
    died_at = game.tick
    play(game, 100)
    assert game.world.clock == died_at
