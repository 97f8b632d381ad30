"""The authority: it takes commands, runs the game and tells each client what it needs. See docs/online.md."""

from __future__ import annotations

import logging
from random import randrange
from typing import Final

import msgspec

from kickback.formats.setup import MOST_PLAYERS, Setup
from kickback.net import endings
from kickback.net.clock import Delay
from kickback.net.console import obey
from kickback.net.datagrams import LARGEST_VOICE, PLAY, VOICE, Input, spoken_by
from kickback.net.door import Door
from kickback.net.guest import Guest
from kickback.net.levels import portable
from kickback.net.link import Link, Listener
from kickback.net.match import Match
from kickback.net.protocol import (
    FROM_CLIENT,
    LONGEST_CHAT,
    LONGEST_NAME,
    Act,
    Busy,
    FromServer,
    Hello,
    Member,
    Order,
    Roster,
    Said,
    Say,
    decode,
)
from kickback.net.schedule import Schedule
from kickback.net.text import plain_text
from kickback.net.tree import GarbledError
from kickback.sim import command as actions
from kickback.sim.command import Command

AWAY_AFTER: Final = 3.0  # Seconds with no command, after which a player is taken out of the world,
_FORGOTTEN_AFTER: Final = 300.0  # and with no connection, after which their place is not kept.
_ROSTER_EVERY: Final = 4.0
_MOST_REMEMBERED: Final = 64

_LIGHT_ACTIONS: Final = (actions.BUY, actions.BAG, actions.RETRY)
_HEAVY_ACTIONS: Final = (actions.SPAWN, actions.TRAVEL, actions.CLEAR_SPAWNED, actions.RESET_WORLD)
_OUTSIDE_FIGHTS: Final = (actions.SAVE_POSITION, actions.RESTORE_POSITION, actions.LAST_CHECKPOINT)

log = logging.getLogger(__name__)


class Server:
    """Call `tick` sixty times a second. A person may be its owner by giving `owner_key` as their password."""

    def __init__(
        self,
        listener: Listener,
        setup: Setup,
        *,
        password: str = "",
        owner_key: str = "",
        bots: int = 0,
        most: int = MOST_PLAYERS,
    ) -> None:
        self.door = Door(password, owner_key)
        self.guests: list[Guest] = []
        self.bots, self.most = bots, most
        self.match = Match(randrange(1 << 30), *portable(setup))
        self._listener, self._delay = listener, Delay()
        self._now = self._roster_due = 0.0
        self._schedule = Schedule(self.match.world)

    def connected(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.link is not None]

    def tick(self, now: float) -> None:
        self._now = now
        self._delay.note_tick(now)
        for link in self._listener.poll(now):
            self.door.knock(link, now)
        for link, hello in self.door.admit(now):
            self._welcome(link, hello)
        for guest in self.connected():
            self._listen_to(guest)
        playing = [guest for guest in self.connected() if self._is_present(guest)]
        if playing:  # With nobody there, the world waits.
            self._play(playing)
        self._keep_house()
        sends = not playing or self.match.room_in_snapshot()
        for guest in self.connected():
            if guest.link is not None and (sends or guest not in playing):
                guest.link.flush(now)

    def begin_round(self, setup: Setup | None = None) -> None:
        """Raises `InputError` for a setup that cannot be played, and then the old round goes on.

        With none, it is the same level again, whatever has become of its file.
        """
        last = self.match
        again = msgspec.structs.replace(last.setup, seed=randrange(1, 1_000_000)), last.map
        self.match = Match(last.number + 1, *(again if setup is None else portable(setup)))
        self._schedule = Schedule(self.match.world)
        log.info("a round of %s begins", self.match.setup.level)
        for guest in self.guests:
            guest.player, guest.has_played = None, False
        for guest in self.connected():
            guest.begin(self.match, self.match.reserve())
        self._roster_due = self._now

    def dismiss(self, guest: Guest, reason: str, news: str, may_return: bool = True) -> None:
        if guest.link is not None:
            guest.link.close(reason)
        self._step_out(guest)
        guest.link, guest.heard, self._roster_due = None, self._now, self._now
        if not (may_return and guest.has_played):
            self.guests.remove(guest)
            if guest.player is not None and not guest.has_played:
                self.match.release(guest.player)
        self.announce(f"{guest.name} {news}")

    def announce(self, text: str, but: Guest | None = None) -> None:
        log.info("%s", text)
        for guest in self.connected():
            if guest is not but:
                guest.send(Said(text))

    def close(self, reason: str = "the host has stopped the server") -> None:
        self._listener.close(reason)

    def _welcome(self, link: Link, hello: Hello) -> None:
        guest = next((each for each in self.guests if each.token == hello.token), None)
        if guest is not None and guest.link is not None:
            guest.link.close("you have joined again from elsewhere")
            self._step_out(guest)
            guest.link = None
        if len(self.connected()) >= self.most:
            link.close(f"the server is full, with {self.most} players")
            return
        news = "has joined" if guest is None else "is back"
        if guest is None:
            guest = Guest(hello.name, self.door.is_owner(hello))
            self.guests.append(guest)
        guest.name = self._free_name(guest.name)  # It may have been taken while they were gone.
        guest.link, guest.hears, guest.heard = link, hello.hears, self._now
        try:
            guest.begin(self.match, self.match.reserve() if guest.player is None else guest.player)
        except ValueError:  # The round has run out of ids.
            self.begin_round()
        self._roster_due = self._now
        self.announce(f"{guest.name} {news}", but=guest)

    def _free_name(self, wanted: str) -> str:
        taken = {guest.name.casefold() for guest in self.connected()}
        name = stem = plain_text(wanted, LONGEST_NAME) or "Player"
        for number in range(2, len(taken) + 3):
            if name.casefold() in taken:
                name = f"{stem[: LONGEST_NAME - 3]} {number}"
        return name

    def _listen_to(self, guest: Guest) -> None:
        link, now = guest.link, self._now
        if link is None:  # The owner has just sent them away.
            return
        heard = [(self._read_message, guest.messages, each) for each in link.messages()]
        heard += [(self._read_datagram, guest.datagrams, each) for each in link.datagrams()]
        for read, allowance, data in heard:
            try:
                if allowance.spend(now) and guest.link is link:
                    read(guest, data)
            except GarbledError:
                if not guest.faults.spend(now):
                    self.dismiss(guest, endings.GARBLED, "was dropped for sending what cannot be read", False)
        if link.ended is not None and guest.link is link:
            self.dismiss(
                guest, link.ended, "has lost the connection" if link.ended == endings.SILENT else "has left"
            )

    def _read_message(self, guest: Guest, data: bytes) -> None:
        message = decode(FROM_CLIENT, data)
        if isinstance(message, Act):
            self._act(guest, message.action)
        elif isinstance(message, Say):
            self._say(guest, plain_text(message.text, LONGEST_CHAT))
        elif isinstance(message, Busy):
            guest.is_busy = message.is_busy
        elif isinstance(message, Order):
            answer = obey(self, message.line) if guest.is_owner else "Only the host can do that"
            for line in answer.splitlines():
                guest.send(Said(line))

    def _act(self, guest: Guest, action: str) -> None:
        try:
            Command(action=action)
        except ValueError:
            raise GarbledError("an unknown action") from None
        heavy = _HEAVY_ACTIONS + (() if self.match.world.stage.level.waves else _OUTSIDE_FIGHTS)
        if action == actions.RESET_WORLD and not (guest.is_owner or len(self.connected()) == 1):
            guest.send(Said("Only the host can reset a world that others are in"))
        elif action.startswith(_LIGHT_ACTIONS) or (
            action.startswith(heavy) and guest.heavy_actions.spend(self._now)
        ):
            guest.inbox.act(action)

    def _say(self, guest: Guest, text: str) -> None:
        if text and guest.chat.spend(self._now):
            log.info("%s: %s", guest.name, text)
            self._send_to_all(Said(text, guest.player, guest.name))
        elif text:
            guest.send(Said("That was not sent: you are writing too fast"))

    def _read_datagram(self, guest: Guest, data: bytes) -> None:
        kind = data[0] if data else None
        if kind == PLAY:
            sent = Input.of(data)
            if sent.round == self.match.number % 256:
                self._step_in(guest)
                guest.receive(sent, self.match.world.tick + 1, self._now)
        elif kind != VOICE or len(data) > LARGEST_VOICE + 1:
            raise GarbledError("an unknown datagram")
        elif guest.player is not None and guest.voice.spend(self._now):
            relayed = spoken_by(guest.player, data[1:])
            for other in self.guests:
                if other is not guest and other.hears and other.link is not None:
                    other.link.send_datagram(relayed)

    def _is_present(self, guest: Guest) -> bool:
        return guest.player is not None and self.match.world.players[guest.player].present

    def _step_in(self, guest: Guest) -> None:
        if guest.player is not None and not self._is_present(guest):
            self._keep_bots()
            self.match.game.rejoin(guest.player)
            guest.arrive(self.match.world.players[guest.player].pawn, self.match.world.tick)
            self._roster_due = self._now

    def _step_out(self, guest: Guest) -> None:
        if guest.player is not None:
            self.match.game.leave(guest.player)

    def _keep_bots(self) -> None:
        """They make way for people, and come as the fight begins."""
        self.match.keep_bots(
            0 if self._schedule.is_waiting else min(self.bots, MOST_PLAYERS - len(self.connected()))
        )

    def _play(self, playing: list[Guest]) -> None:
        match = self.match
        self._keep_bots()
        by_player = {guest.player: guest for guest in playing if guest.player is not None}
        commands = {player: guest.inbox.command(match.world.tick + 1) for player, guest in by_player.items()}
        stories = match.step(commands)
        for player, guest in by_player.items():
            guest.follow(match, commands[player], stories)
        if room := match.room_in_snapshot():
            match.census.take()
            for guest in playing:
                guest.send_snapshot(match, room, self._delay.ticks, self._now)

    def _keep_house(self) -> None:
        now = self._now
        for guest in self.connected():
            if now - guest.heard > AWAY_AFTER and self.match.world.toys is None:  # A sandbox harms nobody.
                self._step_out(guest)
        gone = [guest for guest in self.guests if guest.link is None]
        for guest in gone:
            if now - guest.heard > _FORGOTTEN_AFTER or guest in gone[:-_MOST_REMEMBERED]:
                self.guests.remove(guest)
        note = self._schedule.note
        self._schedule.follow(self.connected(), now)
        is_stale = not self.guests and self.match.world.tick > 0
        if is_stale or self._schedule.is_done(now):
            self.begin_round()
        if now >= self._roster_due or note != self._schedule.note:
            self._roster_due = now + _ROSTER_EVERY
            self._send_to_all(Roster(self._members(), self._schedule.note))

    def _members(self) -> list[Member]:
        people = [
            Member(each.player, each.name, each.ping) for each in self.connected() if each.player is not None
        ]
        return people + [
            Member(player, f"Bot {number}", None) for number, player in enumerate(self.match.bots, 1)
        ]

    def _send_to_all(self, message: FromServer) -> None:
        for guest in self.connected():
            guest.send(message)
