"""Draws the sky: its gradient, all that shines in it, the clouds and the skyline."""

from __future__ import annotations

from functools import partial
from math import ceil, cos, pi, radians, sin, tan
from typing import NamedTuple

from kickback.core.mood import Mood, Moon, Orb, SunDisc
from kickback.core.trig import direction
from kickback.sim.level import Level
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Draw
from kickback.view.render.view import View

_GRID, _FINE_GRID = 11, 40
_STARS, _FINE_STARS = 600, 2400
_DISC_SIDES, _MOON_MARKS, _CORONA_SIDES = 12, 20, 120
_CURTAINS, _CURTAIN_STEPS = 3, 90
_CLOUDS, _CLOUD_SEGMENTS = 30, 12
_RANGES, _CITY_STRIPS, _SKYLINE_SEGMENTS = 3, 4, 128

_ORBS = ["u_sun_disc", "u_sun_top", "u_moon", "u_moon_colour"]
_NO_SUN, _NO_MOON = SunDisc(radius=0.0), Moon(radius=0.0)


class _Call(NamedTuple):
    draw: Draw
    vertices: int
    instances: int


class SkyLayer:
    def __init__(self, canvas: Canvas) -> None:
        backdrop = partial(canvas.draw, writes_depth=False)
        self._grid, self._stars = (_FINE_GRID, _FINE_STARS) if canvas.quality.fine else (_GRID, _STARS)
        self._gradient = backdrop("sky", [f"GRID {self._grid}.0"], vectors=[*_ORBS, "u_ground"], strip=True)
        self._lights = backdrop(
            "lights",
            _defines(
                STARS=self._stars,
                DISC_SIDES=_DISC_SIDES,
                CORONA_SIDES=_CORONA_SIDES,
                CURTAIN_STEPS=_CURTAIN_STEPS,
            ),
            vectors=[*_ORBS, "u_sun_foot", "u_night", "u_counts"],
            blend=True,
        )
        self._clouds = backdrop(
            "cloud",
            _defines(CLOUDS=_CLOUDS, SEGMENTS=_CLOUD_SEGMENTS),
            vectors=["u_weather", "u_cloud"],
            strip=True,
            blend=True,
        )
        self._skyline = backdrop(
            "horizon",
            _defines(RANGES=_RANGES, SEGMENTS=_SKYLINE_SEGMENTS),
            vectors=["u_skyline", "u_ground"],
            strip=True,
        )
        self._gpu = canvas.gpu
        self._calls: list[_Call] = []

    def show(self, level: Level) -> None:
        for draw in (self._gradient, self._skyline):
            draw.set("u_ground", level.ground_reach)

    def set_mood(self, mood: Mood) -> None:
        """The colours of its gradient come from the frame's uniforms."""
        gradient = _Call(self._gradient, _strip(self._grid), self._grid)
        self._calls = [gradient, self._set_lights(mood), self._set_clouds(mood), self._set_skyline(mood)]

    def draw(self, view: View) -> None:
        for draw, vertices, instances in self._calls:
            if instances or self._gpu.rehearsing:
                draw(view.viewport, vertices, instances)

    def _set_lights(self, mood: Mood) -> _Call:
        sun, moon = mood.sun_disc or _NO_SUN, mood.moon or _NO_MOON
        for draw in (self._gradient, self._lights):
            draw.set("u_sun_disc", *_disc(mood, sun))
            draw.set("u_sun_top", *linear(sun.colour), sun.bands)
            draw.set("u_moon", *_disc(mood, moon))
            draw.set("u_moon_colour", *linear(moon.colour), moon.corona)
        self._lights.set("u_sun_foot", *linear(sun.foot))
        self._lights.set("u_night", sin(moon.phase * pi), -cos(moon.phase * pi), mood.stars, mood.aurora)

        # These count triangles.
        stars = ceil(mood.stars * self._stars)
        orbs = 3 * _DISC_SIDES + _MOON_MARKS + (4 * _CORONA_SIDES + 1 if moon.corona else 0)
        curtains = 2 * _CURTAINS * _CURTAIN_STEPS if mood.aurora else 0
        self._lights.set("u_counts", stars, orbs)
        return _Call(self._lights, 3 * (stars + orbs + curtains), 1)

    def _set_clouds(self, mood: Mood) -> _Call:
        self._clouds.set("u_weather", mood.cloud_cover, mood.billow)
        self._clouds.set("u_cloud", *linear(mood.cloud))
        return _Call(self._clouds, _strip(_CLOUD_SEGMENTS), ceil(mood.cloud_cover * _CLOUDS))

    def _set_skyline(self, mood: Mood) -> _Call:
        ranges = _RANGES if mood.mountains or mood.mesas else 0
        self._skyline.set("u_skyline", mood.mountains, mood.mesas, mood.city, _RANGES - ranges)
        strips = ranges + (_CITY_STRIPS if mood.city else 0)
        return _Call(self._skyline, _strip(_SKYLINE_SEGMENTS), strips + 1 if strips else 0)  # With its haze.


def _defines(**numbers: int) -> list[str]:
    return [f"{name} {number}" for name, number in numbers.items()]


def _strip(quads: int) -> int:
    return 2 * (quads + 1)


def _disc(mood: Mood, orb: Orb) -> tuple[float, ...]:
    yaw, height = mood.place_of(orb)
    return (*direction(radians(yaw), radians(height)).triple(), tan(radians(orb.radius)))
