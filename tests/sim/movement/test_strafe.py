import math

import pytest
from arenas import launched, speed

from kickback import Command
from kickback.sim.movement.strafe import strafe_reading


def strafed(yaw, side, tuning):
    game = launched("flat", (0, 0, -15), (0, 50, 0), tuning=tuning)
    game.step(Command(move=(side, 0), yaw=yaw))
    return strafe_reading(game.world.players[0].pawn), speed(game) ** 2 - 15**2


@pytest.mark.parametrize(
    "tuning", [None, {"movement.air_accel": 3}, {"movement.air_speed_cap": 9, "movement.air_accel": 1}]
)
@pytest.mark.parametrize("side", [-1, 1])
def test_turning_by_the_error_gives_the_best_gain_that_any_angle_does(side, tuning):
    reading, _ = strafed(0.3, side, tuning)
    best, gain = strafed(0.3 + reading.error, side, tuning)
    assert (best.error, best.efficiency) == pytest.approx((0, 1), abs=0.002)
    assert gain >= max(strafed(math.radians(degrees), side, tuning)[1] for degrees in range(-80, 80)) - 0.002
    assert strafed(0.3 + reading.error + side * best.window * 1.05, side, tuning)[1] == pytest.approx(0)


def test_there_is_no_reading_on_the_ground():
    game = launched("flat", (0, 0, -15))
    game.step(Command(move=(1, 0)))
    assert strafe_reading(game.world.players[0].pawn) is None
