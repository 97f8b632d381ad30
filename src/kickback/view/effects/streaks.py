"""Streaks of air that rush past the edges of the picture at speed."""

from __future__ import annotations

from math import cos, pi, sin, tau
from typing import Final, final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.view.easing import Eased, share_between
from kickback.view.render.sprites import LASTING, NEEDLE, Births
from kickback.view.render.view import View

CLEAR_MIDDLE: Final = 0.55  # The share of the way to the edge that they keep out of.

_SHOWS_FROM: Final = 15.0  # m/s
_FULL_AT: Final = 38.0
_COUNT: Final = 30
_LIVES_A_SECOND: Final = 5.0
_DEPTH: Final = 0.38  # Metres: nearer than any wall that is faced.
_TRAVEL: Final = 0.16
_LENGTH: Final = 0.13
_GOLDEN: Final = 0.618034  # Its multiples never bunch up.


@final
class Streaks:
    def __init__(self) -> None:
        self._strength = Eased()
        self._heading = ZERO

    def observe(self, pawn: Pawn) -> None:
        velocity = pawn.body.velocity
        goal = share_between(velocity.length(), _SHOWS_FROM, _FULL_AT)
        goal = 1.0 if pawn.stance is Stance.DASHING else goal
        self._strength.approach(goal, 0.06 if goal > self._strength.now else 0.12)
        if goal:
            self._heading = velocity.unit()

    def draw(self, sprites: Births, view: View, blend: float, motion: float) -> None:
        strength = self._strength.at(blend) * motion
        if strength <= 0.0:
            return
        for index in range(_COUNT):
            lives = sprites.time * _LIVES_A_SECOND + index * _GOLDEN
            phase, luck = lives % 1.0, (int(lives) * _GOLDEN + index * 0.37) % 1.0
            angle, rim = (index + luck) * tau / _COUNT, 0.85 + 0.3 * (luck * 7.0 % 1.0)
            across, up = cos(angle) * view.half_width * rim, sin(angle) * view.half_height * rim
            middle: Vec3 = view.eye + (view.forward + view.right * across + view.up * up) * _DEPTH
            start = middle + self._heading * (_TRAVEL * (0.5 - phase) + _LENGTH / 2.0)
            path = self._heading * -_LENGTH
            if _is_at_edge(view, start) and _is_at_edge(view, start + path):
                light, width = 0.9 * strength * sin(pi * phase), 0.008 + 0.012 * luck
                sprites.sprite(NEEDLE, start, path, (light * 0.9, light * 0.97, light), LASTING, width, width)


def _is_at_edge(view: View, point: Vec3) -> bool:
    across, up, _ = view.project(point)
    return across * across + up * up > CLEAR_MIDDLE * CLEAR_MIDDLE
