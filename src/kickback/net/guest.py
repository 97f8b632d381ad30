"""A person on a server. They outlast their connection, so that they can come back."""

from __future__ import annotations

import secrets
from collections import deque
from typing import Final

from kickback.core.trig import wrapped
from kickback.net.allowance import Allowance
from kickback.net.datagrams import LARGEST_PART, Input, parts_of
from kickback.net.feed import Feed
from kickback.net.flatten import TUPLE
from kickback.net.inbox import Inbox
from kickback.net.link import Link
from kickback.net.match import Match
from kickback.net.news import Story
from kickback.net.protocol import Begin, FromServer, MoreLayouts, encode
from kickback.net.tree import Tree, difference, on_grid
from kickback.sim.command import Command
from kickback.sim.foresight import checksum
from kickback.sim.pawn import Pawn

_PINGS_KEPT: Final = 20
_TURNED: Final = 1e-9  # Radians.


class Guest:
    def __init__(self, name: str, is_owner: bool) -> None:
        self.name = name
        self.is_owner = is_owner
        self.token = secrets.token_urlsafe(18)
        self.link: Link | None = None
        self.hears = False
        self.player: int | None = None  # In this round.
        self.is_busy = True
        self.has_played = False  # As that player.
        self.heard = 0.0  # When their last command came, or they did.
        self.inbox = Inbox(Command())
        self.datagrams, self.messages = Allowance(240.0, 480.0), Allowance(30.0, 90.0)
        self.chat, self.voice, self.heavy_actions = (
            Allowance(1.0, 5.0),
            Allowance(40.0, 40.0),
            Allowance(4.0, 8.0),
        )
        self.faults = Allowance(1.0, 60.0)
        self._feed: Feed | None = None
        self._era = 0  # How many feeds they have had.
        self._last_number = 0
        self._layouts_told = 0
        self._credit = 0
        self._facing: Tree = None  # The last way that the world turned them.
        self._sent_at: dict[int, float] = {}
        self._pings: deque[float] = deque(maxlen=_PINGS_KEPT)

    @property
    def ping(self) -> int:
        """In milliseconds."""
        return round(1000.0 * sorted(self._pings)[len(self._pings) // 4]) if self._pings else 0

    def send(self, message: FromServer) -> None:
        if self.link is not None:
            self.link.send(encode(message))

    def begin(self, match: Match, player: int) -> None:
        layouts = match.layouts()
        self.player, self._layouts_told, self.is_busy = player, len(layouts), True
        self.send(
            Begin(
                match.number,
                match.setup,
                match.map,
                match.world.stop,
                player,
                layouts,
                self.token,
                self.is_owner,
            )
        )

    def receive(self, sent: Input, next_tick: int, now: float) -> None:
        self.inbox.receive(sent, next_tick)
        self.heard = now
        if self._feed is not None:
            self._feed.acknowledge(sent.newest, sent.bits)
        if sent.newest in self._sent_at:
            self._pings.append(now - self._sent_at[sent.newest])
            self._sent_at = {number: when for number, when in self._sent_at.items() if number > sent.newest}

    def follow(self, match: Match, command: Command, stories: list[Story]) -> None:
        """Call after each tick at which they are present."""
        assert self.player is not None
        player = match.world.players[self.player]
        if self._feed is None or self._feed.census is not match.census:
            self._feed, self._era = Feed(match.census, player, self._last_number), self._era + 1
        self._feed.hear(stories)
        pawn = player.pawn
        if (
            player.alive()
            and abs(wrapped(pawn.yaw - command.yaw)) + abs(pawn.pitch - command.pitch) > _TURNED
        ):
            self._face(pawn, match.world.tick)

    def arrive(self, pawn: Pawn, tick: int) -> None:
        """With a new feed, since one cannot tell again what they missed while they were away."""
        self._feed, self.has_played = None, True
        self.inbox = Inbox(Command(yaw=pawn.yaw, pitch=pawn.pitch))
        self._face(pawn, tick)

    def _face(self, pawn: Pawn, tick: int) -> None:
        self._facing = TUPLE, tick, on_grid(pawn.yaw), on_grid(pawn.pitch)

    def send_snapshot(self, match: Match, room: int, delay: int, now: float) -> None:
        assert self.player is not None
        assert self._feed is not None
        assert self.link is not None
        world, inbox = match.world, self.inbox
        player = world.players[self.player]
        is_astray = player.seat is None and inbox.checksum != checksum(world, player.pawn)
        lateness, inbox.lateness = None if inbox.lateness is None else on_grid(inbox.lateness), None
        head = difference((self._era, match.set_out, world.stop, world.tick, lateness, delay), None)
        self._credit = min(self._credit + room, LARGEST_PART)
        snapshot = head + self._feed.snapshot(
            self._credit - len(head), self._facing, is_astray or self._feed.is_new()
        )
        self._credit = max(self._credit - len(snapshot), -4 * room)
        self._last_number = self._feed.number
        if len(self._sent_at) < _PINGS_KEPT * 10:
            self._sent_at[self._last_number] = now
        if news := match.layouts(self._layouts_told):
            self._layouts_told += len(news)
            self.send(MoreLayouts(news))
        for part in parts_of(match.number % 256, self._last_number, snapshot):
            self.link.send_datagram(part)
