"""Real QUIC, over the simulated network unless a test says otherwise."""

import random
import socket
import struct
import time
from dataclasses import replace

import pytest
from weather import Weather

from kickback.formats.errors import InputError
from kickback.net import endings
from kickback.net.framing import FROM_CLIENT, FROM_SERVER
from kickback.net.link import LARGEST_DATAGRAM
from kickback.net.transport import dial, listen
from kickback.net.transport.listener import MOST_FROM_A_HOST, MOST_HALF_OPEN

STORM = {"round_trip": 0.2, "jitter": 0.02, "loss": 0.05, "reordering": 0.05}


class Table:
    """A server that flushes 20 times a second, and clients that flush 60 times."""

    def __init__(self, **conditions):
        self.weather = Weather(**conditions)
        self.socket = self.weather.socket()
        self.listener = listen("", 0, socket=self.socket)
        self.calls, self.links, self.sockets = [], [], {}
        self.ticks = 0

    def dial(self, host=None, address=None):
        way = self.weather.socket(host)
        call = dial(address or self.listener.address, self.weather.now, socket=way)
        self.calls.append(call)
        self.sockets[call] = way
        return call

    def join(self):
        call, before = self.dial(), len(self.links)
        self.until(lambda: len(self.links) > before)
        return call, self.links[-1]

    def tick(self):
        now = self.weather.advance(1 / 60)
        self.ticks += 1
        self.links += self.listener.poll(now)
        for link in self.links if self.ticks % 3 == 0 else ():
            link.flush(now)
        for call in self.calls:
            call.poll(now)
            call.flush(now)

    def run(self, seconds):
        for _ in range(round(seconds * 60)):
            self.tick()

    def until(self, happened, seconds=10):
        start = self.weather.now
        while not happened():
            assert self.weather.now - start < seconds
            self.tick()
        return self.weather.now - start


@pytest.mark.parametrize("seed", range(4))
def test_messages_arrive_whole_and_in_order_through_a_storm(seed):
    table, chance = Table(**STORM, seed=seed), random.Random(seed)
    up = [chance.randbytes(size) for size in (0, 1, FROM_CLIENT.message, 300, 2000)]
    down = [chance.randbytes(size) for size in (5, 100_000, 0, 1200)]
    call = table.dial()
    for message in up:
        call.send(message)
    table.until(lambda: table.links)
    (link,) = table.links
    for message in down:
        link.send(message)
    table.run(5)
    assert (link.messages(), call.messages()) == (up, down)
    assert link.peer == table.sockets[call].place[0]


def test_datagrams_are_never_held_up_in_a_storm():
    table = Table(**STORM)
    call, link = table.join()
    delays = {call: [], link: []}
    for tick in range(1800):
        stamp = struct.pack("d", table.weather.now)
        call.send_datagram(stamp.ljust(60))
        if table.ticks % 3 == 2:
            link.send_datagram(stamp.ljust(LARGEST_DATAGRAM))
        if tick == 600:
            link.send(bytes(300_000))
        table.tick()
        for end, seen in delays.items():
            seen += [table.weather.now - struct.unpack_from("d", each)[0] for each in end.datagrams()]
    assert len(delays[call]) > 600 * 0.9
    assert len(delays[link]) > 1800 * 0.9
    assert max(delays[call] + delays[link]) < 0.31  # The network alone takes up to 0.17.


def test_datagrams_from_during_an_outage_are_not_sent_after_it():
    table = Table(round_trip=0.1)
    call, link = table.join()
    for tick in range(600):
        table.socket.cut = tick < 300
        link.send_datagram(struct.pack("d", table.weather.now).ljust(700))
        table.tick()
        ages = [table.weather.now - struct.unpack_from("d", each)[0] for each in call.datagrams()]
        assert max(ages, default=0) < 0.25
    link.send_datagram(b"again")
    table.run(0.2)
    assert b"again" in call.datagrams()


def test_an_open_link_sends_one_packet_a_flush_and_none_between():
    table = Table(round_trip=0.05)
    call, link = table.join()
    table.run(1)
    packets, size = table.socket.packets_sent, link.bytes_sent
    for _ in range(300):
        call.send_datagram(bytes(60))
        if table.ticks % 3 == 2:
            link.send_datagram(bytes(720))
        before = table.socket.packets_sent
        table.tick()
        assert table.ticks % 3 == 0 or table.socket.packets_sent == before
    assert table.socket.packets_sent - packets == 100
    assert 720 + 28 + 16 < (link.bytes_sent - size) / 100 <= 790


def test_the_largest_message_arrives_and_a_larger_one_is_refused():
    table = Table()
    call, link = table.join()
    message, got = random.Random(1).randbytes(FROM_SERVER.message), []
    link.send(message)
    table.until(lambda: got.extend(call.messages()) or got, seconds=20)
    assert got == [message]
    for send, size in [(link.send, len(message)), (call.send, 4096), (call.send_datagram, LARGEST_DATAGRAM)]:
        with pytest.raises(ValueError, match="over the limit"):
            send(bytes(size + 1))


@pytest.mark.parametrize("seed", range(6))
def test_a_kicked_client_gets_the_last_messages_and_the_reason_through_heavy_loss(seed):
    table = Table(**STORM, seed=seed)
    call, link = table.join()
    table.weather.loss = 0.2
    link.send(bytes(5000))
    link.close("you were kicked")
    table.until(lambda: call.ended)
    assert (call.ended, call.messages()) == ("you were kicked", [bytes(5000)])


def test_a_client_that_leaves_says_why_in_plain_text():
    table = Table(round_trip=0.05)
    call, link = table.join()
    call.send(b"last")
    call.close("bye\n\x1b[2J" + "!" * 500)
    assert table.until(lambda: link.ended) < 0.1
    assert link.messages() == [b"last"]
    assert link.ended == "bye [2J".ljust(endings.LONGEST, "!")


def test_a_server_that_closes_tells_everyone_even_in_the_middle_of_a_download():
    table = Table(round_trip=0.05)
    (idle, link), (busy, busy_link) = table.join(), table.join()
    busy_link.send(bytes(5 << 20))
    table.run(0.3)
    link.send(b"last")
    table.listener.close("the host left")
    table.run(0.1)
    assert (idle.ended, busy.ended, idle.messages()) == ("the host left", "the host left", [b"last"])


def test_an_idle_link_lasts_and_a_silent_one_ends_after_15_seconds():
    table = Table(round_trip=0.05)
    (call, link), (other, other_link) = table.join(), table.join()
    table.run(40)
    call.send(b"here")
    table.run(0.2)
    table.sockets[call].cut = True
    assert 14.5 < table.until(lambda: call.ended and link.ended, seconds=20) < 15.1
    assert (call.ended, link.ended, other.ended, other_link.ended) == (*[endings.SILENT] * 2, None, None)


def test_a_server_with_another_certificate_is_sent_nothing():
    table = Table()
    call = table.dial(address=replace(table.listener.address, fingerprint=bytes(32)))
    call.send(b"password")
    call.send_datagram(b"password")
    table.run(2)
    assert (call.ended, table.links) == (endings.WRONG_KEY, [])


def test_a_call_that_nobody_answers_says_where_it_tried():
    table = Table()
    call = table.dial(address=replace(table.listener.address, port=9))
    table.run(10.1)
    assert call.ended.startswith(f"no answer from {table.socket.place[0]}:9;")


def test_a_name_that_cannot_be_found_ends_the_call(monkeypatch):
    def fail(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    table = Table()
    call = table.dial(address=replace(table.listener.address, host="nowhere.invalid"))
    table.until(lambda: call.ended, seconds=11)
    assert call.ended.startswith("cannot find nowhere.invalid")


def test_a_crowd_from_one_host_gets_in_a_few_at_a_time_up_to_the_limit():
    table = Table(round_trip=0.05)
    crowd = [table.dial("127.0.0.9") for _ in range(MOST_FROM_A_HOST + 2)]
    for _ in range(90):
        before = len(table.links)
        table.tick()
        assert len(table.links) - before <= 4
    assert len(table.links) == MOST_FROM_A_HOST >= 17
    table.join()
    table.run(9)
    assert [call.ended for call in crowd if call.ended] == [endings.UNFINISHED] * 2


def test_handshakes_that_are_left_unfinished_are_limited_and_forgotten():
    table = Table()
    call, link = table.join()
    for _ in range(MOST_HALF_OPEN):
        table.dial()
        table.tick()
        del table.calls[1:]
    table.run(0.1)
    table.dial()
    table.run(8)
    assert table.links == [link]
    table.run(2.1)
    table.join()
    assert call.ended is None


def test_a_flood_is_dropped_unread_and_costs_the_others_nothing():
    table = Table()
    (rude, rude_link), (call, link) = table.join(), table.join()
    before, got = rude_link.bytes_received, []
    for tick in range(60):
        rude.send_datagram(bytes(60))
        rude.flush(table.weather.now)
        way = table.sockets[rude]
        for _ in range(1500):
            way.sendto(way.last_sent, table.socket.place)
        call.send_datagram(bytes([tick]))
        call.flush(table.weather.now)
        table.tick()
        got += link.datagrams()
        assert len(got) == tick + 1
    assert rude_link.bytes_received - before < 80_000


def test_a_stranger_that_keeps_knocking_keeps_nobody_out():
    table = Table()
    way = table.sockets[table.dial()]
    table.calls.clear()
    table.dial()
    for _ in range(30):
        table.tick()
        table.socket.coming.sort()
        table.socket.coming[:0] = [(0.0, 0, way.last_sent, way.place)] * 200  # Always first in the queue.
    assert len(table.links) == 1


def test_noise_and_damaged_packets_harm_nobody():
    table, chance = Table(), random.Random(1)
    first = table.sockets[table.dial()].last_sent
    call, link = table.join()
    stranger = table.weather.socket()
    samples = (first, table.sockets[call].last_sent, table.socket.last_sent)
    for _ in range(100):
        for sample in (*samples, chance.randbytes(1300)):
            damaged = bytearray(sample)
            damaged[chance.randrange(20)] ^= 1 << chance.randrange(8)
            for packet in (damaged, damaged[: chance.randrange(40)]):
                stranger.sendto(bytes(packet), table.socket.place)
                table.socket.sendto(bytes(packet), table.sockets[call].place)
        table.tick()
    call.send(b"still here")
    table.run(0.5)
    assert (link.messages(), link.ended, call.ended) == ([b"still here"], None, None)


@pytest.mark.parametrize(
    ("stream", "reason"),
    [
        (struct.pack("<BI", 0, FROM_CLIENT.message + 1), endings.OVERSIZED),
        (struct.pack("<BI", 9, 0), endings.GARBLED),
        (struct.pack("<BI", 0, 0) * 2000, endings.FLOODED),
    ],
    ids=["oversized", "unknown", "many"],
)
def test_a_client_that_breaks_the_framing_is_told_so_and_dropped(stream, reason):
    table = Table()
    (rude, rude_link), (_, link) = table.join(), table.join()
    rude._unsent += stream
    table.run(0.5)
    assert (rude.ended, rude_link.ended, link.ended) == (reason, reason, None)


@pytest.mark.parametrize("one_way", [False, True])
def test_a_client_that_opens_more_streams_gets_nowhere(one_way):
    table = Table()
    rude, link = table.join()
    rude._quic._remote_max_streams_bidi = 100
    stream = rude._http.create_webtransport_stream(0, is_unidirectional=one_way)
    rude._quic.send_stream_data(stream, b"more")
    table.until(lambda: link.ended and rude.ended, seconds=1)
    assert link.messages() == []


def test_a_client_that_takes_nothing_in_is_dropped_before_its_backlog_grows_without_limit():
    table = Table()
    call, link = table.join()
    table.sockets[call].cut = True
    for _ in range(41):
        link.send(bytes(1 << 20))
        table.run(0.05)
    assert link.ended == endings.BACKED_UP


def test_a_client_whose_port_changes_keeps_its_link():
    table = Table(round_trip=0.05)
    call, link = table.join()
    table.run(0.5)
    table.sockets[call].cut = True
    call._socket = table.weather.socket()
    call.send(b"moved")
    link.send(b"followed")
    table.run(1)
    assert (link.messages(), call.messages()) == ([b"moved"], [b"followed"])


def test_the_resets_that_windows_reports_hide_no_packet():
    table = Table()
    call, link = table.join()
    receive, failures = table.socket.recvfrom, [ConnectionResetError()] * 3

    def recvfrom(size):
        if failures:
            raise failures.pop()
        return receive(size)

    table.socket.recvfrom = recvfrom
    call.send_datagram(b"through")
    call.flush(table.weather.now)
    table.tick()
    assert link.datagrams() == [b"through"]


@pytest.mark.parametrize(("host", "dialled"), [("127.0.0.1",) * 2, ("127.0.0.1", "localhost"), ("::1",) * 2])
def test_real_sockets_on_loopback(host, dialled):
    try:
        listener = listen(host, 0)
    except InputError:
        if host != "::1":
            raise
        pytest.skip("this machine has no IPv6")
    call, links = dial(replace(listener.address, host=dialled), time.monotonic()), []
    call.send(b"hello")
    while not call.ended:
        links += listener.poll(now := time.monotonic())
        for link in links:
            for message in link.messages():
                link.send(message * 2)
                link.close("done")
        call.poll(now)
        call.flush(now)
        time.sleep(0.002)
    assert (call.ended, call.messages(), links[0].peer) == ("done", [b"hellohello"], host)
    with pytest.raises(InputError, match="another program is using it"):
        listen(host, listener.address.port)
    listener.close("")
