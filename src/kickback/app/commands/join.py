"""`kickback join --bot`: a bot plays on a server, with no window."""

from __future__ import annotations

import time
from contextlib import closing, suppress
from functools import partial

from kickback.bots import make_bot
from kickback.formats.errors import UnavailableError
from kickback.net.address import Address
from kickback.net.autopilot import Autopilot
from kickback.net.client import Client
from kickback.net.transport import dial
from kickback.sim.clock import TICK


def join_as_bot(
    address: Address, bot: str, seconds: float | None, name: str, password: str
) -> dict[str, object]:
    """For so many seconds of play, or else until the round is over."""
    make_bot(bot)  # An unknown one is refused before anything is sent.
    with closing(Client(partial(dial, address), time.perf_counter(), name or bot, password)) as client:
        with suppress(KeyboardInterrupt):
            _play(Autopilot(client, bot), seconds)
        if client.ended is not None:
            raise UnavailableError(client.ended)
        return _report(client)


def _play(pilot: Autopilot, seconds: float | None) -> None:
    client, began = pilot.client, None
    while client.ended is None:
        now = time.perf_counter()
        pilot.frame(now)
        if client.replica is not None and client.clock.is_running:
            began = now if began is None else began
            if client.replica.world.is_over() if seconds is None else now - began >= seconds:
                return
        wait = client.clock.time_of(client.clock.tick + 1) - time.perf_counter()
        time.sleep(min(max(wait, 0.0), TICK) if client.clock.is_running else TICK / 4)


def _report(client: Client) -> dict[str, object]:
    report: dict[str, object] = {
        "snapshots": client.snapshots,
        "corrections": client.corrections,
        "bytes_down": client.bytes_down,
        "bytes_up": client.bytes_up,
        "rtt_ms": client.ping or 0,
    }
    if client.replica is not None:
        world, tally = client.replica.world, client.replica.player.tally
        report |= {
            "outcome": world.outcome.value,
            "tick": world.tick,
            "kills": tally.kills,
            "score": tally.score,
        }
    return report
