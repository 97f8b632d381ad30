"""Works the panels by mouse."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.hosts.host import Button, Input, Pointer
from kickback.app.panels.outline import Node
from kickback.app.panels.scale import FINE, share_of, value_at
from kickback.sim.dials import SWITCH
from kickback.view.ui import dock_layout as dock

if TYPE_CHECKING:
    from kickback.app.panels.panels import Panels

_WHEEL = {"WheelUp": -3, "WheelDown": 3}  # Rows.
_HANDLE = 6.0  # Units to each side of its middle.


class Mouse:
    def __init__(self, panels: Panels) -> None:
        self.is_in_hand = False  # Unless keys have worked the panels since it moved.
        self._panels = panels
        self._x = self._y = -1.0
        self._dragged: Node | None = None
        self._share = 0.0  # Of that slider, which may be past its ends.
        self._values_before: object = None
        self._is_scrolling = False

    def let_go(self) -> None:
        self._dragged, self._is_scrolling = None, False

    def button(self) -> str | None:
        boxes = self._panels.layout.buttons() if self.is_in_hand and self._dragged is None else {}
        return next((name for name, box in boxes.items() if dock.holds(box, self._x, self._y)), None)

    def row(self) -> int | None:
        listing, line = self._panels.listing, self._panels.layout.line_at(self._x, self._y)
        if line is None or not self.is_in_hand or self._dragged is not None or self._x >= dock.SCROLL_BAR:
            return None
        return line + listing.scroll if line + listing.scroll < len(listing.rows) else None

    def point(self, pointer: Pointer) -> None:
        panels = self._panels
        pixels = panels.app.display.painter.scale * panels.layout.zoom
        moved = pointer.x / pixels - self._x
        self._x, self._y, self.is_in_hand = pointer.x / pixels, pointer.y / pixels, True
        if self._is_scrolling:
            self._scroll()
        elif self._dragged is not None and moved:
            self._slide(self._share + moved / dock.SLIDER_LENGTH * (FINE if panels.keys.is_fine() else 1.0))

    def press(self, button: Button) -> None:
        panels, code, self.is_in_hand = self._panels, button.code, True
        if not button.down:
            if code == "Mouse1":
                self.let_go()
        elif code in _WHEEL and panels.entry is None:
            panels.listing.scroll_to(panels.listing.scroll + _WHEEL[code])
        elif code == "Mouse1":
            panels.enter_value()
            panels.entry = panels.focus = None
            self._click()
        elif code == "Mouse2" and self._x > dock.WIDTH and not panels.app.menu.depth:
            panels.take_input()
            panels.lets_play = True
        elif code == "Mouse2" and (row := self.row()) is not None:
            panels.reset(panels.listing.rows[row].node)

    def ends_play(self, event: Input) -> bool:
        is_release = isinstance(event, Button) and event.code == "Mouse2" and not event.down
        if is_release:
            self._panels.take_input()
        return is_release

    def _click(self) -> None:
        panels, listing, layout, x, y = (
            self._panels,
            self._panels.listing,
            self._panels.layout,
            self._x,
            self._y,
        )
        panels.is_searching = dock.holds(dock.SEARCH, x, y)
        tabs = [tab for index, tab in enumerate(listing.tabs) if dock.holds(layout.tab(index), x, y)]
        if (name := self.button()) is not None:
            panels.press(name)
        elif tabs:
            listing.show(tabs[0])
        elif (row := self.row()) is not None:
            listing.select(row)
            self._click_on(listing.rows[row].node)
        elif x >= dock.SCROLL_BAR and layout.line_at(x, y) is not None:
            self._is_scrolling = True
            self._scroll()

    def _click_on(self, node: Node) -> None:
        panels, x = self._panels, self._x
        if x >= dock.RESET and panels.listing.changes()[node]:
            panels.reset(node)
        elif node.dial is None or x >= dock.VALUE or (node.dial.unit == SWITCH and x >= dock.SLIDER):
            panels.choose(node)
        elif node.dial.unit != SWITCH and x >= dock.SLIDER - _HANDLE:
            self._dragged, self._values_before = node, panels.live.values
            self._share = share_of(node.dial, panels.live.value(node.key))
            clicked = (x - dock.SLIDER) / dock.SLIDER_LENGTH
            # Taking hold of the handle changes nothing, and nor does the start of a fine drag.
            if abs(clicked - self._share) * dock.SLIDER_LENGTH > _HANDLE and not panels.keys.is_fine():
                self._slide(clicked)

    def _slide(self, share: float) -> None:
        panels, node, self._share = self._panels, self._dragged, share
        if node is not None and node.dial is not None:
            value = value_at(node.dial, share, 4 if panels.keys.is_fine() else 3)
            panels.turn(node, value, continues=panels.live.values is not self._values_before)

    def _scroll(self) -> None:
        listing = self._panels.listing
        share = (self._y - dock.LIST_TOP) / (listing.in_view * dock.ROW)
        listing.scroll_to(round(share * len(listing.rows) - listing.in_view / 2))
