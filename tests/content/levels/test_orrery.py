"""What is the Orrery's own: two rings to ride, a circle that rides one, the flare, and the fall."""

from dataclasses import replace
from functools import cache
from math import atan2, degrees, pi

import pytest
from arenas import of_kind, play, play_while, speed, until

from kickback import Command, EventKind, Game
from kickback.app.commands.simulate import simulate
from kickback.app.run import LiveRun
from kickback.content.levels import load_level
from kickback.content.levels.orrery import plan
from kickback.content.levels.orrery.works import DIAL
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import vec
from kickback.sim.clock import ticks
from kickback.sim.waves.director import objective_of
from kickback.sim.waves.objectives import Survive

ORRERY = load_level("orrery")
INNER, OUTER = (sum(ring) / 2 for ring in (plan.INNER_RING, plan.OUTER_RING))
LASTING = Survive(title="", seconds=600.0)


@cache
def emptied_level(wave, flaring):
    own = ORRERY.waves[wave - 1]
    quiet = replace(own, enemies={}, squads=(), perches=(), dangers=own.dangers * flaring)
    return replace(ORRERY, waves=(replace(quiet, objective=own.objective or LASTING),))


def emptied(wave, place, flaring=False, **options):
    """That wave with nobody in it but a player, who stands at a place."""
    game = Game(emptied_level(wave, flaring), **options)
    game.place(0, vec(tuple(place)).raised(0.05))
    return game


def where(game):
    return vec(game.players[0].position)


def out(bearing, radius, height=0.0):
    return (direction(bearing * DEGREE) * radius).raised(height)


def burns(game, seconds=9.0):
    until(game, EventKind.ERUPTION)
    return len(of_kind(play(game, ticks(seconds)), EventKind.HURT))


def test_the_rings_carry_their_riders_opposite_ways():
    turns = []
    for radius in (INNER, OUTER):
        game = emptied(1, (0, 0, radius))
        play(game, ticks(8.0))
        assert where(game).flat_length() == pytest.approx(radius, abs=0.1)
        turns.append(degrees(atan2(where(game).x, where(game).z)))
    assert turns[0] < -20
    assert turns[1] > 20


def test_the_circle_rides_the_inner_ring_and_fills_under_a_rider():
    game = emptied(2, DIAL)
    until(game, EventKind.WAVE_START)
    play(game, ticks(15.0))
    circle = objective_of(game.world)
    assert circle.place.distance(DIAL) > 15
    assert circle.holds(where(game))
    play(game, ticks(circle.seconds - 14.5))
    assert game.outcome == "won"


def test_it_does_not_fill_where_it_began():
    game = emptied(2, (0, 0, plan.INNER_RING[1] + 0.8))
    play(game, ticks(20.0))
    assert game.world.progress.done < ticks(1.0)


@pytest.mark.parametrize("kind", ["ripper", "anchor", "juggernaut"])
@pytest.mark.parametrize(
    ("start", "goal"),
    [(out(135, 33), out(0, INNER)), (out(70, INNER), out(180, 42, plan.BALCONY))],
    ids=["on", "off"],
)
def test_enemies_get_on_and_off_the_rings_at_their_fastest(kind, start, goal):
    reckless = {f"enemies.{kind}.gait.{end}": metres for end, metres in (("near", 0), ("far", 2))}
    game = emptied(3, goal, god=True, tuning={"difficulty.attackers": 0, **reckless})
    play(game, ticks(3.0))
    game.spawn(kind, start.raised(0.05))
    enemy = game.world.enemies[0]
    on_its_way = (lambda at: at > INNER + 2) if goal.y == 0 else (lambda at: at < plan.BRINK + 1)
    play_while(game, lambda _: on_its_way(enemy.body.position.flat_length()), most=ticks(40.0))
    assert enemy.health > 0
    assert enemy.body.position.y > -0.1


@pytest.mark.parametrize("wave", [1, 2, 3])
@pytest.mark.parametrize(
    "place",
    [out(-135, 33), out(-90, 43, plan.GALLERY), out(172, 42, plan.BALCONY), out(70, OUTER)],
    ids=["terrace", "gallery", "balcony", "ring"],
)
def test_the_flare_finds_anyone_in_the_open_once(wave, place):
    assert burns(emptied(wave, place, flaring=True)) == 1


@pytest.mark.parametrize(
    "place",
    [out(67.5, plan.PILLARS + 3), out(112.5, 42, plan.GALLERY + 0.1), DIAL],
    ids=["pillar", "far behind", "screen"],
)
def test_pillars_and_screens_give_shelter_from_it(place):
    assert burns(emptied(1, place, flaring=True)) == 0


def test_it_is_announced_for_long_enough_to_reach_a_pillar():
    game = emptied(1, out(0, 35), flaring=True)
    until(game, EventKind.WARNING)
    shelter = out(22.5, plan.PILLARS + 3.2)
    run = Command(move=(0, 1), yaw=atan2(-shelter.x, -35 - shelter.z))
    play_while(game, lambda _: where(game).flat_distance(shelter) > 1.0, run)
    assert burns(game) == 0


@pytest.mark.parametrize(("dashes", "hurt"), [(True, False), (False, True)])
def test_a_dash_goes_through_it(dashes, hurt):
    game = emptied(1, out(135, 34), flaring=True)
    until(game, EventKind.ERUPTION)
    (flare,) = game.world.dangers
    play_while(game, lambda _: flare.way(flare.age).dot(where(game).unit()) < 0.995)
    toward_it = Command(move=(0, 1), yaw=pi / 4, dash=True)
    events = play(game, 1, toward_it if dashes else None) + play(game, 60)
    assert bool(of_kind(events, EventKind.HURT)) is hurt


@pytest.mark.parametrize("start", [out(15, 33), out(40, INNER)], ids=["off the terrace", "into the sun"])
def test_a_fall_costs_health_and_ends_on_firm_ground(start):
    game = emptied(1, start)
    play(game, ticks(1.0))
    until(game, EventKind.RECALL, Command(move=(0, 1), yaw=atan2(where(game).x, where(game).z)))
    play(game, ticks(2.0))
    assert game.players[0].health == pytest.approx(
        100 - ORRERY.fall_damage * game.world.rules.difficulty.damage
    )
    assert game.players[0].on_ground
    assert where(game).y == pytest.approx(0.0, abs=0.05)


def test_the_walk_is_a_slide_down_from_the_balcony():
    game = emptied(1, out(158.5, 43, plan.BALCONY))
    downhill = Command(move=(0, 1), yaw=pi / 4)
    play(game, 20, downhill)
    play_while(
        game, lambda _: where(game).y > plan.GALLERY + 0.1, Command(move=(0, 1), yaw=pi / 4, crouch=True)
    )
    assert speed(game) > 18


@pytest.mark.parametrize(
    ("bot", "players", "outcome"), [("solid", 1, "won"), ("solid", 2, "won"), ("camper", 1, "lost")]
)
def test_it_is_won_by_moving(bot, players, outcome):
    run = LiveRun(Game("orrery", 1, players=players), bot)
    assert simulate(run, ticks(300.0)).header.result.outcome == outcome
