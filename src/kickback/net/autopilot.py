"""A bot at a client's controls."""

from __future__ import annotations

from kickback.bots import Bot, make_bot
from kickback.net.client import Client
from kickback.net.replica import Replica
from kickback.sim.clock import ticks
from kickback.sim.command import RETRY

_RETRY_EVERY = ticks(1.0)


class Autopilot:
    """It plays round after round, and retries when its team is down."""

    def __init__(self, client: Client, bot_name: str) -> None:
        self.client = client
        self._bot_name = bot_name
        self._replica: Replica | None = None
        self._bot: Bot = make_bot(bot_name)

    def frame(self, now: float) -> None:
        client = self.client
        client.poll(now)
        replica = client.replica
        if replica is not None and replica is not self._replica:
            self._replica, client.is_ready = replica, True
            self._bot = make_bot(self._bot_name, replica.player.id, replica.world.seed)
            return  # Loading took a while, so `now` is long past.
        for _ in client.due(now):
            assert replica is not None
            if replica.world.may_retry() and client.clock.tick % _RETRY_EVERY == 0:
                client.act(RETRY)
            client.step(self._bot.command(replica.world))
        client.flush(now)
