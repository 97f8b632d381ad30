"""`kickback serve`: one match, on the wall clock, until it is stopped."""

from __future__ import annotations

import gc
import logging
import os
import signal
import sys
import time
from contextlib import ExitStack, closing, suppress
from ipaddress import ip_address
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.build import mention_if_interpreted
from kickback.app.online.hosting import OWNER_KEY
from kickback.app.pacing import Pacer
from kickback.formats.setup import Setup
from kickback.net.console import obey
from kickback.net.health import Health
from kickback.net.listing import LONGEST_NAME, Listing
from kickback.net.protocol import PROTOCOL_VERSION
from kickback.net.server import Server
from kickback.net.text import plain_text
from kickback.net.transport import QuicListener, listen
from kickback.sim.rules import RULES_VERSION

if TYPE_CHECKING:
    from kickback.net.lan import Announcer

log = logging.getLogger(__name__)


class Venue(NamedTuple):
    host: str
    port: int
    name: str
    password: str
    most: int
    bots: int
    lan: bool | None  # With None, unless it is on loopback.
    health_port: int | None


def serve(setup: Setup, venue: Venue) -> None:
    """The first line that it prints is the join address. All else goes to the standard error."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("kickback").setLevel(logging.INFO)
    logging.getLogger("quic").disabled = True  # It would repeat what strangers send.
    owner_key = os.environ.get(OWNER_KEY, "")
    with ExitStack() as cleanup, suppress(KeyboardInterrupt):
        listener = listen(venue.host, venue.port)
        cleanup.callback(listener.close, "the server has failed")
        server = Server(
            listener, setup, password=venue.password, owner_key=owner_key, bots=venue.bots, most=venue.most
        )
        signs = _Signs(server, listener, venue, cleanup)
        mention_if_interpreted()
        lines: SimpleQueue[str | None] = SimpleQueue()
        signal.signal(signal.SIGTERM, lambda *_: lines.put(None))
        signal.signal(signal.SIGINT, lambda *_: lines.put(None))
        Thread(target=_read_console, args=(lines, bool(owner_key)), daemon=True).start()
        _run(server, signs, lines)
        server.close()


class _Signs:
    """All by which the server is known: its address, its listing on the local network, and its health."""

    def __init__(self, server: Server, listener: QuicListener, venue: Venue, cleanup: ExitStack) -> None:
        self._server, self._listener, self._venue = server, listener, venue
        self._listing, self._began = self._listed(), (time.monotonic(), time.process_time())
        self._health: Health | None = None
        self._announcer: Announcer | None = None
        is_private = ip_address(listener.bound_host).is_loopback
        if venue.health_port is not None:
            self._health = cleanup.enter_context(closing(Health(listener.bound_host, venue.health_port)))
        if venue.lan or (venue.lan is None and not is_private):
            from kickback.net import lan

            self._announcer = cleanup.enter_context(
                closing(lan.Announcer(self._listing, listener.bound_host))
            )
        print(listener.address, flush=True)
        log.info("serving %s; join it with: kickback join %s", server.match.setup.level, listener.address)
        if is_private:
            log.info("only this computer can join; --host 0.0.0.0 lets others in")
        if self._health is not None:
            log.info("GET /health is on TCP port %d", self._health.port)

    def update(self) -> None:
        listing, world = self._listed(), self._server.match.world
        if listing.address != self._listing.address:
            print(listing.address, flush=True)
            log.info("the key has been renewed; the address is now %s", listing.address)
        if self._announcer is not None and listing != self._listing:
            self._announcer.update(listing)
        self._listing = listing
        if self._health is not None:
            began, self._began = self._began, (time.monotonic(), time.process_time())
            load = (self._began[1] - began[1]) / max(self._began[0] - began[0], 1e-3)
            status = {"level": self._server.match.setup.level, "players": listing.players, "tick": world.tick}
            self._health.beat(status | {"outcome": world.outcome.value, "load": round(load, 3)})

    def _listed(self) -> Listing:
        server = self._server
        return Listing(
            name=plain_text(self._venue.name, LONGEST_NAME),
            level=plain_text(server.match.world.stage.level.name, LONGEST_NAME),
            players=len(server.connected()),
            most=server.most,
            locked=bool(self._venue.password),
            address=self._listener.address,
            protocol=PROTOCOL_VERSION,
            rules=RULES_VERSION,
        )


def _run(server: Server, signs: _Signs, lines: SimpleQueue[str | None]) -> None:
    pacer, signed, frozen_for = Pacer(time.perf_counter()), 0.0, None
    while True:
        if (
            server.match is not frozen_for
        ):  # Or the collector would walk the whole level in the middle of a fight.
            frozen_for = server.match
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        time.sleep(max(pacer.next_tick() - time.perf_counter(), 0.0))
        now = time.perf_counter()
        for _ in pacer.due(now):
            server.tick(time.perf_counter())
        if now - signed >= 1.0:
            signed = now
            signs.update()
        while not lines.empty():
            if (line := lines.get()) is None:
                return
            if line.strip() and (answer := obey(server, line)):
                print(answer, file=sys.stderr, flush=True)


def _read_console(lines: SimpleQueue[str | None], ends_with_it: bool) -> None:
    """A server that the game started stops when the game does, however that ends."""
    if hasattr(signal, "SIGTTIN"):  # In the background of a shell, reading would suspend it.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
    with suppress(OSError), open(0, errors="replace", closefd=False) as console:
        for line in console:
            lines.put(line)
    if ends_with_it:
        lines.put(None)
