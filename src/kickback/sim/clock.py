"""Time in the simulation. A tick is always 1/60 s; timers count whole ticks."""

from typing import Final

TICK_RATE: Final = 60
TICK: Final = 1.0 / 60.0


def ticks(seconds: float) -> int:
    return int(seconds * TICK_RATE + 0.5)


def clock_text(tick: int) -> str:
    minutes, seconds = divmod(tick // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


def hundredths(ticks: int) -> int:
    return ticks * 100 // TICK_RATE


def time_text(ticks: int) -> str:
    """Against the clock, to hundredths."""
    minutes, rest = divmod(hundredths(ticks), 6000)
    return f"{minutes}:{rest / 100:05.2f}"
