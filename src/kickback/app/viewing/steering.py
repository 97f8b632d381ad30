"""The viewer's keys, mouse and pad, and the legend that names them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kickback.app.hosts.host import (
    LEFT_STICK,
    RIGHT_STICK,
    Button,
    CloseRequested,
    FocusLost,
    Host,
    Input,
    Pointer,
    Stick,
)
from kickback.app.input.bindings import key_name
from kickback.app.input.sticks import CENTRED, shaped
from kickback.app.viewing.model_viewer import ModelViewer
from kickback.formats.codes import PAD, PAUSING, device_of
from kickback.view.exhibit.placard import clip_at
from kickback.view.ui.keycaps import Row
from kickback.view.ui.timeline import Bar

_TURN, _SLIDE, _SCRUB = "turn", "slide", "scrub"
_DRAGS = {"Mouse1": _TURN, "Mouse2": _SLIDE, "Mouse3": _SLIDE}
_WHEEL = {"WheelUp": 0.2, "WheelDown": -0.2}  # Doublings.
_DRAG_TURN = 0.008  # Radians for each unit.
# For each second that it is held: radians, doublings, shares of the picture and shares of a clip.
_TURNING, _ZOOMING, _SLIDING, _SCRUBBING = 2.0, 1.5, 0.6, 0.35


class _Control(NamedTuple):
    """With two codes to a device, the first goes back, and `work` is told which way."""

    meaning: str
    keys: tuple[str, ...]
    pad: tuple[str, ...]
    work: Callable[..., None]
    applies: bool = True
    is_held: bool = False  # `work` is then given seconds, which are negative for back.


class Steering:
    def __init__(self, viewer: ModelViewer, host: Host) -> None:
        self._viewer, self._host = viewer, host
        self.running = True
        self._on_pad = False
        self._let_go()

    def _let_go(self) -> None:
        self._held: set[str] = set()
        self._drag: str | None = None
        self._tilts = {LEFT_STICK: CENTRED, RIGHT_STICK: CENTRED}

    def handle(self, event: Input) -> None:
        if isinstance(event, CloseRequested):
            self.running = False
        elif isinstance(event, FocusLost):
            self._let_go()
        elif isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Stick):
            self._tilts[event.side] = shaped(event, self._viewer.display.settings.pad_dead_zone)
            self._on_pad |= self._tilts[event.side] != CENTRED
        elif isinstance(event, Button) and event.down:
            self._press(event.code, event.repeat)
        elif isinstance(event, Button):
            self._held.discard(event.code)
            self._drag = None if event.code in _DRAGS else self._drag

    def steer(self, seconds: float) -> None:
        """Call once a frame, for what is held."""
        orbit, (right, down), (across, under) = (
            self._viewer.orbit,
            self._tilts[RIGHT_STICK],
            self._tilts[LEFT_STICK],
        )
        orbit.turn(right * _TURNING * seconds, down * _TURNING * seconds)
        orbit.slide(-across * _SLIDING * seconds, under * _SLIDING * seconds)
        for control in self._controls():
            if control.is_held and (way := sum(_way(control, code) for code in self._held)):
                control.work(way * seconds)

    def legend(self) -> tuple[Row, ...]:
        make = self._host.pad_make() if self._on_pad else ""
        rows = [
            (
                each.meaning,
                tuple(key_name(code, self._host.key_label, make).removeprefix("D-PAD ") for code in codes),
            )
            for each in self._controls()
            if (codes := each.pad if self._on_pad else each.keys)
        ]
        moves = ("RIGHT STICK", "LEFT STICK") if self._on_pad else ("LEFT DRAG", "RIGHT DRAG")
        return ("Orbit", moves[:1]), ("Slide", moves[1:]), *rows

    def _controls(self) -> list[_Control]:
        viewer, orbit, moves = self._viewer, self._viewer.orbit, bool(self._viewer.subject.clips)
        switch = partial(partial, self._switch)
        controls = (
            _Control("Turn", ("KeyA", "KeyD"), (), lambda t: orbit.turn(t * _TURNING, 0.0), is_held=True),
            _Control("Tilt", ("KeyW", "KeyS"), (), lambda t: orbit.turn(0.0, t * _TURNING), is_held=True),
            _Control(
                "Zoom", ("KeyQ", "KeyE"), ("PadLT", "PadRT"), lambda t: orbit.zoom(t * _ZOOMING), is_held=True
            ),
            _Control("Frame it again", ("KeyR",), ("PadR3",), viewer.reframe),
            _Control("Clip", ("ArrowUp", "ArrowDown"), ("PadUp", "PadDown"), self._step, moves),
            _Control("Play, pause", ("Space",), ("PadA",), switch("playing"), moves),
            _Control("Scrub", ("ArrowLeft", "ArrowRight"), ("PadLeft", "PadRight"), self._scrub, moves, True),
            _Control("Joints", ("KeyJ",), ("PadX",), switch("shows_joints")),
            _Control("Sockets", ("KeyK",), ("PadY",), switch("shows_sockets"), bool(viewer.subject.sockets)),
            _Control(
                "Cells", ("Comma", "Period"), ("PadLB", "PadRB"), viewer.light, viewer.subject.cells > 0
            ),
            _Control(
                "First person", ("KeyV",), ("PadB",), switch("first_person"), viewer.can_be_first_person()
            ),
            _Control("Detail", ("KeyV",), ("PadB",), viewer.next_detail, viewer.has_details()),
            _Control("Hide all this", ("KeyH",), ("PadBack",), switch("shows_words")),
        )
        return [control for control in controls if control.applies]

    def _switch(self, name: str) -> None:
        setattr(self._viewer, name, not getattr(self._viewer, name))

    def _step(self, way: int) -> None:
        self._viewer.choose(self._viewer.clip + way)

    def _scrub(self, seconds: float) -> None:
        self._viewer.go_to(self._viewer.progress + seconds * _SCRUBBING)

    def _press(self, code: str, repeat: bool) -> None:
        self._on_pad = device_of(code) == PAD
        self._held.add(code)
        self.running &= code not in PAUSING.values()
        self._viewer.orbit.zoom(_WHEEL.get(code, 0.0))
        if code in _DRAGS:
            self._drag = self._click() if _DRAGS[code] == _TURN else _SLIDE
        for control in self._controls():
            if not control.is_held and (way := _way(control, code)):
                if len(control.keys) > 1:
                    control.work(way)
                elif not repeat:
                    control.work()

    def _click(self) -> str | None:
        """What a drag from here does."""
        viewer, painter = self._viewer, self._viewer.display.painter
        bar, clips = Bar.on(painter), len(viewer.subject.clips)
        if not (clips and viewer.shows_words):
            return _TURN
        if (clip := clip_at(painter, clips, viewer.clip, viewer.pointer)) is not None:
            viewer.choose(clip)
        elif bar.has_button_at(*viewer.pointer):
            self._switch("playing")
        elif bar.holds(*viewer.pointer):
            viewer.go_to((viewer.pointer[0] - bar.left) / bar.width)
            return _SCRUB
        else:
            return _TURN
        return None

    def _point(self, event: Pointer) -> None:
        viewer, painter = self._viewer, self._viewer.display.painter
        x, y = event.x / painter.scale, event.y / painter.scale
        right, down, viewer.pointer = x - viewer.pointer[0], y - viewer.pointer[1], (x, y)
        if self._drag == _TURN:
            viewer.orbit.turn(-right * _DRAG_TURN, -down * _DRAG_TURN)
        elif self._drag == _SLIDE:
            viewer.orbit.slide(right / painter.height, -down / painter.height)
        elif self._drag == _SCRUB:
            bar = Bar.on(painter)
            viewer.go_to((x - bar.left) / bar.width)


def _way(control: _Control, code: str) -> int:
    """-1 for the first of two, 0 if it is not this control's, and otherwise 1."""
    codes = control.pad if device_of(code) == PAD else control.keys
    return 0 if code not in codes else 1 if code == codes[-1] else -1
