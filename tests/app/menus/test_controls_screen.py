import pytest
from seat import Blind, Seat

from kickback import Game
from kickback.app.input.actions import ACTIONS
from kickback.app.input.bindings import Bindings, key_name
from kickback.app.menus.controls_screen import controls_page
from kickback.app.run import LiveRun
from kickback.formats.codes import CODES, KEYS, PAD
from kickback.formats.layouts import DEFAULTS, LEFT_HANDED, PLAYGROUND, SHOOTER
from kickback.formats.rebinding import Binding
from kickback.formats.settings import load_settings


@pytest.fixture
def seat(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")), display=Blind, fps=20)
    seat.app.interrupt(controls_page)
    return seat


def choose(seat, *labels):
    for label in labels:
        seat.choose(label)


def bound(seat, *actions, device=KEYS):
    return [seat.app.seat.bindings.layouts[device][action] for action in actions]


def after(seat, *codes):
    """The commands that a tap of each gives, back in the fight."""
    seat.app.resume()
    tick = seat.game.tick
    seat.tap(*codes)
    seat.frame()
    return seat.commands()[tick:]


def test_every_action_has_a_row_and_every_code_a_name_of_its_own():
    assert set(ACTIONS) == {action for layouts in DEFAULTS.values() for action in layouts[KEYS]}
    for codes in CODES.values():
        assert len({key_name(code) for code in codes}) == len(codes)


def test_a_new_key_works_at_once_shows_in_prompts_and_is_saved(seat):
    choose(seat, "Keys", "Jump", "First")
    seat.tap("Mouse3")
    assert seat.app.keys["jump"] == "MOUSE 3"
    assert not any(command.jump for command in after(seat, "Space"))
    assert any(command.jump for command in after(seat, "Mouse3"))
    seat.app.close()
    assert not load_settings()[1]
    assert load_settings()[0].bindings == seat.app.settings.bindings != ()


@pytest.mark.parametrize(
    ("answer", "jump", "next_gun"),
    [
        ("Swap them", ("WheelDown",), ("Space",)),
        ("Take it", ("WheelDown",), ()),
        ("Cancel", ("Space",), ("WheelDown",)),
    ],
)
def test_a_clash_is_put_to_the_player(seat, answer, jump, next_gun):
    choose(seat, "Keys", "Jump", "First")
    seat.tap("WheelDown")
    assert seat.app.menu.page().subtitle == "WHEEL DOWN is bound to Next gun"
    seat.choose(answer)
    assert (seat.title, bound(seat, "jump", "next_gun")) == ("Jump", [jump, next_gun])


def test_an_action_keeps_two_distinct_keys_which_can_change_places_and_be_cleared(seat):
    choose(seat, "Keys", "Jump")
    for slot, code, codes in [
        ("Second", "Space", ("Space",)),
        ("Second", "NumpadEnter", ("Space", "NumpadEnter")),
        ("First", "NumpadEnter", ("NumpadEnter", "Space")),
        ("Second", "KeyJ", ("NumpadEnter", "KeyJ")),
    ]:
        seat.choose(slot)
        seat.tap(code)
        assert bound(seat, "jump") == [codes]
    choose(seat, "Clear J", "Clear NUM ENTER")
    assert seat.app.keys["jump"] == "UNBOUND"


def test_escape_start_the_other_device_or_waiting_calls_a_binding_off(seat):
    for page, codes in (("Keys", ("Escape", "PadA")), ("Pad buttons", ("PadStart", "KeyJ"))):
        choose(seat, page, "Jump")
        for code in codes:
            seat.choose("First")
            seat.tap(code)
            assert (seat.title, seat.app.seat.listening) == ("Jump", None)
        seat.tap("Escape", "Escape")
    choose(seat, "Keys", "Jump", "First")
    seat.frames += 6 * seat.fps
    seat.tap("KeyJ")
    assert seat.app.settings.bindings == ()


def test_a_pad_rebinds_itself_and_a_shortcut_never_takes_a_button_from_the_menus(seat):
    for label in ("Pad buttons", "Screenshot", "First"):
        seat.choose_by_pad(label)
    seat.tap("PadB")
    seat.choose_by_pad("Take it")
    assert bound(seat, "screenshot", "crouch", device=PAD) == [("PadB",), ()]
    seat.tap("PadB")
    assert (seat.title, seat.app.notice) == ("Pad buttons", "")


def test_the_left_handed_preset_plays_and_the_default_undoes_it(seat):
    choose(seat, "Keys", "Preset", "Left-handed")
    assert (seat.app.menu.page().items[0].value, seat.app.keys["move"]) == ("Left-handed", "I J K L")
    assert {command.move for command in after(seat, "KeyW", "KeyK")} == {(0, 0), (0, -1)}
    seat.app.interrupt(controls_page)
    choose(seat, "Keys", "Preset", "Default")
    assert seat.app.settings.bindings == ()


def test_a_key_clashes_only_within_its_own_context(seat):
    choose(seat, "In the playground", "Keys", "Ping", "First")
    seat.tap("F6")  # It clears a wave, in the shooter.
    seat.choose("First")
    seat.tap("KeyG")
    assert seat.app.menu.page().subtitle == "G is bound to Spawn menu"
    seat.choose("Swap them")
    seat.app.close()
    layout = Bindings(load_settings()[0].bindings, PLAYGROUND).layouts[KEYS]
    assert (layout["ping"], layout["spawn_menu"]) == (("KeyG",), ("F6",))
    assert seat.app.seat.bindings.layouts == DEFAULTS[SHOOTER]


@pytest.mark.parametrize("has_own", [False, True])
def test_a_preset_goes_to_the_other_context_too_but_for_what_has_been_rebound_there(seat, has_own):
    own = (Binding(PLAYGROUND, KEYS, "ping", ("Mouse3",)),) * has_own
    seat.app.change_settings(bindings=own)
    choose(seat, "Keys", "Preset", "Left-handed")
    expected = LEFT_HANDED[PLAYGROUND] | {each.action: each.codes for each in own}
    assert seat.app.seat.bindings_in(PLAYGROUND).layouts[KEYS] == expected
