from dataclasses import replace
from itertools import pairwise
from math import pi

import pytest
from arenas import FORWARD, arena, ramp, stairs
from eyes import LEAP, Eyes

from kickback import Command
from kickback.bots import make_bot
from kickback.core.collision import Hull
from kickback.core.shapes import block
from kickback.core.vec import UP, Vec3
from kickback.sim.command import RESTORE_POSITION, SAVE_POSITION
from kickback.sim.events import EventKind
from kickback.sim.fixtures import PingPong, Platform
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Teleporter
from kickback.view.easing import smooth


def heights(eyes, ticks, command):
    """The eye's and the feet's, after each tick."""
    trail = []
    for _ in range(ticks):
        eyes.play(1, command)
        trail.append((eyes.sight().view.eye.y, eyes.pawn.body.position.y))
    return list(zip(*trail, strict=True))


def largest_jump(values):
    return max(abs(after - before) for before, after in pairwise(values))


def test_stairs_are_smoothed_going_up_and_down():
    eyes = Eyes(arena(stairs(0.4, 1.5, 4)), camera_motion=0.0)
    for command in (FORWARD, Command(move=(0, -1))):
        eye, feet = heights(eyes, 80, command)
        assert largest_jump(feet) == pytest.approx(0.4, abs=0.01)
        assert largest_jump(eye) < 0.12


@pytest.mark.parametrize(
    ("level", "command"),
    [
        (arena(ramp(25, 30)), FORWARD),
        (arena(fixtures=(Platform(block((-3, -1, -3), (3, 0, 3)), PingPong(UP * 9.0, 3.0)),)), Command()),
    ],
    ids=["slope", "lift"],
)
def test_the_eye_keeps_up_with_a_floor_that_rises_evenly(level, command):
    eyes = Eyes(level, camera_motion=0.0)
    eye, feet = heights(eyes, 60, command)
    assert feet[-1] > 2.0
    assert all(high - low == pytest.approx(1.7, abs=0.02) for high, low in zip(eye, feet, strict=True))


def test_going_down_a_step_never_leaves_the_eye_in_a_roof():
    eyes = Eyes(
        arena(block((-9, 0, -3), (9, 0.5, -1)), block((-9, 1.82, -30), (9, 4, -3.95))), camera_motion=0.0
    )
    for _ in range(60):
        eyes.play(1, FORWARD)
        for blend in (0.25, 0.5, 1.0):
            assert eyes.game.world.space.fits(Hull(0.18, 0.18), eyes.sight(blend).view.eye.raised(-0.09))
    assert eyes.pawn.body.position.z < -5.0


@pytest.mark.parametrize("side", [-1, 1])
def test_a_wall_run_eases_the_head_away_from_the_wall(side):
    eyes = Eyes(arena(block((1.5 * side, 0, -60), (3 * side, 6, -3))))
    eyes.play(20, FORWARD)
    eyes.play(10, replace(FORWARD, yaw=-0.3 * side))
    eyes.until(EventKind.WALL_RUN, replace(LEAP, yaw=-0.3 * side))
    tilts = []
    for _ in range(25):
        eyes.play(1, FORWARD)
        tilts.append(-side * eyes.sight().view.up.x)
    assert tilts[-1] > 0.12
    assert largest_jump(tilts) < 0.03


@pytest.mark.parametrize("motion", [0.0, 1.0])
def test_no_move_alters_the_aim_and_without_motion_the_view_is_rigid(motion):
    eyes, bot = Eyes(camera_motion=motion), make_bot("random", 0, 3)
    lens, strays = eyes.sight().view.half_height, 0.0
    for _ in range(600):
        eyes.play(1, bot.command(eyes.game.world))
        view = eyes.sight().view
        assert view.forward.distance(eyes.pawn.aim()) < 1e-6
        sights = eyes.pawn.gun.weapon.sights
        zoom = sights.zoom ** smooth(eyes.pawn.aiming) if sights else 1.0  # Which the player asks for.
        strays = max(
            strays, abs(view.right.y), abs(view.half_height * zoom - lens), view.eye.distance(eyes.pawn.eye())
        )
    assert strays > 0.1 if motion else strays < 0.005


def assert_cut(eyes):
    first, last = eyes.sight(0.0).view, eyes.sight(1.0).view
    assert first.eye.distance(last.eye) < 0.05
    assert first.forward.distance(last.forward) < 1e-6


def test_a_teleport_is_a_clean_cut():
    gate = Teleporter(block((-2, 0, -4), (2, 3, -3)), Viewpoint(Vec3(50.0, 0.0, 0.0), pi / 2))
    eyes = Eyes(arena(zones=(gate,)))
    eyes.until(EventKind.TELEPORT, FORWARD)
    assert_cut(eyes)


def test_a_recall_is_a_clean_cut():
    eyes = Eyes()
    eyes.play(1, Command(action=SAVE_POSITION))
    eyes.play(30, Command(move=(0, 1), yaw=2.0, pitch=0.5, crouch=True))
    eyes.until(EventKind.RECALL, Command(action=RESTORE_POSITION))
    assert_cut(eyes)
