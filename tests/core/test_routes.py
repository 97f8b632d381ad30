import random

import pytest
from arenas import arena, stairs, wall

from kickback.core.routes import Router
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3
from kickback.sim.movement.pads import Pad
from kickback.sim.pawn import STANDING
from kickback.sim.stage import Stage

TOP = Vec3(0.0, 3.0, -10.0)
TOWER = block((-3, 0, -12), (3, 3, -7))


def route(level, start, goal):
    """The waypoints to the goal, or None if following them does not get there."""
    router, places = Stage(level).router(STANDING), [start]
    pads = {pad.position: pad.target for pad in level.pads}
    while len(places) < 100 and (place := router.waypoint(places[-1], goal)) is not None:
        places += [place, pads[place]] if place in pads else [place]
    return places if places[-1].distance(goal) < 1 else None


def test_a_route_goes_round_a_wall():
    places = route(arena(wall(-5.0, half_width=6), reach=12), ZERO, Vec3(0.0, 0.0, -10.0))
    assert 6 < max(abs(place.x) for place in places) < 9


def test_no_route_crosses_a_wall_however_thin():
    level = arena(wall(-5.5, thickness=0.01), reach=12, ground_spawns=(Vec3(0.0, 0.0, -10.0),))
    assert route(level, ZERO, Vec3(0.0, 0.0, -10.0)) is None


def test_a_route_climbs_stairs():
    assert route(arena(stairs(0.25, 0.4, 12, width=3), reach=12), Vec3(6.0, 0.0, -10.0), TOP)


def test_a_drop_leads_down_and_not_up():
    level = arena(TOWER, reach=12, ground_spawns=(TOP,))
    assert route(level, TOP, ZERO)
    assert route(level, ZERO, TOP) is None


@pytest.mark.parametrize(("height", "reachable"), [(1.2, True), (1.6, False)])
def test_a_route_hops_onto_low_ledges_only(height, reachable):
    level = arena(block((-3, 0, -12), (3, height, -7)), reach=12)
    assert bool(route(level, ZERO, TOP.with_y(height))) == reachable


def test_a_route_takes_a_pad():
    pad = Pad(Vec3(6.0, 0.0, -2.0), TOP)
    assert pad.position in route(arena(TOWER, reach=12, pads=(pad,)), ZERO, TOP)


def test_answers_do_not_depend_on_what_was_asked_before():
    level = arena(TOWER, wall(3.0, half_width=5), reach=12, pads=(Pad(Vec3(6.0, 0.0, -2.0), TOP),))
    used, rng = Stage(level).router(STANDING), random.Random(1)
    places = [spot.position for spot in used.graph.spots]
    goals = rng.sample(places, 30)
    for _ in range(200):
        start, goal = rng.choice(places), rng.choice(goals)
        assert used.waypoint(start, goal) == Router(used.graph).waypoint(start, goal)
