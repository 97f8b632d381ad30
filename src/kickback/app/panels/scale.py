"""How a dial lies along its slider, how far a press turns it, and how its value is written."""

from __future__ import annotations

from functools import lru_cache
from math import floor, log10

from kickback.core.vec import clamp
from kickback.sim.dials import Dial

FINE, USUAL, COARSE = 0.1, 1.0, 10.0
"""Factors on a step."""

_EVEN_UP_TO = 4.0  # Times the room below its default. With more above, a slider is curved.
_CATCH = 0.012  # Of a slider's length: so near its default, it is at it.
_SHORT_UNITS = {
    **{unit: unit for unit in ("s", "m", "m/s", "rad", "rad/s")},
    **{"m/s^2": "m/s\N{SUPERSCRIPT TWO}", "degrees": "deg", "health": "hp", "XP": "xp", "points": "pts"},
    **{"factor": "\N{MULTIPLICATION SIGN}", "magnification": "\N{MULTIPLICATION SIGN}", "stops": "ev"},
}


def value_at(dial: Dial, share: float, digits: int = 3) -> float:
    """Rounded to what a hand can choose."""
    if abs(share - share_of(dial, dial.value)) < _CATCH / 10.0 ** (digits - 3):
        return dial.value
    if not 0.0 < share < 1.0:
        return dial.low if share <= 0.0 else dial.high
    value = _exactly_at(dial, share)
    return _within(dial, round(value, digits - 1 - floor(log10(max(abs(value), _size(dial))))))


@lru_cache(maxsize=256)
def share_of(dial: Dial, value: float) -> float:
    low, high = 0.0, 1.0
    for _ in range(24):
        middle = (low + high) / 2.0
        low, high = (middle, high) if _exactly_at(dial, middle) < value else (low, middle)
    return low


def nudged(dial: Dial, value: float, way: int, pace: float = USUAL) -> float:
    """By a round step of 1 to 10 per cent, which never skips the default."""
    power = floor(log10(max(abs(value + way * abs(value) * 1e-9), _size(dial))) + 1e-12) - 1
    step = max(10.0**power * pace, 1.0 if isinstance(dial.low, int) else 0.0)
    new = round(value + way * step, 9)
    return dial.value if (value - dial.value) * (new - dial.value) < 0.0 else _within(dial, new)


def written(value: float) -> str:
    """In no more figures than fit beside a slider."""
    return f"{value:.0f}" if abs(value) >= 1e5 else f"{value + 0.0:.{3 if abs(value) < 1 else 5}g}"


def short_unit(dial: Dial) -> str:
    return _SHORT_UNITS.get(dial.unit.split(" ")[0].rstrip(",;"), "")


def _size(dial: Dial) -> float:
    """What counts as a middling value."""
    return abs(dial.value) or min(dial.high, float(dial.high ** (1.0 / 3.0))) or abs(dial.low) or 1.0


def _exactly_at(dial: Dial, share: float) -> float:
    """A curved slider has its default in the middle, if any lies below, and rises ever faster after that."""
    below, above = dial.value - dial.low, dial.high - dial.value
    gentle = max(below, _size(dial))
    if above <= gentle * _EVEN_UP_TO:
        return dial.low + (dial.high - dial.low) * share
    middle = 0.5 if below else 0.0
    if share < middle:
        return dial.low + below * share / middle
    past = (share - middle) / (1.0 - middle)
    return float(dial.value + gentle * past + (above - gentle) * past ** (2.0 + 1.5 * log10(above / gentle)))


def _within(dial: Dial, value: float) -> float:
    value = clamp(float(value), float(dial.low), float(dial.high))
    return round(value) if isinstance(dial.low, int) else value
