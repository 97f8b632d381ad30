"""What drifts in a level's air, as plain data. It is only for show."""

from dataclasses import dataclass

from kickback.core.brush import Bounds
from kickback.core.vec import ZERO, Vec3


@dataclass(frozen=True, kw_only=True)
class Motes:
    """One kind of thing that drifts."""

    colour: str
    size: float  # A radius in metres. Each is up to a half smaller or larger.
    amount: float = 1.0  # The share of what the quality allows.
    wind: Vec3 = ZERO  # m/s, with their fall or rise.
    sway: float = 0.3  # Metres that each wanders from the wind's line.
    pace: float = 0.2  # Wanders a second.
    glow: float = 0.0  # Their own light. Without any, the sky and the sun light them.
    opacity: float = 1.0
    flutter: float = 0.0  # From 0, a round speck, to 1, a flake that turns edge on.
    streak: float = 0.0  # The seconds of its flight that each is drawn out over.
    within: Bounds | None = None  # They drift only while the eye is there, and thin out as it leaves.


@dataclass(frozen=True)
class Shaft:
    """Sunlight that shows in the air under an opening. It follows the sun, in its colour."""

    opening: Vec3
    radius: float
    drop: float  # Metres down to where it has faded out.
    strength: float = 0.2  # As a share of sunlight.


@dataclass(frozen=True)
class Air:
    motes: tuple[Motes, ...] = ()
    shafts: tuple[Shaft, ...] = ()
