"""What a server and its clients say on their stream. See docs/online.md."""

from __future__ import annotations

from typing import Annotated, Final, TypeVar

import msgspec
from msgspec import Meta, Struct

from kickback.formats.setup import MOST_PLAYERS, Setup
from kickback.net.tree import GarbledError
from kickback.sim.rules import RULES_VERSION

PROTOCOL_VERSION: Final = 2
"""Raised with any change to what is sent, or to the state or content that it is made from."""

LONGEST_NAME: Final = 16
LONGEST_CHAT: Final = 160
LONGEST_PASSWORD: Final = 128

_Text = Annotated[str, Meta(max_length=1000)]
_Id = Annotated[int, Meta(ge=0, lt=1024)]
Layouts = list[tuple[str, list[str]]]


class Versions(Struct):
    """The part of a `Hello` that will never change."""

    protocol: Annotated[int, Meta(ge=0, lt=2**31)]
    rules: Annotated[int, Meta(ge=0, lt=2**31)]

    def mismatch(self) -> str | None:
        """As the server sees it."""
        theirs, ours = (self.protocol, self.rules), (PROTOCOL_VERSION, RULES_VERSION)
        if theirs == ours:
            return None
        return (
            f"the server has protocol {ours[0]} and rules {ours[1]}, and your game has {theirs[0]} and {theirs[1]}; "
            + ("update your game" if theirs < ours else "its host needs to update it")
        )


class Hello(Versions, tag=True):
    name: _Text = ""
    password: _Text = ""
    token: _Text = ""  # From an earlier `Begin`, to come back as the same player.
    hears: bool = False  # Voices.


class Act(Struct, tag=True):
    """A command's action. It must not be lost, as a datagram may be."""

    action: _Text


class Say(Struct, tag=True):
    text: _Text


class Order(Struct, tag=True):
    """A line for the server's console, from its owner."""

    line: _Text


class Busy(Struct, tag=True):
    """In a menu, or no longer. A client is taken to be from each `Begin` until it says otherwise."""

    is_busy: bool


class Begin(Struct, tag=True):
    """A round to load. The client's first datagram says that it has."""

    round: int
    setup: Setup
    map: bytes | None  # The file that the level is made from. The setup has only its name.
    stop: Annotated[int, Meta(ge=0, lt=100)]
    player: _Id
    layouts: Layouts
    token: _Text
    is_owner: bool


class MoreLayouts(Struct, tag=True):
    layouts: Layouts


class Member(Struct, array_like=True):
    player: _Id
    name: _Text
    ping: int | None  # Milliseconds. A bot has none.


class Roster(Struct, tag=True):
    members: Annotated[list[Member], Meta(max_length=2 * MOST_PLAYERS)]
    note: _Text = ""  # What the round is waiting for.


class Said(Struct, tag=True):
    """With no player, it is the server's own word."""

    text: _Text
    player: _Id | None = None
    name: _Text = ""


FromClient = Hello | Act | Say | Order | Busy
FromServer = Begin | MoreLayouts | Roster | Said

encode: Final = msgspec.msgpack.Encoder().encode
VERSIONS: Final = msgspec.msgpack.Decoder(Versions)
FROM_CLIENT: Final[msgspec.msgpack.Decoder[FromClient]] = msgspec.msgpack.Decoder(FromClient)
FROM_SERVER: Final[msgspec.msgpack.Decoder[FromServer]] = msgspec.msgpack.Decoder(FromServer)

T = TypeVar("T")


def decode(decoder: msgspec.msgpack.Decoder[T], message: bytes) -> T:
    try:
        return decoder.decode(message)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise GarbledError("a message cannot be read") from None
