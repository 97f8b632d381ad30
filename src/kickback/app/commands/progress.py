"""Progress for long work, on standard error and only where someone is watching."""

import sys
from collections.abc import Iterator
from time import monotonic

_QUIET_SECONDS = 0.5


def counted(label: str, total: int) -> Iterator[int]:
    """Counts from 0 to `total`, showing how far it has got."""
    due, shown = monotonic() + _QUIET_SECONDS, False
    watched = sys.stderr.isatty()
    try:
        for done in range(total):
            if watched and monotonic() >= due:
                due, shown = monotonic() + 0.1, True
                print(f"\r{label}: {done:,} of {total:,}", end="", file=sys.stderr, flush=True)
            yield done
    finally:
        if shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
