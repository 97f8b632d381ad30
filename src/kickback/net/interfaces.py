"""This machine's own addresses, read from the system without sending anything."""

from __future__ import annotations

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|lx[cd]", re.I)


def reachable_hosts(bound: str) -> list[str]:
    """Where others find a socket that is bound to the IP address `bound`, the likeliest first."""
    wanted = ip_address(bound)
    if not wanted.is_unspecified:
        return [bound]
    families = (socket.AF_INET, socket.AF_INET6) if wanted.version == 6 else (socket.AF_INET,)
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (name, ip_address(each.address.partition("%")[0]))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family in families and name not in down
    ]
    usable = [
        (name, ip) for name, ip in found if not (ip.is_loopback or (ip.version == 6 and ip.is_link_local))
    ]
    return [str(ip) for _, ip in sorted(usable, key=lambda each: _unlikelihood(*each))] or ["127.0.0.1"]


def _unlikelihood(interface: str, ip: IPv4Address | IPv6Address) -> tuple[bool, bool, int, bool]:
    return (
        bool(_VIRTUAL.match(interface)),
        ip.is_link_local,
        ip.version,
        not ip.is_global and not ip.is_private,
    )
