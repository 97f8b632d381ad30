"""What the lighting's dials make of a mood."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from kickback.core.mood import Mood
from kickback.core.vec import clamp
from kickback.formats.optics import USUAL_OPTICS, Lighting, Tint
from kickback.view.colour import hex_of, linear

_SUN_HEIGHTS = (2.0, 89.0)  # Degrees. Shadows need a sun that is up, and not straight overhead.
_THINNEST_FOG = 0.001


def tinted(mood: Mood, lighting: Lighting) -> Mood:
    """The very same object for as long as neither changes."""
    return mood if lighting is USUAL_OPTICS.lighting else _tinted(mood, lighting)


@lru_cache(maxsize=2)
def _tinted(mood: Mood, lighting: Lighting) -> Mood:
    sun, ambient, fog = lighting.sun, lighting.ambient, lighting.fog
    sun_peak, ambient_peak = _peak(sun), _peak(ambient)
    return replace(
        mood,
        sun_yaw=mood.sun_yaw + sun.turn,
        sun_height=clamp(mood.sun_height + sun.lift, *_SUN_HEIGHTS) if sun.lift else mood.sun_height,
        sun=_filtered(mood.sun, sun, sun_peak),
        sun_power=mood.sun_power * sun.strength * sun_peak,
        sky_light=_filtered(mood.sky_light, ambient, ambient_peak),
        bounce=_filtered(mood.bounce, ambient, ambient_peak),
        ambient_power=mood.ambient_power * ambient.strength * ambient_peak,
        fog=_filtered(mood.fog, fog, 1.0),
        fog_distance=mood.fog_distance / max(fog.strength, _THINNEST_FOG),
    )


def _peak(tint: Tint) -> float:
    """A colour holds nothing over 1, so this goes into its power."""
    return max(tint.red, tint.green, tint.blue, 1.0)


def _filtered(colour: str, tint: Tint, peak: float) -> str:
    shares = (tint.red, tint.green, tint.blue)
    return hex_of(min(light * share / peak, 1.0) for light, share in zip(linear(colour), shares, strict=True))
