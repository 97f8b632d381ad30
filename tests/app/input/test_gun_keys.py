import pytest
from seat import Seat

from kickback import Game
from kickback.app.hosts.host import Motion
from kickback.app.run import LiveRun


def test_number_keys_reach_every_gun(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")))
    for slot in (3, 4, 1, 2):
        seat.tap(f"Digit{slot}")
        assert seat.game.world.players[0].pawn.gun.weapon.slot == slot


@pytest.mark.parametrize(("level", "in_hand"), [("range", [5, 4, 5, 1]), ("flat", [2, 1, 2, 3])])
def test_5_the_wheel_and_the_pad_reach_the_sword_where_it_is_carried(gpu, level, in_hand):
    seat, slots = Seat(gpu, LiveRun(Game(level))), []
    for code in ("Digit5", "WheelUp", "PadRight", "WheelDown"):
        seat.tap(code)
        seat.wait(0.1)
        slots.append(seat.game.world.players[0].pawn.gun.weapon.slot)
    assert slots == in_hand


def test_g_throws_a_grenade(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")))
    seat.game.world.players[0].pawn.grenade_charge = 2
    seat.tap("KeyG")
    assert len(seat.game.world.grenades) == 1


def test_v_turns_the_gun_over(gpu):
    def picture(key):
        seat = Seat(gpu, LiveRun(Game("flat")), fps=10)
        seat.wait(0.5)
        seat.tap(key)
        seat.wait(0.6)
        return seat.pixels()

    assert (picture("KeyV") != picture("KeyB")).any()


@pytest.mark.parametrize("setting", [1.0, 0.5])
def test_looking_slows_with_the_zoom(gpu, setting):
    seat = Seat(gpu, LiveRun(Game("flat")), zoom_sensitivity=setting)
    pawn = seat.game.world.players[0].pawn

    def turn():
        before = pawn.yaw
        seat.frame(Motion(seat.now, 800, 0))
        return before - pawn.yaw

    seat.tap("Digit4")
    from_the_hip = turn()
    seat.down("Mouse2")
    seat.wait(1.0)
    assert turn() == pytest.approx(from_the_hip * setting / pawn.gun.weapon.sights.zoom, rel=0.01)
