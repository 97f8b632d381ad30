"""A real server and real clients in one process, over the real transport and a simulated link."""

from dataclasses import replace
from math import asin

from weather import Weather

from kickback.bots import make_bot
from kickback.core.trig import yaw_of
from kickback.formats.setup import Setup
from kickback.net.client import Client
from kickback.net.server import Server
from kickback.net.transport import dial, listen
from kickback.sim.clock import TICK
from kickback.sim.command import Command

ROUGH = {"round_trip": 0.2, "jitter": 0.02, "loss": 0.05, "reordering": 0.02}


def circling(visitor):
    return Command(move=(0.0, 1.0), yaw=visitor.client.clock.tick * 0.03)


class Visitor:
    """`plays` is a bot's name, or a function from this to a command. `events` has all that its screen has shown."""

    def __init__(self, party, plays=None, **options):
        self.plays = plays
        self.events = []
        self.actions = []
        self.is_frozen = False
        self.is_cut_off = False
        self.is_trusting = True  # Then what its client cannot read fails the test.
        self.sockets = []
        self.after_tick = None
        self._party, self._bot, self._replica = party, None, None
        self.client = Client(self._dial, party.now, **options)

    @property
    def world(self):
        return self.client.replica.world

    @property
    def player(self):
        return self.client.replica.player

    @property
    def on_server(self):
        return self._party.world.players[self.player.id]

    def saw(self, kind):
        return [event for event in self.events if event.kind is kind]

    def cut(self, is_cut_off=True):
        self.is_cut_off = self.sockets[-1].cut = is_cut_off

    def fetch(self, prop):
        """Walks up to it, and takes it up."""

        def approach(_):
            way = (prop.position - self.player.pawn.eye()).unit()
            is_near = prop.position.flat_distance(self.player.pawn.body.position) < 1.8
            return Command((0.0, 0.0 if is_near else 0.5), yaw_of(way), asin(way.y), punch=is_near)

        self.plays = approach
        self._party.until(lambda: self.player.grip, 10)
        self.plays = None

    def frame(self, now):
        client = self.client
        client.poll(now)
        if client.replica is not self._replica:
            self._replica, self._bot, client.is_ready = client.replica, None, True
        for _ in client.due(now):
            command = self._command()
            client.step(replace(command, action=self.actions.pop(0)) if self.actions else command)
            self.events += self.world.events
            if self.after_tick:
                self.after_tick(self)
        client.flush(now)
        if client.fault and self.is_trusting:
            raise client.fault

    def _command(self):
        if isinstance(self.plays, str):
            self._bot = self._bot or make_bot(self.plays, self.player.id)
            return self._bot.command(self.world)
        pawn = self.player.pawn
        return self.plays(self) if self.plays else Command(yaw=pawn.yaw, pitch=pawn.pitch)

    def _dial(self, now):
        self.sockets.append(self._party.weather.socket())
        self.sockets[-1].cut = self.is_cut_off
        return dial(self._party.listener.address, now, socket=self.sockets[-1])


class Party:
    def __init__(self, level="flat", weather=None, setup=None, **options):
        self.weather = Weather(**(weather or {}))
        self.socket = self.weather.socket()
        self.listener = listen("", 0, socket=self.socket)
        self.server = Server(self.listener, Setup(level=str(level), **(setup or {})), **options)
        self.server_is_up = True
        self.visitors = []

    @property
    def now(self):
        return self.weather.now

    @property
    def game(self):
        return self.server.match.game

    @property
    def world(self):
        return self.game.world

    def invite(self, plays=None, **options):
        self.visitors.append(Visitor(self, plays, **options))
        return self.visitors[-1]

    def join(self, plays=None, **options):
        """Returns once they are playing, or have been turned away."""
        visitor = self.invite(None, **options)
        self.until(lambda: visitor.client.clock.is_running or visitor.client.ended, 10)
        self.run(0.6)
        visitor.plays = plays
        return visitor

    def tick(self):
        now = self.weather.advance(TICK)
        if self.server_is_up:
            self.server.tick(now)
        for visitor in self.visitors:
            if not visitor.is_frozen:
                visitor.frame(now)

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.tick()

    def until(self, done, seconds):
        for _ in range(round(seconds / TICK)):
            if done():
                return
            self.tick()
        raise AssertionError(f"it had not happened after {seconds} s")
