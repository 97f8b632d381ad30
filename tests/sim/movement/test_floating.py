"""A buoyant liquid: slides plane over it, and whatever cannot swim floats."""

import pytest
from arenas import FLOOR, arena, dummy, launched, play, speed, stances

from kickback import Command, Game
from kickback.core.material import Material
from kickback.core.shapes import block, prism
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.progression.state import Drop, Gift
from kickback.sim.zones import Liquid

SLIDE = Command(move=(0, 1), crouch=True)
SURFACE = -1.0
BED = FLOOR.at(y=-5)
QUAY = block((-20, -5, -2), (20, 0, 20))
SLIPWAY = prism([(-2, -5), (-2, 0), (-17, -5)], 40)


def lake(*shore, buoyant=True):
    water = block((-200, -6, -200), (200, SURFACE, 200)).paint(Material("#20a0c0"))
    return arena(QUAY, *shore, floor=BED, zones=(Liquid(water, buoyant=buoyant),))


@pytest.mark.parametrize("shore", [(), (SLIPWAY,)], ids=["off a quay", "down a slipway"])
def test_a_slide_crosses_deep_water_and_loses_no_speed(shore):
    game = launched(lake(*shore), (0, 0, -9))
    play(game, ticks(1.0), SLIDE)
    entry = speed(game)
    assert stances(game, ticks(5.0), SLIDE) == ["sliding"]
    assert speed(game) == pytest.approx(entry)
    assert entry > 13.0
    assert game.players[0].position[1] > SURFACE - 0.5


def test_in_plain_water_that_slide_drags_and_sinks():
    game = launched(lake(buoyant=False), (0, 0, -9))
    assert "swimming" in stances(game, ticks(6.0), SLIDE)


def test_whoever_stands_up_out_of_it_sinks_and_swims():
    game = launched(lake(), (0, 0, -9))
    play(game, ticks(1.0), SLIDE)
    assert "swimming" in stances(game, ticks(1.0), Command(move=(0, 1)))


@pytest.mark.parametrize("kind", ["mite", "husk", "juggernaut"])
def test_an_enemy_floats_with_its_middle_out(kind):
    game, enemy = dummy(kind, (0, -5, -20), lake())
    play(game, ticks(1.0))
    assert enemy.body.position.y < SURFACE < enemy.centre().y


def test_an_enemy_afloat_is_slowed():
    paces = []
    for buoyant in (True, False):
        game = Game(lake(buoyant=buoyant), god=True)
        game.spawn("ripper", (0, -5, -80))
        play(game, ticks(3.0))
        paces.append(game.world.enemies[0].body.velocity.flat_length())
    assert 0.4 < paces[0] / paces[1] < 0.7


def test_a_potion_floats():
    game = Game(lake())
    game.world.drops.append(Drop(Gift.POTION, Vec3(0.0, 2.0, -20.0), ZERO, ticks(10.0), 0))
    play(game, ticks(2.0))
    assert game.world.drops[0].body.position.y == pytest.approx(SURFACE, abs=0.05)
