"""What each key and button does until the player changes it, in each context that the game is played in."""

from typing import Final

from kickback.content.weapons import WEAPONS
from kickback.formats.codes import KEYS, PAD
from kickback.sim.command import CLEAR_WAVE, LAST_CHECKPOINT, REFILL, RESTORE_POSITION, SAVE_POSITION

SHOOTER: Final = "shooter"
PLAYGROUND: Final = "playground"  # In any level with a sandbox,
CAR: Final = "car"  # but for these two, which are the `controls` of a vehicle.
PLANE: Final = "plane"
FOLLOWS: Final = {PLAYGROUND: SHOOTER, CAR: PLAYGROUND, PLANE: PLAYGROUND}
"""Whose changes each takes on, where it has none of its own."""

ARMORY: Final = "armory"
FIELD_GUIDE: Final = "field_guide"
INSPECT: Final = "inspect"
KEY_OVERLAY: Final = "key_overlay"
START_OVER: Final = "start_over"
SPAWN_MENU: Final = "spawn_menu"
BAG_SCREEN: Final = "bag"
WORLD_MAP: Final = "world_map"
ITEM_SLOT: Final = "next_item"
BLADE_SLOT: Final = "slot_5"
CAMERA: Final = "camera"
SHOULDER: Final = "shoulder"
ZOOM_IN: Final = "zoom_in"
ZOOM_OUT: Final = "zoom_out"
TALK: Final = "talk"
CHAT: Final = "chat"
SCORES: Final = "scoreboard"
PANELS: Final = "panels"
TUNING_SWITCH: Final = "switch_tuning"
ONLINE: Final = (TALK, CHAT, SCORES)
LAST_SERVED: Final = (BAG_SCREEN, ITEM_SLOT, BLADE_SLOT, WORLD_MAP, *ONLINE, PANELS, TUNING_SWITCH)
"""Files are older than these, so they get a vacant key only if no other action needs it."""
SPARE: Final = (*LAST_SERVED, CAMERA, SHOULDER, ZOOM_IN, ZOOM_OUT)
"""A menu does these too, or they are for online play, so a file may give their keys away without a warning."""
SLOTS: Final = {f"slot_{slot}": slot for slot in sorted(weapon.slot for weapon in WEAPONS.values())}

Layout = dict[str, tuple[str, ...]]
"""One device's codes for each action."""

_WAYS: Final[Layout] = {
    "forward": ("KeyW", "ArrowUp"),
    "left": ("KeyA", "ArrowLeft"),
    "back": ("KeyS", "ArrowDown"),
    "right": ("KeyD", "ArrowRight"),
}
_MOVING: Final[Layout] = {**_WAYS, "jump": ("Space",)}
_GUNS: Final[Layout] = {action: (f"Digit{slot}",) for action, slot in SLOTS.items()}
_ANYWHERE: Final[Layout] = {
    FIELD_GUIDE: ("F4",),
    START_OVER: ("Backspace",),
    "fullscreen": ("F11",),
    "screenshot": ("F12",),
    PANELS: ("F1",),
    TUNING_SWITCH: ("F8",),
    SAVE_POSITION: ("KeyZ", "F5"),
    RESTORE_POSITION: ("KeyX", "F9"),
}
_ONLINE_KEYS: Final[Layout] = {TALK: ("KeyB", "Quote"), CHAT: ("Enter",), SCORES: ("Backquote",)}

_SHOOTER_KEYS: Final[Layout] = {
    **_MOVING,
    "crouch": ("ControlLeft", "KeyC"),
    "dash": ("ShiftLeft",),
    "walk": ("AltLeft",),
    "grapple": ("KeyQ", "Mouse4"),
    "fire": ("Mouse1",),
    "alt_fire": ("Mouse2",),
    "punch": ("KeyF",),
    "use": ("KeyE",),
    "grenade": ("KeyG",),
    "reload": ("KeyR",),
    "next_gun": ("WheelDown",),
    "previous_gun": ("WheelUp",),
    **_GUNS,
    BLADE_SLOT: ("Digit5",),
    INSPECT: ("KeyV",),
    ARMORY: ("Tab",),
    CAMERA: ("F3",),
    SHOULDER: ("F2",),
    ZOOM_IN: ("Equal",),
    ZOOM_OUT: ("Minus",),
    **_ANYWHERE,
    LAST_CHECKPOINT: ("KeyT",),
    CLEAR_WAVE: ("F6",),
    REFILL: ("F7",),
    KEY_OVERLAY: ("KeyK",),
    **_ONLINE_KEYS,
}
_SHOOTER_PAD: Final[Layout] = dict.fromkeys(_SHOOTER_KEYS, ()) | {
    "jump": ("PadA",),
    "crouch": ("PadB",),
    "dash": ("PadRB",),
    "grapple": ("PadLB",),
    "fire": ("PadRT",),
    "alt_fire": ("PadLT",),
    "punch": ("PadY",),
    "use": ("PadR3",),
    "grenade": ("PadUp",),
    "reload": ("PadX",),
    "next_gun": ("PadRight",),
    "previous_gun": ("PadLeft",),
    INSPECT: ("PadDown",),
    ARMORY: ("PadBack",),
}

_PLAYGROUND_KEYS: Final[Layout] = {
    **_MOVING,
    "crouch": ("KeyC",),
    "sprint": ("ShiftLeft",),
    "walk": ("AltLeft",),
    "pick_up": ("KeyF",),
    "push": ("KeyE",),
    "ping": ("KeyQ",),
    SPAWN_MENU: ("KeyG",),
    BAG_SCREEN: ("Tab", "KeyI"),
    WORLD_MAP: ("KeyM",),
    "fire": ("Mouse1",),
    "alt_fire": ("Mouse2",),
    "reload": ("KeyR",),
    "next_gun": ("BracketRight",),
    "previous_gun": ("BracketLeft",),
    **_GUNS,
    ITEM_SLOT: ("Digit5",),
    CAMERA: ("KeyV", "F3"),
    SHOULDER: ("KeyT", "F2"),
    ZOOM_IN: ("WheelUp", "Equal"),
    ZOOM_OUT: ("WheelDown", "Minus"),
    **_ANYWHERE,
    KEY_OVERLAY: ("KeyK",),
    **_ONLINE_KEYS,
}
_PLAYGROUND_PAD: Final[Layout] = dict.fromkeys(_PLAYGROUND_KEYS, ()) | {
    "jump": ("PadA",),
    "crouch": ("PadB",),
    "sprint": ("PadL3",),
    "pick_up": ("PadX",),
    "push": ("PadY",),
    "ping": ("PadLeft",),
    SPAWN_MENU: ("PadRB",),
    BAG_SCREEN: ("PadBack",),
    "fire": ("PadRT",),
    "alt_fire": ("PadLT",),
    "next_gun": ("PadLB",),
    CAMERA: ("PadR3",),
    SHOULDER: ("PadRight",),
    ZOOM_IN: ("PadUp",),
    ZOOM_OUT: ("PadDown",),
}

_PEDALS: Final[Layout] = {
    "throttle": ("ShiftLeft",),
    "brake": ("ControlLeft", "KeyC"),
    "handbrake": ("Space",),
}
_SEATED: Final = (
    *(BAG_SCREEN, WORLD_MAP, CAMERA, ZOOM_IN, ZOOM_OUT),
    *(FIELD_GUIDE, START_OVER, "fullscreen", "screenshot", PANELS, TUNING_SWITCH, KEY_OVERLAY, *ONLINE),
)
_SEATED_KEYS: Final[Layout] = {
    "get_out": ("KeyF",),
    **{action: _PLAYGROUND_KEYS[action] for action in _SEATED},
}
_CAR_KEYS: Final[Layout] = {**_WAYS, **_PEDALS, "recover": ("KeyR",), **_SEATED_KEYS}
_PLANE_KEYS: Final[Layout] = {**_WAYS, **_PEDALS, **_SEATED_KEYS}
_SEATED_PAD: Final[Layout] = {action: _PLAYGROUND_PAD[action] for action in _SEATED} | {
    "throttle": ("PadRT",),
    "brake": ("PadLT",),
    "handbrake": ("PadA",),
    "get_out": ("PadX",),
}

DEFAULTS: Final = {
    SHOOTER: {KEYS: _SHOOTER_KEYS, PAD: _SHOOTER_PAD},
    PLAYGROUND: {KEYS: _PLAYGROUND_KEYS, PAD: _PLAYGROUND_PAD},
    CAR: {KEYS: _CAR_KEYS, PAD: dict.fromkeys(_CAR_KEYS, ()) | _SEATED_PAD | {"recover": ("PadY",)}},
    PLANE: {KEYS: _PLANE_KEYS, PAD: dict.fromkeys(_PLANE_KEYS, ()) | _SEATED_PAD},
}
COUNTERPARTS: Final = {
    "sprint": "dash",
    "pick_up": "punch",
    "push": "use",
    "ping": "grapple",
    SPAWN_MENU: "grenade",
    "throttle": "sprint",
    "brake": "crouch",
    "handbrake": "jump",
    "recover": "reload",
    "get_out": "pick_up",
}
"""The action that has the same key as each of these, in the context that theirs follows."""

_MIRRORED: Final[Layout] = {
    "forward": ("KeyI", "ArrowUp"),
    "left": ("KeyJ", "ArrowLeft"),
    "back": ("KeyK", "ArrowDown"),
    "right": ("KeyL", "ArrowRight"),
    "walk": ("Slash",),
    "reload": ("KeyY",),
    **{action: (f"Digit{(11 - slot) % 10}",) for action, slot in SLOTS.items()},
    SAVE_POSITION: ("Period", "F5"),
    RESTORE_POSITION: ("Comma", "F9"),
    KEY_OVERLAY: ("KeyV",),
    TALK: ("Quote",),
}
LEFT_HANDED: Final[dict[str, Layout]] = {
    SHOOTER: {
        **_SHOOTER_KEYS,
        **_MIRRORED,
        "crouch": ("KeyN", "ControlRight"),
        "dash": ("Semicolon", "ShiftRight"),
        "grapple": ("KeyO", "Mouse4"),
        "punch": ("KeyH",),
        "use": ("KeyU",),
        BLADE_SLOT: ("Digit6",),
        INSPECT: ("KeyB",),
        ARMORY: ("KeyP", "Tab"),
    },
    PLAYGROUND: {
        **_PLAYGROUND_KEYS,
        **_MIRRORED,
        "crouch": ("KeyN",),
        "sprint": ("Semicolon", "ShiftRight"),
        "pick_up": ("KeyH",),
        "push": ("KeyU",),
        "ping": ("KeyO",),
        BAG_SCREEN: ("Tab",),
        ITEM_SLOT: ("Digit6",),
        CAMERA: ("KeyB", "F3"),
    },
}
"""The keys mirrored, for a mouse in the left hand."""


def twin_of(action: str, context: str) -> str:
    """What stands for it in a context that its own follows."""
    return action if action in DEFAULTS[context][KEYS] else COUNTERPARTS.get(action, action)


LEFT_HANDED.update(
    (context, {action: LEFT_HANDED[PLAYGROUND][twin_of(action, PLAYGROUND)] for action in keys})
    for context, keys in ((CAR, _CAR_KEYS), (PLANE, _PLANE_KEYS))
)
