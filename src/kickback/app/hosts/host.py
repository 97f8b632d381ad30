"""What the game needs from a platform, and the input that a platform reports."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from kickback.view.render.gpu import Gpu, Size


class Button(NamedTuple):
    """A key by its place, named as browsers do (`KeyW`, `Space`), or `Mouse1` to `Mouse5`, `WheelUp`, `WheelDown`."""

    time: float
    code: str
    down: bool
    repeat: bool = False


class Motion(NamedTuple):
    """Raw mouse counts, right and down."""

    time: float
    x: float
    y: float


class Pointer(NamedTuple):
    """Where the free cursor is, in the picture's own pixels."""

    x: float
    y: float


class Dropped(NamedTuple):
    """A file, on the window."""

    path: str


class FocusLost(NamedTuple):
    time: float


class CloseRequested(NamedTuple):
    time: float


Input = Button | Motion | Pointer | Dropped | FocusLost | CloseRequested


class Host(Protocol):
    gpu: Gpu

    def size(self) -> Size:
        """Of the picture, in real pixels."""

    def capture_mouse(self, captured: bool) -> None: ...

    def set_video(self, fullscreen: bool, vsync: bool) -> None: ...

    def key_label(self, code: str) -> str:
        """What is printed on that key in the user's layout."""
