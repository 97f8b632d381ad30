"""Which keys and buttons do what, and what they are called."""

from collections.abc import Callable, Collection

from kickback.app.hosts.host import NINTENDO, PLAYSTATION, XBOX
from kickback.formats.codes import KEYS, LETTERS, PAD, PAUSING, SIGNS
from kickback.formats.layouts import (
    BLADE_SLOT,
    CAR,
    DEFAULTS,
    FIELD_GUIDE,
    ITEM_SLOT,
    PLANE,
    PLAYGROUND,
    SHOOTER,
    SLOTS,
    WORLD_MAP,
    ZOOM_IN,
    ZOOM_OUT,
)
from kickback.formats.rebinding import Rebound, layout_of
from kickback.sim.command import BUTTONS, LAST_CHECKPOINT, RESTORE_POSITION, SAVE_POSITION
from kickback.sim.level import Level
from kickback.sim.vehicles.vehicle import Vehicle

PAUSE = "pause"
WAYS = ("forward", "left", "back", "right")
GUN_STEPS = {"next_gun": 1, "previous_gun": -1}
ZOOM_STEPS = {ZOOM_IN: 1, ZOOM_OUT: -1}
BUTTON_FOR = {"pick_up": "punch", "push": "use", "ping": "grapple"}
"""The button of a command that each of the playground's own actions holds,"""
SEATED_BUTTON_FOR = {"handbrake": "jump", "recover": "reload", "get_out": "punch"}
"""and each of a vehicle's."""
PEDALS = ("throttle", "brake")
HELD = {*WAYS, *PEDALS, *SEATED_BUTTON_FOR, *BUTTONS, *BUTTON_FOR, *SLOTS, BLADE_SLOT, ITEM_SLOT, *GUN_STEPS}
PRACTICE = (SAVE_POSITION, RESTORE_POSITION, LAST_CHECKPOINT)
"""Each press is a command's `action`."""

UNBOUND = "UNBOUND"

_NAMES = {
    **{"ControlLeft": "CTRL", "ShiftLeft": "SHIFT", "AltLeft": "ALT", "Escape": "ESC"},
    **{"ControlRight": "R CTRL", "ShiftRight": "R SHIFT", "AltRight": "R ALT", "CapsLock": "CAPS"},
    **{"NumpadAdd": "NUM +", "NumpadSubtract": "NUM -", "NumpadMultiply": "NUM *"},
    **{"NumpadDivide": "NUM /", "NumpadDecimal": "NUM ."},
    **{f"Pad{way}": f"D-PAD {way.upper()}" for way in ("Up", "Down", "Left", "Right")},
}
_PREFIXES = {
    **dict.fromkeys(("Digit", "Arrow", "Pad"), ""),
    **{"Mouse": "Mouse ", "Wheel": "Wheel ", "Page": "Page ", "Numpad": "Num "},
}
_PLACES = ("PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT", "PadBack", "PadStart")
_PAD_LABELS = {
    PLAYSTATION: ("CROSS", "CIRCLE", "SQUARE", "TRIANGLE", "L1", "R1", "L2", "R2", "SHARE", "OPTIONS"),
    NINTENDO: ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "MINUS", "PLUS"),
}
_STICK_WAYS = dict(zip(WAYS, ("STICK UP", "STICK LEFT", "STICK DOWN", "STICK RIGHT"), strict=True))
_IN_MENUS = {KEYS: {"confirm": "Enter", "cancel": "Escape"}, PAD: {"confirm": "PadA", "cancel": "PadB"}}
# Other words that a hint may use for a key.
_ANYWHERE = {
    "slide": "crouch",
    "guide": FIELD_GUIDE,
    **{f"slot {slot}": name for name, slot in SLOTS.items()},
}
_ALSO = {
    SHOOTER: _ANYWHERE
    | {"sprint": "dash", "slam": "crouch", "swing": "crouch", "fist": "punch", "finish": "use"},
    PLAYGROUND: _ANYWHERE | {"dash": "sprint"} | {button: action for action, button in BUTTON_FOR.items()},
    **{context: {"guide": FIELD_GUIDE} for context in (CAR, PLANE)},
}
_PAIRS = {
    "WHEEL UP  WHEEL DOWN": "WHEEL",
    "D-PAD LEFT  D-PAD RIGHT": "D-PAD < >",
    "D-PAD UP  D-PAD DOWN": "D-PAD UP / DOWN",
}

Label = Callable[[str], str]
"""What is printed on a letter's or a sign's key."""


def qwerty(code: str) -> str:
    return SIGNS.get(code) or code.removeprefix("Key")


def context_of(level: Level, seat: Vehicle | None = None) -> str:
    if seat is not None:
        return seat.machine.controls
    return SHOOTER if level.sandbox is None else PLAYGROUND


class Bindings:
    """Those in force in one context."""

    def __init__(self, rebound: Rebound = (), context: str = SHOOTER) -> None:
        self.rebound, self.context = rebound, context
        self.layouts = {device: layout_of(rebound, context, device) for device in (KEYS, PAD)}
        self.action_of = {
            code: action
            for layout in self.layouts.values()
            for action, codes in layout.items()
            for code in codes
        } | dict.fromkeys(PAUSING.values(), PAUSE)

    def fights(self, code: str) -> bool:
        """Whether a player who has not yet seen that the fight is over may still be pressing it."""
        return self.action_of.get(code) in HELD and not code.startswith("Arrow")


def key_name(code: str, label: Label = qwerty, make: str = XBOX) -> str:
    if code in LETTERS or code in SIGNS:
        return label(code) or qwerty(code)
    if code in _PLACES and make in _PAD_LABELS:
        return _PAD_LABELS[make][_PLACES.index(code)]
    prefix = next((prefix for prefix in _PREFIXES if code.startswith(prefix)), "")
    return _NAMES.get(code) or (_PREFIXES.get(prefix, "") + code.removeprefix(prefix)).upper()


def key_names(
    label: Label = qwerty,
    bindings: Bindings | None = None,
    make: str | None = None,
    swap_sticks: bool = False,
    risky: Collection[str] = (),
) -> dict[str, str]:
    """What prompts call each action: its first key, or with a `make` of pad its first button if it has one.

    A `risky` key is named only if there is no other. An action of another context is named as it is there.
    """
    bindings = bindings or Bindings()
    others = [Bindings(bindings.rebound, context) for context in DEFAULTS if context != bindings.context]
    return {
        word: name
        for each in (*others, bindings)
        for word, name in _names(each, label, make, swap_sticks, risky).items()
    }


def default_keys(level: Level) -> dict[str, str]:
    return key_names(bindings=Bindings(context=context_of(level)))


def _names(
    bindings: Bindings, label: Label, make: str | None, swap_sticks: bool, risky: Collection[str]
) -> dict[str, str]:
    layouts, device = bindings.layouts, KEYS if make is None else PAD
    codes = {action: layouts[device][action] or keys for action, keys in layouts[KEYS].items()}
    codes |= {word: (code,) for word, code in (_IN_MENUS[device] | {PAUSE: PAUSING[device]}).items()}
    names = {
        action: key_name(min(bound, key=risky.__contains__), label, make or XBOX) if bound else UNBOUND
        for action, bound in codes.items()
    }

    def pair(*actions: str) -> str:
        """If only one of them is bound on this device, just that one."""
        both = "  ".join(
            names[action] for action in [each for each in actions if layouts[device][each]] or actions
        )
        return _PAIRS.get(both, both)

    names["zoom"] = pair(*ZOOM_STEPS)
    if make is None:
        names["move"], names["look"] = " ".join(names[way] for way in WAYS), "MOUSE"
    else:
        sticks = ("LEFT STICK", "RIGHT STICK")
        names["move"], names["look"] = reversed(sticks) if swap_sticks else sticks
        names |= _STICK_WAYS
        names |= {WORLD_MAP: names[PAUSE]} if layouts[PAD].get(WORLD_MAP) == () else {}
    if bindings.context in (CAR, PLANE):
        names |= _seated_names(names, bindings.context, on_pad=make is not None)
    elif make is None:
        first, *_, last = (names[slot] for slot in SLOTS)
        names["gun"] = f"{first}-{last}  {pair(*reversed(GUN_STEPS))}"
    else:
        names["gun"] = pair(*reversed(GUN_STEPS))
        names |= {
            slot: names["gun"] for slot in (*SLOTS, BLADE_SLOT, ITEM_SLOT) if layouts[PAD].get(slot) == ()
        }
        names |= {} if layouts[PAD]["walk"] else {"walk": "HALF STICK"}
    return names | {word: names[action] for word, action in _ALSO[bindings.context].items()}


def _seated_names(names: dict[str, str], context: str, on_pad: bool) -> dict[str, str]:
    """Words for whichever of its controls the device has."""
    steer, pitch = (names["move"] if on_pad else f"{names[a]} {names[b]}" for a, b in (WAYS[1::2], WAYS[::2]))
    gas, reverse = PEDALS if on_pad else WAYS[::2]
    return {"steer": steer} | (
        {"gas": names[gas], "reverse": names[reverse]} if context == CAR else {"pitch": pitch}
    )
