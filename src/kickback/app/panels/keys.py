"""Works the panels by keyboard and by pad."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.hosts.host import Button, Stick, Typed
from kickback.app.input.shortcuts import take_shortcut
from kickback.app.input.sticks import Arrows
from kickback.app.panels.scale import COARSE, FINE, USUAL, nudged
from kickback.formats.codes import prints
from kickback.formats.layouts import CAMERA, PANELS, SHOULDER, TUNING_SWITCH
from kickback.sim.dials import SWITCH

if TYPE_CHECKING:
    from kickback.app.panels.panels import Panels

_SHIFTS = {"ShiftLeft", "ShiftRight"}
_CONTROLS = {"ControlLeft", "ControlRight", "MetaLeft", "MetaRight"}
_STEPS = {"ArrowUp": -1, "PadUp": -1, "ArrowDown": 1, "PadDown": 1}
_NUDGES = {"ArrowLeft": -1, "PadLeft": -1, "ArrowRight": 1, "PadRight": 1}
_LEAPS = {"PageUp": -1, "PageDown": 1, "Home": -1000, "End": 1000}  # Screenfuls.
_TURNS = {"PadLB": -1, "PadRB": 1}
_CHOOSING = ("Enter", "NumpadEnter", "PadA")
_LEAVING = ("Escape", "PadB", "PadStart")
_BUTTONS = {"PadY": "changed", "PadR3": "freeze"}
_CHORDS = {"S": "save", "Z": "undo", "D": "changed", "P": "freeze"}  # With Ctrl.
_SHORTCUTS = (PANELS, TUNING_SWITCH, CAMERA, SHOULDER, "fullscreen", "screenshot")
_BEGINS_A_NUMBER = tuple("0123456789.-")
_RUB_OUT = "\b"


class Keys:
    def __init__(self, panels: Panels) -> None:
        self._panels = panels
        self._held: set[str] = set()
        self._arrows = Arrows()

    def let_go(self) -> None:
        self._held, self._arrows = set(), Arrows()

    def is_fine(self) -> bool:
        return not self._held.isdisjoint((*_SHIFTS, "PadLT"))

    def repeat(self) -> None:
        for button in self._arrows.repeats(self._panels.app.now):
            self._press(button)

    def take(self, event: Button | Stick | Typed) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
            return
        for button in self._arrows.push(event) if isinstance(event, Stick) else [event]:
            self._arrows.hold(button, self._panels.app.now)
            if not button.down:
                self._held.discard(button.code)
            elif not button.repeat or button.code in self._held:  # Not one that is still held from the fight.
                self._held.add(button.code)
                self._press(button)

    def _type(self, text: str) -> None:
        """A number is for the selected dial, and anything else for the search."""
        panels, node = self._panels, self._panels.listing.node
        is_idle = panels.entry is None and not panels.is_searching
        if is_idle and node and node.dial and node.dial.unit != SWITCH and text.startswith(_BEGINS_A_NUMBER):
            panels.choose(node)
        if panels.entry is not None:
            panels.entry.type(text)
        elif text != _RUB_OUT or panels.listing.search.text:
            panels.is_searching, panels.focus = True, None
            panels.listing.type(text)

    def _press(self, button: Button) -> None:
        panels, code = self._panels, button.code
        panels.mouse.is_in_hand &= code in _SHIFTS
        if code == "Backspace":
            self._type(_RUB_OUT)
        elif code in _STEPS or code in _LEAPS:
            self._step(_STEPS.get(code) or _LEAPS[code] * panels.listing.in_view)
        elif code in _NUDGES and panels.entry is None:
            self._nudge(_NUDGES[code], button.repeat)
        elif not button.repeat:
            self._press_once(code)

    def _press_once(self, code: str) -> None:
        panels, app, node = self._panels, self._panels.app, self._panels.listing.node
        action = app.seat.bindings.action_of.get(code)
        is_typing = panels.is_searching or panels.entry is not None
        if code in _LEAVING:
            self._leave(code)
        elif code in _CHOOSING:
            self._choose()
        elif code == "Tab" or code in _TURNS:
            panels.entry, panels.focus, panels.is_searching = None, None, False
            panels.listing.turn_tab(_TURNS.get(code, -1 if self._held & _SHIFTS else 1))
        elif code in ("Delete", "PadX") and node is not None:
            panels.reset(node)
        elif code == "PadBack":
            panels.focus = None if panels.focus else next(iter(panels.controls()))
        elif code in _BUTTONS or (self._is_chording() and self._letter(code) in _CHORDS):
            panels.enter_value()
            panels.press(_BUTTONS.get(code) or _CHORDS[self._letter(code)])
        elif action in _SHORTCUTS and (not prints(code) or (action == PANELS and not is_typing)):
            take_shortcut(app, action)

    def _is_chording(self) -> bool:
        """Windows reports AltGr, with which letters are typed, as Ctrl too."""
        return bool(self._held & _CONTROLS) and "AltRight" not in self._held

    def _letter(self, code: str) -> str:
        """As the user's own layout has it."""
        return self._panels.app.host.key_label(code).upper() or code.removeprefix("Key")

    def _leave(self, code: str) -> None:
        panels = self._panels
        if panels.entry is not None:
            panels.entry = None
        elif panels.listing.is_filtered() and code != "PadStart":
            panels.is_searching = False
            panels.listing.show(panels.listing.tab)
        else:
            panels.close()

    def _choose(self) -> None:
        panels = self._panels
        if panels.entry is not None:
            panels.enter_value()
        elif panels.focus is not None:
            panels.press(panels.focus)
        elif panels.listing.node is not None:
            panels.choose(panels.listing.node)

    def _step(self, rows: int) -> None:
        """The buttons lie off each end of the list."""
        panels, listing = self._panels, self._panels.listing
        panels.enter_value()
        panels.entry, panels.is_searching = None, False
        if panels.focus is not None:
            panels.focus = None
            listing.select(0 if rows > 0 else len(listing.rows))
        elif abs(rows) == 1 and not 0 <= listing.selected + rows < len(listing.rows):
            panels.focus = "save" if rows > 0 else "changed"
        else:
            listing.select(listing.selected + rows)

    def _nudge(self, way: int, continues: bool) -> None:
        panels, listing, node = self._panels, self._panels.listing, self._panels.listing.node
        if panels.focus is not None:
            names = list(panels.controls())
            panels.focus = names[(names.index(panels.focus) + way) % len(names)]
        elif node is None:
            return
        elif node.dial is not None:
            pace = FINE if self.is_fine() else COARSE if self._held & {*_CONTROLS, "PadRT"} else USUAL
            value = panels.live.value(node.key)
            value = float(way > 0) if node.dial.unit == SWITCH else nudged(node.dial, value, way, pace)
            listing.select(listing.selected)
            panels.turn(node, value, continues)
        elif node.is_inspection:
            if (node.key in panels.app.display.inspecting) != (way > 0):
                panels.choose(node)
        elif way > 0 or (node in listing.unfolded and not listing.is_filtered()):
            listing.fold(node, way > 0)
        else:
            listing.go_up()
