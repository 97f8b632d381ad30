"""Colours. The renderer works in linear light, with a gamma of exactly 2 because that is one square root."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from kickback.core.vec import Triple
from kickback.sim.combat.harm import Tell

TELL_COLOURS = {Tell.PARRY: "#ffffff", Tell.DODGE: "#ffc21a", Tell.FLEE: "#ff2418"}


@lru_cache(maxsize=1024)
def displayed(colour: str) -> Triple:
    """ "#rrggbb" as three shares of full brightness."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255.0, green / 255.0, blue / 255.0


@lru_cache(maxsize=1024)
def linear(colour: str, power: float = 1.0) -> Triple:
    red, green, blue = displayed(colour)
    return red * red * power, green * green * power, blue * blue * power


def hex_of(light: Iterable[float]) -> str:
    """The reverse of `linear`."""
    return "#" + bytes(round(255.0 * sqrt(each)) for each in light).hex()
