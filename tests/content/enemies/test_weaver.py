"""The Weaver, and every answer to its wires."""

import pytest
from arenas import FORWARD, arena, duel, looking_at, of_kind, play, until
from online import Party

from kickback import Command, EventKind
from kickback.bots import make_bot
from kickback.core.model import mirror
from kickback.core.shapes import block
from kickback.core.vec import vec
from kickback.sim.clock import ticks
from kickback.sim.combat.wires import span_of

STILL = {"enemies.weaver.gait.speed": 0, "enemies.weaver.gait.sidestep": 0}
JUST_ONE = STILL | {"enemies.weaver.attacks.wire.count": 1, "enemies.weaver.attacks.wire.period": 60}


def strung(level="flat", **options):
    """One taut wire lies across z = 0, and the player stands 8 m short of it."""
    game, weaver = duel("weaver", (0, 0, -25), level, JUST_ONE, **options)
    until(game, EventKind.WARNING)
    for player in game.world.players:
        game.place(player.id, (2 * player.id, 0, 8))
    until(game, EventKind.ERUPTION)
    return game, weaver


def run_at_it(game, answer=FORWARD, from_z=3.0):
    """Runs through z = 0, answering from `from_z` on."""
    events = []
    for _ in range(75):
        events += play(game, 1, answer if game.players[0].position[2] < from_z else FORWARD)
    return events


def test_it_strings_them_across_the_way_of_a_runner_who_has_time_to_see_them():
    game, _ = duel("weaver", (12, 0, -20), tuning=STILL)
    until(game, EventKind.WINDUP)
    until(game, EventKind.WARNING, FORWARD)
    laid_at, z = game.tick, game.players[0].position[2]
    assert len(game.world.dangers) == 2
    for wire in game.world.dangers:
        start, path = span_of(wire, wire.shape)
        assert start.x * (start + path).x < -16
        assert (start + path * 0.5).z < z - 6
    until(game, EventKind.HURT, FORWARD)
    assert game.tick - laid_at > ticks(0.7)


def test_a_wire_hurts_and_holds_whoever_runs_into_it_and_then_lets_go():
    game, _ = strung()
    until(game, EventKind.HURT, FORWARD)
    caught = vec(game.players[0].position)
    assert game.players[0].health < 100
    assert not game.world.dangers
    for tick in range(36):
        play(game, 1, Command(move=(0, 1), jump=tick % 2 == 0, dash=tick % 2 == 0))
    assert vec(game.players[0].position).distance(caught) < 0.05
    play(game, 40, FORWARD)
    assert vec(game.players[0].position).distance(caught) > 3


def test_the_snared_can_still_shoot():
    game, _ = strung()
    until(game, EventKind.HURT, FORWARD)
    assert of_kind(play(game, 2, Command(fire=True)), EventKind.FIRE)


def test_no_speed_gets_through_it_unseen():
    game, _ = strung()
    game.place(0, (0, 0.3, 0.7), (0, 0, -90))
    assert of_kind(play(game, 3), EventKind.HURT)


@pytest.mark.parametrize("button", ["jump", "crouch"])
def test_it_can_be_jumped_or_slid_under(button):
    game, _ = strung()
    assert not of_kind(run_at_it(game, Command(move=(0, 1), **{button: True})), EventKind.HURT)
    assert game.players[0].position[2] < -1
    assert game.world.dangers


def test_a_dash_goes_through_it_and_parts_it():
    game, _ = strung()
    events = run_at_it(game, Command(move=(0, 1), dash=True), from_z=2.0)
    assert of_kind(events, EventKind.SNAP)
    assert not of_kind(events, EventKind.HURT)


@pytest.mark.parametrize(("height", "cuts"), [(1.05, True), (1.7, False)])
def test_a_shot_that_meets_it_cuts_it(height, cuts):
    game, _ = strung()
    play(game, 30, Command(weapon=1))
    play(game, 1, looking_at(game, vec((3, height, 0)), fire=True))
    assert bool(of_kind(run_at_it(game), EventKind.HURT)) != cuts


@pytest.mark.parametrize(("z", "cuts"), [(1.5, True), (4, False)])
def test_a_punch_in_reach_cuts_it(z, cuts):
    game, _ = strung()
    game.place(0, (0, 0, z))
    assert bool(of_kind(play(game, 2, Command(punch=True)), EventKind.SNAP)) == cuts


def test_a_grenade_cuts_it():
    game, _ = strung(god=True)
    game.place(0, (0, 0, 3))
    events = play(game, 1, Command(pitch=-1.5, grenade=True)) + play(game, ticks(3))
    assert of_kind(events, EventKind.SNAP)


def test_it_falls_with_its_weaver():
    game, weaver = strung()
    game.place(0, (0, 0, -15))
    for tick in range(240):
        assert game.world.dangers
        play(game, 1, looking_at(game, weaver.centre(), weapon=1, fire=tick % 2 == 0))
        if weaver.health <= 0:
            break
    assert not game.world.dangers


def test_it_does_not_last_for_ever():
    game, _ = strung()
    began = game.tick
    until(game, EventKind.SNAP)
    assert game.tick - began == pytest.approx(ticks(14), abs=2)


@pytest.mark.parametrize(
    "level",
    [arena(mirror(block((2, 0, -40), (3, 5, 20)))), arena(floor=block((-2.2, -1, -40), (2.2, 0, 20)))],
    ids=["walls", "brinks"],
)
def test_its_stakes_stand_at_walls_and_brinks(level):
    game, _ = strung(level)
    (wire,) = game.world.dangers
    assert wire.shape.length == pytest.approx(4, abs=0.1)


def test_it_holds_only_the_one_who_met_it():
    game, _ = strung(players=2)
    for _ in range(60):
        game.step(Command(), FORWARD)
    assert [player.pawn.snared > 0 for player in game.world.players] == [False, True]


def test_a_good_player_gets_past_one_that_bars_a_corridor():
    game, weaver = strung(arena(mirror(block((2, 0, -40), (3, 5, 20))), reach=40))
    game.place(0, (0, 0, 12))
    weaver.health, bot, events = 1e6, make_bot("solid"), []
    while game.players[0].position[2] > -1:
        command = bot.command(game.world)
        events += game.step(Command(command.move, command.yaw, jump=command.jump, crouch=command.crouch))
        assert not of_kind(events, EventKind.SNAP)


def test_a_client_sees_a_wire_and_is_held_by_it():
    party = Party(setup={"tuning": JUST_ONE})
    visitor = party.join()
    party.game.spawn("weaver", (0, 0, -20))
    party.until(lambda: visitor.world.dangers, 5)
    assert visitor.world.dangers[0].shape.length == pytest.approx(12, abs=0.1)
    party.until(lambda: visitor.player.pawn.snared, 2)
    party.run(1)
    assert not visitor.world.dangers
