"""What wrecks the plane, what does not, and how it is replaced."""

from dataclasses import replace

import pytest
from arenas import looking_at, of_kind, play, wall
from driving import until
from flying import AIRFIELD, FULL_POWER, Toward, at_the_airfield, climb_to, on_a_plain, plane

from kickback import Command, Game
from kickback.content.levels.playground.world import airfield, land
from kickback.content.levels.playground.world.land import TERRAIN
from kickback.content.toys.crates import IRON_CRATE
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.props.forms import alone

HOME = airfield.PLANE.start.position


def crash(game, bot, most=1200):
    return until(game, bot, lambda: plane(game).wrecked, most)


def planes_in(game):
    return [prop for prop in game.props if prop.kind == "plane"]


def scraps_in(game):
    return [prop for prop in game.props if prop.kind.startswith("plane_")]


def test_a_stall_near_the_ground_is_a_crash_and_a_new_plane_comes_four_seconds_later():
    game, _ = at_the_airfield()
    climb_to(game, 8)
    until(game, Command(crouch=True), lambda: plane(game).warning().startswith("Too slow"), 300)
    until(game, Command(move=(0, -1)), lambda: plane(game).warning().startswith("Stall"), 120)
    events = crash(game, Command(move=(0, -1)), 300)
    assert len(of_kind(events, EventKind.WRECK)) == len(of_kind(events, EventKind.EXPLOSION)) == 1
    play(game, 239)
    assert (len(planes_in(game)), len(scraps_in(game))) == (0, 10)
    play(game, 1)
    (new,) = planes_in(game)
    assert new.position == pytest.approx(HOME.triple(), abs=0.01)
    play(game, 20)
    pilot = game.players[0]
    assert (pilot.vehicle, pilot.on_ground, pilot.health) == (None, True, 100)
    game.step(Command(punch=True))
    climb_to(game, 5)
    play(game, 1100)
    assert not scraps_in(game)


@pytest.mark.parametrize(("slope", "wrecked"), [(0.1, False), (0.25, False), (0.7, True)])
def test_a_steep_landing_is_a_crash_and_a_shallow_one_is_not(slope, wrecked):
    game = on_a_plain()
    climb_to(game, 35)
    at = plane(game).prop.position
    down = Toward(at.x, -200 * slope, at.z - 35 - at.y / slope - 200, throttle=0.15)
    until(game, down, lambda: plane(game).wrecked or plane(game).gear.touching, 1200)
    play(game, 200, Command(crouch=True, jump=True))
    assert plane(game).wrecked is wrecked


def test_it_lands_on_a_flat_field_and_can_be_left_there():
    game, _ = at_the_airfield()
    climb_to(game, 3)
    until(game, Toward(400, 6, 75, throttle=0.3), lambda: plane(game).prop.position.z > 62, 400)
    until(game, Toward(900, -30, 70, throttle=0.0), lambda: plane(game).gear.touching, 400)
    until(game, Command(jump=True), lambda: plane(game).prop.velocity.length() < 0.1, 400)
    assert not any(tyre.on_tarmac for tyre in plane(game).tyres)
    play(game, 30, Command(punch=True))
    assert (plane(game).wrecked, game.players[0].vehicle, game.players[0].on_ground) == (False, None, True)


def test_a_hillside_is_a_crash_even_on_its_wheels():
    hill = block((-50, -1, -200), (50, 0, 0)).turned(pitch=22).at(z=-40)
    game = on_a_plain(hill)
    crash(game, FULL_POWER, 300)
    assert plane(game).prop.position.z > -50


@pytest.mark.parametrize("aside", [0.0, 1.3, 3.0])
def test_a_pole_is_a_crash_wherever_it_meets_the_wing(aside):
    game = on_a_plain(block((1.4 + aside, 0, -900.2), (1.6 + aside, 120, -900)))
    crash(game, FULL_POWER, 1800)
    assert plane(game).prop.position.z > -903


def test_nosing_into_a_wall_at_a_walk_only_stops_it_and_it_can_back_away():
    game = on_a_plain(wall(-6))
    play(game, 12, FULL_POWER)
    play(game, 300)
    assert not plane(game).wrecked
    assert plane(game).prop.velocity.length() < 0.1
    play(game, 240, Command(crouch=True))
    assert 0 < plane(game).prop.position.z < 5


@pytest.fixture(scope="module")
def approach():
    game, _ = at_the_airfield()
    climb_to(game, 20)
    for place in ((100, 50, -200), (-150, 45, -110), (-110, 35, 2)):
        goal = Toward(*place)
        until(game, goal, lambda to=goal: plane(game).prop.position.distance(to.place) < 30, 1200)
    until(game, Toward(150, 6, 2), lambda: plane(game).prop.position.x > 60, 900)
    return game, game.snapshot()


@pytest.fixture
def from_the_west(approach):
    approach[0].restore(approach[1])
    return approach[0]


def test_the_tower_is_a_crash(from_the_west):
    game = from_the_west
    x, _, z = airfield.TOWER
    crash(game, Toward(x, 8, z))
    assert plane(game).prop.position.distance(Vec3(x, 8.0, z)) < 8


def test_the_hangar_can_be_flown_through(from_the_west):
    game = from_the_west
    x, _, z = airfield.HANGAR
    until(game, Toward(x - 30, 4.5, z), lambda: plane(game).prop.position.x > x - 60, 400)
    until(game, Toward(x + 90, 4.5, z), lambda: plane(game).prop.position.x > x + 15, 200)
    assert not plane(game).wrecked
    assert plane(game).height < 6


def test_a_dive_at_top_speed_never_passes_through_the_ground():
    game, _ = at_the_airfield()
    climb_to(game, 45)
    until(game, Toward(-100, 400, 500), lambda: plane(game).prop.position.y > 220, 1800)
    until(game, Toward(-100, 220, 500), lambda: abs(plane(game).prop.velocity.y) < 3, 300)
    saved, ahead = game.snapshot(), plane(game).prop.place(Vec3(0.0, 0.0, -290.0))
    column, row = (
        round((each + 700) / 40) * 40 - 700 for each in (ahead.x, ahead.z)
    )  # Four tiles meet here.
    for east, south in ((0, 0), (0, 17), (13, 0), (-2.5, -2.5), (-11, 23)):
        game.restore(saved)
        x, z = column + east, row + south
        events = crash(game, Toward(x, TERRAIN.height(x, z), z), 900)
        (wreck,) = of_kind(events, EventKind.WRECK)
        assert wreck.vector.length() > 52
        assert wreck.position.distance(TERRAIN.on_ground(x, z)) < 3.5
        for _ in range(60):
            assert all(y > TERRAIN.height(x, z) - 0.05 for x, y, z in (prop.position for prop in game.props))
            play(game, 1)


@pytest.mark.parametrize("outward", [Toward(3000, 90, 500), Toward(3000, 150, 2500)], ids=["side", "corner"])
def test_at_the_edge_of_the_world_it_turns_back(outward):
    game, _ = at_the_airfield()
    climb_to(game, 45)
    furthest = 0
    until(game, outward, lambda: plane(game).warning().startswith("Edge"), 900)
    for _ in range(1500):
        game.step(outward.command(game.world))
        furthest = max(furthest, *map(abs, plane(game).prop.position.flat()))
        assert not plane(game).wrecked
    assert 600 < furthest < land.EDGE - 5


def test_left_in_mid_air_it_comes_down_and_is_back_for_whoever_comes_for_it():
    game, _ = at_the_airfield()
    climb_to(game, 30)
    game.step(Command(action="travel yard"))
    until(game, Command(), lambda: plane(game).wrecked or plane(game).gear.touching, 2400)
    game.step(Command(action="travel airfield"))
    play(game, 270)
    (new,) = planes_in(game)
    assert new.position == pytest.approx(HOME.triple(), abs=0.05)
    assert (game.players[0].vehicle, game.players[0].on_ground) == (None, True)


@pytest.mark.parametrize("wrecked", [False, True])
def test_a_reset_in_mid_air_or_in_a_wreck_puts_everything_back(wrecked):
    game, _ = at_the_airfield()
    climb_to(game, 10)
    if wrecked:
        crash(game, Command(move=(0, 1)))
    game.step(Command(action="reset_world"))
    play(game, 300)
    assert [prop.position for prop in game.props] == [pytest.approx(HOME.triple(), abs=0.05)]
    assert (game.players[0].vehicle, game.players[0].on_ground) == (None, True)


def test_one_that_falls_out_of_a_level_is_replaced():
    game = on_a_plain(floor=block((-20, -1, -20), (20, 0, 20)))
    play(game, 30, FULL_POWER)
    until(game, Command(move=(0, 1)), lambda: game.players[0].vehicle is None, 1200)
    play(game, 30)
    assert len(planes_in(game)) == 1
    assert game.players[0].on_ground


def test_a_new_plane_stands_clear_of_what_is_on_its_place():
    contents = (alone(IRON_CRATE).at(HOME.flat().triple()),)
    game = Game(replace(AIRFIELD, sandbox=replace(AIRFIELD.sandbox, contents=contents)))
    play(game, 60)
    assert plane(game).prop.position.distance(HOME) == pytest.approx(9, abs=0.1)
    assert not plane(game).wrecked


def test_a_new_plane_is_unharmed_by_someone_who_stands_on_its_place():
    game = on_a_plain(players=2)
    while plane(game).height < 10:
        game.step(FULL_POWER, Command())
    while not plane(game).wrecked:
        game.step(Command(move=(0, 1)), Command())
    game.place(1, (1.5, 0, -1))
    events = play(game, 400)
    assert not of_kind(events, EventKind.WRECK)
    assert plane(game).gear.touching


def test_shots_rock_a_parked_plane_and_leave_it_fit_to_fly():
    game = Game(AIRFIELD)
    game.step(Command(action="travel airfield"))
    play(game, 200)
    play(game, 5, looking_at(game, HOME, fire=True))
    assert plane(game).prop.awake
    events = play(game, 300, looking_at(game, HOME, fire=True))
    assert not of_kind(events, EventKind.WRECK)
    play(game, 60)
    assert all(tyre.on_ground for tyre in plane(game).tyres)
