"""A network in one process, with delay, jitter, reordering and loss, on a clock that the test moves.

weather = Weather(round_trip=0.2, jitter=0.02, loss=0.05)
listener = listen("", 0, socket=weather.socket())
call = dial(listener.address, weather.now, socket=weather.socket())
now = weather.advance(1 / 60)  # Then poll and flush both.
"""

import heapq
import itertools
import random


class Weather:
    """Its settings may be changed at any time. `loss` and `reordering` are shares of the packets each way."""

    def __init__(self, round_trip=0.0, jitter=0.0, loss=0.0, reordering=0.0, seed=1):
        self.round_trip = round_trip
        self.jitter = jitter  # The most that one crossing is early or late by.
        self.loss = loss
        self.reordering = reordering  # These are held back by up to 50 ms more.
        self.now = 0.0
        self._random = random.Random(seed)
        self._sockets = {}
        self._serial = itertools.count()
        self._ports = itertools.count(40000)

    def socket(self, host=None, port=None):
        """Each is on a host of its own unless told otherwise."""
        port = port or next(self._ports)
        made = Socket(self, (host or f"127.1.{port >> 8}.{port & 255}", port))
        self._sockets[made.place] = made
        return made

    def advance(self, seconds):
        self.now += seconds
        return self.now

    def carry(self, packet, source, place):
        target, chance = self._sockets.get(place), self._random
        if target is None or source.cut or target.cut or chance.random() < self.loss:
            return
        delay = max(self.round_trip / 2 + chance.uniform(-self.jitter, self.jitter), 0.0)
        if chance.random() < self.reordering:
            delay += chance.uniform(0.0, 0.05)
        heapq.heappush(target.coming, (self.now + delay, next(self._serial), packet, source.place))


class Socket:
    """Set `cut` and nothing leaves it or sets out for it, as when a cable is pulled."""

    def __init__(self, weather, place):
        self.place = place
        self.cut = False
        self.coming = []
        self.packets_sent = 0
        self.last_sent = None
        self._weather = weather

    def sendto(self, packet, place):
        self.packets_sent += 1
        self.last_sent = packet
        self._weather.carry(packet, self, place)
        return len(packet)

    def recvfrom(self, size):
        if not self.coming or self.coming[0][0] > self._weather.now:
            raise BlockingIOError
        _, _, packet, source = heapq.heappop(self.coming)
        return packet[:size], source

    def getsockname(self):
        return self.place

    def close(self):
        self.cut = True
