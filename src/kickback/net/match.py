"""One round on a server: its game, its bots, and what is drawn from it for clients."""

from __future__ import annotations

from typing import Final

import msgspec

from kickback.api import Game
from kickback.bots import Bot, make_bot
from kickback.formats.setup import MOST_PLAYERS, Setup
from kickback.net.catalogue import catalogue_of
from kickback.net.census import Census
from kickback.net.flatten import Flattener
from kickback.net.levels import level_from
from kickback.net.news import Story, stories_of
from kickback.net.protocol import Layouts
from kickback.net.records import spacing_in
from kickback.sim.command import Command
from kickback.sim.world import World

_FIGHT_ROOM: Final = 690  # Bytes a snapshot. With what QUIC, UDP and IP add, that keeps under 16 kB a second.
_SANDBOX_ROOM: Final = 1050
_HORDE: Final = 200  # Enemies, past which a snapshot goes at every tick.


class Match:
    def __init__(self, number: int, setup: Setup, map_file: bytes | None) -> None:
        """Takes what `portable` returns, so it makes the level as its clients will, and reads no file."""
        self.number, self.map = number, map_file
        self.game = Game.of(msgspec.structs.replace(setup, players=1), level_from(setup.level, map_file))
        self.setup = self.game.setup
        self.bots: dict[int, Bot] = {}  # By their players' ids.
        self.game.leave(0)
        self._unused = [0]  # Ids that nobody has played as.
        self._idle_bots: list[int] = []
        self._flattener = Flattener(catalogue_of(self.world.rules, self.world.stage.level))
        self.census = Census(self.world, self._flattener)
        self.set_out = 0  # How many times the level has been, afresh.

    @property
    def world(self) -> World:
        return self.game.world

    def reserve(self) -> int:
        """An id for someone who has yet to load the level. Raises `ValueError` once all have been used."""
        if not self._unused:
            with_room = [player for player in self.bots if self._present() >= MOST_PLAYERS][:1]
            for player in with_room:
                self._retire(player)
            self._unused.append(self.game.join())
            self.game.leave(self._unused[-1])
        return self._unused.pop()

    def release(self, player: int) -> None:
        """One that was reserved and never played as."""
        self._unused.append(player)

    def keep_bots(self, wanted: int) -> None:
        while len(self.bots) > wanted:
            self._retire(max(self.bots))
        while len(self.bots) < wanted:
            try:
                player = self._idle_bots.pop() if self._idle_bots else self.reserve()
            except ValueError:  # The next round will have them.
                return
            self.game.rejoin(player)
            self.bots[player] = make_bot("solid", player, self.setup.seed)

    def step(self, commands: dict[int, Command]) -> list[Story]:
        """Takes one for each person who is present."""
        world, space = self.world, self.world.space
        commands = commands | {player: bot.command(world) for player, bot in self.bots.items()}
        events = self.game.step(*(commands[player] for player in sorted(commands)))
        if world.space is not space:
            self._flattener.catalogue = catalogue_of(world.rules, world.stage.level)
            self.census, self.set_out = Census(world, self._flattener), self.set_out + 1
        return stories_of(world.tick, events, self._flattener.catalogue)

    def room_in_snapshot(self) -> int:
        """In bytes, or 0 if none goes at this tick."""
        world = self.world
        if world.tick % spacing_in(world) and len(world.enemies) <= _HORDE:
            return 0
        return _FIGHT_ROOM if world.toys is None and len(world.enemies) <= _HORDE else _SANDBOX_ROOM

    def layouts(self, known: int = 0) -> Layouts:
        return [(layout.class_name, layout.names) for layout in self._flattener.layouts[known:]]

    def _present(self) -> int:
        return sum(player.present for player in self.world.players)

    def _retire(self, player: int) -> None:
        self.game.leave(player)
        del self.bots[player]
        self._idle_bots.append(player)
