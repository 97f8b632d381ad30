"""A camera that looks down on the players of a split screen."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan, radians

from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.render.gpu import Viewport
from kickback.view.render.view import View

_PITCH = radians(-68.0)
_LENS = 0.6  # Half the picture's shorter side, one metre out.
_ROOM = 7.0  # Metres shown beyond the outermost player.
_WIDEST = 45.0  # Metres from the middle. Of a group that is spread further, it shows those near the first.
_UNDER_A_ROOF = 0.9  # Of the way up to it.
_EASE = 0.06  # Of the way, in a tick.


class Overhead:
    def __init__(self) -> None:
        self._eyes: tuple[Vec3, Vec3] | None = None  # At the last two ticks.

    def observe(self, world: World, players: Sequence[Player]) -> None:
        wanted = _wanted(world, players)
        last = wanted if self._eyes is None or self._eyes[1].distance(wanted) > _WIDEST else self._eyes[1]
        self._eyes = last, last.lerp(wanted, _EASE)

    def view(self, world: World, players: Sequence[Player], viewport: Viewport, blend: float) -> View:
        eye = _wanted(world, players) if self._eyes is None else self._eyes[0].lerp(self._eyes[1], blend)
        half_height = _LENS * max(viewport[3] / viewport[2], 1.0)
        return View(eye, 0.0, _PITCH, 2.0 * atan(half_height * 16.0 / 9.0), viewport)


def _wanted(world: World, players: Sequence[Player]) -> Vec3:
    places = [each.pawn.eye() for each in [each for each in players if each.alive()] or players]
    places = [place for place in places if place.distance(places[0]) < 2.0 * _WIDEST]
    middle = sum(places, ZERO) * (1.0 / len(places))
    away = direction(0.0, _PITCH) * (-(max(map(middle.distance, places)) + _ROOM) / _LENS)
    clear = max(world.space.ray(place, middle + away - place).fraction for place in places)
    return middle + away * (1.0 if clear == 1.0 else clear * _UNDER_A_ROOF)  # If a roof would hide them all.
