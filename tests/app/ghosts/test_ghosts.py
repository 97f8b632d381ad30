import shutil
from pathlib import Path

import numpy as np
import pytest
from boards import with_header, with_setup
from courses import course, finish
from menus import bare_seat, labels
from msgspec.structs import replace
from seat import Seat
from sprints import sprint, stand_in

from kickback import Game
from kickback.app.cli import playing
from kickback.app.ghosts.rival import Rival
from kickback.app.ghosts.tracing import ghost_of
from kickback.app.keeping.ghost_shelf import ghost_path, kept_ghost
from kickback.app.run import LiveRun
from kickback.bots.playback import Playback
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.folders import ghosts_folder, replays_folder
from kickback.formats.records import load_records, records_path
from kickback.formats.replay import load_replay, save_replay
from kickback.sim.rules import RULES_VERSION
from kickback.view.ghost.apparition import Apparition
from kickback.view.steps import finished

AFAR = Vec3(0.0, 500.0, 0.0)
PINNED_COURSE = Path(__file__).parents[2] / "formats" / "pinned-course.kbr"


@pytest.fixture(autouse=True)
def short_gauntlet(monkeypatch):
    stand_in(monkeypatch)


def seated(gpu, level, **options):
    return bare_seat(gpu, LiveRun(Game(level, **options)))


def played(gpu, level, dawdle=0):
    seat = seated(gpu, level)
    return seat, sprint(seat, dawdle)


def without_poses(replay, **changes):
    return with_header(replace(replay, track=replace(replay.track, poses=b"")), **changes)


def strays(ghost, level, places):
    """Metres across the floor from where the player was, at each clock at which the ghost shows."""
    game, apparition, gaps = Game(level), Apparition(ghost), []
    stages = [Game(level, wave=1 + stop).world.stage for stop in range(len(ghost.poses))]
    for game.world.clock, (stop, place) in places.items():
        game.world.stage = stages[stop]
        if (seen := apparition.likeness(game.world, 1.0, AFAR)) is not None:
            gaps.append((seen.cores[0] - place).flat_length())
    return gaps


def test_the_ghost_goes_where_the_run_went_by_its_clock_and_the_run_is_as_it_would_have_been(gpu):
    seat, places = played(gpu, "gauntlet")
    assert [split.left_standing for split in seat.game.world.splits] == [1, 1]
    gaps = strays(kept_ghost("gauntlet", ""), "gauntlet", places)
    assert len(gaps) > 0.97 * len(places)
    assert max(gaps) < 1.0
    playback = Playback(load_replay(seat.app.keeper.last_replay))
    while not playback.finished():
        playback.step()
    assert playback.is_valid()

    seat.app.launcher.start_over()
    assert seat.display.ghost.ghost.header.ticks == max(places)
    world, likeness = seat.game.world, seat.display.ghost.likeness
    world.clock = 40
    hips = likeness(world, 1.0, AFAR).cores[0]
    presences = [likeness(world, 1.0, hips.raised(metres)) for metres in (1.0, 3.0, 9.0)]
    assert presences[0] is None
    assert 0.0 < presences[1].presence < presences[2].presence == 1.0
    world.clock = seat.display.ghost.ghost.header.legs[1].start + 10
    assert likeness(world, 1.0, AFAR) is None, "it has gone on to the next room"


def test_only_a_faster_ranked_run_takes_its_place_even_under_other_rules(gpu):
    first = max(played(gpu, "canal", dawdle=90)[1])
    path = ghost_path("canal", "")
    for file in (path, records_path()):
        file.write_bytes(file.read_bytes().replace(b'"rules":%d' % RULES_VERSION, b'"rules":0'))
    shutil.rmtree(replays_folder())
    seat = seated(gpu, "canal")
    assert (seat.display.ghost.ghost.header.rules, seat.app.keeper.times.to_beat) == (0, None)
    assert max(sprint(seat, dawdle=120)) > first
    assert max(sprint(seated(gpu, "canal", god=True))) < first == kept_ghost("canal", "").header.ticks
    faster = max(played(gpu, "canal")[1])
    header = kept_ghost("canal", "").header
    assert (header.ticks, header.rules) == (faster, RULES_VERSION)


def test_a_room_of_a_run_that_is_given_up_keeps_its_time_and_its_ghost(gpu):
    seat = seated(gpu, "gauntlet")
    sprint(seat, rooms=1)
    time = seat.game.world.splits[0].time
    assert (load_records().room_best("canal").ticks, load_records().boards) == (time, [])
    assert seat.app.keeper.times.room_to_beat(seat.game.world.stage.level) is None, "until the next run"
    seat.app.launcher.start_level("canal")
    assert seat.app.keeper.times.room_to_beat(seat.game.world.stage.level) == time
    assert seat.display.ghost.ghost.header.ticks == time
    assert kept_ghost("gauntlet", "") is None


@pytest.mark.parametrize("options", [{"god": True}, {"practice": True}])
def test_an_unranked_room_leaves_no_time_and_no_ghost(gpu, options):
    sprint(seated(gpu, "canal", **options))
    assert not records_path().exists()
    assert not ghosts_folder().exists()


def test_a_damaged_ghost_is_told_of_and_made_again_but_a_newer_one_is_left_alone(gpu):
    played(gpu, "canal", dawdle=90)
    path, records = ghost_path("canal", ""), records_path().read_bytes()
    whole = path.read_bytes()
    path.write_bytes(whole[:-40])
    seat = seated(gpu, "canal")
    assert "canal.kbg is cut short; your records and replays are unharmed" in seat.app.notice
    assert (path.read_bytes(), records_path().read_bytes()) == (whole, records)

    path.write_bytes(newer := whole.replace(b'"format":1', b'"format":2'))
    seat, places = played(gpu, "canal")
    assert "needs a newer Kickback" in seat.app.notice
    assert (path.read_bytes(), load_records().room_best("canal").ticks) == (newer, max(places))


def test_a_replay_has_a_ghost_with_or_without_its_poses_and_under_any_rules(gpu):
    seat, places = played(gpu, "gauntlet")
    replay = load_replay(seat.app.keeper.last_replay)
    carried, replayed, walked = (
        finished(ghost_of(each, "gauntlet"))
        for each in (with_header(replay, rules=0), without_poses(replay), without_poses(replay, rules=0))
    )
    assert [each.tolist() for each in carried.poses] == [each.tolist() for each in replayed.poses]
    assert [leg.room for leg in walked.header.legs] == ["canal", "sluice"]
    cleared = seat.game.world.splits[0].clock  # A bare path does not know of penalties.
    assert np.median(strays(walked, "gauntlet", {at: places[at] for at in places if at < cleared})) < 0.3


def test_a_sky_road_replay_from_before_there_were_poses_is_raced_from_the_replays_page(gpu):
    old = with_header(load_replay(PINNED_COURSE), rules=0)
    short = replace(old.track, ghost=old.track.ghost[:1200])
    save_replay(replace(old, track=short), replays_folder() / "old.kbr")
    seat = bare_seat(gpu)
    seat.choose("Replays")
    seat.tap("Enter")
    assert labels(seat) == ["Race its ghost", "Back"]
    seat.tap("Enter")
    assert (seat.game.setup.level, seat.app.notice[:16]) == ("course", "Racing a replay:")
    rival = seat.display.ghost.ghost
    assert np.ptp(rival.poses[0][:, 2:5], axis=0).max() > 20 * 256
    seat.tap("Backspace")
    assert seat.display.ghost.ghost is rival


def test_a_record_on_a_map_is_raced_from_the_leaderboard(gpu, home):
    (home / "maps").mkdir(parents=True)
    seat = seated(gpu, course(home / "maps"))
    time = finish(seat)
    seat.wait(1.1)
    for label in ("Leaderboard", "1 ANONYMOUS", "Race its ghost"):
        seat.choose(label)
    assert (seat.display.ghost.is_rival, seat.display.ghost.ghost.header.ticks) == (True, time)
    finish(seat, dawdle=0.5)
    assert "/  +0." in seat.app.menu.page().subtitle


def test_the_command_line_races_a_room_of_a_whole_run_and_refuses_another_level(gpu, monkeypatch):
    seat, _ = played(gpu, "gauntlet")
    file, seats = seat.app.keeper.last_replay, []
    monkeypatch.setattr(playing, "open_window", lambda run, *_, **__: seats.append(bare_seat(gpu, run)))
    playing.play("sluice", ghost=file)
    assert seats[0].display.ghost.ghost.header.ticks == seat.game.world.splits[1].time
    with pytest.raises(InputError, match="is of 'The Gauntlet', and not of The Sky Road"):
        playing.play("course", ghost=file)
    with pytest.raises(InputError, match="The Flat is not run against the clock"):
        playing.play("flat", ghost=file)
    with pytest.raises(InputError, match="from the start"):
        LiveRun(Game("gauntlet")).against(Rival(with_setup(load_replay(file), wave=2)))


def test_a_replay_with_no_ghost_to_give_says_so_and_the_run_goes_ahead(gpu):
    seat, _ = played(gpu, "canal")
    old = without_poses(load_replay(seat.app.keeper.last_replay), rules=0)
    seat.app.launcher.race(replace(old, track=replace(old.track, ghost=b"\xff" * 60)))
    assert "holds no path to follow; there is no ghost to race" in seat.app.notice
    assert (seat.app.is_playing(), seat.display.ghost) == (True, None)


def test_it_glows_and_the_setting_hides_only_ones_own(gpu):
    played(gpu, "canal")
    seat = Seat(gpu, LiveRun(Game("canal")), size=(160, 90))
    seat.game.world.clock = 22  # It is some way down the tube.

    def picture():
        seat.app.draw()
        return seat.pixels()

    haunted = picture()
    seat.app.change_settings(ghost=False)
    plain = picture()
    changed = np.abs(haunted - plain).sum(axis=2) > 20
    assert 15 < changed.sum() < 400
    assert (haunted - plain)[changed].mean(axis=0)[1] > 15, "it glows"
    seat.display.ghost.is_rival = True
    assert (np.abs(picture() - plain).sum(axis=2) > 20).sum() > 15
