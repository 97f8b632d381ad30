"""Each mode, played on a server: what clients have is what the server has."""

import pytest
from acts import list_as_act1, tiny_act
from mapping import public_map
from online import ROUGH, Party
from voices import Caller, measure

from kickback import Command
from kickback.content.levels import LISTINGS
from kickback.core.vec import ZERO, Vec3
from kickback.sim.events import EventKind
from kickback.sim.movement.state import Hold
from kickback.sim.nature.forest import Woods
from kickback.sim.props.blow import Blow
from kickback.sim.props.pieces import break_up
from kickback.sim.vehicles.car import Motor
from kickback.sim.vehicles.plane import Plane
from kickback.view.audio.placing import Ear


def hold_still(party, seconds=1.5):
    for visitor in party.visitors:
        visitor.plays = None
    party.run(seconds)


def agree_on_props(party):
    props = party.world.toys.bodies.props
    for visitor in party.visitors:
        theirs = visitor.world.toys.bodies.props
        assert theirs.keys() == props.keys()
        for prop in props.values():
            if not prop.awake:
                corners = zip(prop.form.solid.corners, theirs[prop.id].form.solid.corners, strict=True)
                assert max(prop.place(a).distance(theirs[prop.id].place(b)) for a, b in corners) < 0.01


def press(party, visitor, **fields):
    visitor.plays = lambda _: Command(**fields)
    party.run(0.1)
    visitor.plays = None


@pytest.mark.parametrize("level", [each.id for each in LISTINGS if each.kind in ("arena", "boss", "endless")])
def test_a_fight_reaches_its_clients(level):
    party = Party(level, {"round_trip": 0.05}, {"god": True})
    first, second = party.join("solid"), party.join("solid")
    fields = {"ours": {}, "theirs": {}}

    def note_fields(_):
        for side, world in (("ours", party.world), ("theirs", first.world)):
            for thing in (*world.dangers, *world.projectiles, *world.grenades, *world.drops):
                fields[side][type(thing)] = sorted(thing.__getstate__())

    first.after_tick = note_fields
    party.run(12)
    assert fields["theirs"].items() <= fields["ours"].items()  # Even those that it is not told of.
    assert first.saw(EventKind.HIT)
    assert {event.player for event in first.saw(EventKind.PELLET)} == {first.player.id, second.player.id}
    hold_still(party)
    for visitor in (first, second):
        assert [player.tally.score for player in visitor.world.players] == [
            player.tally.score for player in party.world.players
        ]
        for enemy in visitor.world.enemies:
            real = party.world.enemy(enemy.id)
            assert real is None or enemy.kind.id == real.kind.id


def test_two_finish_an_arena_over_a_bad_link_and_the_next_round_follows():
    party = Party("yard", ROUGH, {"wave": 3})
    visitors = [party.join("solid"), party.join("solid")]
    while party.world.outcome.value != "won":
        assert party.now < 300
        visitors[0].actions += ["retry"] * party.world.may_retry()
        party.run(1)
    party.run(1)
    assert all(
        each.world.outcome.value == "won" and len(each.saw(EventKind.VICTORY)) == 1 for each in visitors
    )
    won = visitors[0].world
    party.until(lambda: all(each.world is not won and each.world.enemies for each in visitors), 25)


def test_a_retry_sets_everyone_out_again():
    party = Party("yard", ROUGH, {"tuning": {"player.health": 1.0}})
    first, second = party.join(), party.join()
    party.until(lambda: first.world.may_retry(), 90)
    second.actions.append("retry")
    party.until(lambda: first.player.alive() and first.world.outcome.value == "playing", 2)
    party.run(0.5)
    assert len(first.saw(EventKind.RETRY)) == 1
    assert first.world.players[second.player.id].alive()


def test_an_act_takes_everyone_to_its_next_level(monkeypatch):
    list_as_act1(monkeypatch, tiny_act(husks=1))
    party = Party("act1", ROUGH)
    leader, straggler = party.join(), party.join()
    leader.plays = "solid"
    party.until(lambda: party.world.stop == 1, 60)
    leader.plays = None
    late = party.join()
    party.run(1)
    for visitor in (leader, straggler, late):
        assert visitor.world.stage.level.name == party.world.stage.level.name
        assert visitor.player.pawn.body.position.distance(visitor.on_server.pawn.body.position) < 0.01
    assert len(straggler.saw(EventKind.ARRIVAL)) == 1


def test_an_upgrade_is_bought_and_then_predicted():
    party = Party("boss:warden", ROUGH, {"god": True})
    visitor = party.join()
    weapon, magazine = visitor.player.pawn.gun.weapon, visitor.player.pawn.gun.weapon.magazine
    visitor.actions.append(f"buy {weapon.id} magazine")
    party.run(1)
    assert visitor.player.pawn.gun.weapon.magazine == visitor.on_server.pawn.gun.weapon.magazine > magazine


def test_a_map_is_sent_without_its_path_and_bots_finish_a_deathmatch_on_it(tmp_path):
    path = tmp_path / "secret folder" / "arena.map"
    path.parent.mkdir()
    path.write_bytes(public_map("lqdm1").read_bytes())
    party = Party(f"deathmatch:{path}", ROUGH, {"tuning": {"match.frag_limit": 3}}, bots=3)
    path.unlink()
    visitor = party.join("solid")
    assert visitor.client.replica.game.setup.level == "deathmatch:arena.map"
    party.until(lambda: visitor.world.outcome.value == "won", 200)
    assert max(player.tally.score for player in visitor.world.players) == 3
    assert sorted(each.ping is None for each in visitor.client.members.values()) == [False, True, True, True]


@pytest.fixture
def playground():
    party = Party("playground", ROUGH)
    return party, party.join(), party.join()


def test_a_crate_is_spawned_carried_and_thrown_and_rests_in_the_same_place_for_all(playground):
    party, thrower, watcher = playground
    thrower.actions.append("travel airfield")
    watcher.actions.append("travel airfield")
    party.run(1)
    thrower.actions.append("spawn crate")
    party.run(2.5)
    crate = list(party.world.toys.bodies.props.values())[-1]
    start = crate.position
    thrower.fetch(crate)
    gaps = []
    thrower.plays = lambda _: Command(yaw=2.0)
    party.run(3)  # Until nothing about it changes.
    thrower.plays = lambda _: Command(move=(0.0, 1.0), yaw=2.0)
    party.run(1)
    thrower.after_tick = lambda _: gaps.append(
        thrower.world.toys.bodies.props[crate.id].position.flat_distance(thrower.player.pawn.body.position)
    )
    party.run(1)
    thrower.after_tick = None
    bearer = watcher.world.players[thrower.player.id].pawn.body.position
    assert watcher.world.toys.bodies.props[crate.id].position.flat_distance(bearer) < 1.2
    assert max(gaps) - min(gaps) < 0.2  # It keeps up with a bearer who is shown ahead of it.
    press(party, thrower, yaw=2.0, pitch=0.3, fire=True)
    party.until(lambda: watcher.saw(EventKind.THROW) and not crate.awake, 15)
    late = party.join()
    party.run(2)
    assert crate.id in late.world.toys.bodies.props
    assert crate.position.distance(start) > 5
    agree_on_props(party)


def test_pieces_and_their_pieces_are_the_same_shapes_for_all(playground):
    party, first, _ = playground
    world, toys = party.world, party.world.toys
    for _ in range(2):
        brittle = [prop for prop in toys.bodies.props.values() if prop.form.strength and not prop.linked]
        pieces = [prop for prop in brittle if prop.form.origin]
        whole = max(pieces or brittle, key=lambda prop: prop.form.volume)
        assert break_up(
            world, toys, whole, Blow(Vec3(0.1, 0.03, 0.0), Vec3(9.0, 0.0, 0.0), 50.0, 0), ZERO, ZERO
        )
        party.run(2)
    party.join()
    party.run(2)
    assert any(
        prop.form.origin and prop.form.origin[0].whole.origin
        for prop in first.world.toys.bodies.props.values()
    )
    agree_on_props(party)


def test_a_reset_is_for_the_host_alone_and_reaches_everyone():
    party = Party("playground", ROUGH, owner_key="mine")
    host, guest = party.join(password="mine"), party.join()
    guest.actions += ["spawn barrel", "reset_world"]
    party.run(1)
    assert not host.saw(EventKind.RESET)
    assert "Only the host" in guest.client.said[-1].text
    host.actions.append("reset_world")
    party.run(3)
    assert len(guest.saw(EventKind.RESET)) == 1
    agree_on_props(party)
    for ours, theirs in zip(party.world.toys.works, guest.world.toys.works, strict=True):
        if isinstance(ours, Woods):
            assert theirs.chunk in guest.world.space.chunks


def test_a_guest_drives_a_lap_and_is_seen_to():
    party = Party("playground", {"round_trip": 0.06, "jitter": 0.01, "loss": 0.05}, owner_key="mine")
    host, guest = party.join(password="mine"), party.join("driver")
    party.until(lambda: guest.saw(EventKind.LAP), 150)
    assert not guest.saw(EventKind.LAP_VOID)
    seen = host.world.players[guest.player.id]
    assert isinstance(seen.seat, Motor)
    assert (
        seen.seat.prop.position.distance(guest.on_server.seat.prop.position)
        < 0.3 * seen.seat.prop.velocity.length()
    )
    party.run(0.5)
    assert guest.player.seat.gauges()[0] != ("km/h", "0")


def test_a_guest_takes_off():
    party = Party("playground", {"round_trip": 0.06, "loss": 0.05})
    guest = party.join("pilot")
    party.until(lambda: isinstance(guest.player.seat, Plane) and guest.player.seat.height > 25, 60)
    assert guest.player.pawn.body.position.distance(guest.player.seat.prop.position) < 3


@pytest.mark.parametrize(("side", "sign"), [(6.0, 1), (-6.0, -1)])
def test_a_tone_sent_as_voice_arrives_panned(side, sign):
    party = Party("flat", ROUGH)
    talker, hearer, deaf = party.join(), party.join(hears=True), party.join()
    party.game.place(hearer.player.id, (0.0, 0.0, 0.0))
    party.game.place(talker.player.id, (side, 0.0, 0.0))
    party.run(1)
    mouth, ears, began = Caller(pitch=660, microphone=True), Caller(), party.now
    for _ in range(120):
        for packet in mouth.say(party.now - began):
            talker.client.speak(packet)
        party.tick()
        while hearer.client.voices:
            ears.voice.hear(*hearer.client.voices.popleft(), party.now - began)
        pawn = hearer.player.pawn
        mouths = {each.id: each.pawn.eye() for each in hearer.world.players}
        ears.listen(party.now - began, mouths, ear=Ear(pawn.eye(), pawn.aim().rightward()))
    heard = measure(ears.mixer.mix())
    assert heard.pitch == pytest.approx(660, abs=5)
    assert heard.pan * sign > 0.5
    assert not deaf.client.voices
    assert not talker.client.voices


def test_the_fight_waits_for_menus_but_not_for_ever():
    party = Party("yard", owner_key="mine", bots=1)
    owner, guest = party.invite(name="Ann", password="mine"), party.invite(name="Bob")
    owner.client.is_busy = guest.client.is_busy = True
    party.run(10)
    assert (party.world.enemies, party.world.clock, party.server.match.bots) == ([], 0, {})
    assert guest.client.note in ("The fight waits for Ann, Bob", "The fight waits for Bob, Ann")
    party.run(40)
    assert (party.world.enemies, guest.client.note) == ([], "The fight waits for Ann")
    owner.client.is_busy = False
    party.run(3)
    assert party.world.enemies
    assert (guest.client.note, len(party.server.match.bots)) == ("", 1)


def test_coming_back_is_no_retry():
    party = Party("yard", setup={"god": True})
    visitor, _ = party.join(), party.join()
    visitor.cut()
    party.run(4)
    visitor.cut(False)
    party.run(2)
    assert visitor.world.enemies
    assert not visitor.saw(EventKind.RETRY)


def test_a_driver_keeps_their_seat_through_a_short_silence():
    party = Party("playground")
    driver = party.join("driver")
    party.until(lambda: driver.player.seat, 20)
    driver.cut()
    party.run(4)
    driver.cut(False)
    party.run(1)
    assert driver.on_server.seat is not None


def test_a_hold_on_a_prop_is_seen_from_afar(playground):
    party, climber, watcher = playground
    watcher.actions.append("travel airfield")
    climber.plays = lambda _: Command(move=(0.0, 1.0), yaw=climber.player.pawn.yaw)
    real, space = climber.on_server.pawn, party.world.space
    party.until(lambda: any(party.world.toys.stood_in_for), 10)
    climber.plays = None
    party.run(1)
    chunk = len(party.world.toys.scenery.chunks) + next(
        slot for slot, prop in enumerate(party.world.toys.stood_in_for) if prop
    )
    real.ledge = Hold(space, chunk, real.eye(), Vec3(0.0, 0.0, 1.0))
    party.run(1)
    seen = watcher.world.players[climber.player.id].pawn.ledge
    assert seen.point(watcher.world.space).distance(real.ledge.point(space)) < 0.01
