"""What a server and its clients send many times a second, and never send again."""

from __future__ import annotations

import struct
from typing import Final, NamedTuple

from kickback.net.link import LARGEST_DATAGRAM
from kickback.net.tree import GarbledError
from kickback.sim.command import Command

# The first byte.
PLAY: Final = 0  # Commands from a client; a snapshot, or a part of one, from the server.
VOICE: Final = 1

MOST_COMMANDS: Final = 12
LARGEST_VOICE: Final = 200
STAMP_STEPS: Final = 16  # To a tick.

_INPUT = struct.Struct("<BBIIII")
_COMMAND = struct.Struct("<hhhhHBBH")
_PART = struct.Struct("<BBBBB")
_SPEAKER = struct.Struct("<BH")

LARGEST_PART: Final = LARGEST_DATAGRAM - _PART.size


class Input(NamedTuple):
    round: int  # Its lowest byte.
    newest: int  # Of the snapshots that have come,
    bits: int  # and which did before it.
    stamp: int  # The client's own clock as it made the last command.
    last_tick: int
    commands: list[
        bytes
    ]  # For that tick and those just before, oldest first: one that is lost is in the next.

    def packed(self) -> bytes:
        return _INPUT.pack(PLAY, *self[:5]) + b"".join(self.commands)

    @staticmethod
    def of(datagram: bytes) -> Input:
        count, odd = divmod(len(datagram) - _INPUT.size, _COMMAND.size)
        if odd or not 0 <= count <= MOST_COMMANDS:
            raise GarbledError("commands of the wrong size")
        _, round_byte, newest, bits, stamp, last_tick = _INPUT.unpack_from(datagram)
        starts = range(_INPUT.size, len(datagram), _COMMAND.size)
        return Input(
            round_byte, newest, bits, stamp, last_tick, [datagram[at : at + _COMMAND.size] for at in starts]
        )


def pack_command(tick: int, command: Command, checksum: int) -> bytes:
    return _COMMAND.pack(*command.wire[:6], tick - command.view_tick, checksum)


def unpack_command(tick: int, data: bytes) -> tuple[Command, int]:
    """Every field is a small whole number, so none can be infinite or out of reach."""
    right, forward, yaw, pitch, buttons, weapon, behind, checksum = _COMMAND.unpack(data)
    try:
        wire = right, forward, yaw, pitch, buttons, weapon, 0, max(tick - behind, 0)
        return Command.from_wire(wire, iter(())), checksum
    except ValueError as error:
        raise GarbledError(str(error)) from None


def parts_of(round_byte: int, serial: int, snapshot: bytes) -> list[bytes]:
    """Nearly always one."""
    starts = range(0, len(snapshot), LARGEST_PART)
    return [
        _PART.pack(PLAY, round_byte, serial % 256, index, len(starts)) + snapshot[at : at + LARGEST_PART]
        for index, at in enumerate(starts)
    ]


class Joiner:
    """Puts snapshots together again. One that lacks a part is lost."""

    def __init__(self, round_byte: int) -> None:
        self._round = round_byte
        self._parts: dict[int, dict[int, bytes]] = {}

    def add(self, datagram: bytes) -> bytes | None:
        _, round_byte, serial, index, count = _PART.unpack_from(datagram)
        if round_byte != self._round:
            return None
        self._parts.pop((serial + 128) % 256, None)  # Before its number comes round again.
        parts = self._parts.setdefault(serial, {})
        parts[index] = datagram[_PART.size :]
        if len(parts) < count:
            return None
        del self._parts[serial]
        return b"".join(parts[each] for each in range(count))


def spoken_by(player: int, packet: bytes) -> bytes:
    return _SPEAKER.pack(VOICE, player) + packet


def speaker_of(datagram: bytes) -> tuple[int, bytes]:
    return _SPEAKER.unpack_from(datagram)[1], datagram[_SPEAKER.size :]
