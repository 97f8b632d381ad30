"""Each act from end to end, by commands alone."""

import pytest

from kickback import EventKind, Game
from kickback.app.run import LiveRun
from kickback.bots import make_bot
from kickback.bots.playback import Playback
from kickback.content.levels import listing_of, load_level
from kickback.content.modes.act import ARENAS
from kickback.sim.clock import ticks
from kickback.sim.command import RETRY, Command, assist_action
from kickback.sim.waves.director import boss_of, stragglers
from kickback.view.ui.objective import waypoints

LONGEST_UNGUIDED = ticks(15.0)
RETRIES = {"act1": 3, "act2": 5}


def is_guided(world):
    """By a marker, a boss to face, or an objective that needs no finding; or the fight is going on anyway."""
    wave = world.wave()
    objective = wave and world.progress.begun and wave.objective
    lost = objective and objective.places(world) and not waypoints(world, world.players[0])
    inside = lost and hasattr(objective, "holds")
    return bool(
        waypoints(world, world.players[0])
        or stragglers(world)
        or boss_of(world)
        or world.fallen
        or (objective and (inside or not lost))
    )


@pytest.fixture(scope="module", params=RETRIES)
def solid_run(request):
    run, visited, unguided = LiveRun(Game(request.param, 1), "solid", RETRIES[request.param]), [], [0]
    while not run.is_over() and run.game.tick < ticks(1500.0):
        run.step()
        world = run.game.world
        visited += [world.stage.level.name] * (len(visited) == world.stop)
        unguided.append(0 if is_guided(world) else unguided[-1] + 1)
    return run, visited, max(unguided)


def test_solid_finishes_within_its_retries_through_every_arena_in_order(solid_run):
    run, visited, _ = solid_run
    assert (run.game.outcome, run.game.ranked) == ("won", True)
    assert visited == [load_level(arena).name for arena in ARENAS[run.game.setup.level]]
    assert run.game.world.players[0].tally.waves == listing_of(run.game.setup.level).waves


def test_its_replay_verifies_across_the_passages(solid_run):
    playback = Playback(solid_run[0].replay())
    while not playback.finished():
        playback.step()
    assert playback.is_valid()


def test_a5_a_marker_always_leads_on(solid_run):
    assert solid_run[2] < LONGEST_UNGUIDED


@pytest.mark.parametrize("act", RETRIES)
def test_a4_novice_finishes_with_assists_on(act):
    game, bot, retries = Game(act, 1), make_bot("novice"), RETRIES[act]
    game.step(Command(action=assist_action(speed=0.6, aim=1.0, damage=0.5)))
    while game.outcome != "won" and retries >= 0 and game.tick < ticks(2400.0):
        events = game.step(Command(action=RETRY) if game.outcome == "lost" else bot.command(game.world))
        retries -= any(event.kind is EventKind.DEATH for event in events)
    assert (game.outcome, game.ranked) == ("won", False)


def test_each_arena_alone_starts_with_more_points_than_the_last():
    points = [Game(arena).players[0].points for act in ARENAS.values() for arena in act]
    assert points[0] == 0
    assert points == sorted(set(points))


def test_two_finish_act_ii_together():
    run = LiveRun(Game("act2", 1, players=2), "solid", RETRIES["act2"])
    while not run.is_over() and run.game.tick < ticks(1500.0):
        run.step()
    assert run.game.outcome == "won"
