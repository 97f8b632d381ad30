"""Times against the clock, to hundredths."""

from kickback.sim.clock import hundredths, time_text

__all__ = ["gap_text", "time_text"]


def gap_text(ticks: int, best: int) -> str:
    """Minus is ahead. It is the difference of the two times as they are shown."""
    gap = hundredths(ticks) - hundredths(best)
    minutes, rest = divmod(abs(gap), 6000)
    sign = "\N{MINUS SIGN}" if gap < 0 else "+" if gap else "±"
    return sign + (f"{minutes}:{rest / 100:05.2f}" if minutes else f"{rest / 100:.2f}")
