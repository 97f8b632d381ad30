"""The Reliquary's relics: how they regroup, what a fall costs, and the way down the hole."""

import subprocess
import sys
from dataclasses import replace

import pytest
from arenas import FORWARD, of_kind, play, until

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.content.levels.reliquary import LEVEL
from kickback.content.levels.reliquary.plan import PATH, RING, SCATTERED, STACK
from kickback.core.vec import vec
from kickback.sim.clock import ticks
from kickback.sim.enemies.souls import souls

EMPTY = replace(
    LEVEL,
    waves=tuple(replace(wave, enemies={}, squads=(), perches=(), objective=None) for wave in LEVEL.waves),
    onward=lambda: load_level("maw"),
)
UNENDING = replace(LEVEL, waves=(replace(LEVEL.waves[0], enemies={"conductor": 1}, perches=()),))
OPEN = (0.0, 0.0, -4.0)


def fought(game, name, seconds=300):
    bots, events = [make_bot(name, player.id) for player in game.world.players], []
    while game.outcome == "playing" and game.tick < ticks(seconds):
        events += game.step(*[bot.command(game.world) for bot in bots])
    return events


def test_a_good_player_wins_it_and_meets_souls_and_wires_on_the_way():
    game = Game("reliquary")
    events = fought(game, "solid")
    assert game.outcome == "won"
    assert "soul" in [event.subject.id for event in of_kind(events, EventKind.KILL)]
    assert of_kind(events, EventKind.SNAP)
    assert len(of_kind(events, EventKind.RECALL)) < 4


def test_a_camper_loses_on_the_landing():
    game = Game("reliquary")
    fought(game, "camper")
    assert game.outcome == "lost"


def test_each_relic_carries_whoever_is_on_it_through_every_layout():
    game = Game(EMPTY, players=4)
    for player, relic in enumerate(SCATTERED.relics):
        game.place(player, relic.spot(OPEN).raised(0.01))
    for grouping in (RING, STACK, PATH):
        until(game, EventKind.GROUND_SETTLES)
        for player, relic in zip(game.players, grouping.relics, strict=True):
            assert vec(player.position).distance(relic.spot(OPEN)) < 0.1
            assert player.health == 100


def test_a_fall_costs_health_and_ends_on_the_last_relic_stood_on():
    game, relic = Game(UNENDING), SCATTERED.relics[2]
    game.place(0, relic.spot((7.0, 0.01, 0.0)))
    until(game, EventKind.RECALL, replace(FORWARD, move=(-1, 0)))
    play(game, 10)
    assert game.players[0].on_ground
    assert vec(game.players[0].position).distance(relic.spot((0, 0, 0))) < 14
    assert 80 < game.players[0].health < 100


@pytest.mark.parametrize("wave", [1, 2, 3])
def test_a_walker_comes_round_from_the_farthest_relic(wave):
    level = replace(
        LEVEL, waves=tuple(replace(each, enemies={}, squads=(), perches=()) for each in LEVEL.waves)
    )
    game, grouping = Game(level, wave=wave), (SCATTERED, RING, STACK)[wave - 1]
    game.place(0, grouping.relics[0].spot(OPEN).raised(0.01))
    revenant = game.spawn("revenant", grouping.relics[2].spot(OPEN).raised(0.01))
    while until(game, EventKind.WINDUP, most=ticks(40)).enemy != revenant:
        assert game.world.enemy(revenant)


def test_a_soul_makes_for_another_relic():
    game, relic = Game(UNENDING), SCATTERED.relics[0]
    game.place(0, relic.spot(OPEN).raised(0.01))
    soul = game.world.enemy(game.spawn("soul", relic.spot((4.0, 0.01, 0.0))))
    while soul in souls(game.world) or game.tick == 0:
        play(game, 1)
    play(game, 5)
    assert soul.body.on_ground
    assert soul.body.position.distance(relic.spot((0, 0, 0))) > 20


def test_once_it_is_cleared_the_path_leads_down_the_hole():
    game, bot, events = Game(EMPTY), make_bot("solid"), []
    while not game.world.stop:
        events += game.step(bot.command(game.world))
        assert game.tick < ticks(75)
    assert len(of_kind(events, EventKind.GROUND_SETTLES)) == 3
    assert not of_kind(events, EventKind.HURT)


def test_it_is_built_without_building_the_arenas_that_it_is_torn_from():
    script = "import sys, kickback.content.levels.reliquary; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert "kickback.content.levels.reliquary.relics" in modules.split()
    assert not {f"kickback.content.levels.{each}" for each in ("yard", "foundry", "spire", "core")} & {
        *modules.split()
    }
