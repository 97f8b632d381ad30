"""Two machines on one cable, for test_lan.py, which starts this in a network namespace of its own."""

import json
import socket
import subprocess
import sys
import time

import psutil
from zeroconf import DNSOutgoing, DNSQuestion

from kickback.net.lan import SERVICE, Announcer, Browser
from kickback.net.listing import Listing
from kickback.net.transport import dial, listen


def ip(*commands):
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def serve():
    assert set(psutil.net_if_addrs()) <= {"lo"}, "this is not a new namespace"
    command = ["unshare", "--net", sys.executable, __file__, "visit"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as visitor:
        visitor.stdout.readline()
        ip(
            "link set lo up",
            "link add name aside type veth peer name unused",  # The neighbour cannot reach this one.
            f"link add name here type veth peer name there netns {visitor.pid}",
            "address add 10.8.0.1/24 dev aside",
            "address add 10.9.0.1/24 dev here",
            *(f"link set {name} up" for name in ("aside", "unused", "here")),
        )
        print(file=visitor.stdin, flush=True)
        visitor.stdout.readline()
        while not psutil.net_if_stats()["here"].isup:
            time.sleep(0.01)
        listeners = {"open": listen("0.0.0.0", 0), "private": listen("127.0.0.1", 0)}
        for name, listener in listeners.items():
            numbers = {"players": 0, "most": 1, "protocol": 1, "rules": 1}
            listing = Listing(name=name, level="", locked=False, address=listener.address, **numbers)
            Announcer(listing, listener.bound_host)
        while visitor.poll() is None:
            for link in listeners["open"].poll(time.monotonic()):
                link.close("hello")
            time.sleep(0.005)
        print(visitor.stdout.read())
    return visitor.returncode


def visit():
    print(flush=True)
    input()
    ip("link set lo up", "address add 10.9.0.2/24 dev there", "link set there up")
    while not psutil.net_if_stats()["there"].isup:
        time.sleep(0.01)
    tap = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM)
    tap.bind(("there", 0x0800))
    browser, deadline = Browser(), time.monotonic() + 30
    print(flush=True)
    while not browser.listings():
        assert time.monotonic() < deadline
        time.sleep(0.01)
    call = dial(browser.listings()[0].address, time.monotonic())
    while not call.ended:
        call.poll(now := time.monotonic())
        call.flush(now)
        time.sleep(0.005)
    ask_for_direct_answers()
    report = {
        "listed": [[each.name, each.address.host] for each in browser.listings()],
        "message": call.ended,
    }
    print(json.dumps(report | {"overheard": names_on(tap)}))


def ask_for_direct_answers():
    """As plain DNS tools do, from a port that is not 5353."""
    query = DNSOutgoing(0)
    query.add_question(DNSQuestion(SERVICE, 12, 1))
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        asker.bind(("10.9.0.2", 0))
        asker.sendto(query.packets()[0], ("224.0.0.251", 5353))
        time.sleep(1)


def names_on(tap):
    tap.setblocking(False)
    traffic = b""
    try:
        while True:
            traffic += tap.recv(9000)
    except BlockingIOError:
        return [name for name in ("open", "private") if f"name={name}".encode() in traffic]


if __name__ == "__main__":
    sys.exit(visit() if sys.argv[1:] else serve())
