"""Moving about a stack of menu pages by keys, mouse and pad."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import dist

from kickback.app.hosts.host import Button
from kickback.content.sounds import MENU_MOVE, MENU_SELECT
from kickback.core.sound import Sound
from kickback.core.vec import clamp
from kickback.formats.codes import prints
from kickback.view.ui.page import Item, Page, slider_share

Screen = Callable[[], Page]
"""Makes its page afresh each time, so that it always shows current values."""
Trail = list[tuple[Screen, int]]
"""Pages, each with its selected row."""

CHOOSING = ("Enter", "NumpadEnter", "Space", "Mouse1", "PadA")
LEAVING = ("Mouse2", "PadB")

_STEPS = {
    **dict.fromkeys(("ArrowUp", "KeyW", "WheelUp", "PadUp"), -1),
    **dict.fromkeys(("ArrowDown", "KeyS", "WheelDown", "PadDown"), 1),
}
NUDGES = {"ArrowLeft": -1, "KeyA": -1, "PadLeft": -1, "ArrowRight": 1, "KeyD": 1, "PadRight": 1}
_MENU_CODES = {*CHOOSING, *LEAVING, *_STEPS, *NUDGES}
_RUBBING_OUT = ("Backspace", "PadX")
_SLIDER_SLACK = 0.08
_TREMOR = 24.0  # In the page's units. A pointer that travels further is being moved on purpose.


class Menu:
    def __init__(self, play_sound: Callable[[Sound], None]) -> None:
        self._play_sound = play_sound
        self._stack: list[Screen] = []
        self._rows: list[int] = []
        self._scroll = 0
        self._pointer = (-1.0, -1.0)
        self._hovers = False  # A cursor that comes back over a row as the menu opens has not chosen it.
        self._first_seen: tuple[float, float] | None = None
        self._dragging = self._by_mouse = False
        self._last_pressed = ""
        self._stray = False  # Whether the last key was meant for the fight, and so was its text.

    @property
    def depth(self) -> int:
        return len(self._stack)

    @property
    def selected(self) -> int:
        return self._rows[-1]

    @property
    def pointer(self) -> tuple[float, float] | None:
        """Where it is, unless keys have worked the menu since."""
        return self._pointer if self._by_mouse else None

    def page(self) -> Page:
        """Scrolled no further than it takes to show the selected row."""
        page = self._stack[-1]()
        self._rows[-1] = min(self.selected, len(page.items) - 1)  # A page may lose rows while it is open.
        self._scroll = page.scroll_for(self.selected, self._scroll)
        return replace(page, scroll=self._scroll)

    def is_typing(self) -> bool:
        return bool(self._stack) and self.page().items[self.selected].type is not None

    def needs(self, code: str) -> bool:
        """Whether that key is the menu's, whatever it is bound to."""
        return bool(self._stack) and (
            code in _MENU_CODES or self.owns(code) or (_types(code) and self.is_typing())
        )

    def owns(self, code: str) -> bool:
        """Whether the page has a use of its own for that key."""
        return code in self.page().own_keys

    def type(self, text: str) -> None:
        take = self.page().items[self.selected].type
        if take is not None and not self._stray:
            take(text)

    def pass_over(self) -> None:
        """In place of `press`, for a key that was meant for the fight."""
        self._stray = True

    def open(self, screen: Screen, row: int = 0) -> None:
        self._hovers, self._first_seen = bool(self._stack), None
        self._stack.append(screen)
        self._rows.append(row)
        self._dragging = self._by_mouse = False

    def back(self) -> None:
        self._stack.pop()
        self._rows.pop()
        self._dragging = False

    def move_to(self, row: int) -> None:
        """For a page whose rows come after it has opened."""
        self._rows[-1] = row

    def trail(self) -> Trail:
        """Opening each of these in turn comes back here."""
        return list(zip(self._stack, self._rows, strict=True))

    def close(self) -> None:
        while self._stack:
            self.back()
        self._last_pressed, self._stray = "", False

    def point(self, x: float, y: float) -> None:
        self._pointer = (x, y)
        self._first_seen = self._first_seen or self._pointer
        self._hovers = self._hovers or dist(self._first_seen, self._pointer) > _TREMOR
        self._by_mouse = self._by_mouse or self._hovers
        row = self.page().row_at(x, y)
        if self._dragging:
            self._slide(self.page().items[self.selected])
        elif row is not None and self._hovers:
            self._select(row)

    def press(self, button: Button) -> None:
        page, code = self.page(), button.code
        item = page.items[self.selected]
        if not button.down:
            self._dragging = self._dragging and code != "Mouse1"
            if code == "Mouse1" and page.release:
                page.release(page.row_at(*self._pointer))
            return
        # A key still held from the fight repeats too, and must not work the menu.
        self._stray = button.repeat and code != self._last_pressed
        if self._stray or (button.repeat and code in (*CHOOSING, *page.own_keys)):
            return
        self._last_pressed = code
        if code in page.own_keys:
            self._use_own_key(page, code)
            return
        self._by_mouse = code == "Mouse1"
        if item.type and _types(code):
            if code in _RUBBING_OUT:
                item.type("\b")
        elif code in _STEPS:
            self._select(page.below(self.selected, _STEPS[code]))
        elif code in NUDGES and item.nudge:
            item.nudge(NUDGES[code])
            self._play_sound(MENU_MOVE)
        elif code in NUDGES:
            self._select(page.beside(self.selected, NUDGES[code]))
        elif code == "Mouse1":
            self._click(page)
        elif code in CHOOSING:
            self._choose(item)

    def _use_own_key(self, page: Page, code: str) -> None:
        """One of the mouse's is for what it points at."""
        row = page.row_at(*self._pointer) if code.startswith(("Mouse", "Wheel")) else self.selected
        if row is not None:
            self._rows[-1] = row
            page.own_keys[code]()

    def _click(self, page: Page) -> None:
        row = page.row_at(*self._pointer)
        if row is not None:
            self._rows[-1], item = row, page.items[row]
            self._dragging = (
                item.slide is not None and abs(slider_share(self._pointer[0]) - 0.5) < 0.5 + _SLIDER_SLACK
            )
            if self._dragging:
                self._slide(item)
            else:
                self._choose(item, -1 if page.is_on_left_arrow(self._pointer[0]) else 1)

    def _select(self, row: int) -> None:
        if row != self.selected:
            self._rows[-1] = row
            self._play_sound(MENU_MOVE)

    def _choose(self, item: Item, way: int = 1) -> None:
        if item.choose:
            item.choose()
        elif item.nudge and not item.slide:
            item.nudge(way)
        elif not item.slide:  # There is nothing to be had.
            return
        self._play_sound(MENU_SELECT)

    def _slide(self, item: Item) -> None:
        if item.slide:
            item.slide(clamp(slider_share(self._pointer[0]), 0.0, 1.0))


def _types(code: str) -> bool:
    return prints(code) or code in _RUBBING_OUT
