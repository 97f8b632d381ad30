"""Clients and servers that fail or misbehave, and everyone else, who must not notice."""

import logging
import random
import struct
from unittest.mock import Mock

import msgspec
import pytest
from online import ROUGH, Party, circling

from kickback import Command
from kickback.net import client as client_module
from kickback.net import endings
from kickback.net.console import obey
from kickback.net.datagrams import PLAY, VOICE, Input, pack_command
from kickback.net.door import Door
from kickback.net.protocol import PROTOCOL_VERSION, Act, Begin, Hello, MoreLayouts, Order, Say, encode
from kickback.net.transport import dial
from kickback.sim.rules import RULES_VERSION


@pytest.fixture
def party():
    """With a bystander who runs all the while, and is checked afterward."""
    party = Party("flat", {"round_trip": 0.05}, password="open sesame", owner_key="mine")
    party.bystander = bystander = party.join(circling, name="Bystander", password="mine")
    began, tick, snapshots = party.now, party.world.tick, bystander.client.snapshots
    yield party
    ticks = round((party.now - began) * 60)
    assert (bystander.client.ended, bystander.client.corrections) == (None, 0)
    assert party.world.tick - tick == ticks
    assert bystander.client.snapshots - snapshots >= ticks // 3 - 1


def join(party, plays=None, **options):
    return party.join(plays, password="open sesame", **options)


def heard(visitor):
    return [said.text for said in visitor.client.said]


class Rogue:
    """A real connection that sends whatever the test likes."""

    def __init__(self, party, first=None):
        self.party, self.is_frozen = party, False
        self.call = dial(party.listener.address, party.now, socket=party.weather.socket())
        self.call.send(first or encode(Hello(PROTOCOL_VERSION, RULES_VERSION, "Rogue", "open sesame")))
        self.each_tick = lambda: None
        party.visitors.append(self)
        party.run(1)

    @property
    def player(self):
        return self.party.world.players[self.party.server.guests[-1].player]

    def frame(self, now):
        self.call.poll(now)
        self.call.messages(), self.call.datagrams()
        self.each_tick()
        self.call.flush(now)

    def command(self, last_tick, *commands):
        self.call.send_datagram(
            Input(self.party.server.match.number % 256, 0, 0, 0, last_tick, commands).packed()
        )


@pytest.mark.parametrize(
    ("password", "why"), [("", endings.NEEDS_PASSWORD), ("Open sesame", endings.WRONG_PASSWORD)]
)
def test_a_wrong_password_is_told_so(party, password, why):
    assert party.join(password=password).client.ended == why
    assert len(party.world.players) == 1


def test_passwords_cannot_be_guessed_quickly(party):
    def guess(password):
        call = dial(party.listener.address, party.now, socket=party.weather.socket("127.9.9.9"))
        call.send(encode(Hello(PROTOCOL_VERSION, RULES_VERSION, "", password)))
        for _ in range(30):
            party.tick()
            call.poll(party.now)
            call.flush(party.now)
        return call.ended

    assert [guess(str(number)) for number in range(6)] == [endings.WRONG_PASSWORD] * 6
    assert "too many" in guess("open sesame")
    assert join(party).client.ended is None


@pytest.mark.parametrize(
    ("name", "change", "advice"),
    [("RULES_VERSION", -1, "update your game"), ("PROTOCOL_VERSION", 1, "its host needs to update it")],
)
def test_another_version_is_told_which_side_is_old(party, monkeypatch, name, change, advice):
    monkeypatch.setattr(client_module, name, getattr(client_module, name) + change)
    assert join(party).client.ended.endswith(advice)


def test_a_later_protocol_may_say_hello_in_any_other_way(party):
    rogue = Rogue(party, msgspec.msgpack.encode({"type": "Hi", "protocol": 99, "rules": 1, "name": [1]}))
    assert "your game has 99 and 1" in rogue.call.ended


def test_a_full_server_says_so_and_bots_make_way():
    party = Party("deathmatch", bots=15, most=2)
    party.join(), party.join()
    assert sum(player.present for player in party.world.players) == 16
    assert len(party.server.match.bots) == 14
    assert party.join().client.ended == "the server is full, with 2 players"


def test_one_who_vanishes_is_taken_out_and_then_given_up(party):
    ghost = join(party, circling, name="Ghost")
    ghost.is_frozen = True
    party.run(1)
    assert ghost.on_server.pawn.body.velocity.length() == 0
    party.run(3)
    assert not party.bystander.world.players[ghost.player.id].present
    party.run(13)
    assert heard(party.bystander)[-1] == "Ghost has lost the connection"
    assert [each.name for each in party.bystander.client.members.values()] == ["Bystander"]


@pytest.mark.parametrize("seconds", [0.5, 2, 4, 9, 14])
def test_one_who_is_cut_off_comes_back_as_themselves(party, seconds):
    visitor = join(party, name="Ann")
    world, player = visitor.world, visitor.on_server
    player.tally.score = 700
    visitor.cut()
    party.run(seconds)
    visitor.cut(False)
    party.run(6)
    start, visitor.plays = player.pawn.body.position, circling
    party.run(1)
    assert visitor.client.ended is None
    assert (visitor.world, visitor.on_server, visitor.player.tally.score) == (world, player, 700)
    assert player.present
    assert player.pawn.body.position.distance(start) > 3
    assert len(party.server.guests) == 2


def test_a_server_that_dies_is_waited_for_and_then_given_up():
    party = Party("flat", ROUGH)
    visitor = party.join(circling)
    party.server_is_up = False
    party.run(2)
    place = visitor.player.pawn.body.position
    party.run(15)
    assert (visitor.client.ended, visitor.player.pawn.body.position) == (None, place)
    party.run(4)
    assert visitor.client.ended == client_module.SERVER_GONE


def test_a_server_that_is_stopped_says_so():
    party = Party("flat", ROUGH)
    visitor = party.join()
    party.server.close()
    party.server_is_up = False
    party.run(0.5)
    assert visitor.client.ended == "the host has stopped the server"


def test_only_the_owner_kicks_and_a_ban_keeps_out(party):
    ann, bob = join(party, name="Ann"), join(party, name="Bob")
    ann.client.say("/kick Bob")
    party.run(0.3)
    assert (heard(ann)[-1], bob.client.ended) == ("Only the host can do that", None)
    party.bystander.client.say("/kick bob")
    party.run(0.3)
    assert bob.client.ended == "the host has kicked you from the server"
    assert not bob.on_server.present
    assert obey(party.server, "kick Bob") == "Nobody here is called Bob"
    host = party.server.guests[-1].link.peer
    assert obey(party.server, f"ban #{ann.player.id}") == ""
    again = dial(party.listener.address, party.now, socket=party.weather.socket(host))
    again.send(encode(Hello(PROTOCOL_VERSION, RULES_VERSION, "Not Ann", "open sesame")))
    for _ in range(30):
        party.tick()
        again.poll(party.now)
        again.flush(party.now)
    assert again.ended == "the host has banned you from this server"


def test_a_ban_covers_every_address_that_one_ipv6_machine_can_take():
    def link_from(peer):
        hello = encode(Hello(PROTOCOL_VERSION, RULES_VERSION))
        return Mock(peer=peer, messages=lambda: [hello])

    door, same, other = Door("", ""), link_from("2001:db8::2"), link_from("2001:db8:0:1::1")
    door.ban(link_from("2001:db8::1"))
    door.knock(same, 0.0), door.knock(other, 0.0)
    assert [link for link, _ in door.admit(0.0)] == [other]
    same.close.assert_called_once_with("the host has banned you from this server")


def test_the_owner_changes_the_level_and_a_wrong_one_changes_nothing():
    party = Party("flat", owner_key="mine")
    owner, guest = party.join(password="mine"), party.join()
    owner.client.say("/level yrad")
    party.run(0.5)
    assert "yard" in heard(owner)[-1]
    assert guest.world.stage.level.id == "flat"
    owner.client.say("/level yard")
    party.until(lambda: guest.world.stage.level.id == "yard" and guest.world.enemies, 10)


def test_names_and_chat_stay_one_plain_line(party, caplog):
    caplog.set_level(logging.INFO)
    rogue = Rogue(
        party,
        encode(Hello(PROTOCOL_VERSION, RULES_VERSION, "\x1b[2J%s\n{x}\u202e" + "y" * 99, "open sesame")),
    )
    rogue.call.send(encode(Say("<b>%d {jump}</b>\r\n00:00:00 forged\x07" + "z" * 500)))
    party.run(0.5)
    said = party.bystander.client.said[-1]
    assert said.text.startswith("<b>%d {jump}</b>")
    assert (len(said.name), len(said.text)) == (16, 160)
    assert all(text.isprintable() for text in (said.name, said.text, *caplog.messages))
    assert f"{said.name}: {said.text}" in caplog.messages


def test_two_of_one_name_are_told_apart(party):
    join(party, name="bystander"), join(party, name="  ")
    assert [each.name for each in party.bystander.client.members.values()] == [
        "Bystander",
        "bystander 2",
        "Player",
    ]


def test_sending_commands_faster_moves_nobody_faster(party):
    rogue, run = Rogue(party), Command(move=(0.0, 1.0))
    ticks = iter(range(party.world.tick, 10**6, 10))

    def hurry():
        last = next(ticks)
        rogue.command(last, *[pack_command(0, run, 0)] * 10)
        rogue.command(party.world.tick + 8, *[pack_command(0, run, 0)] * 3)

    rogue.each_tick = hurry
    party.run(1)
    start = rogue.player.pawn.body.position
    party.run(2)
    assert start.distance(rogue.player.pawn.body.position) == pytest.approx(
        2 * party.world.rules.movement.run_speed, 0.02
    )


def test_no_bits_in_a_command_can_make_it_infinite_or_too_long(party):
    rogue, chance = Rogue(party), random.Random(1)

    def scramble():
        data = chance.choice(
            [struct.pack("<ff", float("nan"), float("inf")), b"\xff\x7f" * 4, chance.randbytes(8)]
        )
        rogue.command(party.world.tick + 6, data + chance.randbytes(2) + b"\x01" + chance.randbytes(3))

    rogue.each_tick = scramble
    party.run(5)
    assert rogue.call.ended is None
    assert rogue.player.pawn.body.position.length() < 200


@pytest.mark.parametrize("action", ["refill", "clear_wave", "assist 100 100 0", "tune player.health 500"])
def test_aids_are_not_for_online_play(party, action):
    visitor = join(party)
    visitor.on_server.health = 50.0
    visitor.client.act(action)
    party.run(0.5)
    assert not visitor.on_server.assists.any()
    assert visitor.on_server.health == 50.0


def test_garbage_is_dropped_and_at_last_so_is_its_sender(party):
    rogue, chance = Rogue(party), random.Random(2)
    messages = [
        *(b"", b"\x80\x04cos\nsystem\n.", b"\x91" * 4000, b"\xa2\xff\xfe"),
        *(
            encode(Act("eval 1")),
            encode(Say("x" * 3000)),
            msgspec.msgpack.encode({"type": "Act", "action": 1.5}),
        ),
    ]

    def babble():
        rogue.call.send(chance.choice(messages))
        rogue.call.send_datagram(
            bytes([chance.choice([PLAY, VOICE, 9])]) + chance.randbytes(chance.randrange(1000))
        )

    rogue.each_tick = babble
    party.until(lambda: rogue.call.ended, 5)
    assert rogue.call.ended == endings.GARBLED


def test_a_flood_is_cut_down_to_size(party):
    listener, rogue = join(party, hears=True), Rogue(party)

    def flood():
        for _ in range(5):
            rogue.call.send(encode(Say("spam")))
            rogue.call.send(encode(Order("/restart")))
            rogue.call.send_datagram(bytes([VOICE]) + b"a" * 150)
            rogue.command(2**32 - 1, *[pack_command(0, Command(), 0)] * 12)

    rogue.each_tick = flood
    party.run(4)
    assert 0 < heard(listener).count("spam") <= 5 + 4
    assert 0 < len(listener.client.voices) <= 40 + 4 * 40


def begin_with(party, **changes):
    match = party.server.match
    begin = Begin(match.number + 1, match.setup, None, 0, 0, [], "", False)
    return msgspec.structs.replace(begin, **changes)


def test_a_server_cannot_have_a_client_open_a_file_or_set_what_is_no_field(tmp_path):
    party = Party("flat")
    (tmp_path / "private.map").write_text("{}")
    setup = msgspec.structs.replace(party.server.match.setup, level=str(tmp_path / "private.map"))
    for message, why in [
        (
            begin_with(party, setup=setup),
            "the server's level cannot be played here: its map is missing or too large",
        ),
        (begin_with(party, stop=3), endings.GARBLED),
        (MoreLayouts([("World", ["__class__"])]), endings.GARBLED),
    ]:
        visitor = party.join()
        visitor.is_frozen = True
        party.server.guests[-1].send(message)
        party.run(0.2)
        visitor.client.poll(party.now)
        assert visitor.client.ended == why


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_snapshot_ends_in_a_message_or_does_no_harm(seed):
    party, chance = Party("yard", setup={"god": True}), random.Random(seed)
    visitor = party.join("idle")
    party.run(3)
    link = party.server.guests[0].link
    send = link.send_datagram

    def damage(datagram):
        at = chance.randrange(len(datagram))
        send(datagram[:at] + chance.randbytes(1) + datagram[at + 1 :])

    link.send_datagram, visitor.is_trusting = damage, False
    party.run(3)
    assert visitor.client.ended in (None, endings.GARBLED)


@pytest.mark.parametrize(("level", "is_kept"), [("flat", True), ("yard", False)])
def test_a_position_is_saved_only_where_there_is_no_fight(level, is_kept):
    party = Party(level)
    visitor = party.join()
    visitor.client.act("save_position")
    party.run(0.5)
    assert (visitor.on_server.mark is not None, visitor.player.mark is not None) == (is_kept, is_kept)
