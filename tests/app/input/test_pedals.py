import pytest
from menus import bare_seat, labels
from riding import beside

from kickback.app.hosts.host import RIGHT_STICK, Motion
from kickback.app.hosts.pads import Pads
from kickback.app.menus.controls_screen import controls_page
from kickback.app.run import LiveRun
from kickback.core.trig import wrapped, yaw_of
from kickback.core.vec import Vec3
from kickback.formats.codes import KEYS, PAD
from kickback.formats.layouts import CAR, DEFAULTS, LEFT_HANDED, PLANE, SHOOTER
from kickback.formats.rebinding import layout_of, with_layout
from kickback.formats.settings import load_settings
from kickback.sim.vehicles.car import controls_of


def at_the_door(gpu, vehicle, **settings):
    seat = bare_seat(gpu, LiveRun(beside(vehicle)), **settings)
    seat.frame()
    return seat


def aboard(gpu, vehicle, code="KeyF", **settings):
    seat = at_the_door(gpu, vehicle, **settings)
    seat.tap(code)
    seat.frame()
    assert player(seat).seat is not None
    return seat


def player(seat):
    return seat.game.world.players[0]


def last(seat):
    return player(seat).pawn.command


def speed(seat):
    prop = player(seat).seat.prop
    return -prop.rotation.unturn(prop.velocity).z


def trigger(seat, code):
    pads = Pads()
    pads.add(0, "Pad", "xbox")
    return lambda travel: seat.frame(*pads.pull(0, code, travel, seat.now))


@pytest.mark.parametrize(("gas", "brake"), [("KeyW", "KeyS"), ("ShiftLeft", "ControlLeft")])
def test_keys_drive_stop_and_reverse_and_let_the_driver_out_only_once_stopped(gpu, gas, brake):
    seat = aboard(gpu, "hatch")
    seat.down(gas)
    seat.wait(1.0)
    seat.tap("KeyF")
    assert speed(seat) > 3.0
    seat.up(gas)
    seat.down(brake)
    seat.wait(1.8)
    assert speed(seat) < -1.0
    seat.up(brake)
    seat.down("Space")
    seat.wait(1.2)
    seat.tap("KeyF")
    seat.frame()
    assert player(seat).seat is None
    assert not last(seat).jump  # The handbrake is still held.


def test_a_trigger_is_a_pedal_that_a_stick_takes_nothing_from(gpu):
    seat = aboard(gpu, "coupe", "PadX")
    pull = trigger(seat, "PadRT")
    seat.push(1.0, 0.0)
    gases = []
    for travel in (0.15, 0.5, 1.0, 0.0):
        pull(travel)
        steer, gas = controls_of(last(seat))
        gases.append(gas)
        assert steer == pytest.approx(1.0, abs=1e-3)
    assert gases == pytest.approx([0.1, 0.5, 1.0, 0.0], abs=0.02)
    seat.push(0.0, -1.0)
    assert last(seat).move == (0.0, 0.0)


def test_half_a_trigger_moves_the_planes_throttle_half_as_fast_and_it_stays(gpu):
    by_pad, by_key = aboard(gpu, "plane", "PadX"), aboard(gpu, "plane")
    pull = trigger(by_pad, "PadRT")
    pull(0.5)
    by_key.down("ShiftLeft")
    for seat in (by_pad, by_key):
        seat.wait(0.5)
    pull(0.0)
    by_key.up("ShiftLeft")
    by_pad.push(0.0, -1.0)
    assert last(by_pad).move == (0.0, 1.0)
    assert player(by_pad).seat.controls.throttle == pytest.approx(
        player(by_key).seat.controls.throttle / 2, abs=0.03
    )
    assert player(by_key).seat.controls.throttle > 0.4


@pytest.mark.parametrize("code", ["ShiftLeft", "KeyC", "PadL3"])
def test_a_toggle_is_left_at_the_door(gpu, code):
    seat = at_the_door(gpu, "plane", toggle_sprint=True, toggle_crouch=True)
    seat.tap(code)
    seat.frame()
    assert last(seat).stirs()
    for seated in (True, False):
        seat.tap("KeyF")
        seat.frame()
        assert (player(seat).seat is not None, last(seat).stirs()) == (seated, False)


def test_a_pedal_that_is_held_on_getting_out_fires_nothing(gpu):
    seat = aboard(gpu, "truck", "PadX")
    trigger(seat, "PadRT")(0.4)
    seat.tap("PadX")
    seat.frame()
    assert player(seat).seat is None
    assert not any(command.fire for command in seat.commands())


def test_the_look_begins_behind_swings_back_when_left_alone_and_is_kept_on_getting_out(gpu):
    seat = at_the_door(gpu, "hatch")
    seat.frame(Motion(seat.now, 400.0, 300.0))
    seat.tap("KeyF")
    seat.frame()
    assert (last(seat).yaw, last(seat).pitch) == (0.0, 0.0)
    seat.push(0.6, 0.0, RIGHT_STICK)
    seat.wait(1.5)
    seat.push(0.0, 0.0, RIGHT_STICK)
    swung = last(seat).yaw
    seat.wait(0.7)
    assert last(seat).yaw == swung < -1.0
    seat.wait(1.8)
    assert abs(last(seat).yaw) < 0.02
    nose = yaw_of(player(seat).seat.prop.rotation.turn(Vec3(0.0, 0.0, -1.0)))
    seat.tap("KeyF")
    seat.frame()
    assert abs(wrapped(last(seat).yaw - nose)) < 0.02


def test_a_slide_rumbles_a_pad_unless_that_is_turned_off(gpu):
    felt = []
    for rumble in (0.8, 0.0):
        seat = aboard(gpu, "coupe", "PadX", rumble=rumble)
        trigger(seat, "PadRT")(1.0)
        seat.wait(2.0)
        seat.host.rumbles.clear()
        seat.push(1.0, 0.0)
        seat.down("PadA")
        seat.wait(0.6)
        felt.append(any(high > 0.1 for _, high, _ in seat.host.rumbles))
    assert felt == [True, False]


def test_the_controls_screen_rebinds_a_car_alone(gpu):
    seat = aboard(gpu, "hatch")
    seat.app.interrupt(controls_page)
    assert {"On foot", "In the plane"} <= set(labels(seat))
    for label in ("Keys", "Handbrake", "First"):
        seat.choose(label)
    seat.tap("KeyE")
    seat.app.resume()
    seat.down("KeyE")
    assert last(seat).jump
    assert seat.app.seat.bindings_in(PLANE).layouts == DEFAULTS[PLANE]


def test_a_file_from_before_vehicles_opens_whole_and_its_keys_go_into_them(home):
    home.mkdir()
    (home / "settings.toml").write_text(
        '[shooter.keys]\nforward = "e"\nuse = "w"\n[playground.keys]\npick_up = "r"\nreload = "f"\n'
        '[playground.pad]\npick_up = "PadRT"\nfire = "PadX"\n'
    )
    settings, problems = load_settings()
    keys, pad = (layout_of(settings.bindings, CAR, device) for device in (KEYS, PAD))
    assert not problems
    assert (keys["forward"], keys["get_out"], keys["recover"]) == (("KeyE",), ("KeyR",), ("KeyF",))
    assert (pad["get_out"], pad["throttle"]) == (("PadRT",), ("PadX",))


def test_the_left_handed_keys_go_into_vehicles():
    rebound = with_layout((), SHOOTER, KEYS, LEFT_HANDED[SHOOTER])
    for context in (CAR, PLANE):
        assert layout_of(rebound, context, KEYS) == LEFT_HANDED[context] != DEFAULTS[context][KEYS]
