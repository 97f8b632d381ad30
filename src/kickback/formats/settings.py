"""`settings.toml`. A bad value costs only itself, and saving keeps whatever else the user wrote there."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Final, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from kickback.formats.errors import InputError, unknown
from kickback.formats.files import read_text, read_toml, write_atomically
from kickback.formats.folders import config_folder
from kickback.formats.layouts import DEFAULTS
from kickback.formats.locking import turn_at
from kickback.formats.rebinding import Rebound, binding_edits, read_bindings

FORMAT_VERSION: Final = 1
LONGEST_ADDRESS: Final = 200
LONGEST_PATH: Final = 4096
RUNNER: Final = "runner"  # The character that is built of rigid parts.
DEGREES_A_COUNT: Final = 0.022  # At sensitivity 1, as in Quake and the games that follow it.


Share = Annotated[float, Meta(ge=0, le=1)]
FrameRate = Annotated[int, Meta(ge=30, le=1000)] | Literal["display", "unlimited"]


class Settings(Struct, frozen=True):
    sensitivity: Annotated[float, Meta(ge=0.02, le=50)] = 2.5
    zoom_sensitivity: Annotated[float, Meta(ge=0.2, le=3)] = 1.0
    mouse_dpi: Annotated[int, Meta(ge=100, le=50000)] = 800
    invert: bool = False
    spike_filter: bool = False

    pad_sensitivity: Annotated[float, Meta(ge=60, le=720)] = 260.0  # Degrees a second.
    pad_curve: Annotated[float, Meta(ge=1, le=3)] = 2.0
    pad_dead_zone: Annotated[float, Meta(ge=0, le=0.5)] = 0.15
    pad_invert: bool = False
    pad_aim_help: Share = 0.6
    swap_sticks: bool = False
    rumble: Share = 0.8

    toggle_aim: bool = False
    toggle_crouch: bool = False
    toggle_sprint: bool = False
    toggle_walk: bool = False
    toggle_fire: bool = False
    toggle_fist: bool = False
    toggle_jump: bool = False
    toggle_move: bool = False
    bindings: Rebound = ()

    fullscreen: bool = False
    vsync: bool = True
    frame_rate: FrameRate = "display"
    background_frame_rate: Annotated[int, Meta(ge=5, le=60)] = 20
    show_fps: bool = False
    fov: Annotated[float, Meta(ge=60, le=130)] = 100.0
    camera: Literal["auto", "first", "third"] = (
        "auto"  # Auto is third person in a sandbox, and first elsewhere.
    )
    character: Annotated[str, Meta(max_length=LONGEST_PATH, pattern=r"^[^\x00]*\Z")] = RUNNER

    quality: Literal["low", "medium", "high"] = "medium"
    render_scale: Annotated[float, Meta(ge=0.25, le=2)] = 1.0
    antialiasing: Literal["auto", "off", "2x", "4x", "8x"] = "auto"
    anisotropy: Literal["auto", "off", "4x", "8x", "16x"] = "auto"
    ambient_detail: Literal["auto", "off", "low", "medium", "high"] = "auto"
    crt: bool = False
    vertex_snap: Share = 0.0

    volume: Share = 0.8
    music_volume: Share = 1.0
    voice_volume: Share = 1.0
    microphone: bool = False
    sound_visualizer: bool = False

    hud: Literal["full", "minimal"] = "full"
    crosshair_colour: Literal["white", "green", "yellow", "cyan", "pink", "red"] = "white"
    enemy_markers: Literal["low", "detailed"] = "low"
    damage_numbers: bool = True
    run_timer: bool = True
    ghost: bool = True
    teaching_cards: bool = True
    key_overlay: bool = False

    camera_motion: Share = 1.0
    screen_shake: Share = 1.0  # These two are shares of `camera_motion`.
    view_bob: Share = 1.0
    flashes: Share = 1.0

    board: Annotated[str, Meta(max_length=LONGEST_ADDRESS)] = ""  # With none, no run is posted.

    difficulty: Literal["lenient", "standard", "violent", "brutal"] = "standard"
    game_speed: Annotated[float, Meta(ge=0.3, le=1)] = 1.0
    aim_assist: Share = 0.0
    damage_taken: Share = 1.0

    @property
    def assists(self) -> tuple[float, float, float]:
        return self.game_speed, self.aim_assist, self.damage_taken

    @property
    def cm_a_turn(self) -> float:
        return 360.0 / (self.sensitivity * DEGREES_A_COUNT) / self.mouse_dpi * 2.54


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings) if field.name != "bindings"}


def limits(name: str) -> tuple[float, float]:
    meta = get_args(_TYPES[name])[1]
    return meta.ge, meta.le


def choices(name: str) -> tuple[str, ...]:
    return get_args(_TYPES[name])


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, and a line for each thing in the file that had to be passed over."""
    try:
        table = _table()
    except InputError as error:
        return Settings(), [f"{error}; using the default settings"]
    bindings, faults = read_bindings(table)
    values, problems = {}, [f"{settings_path()}: {fault}" for fault in faults]
    for key, value in table.items():
        if key in DEFAULTS:
            continue
        try:
            if key not in _TYPES:
                raise unknown("setting", key, [*_TYPES, *DEFAULTS])
            if get_origin(_TYPES[key]) is Literal and value not in choices(key):
                raise unknown(key, value, choices(key))
            values[key] = msgspec.convert(value, _TYPES[key], strict=False)
        except InputError as error:
            problems.append(f"{settings_path()}: {error}")
        except msgspec.ValidationError:
            problems.append(
                f"{settings_path()}: {key} must be {_takes(key)}, not {value!r:.40}; using the default"
            )
    return Settings(bindings=bindings, **values), problems


def save_settings(values: Mapping[str, Any]) -> None:
    """Writes just these, which are not bindings."""
    _edit(lambda _: {(key,): value for key, value in values.items()})


def save_bindings(before: Rebound, after: Rebound) -> None:
    """Writes just the actions that differ between the two."""
    _edit(lambda table: binding_edits(read_bindings(table)[0], before, after))


def _edit(edits_to: Callable[[dict[str, Any]], Mapping[tuple[str, ...], object]]) -> None:
    """Of the file as it is now. One that cannot be read, or safely changed, is left alone with an `InputError`."""
    from kickback.formats.toml_editing import edited  # Slow to import, and rarely needed.

    path = settings_path()
    with turn_at(path):
        edits = edits_to(_table())
        text = read_text(path) if path.exists() else f"version = {FORMAT_VERSION}\n"
        write_atomically(path, edited(text, edits, str(path)).encode())


def _takes(key: str) -> str:
    if _TYPES[key] is bool:
        return "true or false"
    if key == "board":
        return f"an address in quotes, of at most {LONGEST_ADDRESS} characters"
    if key == "character":
        return "the name or file of a character, in quotes"
    if _TYPES[key] is FrameRate:
        return '"display", "unlimited" or a whole number from 30 to 1000'
    low, high = limits(key)
    return f"a {'whole ' if get_args(_TYPES[key])[0] is int else ''}number from {low:g} to {high:g}"


def _table() -> dict[str, Any]:
    path = settings_path()
    table = read_toml(path) if path.exists() else {}
    version = table.pop("version", FORMAT_VERSION)
    if version not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise InputError(
            f"{path} has version {version!r:.20}, and this Kickback reads version {FORMAT_VERSION}"
        )
    return table
