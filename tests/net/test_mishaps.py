"""Ordinary play at awkward moments: slow servers, slow links, and people who come and go."""

from contextlib import contextmanager

import pytest
from mapping import public_map
from online import ROUGH, Party, circling

from kickback.api import game as api
from kickback.formats.setup import Setup
from kickback.net.client import Client
from kickback.net.console import obey
from kickback.net.protocol import MoreLayouts
from kickback.net.transport import dial


@pytest.mark.parametrize("pace", [0.8, 0.5])
def test_a_server_that_cannot_keep_up_is_played_in_slow_motion(pace):
    party = Party("flat", {"round_trip": 0.05})
    visitor, owed = party.join(circling), 0.0
    for _ in range(15 * 60):
        owed += pace
        party.server_is_up = owed >= 1.0
        owed -= party.server_is_up
        party.tick()
    assert visitor.on_server.pawn.body.velocity.length() > 8
    assert 0 < visitor.client.clock.tick - party.world.tick < 25
    assert visitor.client.clock.lag < 30
    assert visitor.client.corrections < 5


def test_the_next_round_does_not_need_the_maps_file(tmp_path):
    path = tmp_path / "arena.map"
    path.write_bytes(public_map("lqdm1").read_bytes())
    party = Party(f"deathmatch:{path}")
    path.write_text("half saved {")
    party.join().client.close()
    party.run(0.2)
    number = party.server.match.number
    party.weather.advance(400)
    party.until(lambda: party.server.match.number > number, 2)
    assert party.join().client.ended is None


def test_a_map_that_is_slow_to_come_is_waited_for(tmp_path):
    path = tmp_path / "large.map"
    path.write_bytes(public_map("lqdm1").read_bytes() + (b"// " + b"x" * 96 + b"\n") * 12_000)
    party = Party("flat", ROUGH)
    visitor = party.join()
    flat, began = visitor.world, party.now
    party.server.begin_round(Setup(level=f"deathmatch:{path}"))
    party.until(lambda: visitor.world is not flat or visitor.client.ended, 60)
    assert party.now - began > 6
    assert (visitor.client.ended, len(visitor.sockets)) == (None, 1)


@contextmanager
def messages_delayed(guest):
    """As when their packet is lost, and snapshots overtake them."""
    delayed = []
    guest.send = delayed.append
    yield
    del guest.send
    assert any(isinstance(message, MoreLayouts) for message in delayed)
    for message in delayed:
        guest.send(message)


def test_a_slow_loader_hears_of_a_prop_before_the_one_who_holds_it():
    party = Party("playground", {"round_trip": 0.1})
    slow = party.invite()
    party.until(lambda: party.server.guests, 2)
    slow.is_frozen = True
    holder = party.join()
    holder.actions += ["travel airfield", "spawn crate"]
    party.run(1)
    crate = list(party.world.toys.bodies.props.values())[-1]
    holder.fetch(crate)
    slow.is_frozen = False
    with messages_delayed(party.server.guests[0]):
        party.run(0.7)
    party.run(0.5)
    assert slow.player.id < holder.player.id
    assert slow.world.players[holder.player.id].grip.prop in slow.world.toys.bodies.props


def test_one_who_comes_back_does_not_share_a_name():
    party = Party("flat")
    first = party.join(name="Ann")
    first.is_frozen = True
    party.run(16)
    party.join(name="Ann")
    first.is_frozen = False
    party.until(lambda: len(party.server.connected()) == 2, 10)
    assert sorted(guest.name for guest in party.server.guests) == ["Ann", "Ann 2"]


def test_bots_are_left_out_of_a_round_that_has_used_all_its_ids(monkeypatch):
    monkeypatch.setattr(api, "_MOST_JOINS", 2)
    party = Party("flat")
    visitor = party.join()
    obey(party.server, "bots 3")
    party.run(0.5)
    assert (len(party.server.match.bots), visitor.client.ended) == (1, None)


def test_joining_over_and_over_is_refused_before_it_uses_up_the_round():
    party, ends = Party("flat"), []
    for _ in range(40):
        client = Client(
            lambda now: dial(party.listener.address, now, socket=party.weather.socket("127.9.9.9")), party.now
        )
        while client.replica is None and client.ended is None:
            party.tick()
            client.poll(party.now)
            client.flush(party.now)
        ends.append(client.ended)
        client.close()
    assert ends[:32] == [None] * 32
    assert ends[-1] == "you have joined too often; wait ten seconds"
    assert party.join().client.ended is None
