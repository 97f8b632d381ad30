"""Pads, through SDL's game controllers."""

from __future__ import annotations

from typing import Any

from kickback.app.hosts.host import LEFT_STICK, NINTENDO, PLAYSTATION, RIGHT_STICK, XBOX, Input
from kickback.app.hosts.pads import Pads
from kickback.app.hosts.sdl import sdl2

_BUTTONS = {
    getattr(sdl2, f"SDL_CONTROLLER_BUTTON_{theirs}"): f"Pad{ours}"
    for ours, theirs in {
        **{name: name.upper() for name in ("A", "B", "X", "Y", "Back", "Start")},
        **{way: f"DPAD_{way.upper()}" for way in ("Up", "Down", "Left", "Right")},
        **{"LB": "LEFTSHOULDER", "RB": "RIGHTSHOULDER", "L3": "LEFTSTICK", "R3": "RIGHTSTICK"},
        **{f"P{number}": f"PADDLE{number}" for number in range(1, 5)},
    }.items()
}
_TRIGGERS = {sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT: "PadLT", sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT: "PadRT"}
_STICKS = {
    LEFT_STICK: (sdl2.SDL_CONTROLLER_AXIS_LEFTX, sdl2.SDL_CONTROLLER_AXIS_LEFTY),
    RIGHT_STICK: (sdl2.SDL_CONTROLLER_AXIS_RIGHTX, sdl2.SDL_CONTROLLER_AXIS_RIGHTY),
}
_MAKES = {
    getattr(sdl2, f"SDL_CONTROLLER_TYPE_{model}"): make
    for make, models in (
        (PLAYSTATION, ("PS3", "PS4", "PS5")),
        (NINTENDO, ("NINTENDO_SWITCH_PRO", "NINTENDO_SWITCH_JOYCON_PAIR")),
    )
    for model in models
}
_FULL_TILT = 32767
_FULL_RUMBLE = 0xFFFF


def pad_names() -> list[str]:
    if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) != 0:
        return []
    names = [_name(index) for index in range(sdl2.SDL_NumJoysticks()) if sdl2.SDL_IsGameController(index)]
    sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
    return names


class SdlPads(Pads):
    def __init__(self) -> None:
        super().__init__()
        self._started: bool | None = None
        self._open: dict[int, Any] = {}  # By instance id.

    def start(self) -> None:
        """Finding pads takes a while, so it waits until input is wanted. Those already there then arrive."""
        if self._started is None:
            sdl2.SDL_SetHint(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", b"0")  # By place, on every make.
            self._started = sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) == 0

    def translate(self, event: Any, time: float) -> list[Input]:
        kind = event.type
        if kind == sdl2.SDL_CONTROLLERDEVICEADDED:
            return self._plug(event.cdevice.which)
        if kind == sdl2.SDL_CONTROLLERDEVICEREMOVED:
            return self._unplug(event.cdevice.which, time)
        if kind in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
            code, down = _BUTTONS.get(event.cbutton.button), kind == sdl2.SDL_CONTROLLERBUTTONDOWN
            return self.press(event.cbutton.which, code, down, time) if code else []
        if kind == sdl2.SDL_CONTROLLERAXISMOTION and event.caxis.axis in _TRIGGERS:
            return self.pull(
                event.caxis.which, _TRIGGERS[event.caxis.axis], event.caxis.value / _FULL_TILT, time
            )
        return []

    def sticks(self, time: float) -> list[Input]:
        """Those that have moved. They are read once a frame, since SDL reports each axis apart."""
        tilts = {
            pad: {side: _tilt(handle, axes) for side, axes in _STICKS.items()}
            for pad, handle in self._open.items()
        }
        return self.tilt(tilts, time)

    def rumble(self, low: float, high: float, seconds: float, pad: int | None = None) -> None:
        pad = self.in_hand if pad is None else pad
        if pad in self._open:  # One with no motors only reports that it has none.
            motors = round(low * _FULL_RUMBLE), round(high * _FULL_RUMBLE)
            sdl2.SDL_GameControllerRumble(self._open[pad], *motors, round(seconds * 1000))

    def close(self) -> None:
        for pad in list(self._open):
            self._unplug(pad, 0.0)
        if self._started:
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
        self._started = None

    def _plug(self, index: int) -> list[Input]:
        pad = sdl2.SDL_JoystickGetDeviceInstanceID(index)
        handle = None if pad in self._open else sdl2.SDL_GameControllerOpen(index)
        if not handle:
            return []
        self._open[pad] = handle
        return self.add(pad, _name(index), _MAKES.get(sdl2.SDL_GameControllerGetType(handle), XBOX))

    def _unplug(self, pad: int, time: float) -> list[Input]:
        if pad in self._open:
            sdl2.SDL_GameControllerClose(self._open.pop(pad))
        return self.remove(pad, time)


def _name(index: int) -> str:
    return str((sdl2.SDL_GameControllerNameForIndex(index) or b"unnamed").decode(errors="replace"))


def _tilt(handle: Any, axes: tuple[int, int]) -> tuple[float, float]:
    x, y = (max(sdl2.SDL_GameControllerGetAxis(handle, axis) / _FULL_TILT, -1.0) for axis in axes)
    return x, y
