"""The Zenith's ring, the loops round it, and the drop outside."""

from dataclasses import replace
from itertools import product

import pytest
from arenas import looking_at, play

from kickback import Command, Game
from kickback.content.levels.zenith import LEVEL
from kickback.content.levels.zenith.plan import GARDEN, GARDEN_BEARING, PORCH, RING, spot
from kickback.core.vec import Vec3, vec
from kickback.sim.clock import ticks
from kickback.sim.enemies.kind import HULKING

DESERTED = replace(LEVEL, waves=())


def walk_to(game, place):
    player = game.players[0]
    for _ in range(ticks(6)):
        if (vec(place) - vec(player.position)).flat_length() > 1.0:
            game.step(looking_at(game, vec(place), move=(0.0, 1.0)))
    return player.position[1]


def test_the_ring_is_level_and_clear_all_over():
    space = Game(DESERTED).world.space
    places = [Vec3(x / 2, 0.1, z / 2) for x, z in product(range(-48, 49, 3), repeat=2)]
    for place in (each for each in places if each.flat_length() < RING - 1):
        assert space.fits(HULKING, place), place
        assert space.floor_below(HULKING, place, 0.2) is not None, place


@pytest.mark.parametrize("side", [-1, 1])
def test_a_walk_leads_by_a_garden_up_to_the_temple_and_down_into_the_ring(side):
    game = Game(DESERTED)
    game.place(0, (0, 0, 0))
    garden = [spot(GARDEN_BEARING, 51), spot(GARDEN_BEARING + 11, 53)]
    stops = [*garden, (-44, 8, 35), (-40, 8, 40), (-17, PORCH, 53.5), (0, PORCH, 54), (0, 0, 10)]
    heights = [walk_to(game, (x * side, y, z)) for x, y, z in stops]
    assert [heights[0], *heights[-2:]] == pytest.approx([GARDEN, PORCH, 0], abs=0.1)
    assert game.players[0].health == 100


def test_the_parapet_stops_a_walk_and_a_fall_beyond_it_costs_health():
    game = Game(DESERTED)
    game.place(0, spot(20, 22))
    assert walk_to(game, spot(20, 36)) == pytest.approx(0, abs=0.1)
    player, health = game.players[0], game.players[0].health
    game.place(0, spot(20, 36, 1))
    play(game, ticks(4), Command())
    assert player.on_ground
    assert 0 < player.health <= health - LEVEL.fall_damage
