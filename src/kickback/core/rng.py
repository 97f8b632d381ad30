"""Seeded randomness: the sfc32 generator, masked to 32 bits so that it runs alike compiled or not."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kickback.core.vec import Vec3

_MASK: Final = 0xFFFFFFFF


@final
@mypyc_attr(serializable=True)
class Rng:
    """One of many independent streams of a seed. Each entity has its own."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.a: i64 = stream & _MASK
        self.b: i64 = seed & _MASK
        self.c: i64 = (seed >> 32) & _MASK
        self.counter: i64 = 1
        for _ in range(15):  # Neighbouring seeds start out alike.
            self.bits()

    def bits(self) -> i64:
        result = (self.a + self.b + self.counter) & _MASK
        self.counter = (self.counter + 1) & _MASK
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _MASK
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & _MASK
        return result

    def random(self) -> float:
        """From 0 up to, but never reaching, 1."""
        return float(self.bits()) / 4294967296.0

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def sign(self) -> float:
        return 1.0 if self.chance(0.5) else -1.0

    def bell(self) -> float:
        """Close to a normal distribution with deviation 1, and never past 3."""
        return (self.random() + self.random() + self.random() - 1.5) * 2.0

    def in_ball(self) -> Vec3:
        while True:
            point = Vec3(self.between(-1.0, 1.0), self.between(-1.0, 1.0), self.between(-1.0, 1.0))
            if point.dot(point) <= 1.0:
                return point
