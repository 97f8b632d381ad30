"""The replay viewer's keys, mouse and pad, and the legend that names them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import radians
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.hosts.host import Button, Input, Motion, Pointer, Stick
from kickback.app.input.bindings import PAUSE, key_name
from kickback.app.input.key_repeat import KeyRepeat
from kickback.app.input.sticks import CENTRED, moves, shaped, turn_rate
from kickback.formats.codes import KEYS, PAD, device_of
from kickback.formats.layouts import CAMERA, INSPECT, SHOOTER
from kickback.formats.settings import DEGREES_A_COUNT
from kickback.view.ui.keycaps import Row
from kickback.view.ui.timeline import Bar

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.watching.viewer import Viewer

_GRAB, _LOOK = "Mouse1", "Mouse2"
# The free camera flies by the shooter's keys for these actions, wherever the player has put them.
_RISE, _SINK, _HURRY = "use", "grapple", "dash"
_FLYING = ("forward", "back", "left", "right", _RISE, _SINK, _HURRY)
_FLYING_BY_PAD = {"PadRT": _RISE, "PadLT": _SINK, "PadL3": _HURRY}
_FIRST_REPEAT, _REPEAT = 0.35, 0.1  # Seconds.
_VIEW_KEYS, _VIEW_BUTTON = ("KeyV", "KeyB", "KeyN"), "PadR3"
_NOWHERE = (-1.0, -1.0)


class Control(NamedTuple):
    """With two codes to a device, the first goes back or down."""

    meaning: str
    keys: tuple[str, ...]
    pad: tuple[str, ...]
    work: Callable[..., None]
    repeats: bool = False


class ViewerInput:
    def __init__(self, viewer: Viewer, app: App) -> None:
        self._viewer, self._app = viewer, app
        self._pointer = _NOWHERE
        self.release_all()

    def _lay_out(self) -> None:
        viewer, app = self._viewer, self._app
        self._controls = (
            Control("Play, pause", ("Space",), ("PadA",), viewer.play_or_stop),
            Control("Five seconds", ("ArrowLeft", "ArrowRight"), ("PadLeft", "PadRight"), viewer.skip, True),
            Control("One tick", ("Comma", "Period"), ("PadLB", "PadRB"), viewer.step, True),
            Control("Waves, deaths", ("BracketLeft", "BracketRight"), ("PadLT", "PadRT"), viewer.to_mark),
            Control("Speed", ("ArrowDown", "ArrowUp"), ("PadDown", "PadUp"), viewer.change_speed),
            Control("Camera", ("F3",), ("PadY",), viewer.change_camera),
            Control("Third person", (self._view_key(),), (_VIEW_BUTTON,), app.display.switch_camera),
            Control("Hide all this", ("KeyH",), ("PadX",), viewer.hide_or_show),
        )
        self._works = {
            code: (partial(control.work, 2 * index - 1) if codes[1:] else control.work, control.repeats)
            for control in self._controls
            for codes in (control.keys, control.pad)
            for index, code in enumerate(codes)
        }
        self._works |= {"WheelDown": self._works["ArrowDown"], "WheelUp": self._works["ArrowUp"]}

    def _view_key(self) -> str:
        """The first that the player has not given to something which works in a replay."""
        seat = self._app.seat
        here, flying = seat.bindings.action_of, seat.bindings_in(SHOOTER).action_of
        free = (key for key in _VIEW_KEYS if here.get(key) in (None, CAMERA, INSPECT))
        return next((key for key in free if flying.get(key) not in _FLYING), _VIEW_KEYS[0])

    def keys_for(self, *actions: str) -> str:
        """What does those actions of play here, on the device in use, where the viewer has left them a key."""
        seat, host = self._app.seat, self._app.host
        view = _VIEW_BUTTON if seat.on_pad else self._view_key()
        layout = seat.bindings.layouts[PAD if seat.on_pad else KEYS] | {CAMERA: (view,)}
        left = [
            [code for code in layout.get(each, ()) if each == CAMERA or code not in self._works]
            for each in actions
        ]
        return "  ".join(key_name(codes[0], host.key_label, host.pad_make()) for codes in left if codes)

    def release_all(self) -> None:
        self._lay_out()  # A menu may have changed the bindings.
        self.is_dragging = False
        self._held: set[str] = set()
        self._repeat = KeyRepeat(_FIRST_REPEAT, _REPEAT)
        self._tilt, self._turning = CENTRED, (0.0, 0.0)

    def is_looking(self) -> bool:
        return self._viewer.camera is not None and _LOOK in self._held

    def pointed_tick(self) -> int | None:
        bar = Bar.on(self._app.display.painter)
        pointing = self.is_dragging or (bar.holds(*self._pointer) and not self._app.seat.on_pad)
        return bar.tick_at(self._pointer[0], self._viewer.reel.length) if pointing else None

    def handle(self, event: Input) -> bool:
        """Whether it was the viewer's."""
        settings, camera = self._app.settings, self._viewer.camera
        if isinstance(event, Button):
            return self._press(event.code, event.repeat) if event.down else self._release(event.code)
        if isinstance(event, Pointer):
            scale = self._app.display.painter.scale
            self._pointer = (event.x / scale, event.y / scale)
            self._drag()
        elif isinstance(event, Motion) and camera is not None and self.is_looking():
            step = radians(settings.sensitivity * DEGREES_A_COUNT)
            camera.turn(-event.x * step, event.y * step if settings.invert else -event.y * step)
        elif isinstance(event, Stick) and moves(event, settings):
            self._tilt = shaped(event, settings.pad_dead_zone)
        elif isinstance(event, Stick):
            self._turning = turn_rate(event, settings)
        return True

    def steer(self, seconds: float) -> None:
        """Call once a frame, for what is held."""
        for code in self._repeat.due(self._app.now):
            self._works[code][0]()
        camera, (right, down) = self._viewer.camera, self._tilt
        if camera is None:
            self._viewer.shuttle(right, seconds)
            return
        held = {self._flying_action(code) for code in self._held}
        camera.turn(self._turning[0] * seconds, self._turning[1] * seconds)
        camera.fly(
            ("right" in held) - ("left" in held) + right,
            (_RISE in held) - (_SINK in held),
            ("forward" in held) - ("back" in held) - down,
            _HURRY in held,
            seconds,
        )

    def legend(self) -> tuple[Row, ...]:
        seat, free = self._app.seat, self._viewer.camera is not None
        keys, on_pad = seat.keys_in(SHOOTER), seat.on_pad
        rows = [
            (each.meaning, self._names(*(each.pad if on_pad else each.keys)))
            for each in self._controls
            if not (free and on_pad and each.pad[0] in _FLYING_BY_PAD)
        ]
        if not free:
            return (("Replay", ()), *rows, *[("Scrub", (keys["move"],))] * on_pad, ("Menu", (keys[PAUSE],)))
        flying = (
            ("Fly", (keys["move"],)),
            ("Look", (keys["look"],)) if on_pad else ("Hold to look", self._names(_LOOK)),
            ("Down, up", self._names("PadLT", "PadRT") if on_pad else (keys[_SINK], keys[_RISE])),
            ("Faster", self._names("PadL3") if on_pad else (keys[_HURRY],)),
        )
        return (("Free camera", ()), *flying, ("Replay", ()), *rows)

    def _names(self, *codes: str) -> tuple[str, ...]:
        host = self._app.host
        return tuple(key_name(code, host.key_label, host.pad_make()).removeprefix("D-PAD ") for code in codes)

    def _press(self, code: str, repeat: bool) -> bool:
        flies = self._viewer.camera is not None and self._flying_action(code) is not None
        if flies or code == _LOOK:
            self._held.add(code)
        elif code == _GRAB:
            self._grab()
        elif code not in self._works:
            return False
        elif not repeat:
            work, repeats = self._works[code]
            self._repeat.hold(code if repeats else "", self._app.now)
            work()
        return True

    def _release(self, code: str) -> bool:
        self._held.discard(code)
        self.is_dragging &= code != _GRAB
        self._repeat.release(code)
        return False  # The seat may have seen it go down, in a menu.

    def _flying_action(self, code: str) -> str | None:
        if device_of(code) != KEYS:
            return _FLYING_BY_PAD.get(code)
        action = self._app.seat.bindings_in(SHOOTER).action_of.get(code)
        return action if action in _FLYING and code not in self._works else None

    def _grab(self) -> None:
        bar = Bar.on(self._app.display.painter)
        if bar.has_button_at(*self._pointer):
            self._viewer.play_or_stop()
        else:
            self.is_dragging = bar.holds(*self._pointer)
            self._drag()

    def _drag(self) -> None:
        tick = self.pointed_tick()
        if tick is not None and self.is_dragging:
            self._viewer.go_to(tick)
