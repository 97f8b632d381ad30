from dataclasses import replace
from random import Random

import pytest
from arenas import arena, of_kind, wall
from mapping import public_map

from kickback import Command, Game
from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.formats.setup import level_named
from kickback.sim.events import EventKind
from kickback.sim.fixtures import Door
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Push, Teleporter, Void

START = (0, 0, -20)


def comes(game, kind, start, seconds=40):
    """Whether it gets to where it can attack."""
    game.spawn(kind, start)
    return any(of_kind(game.step(Command()), EventKind.WINDUP) for _ in range(seconds * 60))


@pytest.mark.parametrize("kind", ["ripper", "raptor"])
@pytest.mark.parametrize("name", ["yard", "lqdm1", "lqdm13", "old-start"])
def test_an_enemy_reaches_a_player_wherever_there_is_a_way(name, kind):
    level, rng = replace(level_named(name if name == "yard" else str(public_map(name))), waves=()), Random(1)
    world = Game(level).world
    router = world.stage.router(world.rules.enemy(kind).hull)
    pairs = [(rng.choice(level.starts).position, rng.choice(router.graph.spots)) for _ in range(40)]
    joined = [
        (start, spot.position)
        for start, spot in pairs
        if not spot.launch and router.waypoint(start, spot.position)
    ]
    assert len(joined) >= 5
    for start, place in joined[:5]:
        game = Game(level, god=True)
        game.place(0, place)
        assert comes(game, kind, start), (start, place)


@pytest.mark.parametrize(("after_wave", "opens"), [(0, True), (1, False)])
def test_an_enemy_opens_a_door_unless_it_waits_for_a_wave(after_wave, opens):
    sensor = Bounds(Vec3(-2, 0, -12), Vec3(2, 3, -8))
    door = Door(wall(-10, 2, 12), Vec3(0, 12, 0), (sensor,), speed=20, after_wave=after_wave)
    walls = wall(-10, 20).at(x=22) + wall(-10, 20).at(x=-22)
    game = Game(arena(walls, reach=25, fixtures=(door,), ground_spawns=(Vec3(*START),)))
    assert comes(game, "ripper", START, 8) == opens


@pytest.mark.parametrize(
    "way",
    [
        Push(block((4, 0, -20), (6, 0.5, -18)), Vec3(0, 14, 14)),
        Teleporter(block((4, 0, -20), (6, 2, -18)), Viewpoint(Vec3(5, 0, -3))),
    ],
    ids=["push", "teleporter"],
)
def test_an_enemy_crosses_a_void_by_what_throws_it_over(way):
    islands = block((-8, -1, -6), (8, 0, 6)) + block((-8, -1, -24), (8, 0, -16))
    void = Void(block((-50, -30, -50), (50, -10, 50)))
    assert comes(
        Game(arena(floor=islands, reach=25, zones=(way, void), ground_spawns=(Vec3(*START),))),
        "ripper",
        START,
        8,
    )

    game = Game(arena(floor=islands, reach=25, zones=(void,), ground_spawns=(Vec3(*START),)))
    assert not comes(game, "ripper", START, 8)
    assert len(game.enemies) == 1
