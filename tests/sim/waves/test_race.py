from dataclasses import replace

import pytest
from trials import bare_room, bare_trial

from kickback import Command, Game
from kickback.bots import make_bot
from kickback.content.levels.kit.tube import TUBE_SPEED
from kickback.core.vec import Vec3
from kickback.sim.combat.damage import kill_player
from kickback.sim.combat.wounds import destroy_enemy
from kickback.sim.events import EventKind
from kickback.sim.waves.objectives import Resident
from kickback.sim.waves.trial import COUNTDOWN, Trial

AHEAD = Command(move=(0.0, 1.0))


def until(game, kind, command=AHEAD):
    for _ in range(3000):
        if any(event.kind is kind for event in game.step(command)):
            return
    pytest.fail(f"{kind} never came")


def fell(game, *numbers):
    for enemy in [game.world.enemies[number] for number in numbers]:
        destroy_enemy(game.world, enemy)
    game.world.enemies = [enemy for enemy in game.world.enemies if enemy.health > 0]


def to_the_keeper(game):
    """Leaving one of the first wave standing."""
    until(game, EventKind.WAVE_START)
    fell(game, 0, 1)
    until(game, EventKind.WAVE_START)
    fell(game, 1, 2, 3)
    until(game, EventKind.WAVE_START)


def test_the_countdown_holds_the_player_and_the_clock_and_then_the_tube_fires_them():
    game, calls = Game(bare_room()), []
    start = game.players[0].position
    for _ in range(COUNTDOWN):
        events = game.step(Command(move=(0.0, 1.0), yaw=0.1, jump=True, fire=True, weapon=1))
        calls += [(game.tick, event.kind.name, event.amount) for event in events if event.player < 0]
    assert calls == [(1, "COUNTDOWN", 3), (30, "COUNTDOWN", 2), (60, "COUNTDOWN", 1), (90, "GO", 0)]
    player = game.players[0]
    assert (player.position, player.weapon, player.ammo, game.world.clock) == (start, "revolver", 8, 0)
    for _ in range(30):
        game.step(Command())
    assert (game.world.clock, player.velocity[2]) == (30, pytest.approx(-TUBE_SPEED))


def test_a_wave_waits_for_the_player_and_the_gates_are_locked():
    game = Game(bare_room(), god=True)
    for _ in range(600):
        game.step(Command())
    assert not game.enemies
    for _ in range(400):
        game.step(Command(move=(0.0, -1.0)))
    assert -1.5 < game.players[0].position[2] < 0
    until(game, EventKind.WAVE_START)
    assert game.players[0].position[2] == pytest.approx(-40, abs=0.2)
    game.place(0, (0, 0, -145))
    for _ in range(120):
        game.step(AHEAD)
    assert game.players[0].position[2] > -150.5


def test_each_enemy_left_standing_costs_a_second():
    game = Game(bare_room(), god=True)
    to_the_keeper(game)
    fell(game, 1, -1)
    before, world = game.world.clock, game.world
    events = game.step(Command())
    assert [event.amount for event in events if event.kind is EventKind.PENALTY] == [3]
    assert (game.outcome, world.enemies, world.clock) == ("won", [], before + 1 + 180)
    assert [(split.clock, split.time, split.left_standing) for split in world.splits] == [
        (world.clock, world.clock, 3)
    ]


@pytest.mark.parametrize("how", ["dying", "asking"])
def test_a_room_begins_again_with_the_clock_running(how):
    game = Game(bare_room(), tuning={"player.health": 1.0} if how == "dying" else {})
    until(game, EventKind.WAVE_START)
    fell(game, 0, 1)
    until(game, EventKind.WAVE_START)
    until(game, EventKind.RETRY, Command() if how == "dying" else Command(action="last_checkpoint"))
    world = game.world
    assert (game.outcome, world.clock, world.progress.wave, world.enemies) == (
        "playing",
        game.tick - COUNTDOWN,
        0,
        [],
    )
    assert world.players[0].pawn.body.position.distance(world.stage.level.entrance) < 0.1
    assert not world.practised
    until(game, EventKind.WAVE_START)
    assert len(game.enemies) == 3


def test_the_tube_mends_and_each_room_has_its_own_time():
    game = Game(bare_trial(), god=True)
    to_the_keeper(game)
    fell(game, *range(5))
    until(game, EventKind.ROOM_CLEAR)
    game.step(Command(action="last_checkpoint"))
    game.world.players[0].health = 10.0
    until(game, EventKind.ARRIVAL)
    arrived = game.world.clock
    assert (game.players[0].health, game.players[0].velocity[2]) == (100, pytest.approx(-TUBE_SPEED))
    to_the_keeper(game)
    fell(game, *range(5))
    until(game, EventKind.VICTORY)
    first, second = game.world.splits
    assert (first.time, second.time, second.clock) == (
        first.clock,
        game.world.clock - arrived,
        game.world.clock,
    )


@pytest.mark.parametrize("players", [1, 2])
def test_whoever_dies_in_a_room_that_is_won_gets_up_where_the_keeper_was_met(players):
    game, still = Game(bare_trial(), players=players, wave=3), [Command()] * players
    world, place = game.world, bare_room().waves[-1].approach.place
    game.place(0, place.triple())
    while not world.progress.begun or game.tick <= COUNTDOWN:
        game.step(*still)
    fell(game, *range(len(world.enemies)))
    game.step(*still)
    game.place(0, (0, 0, -145))
    for player in world.players:
        kill_player(world, player)
    for _ in range(60):
        game.step(*still)
    assert all(each.health == 100 and each.pawn.body.position.distance(place) < 1 for each in world.players)
    assert (len(world.splits), world.wave(), world.clock) == (1, None, game.tick - COUNTDOWN)


def test_a_room_holds_its_residents_within_a_run_as_it_does_alone():
    guarded = replace(bare_room(), residents=(Resident("sentinel", Vec3(0, 0, -100), perched=True),))
    game = Game(replace(bare_room(), onward=lambda: guarded), god=True)
    to_the_keeper(game)
    fell(game, *range(5))
    until(game, EventKind.ARRIVAL)
    for world in (game.world, Game(guarded).world):
        assert [(enemy.kind.id, enemy.resident) for enemy in world.enemies] == [("sentinel", True)]


def test_points_come_by_the_room_and_not_by_kills():
    game, bot = (
        Game(replace(bare_room(), onward=lambda: replace(bare_room(), head_start=3))),
        make_bot("solid"),
    )
    while not game.world.stop:
        assert (game.players[0].level, game.world.players[0].xp) == (1, 0)
        game.step(bot.command(game.world))
    assert game.world.players[0].tally.kills > 4
    assert (game.players[0].level, game.players[0].points) == (3, 2)


def test_the_same_commands_give_the_same_time_whatever_the_seed():
    first, second, bot = Game(bare_room(), 1), Game(bare_room(), 99), make_bot("solid")
    while first.outcome == "playing":
        command = bot.command(first.world)
        first.step(command), second.step(command)
    assert (second.outcome, second.world.clock) == ("won", first.world.clock)


@pytest.mark.parametrize(
    ("ticks", "medal", "rank"),
    [(3601, "", "D"), (3600, "bronze", "C"), (2400, "silver", "B"), (1801, "silver", "B"), (1, "dev", "S")],
)
def test_a_time_that_equals_a_mark_earns_it(ticks, medal, rank):
    trial = Trial(medals=(60.0, 40.0, 30.0, 25.0), ranks=(60.0, 40.0, 30.0, 25.0))
    assert (trial.medal(ticks), trial.rank(ticks)) == (medal, rank)
