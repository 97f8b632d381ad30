"""How much a board will do for anyone."""

from __future__ import annotations

from collections import OrderedDict
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from kickback.sim.clock import TICK_RATE

_MINUTE = 60.0
_MOST_REMEMBERED = 50_000  # Addresses.


class Limits(NamedTuple):
    ticks: int = 2 * 60 * 60 * TICK_RATE  # Of a run.
    seconds: int = 300  # Of processor time to check one,
    megabytes: int = 1024  # and the memory that it may take.
    delay: float = 240.0  # Seconds more by the clock, for when other work has the processor.
    workers: int = 1  # Checks at once.
    waiting: int = 16  # Posts that are arriving, queued or being checked,
    waiting_each: int = 2  # and of those, from one address.
    upload_seconds: float = 60.0
    posts: int = 10  # A minute, from one address,
    downloads: int = 30  # and likewise.
    storage: int = 4096  # Megabytes in the board's file.


class Rate:
    """Each sender may use a minute's allowance at once, and it comes back evenly."""

    def __init__(self, a_minute: int) -> None:
        self._cost = _MINUTE / a_minute
        self._paid_until: OrderedDict[str, float] = OrderedDict()

    def wait(self, sender: str, now: float) -> float:
        """In seconds. If there is none, this turn has been taken."""
        until = max(self._paid_until.get(sender, now), now) + self._cost
        if (wait := until - now - _MINUTE) > 1e-6:
            return wait
        self._paid_until[sender] = until
        self._paid_until.move_to_end(sender)
        if len(self._paid_until) > _MOST_REMEMBERED:
            self._paid_until.popitem(last=False)
        return 0.0


def sender_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
