"""UDP sockets that never block, and whose failures are only lost packets."""

from __future__ import annotations

import errno
import socket
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from typing import Any, Final, Protocol

from kickback.formats.errors import InputError

Place = tuple[Any, ...]  # A host and a port, and for IPv6 two more numbers.

_LARGEST_PACKET: Final = 2048
_BUFFER: Final = 2 << 20  # What comes between two polls waits in it. The system may give less.


class Socket(Protocol):
    def recvfrom(self, size: int, /) -> tuple[bytes, Any]: ...

    def sendto(self, packet: bytes, place: Place, /) -> int: ...

    def getsockname(self) -> Any: ...

    def close(self) -> None: ...


def resolve(host: str, port: int) -> Place:
    """It waits for the answer if `host` is a name. IPv4 comes first, since most servers listen on it alone."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)
    return min(found, key=lambda each: each[0] != socket.AF_INET)[4]


def socket_for(place: Place) -> socket.socket:
    made = socket.socket(socket.AF_INET6 if ":" in place[0] else socket.AF_INET, socket.SOCK_DGRAM)
    made.setblocking(False)
    with suppress(OSError):
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _BUFFER)
    if made.family == socket.AF_INET6:
        with suppress(OSError):
            made.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
    return made


def bound_socket(host: str, port: int) -> Socket:
    if not 0 <= port < 1 << 16:
        raise InputError(f"the port must be from 0 to 65535, not {port}")
    made = None
    try:
        place = resolve(host or "0.0.0.0", port)
        made = socket_for(place)
        made.bind(place)
    except (OSError, UnicodeError) as error:
        if made is not None:
            made.close()
        raise InputError(f"cannot listen on {host}, UDP port {port}: {_cause(error)}") from None
    return made


def _cause(error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError | socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
        return "that is not an address of this machine"
    if error.errno == errno.EADDRINUSE:
        return "another program is using it; choose another port"
    return str(error.strerror).lower()


def arrivals(source: Socket, most: int) -> Iterator[tuple[bytes, Place]]:
    for _ in range(most):
        try:
            yield source.recvfrom(_LARGEST_PACKET)
        except BlockingIOError:
            return
        except OSError:
            # Windows raises ConnectionResetError here for an earlier packet that found nobody, and
            # another error for a packet that is too large. Others may be waiting behind either.
            continue


def send(way: Socket, packet: bytes, place: Place) -> None:
    with suppress(OSError):
        way.sendto(packet, place)


def host_of(place: Place) -> str:
    """A socket that takes both kinds of address gives IPv4 ones in IPv6's form."""
    ip = ip_address(place[0])
    return str(ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else str(ip)


def header_size(host: str) -> int:
    """UDP's and IP's."""
    return 48 if ":" in host else 28
