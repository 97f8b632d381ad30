"""A human hand on a mouse: it turns only so fast, and is always a little off."""

from math import sqrt
from typing import Final

from kickback.core.rng import Rng
from kickback.core.trig import DEGREE, pitch_of, wrapped, yaw_of
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.pawn import Pawn

TURN_RATE: Final = 720.0 * DEGREE  # A second.
ERROR: Final = 2.0 * DEGREE  # Root mean square.

_DRIFT: Final = 0.1  # How much of the error is new each tick.
_EAGERNESS: Final = 0.45  # The share of the remaining turn made each tick.
_BOT_STREAMS: Final = 1 << 30


def bot_rng(seed: int, player: int) -> Rng:
    return Rng(seed, _BOT_STREAMS + player)


class Aim:
    def __init__(self, rng: Rng, error: float = ERROR) -> None:
        self._rng, self._error = rng, error
        self._yaw_error = self._pitch_error = 0.0
        self.remaining = 0.0  # How far it believes that it still has to turn.

    def toward(self, pawn: Pawn, heading: Vec3) -> tuple[float, float]:
        """This tick's yaw and pitch."""
        # Easing smooths the error away, so the error is added after it and taken off again before.
        yaw, pitch = pawn.yaw - self._yaw_error, pawn.pitch - self._pitch_error
        self._yaw_error, self._pitch_error = self._drifted(self._yaw_error), self._drifted(self._pitch_error)
        across, up = wrapped(yaw_of(heading) - yaw), pitch_of(heading) - pitch
        self.remaining = sqrt(across * across + up * up)
        turn = Vec3(
            yaw + across * _EAGERNESS + self._yaw_error - pawn.yaw,
            pitch + up * _EAGERNESS + self._pitch_error - pawn.pitch,
            0.0,
        ).limited(TURN_RATE * TICK * 0.999)  # The rest is room for rounding to the wire.
        return pawn.yaw + turn.x, pawn.pitch + turn.y

    def _drifted(self, error: float) -> float:
        kept = 1.0 - _DRIFT
        return error * kept + self._rng.bell() * self._error * sqrt((1.0 - kept * kept) / 2.0)
