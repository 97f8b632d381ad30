from dataclasses import replace

import numpy as np
import pytest
from arenas import FORWARD, arena, play, until, wall
from eyes import Eyes

from kickback import Command, Game
from kickback.content.levels.kit.pickups import explosive_rounds
from kickback.core.material import Material
from kickback.core.rng import Rng
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3
from kickback.sim.command import SAVE_POSITION
from kickback.sim.events import EventKind
from kickback.sim.fixtures import Barrier
from kickback.sim.zones import Liquid
from kickback.view.effects import Effects
from kickback.view.effects.streaks import CLEAR_MIDDLE
from kickback.view.render.sprites import SCORCH, SHARD, SPARK

SHAPE, END_SIZE = 11, 13  # Columns of a record.


def table(records, shape=None):
    rows = np.frombuffer(records, np.float32).reshape(-1, 16)
    return rows if shape is None else rows[rows[:, SHAPE] == shape]


def made(game, batch, shape=None):
    return table(getattr(Effects(game.world, Rng(1), ZERO, {}), batch).records(), shape)


def test_running_makes_nothing_and_sliding_makes_sparks():
    game = Game("flat")
    play(game, 30, FORWARD)
    assert not any(len(made(game, batch)) for batch in ("particles", "ripples", "sprites", "rings"))
    play(game, 5, replace(FORWARD, crouch=True))
    assert len(made(game, "particles", SPARK))


def test_a_slams_ring_ends_where_its_damage_does():
    game = Game("flat")
    game.place(0, (0, 8, 0))
    landing = until(game, EventKind.SLAM_LAND, Command(crouch=True))
    radius = game.world.rules.movement.slam.radius_after(landing.amount)
    assert made(game, "ripples")[:, END_SIZE].max() == pytest.approx(radius)


def test_a_splash_is_on_the_surface_however_deep_the_feet_went():
    game = Game(arena(zones=(Liquid(block((-9, 0, -9), (9, 3, 9))),)))
    game.place(0, (0, 6, 0), (0, -50, 0))
    assert until(game, EventKind.SPLASH).position.y < 2.8
    assert made(game, "ripples")[:, 1] == pytest.approx(3.0, abs=0.03)


def test_a_barrier_breaks_into_shards_of_its_own_colour():
    pane = block((-2, 0, -6.3), (2, 3, -6)).paint(Material("#00ff00"))
    game = Game(arena(fixtures=(Barrier(pane, "fist"),)))
    until(game, EventKind.SMASH, replace(FORWARD, punch=True))
    shards = made(game, "particles", SHARD)
    assert len(shards) > 20
    assert (shards[:, 8:11] == (0, 1, 0)).all()
    assert shards[:, 2] == pytest.approx(-6.15, abs=0.16)


@pytest.mark.parametrize(("half_width", "sizes"), [(50.0, (1.0, 2.0)), (0.6, (0.1, 0.8))])
def test_an_explosions_scorch_fits_the_wall(half_width, sizes):
    game = Game(arena(wall(-10, half_width), fixtures=(explosive_rounds(ZERO),)))
    until(game, EventKind.EXPLOSION, Command(fire=True))
    assert sizes[0] < made(game, "marks", SCORCH)[-1, END_SIZE] < sizes[1]


def test_a_saved_position_is_marked():
    game = Game("flat")
    game.place(0, (4, 0, 7))
    play(game, 1, Command(action=SAVE_POSITION))
    play(game, 30, FORWARD)
    assert made(game, "rings")[0, :3] == pytest.approx((4, 0, 7), abs=0.01)


@pytest.mark.parametrize("move", [(0, 1), (1, 0), (0, -1)])
def test_a_dashs_streaks_keep_to_the_edges(move):
    eyes = Eyes()
    eyes.play(6, Command(move=move, dash=True))
    sight = eyes.sight()
    middles = [Vec3(*(row[:3] + row[4:7] / 2).tolist()) for row in table(sight.sprites)]
    assert len(middles) > 15
    assert min(np.hypot(*sight.view.project(middle)[:2]) for middle in middles) > CLEAR_MIDDLE


def test_without_camera_motion_there_are_no_streaks():
    eyes = Eyes(camera_motion=0.0)
    eyes.play(6, replace(FORWARD, dash=True))
    assert not eyes.sight().sprites
