"""Player report N2: what was on the crosshair is hit, however late the shooter saw it, up to a cap."""

from dataclasses import replace

import pytest
from arenas import arena, dummy, looking_at, of_kind, play

from kickback import Command, EventKind, Game
from kickback.app.commands.simulate import verify
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.formats.replay import Recorder
from kickback.sim.enemies.pose import head_place
from kickback.sim.fixtures import PingPong, Platform
from kickback.sim.history import MOST_REWIND

REVOLVER = 1


def watch(game, ticks, lag):
    for _ in range(ticks):
        game.step(Command(weapon=REVOLVER, view_tick=max(game.tick - lag, 1)))


def blows_at_a_runner(lag, declared, aim_at=lambda enemy, _: enemy.centre(), z=-12, **buttons):
    """It crosses at 15 m/s, and is aimed at where it was `lag` ticks before."""
    game, enemy = dummy("husk", (0, 0, z))
    watch(game, 60, declared)
    seen = aim_at(enemy, game.tick)
    for _ in range(lag):
        enemy.body.velocity = Vec3(15.0, 0.0, 0.0)
        watch(game, 1, declared)
    stood = enemy.body.position
    events = game.step(looking_at(game, seen, view_tick=game.tick - declared, **(buttons or {"fire": True})))
    assert enemy.body.position.distance(stood) < 1.0  # Nothing is left in the past.
    return [event for event in events if event.enemy == enemy.id], enemy


@pytest.mark.parametrize("lag", [3, 9, 18, MOST_REWIND])
def test_a_shot_meets_an_enemy_where_it_was_seen(lag):
    events, enemy = blows_at_a_runner(lag, lag)
    (hit,) = of_kind(events, EventKind.HIT)
    assert hit.position.distance(enemy.centre()) < 1.0
    assert not of_kind(blows_at_a_runner(lag, 0)[0], EventKind.HIT)


def test_a_head_is_where_it_was_seen():
    assert of_kind(blows_at_a_runner(9, 9, head_place)[0], EventKind.HEAD_HIT)


def test_in_a_crowd_no_head_is_remembered_and_one_is_still_hit_where_it_was_seen():
    game, enemy = dummy("husk", (0, 0, -12))
    watch(game, 60, 9)
    for place in range(100):
        game.spawn("husk", (place % 10 * 2, 0, 10 + place // 10 * 2))
    watch(game, 1, 9)
    seen = head_place(enemy, game.tick)
    for _ in range(9):
        enemy.body.velocity = Vec3(15.0, 0.0, 0.0)
        watch(game, 1, 9)
    assert all(each.head is None for each in game.world.history.moments[-10].enemies)
    events = game.step(looking_at(game, seen, fire=True, view_tick=game.tick - 9))
    assert of_kind(events, EventKind.HEAD_HIT)


def test_the_rewind_is_capped():
    assert not of_kind(blows_at_a_runner(MOST_REWIND + 6, MOST_REWIND + 6)[0], EventKind.HIT)


@pytest.mark.parametrize(
    ("button", "kind", "z"), [("punch", EventKind.PUNCH_HIT, -2), ("grapple", EventKind.YANK, -10)]
)
def test_a_punch_and_the_hook_are_rewound_too(button, kind, z):
    assert of_kind(blows_at_a_runner(15, 15, z=z, **{button: True})[0], kind)
    assert not of_kind(blows_at_a_runner(15, 0, z=z, **{button: True})[0], kind)


def test_a_rider_is_rewound_on_its_platform_as_that_now_stands():
    ferry = Platform(block((-3, 0, -15), (3, 0.4, -9)), PingPong(Vec3(20.0, 0.0, 0.0), 12.0))
    game, enemy = dummy("husk", (0, 0.5, -12), arena(fixtures=(ferry,)))
    watch(game, 90, 20)
    before = enemy.centre()
    watch(game, 20, 20)
    assert enemy.centre().distance(before) > 1.5
    events = game.step(looking_at(game, enemy.centre(), fire=True, view_tick=game.tick - 20))
    assert of_kind(events, EventKind.HIT)


@pytest.mark.parametrize(("declared", "hurt"), [(9, True), (0, False)])
def test_a_rival_is_hit_where_they_were_seen(declared, hurt):
    game = Game(arena(deathmatch=True), players=2, tuning={"match.protection": 0})
    game.place(1, (0, 0, -12))
    strafe, rival = Command(move=(1, 0)), game.world.players[1]
    trail = []
    for _ in range(40):
        game.step(Command(weapon=REVOLVER), strafe)
        trail.append(rival.pawn.body.centre())
    game.step(looking_at(game, trail[-10], fire=True, view_tick=game.tick - declared), strafe)
    assert (rival.health < 100) == hurt


def test_history_is_kept_only_while_someone_lags():
    game, _ = dummy("husk", (0, 0, -12))
    play(game, 5, Command(view_tick=2**31 - 1))
    assert not game.world.history.moments
    watch(game, 90, 5)
    assert len(game.world.history.moments) == MOST_REWIND + 1
    play(game, 310)
    assert not game.world.history.moments


def test_a_lagging_run_replays_and_restores_exactly():
    def lagging(game):
        target = game.world.enemies[0].centre() if game.world.enemies else Vec3(0.0, 0.0, 0.0)
        return replace(looking_at(game, target, fire=True), view_tick=max(game.tick - game.tick % 17, 0))

    game = Game("yard")
    recorder = Recorder(game.setup)
    for _ in range(420):
        if game.tick == 360:
            saved = game.snapshot()
        command = lagging(game)
        game.step(command)
        recorder.note([command], game.world)
    assert game.world.players[0].tally.hits
    assert verify(recorder.finish(game.world))["valid"]
    end = game.state_hash()
    game.restore(saved)
    for _ in range(60):
        game.step(lagging(game))
    assert game.state_hash() == end
