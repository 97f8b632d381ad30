from dataclasses import replace

import numpy as np
import pytest
from arenas import FORWARD, looking_at, play, play_while
from driving import at_the_wheel, controls
from sandboxes import block_of, props_of, sandbox

from kickback import Command, Game
from kickback.content.levels.playground.world import snow_field
from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import Vec3, vec
from kickback.sim.nature.snow import Snow, SnowCover
from kickback.sim.nature.snowpack import Snowpack

COVER = SnowCover(id="snow", bounds=Bounds(Vec3(-20.0, 0.0, -36.0), Vec3(20.0, 0.22, 4.0)))


def pack(game):
    return next(works.pack for works in game.world.toys.works if isinstance(works, Snow))


def marks(game, start, end):
    """The middle of each mark that a line over the ground crosses."""
    places = np.linspace(start, end, 1000)
    pressed = np.array([pack(game).pressed(*place) > 0.5 for place in places.tolist()])
    runs = np.split(places, np.flatnonzero(np.diff(pressed)) + 1)
    return np.array([run.mean(axis=0) for run in runs[not pressed[0] :: 2]]).reshape(-1, 2)


def test_a_player_leaves_a_trail_and_tyre_tracks_on_the_snow_field_until_a_reset():
    game = Game("playground")
    game.step(Command(action="travel snow_field"))
    play(game, 5)
    x, _, z = game.players[0].position
    play(game, 150, FORWARD)
    play(game, 300)
    left, right = (marks(game, (x + side, z - 0.5), (x + side, z - 8.0))[:, 1] for side in (-0.14, 0.14))
    assert min(len(left), len(right)) >= 3
    assert np.abs(left[:, None] - right).min() > 0.7  # Left, then right.
    assert len(marks(game, (x + 0.6, z), (x + 0.6, z - 9.0))) == 0

    truck = snow_field.TRUCK_AT_THE_LODGE.start.position
    towards = looking_at(game, truck, move=(0, 1))
    play_while(game, lambda player: vec(player.position).flat_distance(truck) > 3.0, towards)
    play(game, 40, towards)
    game.step(Command(punch=True))
    play(game, 150, controls(gas=1))
    middle = truck.lerp(vec(game.players[0].position).with_y(truck.y), 0.8)
    across = truck.heading_to(middle).rightward() * 2.5
    ends = [(at.x, at.z) for at in (middle - across, middle + across)]
    assert len(marks(game, *ends)) == 2

    game.step(Command(action="reset_world"))
    assert len(marks(game, *ends)) == len(marks(game, (x + 0.14, z), (x + 0.14, z - 8.0))) == 0


def test_strides_lengthen_with_speed_and_a_jump_leaves_a_gap():
    def strides(command, jump=False):
        game = sandbox(features=(COVER,))
        play(game, 60, command)
        play(game, 1, replace(command, jump=jump))
        play(game, 240, command)
        return -np.diff(marks(game, (0.14, -1.0), (0.14, -25.0))[:, 1])

    walking, sprinting = strides(replace(FORWARD, walk=True)), strides(replace(FORWARD, sprint=True))
    assert (np.median(walking), np.median(sprinting)) == pytest.approx((1.55, 2.8), abs=0.15)
    assert strides(replace(FORWARD, sprint=True), jump=True).max() > 4.5 > sprinting.max()


def test_a_slide_ploughs_a_trough():
    game = sandbox(features=(COVER,))
    play(game, 60, replace(FORWARD, sprint=True))
    start = game.players[0].position[2]
    play(game, 30, replace(FORWARD, sprint=True, crouch=True))
    assert all(pack(game).pressed(0.0, z) > 0.7 for z in np.linspace(start - 0.3, start - 2.5).tolist())


def test_feet_on_a_bridge_leave_the_snow_under_it_alone():
    game = sandbox(solids=(block((-2, 0.3, -20), (2, 0.5, -3)),), features=(COVER,))
    play(game, 280, FORWARD)
    assert game.players[0].position[2] < -15
    assert len(marks(game, (0.14, -4.0), (0.14, -19.0))) == 0


def test_a_crate_sits_in_its_own_dent_and_a_pushed_one_leaves_a_furrow():
    game = sandbox(block_of(8).at((0, 0, -4)), features=(COVER,))
    play(game, 20)
    assert (pack(game).pressed(0.25, -4.25), pack(game).pressed(0.7, -4.0)) == pytest.approx(
        (0.95, 0), abs=0.01
    )
    game.step(looking_at(game, Vec3(0.0, 0.3, -4.0), use=True))
    play(game, 120)
    x, _, z = props_of(game, "block")[0].position
    assert z < -5.2
    assert pack(game).pressed(x / 2, (z - 4.0) / 2) > 0.5


@pytest.mark.parametrize("name", ["hatch", "coupe", "truck"])
def test_each_car_leaves_two_unbroken_tracks(name):
    game = at_the_wheel(name, others=(COVER,))
    play(game, 240, controls(gas=1))
    tracks = marks(game, (-2.0, -14.0), (6.0, -14.0))[:, 0]
    assert len(tracks) == 2
    assert [len(marks(game, (x, -5.0), (x, -22.0))) for x in tracks.tolist()] == [1, 1]


def test_a_snapshot_keeps_the_tracks_that_it_had_and_no_later_ones():
    game = sandbox(features=(COVER,))
    play(game, 90, FORWARD)
    saved, earlier = game.snapshot(), dict(pack(game).tiles)
    play(game, 90, FORWARD)
    later = game.state_hash()
    assert pack(game).tiles != earlier
    game.restore(saved)
    assert pack(game).tiles == earlier
    play(game, 90, FORWARD)
    assert game.state_hash() == later


def test_a_mark_is_whole_across_tiles_and_stops_at_the_edge():
    snow = Snowpack(Vec3(-4.0, 0.0, -4.0), 8.0)
    snow.press(Vec3(-9.0, 0.0, -9.0), Vec3(9.0, 0.0, 9.0), 0.2, 1.0)
    assert {snow.pressed(at, at) for at in np.linspace(-3.99, 3.99).tolist()} == {1.0}
    assert {snow.pressed(at, at + 0.6) for at in np.linspace(-5, 5).tolist()} == {0.0}
    assert snow.pressed(4.1, 4.1) == 0.0
