"""A level's sky and light, as plain data. Colours are "#rrggbb", and angles are degrees."""

from dataclasses import dataclass

from kickback.core.vec import Vec3


@dataclass(frozen=True, kw_only=True)
class Orb:
    """A disc in the sky. Without a yaw and a height of its own, it is where the light comes from."""

    radius: float
    colour: str
    yaw: float | None = None
    height: float | None = None


@dataclass(frozen=True, kw_only=True)
class SunDisc(Orb):
    radius: float = 3.5
    colour: str = "#fff0c8"
    foot: str = "#fff0c8"  # The colour of its lower edge.
    bands: float = 0.0  # At 1, its lower half is cut into stripes.


@dataclass(frozen=True, kw_only=True)
class Moon(Orb):
    radius: float = 6.0
    colour: str = "#e0ecff"
    phase: float = 1.0  # 0 is new, 0.5 half lit from the right, 1 full, and 1.5 half lit from the left.
    corona: float = 0.0  # At 1 it is black, and ringed by fire of its colour: an eclipse.


@dataclass(frozen=True, kw_only=True)
class Mood:
    sun_yaw: float  # Where the light comes from, which at night is the moon. 0 is toward -Z.
    sun_height: float  # Above the horizon.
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

    ambient_power: float = 1.0  # Of `sky_light` and `bounce`.
    sun_disc: SunDisc | None = SunDisc()
    moon: Moon | None = None
    stars: float = 0.0  # From 0 to 1, as are the next three.
    aurora: float = 0.0
    cloud_cover: float = 0.4
    billow: float = 0.5  # From long streaks of cloud to heaps.
    cloud: str = "#ffffff"  # Their lit side.

    # How tall each kind of skyline stands: 0 is none, and 1 is usual.
    mountains: float = 1.0
    mesas: float = 0.0
    city: float = 0.0

    def place_of(self, orb: Orb) -> tuple[float, float]:
        """Its yaw and height."""
        return (
            self.sun_yaw if orb.yaw is None else orb.yaw,
            self.sun_height if orb.height is None else orb.height,
        )


@dataclass(frozen=True)
class Light:
    """A lamp that cannot itself be seen. Its light is baked."""

    position: Vec3
    reach: float  # Metres at which it has faded to nothing.
    colour: str = "#ffe8c8"
    power: float = 1.0  # Beside it, as a share of sunlight.
