"""Faults that players of other games report, each ruled out over many seeded cases."""

import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from arenas import arena, launched, play, play_while, ramp, speed, stairs, stances

from kickback import Command, Game
from kickback.bots import make_bot
from kickback.core.model import EMPTY, group
from kickback.core.shapes import block, box, cylinder, prism
from kickback.core.trig import direction
from kickback.core.vec import UP, Vec3
from kickback.sim.fixtures import Circuit, Door, Orbit, PingPong, Platform

GRAVITY, TICK = 24.0, 1 / 60


def energy(body):
    return body.velocity.dot(body.velocity) / 2 + GRAVITY * body.position.y


def cuts(rng, length, count):
    ends = [0.0, *sorted(rng.uniform(0, length) for _ in range(count)), length]
    return list(pairwise(ends))


def onto(game, start, velocity):
    """Lowers the player from a place onto whatever is below it."""
    body = game.world.players[0].pawn.body
    drop = UP * -60.0
    game.place(0, start + drop * game.world.space.sweep(body.hull, start, drop).fraction, velocity)
    return body


def test_m1_surfing_a_ramp_of_many_brushes_loses_only_what_its_plane_explains():
    rng = Random(1)
    for _ in range(50):
        steep, yaw = math.radians(rng.uniform(47, 70)), rng.uniform(0, 360)
        height = 40 * math.tan(steep)
        pieces = group(
            prism([(0, 0), (-40, height), (-40, 0)], far - near).at(x=(near + far) / 2)
            for near, far in cuts(rng, 60, 40)
        )
        away = Vec3(rng.uniform(-500, 500), 0.0, rng.uniform(-500, 500))
        game = Game(arena(floor=pieces.turned(yaw=yaw).at(*away)))
        along, inward = direction(math.radians(yaw - 90)), direction(math.radians(yaw))
        normal = UP * math.cos(steep) - inward * math.sin(steep)
        for _ in range(20):
            velocity = (along * rng.uniform(8, 70) + UP * rng.uniform(-8, 8)).without(normal)
            body = onto(game, (away + along * 2.0 + inward * 20.0).with_y(height / 2 + 20), velocity)
            surf = Command(move=(-rng.randrange(2), 0), yaw=math.radians(yaw - 90))
            for _ in range(25):
                before = body.velocity
                game.step(surf)
                assert body.velocity.dot(along) == pytest.approx(before.dot(along), abs=0.002)
                assert (body.velocity - before).without(normal).length() < GRAVITY * TICK + 1.5 * -surf.move[
                    0
                ]


def test_m2_coasting_through_a_crease_neither_gains_energy_nor_stops():
    rng = Random(2)
    for _ in range(120):
        lean, other, yaw = rng.uniform(47, 80), rng.uniform(47, 115), rng.uniform(0, 360)
        sides = box(60, 4, 400).at(y=-2).turned(roll=lean) + box(60, 4, 400).at(y=-2).turned(roll=-other)
        game = Game(
            arena(floor=sides.turned(yaw=yaw), starts=(replace(arena().starts[0], position=UP * 90.0),))
        )
        along, across = direction(math.radians(yaw)), direction(math.radians(yaw)).rightward()
        middle = math.radians(lean - other) / 2
        inside = (UP * math.cos(middle) - across * math.sin(middle)) * 9.0
        if not game.world.space.fits(game.world.players[0].pawn.body.hull, inside):
            continue
        pace = rng.uniform(3, 50)
        game.place(0, inside, along * pace + across * rng.uniform(-10, 10) - UP * rng.uniform(0, 20))
        body = game.world.players[0].pawn.body
        most = energy(body)
        for _ in range(80):
            start = body.position
            game.step(Command())
            assert energy(body) <= most + 0.05
            assert body.velocity.dot(along) == pytest.approx(pace, rel=1e-6)
            assert (body.position - start).dot(along) == pytest.approx(pace * TICK, rel=0.02)


def test_m3_a_tiled_floor_gives_the_speed_of_one_slab():
    rng = Random(3)
    for _ in range(12):
        tiles = group(
            block((west - 30, -rng.uniform(0.1, 2), north - 30), (east - 30, 0, south - 30))
            for west, east in cuts(rng, 60, 14)
            for north, south in cuts(rng, 60, 14)
        )
        level = arena(floor=tiles.turned(yaw=rng.uniform(0, 90)))
        for _ in range(6):
            run = Command(move=(0, 1), yaw=rng.uniform(-4, 4), jump=rng.random() < 0.3)
            games = [Game(level), Game("flat")]
            for game in games:
                play(game, 30, run)
                play(game, 50, replace(run, crouch=True))
            assert games[0].players[0].velocity == pytest.approx(games[1].players[0].velocity, abs=1e-6)
            assert games[0].players[0].position == pytest.approx(games[1].players[0].position, abs=1e-6)


def test_m4_stairs_keep_a_fast_player_s_speed_and_need_no_run_up():
    rng = Random(4)
    for _ in range(60):
        rise = rng.uniform(0.1, 0.56)
        tread, yaw, pace = rise * rng.uniform(1, 3), rng.uniform(-1, 1), rng.uniform(9, 27)
        flight = stairs(rise, tread, 12)
        game = launched(arena(flight), direction(yaw) * pace, tuning={"movement.friction": 0})
        play_while(game, lambda player, top=12 * rise: player.position[1] < top, Command())
        assert speed(game) >= 0.98 * pace

        beside = block((-1.4, 0, -40), (-0.401, 20, 5))
        game = launched(arena(flight, beside if rng.random() < 0.5 else EMPTY), (0, 0, 0), (0, 0, -1.59))
        play_while(
            game, lambda player, top=12 * rise: player.position[1] < top, Command(move=(0, 1), yaw=yaw), 300
        )


def test_m5_pushing_at_a_steep_slope_settles_even_after_a_jump():
    rng = Random(5)
    for _ in range(40):
        game, push = (
            Game(arena(ramp(rng.uniform(46.5, 85), 8))),
            Command(move=(0, 1), yaw=rng.uniform(-0.25, 0.25)),
        )
        play(game, rng.randrange(5, 30), push)
        game.step(replace(push, jump=rng.random() < 0.5))
        play(game, 150, push)
        for _ in range(30):
            game.step(push)
            assert game.players[0].on_ground
            assert game.players[0].position[1] == pytest.approx(0, abs=0.002)


def test_m5_the_ground_flag_never_flickers_downhill():
    rng = Random(6)
    for _ in range(40):
        game, yaw = Game(arena(ramp(rng.uniform(3, 45), 45))), math.pi + rng.uniform(-0.8, 0.8)
        body = onto(game, Vec3(0.0, 58.0, -44.0), Vec3(0.0, 0.0, 0.0))
        body.velocity = direction(yaw) * rng.uniform(0, 40)
        descend = Command(move=(0, 1), yaw=yaw, crouch=rng.random() < 0.5)
        for _ in range(60):
            height = body.position.y
            game.step(descend)
            assert body.on_ground
            assert body.position.y <= height + 1e-6


@pytest.mark.parametrize("seed", range(6))
def test_m6_a_rider_drifts_less_than_a_centimetre_in_a_minute(seed):
    rng = Random(seed)

    def offset():
        return Vec3(rng.uniform(-20, 20), rng.uniform(-8, 8), rng.uniform(-20, 20))

    period, spin = rng.uniform(2, 12), rng.uniform(-200, 200) * (seed >= 2)
    paths = [
        PingPong(offset(), period),
        Orbit(offset(), offset(), period),
        Circuit((offset(), offset()), 15, (0.5, 0)),
    ]
    platform = Platform(cylinder(6, 1).at(300, 20, -200), paths[seed % 3], spin)
    game = Game(arena(fixtures=(platform,)))
    chunk = game.world.space.chunks[1]
    body = onto(
        game, chunk.pose.place(Vec3(300 + rng.uniform(-4, 4), 25.0, -200 + rng.uniform(-3, 3))), UP * 0.0
    )
    place = chunk.pose.unplace(body.position)
    for _ in range(3600):
        game.step(Command())
        assert body.on_ground
    assert chunk.pose.unplace(body.position).distance(place) < 0.01


def junk_room(rng):
    """Sealed by walls a centimetre thick, and full of awkward shapes, some of which move."""

    def junk():
        size = [rng.choice([0.01, rng.uniform(0.2, 2), rng.uniform(2, 7)]) for _ in range(3)]
        tilt = rng.choice([0, 0, rng.uniform(0, 90)])
        turned = box(*size).turned(yaw=rng.uniform(0, 180), pitch=tilt)
        return turned.at(rng.choice([-1, 1]) * rng.uniform(5, 13), rng.uniform(0, 6), rng.uniform(-13, 13))

    def offset():
        return Vec3(rng.uniform(-8, 8), rng.uniform(-4, 4), rng.uniform(-8, 8))

    wall = block((-15, -1, 14), (15, 12, 14.01))
    shell = group(wall.turned(yaw=90 * side) for side in range(4))
    shell += block((-15, 10, -15), (15, 10.01, 15)) + block((-15, -0.01, -15), (15, 0, 15))
    movers = [Platform(junk(), PingPong(offset(), rng.uniform(1, 6)), rng.uniform(-90, 90)) for _ in range(6)]
    doors = [
        Door(junk(), offset(), after_wave=0, sensors=(arena(reach=6).bounds,), wait=0.2) for _ in range(2)
    ]
    return arena(*(junk() for _ in range(45)), floor=shell, fixtures=(*movers, *doors))


@pytest.mark.parametrize("seed", range(4))
def test_m7_random_play_never_ends_in_a_solid_or_through_a_thin_wall(seed):
    rng = Random(seed)
    game = Game(junk_room(rng), players=2, god=True, profile="traversal" if seed == 3 else None)
    world, bots = game.world, [make_bot("random", player, seed) for player in range(2)]
    for tick in range(2500):
        if tick % 150 == 0:
            game.place(0, velocity=direction(rng.uniform(-4, 4), rng.uniform(-1.5, 1.5)) * 100.0)
        game.step(*(bot.command(world) for bot in bots))
        for body in (player.pawn.body for player in world.players):
            assert world.space.fits(body.hull, body.position)
            assert max(abs(body.position.x), abs(body.position.z)) < 14
            assert 0 <= body.position.y < 10


def jumped_at_wall(rng, degrees, *others, hold=False):
    """The stances of a jump that meets a tall wall at an angle, in a world turned any way."""
    turn, pace, side = rng.uniform(0, 360), rng.uniform(7, 30), rng.choice([-1, 1])
    yaw = math.radians(turn - side * degrees)
    gap = 0.65 + pace * math.sin(math.radians(degrees)) * (rng.uniform(0.05, 0.3) + 0.8 * hold)
    gap += 0.5 * hold  # The first hop is a fresh press, and must be over before the wall.
    solids = group([block((gap, 0, -90), (gap + 1, 30, 90)), *others]).scaled(side).turned(yaw=turn)
    game = launched(arena(solids), direction(yaw) * pace)
    return stances(game, 1 + 120 * hold, Command(move=(0, 1), yaw=yaw, jump=True)) + stances(
        game, 40, Command(move=(0, 1), yaw=yaw)
    )


def test_m9_a_glancing_jump_starts_a_wall_run_and_a_head_on_one_does_not():
    rng = Random(9)
    for _ in range(80):
        assert "wall_running" in jumped_at_wall(rng, rng.uniform(2, 40))
        assert set(jumped_at_wall(rng, rng.uniform(55, 90))) == {"free"}


def test_m9_brushing_a_wall_in_a_corridor_on_foot_or_while_hopping_starts_nothing():
    rng = Random(10)
    for _ in range(40):
        far_wall = block((-2, 0, -90), (-rng.uniform(0.6, 1.0), 30, 90))
        assert set(jumped_at_wall(rng, rng.uniform(0, 3), far_wall)) == {"free"}
        assert set(jumped_at_wall(rng, rng.uniform(2, 40), hold=True)) == {"free"}
        game = Game(arena(block((0.5, 0, -90), (1, 30, 90))))
        assert stances(game, 60, Command(move=(0, 1), yaw=-rng.uniform(0, 0.7))) == ["free"]


def test_m9_a_jump_along_a_fence_or_past_a_pillar_is_only_a_jump():
    rng = Random(11)
    for _ in range(40):
        fence = block((0.45, 0, -60), (0.6, rng.uniform(0.7, 1.3), 5))
        pillar = block((0.5, 0, -0.8), (1.3, 9, 0)).at(z=-rng.uniform(0, 4))
        game = launched(arena(rng.choice([fence, pillar])), (0, 0, -9))
        assert stances(game, 40, Command(move=(0, 1), yaw=-rng.uniform(0, 0.3), jump=True)) == ["free"]
