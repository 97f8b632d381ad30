"""How a gun trails the eye and the body: it lags a turn, floats in a fall, and leans into a move."""

from __future__ import annotations

from math import cos, sin
from typing import Final

from kickback.core.trig import wrapped
from kickback.core.vec import Vec3, clamp
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.view.camera import Camera
from kickback.view.easing import Spring

_CANTS: Final = {Stance.SLIDING: 0.3, Stance.DASHING: 0.12, Stance.SLAMMING: -0.15}  # Radians.
_BOB: Final = 0.009  # Metres, at a run.


class Sway:
    def __init__(self, pawn: Pawn) -> None:
        self._look = (pawn.yaw, pawn.pitch)
        self._yaw, self._pitch = Spring(210.0, 21.0), Spring(210.0, 21.0)
        self._heave, self._drift = Spring(150.0, 13.0), Spring(110.0, 16.0)

    def cut(self, pawn: Pawn) -> None:
        self._look = (pawn.yaw, pawn.pitch)

    def observe(self, pawn: Pawn) -> None:
        yaw, pitch = self._look
        self._look = (pawn.yaw, pawn.pitch)
        velocity, right = pawn.body.velocity, pawn.aim().flat().unit().rightward()
        on_wall = pawn.stance is Stance.WALL_RUNNING
        cant = -0.2 * pawn.wall.dot(right) if on_wall else _CANTS.get(pawn.stance, 0.0)
        self._yaw.tick(clamp(wrapped(yaw - pawn.yaw) * 1.1, -0.07, 0.07))
        self._pitch.tick(clamp((pitch - pawn.pitch) * 1.1, -0.06, 0.06))
        self._heave.tick(clamp(velocity.y * -0.0018, -0.02, 0.022))
        self._drift.tick(clamp(velocity.dot(right) * -0.005, -0.07, 0.07) + cant)

    def at(self, camera: Camera, blend: float, motion: float) -> tuple[Vec3, Vec3]:
        """A shift and a turn, as `Held` has them."""
        gait, bob = camera.gait.at(blend), camera.bounce.at(blend) * _BOB
        shift = Vec3(cos(gait) * bob, self._heave.at(blend) - abs(sin(gait)) * bob, 0.0)
        turn = Vec3(self._pitch.at(blend), self._yaw.at(blend), self._drift.at(blend))
        return shift * motion, turn * motion
