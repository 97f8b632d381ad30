from math import radians, remainder, tau

import numpy as np
import pytest
from arenas import arena
from seat import Seat

from kickback import Game
from kickback.app.hosts.host import Button, FocusLost, Motion
from kickback.app.run import LiveRun
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Platform
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Teleporter
from kickback.view.display import Display

FORWARD, STILL = (0, 1), (0, 0)
SPIN = 45.0  # Degrees a second.
EXIT = Viewpoint(Vec3(40.0, 0.0, 0.0), yaw=2.0, pitch=0.3)
TURNTABLE = Platform(block((-3, -1, -3), (3, 0.05, 3)), spin=SPIN)
GATE = Teleporter(block((-30, 0, -30), (30, 5, -8)).hidden(), EXIT)


def on_the_flat(gpu, **options):
    return Seat(gpu, LiveRun(Game("flat")), **options)


def about_to_die(gpu):
    return Seat(gpu, LiveRun(Game("flat", tuning={"player.health": 1}, spawn=["husk", "ripper"])))


def presses(seat, button):
    states = [False, *(getattr(command, button) for command in seat.commands())]
    return np.count_nonzero(np.diff(states, prepend=False) & states)


def held(code, start, end):
    return [Button(start, code, True), Button(end, code, False)]


def play_log(seat, log, seconds):
    log, fps = sorted(log, key=lambda event: event.time), seat.fps
    for frame in range(1, seconds * fps + 1):
        seat.frame(*(event for event in log if (frame - 1) / fps < event.time <= frame / fps))


def turntable():
    return LiveRun(
        Game(arena(fixtures=(TURNTABLE,), zones=(GATE,), starts=(Viewpoint(Vec3(0.0, 0.06, 0.0)),)))
    )


def recording(looks):
    class Watched(Display):
        def draw_play(self, world, blend, look=None, hud=None):
            looks.append(look)
            super().draw_play(world, blend, look, hud)

    return Watched


def test_m8_one_input_log_gives_one_state_at_any_frame_rate(gpu):
    log = [
        *held("Digit1", 0.011, 0.013),
        *held("Mouse1", 0.303, 1.907),
        *held("KeyW", 1.611, 2.507),
        *held("Space", 2.004, 2.006),
        *(Motion(2.0 + step * 0.00731, 3, -1) for step in range(100)),
    ]
    results = set()
    for fps in (30, 60, 144, 333):
        seat = Seat(gpu, LiveRun(Game("flat", spawn=["husk"], tuning={"enemies.husk.health": 40})), fps=fps)
        play_log(seat, log, 3)
        assert seat.game.world.players[0].tally.kills == 1  # So hit-stop is in it too.
        results.add((seat.game.tick, seat.game.state_hash()))
    assert len(results) == 1


def test_m8_holds_on_a_turning_platform_through_a_teleporter_and_after_a_restore(gpu):
    log = [
        *held("KeyZ", 0.203, 0.205),
        *held("KeyW", 0.311, 1.907),
        *held("ShiftLeft", 0.511, 0.513),
        *held("KeyX", 1.603, 1.604),
        *(Motion(0.001 + step * 0.00731, -1, 1) for step in range(265)),
    ]
    results = set()
    for fps in (10, 60, 144):
        seat = Seat(gpu, turntable(), fps=fps)
        play_log(seat, log, 2)
        assert max(np.diff([command.yaw for command in seat.commands()])) > 1.0  # It did teleport,
        assert not seat.game.ranked  # and restore.
        results.add(seat.game.state_hash())
    assert len(results) == 1


def test_a_turning_platform_turns_the_view_in_even_steps_between_ticks(gpu):
    looks = []
    seat = Seat(gpu, turntable(), fps=240, display=recording(looks))
    seat.wait(0.3)
    assert np.diff([yaw for yaw, _ in looks[-30:]]) == pytest.approx(radians(SPIN) / 240, rel=0.01)


def test_the_view_faces_a_teleporters_way_in_the_frame_of_the_jump(gpu):
    looks = []
    seat = Seat(gpu, LiveRun(Game(arena(zones=(GATE,)))), display=recording(looks))
    seat.down("KeyW")
    while seat.game.players[0].position[0] < 30.0:
        assert seat.now < 3.0
        seat.frame()
    assert looks[-2:] == [(0.0, 0.0), (EXIT.yaw, EXIT.pitch)]
    seat.frame()
    assert seat.commands()[-1].yaw == pytest.approx(EXIT.yaw, abs=1e-3)


@pytest.mark.parametrize(
    ("code", "button"),
    [("ShiftLeft", "dash"), ("KeyQ", "grapple"), ("Mouse4", "grapple"), ("AltLeft", "walk"), ("KeyE", "use")],
)
def test_a_tap_of_a_key_is_one_press(gpu, code, button):
    seat = on_the_flat(gpu, fps=333)
    seat.tap(code)
    seat.wait(0.1)
    assert presses(seat, button) == 1


@pytest.mark.parametrize(
    ("options", "sprints"),
    [({}, False), ({"profile": "traversal"}, True), ({"tuning": {"movement.moves.dash": 0}}, True)],
)
def test_shift_sprints_where_it_cannot_dash(gpu, options, sprints):
    seat = Seat(gpu, LiveRun(Game("flat", **options)))
    seat.down("ShiftLeft")
    assert seat.commands()[-1].sprint is sprints


def test_i1_the_view_turns_in_the_frame_of_the_motion(gpu):
    def between_ticks(counts):
        seat = Seat(gpu, LiveRun(Game("flat", spawn=["brute"])), fps=240, size=(160, 90))
        seat.wait(0.1)
        tick = seat.game.tick
        seat.frame(Motion(seat.now + 0.001, counts, 0))
        assert seat.game.tick == tick
        return seat.pixels()

    assert np.array_equal(between_ticks(0), between_ticks(0))
    assert np.abs(between_ticks(600) - between_ticks(0)).mean() > 1.0


def test_i1_the_camera_moves_and_turns_in_even_steps_at_240_fps(gpu):
    seen = []

    class Watched(Display):
        def draw_play(self, world, blend, look=None, hud=None):
            body = world.players[0].pawn.body
            seen.append((body.previous.lerp(body.position, blend).z, look[1]))
            super().draw_play(world, blend, look, hud)

    seat = on_the_flat(gpu, fps=240, display=Watched)
    seat.down("KeyW")
    for _ in range(200):
        seat.frame(Motion(seat.now, 0, 2))
    steps = np.diff(seen[-40:], axis=0)
    assert steps[0].all()
    assert np.allclose(steps, steps[0], rtol=0.01, atol=0.0)


@pytest.mark.parametrize(
    ("fps", "size", "events_a_frame", "counts"),
    [(60, (64, 36), 1, 800), (240, (64, 36), 2, 1), (10, (64, 36), 800, 1), (30, (320, 240), 8, 10)],
)
def test_i2_counts_turn_the_same_angle_at_any_speed_size_and_rate(gpu, fps, size, events_a_frame, counts):
    seat = on_the_flat(gpu, fps=fps, size=size, sensitivity=0.1)
    for _ in range(800 // (events_a_frame * counts)):
        seat.frame(*[Motion(seat.now, counts, 0)] * events_a_frame)
    seat.wait(0.1)
    assert seat.commands()[-1].yaw == pytest.approx(-radians(800 * 0.1 * 0.022), abs=tau / 65536)


def test_the_distance_a_turn_is_one_full_turn(gpu):
    seat = on_the_flat(gpu, sensitivity=1.7, mouse_dpi=1600)
    seat.frame(Motion(0.0, seat.app.settings.cm_a_turn / 2.54 * 1600, 0))
    assert remainder(seat.commands()[-1].yaw, tau) == pytest.approx(0.0, abs=1e-3)


@pytest.mark.parametrize(("invert", "pitch"), [(False, tau / 4), (True, -tau / 4)])
def test_pushing_the_mouse_looks_up_unless_inverted_and_stops_at_the_pole(gpu, invert, pitch):
    seat = on_the_flat(gpu, invert=invert)
    seat.frame(Motion(0.0, 0, -90_000))
    assert seat.commands()[-1].pitch == pytest.approx(pitch)


@pytest.mark.parametrize("count", [1, 2])
def test_no_press_is_lost_between_ticks(gpu, count):
    seat = on_the_flat(gpu, fps=333)
    seat.frame()
    seat.tap(*["KeyF"] * count)
    seat.wait(0.1)
    assert presses(seat, "punch") == count


def test_a_pause_does_not_eat_a_press(gpu):
    seat = on_the_flat(gpu, fps=333)
    seat.frame()
    seat.tap("Mouse1", "Escape", "Escape")
    seat.wait(0.1)
    assert presses(seat, "fire") == 1


def test_a_second_key_for_a_held_action_does_not_interrupt_it(gpu):
    seat = on_the_flat(gpu)
    seat.down("ControlLeft")
    seat.tap("KeyC")
    seat.wait(0.1)
    assert presses(seat, "crouch") == 1
    assert seat.game.players[0].crouched


def test_the_wheel_and_the_digits_change_guns(gpu):
    seat, guns = on_the_flat(gpu), []
    for code in ("Digit1", "WheelDown", "WheelUp", "Digit2"):
        seat.tap(code)
        seat.wait(0.3)
        guns.append(seat.game.players[0].weapon)
    assert guns == ["revolver", "shotgun", "revolver", "shotgun"]


def test_a_button_that_is_held_steps_one_gun(gpu):
    seat = on_the_flat(gpu)
    seat.tap("Digit1")
    seat.down("PadRight")
    seat.wait(0.1)
    assert seat.game.players[0].weapon == "shotgun"


@pytest.mark.parametrize(
    ("before", "during", "move"),
    [([True], [], FORWARD), ([True], [False], STILL), ([], [True], FORWARD), ([], [True, False], STILL)],
)
def test_after_a_pause_a_key_counts_if_it_is_down(gpu, before, during, move):
    seat = on_the_flat(gpu)
    seat.frame(*(Button(seat.now, "KeyW", down) for down in before))
    seat.tap("Escape")
    tick = seat.game.tick
    seat.frame(*(Button(seat.now, "KeyW", down) for down in during))
    seat.tap("Escape")
    seat.wait(0.1)
    assert {command.move for command in seat.commands()[tick:]} == {move}


def test_the_press_that_resumes_neither_jumps_nor_fires(gpu):
    seat = on_the_flat(gpu)
    for code in ("Space", "Mouse1"):
        seat.tap("Escape")
        seat.frame(seat.place_of("Resume"))
        seat.down(code)
        seat.wait(0.1)
        seat.up(code)
        assert seat.title is None
    assert presses(seat, "jump") == presses(seat, "fire") == 0


def test_a_key_held_through_death_and_retry_still_counts_and_leaves_the_menu_alone(gpu):
    seat = about_to_die(gpu)
    seat.down("ArrowUp")
    seat.wait_for("You died")
    seat.down("ArrowUp", repeat=True)
    assert seat.selected == "Try again"
    seat.down("KeyR")
    seat.wait(0.1)
    assert (seat.title, seat.game.outcome) == (None, "playing")
    assert (seat.commands()[-1].move, seat.commands()[-1].reload) == (FORWARD, False)


def test_keys_that_work_a_menu_do_not_steer_the_run_behind_it(gpu):
    seat = about_to_die(gpu)
    seat.wait_for("You died")
    seat.down("KeyS")
    seat.wait(0.1)
    assert {command.move for command in seat.commands()} == {STILL}


def test_a_key_held_while_the_game_loads_counts(gpu):
    seat = on_the_flat(gpu, early=[Button(0.0, "KeyW", True)])
    seat.frame()
    assert seat.commands()[-1].move == FORWARD


def test_i5_losing_focus_pauses_and_releases_keys_and_mouse(gpu):
    seat = on_the_flat(gpu)
    seat.down("KeyW")
    assert seat.host.captured
    seat.frame(FocusLost(seat.now))
    tick = seat.game.tick
    seat.frame(Motion(seat.now, 500, 500))
    seat.wait(0.2)
    assert (seat.title, seat.host.captured, seat.game.tick) == ("Paused", False, tick)
    seat.tap("Escape")
    assert {(command.move, command.yaw) for command in seat.commands()[tick:]} == {(STILL, 0.0)}


def test_i5_the_fight_waits_for_a_player_who_left_while_it_loaded(gpu):
    seat = on_the_flat(gpu, early=[FocusLost(0.0)])
    seat.wait(0.2)
    assert (seat.title, seat.host.captured, seat.game.tick) == ("Paused", False, 0)
