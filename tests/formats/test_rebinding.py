from random import Random

import pytest

from kickback.formats.codes import CODES, KEYS, PAD, PAUSING
from kickback.formats.layouts import CAR, DEFAULTS, LEFT_HANDED, PLANE, PLAYGROUND, SHOOTER, SPARE
from kickback.formats.rebinding import MOST_CODES, layout_of, with_layout
from kickback.formats.settings import load_settings, save_bindings, save_settings

LAYOUTS = [
    *((context, device, layout) for context, both in DEFAULTS.items() for device, layout in both.items()),
    *((context, KEYS, layout) for context, layout in LEFT_HANDED.items()),
]


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def changes():
    """How the file's layouts differ from the defaults, and its problems."""
    settings, problems = load_settings()
    return {
        action: codes
        for device, defaults in DEFAULTS[SHOOTER].items()
        for action, codes in layout_of(settings.bindings, SHOOTER, device).items()
        if codes != defaults[action]
    }, problems


def bind(device=KEYS, **codes):
    rebound = load_settings()[0].bindings
    layout = layout_of(rebound, SHOOTER, device) | codes
    save_bindings(rebound, with_layout(rebound, SHOOTER, device, layout))


@pytest.mark.parametrize(("context", "device", "layout"), LAYOUTS)
def test_no_preset_has_a_clash_or_takes_a_key_that_is_promised_elsewhere(context, device, layout):
    codes = [code for bound in layout.values() for code in bound]
    assert len(codes) == len(set(codes))
    assert set(codes) <= set(CODES[device]) - {PAUSING[device]}
    assert device == PAD or layout["panels"] == ("F1",)
    assert ("KeyM" in codes) == (layout.get("world_map") == ("KeyM",))
    assert device == PAD or "F3" in layout["camera"]
    assert list(layout) == list(DEFAULTS[context][KEYS])
    assert all((device == KEYS) <= len(bound) <= MOST_CODES for bound in layout.values())


def test_bindings_come_back_as_saved_and_a_default_leaves_no_line():
    left_handed = with_layout((), SHOOTER, KEYS, LEFT_HANDED[SHOOTER])
    both = with_layout(left_handed, SHOOTER, PAD, DEFAULTS[SHOOTER][PAD] | {"jump": (), "walk": ("PadA",)})
    save_bindings((), both)
    save_settings({"fov": 90.0})
    settings, problems = load_settings()
    assert (settings.bindings, settings.fov, problems) == (both, 90, [])
    save_bindings(both, ())
    assert load_settings()[0].bindings == ()


def test_each_context_has_its_own_tables_and_its_own_clashes(path):
    path.write_text('[shooter.keys]\nuse = "h"\n[playground.keys]\nping = "h"\npush = "h"\ndash = "j"\n')
    settings, (clash, stranger) = load_settings()
    assert layout_of(settings.bindings, PLAYGROUND, KEYS) == DEFAULTS[PLAYGROUND][KEYS] | {"ping": ("KeyH",)}
    assert changes()[0] == {"use": ("KeyH",)}
    assert "playground.keys.push: KeyH is already bound to ping" in clash
    assert "playground.keys: unknown action 'dash'" in stranger


def test_a_file_that_uses_the_cameras_keys_for_other_things_keeps_them_without_complaint(path):
    path.write_text('[shooter.keys]\nscreenshot = "F3"\nnext_gun = "Equal"\n')
    assert changes() == ({"screenshot": ("F3",), "next_gun": ("Equal",), "camera": (), "zoom_in": ()}, [])


def test_a_file_that_uses_the_keys_of_the_bag_and_the_map_keeps_them_without_complaint(path):
    path.write_text('[playground.keys]\nping = "m"\npush = "Tab"\n[playground.pad]\nwalk = "PadBack"\n')
    settings, problems = load_settings()
    keys, pad = (layout_of(settings.bindings, PLAYGROUND, device) for device in (KEYS, PAD))
    assert (keys["ping"], keys["push"], pad["walk"], problems) == (("KeyM",), ("Tab",), ("PadBack",), [])
    assert (keys["bag"], keys["world_map"], pad["bag"]) == (("KeyI",), (), ())


def test_keys_may_be_written_as_a_person_says_them(path):
    path.write_text(
        '[shooter.keys]\njump = ["space", "mouse 3"]\nuse = "h"\nslot_1 = 6\n[shooter.pad]\nwalk = "l3"'
    )
    wanted = {"jump": ("Space", "Mouse3"), "use": ("KeyH",), "slot_1": ("Digit6",), "walk": ("PadL3",)}
    assert changes() == (wanted, [])


@pytest.mark.parametrize(
    ("line", "cause", "kept"),
    [
        ('jump = "Spcae"', "shooter.keys.jump: unknown key 'Spcae'; did you mean Space", {}),
        ('jump = ["Spcae", "J"]', "unknown key 'Spcae'", {"jump": ("KeyJ",)}),
        ('jmup = "J"', "shooter.keys: unknown action 'jmup'; did you mean jump", {}),
        ('jump = "Esc"', "Escape always pauses", {}),
        ('jump = "PadA"', "unknown key 'PadA'", {}),
        ('jump = "H"', "shooter.keys.jump: KeyH is already bound to use", {}),
        ('jump = ["J", "L", "O"]', "KeyO is one too many", {"jump": ("KeyJ", "KeyL")}),
        ("jump = {a = 1}", "unknown key {'a': 1}", {}),
        ('jump = "G"', "grenade is left unbound, as jump has taken KeyG", {"jump": ("KeyG",), "grenade": ()}),
        ("[shooter.mouse]", "unknown device 'mouse'", {}),
        ("[[shooter.pad]]", "shooter.pad must be a table", {}),
    ],
)
def test_a_bad_binding_is_reported_by_its_key_and_costs_only_itself(line, cause, kept, path):
    path.write_text(f'fov = 90\n[shooter.keys]\nuse = "H"\n{line}\n')
    bound, (problem,) = changes()
    assert bound == {"use": ("KeyH",), **kept}
    assert cause in problem
    assert load_settings()[0].fov == 90


@pytest.mark.parametrize(
    "text",
    [
        '[shooter.keys]\nuse = "h"  # Mine.\njmup = "J"\n',
        'shooter.keys.use = "h"  # Mine.\nshooter.keys.jmup = "J"\n',
        '[shooter]\nkeys = {use = "h", jmup = "J"}  # Mine.\n',
        '[shooter.keys]\nuse = "h"  # Mine.\njmup = "J"\n[notes]\n[shooter.pad]\n',
    ],
)
def test_saving_a_binding_keeps_the_lines_round_it_however_the_table_is_written(text, path):
    path.write_text(text)
    bind(dash=("Mouse5",))
    save_settings({"fov": 90.0})
    assert changes()[0] == {"use": ("KeyH",), "dash": ("Mouse5",)}
    bind(dash=("ShiftLeft",))
    assert changes()[0] == {"use": ("KeyH",)}
    assert load_settings()[0].fov == 90
    assert all(kept in path.read_text() for kept in ('"h"', "# Mine.", 'jmup = "J"'))


@pytest.mark.parametrize(
    "text",
    [
        'shooter.keys.jump = "J"\nfov = 90\n',
        'shooter.keys.jump = "J"\nfov = 90\nshooter.keys.dash = "ShiftLeft"',
        'shooter = {keys = {jump = "J"}}\nfov = 90\n',
        'fov = 90\r\n[shooter]\r\nkeys.jump = "J"\r\n',
        'fov = 90\n[shooter.keys]\njump = "J"\n[notes]\nodd = nan',
    ],
)
def test_a_new_table_swallows_no_other_line(text, path):
    path.write_bytes(text.encode())
    bind(PAD, walk=("PadL3",))
    save_settings({"volume": 0.5})
    assert changes()[0] == {"jump": ("KeyJ",), "walk": ("PadL3",)}
    assert (load_settings()[0].fov, load_settings()[0].volume) == (90, 0.5)


def in_playground(path, text, device=KEYS):
    """How a file's layout differs from the default there."""
    path.write_text(text)
    settings, problems = load_settings()
    assert not problems
    layout = layout_of(settings.bindings, PLAYGROUND, device)
    return {
        action: codes for action, codes in layout.items() if codes != DEFAULTS[PLAYGROUND][device][action]
    }


def test_a_file_from_before_the_playground_moves_and_handles_things_there_by_its_own_keys(path):
    keys = {"forward": "e", "left": "s", "back": "d", "right": "f", "use": "w", "punch": "a"}
    lines = "".join(f'{action} = "{key}"\n' for action, key in keys.items())
    assert in_playground(path, f'[shooter.keys]\n{lines}screenshot = "F10"\nwalk = []\n') == {
        **{"forward": ("KeyE",), "left": ("KeyS",), "back": ("KeyD",), "right": ("KeyF",)},
        **{"push": ("KeyW",), "pick_up": ("KeyA",), "screenshot": ("F10",), "walk": ()},
    }


def test_what_is_displaced_there_gets_what_was_left(path):
    text = '[shooter.pad]\njump = "lb"\ngrapple = "a"\n'
    assert in_playground(path, text, PAD) == {"jump": ("PadLB",), "next_gun": ("PadA",)}


def test_the_shooters_left_handed_keys_give_the_playground_its_own():
    rebound = with_layout((), SHOOTER, KEYS, LEFT_HANDED[SHOOTER])
    assert layout_of(rebound, PLAYGROUND, KEYS) == LEFT_HANDED[PLAYGROUND]


def test_what_is_bound_in_the_playground_stays(path):
    text = '[shooter.keys]\njump = "j"\nfire = "l"\n[playground.keys]\njump = "Space"\nping = "l"\n'
    assert in_playground(path, text) == {"ping": ("KeyL",)}


@pytest.mark.parametrize("device", [KEYS, PAD])
def test_no_shuffle_of_the_shooter_makes_a_clash_there_loses_an_action_or_bars_a_layout(device):
    usual, there = DEFAULTS[PLAYGROUND][device], DEFAULTS[SHOOTER][device]
    for seed in range(100):
        codes = [code for code in CODES[device] if code != PAUSING[device]]
        Random(seed).shuffle(codes)
        shuffled = {action: tuple(codes.pop() for _ in bound) for action, bound in there.items()}
        rebound = with_layout((), SHOOTER, device, shuffled)
        layout = layout_of(rebound, PLAYGROUND, device)
        used = [code for bound in layout.values() for code in bound]
        assert len(used) == len(set(used))
        assert all(layout[action] for action in usual if usual[action] and action not in SPARE)
        assert layout_of(with_layout(rebound, PLAYGROUND, device, usual), PLAYGROUND, device) == usual


def test_a_pad_with_no_button_to_spare_still_gets_out_of_a_vehicle(path):
    shooter = 'back = "y"\nright = "a"\nstart_over = "x"\njump = []\npunch = []\nreload = []\n'
    path.write_text(f'[shooter.pad]\n{shooter}[playground.pad]\nfield_guide = "PadUp"\nzoom_in = []\n')
    bindings = load_settings()[0].bindings
    assert all(layout_of(bindings, context, PAD)["get_out"] for context in (CAR, PLANE))


def test_the_armorys_key_takes_nothing_from_the_playground(path):
    assert in_playground(path, '[shooter.pad]\narmory = "rb"\ndash = "PadBack"\n', PAD) == {}
    assert in_playground(path, '[shooter.keys]\narmory = "v"\ninspect = "Tab"\n') == {}


def test_the_bag_takes_no_vacant_button_that_another_action_needs(path):
    text = '[shooter.pad]\nalt_fire = "PadDown"\ninspect = "lt"\nslot_1 = "PadBack"\narmory = []\n'
    assert in_playground(path, text, PAD)["zoom_out"] == ("PadLT",)


def test_a_file_from_before_talk_and_chat_keeps_their_keys_in_every_context(path):
    path.write_text('[shooter.keys]\njump = "Enter"\nfire = "b"\n')
    settings, problems = load_settings()
    assert problems == []
    for context in (SHOOTER, PLAYGROUND):
        layout = layout_of(settings.bindings, context, KEYS)
        assert (layout["jump"], layout["fire"]) == (("Enter",), ("KeyB",))
        assert (layout["talk"], layout["chat"]) == (("Quote",), ())


def test_talk_moves_in_every_context_at_once(path):
    path.write_text('[shooter.keys]\ntalk = "F8"\n')
    bindings = load_settings()[0].bindings
    assert {layout_of(bindings, context, KEYS)["talk"] for context in DEFAULTS} == {("F8",)}
