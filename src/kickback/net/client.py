"""One player's end of a match. Call `poll`, then `step` for each tick that is `due`, then `flush`."""

from __future__ import annotations

import struct
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from kickback.formats.errors import InputError
from kickback.net import endings
from kickback.net.clock import Clock
from kickback.net.datagrams import MOST_COMMANDS, VOICE, Input, Joiner, pack_command, speaker_of
from kickback.net.intake import Intake
from kickback.net.levels import level_from
from kickback.net.link import Call
from kickback.net.protocol import (
    FROM_SERVER,
    LONGEST_CHAT,
    LONGEST_NAME,
    PROTOCOL_VERSION,
    Act,
    Begin,
    Busy,
    FromClient,
    Hello,
    Member,
    MoreLayouts,
    Order,
    Roster,
    Said,
    Say,
    decode,
    encode,
)
from kickback.net.records import spacing_in
from kickback.net.replica import Replica
from kickback.net.text import plain_text
from kickback.net.tree import GarbledError, Reader
from kickback.sim.command import Command
from kickback.sim.rules import RULES_VERSION

SERVER_GONE: Final = "the server has stopped answering, and could not be reached again"

_REPEATS: Final = 6  # Datagrams that each command goes in.
_STALLED_AFTER: Final = 0.75  # Seconds with no snapshot. Then the world waits,
_REDIAL_AFTER: Final = 5.0  # then it calls again,
_GIVEN_UP_AFTER: Final = 20.0  # and at last it gives up.
_KNOCK_EVERY: Final = 0.05  # While it has no command to send.
_BLINK: Final = 0.25  # Of a longer gap between polls, only this counts as the server's silence.
_DOWNLOADING: Final = 16_000  # Bytes with no snapshot, which show that a map is on its way.
_MOST_UNREAD: Final = 256
# What state that makes no sense raises, somewhere between its tree and its use.
_NONSENSE: Final = (
    *(GarbledError, struct.error, AssertionError, AttributeError),
    *(LookupError, ArithmeticError, TypeError, ValueError, StopIteration),
)


class Client:
    def __init__(
        self,
        dial: Callable[[float], Call],
        now: float,
        name: str = "",
        password: str = "",
        hears: bool = False,
    ) -> None:
        self.ended: str | None = None  # Why, for the player.
        self.fault: Exception | None = None  # If that was something that the server sent.
        self.replica: Replica | None = None  # A new one for each round. Set `is_ready` once it can be shown.
        self.is_ready = False
        self.is_busy = False  # Set it while a menu is open, and a fight that has yet to begin will wait.
        self.is_owner = False
        self.note = ""  # What the round is waiting for.
        self.members: dict[int, Member] = {}
        self.said: deque[Said] = deque(maxlen=_MOST_UNREAD)  # These two are for the caller to empty.
        self.voices: deque[tuple[int, bytes]] = deque(maxlen=_MOST_UNREAD)
        self.snapshots = 0
        self.silence = 0.0  # Seconds for which a snapshot has been awaited.
        self.clock = Clock(now, 1)
        self._dial = dial
        self._hello = Hello(
            PROTOCOL_VERSION, RULES_VERSION, plain_text(name, LONGEST_NAME), password, "", hears
        )
        self._round = self._era = -1
        self._joiner, self._intake = Joiner(-1), Intake()
        self._commands: deque[bytes] = deque(maxlen=MOST_COMMANDS)
        self._last_tick = self._unsent = 0
        self._polled = self._sent = self._dialled = now
        self._has_begun = False  # On this call.
        self._is_known_busy = True
        self._down_when_heard = 0
        self._earlier_down = self._earlier_up = self._earlier_corrections = 0
        self._call = self._call_server(now)

    @property
    def bytes_down(self) -> int:
        return self._earlier_down + self._call.bytes_received

    @property
    def bytes_up(self) -> int:
        return self._earlier_up + self._call.bytes_sent

    @property
    def corrections(self) -> int:
        return self._earlier_corrections + (self.replica.prediction.corrections if self.replica else 0)

    @property
    def ping(self) -> int | None:
        """In milliseconds, as the server has measured it."""
        member = self.members.get(self.replica.player.id) if self.replica else None
        return None if member is None else member.ping

    def poll(self, now: float) -> None:
        if self.ended is not None:
            return
        self.silence += min(now - self._polled, _BLINK) if self.is_ready else 0.0
        if now - self._polled > _BLINK:
            self.clock.note_stall(now)
        self._polled = now
        self._call.poll(now)
        with self._distrusting():
            for message in self._call.messages():
                self._read_message(message, now)
            for datagram in self._call.datagrams():
                self._read_datagram(datagram, now)
        if self.silence > _STALLED_AFTER and self.clock.is_running:
            self.clock.stop()
        self._mind_the_line(now)

    def due(self, now: float) -> Iterator[float]:
        """The time of each tick that should have run by now."""
        for tick in self.clock.due(now):
            if self.ended is None:
                yield self.clock.time_of(tick)

    def step(self, command: Command) -> None:
        assert self.replica is not None
        tick, view_tick = self.clock.tick, max(self.clock.tick - self.clock.lag, 0)
        if command.action:
            self.act(command.action)
        aimed_at = max(view_tick - 1, 0)  # What was on the screen before this step.
        command = replace(command, action="", view_tick=aimed_at)
        if tick != self._last_tick + 1:
            self._commands.clear()
        with self._distrusting():
            self._commands.append(pack_command(tick, command, self.replica.step(tick, view_tick, command)))
        self._last_tick, self._unsent = tick, self._unsent + 1

    def flush(self, now: float) -> None:
        if self.ended is not None:
            return
        clock, intake = self.clock, self._intake
        if self.is_ready and self._has_begun and self.is_busy != self._is_known_busy:
            self._send(Busy(self.is_busy))
            self._is_known_busy = self.is_busy
        if self._unsent or (
            self.is_ready and self._has_begun and now - self._sent > _KNOCK_EVERY * (1 + 5 * clock.is_running)
        ):
            commands = list(self._commands)[1 - _REPEATS - self._unsent :] if self._unsent else []
            stamp = clock.stamp(clock.time_of(self._last_tick) if commands else now)
            sent = Input(self._round % 256, intake.newest, intake.bits, stamp, self._last_tick, commands)
            self._call.send_datagram(sent.packed())
            self._sent, self._unsent = now, 0
        self._call.flush(now)

    def act(self, action: str) -> None:
        self._send(Act(action))

    def say(self, text: str) -> None:
        """A line that begins with a slash is for the server's console."""
        text = plain_text(text, LONGEST_CHAT)
        self._send(Order(text) if text.startswith("/") else Say(text))

    def order(self, line: str) -> None:
        self._send(Order(line))

    def speak(self, packet: bytes) -> None:
        self._call.send_datagram(bytes([VOICE]) + packet)

    def close(self, reason: str = "you have left") -> None:
        if self.ended is None:
            self.ended = reason
            self._call.close(endings.CLOSED)

    @contextmanager
    def _distrusting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.close(f"the server's level cannot be played here: {error}")
        except _NONSENSE as error:
            self.fault = error
            self.close(endings.GARBLED)

    def _send(self, message: FromClient) -> None:
        if self._has_begun:
            self._call.send(encode(message))

    def _call_server(self, now: float) -> Call:
        call = self._dial(now)
        call.send(encode(self._hello))
        self._dialled, self._has_begun = now, False
        return call

    def _mind_the_line(self, now: float) -> None:
        """Only silence is worth another call: a server that closes the line has said why."""
        if not self.silence or self.bytes_down - self._down_when_heard > _DOWNLOADING:
            self._down_when_heard, self.silence = self.bytes_down, min(self.silence, _STALLED_AFTER)
        ended, was_in = self._call.ended, self.replica is not None
        is_lost = ended == endings.SILENT or (ended or "").startswith(endings.NO_ANSWER)
        if ended is not None and not (is_lost and was_in):
            self.close(ended)
        elif self.silence > _GIVEN_UP_AFTER:
            self.close(SERVER_GONE)
        elif (is_lost or self.silence > _REDIAL_AFTER) and now - self._dialled > _REDIAL_AFTER:
            self._earlier_down, self._earlier_up = self.bytes_down, self.bytes_up
            self._call.close(endings.SILENT)
            self._call = self._call_server(now)

    def _read_message(self, data: bytes, now: float) -> None:
        message = decode(FROM_SERVER, data)
        if isinstance(message, Begin):
            self._begin(message, now)
        elif isinstance(message, Roster):
            self.note = plain_text(message.note, LONGEST_CHAT)
            self.members = {
                each.player: Member(each.player, plain_text(each.name, LONGEST_NAME), each.ping)
                for each in message.members
            }
        elif isinstance(message, Said):
            text, name = plain_text(message.text, 2 * LONGEST_CHAT), plain_text(message.name, LONGEST_NAME)
            self.said.append(Said(text, message.player, name))
        if isinstance(message, (Begin, MoreLayouts)) and self.replica is not None:
            for class_name, names in message.layouts:
                self.replica.reviver.learn(class_name, names)

    def _begin(self, begin: Begin, now: float) -> None:
        if self.replica is None or (begin.round, begin.player) != (self._round, self.replica.player.id):
            self._earlier_corrections = self.corrections
            self.replica = Replica(
                begin.setup, level_from(begin.setup.level, begin.map), begin.stop, begin.player
            )
            self._round, self._era, self.is_ready = begin.round, -1, False
        self.replica.reviver.layouts, self._is_known_busy = [], True
        self._hello.token, self.is_owner, self._has_begun = begin.token, begin.is_owner, True
        self._joiner, self._intake, self.silence = Joiner(begin.round % 256), Intake(), 0.0
        self.clock, self._unsent = Clock(now, spacing_in(self.replica.world)), 0

    def _read_datagram(self, datagram: bytes, now: float) -> None:
        if datagram[0] == VOICE:
            self.voices.append(speaker_of(datagram))
            return
        whole = self._joiner.add(datagram)
        if whole is None or self.replica is None or not self._has_begun:
            return
        reader = Reader(whole)
        era, set_out, stop, tick, lateness, delay = reader.tree(None)
        if era < self._era:
            return
        if era > self._era:
            self.replica.expect_era(set_out, stop)
            self._era, self._intake = era, Intake()
        snapshot = self._intake.read(reader, tick)
        if snapshot is not None:
            self.replica.take(snapshot)
            self.clock.hear(now, tick, lateness, delay)
            self.snapshots, self.silence = self.snapshots + 1, 0.0
