import ctypes

import pytest
from menus import Arrows, bare_seat, labels

from kickback.app.hosts.host import Typed
from kickback.app.hosts.sdl import sdl2
from kickback.app.menus.text_field import Field, ask_for_text
from kickback.formats.errors import InputError


@pytest.fixture
def asked(gpu):
    """A seat at a question that takes anything but "no", and its answers."""
    seat, answers = bare_seat(gpu), []

    def accept(text):
        if text == "no":
            raise InputError("Not that")
        answers.append(text)

    ask_for_text(seat.app, "Question", Field("", 12), accept)
    return seat, answers


def test_text_is_typed_pasted_and_edited_at_the_caret(asked):
    seat, answers = asked
    seat.type("xwd")
    assert seat.host.taking_text
    seat.tap("ArrowLeft")
    seat.frame(Typed("Or\u202el!\r\n"))
    seat.tap("Backspace", "Home", "Delete", "End")
    seat.frame(Typed(" and all that does not fit"))
    seat.tap("Enter")
    assert (answers, seat.title) == (["wOrld and al"], "Kickback")


def test_text_that_is_refused_stays_to_be_mended_and_leaving_gives_none(asked):
    seat, answers = asked
    seat.type("no")
    seat.tap("Enter")
    assert (seat.title, seat.app.notice, seat.app.menu.page().shown.text) == ("Question", "Not that", "no")
    seat.tap("Escape")
    assert (answers, seat.title) == ([], "Kickback")


def test_a_pad_picks_small_letters_capitals_and_signs(asked):
    seat, answers = asked
    pad = Arrows(seat, "Pad", "PadA", "PadB")
    for label in ("k", "Shift", "B", ":", "Done"):
        next(row for row in pad.visit_rows() if labels(seat)[row] == label)
        pad.choose()
    assert answers == ["kB:"]


def test_a_secret_is_not_shown():
    field = Field("sesame", 20, is_secret=True)
    assert field.shown().text == field.row("", "", print).value == "\N{BULLET}" * 6


@pytest.mark.parametrize(("taking", "typed"), [(True, [Typed("pasted ü")]), (False, [])])
def test_the_desktop_pastes_only_into_a_field(opengl, taking, typed):
    if opengl.on_screen:
        pytest.skip("it would replace what is on this desktop's clipboard")
    sdl2.SDL_SetClipboardText("pasted ü".encode())
    event = sdl2.SDL_Event(type=sdl2.SDL_KEYDOWN)
    key = event.key.keysym
    key.sym, key.scancode, key.mod = sdl2.SDLK_v, sdl2.SDL_SCANCODE_V, sdl2.KMOD_LCTRL
    opengl.take_text(taking)
    sdl2.SDL_PushEvent(ctypes.byref(event))
    heard = opengl.poll(0.0)
    opengl.take_text(False)
    assert [each for each in heard if isinstance(each, Typed)] == typed
