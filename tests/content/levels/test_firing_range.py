from collections import Counter

import pytest
from marksman import Marksman

from kickback import EventKind, Game
from kickback.bots.playback import Playback
from kickback.content.levels.playground.world.firing_range import GALLERY, LINE
from kickback.core.vec import Vec3
from kickback.formats.replay import Recorder
from kickback.sim.command import NEXT_ITEM

BRITTLE = ("window", "board", "wall", "big_wall")


def standing(marksman, *kinds):
    bodies = marksman.toys.bodies
    return [prop for prop in marksman.shoot.others if prop.form.id in kinds and bodies.holds(prop)]


def on_the_range(marksman):
    props = marksman.toys.bodies.props.values()
    return [prop for prop in props if GALLERY.bounds.contains(prop.position) and prop.position.z < LINE.z]


def chests(marksman):
    return [prop.position.y for prop in standing(marksman, "dummy_chest")]


def press_the_button(marksman):
    marksman.go_to_bay(2)
    marksman.walk(Vec3(LINE.x, 0.0, LINE.z + 4.0), GALLERY.button.with_y(0.0) + Vec3(0.0, 0.0, 1.2))
    marksman.do(at=GALLERY.button, punch=True)


def clear(marksman):
    marksman.arm()
    marksman.go_to_bay(1)
    for plate in marksman.shoot.plates:
        marksman.fire_at(plate.position)
    marksman.go_to_bay(2)
    marksman.do(weapon=NEXT_ITEM)
    for _ in range(20):
        for prop in standing(marksman, *BRITTLE)[:1]:
            marksman.fire_at(prop.position.raised(0.3 * (prop.form.id == "big_wall")))
    marksman.go_to_bay(3)
    marksman.do(weapon=NEXT_ITEM)
    marksman.do(20)
    marksman.do(at=standing(marksman, "red_barrel")[0].position.raised(3.0), fire=True)
    marksman.do(420)


@pytest.fixture(scope="module")
def cleared():
    """The marksman, and a replay of the run."""
    game = Game("playground")
    recorder = Recorder(game.setup)
    marksman = Marksman(game, lambda: recorder.note(marksman.commands[-1:], game.world))
    clear(marksman)
    marksman.watch = None
    return marksman, recorder.finish(game.world)


def test_a_player_takes_arms_from_the_bench_and_clears_the_range(cleared):
    marksman, _ = cleared
    assert [event.amount for event in marksman.seen(EventKind.PLATE)] == list(range(1, 11))
    assert len(marksman.seen(EventKind.CLEAN_SWEEP)) == 1
    assert all(plate.position.y < 0.5 for plate in marksman.shoot.plates)
    assert not standing(marksman, *BRITTLE, "red_barrel")
    assert len(marksman.seen(EventKind.EXPLOSION)) == 1 + 5
    assert max(chests(marksman)) < 0.6
    assert max(crate.position.y for crate in standing(marksman, "crate")) < 2.0
    shots = Counter(event.subject.id for event in marksman.seen(EventKind.FIRE))
    assert shots["hunting_rifle"] == 10
    assert shots["pistol"] >= len(BRITTLE)


def test_its_replay_verifies(cleared):
    playback = Playback(cleared[1])
    while not playback.finished():
        playback.step()
    assert playback.is_valid()


def test_a_snapshot_among_burning_barrels_plays_on_the_same():
    marksman, hashes = Marksman(Game("playground")), []
    marksman.arm()
    marksman.go_to_bay(3)
    marksman.fire_at(standing(marksman, "red_barrel")[0].position)
    saved = marksman.game.snapshot()
    for _ in range(2):
        marksman.game.restore(saved)
        marksman.do(140, fire=True)
        hashes.append(marksman.game.state_hash())
        assert not standing(marksman, "red_barrel")
    assert hashes[0] == hashes[1]


def test_the_button_sets_everything_up_again_and_the_best_time_is_kept(cleared):
    marksman, fresh = cleared[0], Marksman(Game("playground"))
    saved, time = marksman.game.snapshot(), marksman.shoot.time(marksman.game.tick)
    again = Marksman(marksman.game)
    press_the_button(again)
    again.do(60)
    shoot, kinds = (
        again.shoot,
        [Counter(prop.form.id for prop in on_the_range(each)) for each in (again, fresh)],
    )
    heights = chests(again)
    marksman.game.restore(saved)
    assert kinds[0] == kinds[1]
    assert (any(shoot.down), shoot.time(10**6), shoot.best) == (False, 0, time)
    assert 60 < time < 180
    assert min(heights) > 1.2


def test_left_alone_it_all_stands_and_falls_asleep():
    marksman = Marksman(Game("playground"))
    marksman.do(150)
    assert Counter(round(LINE.z - plate.position.z) for plate in marksman.shoot.plates) == {
        15: 4,
        28: 3,
        45: 3,
    }
    assert not any(marksman.shoot.down)
    assert [len(standing(marksman, *kinds)) for kinds in (BRITTLE, ["red_barrel"], ["crate"])] == [4, 5, 15]
    assert [height > 1.2 for height in chests(marksman)] == [True, True]
    assert not any(prop.awake for prop in on_the_range(marksman))


def test_a_plate_that_is_pushed_over_counts_once():
    marksman = Marksman(Game("playground"))
    marksman.do(action="travel firing_range")
    marksman.go_to_bay(1)
    marksman.do(at=marksman.shoot.plates[2].position, use=True)
    marksman.do(90)
    assert marksman.shoot.down == [number == 2 for number in range(10)]
    assert len(marksman.seen(EventKind.PLATE)) == 1


@pytest.mark.parametrize("way", ["shot", "pushed", "walked into"])
def test_a_dummy_falls_when_it_is_disturbed_and_the_other_stays_up(way):
    marksman = Marksman(Game("playground"))
    marksman.arm()
    marksman.go_to_bay(3)
    chest = standing(marksman, "dummy_chest")[0].position
    if way == "shot":
        marksman.fire_at(chest)
    elif way == "pushed":
        marksman.do(at=chest, use=True)
    else:
        marksman.walk(LINE + Vec3(7.4, 0.0, 0.9), chest.with_y(0.0) + Vec3(0.0, 0.0, 0.6))
    marksman.do(150)
    assert [height > 1.2 for height in chests(marksman)] == [False, True]
