"""Whole flights, by commands alone."""

from arenas import of_kind, play
from driving import until
from flying import at_the_airfield, plane

from kickback import Command, Game
from kickback.app.run import LiveRun
from kickback.bots import make_bot
from kickback.bots.playback import Playback
from kickback.content.levels import load_level
from kickback.content.levels.playground.world.land import RUNWAY
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.view.ui.next_gate import next_gate

WAYPOINTS = [
    Vec3(520.0, 60.0, -60.0),
    Vec3(330.0, 110.0, -260.0),
    Vec3(120.0, 45.0, -80.0),
    Vec3(330.0, 70.0, 110.0),
]


def test_it_takes_off_flies_four_waypoints_and_lands():
    game, bot = at_the_airfield(waypoints=WAYPOINTS)
    events = []
    for place in WAYPOINTS:
        events += until(game, bot, lambda to=place: plane(game).prop.position.distance(to) < 5, 1000)
    events += until(game, bot, lambda: bot.has_landed, 3000)
    assert not of_kind(events, EventKind.WRECK)
    assert RUNWAY.covers(plane(game).prop.position)
    assert all(tyre.on_ground for tyre in plane(game).tyres)


def test_it_sets_a_time_in_the_air_race_with_each_hoop_marked_and_counted():
    game, bot = at_the_airfield(load_level("playground"))
    toys, player = game.world.toys, game.world.players[0]
    assert next_gate(toys, player) is None
    until(game, bot, lambda: game.players[0].laps.current, 700)
    assert any("Hoop 1 of 11" in works.status(player) for works in toys.works)
    assert next_gate(toys, player).distance(plane(game).prop.position) > 150
    events = until(game, bot, lambda: game.players[0].laps.finished, 3600)
    assert 48 < game.players[0].laps.best < 56
    assert not of_kind(events, EventKind.LAP_VOID)


def test_a_flight_goes_on_alike_from_a_snapshot_into_a_crash_and_its_replay_verifies():
    run = LiveRun(Game("playground"), "pilot")
    for _ in range(500):
        run.step()
    game, playback = run.game, Playback(run.evidence())
    assert plane(game).height > 10
    while not playback.finished():
        playback.step()
    assert playback.is_valid()
    saved, hashes = game.snapshot(), []
    for _ in range(2):
        assert of_kind(play(game, 200, Command(move=(0, 1))), EventKind.WRECK)
        hashes.append(game.state_hash())
        game.restore(saved)
    assert hashes[0] == hashes[1] != game.state_hash()


def test_with_no_plane_it_waits():
    game = Game("flat")
    assert make_bot("pilot").command(game.world) == Command()
