"""Getting in and out, and what else is done from a seat."""

from math import radians

import pytest
from arenas import of_kind, play
from driving import CARS, at_the_wheel, controls, drop, motor, parked, reach_speed, stop, until

from kickback import Command, Game
from kickback.content.toys.menu import MENU
from kickback.core.model import mirror
from kickback.core.quat import UNTURNED, yawed
from kickback.core.shapes import block
from kickback.core.trig import PI
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.pawn import STANDING

_ALLEY = mirror(block((1.15, 0, -60), (1.3, 4, -10))).at(x=2)
_DEAD_END = block((0, 0, -30.2), (4, 4, -30))


def get_out(game):
    play(game, 1)
    return play(game, 1, Command(punch=True))


def drive_to(game, z):
    until(game, controls(gas=0.4), lambda: game.vehicles[0].position[2] < z, 900)
    stop(game)


def stands_clear(game):
    body = game.world.players[0].pawn.body
    clear = all(
        prop.gap_to(body.centre()) > STANDING.radius for prop in game.world.toys.bodies.props.values()
    )
    return game.players[0].vehicle is None and game.world.toys.scenery.fits(STANDING, body.position) and clear


@pytest.mark.parametrize("name", CARS)
def test_you_leave_by_the_drivers_door_but_not_at_speed(name):
    game = at_the_wheel(name)
    reach_speed(game, 6)
    get_out(game)
    assert game.players[0].vehicle == name
    stop(game)
    get_out(game)
    assert stands_clear(game)
    assert game.players[0].position[0] < 1


@pytest.mark.parametrize("name", CARS)
def test_you_leave_neither_into_a_wall_nor_through_one(name):
    game = at_the_wheel(name, _ALLEY, _DEAD_END)
    drive_to(game, -26)
    get_out(game)
    x, _, z = game.players[0].position
    assert stands_clear(game)
    assert abs(x - 2) < 1.15
    assert z > game.vehicles[0].position[2]


@pytest.mark.parametrize("x", [-0.1, -0.9])
def test_you_do_not_leave_into_another_car(x):
    game = at_the_wheel("hatch", others=(parked("truck", x, -12),))
    drive_to(game, -10)
    get_out(game)
    assert stands_clear(game)
    assert game.players[0].position[0] > 3


@pytest.mark.parametrize("roofed", [False, True])
def test_hemmed_in_you_climb_onto_the_roof_or_stay_put(roofed):
    roof = [block((0, 1.9, -30), (4, 2.2, -20))] * roofed
    game = at_the_wheel("hatch", _ALLEY, _DEAD_END, *roof)
    drive_to(game, -27.5)
    behind = parked("coupe", 2, game.vehicles[0].position[2] + 4.4)
    game.world.toys.bodies.add(behind.form, behind.start.position, UNTURNED)
    events = get_out(game)
    if roofed:
        assert game.players[0].vehicle == "hatch"
        assert of_kind(events, EventKind.NO_ROOM)
    else:
        assert stands_clear(game)
        assert game.players[0].position[1] > 1.4


@pytest.mark.parametrize("name", CARS)
def test_what_a_driver_spawns_is_on_the_ground_ahead_of_the_car(name):
    game = at_the_wheel(name, menu=MENU)
    drop(game, motor(game).prop.position, yawed(PI / 2))
    play(game, 5)
    (spawned,) = of_kind(game.step(Command(action="spawn crate")), EventKind.CONJURE)
    x, y, z = motor(game).prop.unplace(spawned.position).triple()
    assert (abs(x) < 0.1, y < 0, z < -3) == (True, True, True)


def test_a_held_trigger_fires_nothing_as_you_get_in():
    game = at_the_wheel("hatch")
    get_out(game)
    play(game, 30)
    events = play(game, 5, Command(yaw=-PI / 2, punch=True, fire=True))
    assert game.players[0].vehicle == "hatch"
    assert not of_kind(events, EventKind.FIRE)


def test_a_position_is_saved_only_on_foot_and_restoring_it_leaves_the_seat():
    game = at_the_wheel("hatch")
    get_out(game)
    play(game, 30)
    saved = game.players[0].position
    play(game, 1, Command(punch=True, action="save_position"))
    assert game.players[0].vehicle == "hatch"
    play(game, 5)
    play(game, 1, Command(action="save_position"))
    play(game, 1, Command(action="restore_position"))
    assert stands_clear(game)
    assert game.players[0].position == pytest.approx(saved, abs=0.01)


def test_beside_a_car_you_can_still_pick_up_what_you_face():
    game = at_the_wheel("hatch", menu=MENU)
    get_out(game)
    away = PI / 2
    play(game, 1, Command(yaw=away, action="spawn small_crate"))
    play(game, 40, Command(yaw=away))
    crate = next(prop for prop in game.world.toys.bodies.props.values() if prop.form.id == "small_crate")
    beside = game.world.players[0].pawn.body.position
    game.world.toys.bodies.engine.put(crate.id, beside + Vec3(-1.0, 0.4, 0.0), UNTURNED)
    play(game, 20, Command(yaw=away))
    play(game, 1, Command(yaw=away, punch=True))
    assert game.players[0].vehicle is None
    assert game.players[0].carrying == crate.id


@pytest.mark.parametrize("degrees", [14, 20, 30])
def test_a_vehicle_within_a_hands_reach_is_got_into_and_never_too_heavy(degrees):
    game, yaw = Game("playground"), radians(degrees - 90)
    play(game, 1, Command(action="travel airfield"))
    for _ in range(40):
        play(game, 4, Command(move=(0, 1), yaw=yaw))
        assert not of_kind(play(game, 1, Command(yaw=yaw, punch=True)), EventKind.TOO_HEAVY)
        if game.players[0].vehicle:
            break
    assert game.players[0].vehicle == "plane"
