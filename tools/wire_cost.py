"""Measures what a listener costs its server, on loopback: python tools/wire_cost.py [--flood]"""

import argparse
import multiprocessing
import socket
import statistics
import time
from collections.abc import Iterator

from kickback.net.address import Address
from kickback.net.link import Link
from kickback.net.transport import dial, listen

CLIENTS = 16
TICKS = 1200
COMMAND, SNAPSHOT = bytes(60), bytes(720)


def ticks() -> Iterator[float]:
    while True:
        time.sleep(-time.monotonic() % (1 / 60))
        yield time.monotonic()


def play(address: Address) -> None:
    calls = [dial(address, time.monotonic()) for _ in range(CLIENTS)]
    for now in ticks():
        for call in calls:
            call.poll(now)
            call.datagrams()
            call.send_datagram(COMMAND)
            call.flush(now)


def flood(address: Address) -> None:
    """Packets that look like the start of a handshake, 30,000 a second."""
    packet = (b"\xc0\0\0\0\1\x08" + b"12345678" + b"\0\0\x44\x00").ljust(1200, b"x")
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as way:
        for _ in ticks():
            for _ in range(500):
                way.sendto(packet, (address.host, address.port))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what a listener costs its server.")
    parser.add_argument("--flood", action="store_true", help="while a stranger floods it")
    listener, floods = listen("127.0.0.1", 0), parser.parse_args().flood
    processes = multiprocessing.get_context("spawn")
    processes.Process(target=play, args=(listener.address,), daemon=True).start()
    links: list[Link] = []
    while len(links) < CLIENTS:
        links += listener.poll(next(ticks()))
    if floods:
        processes.Process(target=flood, args=(listener.address,), daemon=True).start()
    listener.poll(next(ticks()))
    for link in links:
        link.datagrams()  # Those from while the others were joining.
    costs, commands, began = [], 0, time.monotonic()
    for tick, now in zip(range(TICKS), ticks(), strict=False):
        start = time.process_time()
        listener.poll(now)
        for link in links:
            commands += len(link.datagrams())
            if tick % 3 == 0:
                link.send_datagram(SNAPSHOT)
                link.flush(now)
        costs.append(time.process_time() - start)
    seconds = time.monotonic() - began
    print(f"{sum(costs) / seconds:.1%} of a core for {CLIENTS} clients")
    print(f"a tick: median {statistics.median(costs) * 1000:.2f} ms, worst {max(costs) * 1000:.2f} ms")
    print(f"{commands / seconds / CLIENTS:.1f} commands a second arrived from each, of 60")


if __name__ == "__main__":
    main()
