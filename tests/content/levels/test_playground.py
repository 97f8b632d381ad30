"""The Playground's stations, each tried as its hint says."""

import math
import re
from dataclasses import replace

import pytest
from arenas import FORWARD, looking_at, of_kind, play, play_while, run_to, until
from sandboxes import props_of, sandbox

from kickback import Command, EventKind, Game
from kickback.app.input.actions import ACTIONS
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.content.levels.playground import lookout, plan
from kickback.content.levels.playground.world.land import EDGE, TERRAIN
from kickback.content.toys.crates import CRATE
from kickback.content.toys.menu import MENU
from kickback.core.quat import Quat
from kickback.core.rng import Rng
from kickback.core.vec import UP, Vec3, vec
from kickback.sim.clock import ticks
from kickback.sim.pawn import STANDING
from kickback.sim.props.forms import alone
from kickback.sim.props.sandbox import Sandbox

LEVEL = load_level("playground")
STATIONS = LEVEL.sandbox.stations
EAST = -math.pi / 2


def at(place, x=0.0, y=0.0, z=0.0, level="playground"):
    """A game with the player so far from a place."""
    game = Game(level)
    game.place(0, vec(place) + Vec3(x, y, z))
    return game


def is_upright(prop):
    return Quat(*prop.rotation).turn(UP).y > 0.95


def test_every_hint_is_short_and_names_real_actions():
    assert len({station.id for station in STATIONS}) == len(STATIONS)
    for station in STATIONS:
        assert 0 < len(station.hint) <= 120, station.id
        assert set(re.findall(r"{(\w+)}", station.hint)) <= set(ACTIONS), station.id


def test_every_place_in_the_plan_has_a_hint_and_the_start_has_none():
    places = {name: place for name, place in vars(plan).items() if name.isupper() and is_a_point(place)}
    places |= {"lane": (plan.LANE_X, 0, 27), "tricks": (plan.TRICK_X, 0, 27)}
    bare = {
        name for name, place in places.items() if not any(s.bounds.contains(vec(place)) for s in STATIONS)
    }
    assert bare == {"START"}


def is_a_point(value):
    return isinstance(value, tuple) and [type(each) for each in value] == [float] * 3


def test_all_that_is_set_out_on_land_falls_asleep_where_it_began():
    game = Game("playground")
    pool = vec(plan.POOL)
    before = [prop for prop in game.props if vec(prop.position).distance(pool) > 8]
    events = play(game, ticks(5))
    after = {prop.id: prop for prop in game.props}
    assert len(before) > 50
    assert not of_kind(events, EventKind.CRACK)
    assert [prop.kind for prop in before if after[prop.id].awake] == []
    assert [prop.kind for prop in before if math.dist(prop.position, after[prop.id].position) > 0.02] == []


@pytest.mark.parametrize("assembly", LEVEL.sandbox.menu, ids=lambda assembly: assembly.id)
def test_all_on_the_menu_is_described_and_comes_to_rest_whole(assembly):
    assert 0 < len(assembly.name) <= 18
    assert 0 < len(assembly.summary) <= 40
    game = sandbox(menu=LEVEL.sandbox.menu)
    game.step(Command(action=f"spawn {assembly.id}"))
    spawned = game.props
    play(game, ticks(8))
    assert [prop.kind for prop in game.props] == [part.form.id for part in assembly.parts]
    assert not any(prop.awake for prop in game.props)
    if not assembly.links:
        assert max(math.dist(a.position, b.position) for a, b in zip(spawned, game.props, strict=True)) < 0.06


def test_the_low_roof_stops_a_runner_and_lets_a_croucher_through():
    game, x = at(plan.LOW_ROOF, x=-3.5), plan.LOW_ROOF[0]
    play(game, 90, replace(FORWARD, yaw=EAST))
    assert game.players[0].position[0] < x - 2
    play_while(game, lambda player: player.position[0] < x, replace(FORWARD, yaw=EAST, crouch=True))
    play(game, 20, Command(yaw=EAST))
    assert game.players[0].crouched
    play(game, 150, replace(FORWARD, yaw=EAST))
    assert not game.players[0].crouched


@pytest.mark.parametrize(
    ("place", "x", "run", "top"),
    [(plan.STAIRS, 0, 2.5, 2), (plan.SLOPES, -1.25, 8, 3)],
    ids=["stairs", "ramp"],
)
def test_it_is_walked_up_without_a_jump(place, x, run, top):
    game = at(place, x=x, z=run)
    events = run_to(game, place[2] - 2, replace(FORWARD, walk=True))
    assert game.players[0].position[1] == pytest.approx(top, abs=0.01)
    assert not of_kind(events, EventKind.LAND)


def test_the_steep_slope_cannot_be_walked_up_and_slides_you_off():
    game = at(plan.SLOPES, x=1.4, z=4)
    play(game, 120, FORWARD)
    assert game.players[0].position[1] < 1
    game.place(0, vec(plan.SLOPES) + Vec3(1.4, 2.9, 0.7))
    play(game, 90)
    assert game.players[0].position[1] == pytest.approx(0, abs=0.01)


def test_the_platform_carries_you_and_a_crate_for_a_whole_lap():
    x, _, z = plan.PLATFORM
    crate = alone(CRATE).at((x + 0.7, 0.61, z))
    game = at(plan.PLATFORM, x=-0.6, y=0.61, level=replace(LEVEL, sandbox=Sandbox(contents=(crate,))))
    play(game, 60)
    places, beside = [], vec(game.props[0].position) - vec(game.players[0].position)
    for _ in range(26):
        play(game, 30)
        places.append(vec(game.players[0].position))
        assert (places[-1] + beside).distance(vec(game.props[0].position)) < 0.1
    xs, ys, _ = zip(*places, strict=True)
    assert max(xs) - min(xs) > 9.5
    assert max(ys) - min(ys) > 1.1


def test_the_last_ledge_is_taken_in_one_move_only_at_a_sprint():
    def climbs(sprint):
        game, running = at((plan.LANE_X, 0, plan.LEDGE[0]), z=5), replace(FORWARD, sprint=sprint)
        run_to(game, plan.LEDGE[0] + 1.5, running)
        return bool(of_kind(game.step(replace(running, jump=True)), EventKind.CLIMB))

    assert (climbs(True), climbs(False)) == (True, False)


def test_the_lookout_can_be_scaled_tier_by_tier():
    game = at(plan.LOOKOUT, z=6.5)
    for _ in range(3):
        play(game, 40, FORWARD)
        game.step(replace(FORWARD, jump=True))
        until(game, EventKind.GRAB, FORWARD, most=90)
        play(game, 30)
        game.step(Command(jump=True))
        play_while(game, lambda player: not player.on_ground)
    assert game.players[0].position[1] == pytest.approx(lookout.TOP, abs=0.01)


@pytest.mark.parametrize("end", [0, -1])
def test_a_push_at_either_end_fells_all_the_dominoes(end):
    game = Game("playground")
    row = [vec(domino.position) for domino in props_of(game, "domino")]
    first, second = row[end], row[1 + 3 * end]
    game.place(0, (first + (first - second).unit() * 2.0).flat())
    game.step(looking_at(game, first.raised(0.35), use=True))
    play(game, ticks(6))
    assert not any(map(is_upright, props_of(game, "domino")))


def test_a_push_bowls_the_ball_into_the_skittles():
    game = at(plan.SKITTLE_ALLEY, z=6)
    game.step(looking_at(game, vec(props_of(game, "bowling_ball")[0].position), use=True))
    play(game, ticks(4))
    assert sum(map(is_upright, props_of(game, "skittle"))) <= 5


def test_the_shotgun_lifts_you_off_the_ground():
    game = Game("playground")
    play(game, 60, Command(weapon=2, pitch=-1.5))
    until(game, EventKind.ALT_FIRE, Command(alt_fire=True, pitch=-1.5))
    play(game, 60)
    assert game.players[0].position[1] > 8


def test_the_world_cannot_be_flown_out_of():
    space, rng = Game("playground").world.space, Rng(1)
    for _ in range(400):
        start = vec(plan.START).raised(rng.between(0.1, 60))
        path = rng.in_ball().unit() * 2000.0
        end = start + path * space.sweep(STANDING, start, path).fraction
        assert max(abs(end.x), abs(end.z)) < EDGE
        assert end.y >= TERRAIN.height(end.x, end.z)


def test_random_play_at_each_station_never_sinks_or_enters_a_solid():
    game, bot = Game("playground"), make_bot("random")
    stage = game.world.stage.fresh_space(0)
    for station in STATIONS:
        middle = station.bounds.centre()
        game.place(0, stage.floor_below(STANDING, middle.raised(20.0), 40.0).raised(2.5))
        for _ in range(ticks(4)):
            game.step(bot.command(game.world))
            body = game.world.players[0].pawn.body
            if game.players[0].vehicle:
                game.step(Command(action="reset_world"))
                break
            assert game.world.space.fits(body.hull, body.position), station.id
            assert body.position.y >= TERRAIN.height(body.position.x, body.position.z)


def test_a_shot_at_something_low_leaves_you_standing():
    game = Game("playground")
    play(game, 30)
    start = game.players[0].position
    play(game, 90, Command(pitch=-0.4, fire=True))
    assert game.players[0].position == start


def test_a_reset_turns_the_player_back():
    game = Game("playground")
    play(game, 5, Command(yaw=2.0))
    play(game, 1, Command(yaw=2.0, action="reset_world"))
    assert game.world.players[0].pawn.yaw == 0.0


@pytest.mark.parametrize("thing", [each for each in MENU if len(each.parts) == 1], ids=lambda each: each.id)
def test_what_is_spawned_lands_within_reach(thing):
    game = sandbox(menu=MENU)
    play(game, 1, Command(action=f"spawn {thing.id}"))
    play(game, 20)
    events = play(game, 1, Command(punch=True))
    assert of_kind(events, EventKind.LIFT) or of_kind(events, EventKind.TOO_HEAVY)
