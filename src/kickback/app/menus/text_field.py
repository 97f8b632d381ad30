"""A line of text that is typed, pasted, or picked letter by letter with a pad."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_lowercase
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back
from kickback.formats.errors import InputError
from kickback.formats.typed import typed_line
from kickback.view.ui.page import Item
from kickback.view.ui.text_box import Shown, TextPage

if TYPE_CHECKING:
    from kickback.app.app import App

_RUB_OUT = "\b"
_LETTERS = ascii_lowercase + ".:/-1234567890_#@?!,=[]+"


class Field:
    """A page of one's own needs only its `row` and its `keys`, and `draw_text_box` for what is `shown`."""

    def __init__(self, text: str, longest: int, *, hint: str = "", is_secret: bool = False) -> None:
        self._longest, self._hint, self._is_secret = longest, hint, is_secret
        self.text = typed_line(text, longest)
        self.caret = len(self.text)

    def type(self, text: str) -> None:
        """A paste comes this way too."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        room = self._longest - len(after)
        before = before[:-1] if text == _RUB_OUT else typed_line(before + text.strip("\r\n"), room)
        self.text, self.caret = before + after, len(before)

    def move(self, way: int) -> None:
        self.caret = min(max(self.caret + way, 0), len(self.text))

    def delete(self) -> None:
        self.text = self.text[: self.caret] + self.text[self.caret + 1 :]

    def clear(self) -> None:
        self.text, self.caret = "", 0

    def shown(self) -> Shown:
        return Shown("\N{BULLET}" * len(self.text) if self._is_secret else self.text, self.caret, self._hint)

    def row(self, label: str, help: str, enter: Callable[[], None]) -> Item:
        return Item(label, help, enter, self.shown().text, nudge=self.move, type=self.type)

    def keys(self) -> dict[str, Callable[[], None]]:
        """A page's `own_keys`."""
        far = self._longest
        return {"Home": partial(self.move, -far), "End": partial(self.move, far), "Delete": self.delete}


def ask_for_text(
    app: App, title: str, field: Field, accept: Callable[[str], None], subtitle: str = ""
) -> None:
    """The page closes, and `accept` has the text. If that raises `InputError`, the page is back and says why."""
    app.menu.open(_Question(app, title, subtitle, field, accept).page)


class _Question:
    def __init__(
        self, app: App, title: str, subtitle: str, field: Field, accept: Callable[[str], None]
    ) -> None:
        self._app, self._field, self._accept = app, field, accept
        self._title, self._subtitle = title, subtitle
        self._in_capitals = False

    def page(self) -> TextPage:
        field, letters = self._field, _LETTERS.upper() if self._in_capitals else _LETTERS
        told = f"Type, paste or pick. {self._app.keys['cancel']} leaves it as it was"
        key = partial(Item, help=told, type=field.type)
        items = [
            field.row("Text", told, self._finish),
            *(key(letter, choose=partial(field.type, letter)) for letter in letters),
            key("Done", choose=self._finish),
            key("Shift", choose=self._shift),
            key("Space", choose=partial(field.type, " ")),
            key("Delete", choose=partial(field.type, _RUB_OUT)),
            key("Clear", choose=field.clear),
            replace(back(self._app, told), type=field.type),
        ]
        return TextPage(
            self._title, items, self._subtitle, own_keys=field.keys(), letters=letters, shown=field.shown()
        )

    def _shift(self) -> None:
        self._in_capitals = not self._in_capitals

    def _finish(self) -> None:
        self._app.menu.back()
        try:
            self._accept(self._field.text.strip())
        except InputError as error:
            self._app.menu.open(self.page)
            self._app.notices.tell(str(error))
