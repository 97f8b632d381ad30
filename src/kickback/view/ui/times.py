"""Times against the clock, to hundredths."""

from kickback.sim.clock import TICK_RATE


def time_text(ticks: int) -> str:
    minutes, rest = divmod(_hundredths(ticks), 6000)
    return f"{minutes}:{rest / 100:05.2f}"


def gap_text(ticks: int, best: int) -> str:
    """Minus is ahead. It is the difference of the two times as they are shown."""
    gap = _hundredths(ticks) - _hundredths(best)
    minutes, rest = divmod(abs(gap), 6000)
    sign = "\N{MINUS SIGN}" if gap < 0 else "+" if gap else "±"
    return sign + (f"{minutes}:{rest / 100:05.2f}" if minutes else f"{rest / 100:.2f}")


def _hundredths(ticks: int) -> int:
    return ticks * 100 // TICK_RATE
