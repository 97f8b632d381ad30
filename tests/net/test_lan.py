"""Real multicast DNS: on loopback, and between two network namespaces that a test creates."""

import json
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import zeroconf
from msgspec.structs import replace
from needs import need

from kickback.net import lan
from kickback.net.address import Address
from kickback.net.lan import MOST_LISTED, SERVICE, Announcer, Browser
from kickback.net.listing import LONGEST_NAME, Listing

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux is known to multicast on loopback"
)

HERE = "127.0.0.1"
ADDRESS = Address(HERE, 4000, bytes(range(32)))
LISTING = Listing(
    name="Zoë's 遊び場", level="spire", players=3, most=16, locked=True, address=ADDRESS, protocol=2, rules=40
)
FIELDS = {
    "name": "x",
    "level": "y",
    "players": "1",
    "most": "2",
    "locked": "0",
    "protocol": "1",
    "rules": "1",
}
FIELDS |= {"address": str(ADDRESS), "hosts": HERE}


def until(happened):
    deadline = time.monotonic() + 30
    while not (result := happened()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def ours(browser):
    """Other servers may be running on this machine."""
    return [each for each in browser.listings() if each.address.fingerprint == ADDRESS.fingerprint]


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield lambda station: stack.enter_context(closing(station))


@pytest.fixture
def browser(opened):
    """One that is known to be listening."""
    browser, announcer = opened(Browser(HERE)), opened(Announcer(LISTING, HERE))
    until(lambda: ours(browser))
    announcer.close()
    until(lambda: not ours(browser))
    return browser


@pytest.fixture
def say():
    """Sends one record, and never repeats it or takes it back."""
    with zeroconf.Zeroconf([HERE], use_asyncio=False) as dns:

        def say(label, **changes):
            fields = {name: value for name, value in (FIELDS | changes).items() if value is not None}
            message = zeroconf.DNSOutgoing(0x8400)
            service = zeroconf.ServiceInfo(SERVICE, f"{label}.{SERVICE}", properties=fields)
            message.add_answer_at_time(service.dns_text(), 0)
            dns.send(message)

        yield say


def test_a_server_is_found_followed_and_dropped_when_it_closes(opened, monkeypatch):
    monkeypatch.setattr(lan, "_LIFETIME", 1000)  # So that only its goodbye can drop it.
    announcer, twin = opened(Announcer(LISTING, HERE)), opened(Announcer(LISTING, HERE))
    time.sleep(1)  # Their announcements are over, so the browser has to ask.
    browser = opened(Browser(HERE))
    until(lambda: ours(browser) == [LISTING, LISTING])
    changed = replace(LISTING, name="A", players=4, locked=False)
    announcer.update(changed)
    until(lambda: ours(browser) == [changed, LISTING])
    twin.close()
    until(lambda: ours(browser) == [changed])
    assert (announcer.problem, browser.problem) == (None, None)


def test_a_server_that_dies_is_dropped(browser, say, monkeypatch):
    monkeypatch.setattr(lan, "_LIFETIME", 1)
    say("dead")
    until(lambda: ours(browser))
    until(lambda: not ours(browser))


def test_what_is_heard_is_cleaned_or_passed_over(browser, say):
    faults = [
        *({name: None} for name in FIELDS),
        *({"players": number} for number in ("-1", "1e99", "nan", "many", "9" * 200)),
        *({"hosts": hosts} for hosts in ("", "203.0.113.9", "example.invalid", "::1%x", b"\xff")),
        {"address": "127.0.0.1:0/short"},
    ]
    for number, fault in enumerate(faults):
        say(f"fault-{number}", **fault)
    say("rude", name="a\x1b[2J\n\u202eb" + "c" * 200, level=b"\xff\0", hosts=f"203.0.113.9 {HERE}", more="?")
    (listing,) = until(lambda: [each for each in ours(browser) if each.name != "x"])
    assert ours(browser) == [listing]
    assert (listing.name, listing.level) == ("a[2J b".ljust(LONGEST_NAME, "c"), "\ufffd")
    assert listing.address == ADDRESS


def test_a_crowd_of_listings_is_cut_short_and_hides_none_that_was_there(browser, say):
    say("first", name="before")
    for number in range(MOST_LISTED + 20):
        say(f"crowd-{number}")
    say("first", name="after")
    until(lambda: "after" in [each.name for each in ours(browser)])
    assert len(browser.listings()) == MOST_LISTED


def test_a_port_that_cannot_be_had_is_reported(opened, monkeypatch):
    def refuse(*_):
        raise OSError(98, "Address already in use")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    browser = opened(Browser(HERE))
    assert "(Address already in use); join by address" in until(lambda: browser.problem)
    assert browser.listings() == []


def test_a_neighbour_finds_a_server_by_the_address_it_can_reach_and_never_one_on_loopback():
    need(shutil.which("ip"), "install ip (Debian and Ubuntu: apt install iproute2)")
    apart = ["unshare", "--map-root-user", "--net"]
    if subprocess.run([*apart, "true"], capture_output=True, check=False).returncode:
        pytest.skip("this machine allows no network namespaces")
    script = Path(__file__).with_name("neighbours.py")
    done = subprocess.run(
        [*apart, sys.executable, script], capture_output=True, text=True, timeout=120, check=False
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "listed": [["open", "10.9.0.1"]],
        "message": "hello",
        "overheard": ["open"],
    }
