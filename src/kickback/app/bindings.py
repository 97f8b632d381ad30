"""Which keys do what, and what they are called."""

from collections.abc import Callable

from kickback.content.weapons import WEAPONS
from kickback.sim.command import LAST_CHECKPOINT, RESTORE_POSITION, SAVE_POSITION

ARMORY = "armory"
INSPECT = "inspect"
KEY_OVERLAY = "key_overlay"
START_OVER = "start_over"

SLOTS = {f"slot {slot}": slot for slot in sorted(weapon.slot for weapon in WEAPONS.values())}

HELD = {
    "forward": ("KeyW", "ArrowUp"),
    "left": ("KeyA", "ArrowLeft"),
    "back": ("KeyS", "ArrowDown"),
    "right": ("KeyD", "ArrowRight"),
    "jump": ("Space",),
    "crouch": ("ControlLeft", "KeyC"),
    "dash": ("ShiftLeft",),
    "walk": ("AltLeft",),
    "grapple": ("KeyQ", "Mouse4", "Mouse5"),
    "fire": ("Mouse1",),
    "alt_fire": ("Mouse2",),
    "punch": ("KeyF",),
    "use": ("KeyE",),
    "reload": ("KeyR",),
    "grenade": ("KeyG",),
    **{action: (f"Digit{slot}",) for action, slot in SLOTS.items()},
    "next gun": ("WheelDown",),
    "previous gun": ("WheelUp",),
}
PRACTICE = {SAVE_POSITION: ("KeyZ", "F5"), RESTORE_POSITION: ("KeyX", "F9"), LAST_CHECKPOINT: ("KeyT",)}
"""Each press is a command's `action`."""

SHORTCUTS = {
    "pause": ("Escape",),
    ARMORY: ("Tab",),
    INSPECT: ("KeyV",),
    START_OVER: ("Backspace",),
    KEY_OVERLAY: ("KeyK",),
    "fullscreen": ("F11",),
    "screenshot": ("F12",),
}
BINDINGS = HELD | PRACTICE | SHORTCUTS
ACTION_OF = {code: action for action, codes in BINDINGS.items() for code in codes}
FIGHTING_KEYS = {code for codes in HELD.values() for code in codes if not code.startswith("Arrow")}

_NAMES = {"ControlLeft": "CTRL", "ShiftLeft": "SHIFT", "AltLeft": "ALT", "Escape": "ESC"}
# Other words that a hint may use for a key.
_ALSO = {
    "sprint": "dash",
    "slide": "crouch",
    "slam": "crouch",
    "swing": "crouch",
    "fist": "punch",
    "finish": "use",
}

Label = Callable[[str], str]
"""What is printed on a letter's key."""


def qwerty(code: str) -> str:
    return code.removeprefix("Key")


def key_name(code: str, label: Label) -> str:
    if code.startswith("Key"):
        return label(code)
    return _NAMES.get(code) or code.removeprefix("Digit").replace("Mouse", "Mouse ").upper()


def key_names(label: Label = qwerty) -> dict[str, str]:
    """The first key of each action."""
    names = {action: key_name(codes[0], label) for action, codes in BINDINGS.items()}
    names["move"] = " ".join(names[way] for way in ("forward", "left", "back", "right"))
    return names | {word: names[action] for word, action in _ALSO.items()}
