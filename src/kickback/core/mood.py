"""A level's sky and light, as plain data. Colours are "#rrggbb"."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Mood:
    sun_yaw: float  # Degrees; 0 is toward -Z.
    sun_height: float  # Degrees above the horizon.
    sun: str
    sun_power: float
    sky_light: str  # What lights shadows from above.
    bounce: str  # And from below.
    zenith: str
    sky: str
    horizon: str
    ridges: str
    fog: str
    fog_distance: float  # Metres at which half of a surface's colour is lost.
