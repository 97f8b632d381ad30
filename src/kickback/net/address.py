"""Join addresses, as in `192.168.1.20:7000/KEY`. The key is the SHA-256 of the server's certificate."""

from __future__ import annotations

import ipaddress
import re
from dataclasses import dataclass
from string import ascii_letters, digits
from typing import Final

from kickback.formats.errors import InputError

DEFAULT_PORT: Final = 27615

# Letters and digits alone, which no shell, link or chat program alters.
_FIGURES: Final = digits + ascii_letters
_KEY_LENGTH: Final = 43
_FINGERPRINT_SIZE: Final = 32
_LONGEST: Final = 400
_WRAPPING: Final = " \t\r\n\"'`*<>().,;!?/\u2018\u2019\u201c\u201d"
_UNSEEN: Final = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")  # Chat programs put these into long words.
_PREAMBLE: Final = re.compile(r"^(kickback\s+join\s+)?(\w+://)?")
_NAME: Final = re.compile(r"(?=.{1,253}$)(\w[\w-]{0,62}\.)*(?![0-9]+$)\w[\w-]{0,62}", re.ASCII)


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    fingerprint: bytes

    def __str__(self) -> str:
        """An IPv6 host has no brackets, which shells expand, and so always has its port."""
        port = "" if self.port == DEFAULT_PORT and ":" not in self.host else f":{self.port}"
        return f"{self.host}{port}/{_key(self.fingerprint)}"

    @property
    def place(self) -> str:
        """The host and port as a URL has them."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    """What it was pasted with is passed over. Without a key it is refused, since anyone could then answer."""
    if len(text) > _LONGEST:
        raise InputError("that is too long to be a join address")
    bare = _PREAMBLE.sub("", _UNSEEN.sub("", text).strip(_WRAPPING))
    place, _, key = "".join(bare.split()).strip(_WRAPPING).partition("/")
    if not key:
        raise InputError("a join address is HOST/KEY or HOST:PORT/KEY; copy all of it from the server")
    host, port = place, str(DEFAULT_PORT)
    if ":" in place and not place.endswith("]"):
        host, _, port = place.rpartition(":")
    return Address(_host(host.removeprefix("[").removesuffix("]")), parse_port(port), _fingerprint(key))


def _host(text: str) -> str:
    if _NAME.fullmatch(text):
        return text.lower()
    try:
        if "%" not in text:  # A zone means something on one machine only.
            return str(ipaddress.ip_address(text))
    except ValueError:
        pass
    raise InputError(f"the join address's host, {text!a:.60}, is neither a name nor an IP address")


def parse_port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 0 < int(text) < 1 << 16:
        raise InputError(f"a port must be from 1 to 65535, not {text!a:.20}")
    return int(text)


def _key(fingerprint: bytes) -> str:
    number, base = int.from_bytes(fingerprint), len(_FIGURES)
    return "".join(_FIGURES[number // base**place % base] for place in reversed(range(_KEY_LENGTH)))


def _fingerprint(key: str) -> bytes:
    if len(key) != _KEY_LENGTH:
        raise InputError(
            f"the join address's key has {len(key)} characters, not {_KEY_LENGTH}; copy it again"
        )
    try:
        number = 0
        for figure in key:
            number = number * len(_FIGURES) + _FIGURES.index(figure)
        return number.to_bytes(_FINGERPRINT_SIZE)
    except (ValueError, OverflowError):
        raise InputError("the join address's key is damaged; copy it again") from None


def network_of(host: str) -> str:
    """What limits and bans go by. One IPv6 machine may use any address of its /64."""
    return str(ipaddress.ip_network((host.partition("%")[0], 64), strict=False)) if ":" in host else host
