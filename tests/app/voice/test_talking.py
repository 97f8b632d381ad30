"""The key, the setting and the signs, in the real app."""

import numpy as np
import pytest
from seat import Blind, Seat
from voices import Call, ToneHeadset

from kickback import Game
from kickback.app.hosts.host import FocusLost
from kickback.app.menus.name_screen import name_entry
from kickback.app.run import LiveRun
from kickback.formats.rebinding import Binding
from kickback.view.audio.offline import OfflineMixer


def seated(gpu, **options):
    seat = Seat(gpu, LiveRun(Game("flat")), display=Blind, **options)
    seat.host.headset = ToneHeadset(lambda: seat.now)
    return seat


@pytest.mark.parametrize("code", ["KeyB", "PadRB"])
def test_the_key_talks_while_it_is_held_even_in_a_menu(gpu, code):
    seat = seated(gpu, bindings=(Binding("shooter", "pad", "talk", ("PadRB",)),))
    seat.down(code)
    assert seat.app.seat.talking
    seat.tap("Escape")
    assert seat.app.seat.talking
    seat.up(code)
    assert not seat.app.seat.talking
    seat.down(code)
    assert seat.app.seat.talking
    seat.frame(FocusLost(seat.now))
    assert not seat.app.seat.talking


def test_typing_its_letter_does_not_talk(gpu):
    seat = seated(gpu)
    seat.app.open(name_entry)
    seat.down("KeyB")
    assert seat.app.menu.is_typing()
    assert not seat.app.seat.talking


def test_the_menu_turns_the_microphone_on_and_closing_the_game_shuts_it(gpu):
    seat = seated(gpu)
    voice = seat.app.open_voice()
    voice.outgoing(True)
    assert seat.host.headset.openings == 0
    assert "Settings" in seat.app.notice
    seat.tap("Escape")
    for label in ("Settings", "Sound", "Microphone"):
        seat.choose(label)
    voice.outgoing(True)
    assert seat.host.headset.is_open
    seat.app.close()
    assert not seat.host.headset.is_open


@pytest.mark.parametrize("paused", [False, True])
def test_sending_and_speaking_each_have_a_sign(gpu, paused):
    seat = seated(gpu, size=(640, 360), microphone=True)
    seat.app._mixer = OfflineMixer()
    voice = seat.app.open_voice()
    seat.tap(*["Escape"] * paused)

    def count(colour):
        seat.app.draw()
        return np.count_nonzero(np.abs(seat.pixels()[:, 480:, :3] - colour).max(axis=2) < 70)

    red, green = (255, 59, 59), (93, 255, 160)
    assert count(red) == count(green) == 0
    voice.outgoing(True)
    assert (count(red) > 200, count(green)) == (True, 0)
    voice.hear(3, Call().talk(0.3).sent[-1][1], 0.0)
    assert count(green) > 0
