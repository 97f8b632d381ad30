"""A canvas, a WebGL2 context and input, through the page. `web/page.js` is the other side of it."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from kickback.app.hosts.host import Abilities, Button, FocusLost, Input, Motion, Pointer, Porter, Typed
from kickback.app.hosts.web_headset import WebHeadset
from kickback.app.hosts.web_pads import PadState, WebPads
from kickback.formats.codes import CODES, KEYS
from kickback.net.address import Address
from kickback.net.link import Call
from kickback.view.render.gpu import Gpu, Size

_KNOWN_CODES = frozenset(CODES[KEYS])
_RISKY_KEYS = frozenset({"ControlLeft", "ControlRight"})  # No page can stop Ctrl+W from closing it.


class WebHost:
    def __init__(self, page: Any, gpu: Gpu, porter: Porter, hear: Callable[[str, str], None]) -> None:
        """`hear` takes whatever the page reports that is not input: its kind, and any text."""
        self.gpu = gpu
        self.abilities = Abilities(
            can_quit=False,
            sets_vsync=False,
            starts_programs=False,
            has_sockets=False,
            porter=porter,
            risky_keys=_RISKY_KEYS,
        )
        self.is_focused = True
        self.wants_pointer = self.has_pointer = False
        self._page, self._hear = page, hear
        self.pads = WebPads(lambda text: hear("notice", text))
        self._size: Size = tuple(page.size())
        self._labels: dict[str, str] = {}
        self._asked: dict[str, tuple[bool, ...]] = {}

    def size(self) -> Size:
        return self._size

    def capture_mouse(self, captured: bool) -> None:
        self.wants_pointer = captured

    def set_video(self, fullscreen: bool, vsync: bool) -> None:
        self.ask("setFullscreen", fullscreen)

    def key_label(self, code: str) -> str:
        return self._labels.get(code, "")

    def copy_text(self, text: str) -> None:
        self._page.copyText(text)

    def take_text(self, taking: bool) -> None:
        self.ask("takeText", taking)

    def open_headset(self) -> WebHeadset:
        from kickback.app.hosts.web_page import to_js  # Only a browser has it.

        return WebHeadset(self._page.headset, to_js)

    def pad_make(self) -> str:
        return self.pads.make

    def rumble(self, low: float, high: float, seconds: float, pad: int | None = None) -> None:
        pad = self.pads.in_hand if pad is None else pad
        if pad is not None:
            self._page.rumble(pad, low, high, seconds)

    def dial(self, address: Address, now: float) -> Call:
        from kickback.app.hosts.web_call import WebCall  # It imports only in a browser.

        return WebCall(address, now)

    def ask(self, request: str, *wishes: bool) -> None:
        """Calls that function of the page, unless these are what it was last given."""
        if self._asked.get(request) != wishes:
            self._asked[request] = wishes
            getattr(self._page, request)(*wishes)

    def poll(self, since: float) -> list[Input]:
        """All input is dated `since`, the earliest that it can have come, so that the very next tick has it."""
        (width, height), self.has_pointer, self.is_focused, events, pads = json.loads(self._page.poll())
        self._size = (max(width, 1), max(height, 1))
        inputs = [each for event in events if (each := self._translate(event, since)) is not None]
        return inputs + self.pads.read([PadState(*pad) for pad in pads], since)

    def _translate(self, event: list[Any], time: float) -> Input | None:
        match event:
            case ["motion", x, y, is_raw]:
                return Motion(time, x, y, may_spike=not is_raw)
            case ["pointer", x, y]:
                return Pointer(x, y)
            case ["button", code, down, repeat]:
                return Button(time, code, down, repeat) if code in _KNOWN_CODES else None
            case ["typed", text]:
                return Typed(text)
            case ["left"]:
                self.wants_pointer = False
                self._asked.pop("wantPointer", None)  # The page gives up wanting a pointer that is taken.
                return FocusLost(time)
            case ["layout", labels]:
                self._labels = {code: label.upper() for code, label in labels.items()}
            case [kind, *words]:
                self._hear(kind, "".join(words))
        return None
