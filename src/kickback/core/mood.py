"""A level's sky and light, as plain data. Colours are "#rrggbb"."""

from dataclasses import dataclass

from kickback.core.vec import Vec3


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


@dataclass(frozen=True)
class Light:
    """A lamp that cannot itself be seen. Its light is baked."""

    position: Vec3
    reach: float  # Metres at which it has faded to nothing.
    colour: str = "#ffe8c8"
    power: float = 1.0  # Beside it, as a share of sunlight.
