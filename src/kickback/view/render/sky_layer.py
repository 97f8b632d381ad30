"""Draws the sky: its gradient, the stars, sun and moon, the aurora and clouds, and the skyline."""

from __future__ import annotations

from functools import partial
from math import ceil, cos, pi, radians, sin, tan

from kickback.core.mood import Mood, Moon, Orb, SunDisc
from kickback.core.trig import direction
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Draw
from kickback.view.render.view import View

_GRID, _FINE_GRID = 14, 40
_STARS, _FINE_STARS = 700, 2400
_DISC_SIDES, _CORONA_SIDES = 12, 180
_AURORA_STRIPS, _CLOUDS, _CLOUD_SEGMENTS = 15, 30, 12
_RANGES, _CITY_STRIPS, _SKYLINE_SEGMENTS = 3, 4, 128

_ORBS = ["u_sun_disc", "u_sun_top", "u_moon", "u_moon_colour"]
_NO_SUN, _NO_MOON = SunDisc(radius=0.0), Moon(radius=0.0)


class SkyLayer:
    def __init__(self, canvas: Canvas) -> None:
        backdrop = partial(canvas.draw, writes_depth=False)
        self._grid, self._stars = (_FINE_GRID, _FINE_STARS) if canvas.quality.fine else (_GRID, _STARS)
        self._gradient = backdrop("sky", [f"GRID {self._grid}.0"], vectors=_ORBS, strip=True)
        self._lights = backdrop(
            "sun",
            [f"STARS {self._stars}", f"DISC_SIDES {_DISC_SIDES}", f"CORONA_SIDES {_CORONA_SIDES}"],
            vectors=[*_ORBS, "u_sun_foot", "u_night"],
            blend=True,
        )
        self._weather = backdrop(
            "cloud",
            [f"AURORA_STRIPS {_AURORA_STRIPS}", f"CLOUDS {_CLOUDS}", f"SEGMENTS {_CLOUD_SEGMENTS}"],
            vectors=["u_weather", "u_cloud"],
            strip=True,
            blend=True,
        )
        self._skyline = backdrop(
            "horizon",
            [f"RANGES {_RANGES}", f"SEGMENTS {_SKYLINE_SEGMENTS}"],
            vectors=["u_skyline"],
            strip=True,
        )
        self._gpu = canvas.gpu
        self._calls: list[tuple[Draw, int, int, int]] = []  # With vertices, instances and the first vertex.

    def set_mood(self, mood: Mood) -> None:
        """The colours of its gradient come from the frame's uniforms."""
        self._calls = [
            (self._gradient, _strip(self._grid), self._grid, 0),
            self._set_lights(mood),
            self._set_weather(mood),
            self._set_skyline(mood),
        ]

    def draw(self, view: View) -> None:
        for draw, vertices, instances, first in self._calls:
            if instances or self._gpu.rehearsing:
                draw(view.viewport, vertices, instances, first)

    def _set_lights(self, mood: Mood) -> tuple[Draw, int, int, int]:
        sun, moon = mood.sun_disc or _NO_SUN, mood.moon or _NO_MOON
        for draw in (self._gradient, self._lights):
            draw.set("u_sun_disc", *_disc(mood, sun))
            draw.set("u_sun_top", *linear(sun.colour), sun.bands)
            draw.set("u_moon", *_disc(mood, moon))
            draw.set("u_moon_colour", *linear(moon.colour), moon.corona)
        self._lights.set("u_sun_foot", *linear(sun.foot))
        self._lights.set("u_night", sin(moon.phase * pi), -cos(moon.phase * pi), mood.stars)
        stars = min(ceil(mood.stars * self._stars), self._stars)
        triangles = stars + 2 * _DISC_SIDES + (_CORONA_SIDES if moon.corona else 0)
        return self._lights, 3 * triangles, 1, 3 * (self._stars - stars)

    def _set_weather(self, mood: Mood) -> tuple[Draw, int, int, int]:
        skipped = 0 if mood.aurora else _AURORA_STRIPS
        self._weather.set("u_weather", mood.cloud_cover, mood.billow, mood.aurora, skipped)
        self._weather.set("u_cloud", *linear(mood.cloud))
        strips = _AURORA_STRIPS - skipped + ceil(mood.cloud_cover * _CLOUDS)
        return self._weather, _strip(_CLOUD_SEGMENTS), strips, 0

    def _set_skyline(self, mood: Mood) -> tuple[Draw, int, int, int]:
        skipped = 0 if mood.mountains or mood.mesas else _RANGES
        self._skyline.set("u_skyline", mood.mountains, mood.mesas, mood.city, skipped)
        strips = _RANGES - skipped + (_CITY_STRIPS if mood.city else 0)
        return self._skyline, _strip(_SKYLINE_SEGMENTS), strips and strips + 1, 0  # One is haze.


def _strip(quads: int) -> int:
    return 2 * (quads + 1)


def _disc(mood: Mood, orb: Orb) -> tuple[float, ...]:
    yaw, height = mood.place_of(orb)
    return (*direction(radians(yaw), radians(height)).triple(), tan(radians(orb.radius)))
