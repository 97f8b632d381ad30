"""The Span: its quick lines, its ferries, and what becomes of whoever falls."""

from functools import cache
from typing import NamedTuple

import pytest
from arenas import looking_at, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.span.plan import EYRIE, ISLANDS, LANDING, QUAY, ROOST
from kickback.core.vec import ZERO, Vec3, vec
from kickback.sim.clock import ticks
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.waves.trial import COUNTDOWN


class Crossing(NamedTuple):
    ticks: int  # Until the wave began.
    events: list[EventKind]
    surfed: int  # Ticks.
    end: Vec3

    def arrived(self, island):
        on_it = island.north() < self.end.z < island.south() and abs(self.end.y - island.y) < 0.6
        return on_it and EventKind.TELEPORT not in self.events


def begun_at(wave, place=None, **options):
    game = Game("span", wave=wave, god=True, **options)
    play(game, COUNTDOWN)
    if place is not None:
        game.place(0, place)
    return game


@cache
def crossing(bot_name, wave, without=""):
    """From the island before a wave until the bot stands on that wave's own, or has fallen."""
    tuning = {f"movement.moves.{without}": 0} if without else None
    game = begun_at(wave, ISLANDS[wave - 1].at() if wave > 1 else None, tuning=tuning)
    bot, pawn, events, surfed = make_bot(bot_name), game.world.players[0].pawn, [], 0
    took, edge = 0, ISLANDS[wave].south()
    while not (pawn.body.on_ground and pawn.body.position.z < edge) and EventKind.TELEPORT not in events:
        assert game.tick < ticks(20)
        events += [event.kind for event in game.step(bot.command(game.world))]
        surfed += pawn.ramp != ZERO
        took += not game.world.progress.begun
    return Crossing(took, events, surfed, pawn.body.position)


@pytest.mark.parametrize("wave", [1, 2, 3])
def test_the_way_round_needs_no_jump_and_the_way_across_is_much_quicker(wave):
    safe, trick = crossing("solid", wave), crossing("racer", wave)
    assert safe.arrived(ISLANDS[wave])
    assert trick.arrived(ISLANDS[wave])
    assert EventKind.JUMP not in safe.events
    assert EventKind.DASH in safe.events
    assert trick.ticks < 0.75 * safe.ticks


def test_the_first_gap_is_surfed():
    assert crossing("racer", 1).surfed > ticks(1.0)
    assert not crossing("racer", 1, "surf").arrived(QUAY)


def test_the_second_gap_is_run_from_fin_to_fin():
    events = crossing("racer", 2).events
    assert events.count(EventKind.WALL_RUN) == events.count(EventKind.WALL_JUMP) == 3
    assert not crossing("racer", 2, "wall_run").arrived(ROOST)


def test_the_third_gap_is_a_shotgun_jump_to_an_anchor():
    events = crossing("racer", 3).events
    assert events.index(EventKind.ALT_FIRE) < events.index(EventKind.HOOK)
    assert not crossing("racer", 3, "kickback").arrived(EYRIE)


@pytest.mark.parametrize(
    ("place", "island"),
    [
        ((20, 0, -15), LANDING),
        (QUAY.at(20, 0), QUAY),
        ((20, 0, -140), QUAY),
        ((-25, 0, -240), ROOST),
        (EYRIE.at(-30, 0), EYRIE),
    ],
)
def test_a_fall_ends_unhurt_on_the_last_island(place, island):
    game = Game("span", wave=3)
    play(game, COUNTDOWN)
    game.place(0, place)
    until(game, EventKind.TELEPORT)
    play(game, 5)
    player = game.players[0]
    assert player.on_ground
    assert player.health == 100
    assert island.north() < player.position[2] < island.south()


def test_falling_fast_under_an_island_is_no_way_to_it():
    game = begun_at(2, (25, ROOST.y - 7, ROOST.south() + 10))
    game.world.players[0].pawn.body.velocity = Vec3(0.0, 0.0, -40.0)
    until(game, EventKind.TELEPORT)
    assert game.players[0].position[2] > QUAY.north()
    assert not game.world.progress.begun


def test_an_enemy_that_falls_is_not_put_back():
    game = begun_at(2, QUAY.at())
    game.spawn("husk", QUAY.at(22, 0))
    assert len(of_kind(play(game, SPAWN_TICKS + ticks(2)), EventKind.KILL)) == 1


def test_a_ferry_can_be_hooked_and_ridden_to_within_a_jump_of_the_last_island():
    game = begun_at(3, ROOST.at(-3, -16))
    world, body = game.world, game.world.players[0].pawn.body
    number = next(iter(world.stage.platforms))
    ferry = world.space.chunks[number].pose.place(world.stage.bounds[number].centre())
    play(game, 1, looking_at(game, ferry, grapple=True))
    gaps = []
    for _ in range(ticks(4)):
        game.step(Command())
        gaps += [body.position.distance(vec(EYRIE.at(-7, EYRIE.half_length)))] if body.on_ground else []
    assert min(gaps) < 11
