"""Ways to make one line of music from another."""

import re
from itertools import cycle, islice

_DEGREE = re.compile(r"([1-7])([',]*)")
_AXIS = 11  # Steps from degree 1 up to 5', which it changes places with.


def cycled(figure: str, steps: int, bars: int) -> str:
    """A figure that repeats across the bar lines. Spaces part its steps."""
    endless = cycle(figure.split())
    return " | ".join(" ".join(islice(endless, steps)) for _ in range(bars))


def opening(line: str, bars: int) -> str:
    return "|".join(line.split("|")[:bars])


def upside_down(line: str) -> str:
    """Every rise is a fall. A major tune that is turned so, and played in the minor, keeps each interval exactly."""

    def turned(note: re.Match[str]) -> str:
        height = int(note[1]) - 1 + 7 * (note[2].count("'") - note[2].count(","))
        octaves, step = divmod(_AXIS - height, 7)
        return str(step + 1) + "'" * octaves + "," * -octaves

    return _DEGREE.sub(turned, line)
