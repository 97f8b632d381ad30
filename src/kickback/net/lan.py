"""Servers on the local network, by multicast DNS. Threads do all the waiting, so no method here blocks."""

from __future__ import annotations

import atexit
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from ipaddress import ip_address
from threading import Event, Thread
from typing import Any, Final, NamedTuple

import msgspec
import zeroconf
from zeroconf import DNSOutgoing, DNSQuestion, DNSText, RecordUpdate, ServiceInfo, current_time_millis

from kickback.net.address import Address, parse_address
from kickback.net.interfaces import Network, local_networks, multicast_hosts, reachable_hosts
from kickback.net.listing import LONGEST_NAME, Listing
from kickback.net.text import plain_text

SERVICE: Final = "_kickback._udp.local."
MOST_LISTED: Final = 64

_MOST_HOSTS: Final = 6  # As many as always fit in one of a TXT record's strings.
_UPDATE_GAP: Final = 0.5  # Seconds, as are the next three.
_QUERY_GAP: Final = 2.0
_LIFETIME: Final = 8  # Of a listing that is not heard again.
_GOODBYE_TIME: Final = 2.0
_QUERY, _POINTER, _INTERNET = 0, 12, 1  # DNS's numbers for a message's flags, and a record's type and class.

_log = logging.getLogger(__name__)
logging.getLogger("zeroconf").setLevel(logging.ERROR)  # Any neighbour can cause warnings.


class _MulticastOnly(zeroconf.Zeroconf):
    """zeroconf listens on every interface, and would give the join address to whoever asked from beyond ours."""

    def async_send(self, out: DNSOutgoing, addr: str | None = None, *rest: Any, **named: Any) -> None:
        if addr is None:
            super().async_send(out, addr, *rest, **named)


class _Station(ABC):
    def __init__(self, bound_host: str) -> None:
        self.problem: str | None = None  # Why it does not work, for the player.
        self._bound_host = bound_host
        self._closing = Event()
        self._thread = Thread(target=self._run, name="lan", daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()

    @abstractmethod
    def _work(self, dns: zeroconf.Zeroconf) -> None:
        """Until it is closing."""

    def _run(self) -> None:
        try:
            with _MulticastOnly(multicast_hosts(self._bound_host), use_asyncio=False) as dns:
                self._work(dns)
        except (OSError, zeroconf.Error) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            self.problem = f"the LAN list cannot use UDP port 5353 ({cause}); join by address instead"
            _log.warning("%s", self.problem)
        finally:
            atexit.unregister(self._finish)

    def _finish(self) -> None:
        """A program that is ending waits for the goodbye to be said."""
        self.close()
        self._thread.join(_GOODBYE_TIME)


class Announcer(_Station):
    """Heard only on the interfaces that a listener's `bound_host` is on."""

    def __init__(self, listing: Listing, bound_host: str) -> None:
        self._listing = listing
        self._label = f"kickback-{secrets.token_hex(6)}"  # Servers may share a name.
        super().__init__(bound_host)

    def update(self, listing: Listing) -> None:
        """As often as you like. Only changes are sent, and at most two a second."""
        self._listing = listing

    def _work(self, dns: zeroconf.Zeroconf) -> None:
        said = self._listing
        dns.register_service(self._service(said), cooperating_responders=True)  # Its label needs no probing.
        while not self._closing.wait(_UPDATE_GAP):
            if said != self._listing:
                said = self._listing
                dns.update_service(self._service(said))

    def _service(self, listing: Listing) -> ServiceInfo:
        hosts = reachable_hosts(self._bound_host)[:_MOST_HOSTS]
        fields = msgspec.structs.asdict(_cleaned(listing))
        fields |= {"locked": int(listing.locked), "hosts": " ".join(hosts)}
        return ServiceInfo(
            SERVICE,
            f"{self._label}.{SERVICE}",
            port=listing.address.port,
            properties={name: str(value) for name, value in fields.items()},
            server=f"{self._label}.local.",
            parsed_addresses=hosts,
        )


class _Heard(NamedTuple):
    listing: Listing
    text: bytes
    time: float  # zeroconf's, in milliseconds.


class Browser(_Station):
    """Asks again and again, so close it when its list is out of sight."""

    def __init__(self, bound_host: str = "0.0.0.0") -> None:
        self._ear = _Ear()
        super().__init__(bound_host)

    def listings(self) -> list[Listing]:
        """By name."""
        found = [each.listing for each in _fresh(self._ear.heard, current_time_millis()).values()]
        return sorted(found, key=lambda listing: (listing.name.casefold(), listing.address.place))

    def _work(self, dns: zeroconf.Zeroconf) -> None:
        # zeroconf's own browser would go on listing a server that has died for over 18 minutes.
        self._ear.networks = local_networks(self._bound_host)
        dns.add_listener(self._ear, None)
        query = DNSOutgoing(_QUERY)
        query.add_question(DNSQuestion(SERVICE, _POINTER, _INTERNET))
        while not self._closing.is_set():
            dns.send(query)
            self._closing.wait(_QUERY_GAP)


class _Ear(zeroconf.RecordUpdateListener):
    def __init__(self) -> None:
        self.networks: list[Network] = []
        self.heard: Mapping[str, _Heard] = {}  # Replaced and never changed, since another thread reads it.

    def async_update_records(self, zc: zeroconf.Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        heard = _fresh(self.heard, now)
        for record in (each.new for each in records):
            if not (isinstance(record, DNSText) and record.key.endswith(f".{SERVICE}")):
                continue
            known = heard.get(record.key)
            if record.is_expired(now):
                if known is not None and known.text == record.text:  # And not what it said before.
                    del heard[record.key]
            elif (known or len(heard) < MOST_LISTED) and (listing := _read(record.text, self.networks)):
                heard[record.key] = _Heard(listing, record.text, now)
        self.heard = heard


def _fresh(heard: Mapping[str, _Heard], now: float) -> dict[str, _Heard]:
    return {key: each for key, each in heard.items() if now - each.time < _LIFETIME * 1000}


def _read(text: bytes, networks: list[Network]) -> Listing | None:
    """Its host is the first that is on a network of ours, so that a listing cannot send a player elsewhere."""
    fields = ServiceInfo(SERVICE, SERVICE, properties=text).decoded_properties
    try:
        said = parse_address(fields.get("address") or "")
        for host in map(ip_address, (fields.get("hosts") or "").split()):
            if any(host in network for network in networks):
                address = parse_address(str(Address(str(host), said.port, said.fingerprint)))
                return _cleaned(msgspec.convert({**fields, "address": address}, Listing, strict=False))
    except ValueError:
        pass
    return None


def _cleaned(listing: Listing) -> Listing:
    name, level = (plain_text(text, LONGEST_NAME) for text in (listing.name, listing.level))
    return msgspec.structs.replace(listing, name=name or "Kickback", level=level)
