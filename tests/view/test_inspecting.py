"""The developer's views: in pictures, and against what the simulation itself meets."""

from dataclasses import replace

import numpy as np
import pytest
from seat import Seat
from stills import COURT, FLOOR, PILLAR, SIZE
from terminal import refusal

from kickback import Command, Game
from kickback.app.commands import studio
from kickback.app.run import LiveRun
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.sim.viewpoint import Viewpoint
from kickback.view.inspecting import INSPECTIONS, collision, hitboxes, navigation
from kickback.view.inspecting.survey import blank
from kickback.view.inspecting.wires import PIECE
from kickback.view.stopwatch import IN_PLAY

EYE = Vec3(0.0, 1.7, 12.0)
WALL = block((-14, 0, 4), (8, 3, 5))
WALLED = replace(COURT, id="walled", chunks=(FLOOR + WALL + block((4, 0, 8), (6, 1, 10)),))
GLAZED = replace(COURT, id="glazed", chunks=(FLOOR + PILLAR + block((-3, 0, 7), (3, 4, 8)).hidden(),))


def lines_of(wires, colour):
    """Their ends in the world, read as the shader reads them."""
    pieces = np.frombuffer(b"".join(wires.pieces), np.float32).reshape(-1, PIECE.size // 12, 3)
    placings = np.frombuffer(b"".join(wires.placings), [("frame", "f4", (5, 3)), ("colour", "u1", 4)])
    frames = placings["frame"]
    ends = pieces[:, :2] @ frames[:, :3] + frames[:, 3:4]
    return ends[(placings["colour"][:, :3] == list(bytes.fromhex(colour[1:]))).all(axis=1)].astype(float)


def surveyed(survey, game):
    drawing = blank()
    survey.moving(game.world, EYE, drawing)
    survey.still(game.world, EYE, drawing)
    return drawing


def played(game, ticks):
    for _ in range(ticks):
        game.step(Command())
    return game


def test_a_shot_meets_an_enemy_just_inside_its_drawn_box_and_misses_just_outside():
    game = played(Game(COURT, god=True, spawn=["husk"]), 100)
    (enemy,), drawing = game.world.enemies, surveyed(hitboxes.Hitboxes(), game)
    for colour, meets in ((hitboxes.BODY, enemy.met_by), (hitboxes.HEAD, enemy.head_met_by)):
        corners = lines_of(drawing.over, colour).reshape(-1, 3)
        middle = corners.mean(axis=0)
        rim = max(corners, key=lambda corner: corner[0])
        met = [
            meets(
                Vec3(*(middle + (rim - middle) * share).tolist()).with_y(9.0), Vec3(0.0, -1.0, 0.0), game.tick
            )
            for share in (0.97, 1.03)
        ]
        assert met[0] > 0.0 > met[1]


def test_no_rival_shows_through_a_wall():
    drawing = surveyed(hitboxes.Hitboxes(), Game("deathmatch", players=2))
    assert len(lines_of(drawing.lines, hitboxes.PLAYER)) > 0
    assert not drawing.over.pieces


def test_an_enemy_walks_the_route_that_is_drawn_for_it_round_a_wall():
    game = Game(WALLED, god=True, spawn=["husk"])
    (enemy,) = game.world.enemies
    enemy.body.position = Vec3(-4.0, 0.0, 0.0)
    drawing = surveyed(navigation.Navigation(), played(game, 80))
    route = lines_of(drawing.over, navigation.ROUTE).reshape(-1, 3)
    assert route[:, 0].max() > 8.0
    while not enemy.sees_target:
        feet = played(game, 10).world.enemies[0].body.position.triple()
        assert np.linalg.norm(route - feet, axis=1).min() < 1.6
    for colour in (navigation.HOP, navigation.DROP):
        assert lines_of(drawing.lines, colour)[..., 1].max() == pytest.approx(
            1.06, abs=0.01
        )  # The low block.


def test_the_open_world_shows_its_land_trunks_and_bodies():
    game = played(Game("playground"), 2)
    terrain, drawing = game.world.space.terrain, blank()
    (wood,) = (each for each in game.world.toys.works if hasattr(each, "forest"))
    trunk = wood.forest.trees[0].trunk.corners[0]
    collision.Collision().still(game.world, trunk, drawing)
    for x, y, z in lines_of(drawing.lines, collision.LAND).mean(axis=1)[::37].tolist():
        assert y == pytest.approx(terrain.height(x, z), abs=1e-3)
    assert np.linalg.norm(lines_of(drawing.lines, collision.SOLID) - trunk.triple(), axis=2).min() < 0.01
    collision.Collision().moving(game.world, Vec3(*game.props[0].position), drawing)
    assert len(lines_of(drawing.lines, collision.AWAKE)) + len(lines_of(drawing.lines, collision.ASLEEP)) > 12


def test_a_hidden_wall_shows_in_its_own_colour_only_while_the_view_is_on(opengl, gpu):
    display, run = studio.darkroom(opengl, SIZE, Settings(quality="low")), LiveRun(Game(GLAZED), "idle")
    studio.wind_on(display, run, 1)

    def pink():
        red, green, blue = np.array(studio.still(display, run, Viewpoint(EYE, 0.0)), int)[:150].T
        return int(((red > green + 60) & (blue > green + 50)).sum())

    before = pink()
    display.inspecting.add("collision")
    assert pink() > before + 300
    display.inspecting.clear()
    assert pink() == before


def test_every_view_at_once_times_each_zone_and_leaves_the_run_as_it_was(gpu):
    seat = Seat(gpu, LiveRun(Game(WALLED, spawn=["husk"]), "solid"))
    seat.display.inspecting.update(INSPECTIONS)
    seat.wait(1.5)
    figures = seat.display.inspector().graph.figures()
    assert all(figures[zone][0] > 0.0 for zone in ("other", "bot", "tick", "effects", "draw"))
    assert sum(mean for mean, _ in figures.values()) == pytest.approx(2 * figures["frame"][0])

    unwatched = LiveRun(Game(WALLED, spawn=["husk"]), "solid")
    for _ in range(seat.app.world.tick):
        unwatched.step()
    assert unwatched.game.state_hash() == seat.app.run.game.state_hash()
    seat.display.inspecting.clear()
    seat.wait(0.05)
    assert not IN_PLAY.running


def test_an_unknown_view_is_refused_with_the_nearest(tmp_path):
    assert "hitboxes" in refusal("shot", "flat", "--out", tmp_path / "a.png", "--show", "hitbox")
