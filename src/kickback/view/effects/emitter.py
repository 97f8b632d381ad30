"""Where one tick's effects are put, and the bursts that many of them share."""

from __future__ import annotations

from typing import final

from kickback.core.rng import Rng
from kickback.core.trig import TAU, direction
from kickback.core.vec import Triple, Vec3
from kickback.view.colour import linear
from kickback.view.render.sprites import SMOKE, SPARK, Births

# No colour in this package is `Final`: mypyc 2.5 can take a final tuple of floats for unset.
EMBER = linear("#ffb050", 5.0)
WHITE = linear("#ffffff", 5.0)
GOLD = linear("#ffd060", 4.0)
DUST = linear("#c8a898")
SOOT = linear("#483c50")
AIR = linear("#c8f0ff", 0.9)


@final
class Emitter:
    """`particles`, `marks` and `ripples` play out; `sprites` and `rings` last a tick."""

    def __init__(self, began: float, rng: Rng) -> None:
        self.particles, self.marks, self.ripples = Births(began), Births(began), Births(began)
        self.sprites, self.rings = Births(began), Births(began)
        self.rng = rng

    def sparks(self, at: Vec3, bias: Vec3, colour: Triple, count: int, speed: float) -> None:
        rng = self.rng
        for _ in range(count):
            velocity = (rng.in_ball() + bias * 0.7) * speed
            self.particles.sprite(
                SPARK, at, velocity, colour, rng.between(0.2, 0.55), 0.022, 0.008, 14.0, 1.5
            )

    def smoke(self, at: Vec3, size: float, count: int, colour: Triple = SOOT) -> None:
        for _ in range(count):
            drift = self.rng.in_ball()
            self.particles.sprite(
                SMOKE, at + drift * size, drift * 3.0, colour, 0.7, size * 0.5, size * 1.2, -2.0, 3.0
            )

    def compass(self, count: int) -> list[Vec3]:
        """Level headings all round, evenly spread but for a little chance."""
        return [direction((index + self.rng.random()) * TAU / count) for index in range(count)]
