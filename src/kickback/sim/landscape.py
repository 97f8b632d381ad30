"""How a level's terrain looks, and what moves in the wind over it. No rule depends on any of this."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kickback.core.brush import Bounds
from kickback.core.model import Model
from kickback.core.vec import ZERO, Vec3

DRIFT: Final = 45.0  # Metres round a snowfield that are white too,
DRIFT_A_METRE: Final = 1.8  # and so many more for each above it.


@dataclass(frozen=True, kw_only=True)
class Ornament:
    """It turns about its own Z axis, or flutters along its X axis as a flag does. Nothing can touch it."""

    model: Model
    place: Vec3 = ZERO
    yaw: float = 0.0  # Radians.
    spin: float = 0.0  # Turns a second.
    flutter: float = 0.0  # Metres aside, for each metre from the pole.


@dataclass(frozen=True, kw_only=True)
class Crop:
    bounds: Bounds  # Its height is ignored.
    colour: str


@dataclass(frozen=True, kw_only=True)
class Landscape:
    grass: tuple[str, str, str]  # In hollows, on the level and on rises.
    rock: str
    snow: str
    tarmac: str
    dirt: str
    lines: str
    snow_line: float  # Metres up.
    snowfields: tuple[Bounds, ...] = ()  # Snow lies on and round these, however low they are.
    crops: tuple[Crop, ...] = ()
    ornaments: tuple[Ornament, ...] = ()
