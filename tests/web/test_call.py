"""Chromium's own WebTransport, against a real listener on loopback."""

import random
import time
from dataclasses import replace

import pytest
from tabs import PATIENCE, SIZE, Tab

from kickback.net import endings
from kickback.net.framing import FROM_CLIENT
from kickback.net.link import LARGEST_DATAGRAM
from kickback.net.transport import dial, listen, quic

PRELUDE = """
import random
from kickback.net.address import parse_address
app.draw = lambda: None  # Software drawing would slow every exchange.
"""


@pytest.fixture(scope="module")
def tab(chromium, site):
    with chromium.new_context(viewport={"width": SIZE[0], "height": SIZE[1]}) as context:
        tab = Tab(context, site)
        assert tab.open() == "running", tab.complaints
        tab.run(PRELUDE)
        yield tab


class Line:
    """The page's call is `call` in its Python."""

    def __init__(self, tab):
        self.tab, self.listener, self.links = tab, listen("127.0.0.1", 0), []

    def dial(self, address=None):
        self.tab.run(f"call = app.host.dial(parse_address('{address or self.listener.address}'), 0.0)")

    def join(self):
        self.dial()
        self.until(lambda: self.links)
        return self.links[0]

    def serve(self):
        self.links += self.listener.poll(now := time.monotonic())
        for link in self.links:
            link.flush(now)

    def until(self, happened, serving=True):
        deadline = time.monotonic() + PATIENCE / 8
        while not (result := happened()):
            assert time.monotonic() < deadline, (self.ended(), self.tab.complaints)
            if serving:
                self.serve()
            self.tab.run("call.poll(0.0); call.flush(0.0)")
        return result

    def ended(self):
        return self.tab.value("call.ended")

    def taken(self, what):
        return [bytes.fromhex(each) for each in self.tab.value(f"[each.hex() for each in call.{what}()]")]

    def gather(self, take, count):
        got = []
        self.until(lambda: got.extend(take()) or len(got) >= count)
        return got


@pytest.fixture
def line(tab):
    tab.complaints.clear()
    line = Line(tab)
    yield line
    tab.run("call.close('')")
    line.listener.close("")
    assert [each for each in tab.complaints if "net::ERR_" not in each] == []


def test_messages_and_the_largest_datagrams_go_both_ways(line, tab):
    line.dial()
    tab.run(f"for size in (0, 7, {FROM_CLIENT.message}): call.send(random.Random(size).randbytes(size))")
    (link,) = line.until(lambda: line.links)
    sent = [random.Random(size).randbytes(size) for size in (0, 7, FROM_CLIENT.message)]
    assert line.gather(link.messages, 3) == sent

    sent = [random.Random(size).randbytes(size) for size in (3, 2_000_000, 0, 900)]
    for message in sent:
        link.send(message)
    assert line.gather(lambda: line.taken("messages"), 4) == sent

    sent = [bytes([size % 256]) * size for size in (1, 60, LARGEST_DATAGRAM)]
    for datagram in sent:
        link.send_datagram(datagram)
    tab.run(f"for datagram in {sent!r}: call.send_datagram(datagram)")
    assert sorted(line.gather(lambda: line.taken("datagrams"), 3), key=len) == sent
    assert sorted(line.gather(link.datagrams, 3), key=len) == sent


def test_datagrams_that_come_during_a_long_frame_are_all_kept(line, tab):
    link = line.join()
    tab.page.evaluate("void setTimeout(() => { for (const end = Date.now() + 600; Date.now() < end; ); })")
    for number in range(30):
        link.send_datagram(bytes([number]))
        line.serve()
        time.sleep(0.01)
    assert line.gather(lambda: line.taken("datagrams"), 30) == [bytes([number]) for number in range(30)]


def test_a_browser_and_a_desktop_share_a_listener(line):
    link, desktop = line.join(), dial(line.listener.address, time.monotonic())
    desktop.send(b"from the desktop")
    line.until(lambda: desktop.poll(now := time.monotonic()) or desktop.flush(now) or line.links[1:])
    link.send(*line.gather(line.links[1].messages, 1))
    assert line.gather(lambda: line.taken("messages"), 1) == [b"from the desktop"]
    desktop.close("")


def test_a_kicked_browser_gets_the_last_message_and_the_reason(line):
    link = line.join()
    link.send(b"last")
    link.close("you were kicked")
    assert (line.until(line.ended), line.taken("messages")) == ("you were kicked", [b"last"])


@pytest.mark.parametrize("size", [0, 5 << 20], ids=["idle", "downloading"])
def test_a_server_that_closes_says_why(line, size):
    line.join().send(bytes(size))
    line.serve()
    line.listener.close("the host left")
    assert line.until(line.ended) == "the host left"


def test_a_browser_that_leaves_says_why(line, tab):
    link = line.join()
    tab.run("call.send(b'last'); call.close('had enough')")
    assert (line.until(lambda: link.ended), link.messages()) == ("had enough", [b"last"])


def test_a_server_that_falls_silent_is_given_up(line, monkeypatch):
    monkeypatch.setattr(quic, "SILENCE", 2.5)  # The browser learns it from the server.
    line.join()
    assert line.until(line.ended, serving=False) == endings.SILENT


def test_a_server_with_another_certificate_is_sent_nothing(line, tab):
    address = replace(line.listener.address, fingerprint=bytes(32))
    line.dial(address)
    tab.run("call.send(b'password')")
    assert (line.until(line.ended), line.links) == (endings.no_answer_or_wrong_key(address), [])


def test_a_browser_without_webtransport_is_told_what_it_needs(line, tab):
    tab.page.evaluate("globalThis.real = WebTransport; globalThis.WebTransport = undefined")
    line.dial()
    tab.page.evaluate("void (globalThis.WebTransport = real)")
    assert line.until(line.ended) == endings.NO_WEBTRANSPORT
