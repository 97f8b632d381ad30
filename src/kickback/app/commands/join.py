"""`kickback join --bot`: a bot plays on a server, with no window."""

from __future__ import annotations

import time
from contextlib import closing, suppress
from functools import partial

from kickback.bots import make_bot
from kickback.formats.errors import UnavailableError
from kickback.net.address import Address
from kickback.net.client import Client
from kickback.net.replica import Replica
from kickback.net.transport import dial
from kickback.sim.clock import TICK
from kickback.sim.command import RETRY
from kickback.sim.world import Outcome


def join_as_bot(
    address: Address, bot: str, seconds: float | None, name: str, password: str
) -> dict[str, object]:
    """For so many seconds of play, or else until the round is over. It retries when its team is down."""
    make_bot(bot)  # An unknown one is refused before anything is sent.
    with closing(Client(partial(dial, address), time.perf_counter(), name or bot, password)) as client:
        with suppress(KeyboardInterrupt):
            _play(client, bot, seconds)
        if client.ended is not None:
            raise UnavailableError(client.ended)
        return _report(client)


def _play(client: Client, bot_name: str, seconds: float | None) -> None:
    replica: Replica | None = None
    began: float | None = None
    while client.ended is None:
        now = time.perf_counter()
        client.poll(now)
        if client.replica is not None and client.replica is not replica:
            replica, client.is_ready = client.replica, True
            bot = make_bot(bot_name, replica.player.id, replica.world.seed)
            continue  # Loading took a while.
        for _ in client.due(now):
            assert replica is not None
            world, began = replica.world, now if began is None else began
            if world.may_retry() and client.clock.tick % 60 == 0:
                client.act(RETRY)
            client.step(bot.command(world))
            if seconds is None and world.outcome is not Outcome.PLAYING and not world.may_retry():
                return
        client.flush(now)
        if seconds is not None and began is not None and now - began >= seconds:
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
