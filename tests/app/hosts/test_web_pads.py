import pytest

from kickback.app.hosts.host import (
    NINTENDO,
    PLAYSTATION,
    XBOX,
    Button,
    FromPad,
    Plugged,
    Stick,
    Trigger,
    Unplugged,
)
from kickback.app.hosts.web_pads import PadState, WebPads

XBOX_IN_CHROME = "Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 02fd)"


def pad(down=None, axes=(0, 0, 0, 0), label=XBOX_IN_CHROME, number=0, is_standard=True):
    return PadState(number, label, is_standard, [(down or {}).get(index, 0) for index in range(17)], axes)


def test_the_press_that_reveals_a_pad_does_nothing_and_later_ones_play():
    pads = WebPads(print)
    assert pads.read([pad({0: 1})], 0.0) == [Plugged("Xbox Wireless Controller")]
    assert pads.read([pad({0: 1})], 1.0) == []
    assert pads.read([pad({7: 0.6, 15: 1}, (0, 0, 1, 0))], 2.0) == [
        Button(2.0, "PadA", False),
        Button(2.0, "PadRT", True),
        Trigger(2.0, "PadRT", 0.6),
        Button(2.0, "PadRight", True),
        Stick(2.0, "right", 1, 0),
    ]
    assert pads.read([], 3.0) == [Unplugged(3.0)]


@pytest.mark.parametrize(
    ("label", "name", "make"),
    [
        (XBOX_IN_CHROME, "Xbox Wireless Controller", XBOX),
        (
            "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
            "Wireless Controller",
            PLAYSTATION,
        ),
        ("054c-0ce6-Wireless Controller", "Wireless Controller", PLAYSTATION),
        ("57e-2009-Gamepad", "Gamepad", NINTENDO),
        ("DualSense Extended Gamepad", "DualSense Extended Gamepad", PLAYSTATION),
    ],
)
def test_a_pad_is_known_by_each_browsers_label(label, name, make):
    pads = WebPads(print)
    assert (pads.read([pad(label=label)], 0.0), pads.make) == ([Plugged(name)], make)


def test_a_pad_whose_buttons_are_unknown_is_mentioned_once_and_never_steers():
    told = []
    pads = WebPads(told.append)
    strange = pad({0: 1}, (0, 0, -1, -1), "Old stick (Vendor: 0079 Product: 0006)", is_standard=False)
    assert pads.read([strange], 0.0) + pads.read([strange], 1.0) + pads.read([], 2.0) == []
    assert ["Old stick" in line for line in told] == [True]


def test_pads_that_are_told_apart_are_all_heard_at_once():
    pads = WebPads(print)
    pads.read([pad(number=0), pad(number=3)], 0.0)
    pads.set_apart(True)
    assert pads.read([pad({7: 0.1}, (0.2, 0, 0, 0), number=0), pad({0: 1}, (0, 1, 0, 0), number=3)], 1.0) == [
        FromPad(0, Trigger(1.0, "PadRT", 0.1)),
        FromPad(3, Button(1.0, "PadA", True)),
        FromPad(0, Stick(1.0, "left", 0.2, 0)),
        FromPad(3, Stick(1.0, "left", 0, 1)),
    ]
    assert pads.read([pad({0: 1}, (0, 1, 0, 0), number=3)], 2.0) == [FromPad(0, Unplugged(2.0))]
