"""The open world's ground, and the ways about it."""

from dataclasses import replace

import pytest
from arenas import FORWARD, play

from kickback import Command, Game
from kickback.content.levels import load_level
from kickback.content.levels.playground.world.land import TERRAIN
from kickback.content.toys.balls import IRON_BALL
from kickback.content.toys.crates import CRATE, SMALL_CRATE
from kickback.core.quat import UNTURNED
from kickback.core.rng import Rng
from kickback.core.trig import TAU, direction
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Sandbox

LEVEL = load_level("playground")
BARE = replace(LEVEL, sandbox=Sandbox())


def clearance(position):
    x, y, z = position
    return y - TERRAIN.height(x, z)


@pytest.mark.parametrize("district", LEVEL.sandbox.districts, ids=lambda district: district.id)
def test_travel_sets_you_down_on_your_feet_facing_the_district(district):
    game = Game("playground")
    play(game, 1, Command(yaw=2.0, action=f"travel {district.id}"))
    assert game.world.players[0].pawn.yaw == district.arrival.yaw
    play(game, 20)
    assert game.players[0].on_ground
    assert district.bounds.nearest(district.arrival.position).flat_distance(district.arrival.position) == 0
    assert game.players[0].position == pytest.approx(district.arrival.position.triple(), abs=0.1)


@pytest.mark.parametrize(
    ("x", "z", "yaw"), [(0, -26, 0), (26, 0, -TAU / 4), (0, 27, TAU / 2), (-26, 0, TAU / 4)]
)
def test_each_gate_is_open_onto_a_road(x, z, yaw):
    game = Game(BARE)
    game.place(0, (x, 0, z))
    play(game, 180, replace(FORWARD, yaw=yaw, sprint=True))
    assert TERRAIN.road_at(game.world.players[0].pawn.body.position) is not None


@pytest.mark.parametrize("yaw", [0.0, TAU / 8, 3 * TAU / 8, 1.0])
def test_a_runner_keeps_their_feet_and_their_pace_over_the_hills_and_their_seams(yaw):
    game = Game(BARE)
    game.place(0, TERRAIN.on_ground(380, -330).triple())
    play(game, 60, replace(FORWARD, yaw=yaw, sprint=True))
    for _ in range(400):
        before = game.world.players[0].pawn.body.position
        play(game, 1, replace(FORWARD, yaw=yaw, sprint=True))
        assert 0 < clearance(game.players[0].position) < 0.01
        assert game.world.players[0].pawn.body.position.flat_distance(before) > 0.09


def test_nothing_falls_through_at_top_speed_on_seams_or_off_them():
    game, rng = Game(BARE), Rng(4)
    for number in range(45):
        x, z = 300 + 20 * (number % 7), -500 + 20 * (number // 7)  # Half of these lines part two tiles.
        ground = TERRAIN.on_ground(x + rng.between(-2, 2) * (number % 2), z)
        velocity = direction(TAU / 8 * (number % 8), -rng.between(0.3, TAU / 4)) * 60.0
        game.world.toys.bodies.add(
            (CRATE, SMALL_CRATE, IRON_BALL)[number % 3], ground.raised(8), UNTURNED, velocity
        )
    game.place(0, TERRAIN.on_ground(340, -420).raised(30).triple(), (70, -70, 0))
    for _ in range(120):
        play(game, 1)
        assert clearance(game.players[0].position) > 0
    assert len(game.props) == 45
    assert min(clearance(prop.position) for prop in game.props) > 0


def test_a_crate_rests_on_the_ground_that_shots_meet_and_the_engine_keeps_only_what_is_under_it():
    game = Game(BARE)
    bodies, ground = game.world.toys.bodies, TERRAIN.on_ground(402, -318)
    play(game, 1)
    bare = bodies.engine.counts()
    crate = bodies.add(CRATE, ground.raised(1.0), UNTURNED)
    play(game, 700)
    lowest = min(clearance(crate.place(corner).triple()) for corner in CRATE.solid.corners)
    assert (lowest, crate.awake) == (pytest.approx(0, abs=0.02), False)
    assert game.world.space.ray(ground.raised(1), Vec3(0, -2, 0)).fraction == pytest.approx(0.5, abs=0.001)
    bodies.remove(crate)
    play(game, 700)
    assert bodies.engine.counts() == bare
