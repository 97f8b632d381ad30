"""Laps of the oval, and what is not one."""

import pytest
from arenas import of_kind, play
from driving import CARS, at_the_track, controls, motor, stop, until

from kickback import Command, Game
from kickback.app.run import LiveRun
from kickback.bots.playback import Playback
from kickback.content.levels.playground.world.land import OVAL
from kickback.content.levels.playground.world.race_track.oval import LENGTH, LINE, RACING_LINE, place
from kickback.sim.events import EventKind
from kickback.sim.vehicles.car import controls_of
from kickback.sim.vehicles.laps import lap_time


def status(game):
    return "".join(works.status(game.world.players[0]) for works in game.world.toys.works)


def start_a_lap(game, bot):
    until(game, bot, lambda: game.players[0].laps.current is not None, 900)


def test_the_oval_is_585_m_round_and_its_line_keeps_to_the_tarmac():
    assert pytest.approx(585, abs=1) == LENGTH
    assert all(OVAL.covers(point) for point in RACING_LINE)


@pytest.mark.parametrize("name", CARS)
def test_a_driver_laps_the_track(name):
    game, bot = at_the_track(name)
    start_a_lap(game, bot)
    began = game.tick
    events = until(game, bot, lambda: game.players[0].laps.finished, 1900)
    (lap,) = of_kind(events, EventKind.LAP)
    laps = game.players[0].laps
    assert laps.last == laps.best == lap.amount == pytest.approx((game.tick - began) / 60)
    assert 22 < lap.amount < 30
    assert not of_kind(events, EventKind.LAP_VOID)
    assert status(game) == f"Best lap {lap_time(game.tick - began)}"


@pytest.mark.parametrize("name", CARS)
def test_it_can_be_lapped_on_keys_pressed_for_a_tenth_of_a_second_or_more(name):
    game, bot = at_the_track(name)
    start_a_lap(game, bot)
    for _ in range(320):
        wanted = controls_of(bot.command(game.world))
        play(game, 6, Command(move=tuple(round(each) for each in wanted)))
    assert game.players[0].laps.finished == 1


def test_a_slower_lap_leaves_the_best_alone():
    game, bot = at_the_track("coupe")
    until(game, bot, lambda: game.players[0].laps.finished, 2400)
    play(game, 30, controls(gas=-1))
    stop(game)
    events = until(game, bot, lambda: game.players[0].laps.finished == 2, 2400)
    laps = game.players[0].laps
    assert laps.best < laps.last
    assert not of_kind(events, EventKind.BEST_LAP)
    until(game, bot, lambda: game.players[0].laps.current > 5, 400)
    assert status(game).startswith("Lap 0:05")
    assert f"Best {lap_time(round(laps.best * 60))}" in status(game)


@pytest.mark.parametrize(("leaves", "rejoins"), [(55, 150), (345, 470)])
def test_a_cut_gets_no_time(leaves, rejoins):
    line = tuple(place(along, 3.0) for along in range(0, 580, 5) if not leaves < along < rejoins)
    game, bot = at_the_track("truck", lap=line)
    start_a_lap(game, bot)
    events = until(game, bot, lambda: game.players[0].laps.current is None, 1800)
    assert of_kind(events, EventKind.LAP_VOID)
    assert status(game) == "No time: you left the course"
    until(game, bot, lambda: game.players[0].laps.current is not None, 2400)
    assert game.players[0].laps.finished == 0


def test_backing_over_the_line_and_crossing_it_again_is_no_lap():
    game, bot = at_the_track("hatch")
    start_a_lap(game, bot)
    events = until(game, controls(gas=-1), lambda: motor(game).prop.position.x < LINE - 1, 600)
    assert status(game) == "No time: wrong way"
    events += until(game, controls(gas=1), lambda: motor(game).prop.position.x > LINE + 1, 600)
    assert not of_kind(events, EventKind.LAP)
    assert game.players[0].laps.current < 1


def test_getting_out_gives_up_the_lap():
    game, bot = at_the_track("hatch")
    start_a_lap(game, bot)
    stop(game)
    for punch in (True, False, True, False):
        play(game, 5, Command(punch=punch))
    assert game.players[0].laps == (None, None, None, 0)


def test_a_drive_goes_on_alike_from_a_snapshot_and_its_replay_verifies():
    run = LiveRun(Game("playground"), "driver")
    for _ in range(600):
        run.step()
    game, playback = run.game, Playback(run.evidence())
    assert game.players[0].laps.current
    while not playback.finished():
        playback.step()
    assert playback.is_valid()
    assert playback.game.state_hash() == game.state_hash()
    saved, hashes = game.snapshot(), []
    for _ in range(2):
        play(game, 90, controls(1, 1, jump=True))
        hashes.append(game.state_hash())
        game.restore(saved)
    assert hashes[0] == hashes[1] != game.state_hash()


def test_a_player_who_leaves_the_game_gives_up_the_seat_and_the_lap():
    game, bot = at_the_track("hatch")
    start_a_lap(game, bot)
    game.join()
    game.leave(0)
    play(game, 2)
    assert (game.players[0].vehicle, game.players[0].laps) == (None, None)
