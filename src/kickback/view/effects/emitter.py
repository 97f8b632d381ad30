"""Where one tick's effects are put, and the bursts that many of them share."""

from __future__ import annotations

from math import ceil
from typing import Final, final

from kickback.core.rng import Rng
from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Triple, Vec3
from kickback.view.colour import linear
from kickback.view.render.sprites import BURST, NEEDLE, SMOKE, SPARK, Births

# No colour in this package is `Final`: mypyc 2.5 can take a final tuple of floats for unset.
EMBER = linear("#ff9a28", 4.0)
FLAME = linear("#ff7414", 2.0)
WHITE = linear("#fff4e0", 4.0)
GOLD = linear("#ffc830", 4.0)
DUST = linear("#f0dccc")
SOOT = linear("#483c50")
SCRAP = linear("#4c4460")
AIR = linear("#c8f0ff", 0.9)

_LEAST_SPARKS: Final = 0.3  # The share of them that fly with no glare allowed.


@final
class Emitter:
    """`particles`, `litter`, `marks`, `skids` and `ripples` play out; `sprites`, `shadows` and `rings` last a tick."""

    def __init__(self, began: float, rng: Rng, glare: float) -> None:
        """`glare` is the share of their full strength that flashes may have."""
        self.particles, self.marks, self.ripples = Births(began), Births(began), Births(began)
        self.sprites, self.rings = Births(began), Births(began)
        self.litter, self.shadows = Births(began), Births(began)
        self.skids = Births(began)
        self.rng, self.glare = rng, glare

    def sparks(
        self, at: Vec3, bias: Vec3, colour: Triple, count: int, speed: float, girth: float = 1.0
    ) -> None:
        rng, share = self.rng, _LEAST_SPARKS + (1.0 - _LEAST_SPARKS) * self.glare
        for _ in range(ceil(count * share)):
            velocity = (rng.in_ball() + bias * 0.7) * speed
            self.particles.sprite(
                SPARK, at, velocity, colour, rng.between(0.2, 0.55), 0.035 * girth, 0.012 * girth, 14.0, 1.5
            )

    def flare(self, at: Vec3, colour: Triple, life: float, radius: float) -> None:
        """A spiky flash. It is smaller with less glare, and with none there is none."""
        if self.glare:
            radius *= 0.4 + 0.6 * self.glare
            self.particles.sprite(BURST, at, ZERO, colour, life, radius * 0.7, radius)

    def rays(
        self, at: Vec3, axis: Vec3, colour: Triple, count: int, reach: float, flat: bool = False
    ) -> None:
        """Needles that shoot outward: leaning toward `axis`, or if `flat` at right angles to it."""
        for _ in range(int(count * self.glare)):
            way = self.rng.in_ball().unit()
            way = (way.without(axis) if flat else way + axis * 0.6).unit() * (
                reach * self.rng.between(0.7, 1.1)
            )
            self.particles.sprite(
                NEEDLE, at + way * 0.3, way * 0.7, colour, 0.16, reach * 0.035, reach * 0.012
            )

    def smoke(self, at: Vec3, size: float, count: int, colour: Triple = SOOT) -> None:
        for _ in range(count):
            drift = self.rng.in_ball()
            self.particles.sprite(
                SMOKE, at + drift * size, drift * 3.0, colour, 0.6, size * 0.4, size, -2.0, 3.0
            )

    def compass(self, count: int) -> list[Vec3]:
        """Level headings all round, evenly spread but for a little chance."""
        return [direction((index + self.rng.random()) * TAU / count) for index in range(count)]
