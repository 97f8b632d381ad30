"""This machine's own addresses, read from the system without sending anything.

`bound` is the IP address that a socket is bound to, which may stand for them all.
"""

from __future__ import annotations

import re
import socket
from ipaddress import IPv4Interface, IPv4Network, IPv6Interface, IPv6Network, ip_address, ip_interface

import psutil

Network = IPv4Network | IPv6Network
_Interface = IPv4Interface | IPv6Interface

_LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|lx[cd]", re.IGNORECASE
)


def reachable_hosts(bound: str) -> list[str]:
    """Where others find the socket, the likeliest first."""
    wanted = ip_address(bound)
    if not wanted.is_unspecified:
        return [bound]
    usable = [
        (adapter, each)
        for adapter, each in _interfaces(bound)
        if each.version <= wanted.version
        and not (each.ip.is_loopback or (each.version == 6 and each.ip.is_link_local))
    ]
    return [str(each.ip) for _, each in sorted(usable, key=lambda pair: _unlikelihood(*pair))] or [_LOOPBACK]


def multicast_hosts(bound: str) -> list[str]:
    """The IPv4 addresses of the adapters that it is on."""
    return [str(each.ip) for _, each in _interfaces(bound) if each.version == 4] or [_LOOPBACK]


def local_networks(bound: str) -> list[Network]:
    """Those that its adapters reach without a router."""
    return [each.network for _, each in _interfaces(bound)]


def _interfaces(bound: str) -> list[tuple[str, _Interface]]:
    wanted = ip_address(bound.partition("%")[0])
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (name, _interface(each.address, each.netmask))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family in (socket.AF_INET, socket.AF_INET6) and name not in down
    ]
    adapters = {
        name
        for name, each in found
        if wanted.is_unspecified or wanted == each.ip or (wanted.is_loopback and each.ip.is_loopback)
    }
    return [(name, each) for name, each in found if name in adapters]


def _interface(address: str, mask: str | None) -> _Interface:
    """Windows may give no mask, and then it is taken to be the usual one."""
    usual = 64 if ":" in address else 24
    length = usual if mask is None else int(ip_address(mask)).bit_count()
    return ip_interface(f"{address.partition('%')[0]}/{length}")


def _unlikelihood(adapter: str, interface: _Interface) -> tuple[bool, bool, int, bool]:
    ip = interface.ip
    return bool(_VIRTUAL.match(adapter)), ip.is_link_local, ip.version, not (ip.is_global or ip.is_private)
