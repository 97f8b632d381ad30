"""Vaults, climbs and ledges, in both profiles, on plain boxes that say nothing of what they are for."""

import math
from dataclasses import replace

import pytest
from arenas import (
    FORWARD,
    arena,
    launched,
    of_kind,
    play,
    play_while,
    run_to,
    speed,
    stairs,
    stances,
    wall,
    without,
)

from kickback import Command, Game
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.fixtures import PingPong, Platform
from kickback.sim.movement.loadout import Loadout

SPRINT = Command(move=(0, 1), sprint=True)
LEAP = replace(SPRINT, jump=True)
JUMP, RIGHT, LEFT = Command(jump=True), Command(move=(1, 0)), Command(move=(-1, 0))
FACE = -8.0

both_profiles = pytest.mark.parametrize("profile", ["shooter", "traversal"])


def obstacle(height, depth, left=-20, right=20):
    return block((left, 0, FACE - depth), (right, height, FACE))


def run_at(*solids, gap=1.4, command=SPRINT, **options):
    """Runs up to the obstacles and presses jump."""
    game = Game(arena(*solids), **options)
    run_to(game, FACE + gap, command)
    game.step(replace(command, jump=True))
    return game


def hanging(*solids, level=None, tuning=None, **options):
    """A jump might climb a low one outright, so that is switched off."""
    tuning = without("climb") | (tuning or {})
    game = launched(level or arena(*solids), (0, 0, 0), (0, 0, FACE + 0.5), tuning=tuning, **options)
    play_while(game, lambda player: player.stance != "hanging", replace(FORWARD, jump=True))
    play(game, 20)
    return game


@both_profiles
@pytest.mark.parametrize(("height", "depth"), [(0.6, 0.5), (1.0, 0.01), (1.3, 1.1)])
def test_a_speed_vault_keeps_the_run(profile, height, depth):
    game = Game(arena(obstacle(height, depth)), profile=profile)
    run_to(game, FACE + 1.6, SPRINT)
    before = speed(game)
    game.step(LEAP)
    assert game.players[0].stance == "vaulting"
    play_while(game, lambda player: player.stance == "vaulting", SPRINT)
    assert game.players[0].position[2] < FACE - depth
    assert speed(game) >= before - 1e-9


@pytest.mark.parametrize("degrees", [0, 20, 45])
@pytest.mark.parametrize("pace", [12, 30, 60])
def test_a_vault_keeps_any_speed_and_heading(pace, degrees):
    yaw = math.radians(degrees)
    velocity = (-pace * math.sin(yaw), 0, -pace * math.cos(yaw))
    game = launched(arena(obstacle(1.2, 0.4)), velocity, (0, 0, FACE + 0.4 - velocity[2] * 0.12))
    game.step(replace(LEAP, yaw=yaw))
    play_while(game, lambda player: player.stance == "vaulting", replace(SPRINT, yaw=yaw))
    assert game.players[0].position[2] < FACE - 0.4
    assert game.players[0].velocity == pytest.approx(velocity)


def test_short_of_a_sprint_it_is_a_plain_vault():
    game = run_at(obstacle(1, 0.3), command=FORWARD, profile="traversal")
    assert (game.players[0].stance, speed(game)) == ("vaulting", pytest.approx(2.6))


def test_a_vault_goes_through_a_window():
    game = run_at(obstacle(1.1, 0.4), block((-20, 2.15, FACE - 0.4), (20, 9, FACE)))
    run_to(game, FACE - 3)


@both_profiles
@pytest.mark.parametrize(("height", "depth"), [(1.2, 1.5), (1.5, 9), (1.9, 9), (2.2, 9)])
def test_a_sprint_climbs_a_block(profile, height, depth):
    game = run_at(obstacle(height, depth), profile=profile)
    assert game.players[0].stance == "climbing"
    play_while(game, lambda player: player.stance == "climbing")
    assert (game.players[0].on_ground, game.players[0].position[1]) == (True, pytest.approx(height, abs=0.01))


def test_only_a_sprint_climbs_the_highest_block():
    assert run_at(obstacle(2.1, 9), command=FORWARD, profile="traversal").players[0].stance != "climbing"


@pytest.mark.parametrize("solid", [obstacle(1, 0.3), obstacle(1.8, 9), obstacle(3, 9), obstacle(4.5, 9)])
def test_a_held_hop_never_vaults_or_grabs(solid):
    for start in range(10):
        game = launched(arena(solid), (0, 0, -9), (0, 0, 3 + 0.6 * start))
        assert stances(game, 200, LEAP) == ["free"]


@pytest.mark.parametrize("rise", [0.15, 0.3, 0.5])
def test_a_jump_on_stairs_is_a_jump(rise):
    for start in range(12, 50, 3):
        game = Game(arena(stairs(rise, max(rise, 0.3), 40)))
        play(game, start, FORWARD)
        assert of_kind(game.step(LEAP), EventKind.JUMP)


@pytest.mark.parametrize("command", [Command(move=(0, -1), yaw=math.pi), Command(move=(1, 0.2)), Command()])
def test_nothing_is_vaulted_without_looking_and_steering_at_it(command):
    game = launched(arena(obstacle(1, 0.3)), (0, 0, 0), (0, 0, FACE + 0.6))
    assert stances(game, 40, replace(command, jump=True)) == ["free"]


@both_profiles
@pytest.mark.parametrize("height", [3, 3.6, 4.2])
def test_a_run_up_a_wall_catches_its_top_and_another_jump_climbs_on(profile, height):
    game = run_at(obstacle(height, 9), gap=1, profile=profile)
    assert stances(game, 90) == ["wall_climbing", "hanging"]
    assert stances(game, 90, JUMP)[:2] == ["climbing", "free"]
    assert game.players[0].position[1] >= height


@pytest.mark.parametrize("gap", [1, 2, 3, 4, 5])
def test_the_jump_at_a_wall_need_not_be_timed(gap):
    game = run_at(obstacle(4.6, 40), gap=gap)
    play(game, 120, FORWARD)
    assert game.players[0].position[1] == pytest.approx(4.6, abs=0.01)


def test_a_wall_that_is_too_tall_or_invisible_gives_no_hold():
    assert stances(run_at(obstacle(5.5, 9)), 90, FORWARD) == ["free"]
    assert stances(run_at(obstacle(3, 9).hidden()), 90, FORWARD) == ["free"]


@both_profiles
def test_the_ways_off_a_ledge(profile):
    def after(command):
        game = hanging(obstacle(3, 9), profile=profile)
        play(game, 2, command)
        assert game.players[0].stance == "free"
        return game.players[0].velocity

    assert after(Command(crouch=True))[1] < 0
    _, up, back = after(Command(move=(0, -1), jump=True))
    assert min(up, back) >= 4.5
    assert after(Command(yaw=2.5, jump=True))[0] < -2


def test_a_blast_throws_you_off_a_ledge():
    game = hanging(obstacle(3, 9))
    game.step(Command(alt_fire=True))
    assert game.players[0].velocity[2] == pytest.approx(16, abs=0.1)


@both_profiles
@pytest.mark.parametrize("height", [2.6, 3])
def test_a_hang_vault_goes_over_a_thin_wall(profile, height):
    for tuning, crosses in ((None, True), (without("hang_vault"), False)):
        game = hanging(obstacle(height, 0.3), profile=profile, tuning=tuning)
        game.step(JUMP)
        play(game, 150)
        assert (game.players[0].position[2] < FACE - 0.3 and game.players[0].position[1] < 0.01) == crosses


@both_profiles
@pytest.mark.parametrize("way", [RIGHT, LEFT])
def test_a_shimmy_goes_all_the_way_round_a_tower(profile, way):
    game = hanging(obstacle(3, 3, -1.5, 1.5), profile=profile)
    pawn, faces = game.world.players[0].pawn, []
    for _ in range(900):
        game.step(way)
        assert game.players[0].stance == "hanging"
        normal = tuple(round(part) for part in pawn.ledge.normal(game.world.space))
        faces += [normal] * ([normal] != faces[-1:])
    side = way.move[0]
    assert faces[:5] == [(0, 0, 1), (side, 0, 0), (0, 0, -1), (-side, 0, 0), (0, 0, 1)]


def test_a_shimmy_turns_an_inside_corner_at_its_own_pace():
    game = hanging(obstacle(3, 0.3), block((2, 0, FACE), (2.3, 3.1, 20)), profile="traversal")
    play(game, 60, RIGHT)
    assert game.players[0].position[0] == pytest.approx(1.1, abs=0.03)
    play(game, 200, RIGHT)
    assert game.players[0].stance == "hanging"
    assert game.players[0].position[2] > FACE + 2


def test_a_shimmy_stops_where_a_cornice_ends():
    cornice = block((-2, 2.8, FACE - 0.15), (2, 3, FACE))
    game = hanging(cornice, wall(FACE - 0.15))
    assert stances(game, 200, RIGHT) == ["hanging"]
    assert game.players[0].position[0] == pytest.approx(2, abs=0.15)


@both_profiles
def test_leaps_cross_a_row_of_pillars(profile):
    tops = [2.8, 3.4, 4.0, 3.2, 3.6]
    pillars = [obstacle(top, 0.4, 2 * index - 0.4, 2 * index + 0.4) for index, top in enumerate(tops)]
    game = hanging(*pillars, profile=profile)
    for top in tops[1:]:
        game.step(replace(RIGHT, jump=True))
        assert stances(game, 50) == ["leaping", "hanging"]
        assert game.world.players[0].pawn.ledge.point(game.world.space).y == pytest.approx(top, abs=0.01)


def test_a_jump_from_a_cornice_leaps_up_to_the_next():
    cornices = [block((-2, top - 0.2, FACE - 0.15), (2, top, FACE)) for top in (3, 4.2)]
    game = hanging(*cornices, wall(FACE - 0.15))
    assert stances(game, 60, JUMP) == ["leaping", "hanging"]
    assert game.players[0].position[1] == pytest.approx(4.2 - 1.62, abs=0.02)


def test_a_hand_stays_on_a_ledge_that_moves_and_turns():
    tower = Platform(obstacle(3, 4, -2, 2), PingPong(Vec3(9, 4, 0), 8), spin=15)
    game = hanging(level=arena(fixtures=(tower,)))
    body, chunk = game.world.players[0].pawn.body, game.world.space.chunks[1]
    place = chunk.pose.unplace(body.position)
    assert stances(game, 600) == ["hanging"]
    assert chunk.pose.unplace(body.position).distance(place) < 0.001


@pytest.mark.parametrize("gap", [2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5])
def test_a_jump_that_comes_early_still_goes_through_a_window_at_speed(gap):
    game = run_at(obstacle(1.1, 0.4), block((-20, 2.15, FACE - 0.4), (20, 9, FACE)), gap=gap)
    assert of_kind(run_to(game, FACE - 1), EventKind.VAULT) or gap < 2.7
    assert speed(game) >= 9


def test_a_wall_that_you_already_lean_on_can_be_run_up():
    game = Game(arena(obstacle(4.5, 9)))
    play(game, 90, FORWARD)
    assert stances(game, 30, LEAP)[0] == "wall_climbing"


@pytest.mark.parametrize(
    ("solid", "held"), [(obstacle(3, 0.15) + wall(FACE - 0.15), False), (obstacle(3, 9), True)]
)
def test_in_a_fight_only_a_ledge_that_leads_up_is_held(solid, held):
    game = Game(arena(solid, loadout=Loadout(in_fight=True)))
    play(game, 90, FORWARD)
    assert ("hanging" in stances(game, 60, LEAP)) == held
