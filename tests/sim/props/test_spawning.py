import gc
import sys
from itertools import combinations
from math import dist

import pytest
from arenas import looking_at, of_kind, play, wall
from sandboxes import block_of, sandbox

from kickback import Command, EventKind, Game
from kickback.content.toys.crates import CRATE, PYRAMID
from kickback.content.toys.dummy import DUMMY
from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.props.forms import alone
from kickback.sim.props.sandbox import Feed

MENU = (alone(CRATE), PYRAMID)


def act(game, action):
    return game.step(Command(action=action))


def layout(game):
    return [(prop.kind, prop.position, prop.rotation) for prop in game.props]


def test_a_stack_stands_for_a_minute_and_sleeps():
    game = sandbox(PYRAMID.at((0, 0, -5)), *(alone(CRATE).at((4, 0.6 * row, -5)) for row in range(8)))
    before = game.props
    play(game, 3600)
    assert max(dist(old.position, new.position) for old, new in zip(before, game.props, strict=True)) < 0.02
    assert not any(prop.awake for prop in game.props)


def test_what_is_spawned_stands_in_front_and_the_next_goes_on_top():
    game = sandbox(menu=MENU)
    for _ in range(4):
        assert of_kind(act(game, "spawn crate"), EventKind.CONJURE)
    play(game, 120)
    assert [prop.position[1] for prop in game.props] == pytest.approx([0.3, 0.9, 1.5, 2.1], abs=0.02)
    assert all(-2.5 < prop.position[2] < -1.0 for prop in game.props)


def test_nothing_is_spawned_in_or_behind_a_wall():
    game = sandbox(menu=MENU, solids=[wall(-0.6)])
    act(game, "spawn crate")
    assert game.props[0].position[2] > -0.3
    cell = [wall(-0.6), wall(0.8), block((-2, 0, -1), (-0.6, 3, 1)), block((0.6, 0, -1), (2, 3, 1))]
    game = sandbox(menu=MENU, solids=cell)
    assert of_kind(act(game, "spawn crate"), EventKind.NO_ROOM)
    assert game.props == []


def test_an_unknown_thing_spawns_nothing_and_outside_a_sandbox_the_menu_does_nothing():
    for game in (sandbox(menu=MENU), Game("flat")):
        for action in ("spawn piano", "clear_spawned", "reset_world"):
            act(game, action)
        assert game.props == []
    assert game.ranked


def test_past_the_budget_the_oldest_go_whole_and_the_levels_own_stay():
    game = sandbox(block_of(5).at((9, 0, 0)), menu=MENU, most_spawned=16)
    for action in ("spawn pyramid", "spawn crate", "spawn crate"):
        act(game, action)
    assert [prop.kind for prop in game.props] == ["block", "crate", "crate"]
    act(game, "clear_spawned")
    assert [prop.kind for prop in game.props] == ["block"]


def test_what_rested_on_something_that_is_cleared_wakes_and_falls():
    game = sandbox(block_of(5).at((0, 3, -1.72)), menu=MENU)
    act(game, "spawn crate")
    play(game, 300)
    assert (round(game.props[0].position[1], 1), game.props[0].awake) == (0.9, False)
    act(game, "clear_spawned")
    play(game, 60)
    assert game.props[0].position[1] == pytest.approx(0.3, abs=0.01)


def test_what_falls_out_of_the_level_is_removed():
    game = sandbox(alone(CRATE).at((300, 0, 0)))
    play(game, 300)
    assert game.props == []


def test_a_feed_lobs_its_count_at_its_targets():
    muzzle, targets = Vec3(0.0, 2.0, -3.0), (Vec3(8.0, 3.0, -12.0), Vec3(-8.0, 1.0, -12.0))
    feed = Feed(
        assembly=block_of(5, 0.1), source=Bounds(muzzle, muzzle), rate=4, start=0.5, count=2, targets=targets
    )
    game, nearest = sandbox(feeds=(feed,)), [9.0, 9.0]
    for _ in range(150):
        play(game, 1)
        for index, prop in enumerate(game.props):
            nearest[index] = min(nearest[index], dist(prop.position, targets[index]))
    assert max(nearest) < 0.25


def test_reset_restores_everything():
    fresh, game = Game("playground"), Game("playground")
    play(fresh, 1)
    for assembly in game.world.stage.level.sandbox.menu:
        act(game, f"spawn {assembly.id}")
    for kind in {prop.kind: prop for prop in fresh.props}.values():
        game.place(0, (kind.position[0], kind.position[1] + 4.0, kind.position[2] + 1.0))
        play(game, 20, looking_at(game, Vec3(*kind.position), fire=True))
    assert len(game.props) > len(fresh.props)
    act(game, "reset_world")
    assert layout(game) == layout(fresh)
    assert game.players[0].position == fresh.players[0].position
    assert game.world.toys.melt.status() == fresh.world.toys.melt.status()
    assert game.world.toys.bodies.engine.counts() == fresh.world.toys.bodies.engine.counts()


def test_a_thousand_spawn_and_clear_cycles_leak_nothing():
    from kickback.content.toys.dummy import DUMMY

    game = sandbox(menu=(alone(CRATE), DUMMY))

    def held(cycles):
        for cycle in range(cycles):
            act(game, f"spawn {DUMMY.id}" if cycle % 10 == 0 else "spawn crate")
            act(game, "clear_spawned")
        gc.collect()
        return (
            game.world.toys.bodies.engine.counts(),
            len(game.world.space.chunks),
            len(game.snapshot()._data),
        )

    *counts, size = held(50)
    blocks = sys.getallocatedblocks()
    *counts_after, size_after = held(1000)
    assert counts_after == counts
    assert size_after < size * 1.05
    assert sys.getallocatedblocks() < blocks + 300


def test_a_restored_sandbox_plays_out_as_it_did_and_is_never_ranked():
    game = sandbox(PYRAMID.at((0, 0, -4)), menu=MENU)
    play(game, 20, Command(fire=True))
    saved, endings = game.snapshot(), []
    for _ in range(3):
        act(game, "spawn crate")
        play(game, 90, Command((0, 1), fire=True))
        endings.append((game.state_hash(), layout(game)))
        game.restore(saved)
    assert all(one == other for one, other in combinations(endings, 2))
    assert game.state_hash() != endings[0][0]
    assert not Game("playground").ranked


def test_the_budget_spares_what_is_in_hand():
    game = sandbox(menu=(alone(CRATE), PYRAMID), most_spawned=16)
    play(game, 1, Command(action="spawn crate"))
    play(game, 30, Command(punch=True))
    held = game.players[0].carrying
    for _ in range(2):
        play(game, 1, Command(action="spawn pyramid"))
    assert held is not None
    assert (game.players[0].carrying, len(game.props)) == (held, 16)


def test_only_the_newest_eight_dummies_stay_and_they_push_out_nothing_else():
    game = sandbox(menu=(alone(CRATE), DUMMY))
    for turn, name in enumerate(["crate"] + ["dummy"] * 10):
        play(game, 1, Command(yaw=turn * 0.55, action=f"spawn {name}"))
    assert (game.props[0].kind, len(game.props)) == ("crate", 1 + 8 * len(DUMMY.parts))


def test_nothing_is_spawned_inside_another_player():
    game = sandbox(menu=(PYRAMID,), players=2)
    game.place(1, (0, 0, -3))
    game.step(Command(action="spawn pyramid"), Command())
    assert min(dist(prop.position, (0, 0.3, -3)) for prop in game.props) > 0.7


def test_a_reset_brings_back_the_enemies_that_the_run_began_with():
    game = Game("playground", spawn=["husk"])
    play(game, 2, Command(action="reset_world"))
    assert [enemy.kind for enemy in game.enemies] == ["husk"]
