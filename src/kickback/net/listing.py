"""What a server says of itself to the local network."""

from __future__ import annotations

from typing import Annotated, Final

from msgspec import Meta, Struct

from kickback.net.address import Address

LONGEST_NAME: Final = 48  # Characters, of a server's or a level's.

_Count = Annotated[int, Meta(ge=0, le=999)]
_Version = Annotated[int, Meta(ge=0, lt=1 << 31)]


class Listing(Struct, frozen=True, kw_only=True):
    """Anyone on the network can say anything here. Its words are plain text, and its numbers are in range."""

    name: str
    level: str
    players: _Count
    most: _Count
    locked: bool  # By a password.
    address: Address
    protocol: _Version
    rules: _Version
