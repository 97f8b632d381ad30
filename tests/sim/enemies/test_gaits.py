import statistics
from dataclasses import replace

import pytest
from arenas import arena, duel, play, stairs, until, wall

from kickback import EventKind, Game
from kickback.content.enemies import ENEMIES
from kickback.content.levels import load_level
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.movement.pads import Pad

YARD = replace(load_level("yard"), waves=())
ATTACKERS = [kind.id for kind in ENEMIES.values() if kind.attacks and not kind.gait.is_rooted()]


@pytest.mark.parametrize("kind", ATTACKERS)
def test_an_enemy_gets_round_a_wall(kind):
    pocket = (
        wall(-4, half_width=8, height=40)
        + block((-8, 0, -9), (-7.8, 40, -4))
        + block((7.8, 0, -9), (8, 40, -4))
    )
    game, _ = duel(kind, (0, 0, -7), arena(pocket, reach=16))
    until(game, EventKind.HURT)


@pytest.mark.parametrize(
    ("way", "height", "pads"),
    [
        (stairs(0.25, 0.4, 12, width=3, landing=6), 3, ()),
        (stairs(1.2, 3, 2, width=6, landing=6), 2.4, ()),
        (block((-3, 0, -14), (3, 6, -7)), 6, (Pad(Vec3(8.0, 0.0, -4.0), Vec3(0.0, 6.0, -9.0)),)),
    ],
    ids=["stairs", "hops", "pad"],
)
def test_a_ripper_climbs_to_a_player_on_high_ground(way, height, pads):
    game, ripper = duel("ripper", (10, 0, -14), arena(way, reach=16, pads=pads), {"difficulty.attackers": 0})
    game.place(0, (0, height, -11))
    heights = [(play(game, 1), ripper.body.position.y)[1] for _ in range(480)]
    assert statistics.median(heights[-120:]) == pytest.approx(height, abs=0.01)


@pytest.mark.parametrize("kind", ATTACKERS)
def test_from_every_spawn_in_the_yard_an_enemy_finds_the_player(kind):
    for place in YARD.air_spawns if ENEMIES[kind].gait.flies() else YARD.ground_spawns:
        game, _ = duel(kind, place, YARD)
        until(game, EventKind.WINDUP, most=1800)


def spacing(body, other):
    """1 where the two just touch."""
    return body.position.distance(other.position) / (body.hull.radius + other.hull.radius)


def test_a_crowd_keeps_apart():
    game = Game("flat", tuning={"difficulty.attackers": 0})
    for index in range(30):
        game.spawn(("husk", "ripper", "brute")[index % 3], (0, 0, -15))
    play(game, 300)
    bodies, gaps = [enemy.body for enemy in game.world.enemies], []
    for _ in range(40):
        play(game, 10)
        gaps += [min(spacing(body, other) for other in bodies if other is not body) for body in bodies]
    percentiles = statistics.quantiles(gaps, n=100)  # Runners do brush through each other in passing.
    assert percentiles[0] > 0.5
    assert percentiles[9] > 0.9


def test_an_enemy_that_falls_out_of_the_level_dies():
    game, _ = duel("husk", (1010, 0, 0))
    until(game, EventKind.KILL)
    assert not game.world.enemies
