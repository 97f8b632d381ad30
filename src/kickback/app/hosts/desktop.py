"""A window, an OpenGL context and input, through SDL2."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Any

from kickback.app.hosts.headset import Headset
from kickback.app.hosts.host import (
    Abilities,
    Button,
    CloseRequested,
    Dropped,
    FocusLost,
    Input,
    Motion,
    Pointer,
    Typed,
)
from kickback.app.hosts.sdl import last_error, sdl2
from kickback.app.hosts.sdl_keys import CODE_OF, printed_on
from kickback.app.hosts.sdl_pads import SdlPads
from kickback.formats.errors import UnavailableError
from kickback.net.address import Address
from kickback.net.link import Call
from kickback.view.render.gpu import Gpu, Size

OPENGL_ADVICE = (
    "install Mesa or your graphics card's driver (Debian and Ubuntu: apt install libgl1 libegl1 libgl1-mesa-dri)"
    if sys.platform == "linux"
    else "install the latest driver for your graphics card"
)

_MOUSE_BUTTONS = {
    sdl2.SDL_BUTTON_LEFT: "Mouse1",
    sdl2.SDL_BUTTON_RIGHT: "Mouse2",
    sdl2.SDL_BUTTON_MIDDLE: "Mouse3",
}
_WINDOWLESS_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
_SMALLEST_WINDOW = (640, 360)
_LONGEST_PASTE = 4096  # Bytes.
_USUAL_REFRESH = 60  # Hz, for a screen that does not tell.
_SHARE_OF_SCREEN = 0.94  # At most, which leaves room for a title bar.


def has_display() -> bool:
    """Starts SDL's video if there is a real screen to start it on."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        return False  # Asking anyway makes Wayland's library complain on standard error.
    sdl2.SDL_SetHint(b"SDL_WINDOWS_DPI_SCALING", b"1")  # Real pixels on Windows' dense screens.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "kickback")  # Or task bars file it under Python.
    if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_VIDEO) != 0:
        return False
    if sdl2.SDL_GetCurrentVideoDriver() in _WINDOWLESS_DRIVERS:
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_VIDEO)
        return False
    return True


class DesktopHost:
    abilities = Abilities()

    def __init__(
        self, size: Size, *, visible: bool = True, needs_display: bool = True, dense: bool = True
    ) -> None:
        """`dense` uses all of a high-density screen's pixels, so the picture may be larger than `size`."""
        if not needs_display:  # SDL turns SIGTERM into a close request, which only the game's loop heeds.
            sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
        self.on_screen = has_display()
        if not self.on_screen:
            if needs_display and os.environ.get("SDL_VIDEODRIVER") != "offscreen":
                raise UnavailableError(
                    "there is no display; `kickback tour --out DIR` shows the game without one"
                )
            sdl2.SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", b"offscreen", sdl2.SDL_HINT_OVERRIDE)
            if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_VIDEO) != 0:
                raise UnavailableError(f"video cannot start ({last_error()}); {OPENGL_ADVICE}")
        self._window, self._context = _open_window(_fitted(size) if dense else size, visible, dense)
        self.gpu = Gpu(
            lambda name: sdl2.SDL_GL_GetProcAddress(name.encode()) or 0,
            shed_memory=_shed_memory,
            trim_heap=_trim_heap,
        )
        self._gl_finish: Callable[[], None] = ctypes.CFUNCTYPE(None)(sdl2.SDL_GL_GetProcAddress(b"glFinish"))
        # SDL still sums the motion, so an 8 kHz mouse costs one call a frame instead of 130 events.
        sdl2.SDL_EventState(sdl2.SDL_MOUSEMOTION, sdl2.SDL_IGNORE)
        sdl2.SDL_StopTextInput()  # Held keys must not open an input method.
        sdl2.SDL_GL_SetSwapInterval(0)
        self._event = sdl2.SDL_Event()
        self._pair = (ctypes.c_int(), ctypes.c_int())
        self.pads = SdlPads()
        self._captured = self._taking_text = False
        self._cursor = (0, 0)

    def size(self) -> Size:
        width, height = self._two(sdl2.SDL_GL_GetDrawableSize, self._window)
        return max(width, 1), max(height, 1)

    def capture_mouse(self, captured: bool) -> None:
        if captured != self._captured:
            self._captured = captured
            sdl2.SDL_SetRelativeMouseMode(captured)
            if not captured and self.is_focused():
                # Clear of the menu's rows, where a player still firing would choose one.
                width, height = self._two(sdl2.SDL_GetWindowSize, self._window)
                sdl2.SDL_WarpMouseInWindow(self._window, width // 2, height // 2)
            sdl2.SDL_PumpEvents()
            self._two(sdl2.SDL_GetRelativeMouseState)  # What it moved meanwhile was not for the view.
            self._cursor = self._two(sdl2.SDL_GetMouseState)

    def set_video(self, fullscreen: bool, vsync: bool) -> None:
        sdl2.SDL_SetWindowFullscreen(self._window, sdl2.SDL_WINDOW_FULLSCREEN_DESKTOP if fullscreen else 0)
        sdl2.SDL_GL_SetSwapInterval(int(vsync))

    def key_label(self, code: str) -> str:
        return printed_on(code)

    def copy_text(self, text: str) -> None:
        sdl2.SDL_SetClipboardText(text.encode())

    def take_text(self, taking: bool) -> None:
        if taking != self._taking_text:
            self._taking_text = taking
            (sdl2.SDL_StartTextInput if taking else sdl2.SDL_StopTextInput)()

    def open_headset(self) -> Headset:
        from kickback.app.hosts.sdl_headset import SdlHeadset  # PyAV is an extra, and slow to import.

        return SdlHeadset()

    def pad_make(self) -> str:
        return self.pads.make

    def rumble(self, low: float, high: float, seconds: float, pad: int | None = None) -> None:
        self.pads.rumble(low, high, seconds, pad)

    def dial(self, address: Address, now: float) -> Call:
        from kickback.net.transport import dial  # Slow to import, and most play is offline.

        return dial(address, now)

    def alert(self, title: str, text: str) -> None:
        """Waits until it is dismissed."""
        if self.on_screen:
            self.capture_mouse(False)
            sdl2.SDL_SetWindowFullscreen(self._window, 0)  # Or it may open behind the game.
            words = (each.encode(errors="replace") for each in (title, text))
            sdl2.SDL_ShowSimpleMessageBox(sdl2.SDL_MESSAGEBOX_ERROR, *words, self._window)

    def refresh_rate(self) -> int:
        """Of the screen that the window is on."""
        mode = sdl2.SDL_DisplayMode()
        sdl2.SDL_GetCurrentDisplayMode(sdl2.SDL_GetWindowDisplayIndex(self._window), mode)
        return int(mode.refresh_rate) or _USUAL_REFRESH

    def poll(self, since: float) -> list[Input]:
        """All input is dated `since`, the earliest that it can have come, so that the very next tick has it."""
        self.pads.start()
        inputs: list[Input] = []
        while sdl2.SDL_PollEvent(self._event):
            inputs += self._translate(self._event, since)
        inputs += self.pads.sticks(since)
        if self._captured:
            x, y = self._two(sdl2.SDL_GetRelativeMouseState)
            return [Motion(since, x, y), *inputs] if x or y else inputs
        cursor = self._two(sdl2.SDL_GetMouseState)
        if cursor != self._cursor:
            self._cursor = cursor
            inputs.append(self._pointer(*cursor))
        return inputs

    def present(self) -> None:
        sdl2.SDL_GL_SwapWindow(self._window)

    def finish(self) -> None:
        """Waits until everything that was drawn is done, for timing."""
        self._gl_finish()

    def is_focused(self) -> bool:
        return bool(sdl2.SDL_GetWindowFlags(self._window) & sdl2.SDL_WINDOW_INPUT_FOCUS)

    def close(self) -> None:
        self.capture_mouse(False)
        self.pads.close()
        sdl2.SDL_GL_DeleteContext(self._context)
        sdl2.SDL_DestroyWindow(self._window)
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_VIDEO)

    def _translate(self, event: Any, time: float) -> list[Input]:
        kind = event.type
        if kind == sdl2.SDL_KEYDOWN and self._taking_text and _pastes(event.key.keysym):
            return [Typed(_clipboard())]
        if kind in (sdl2.SDL_KEYDOWN, sdl2.SDL_KEYUP) and event.key.keysym.scancode in CODE_OF:
            return [
                Button(
                    time, CODE_OF[event.key.keysym.scancode], kind == sdl2.SDL_KEYDOWN, bool(event.key.repeat)
                )
            ]
        if kind in (sdl2.SDL_MOUSEBUTTONDOWN, sdl2.SDL_MOUSEBUTTONUP):
            code = _MOUSE_BUTTONS.get(event.button.button, f"Mouse{event.button.button}")
            click = Button(time, code, kind == sdl2.SDL_MOUSEBUTTONDOWN)
            return [click] if self._captured else [self._pointer(event.button.x, event.button.y), click]
        if kind == sdl2.SDL_MOUSEWHEEL and event.wheel.y:
            code = "WheelUp" if event.wheel.y > 0 else "WheelDown"
            return [Button(time, code, True), Button(time, code, False)]
        if kind == sdl2.SDL_WINDOWEVENT and event.window.event == sdl2.SDL_WINDOWEVENT_FOCUS_LOST:
            return [FocusLost(time)]
        if kind == sdl2.SDL_TEXTINPUT:
            return [Typed(event.text.text.decode(errors="ignore"))]
        if kind == sdl2.SDL_DROPFILE:
            sdl2.SDL_RaiseWindow(self._window)  # The file manager has the keyboard.
            return [Dropped(_dropped_path(event.drop))]
        return [CloseRequested(time)] if kind == sdl2.SDL_QUIT else self.pads.translate(event, time)

    def _pointer(self, x: int, y: int) -> Pointer:
        """SDL reports the cursor in window points, which may be several pixels each."""
        (width, height), (points_wide, points_high) = (
            self.size(),
            self._two(sdl2.SDL_GetWindowSize, self._window),
        )
        return Pointer(x * width / max(points_wide, 1), y * height / max(points_high, 1))

    def _two(self, function: Any, *arguments: Any) -> tuple[int, int]:
        function(*arguments, *self._pair)
        return self._pair[0].value, self._pair[1].value


def _shed_memory() -> None:
    """A driver keeps its shader compiler, and glibc what has been freed, until they are asked to let go."""
    if sdl2.SDL_GL_ExtensionSupported(b"GL_ARB_ES2_compatibility"):
        ctypes.CFUNCTYPE(None)(sdl2.SDL_GL_GetProcAddress(b"glReleaseShaderCompiler"))()
    _trim_heap()


def _trim_heap() -> None:
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)


def _pastes(key: Any) -> bool:
    if key.sym == sdl2.SDLK_INSERT:
        return bool(key.mod & sdl2.KMOD_SHIFT)
    # A layout of another script has no V, and goes by the key's place. Windows reports AltGr as Ctrl and Alt.
    is_v = key.sym == sdl2.SDLK_v or (key.sym > 0x7F and key.scancode == sdl2.SDL_SCANCODE_V)
    return bool(is_v and key.mod & (sdl2.KMOD_CTRL | sdl2.KMOD_GUI) and not key.mod & sdl2.KMOD_ALT)


def _clipboard() -> str:
    pasted: bytes = sdl2.SDL_GetClipboardText() or b""
    return pasted[:_LONGEST_PASTE].decode(errors="ignore")


def _dropped_path(drop: Any) -> str:
    """SDL leaves it to us to free."""
    path = os.fsdecode(drop.file)
    sdl2.SDL_free(ctypes.c_void_p.from_buffer(drop, type(drop).file.offset))
    return path


def _fitted(size: Size) -> Size:
    room = sdl2.SDL_Rect(0, 0, *size)
    sdl2.SDL_GetDisplayUsableBounds(0, room)
    scale = min(1.0, _SHARE_OF_SCREEN * room.w / size[0], _SHARE_OF_SCREEN * room.h / size[1])
    return round(size[0] * scale), round(size[1] * scale)


def _open_window(size: Size, visible: bool, dense: bool) -> tuple[Any, Any]:
    for attribute, value in (
        (sdl2.SDL_GL_CONTEXT_MAJOR_VERSION, 3),
        (sdl2.SDL_GL_CONTEXT_MINOR_VERSION, 3),
        (sdl2.SDL_GL_CONTEXT_PROFILE_MASK, sdl2.SDL_GL_CONTEXT_PROFILE_CORE),
        (sdl2.SDL_GL_CONTEXT_FLAGS, sdl2.SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG),  # macOS insists.
        *((channel, 8) for channel in (sdl2.SDL_GL_RED_SIZE, sdl2.SDL_GL_GREEN_SIZE, sdl2.SDL_GL_BLUE_SIZE)),
        (sdl2.SDL_GL_DEPTH_SIZE, 0),
    ):
        sdl2.SDL_GL_SetAttribute(attribute, value)
    flags = sdl2.SDL_WINDOW_OPENGL | sdl2.SDL_WINDOW_RESIZABLE
    flags |= (0 if visible else sdl2.SDL_WINDOW_HIDDEN) | (sdl2.SDL_WINDOW_ALLOW_HIGHDPI if dense else 0)
    window = sdl2.SDL_CreateWindow(
        b"Kickback", sdl2.SDL_WINDOWPOS_CENTERED, sdl2.SDL_WINDOWPOS_CENTERED, *size, flags
    )
    context = sdl2.SDL_GL_CreateContext(window) if window else None
    if not context:
        raise UnavailableError(f"OpenGL 3.3 is not available ({last_error()}); {OPENGL_ADVICE}")
    if dense:
        sdl2.SDL_SetWindowMinimumSize(window, *_SMALLEST_WINDOW)
    return window, context
