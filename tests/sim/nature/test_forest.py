"""The nature park's trees, logs and flowers, worked by commands alone."""

from dataclasses import replace
from itertools import pairwise

import pytest
from arenas import looking_at
from woodcutter import BIRCH, FOREST, MEADOW, PARK, Woodcutter

from kickback import Command, Game
from kickback.bots.playback import Playback
from kickback.content.items import APPLE, FIREWOOD
from kickback.content.levels.playground.world.nature_park import MIDDLE
from kickback.content.toys.crates import CRATE
from kickback.core.quat import UNTURNED
from kickback.core.vec import Vec3
from kickback.formats.replay import Recorder
from kickback.sim.events import EventKind
from kickback.sim.nature.forest import Woods

ACROSS = Vec3(0.0, 0.0, 2.0)


@pytest.fixture
def cutter():
    cutter = Woodcutter(Game(PARK))
    cutter.take_the_axe()
    return cutter


def woods_of(game):
    return next(works for works in game.world.toys.works if isinstance(works, Woods))


def blocks_shots(game, tree, height):
    return not game.world.space.in_sight(
        tree.plant.foot.raised(height) - ACROSS, tree.plant.foot.raised(height) + ACROSS
    )


def nearest_flower(point, kind):
    flowers = [flower for flower in MEADOW.flowers if flower.species.id == kind]
    return min(flowers, key=lambda flower: flower.foot.distance(point))


def test_a_player_fells_and_splits_a_tree_and_picks_flowers_and_the_replay_verifies():
    game = Game("playground")
    recorder = Recorder(game.setup)
    cutter = Woodcutter(game, lambda command: recorder.note([command], game.world))
    cutter.take_the_axe()
    cutter.fell(BIRCH)
    cutter.wait_for_logs()
    logs = len(cutter.lying("_log"))
    cutter.split_a_log()
    assert len(cutter.lying("_log")) == logs - 1
    for piece in cutter.lying("firewood"):
        cutter.gather(piece)
    assert (cutter.player.bag.count("firewood"), cutter.lying("firewood")) == (3, [])
    cutter.walk_to(MIDDLE + Vec3(10.0, 0.0, 0.0), 2.0)
    cutter.pick(nearest_flower(cutter.feet, "poppy"))
    assert cutter.player.bag.count("poppy") == 1

    playback = Playback(recorder.finish(game.world))
    while not playback.finished():
        playback.step()
    assert playback.is_valid()


def test_the_fourth_blow_fells_a_tree_and_the_status_counts_them(cutter):
    cutter.walk_to(BIRCH.hinge, 1.5)
    for blow in (1, 2, 3):
        cutter.swing_at(BIRCH.hinge)
        assert woods_of(cutter.game).status(cutter.player) == f"Blows: {blow} of 4"
    cutter.wait(200)
    assert not cutter.heard(EventKind.FELL)
    cutter.swing_at(BIRCH.hinge)
    cutter.swing_at(BIRCH.hinge)
    assert (len(cutter.heard(EventKind.CHOP)), len(cutter.heard(EventKind.FELL))) == (4, 1)
    assert woods_of(cutter.game).status(cutter.player) == "Trees felled: 1"


def test_a_swing_from_too_far_or_facing_away_meets_nothing(cutter):
    cutter.walk_to(BIRCH.hinge, 3.0)
    cutter.swing_at(BIRCH.hinge)
    cutter.walk_to(BIRCH.hinge, 1.2)
    cutter.swing_at(BIRCH.hinge.lerp(cutter.feet, 3.0))
    assert (len(cutter.heard(EventKind.SWING)), cutter.heard(EventKind.CHOP)) == (2, [])


@pytest.mark.parametrize("side", [Vec3(2.5, 0.0, 0.0), Vec3(-0.5, 0.0, 2.5)])
def test_it_falls_away_from_the_player_ever_faster_and_lies_as_logs(cutter, side):
    cutter.walk_to(BIRCH.hinge + side)
    cutter.fell(BIRCH)
    away, leans = cutter.feet.heading_to(BIRCH.hinge), []
    (felling,) = woods_of(cutter.game).fellings.values()
    while not cutter.heard(EventKind.TIMBER):
        leans.append(felling.lean)
        cutter.wait(1)
    steps = [after - before for before, after in pairwise(leans)]
    assert steps == sorted(steps)
    assert steps[-1] > 5 * steps[0] > 0
    assert not cutter.lying("_log")
    cutter.wait_for_logs()
    logs = cutter.lying("_log")
    assert 2 <= len(logs) <= 4
    assert min(BIRCH.hinge.heading_to(log.position).dot(away) for log in logs) > 0.8


def test_a_log_is_carried_and_thrown(cutter):
    cutter.fell(BIRCH)
    cutter.wait_for_logs()
    log = cutter.lying("_log")[-1]
    cutter.walk_to(log.position + ACROSS)
    cutter.gather(log)
    assert cutter.game.players[0].carrying == log.id
    cutter.wait(30)
    cutter.press("fire", cutter.feet + Vec3(0.0, 3.0, 8.0))
    assert cutter.game.players[0].carrying is None
    assert log.velocity.length() > 3.0


def test_a_trunk_stops_players_shots_and_props_and_only_its_stump_does_once_it_is_felled(cutter):
    game = cutter.game

    def stops_a_crate():
        crate = game.world.toys.bodies.add(CRATE, BIRCH.hinge.raised(2.0) - ACROSS, UNTURNED, ACROSS * 6.0)
        cutter.wait(20)
        game.world.toys.bodies.remove(crate)
        return crate.position.z < BIRCH.hinge.z

    cutter.walk_to(BIRCH.hinge + Vec3(2.0, 0.0, 0.0), 0.1)
    cutter.do(replace(looking_at(game, BIRCH.hinge), move=(0.0, 1.0)), 40)
    assert 0 < cutter.feet.x - BIRCH.hinge.x < 0.7
    assert blocks_shots(game, BIRCH, 1.6)
    assert stops_a_crate()
    cutter.fell(BIRCH)
    assert not blocks_shots(game, BIRCH, 1.6)
    assert not stops_a_crate()
    assert blocks_shots(game, BIRCH, 0.4)
    assert all(blocks_shots(game, tree, 1.6) for tree in FOREST.trees if tree is not BIRCH)


@pytest.mark.parametrize("kind", ["poppy", "buttercup", "cornflower"])
def test_a_flower_is_picked_once(kind):
    cutter = Woodcutter(Game(PARK))
    lone = max(
        (flower for flower in MEADOW.flowers[:300] if flower.species.id == kind),
        key=lambda flower: min(
            flower.foot.distance(other.foot) for other in MEADOW.flowers if other is not flower
        ),
    )
    cutter.game.place(0, (lone.foot + Vec3(0.6, 0.0, 0.0)).triple())
    for _ in range(12):
        cutter.press("punch", lone.foot)
    picked = [event.position for event in cutter.heard(EventKind.GATHER)]
    assert picked.count(lone.foot) == 1
    assert len(picked) < 12
    assert cutter.heard(EventKind.GATHER)[0].subject.id == kind


def test_what_a_full_bag_refuses_stays_where_it_is(cutter):
    cutter.fell(BIRCH)
    cutter.wait_for_logs()
    cutter.split_a_log()
    bag, flower = cutter.player.bag, MEADOW.flowers[0]
    for item in (FIREWOOD, APPLE, flower.species.item):
        bag.add(item, 1000)
    before = cutter.game.players[0].bag
    cutter.gather(cutter.lying("firewood")[0])
    assert len(cutter.lying("firewood")) == 3
    cutter.game.place(0, (flower.foot + Vec3(0.6, 0.0, 0.0)).triple())
    cutter.press("punch", flower.foot)
    assert (len(cutter.heard(EventKind.BAG_FULL)), cutter.game.players[0].bag) == (2, before)
    bag.use_up(flower.species.id, 1)
    cutter.press("punch", flower.foot)
    assert cutter.heard(EventKind.GATHER)[-1].position == flower.foot


def test_a_reset_grows_it_all_back(cutter):
    cutter.fell(BIRCH)
    cutter.wait_for_logs()
    flower = MEADOW.flowers[0]
    for _ in range(2):
        cutter.game.place(0, (flower.foot + Vec3(0.6, 0.0, 0.0)).triple())
        cutter.press("punch", flower.foot)
        cutter.do(Command(action="reset_world"))
    assert [event.position for event in cutter.heard(EventKind.GATHER)[1:]] == [flower.foot] * 2
    assert blocks_shots(cutter.game, BIRCH, 1.6)
    assert [prop.kind for prop in cutter.game.props] == ["item_axe"]


def test_a_snapshot_taken_as_it_falls_goes_on_alike_and_an_earlier_one_stands_it_up(cutter):
    game = cutter.game
    standing = game.snapshot()
    cutter.fell(BIRCH)
    falling = game.snapshot()
    cutter.wait(260)
    ended = game.state_hash()
    game.restore(falling)
    cutter.wait(260)
    assert game.state_hash() == ended
    assert cutter.lying("_log")
    game.restore(standing)
    assert blocks_shots(game, BIRCH, 1.6)
    assert not cutter.lying("_log")


def test_any_blow_that_reaches_a_trunk_counts(cutter):
    cutter.game.place(0, (BIRCH.plant.foot + Vec3(BIRCH.radius + 2.3, 0.0, 0.0)).triple())
    cutter.swing_at(BIRCH.hinge)
    assert len(cutter.heard(EventKind.CHOP)) == 1
