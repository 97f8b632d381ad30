"""The app on a server, worked by keys."""

import time

import pytest
from online import ROUGH, Party
from seat import Blind, Seat
from servers import running_server
from voices import ToneHeadset

from kickback import Command
from kickback.app.hosts.host import Typed
from kickback.app.run import TitleRun
from kickback.formats.setup import Setup
from kickback.net.address import parse_address
from kickback.net.client import Client
from kickback.net.transport import dial
from kickback.sim.combat.harm import Ring
from kickback.sim.events import EventKind
from kickback.view.display import Display


class Online(Seat):
    """Its frames are the party's ticks."""

    def __init__(self, gpu, party, display=Blind, **settings):
        self.party = party
        super().__init__(gpu, display=display, **settings)
        self.host.dial = lambda address, now: dial(address, now, socket=party.weather.socket())

    def frame(self, *inputs):
        self.party.tick()
        super().frame(*inputs)

    @property
    def on_server(self):
        return self.party.world.players[self.app.player.id]

    def paste(self, text):
        self.frame(Typed(text))
        self.tap("Enter")

    def call(self):
        for label in ("Play together", "Join a game", "Join by address"):
            self.choose(label)
        self.paste(f" {self.party.listener.address}\n")

    def join(self):
        self.call()
        self.until(lambda: self.app.online and self.app.online.client.clock.is_running)
        if self.title == "Armory":
            self.tap("Escape")
        self.wait(0.5)
        return self

    def until(self, done):
        while not done():
            assert self.now < 90.0
            self.frame()

    def labels(self):
        return [item.label for item in self.app.menu.page().items]

    def why(self):
        return self.app.menu.page().panels[0].text


def test_joining_late_walking_and_firing_are_seen_by_another(gpu):
    party = Party("yard", ROUGH, {"god": True})
    other = party.join("solid")
    party.run(8)
    seat = Online(gpu, party, Display).join()
    start = seat.on_server.pawn.body.position
    assert seat.app.seat.controls.look(seat.app.settings, 1.0)[0] == pytest.approx(
        seat.on_server.pawn.yaw, abs=1e-3
    )
    seat.down("KeyD")
    seat.tap("Mouse1")
    assert seat.app.player.pawn.gun.ammo < seat.on_server.pawn.gun.ammo  # At once, before the server knows.
    seat.wait(1)
    assert other.world.players[seat.app.player.id].pawn.body.position.distance(start) > 2
    assert seat.app.player.id in {event.player for event in other.saw(EventKind.FIRE)}
    assert seat.app.world.enemies
    assert not seat.game.ranked


def test_a_ring_of_fire_is_shown_to_one_who_has_yet_to_be_taught_to_jump_it(gpu):
    party = Party("boss:warden", setup={"god": True})
    seat = Online(gpu, party).join()
    seat.until(lambda: any(isinstance(danger.shape, Ring) for danger in seat.app.world.dangers))
    seat.until(lambda: not seat.app.world.dangers)
    assert seat.app.online is not None


def test_a_teammates_moves_teach_nobody_else(gpu):
    party = Party("yard", setup={"god": True})
    other = party.join(lambda visitor: Command((0.0, 1.0), dash=visitor.client.clock.tick % 60 < 5))
    seat = Online(gpu, party).join()
    seat.wait(3)
    assert other.saw(EventKind.DASH)
    assert not seat.app.tutor.learnt.taught


def test_a_password_is_asked_for_until_it_is_right(gpu):
    seat = Online(gpu, Party("flat", password="secret"))
    seat.call()
    seat.wait_for("Password")
    seat.paste("guess")
    seat.wait_for("Password")
    assert seat.app.menu.page().subtitle == "The password is wrong."
    seat.paste("secret")
    seat.wait_for(None)
    assert seat.app.online is not None


def test_the_menu_pauses_nothing_and_leaving_is_seen(gpu):
    party = Party("flat")
    other, seat = party.join(), Online(gpu, party).join()
    seat.tap("Escape")
    tick = seat.app.world.tick
    seat.wait(1)
    assert seat.app.world.tick - tick >= 55
    assert "Start over" not in seat.labels()
    seat.choose("Leave the game")
    seat.wait_for("Kickback")
    seat.wait(0.2)
    assert other.client.said[-1].text == "Player 2 has left"
    assert seat.app.online is None


def test_chat_is_typed_without_moving_and_can_be_muted(gpu):
    party = Party("flat")
    other, seat = party.join(name="Ann"), Online(gpu, party, Display).join()
    start = seat.on_server.pawn.body.position
    seat.tap("Enter")
    seat.type("was it d")
    seat.tap("Enter")
    other.client.say("{jump} <b>")
    seat.wait(0.3)
    assert "was it d" in [said.text for said in other.client.said]
    assert (seat.title, seat.on_server.pawn.body.position) == (None, start)
    assert "{jump} <b>" in [line.text for line in seat.app.online.chat if line.name == "Ann"]

    seat.tap("Escape")
    for label in ("Players", "Ann", "Mute"):
        seat.choose(label)
    assert "Kick" not in seat.labels()
    other.client.say("again")
    seat.wait(0.3)
    assert "again" not in [line.text for line in seat.app.online.chat]


@pytest.mark.parametrize("microphone", [False, True])
def test_the_talk_key_sends_voice_only_once_the_microphone_is_on(gpu, microphone):
    party = Party("flat")
    other, seat = party.join(hears=True), Online(gpu, party, **({"microphone": True} if microphone else {}))
    seat.host.headset = ToneHeadset(lambda: seat.now)
    seat.join()
    assert not other.client.voices
    seat.down("KeyB")
    seat.wait(1)
    assert (len(other.client.voices) > 15, seat.host.headset.openings) == (microphone, int(microphone))


def test_a_server_that_dies_ends_at_the_title_with_the_reason(gpu):
    party = Party("flat")
    seat = Online(gpu, party).join()
    party.server_is_up = False
    seat.wait(3.2)
    assert seat.app.notice == "Waiting for the server: 3 s"
    seat.wait_for("Disconnected")
    assert seat.why() == "The server has stopped answering, and could not be reached again."
    seat.tap("Escape")
    assert (seat.title, type(seat.app.run)) == ("Kickback", TitleRun)


def test_a_lost_wave_is_retried_and_a_won_match_is_followed_by_the_next(gpu):
    party = Party("yard", ROUGH, {"tuning": {"player.health": 1.0}})
    seat = Online(gpu, party).join()
    seat.wait_for("Team down")
    seat.wait(1.1)
    seat.choose("Retry the wave")
    seat.wait_for(None)
    assert seat.app.player.alive()

    party.server.begin_round(Setup(level="deathmatch", tuning={"match.time_limit": 2.0}))
    party.join(lambda _: Command(), name="Ann")
    seat.wait_for("A draw")
    assert {line.label for line in seat.app.menu.page().panels[0].lines} == {"Ann", "Player"}
    ended = seat.app.world
    seat.until(lambda: seat.app.world is not ended and seat.app.is_playing())


def test_the_playgrounds_menus_act_on_the_server(gpu):
    party = Party("playground", ROUGH)
    seat = Online(gpu, party, Display).join()
    before = len(party.world.toys.bodies.props)
    seat.app.spawner.open()
    seat.tap("Enter")
    seat.wait(1)
    assert len(seat.app.world.toys.bodies.props) == len(party.world.toys.bodies.props) > before


def test_hosting_starts_a_real_server_that_others_join_and_are_kicked_from(gpu):
    def frames_until(seat, done):
        deadline = time.monotonic() + 120
        while not done():
            assert time.monotonic() < deadline, seat.title
            time.sleep(1 / 60)
            seat.frame()
            if guest:
                guest.poll(time.monotonic())
                guest.flush(time.monotonic())

    host, guest = Seat(gpu, display=Blind), None
    host.app.lobby.port = 0
    for label in ("Play together", "Host a game", "Start"):
        host.choose(label)
    try:
        frames_until(host, lambda: host.app.online and host.app.online.client.clock.is_running)
        assert (host.title, host.app.world.clock) == ("Players", 0)
        host.choose("Copy the address")
        address = parse_address(host.host.clipboard)
        guest = Client(lambda now: dial(address, now), time.monotonic(), "Ann")
        frames_until(host, lambda: len(host.app.online.client.members) == 2)
        host.choose("Ann"), host.choose("Kick")
        frames_until(host, lambda: guest.ended)
        assert guest.ended == "the host has kicked you from the server"

        guest = Client(lambda now: dial(address, now), time.monotonic(), "Ann")
        frames_until(host, lambda: guest.replica and len(host.app.online.client.members) == 2)
        host.tap("Escape", "Escape")
        host.choose("Change the game"), host.choose("Mode"), host.choose("Start")
        frames_until(host, lambda: guest.replica.world.stage.level.deathmatch and host.app.is_playing())
        host.tap("Escape")
        host.choose("Stop hosting")
        assert host.title == "Stop hosting?"
        host.choose("Stop hosting")
        frames_until(host, lambda: guest.ended)
        assert guest.ended == "the host has stopped the server"
    finally:
        host.app.close()


def test_a_game_on_the_network_is_listed_and_joined(gpu):

    seat = Seat(gpu, display=Blind)
    with running_server("flat", "--lan", "--name", "Ann's <game>") as server:
        seat.choose("Play together"), seat.choose("Join a game")
        deadline = time.monotonic() + 120
        while seat.app.online is None:
            assert time.monotonic() < deadline
            time.sleep(1 / 60)
            seat.frame()
            if seat.title == "Join a game" and "Ann's <game>" in [
                item.label for item in seat.app.menu.page().items
            ]:
                seat.choose("Ann's <game>")
        assert str(seat.app.online.address) == server.address
        seat.frame()
        seat.app.close()
    assert seat.app.lobby.browser is None


def test_online_the_panels_tune_only_the_view_and_stop_nothing(gpu, home):
    home.mkdir(exist_ok=True)
    (home / "tuning.toml").write_text("movement.gravity = 1")
    seat = Online(gpu, Party()).join()
    seat.tap("F1")
    tick = seat.game.tick
    for words in ("movement.friction", "lighting.bloom"):
        seat.frame(Typed(words))
        seat.tap("ArrowRight", "Escape")
    seat.wait(0.3)
    assert seat.app.tuner.live.values == {"movement.gravity": 1, "lighting.bloom": 1.1}
    assert seat.app.player.pawn.tuning.gravity == seat.on_server.pawn.tuning.gravity > 1
    assert seat.game.tick > tick + 15
