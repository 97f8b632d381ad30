"""The figures that make one car drive unlike another, and the kinds of ground that it drives on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition


@dataclass(frozen=True, kw_only=True, eq=False)
class Axle(Definition):
    hub: Vec3  # Of its right wheel, at rest.
    drive: float  # Its share of the engine's pull.
    grip: float  # On tarmac, as a share of its load.
    anti_roll: float  # As a share of its springs' stiffness.


@dataclass(frozen=True, kw_only=True)
class Build:
    front: Axle
    rear: Axle
    radius: float  # Of a wheel.
    sag: float  # Metres that its springs give under its own weight,
    travel: float  # and beyond that, before their stops.
    tread: float  # From 0 to 1: how much its tyres make up of the grip that loose ground lacks.
    pull: float  # The most newtons at the wheels, in first gear.
    gears: tuple[float, ...]  # The m/s at which each meets the engine's limit.
    drag: float  # Newtons at 1 m/s.

    def wheelbase(self) -> float:
        return self.rear.hub.z - self.front.hub.z

    def grip_on(self, surface: Surface) -> float:
        """As a share of its grip on tarmac."""
        return surface.grip + (1.0 - surface.grip) * self.tread


@dataclass(frozen=True, kw_only=True, eq=False)
class Surface(Definition):
    grip: float  # As a share of tarmac's.
    rolling: float  # The share of a wheel's load that holds it back.


@dataclass(frozen=True)
class Patch:
    """Ground that is not what the terrain's roads would make it."""

    bounds: Bounds
    surface: Surface


TARMAC: Final = Surface(id="tarmac", grip=1.0, rolling=0.015)
DIRT: Final = Surface(id="dirt", grip=0.66, rolling=0.03)
GRASS: Final = Surface(id="grass", grip=0.62, rolling=0.055)
SNOW: Final = Surface(id="snow", grip=0.42, rolling=0.07)
