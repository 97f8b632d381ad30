"""The F1 panels: what can be done in them. They lie over the game, and over any menu, while they are open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.hosts.host import Button, Input, Pointer, Stick, Typed
from kickback.app.menus.text_field import Field
from kickback.app.panels.keys import Keys
from kickback.app.panels.listing import Listing
from kickback.app.panels.live import LiveTuning
from kickback.app.panels.mouse import Mouse
from kickback.app.panels.outline import Node
from kickback.app.panels.showing import dock_of
from kickback.app.run import LiveRun, TitleRun
from kickback.formats.optics import VIEW_KEYS
from kickback.sim.dials import SWITCH
from kickback.view.ui.dock import draw_dock
from kickback.view.ui.dock_layout import WIDTH, DockLayout
from kickback.view.ui.painter import Painter

if TYPE_CHECKING:
    from kickback.app.app import App

_LONGEST_NUMBER = 20


class Control(NamedTuple):
    label: str
    help: str
    press: Callable[[], None]
    is_lit: bool = False
    is_usable: bool = True


class Panels:
    def __init__(self, app: App, live: LiveTuning) -> None:
        self.app, self.live = app, live
        self.listing = Listing(live)
        self.is_frozen = True
        self.lets_play = False  # While the right button is held over the game.
        self.is_searching = False
        self.entry: Field | None = None  # The selected dial's value, as it is typed.
        self.fault = ""  # With that.
        self.focus: str | None = None  # The button that keys or a pad are on, if not on a row.
        self.mouse, self.keys = Mouse(self), Keys(self)
        self._run = app.run

    @property
    def layout(self) -> DockLayout:
        return DockLayout.of(self.app.display.painter)

    @property
    def width(self) -> float:
        """In the painter's units."""
        return WIDTH * self.layout.zoom

    def open(self) -> None:
        app = self.app
        if app.paused:
            app.resume()
        self._run, self.focus = app.run, None
        self.take_input()
        self.live.follow()
        is_traversing = bool(app.world.players) and app.player.pawn.tuning is app.world.rules.traversal
        self.listing.lead_with("traversal" if is_traversing else "movement")

    def close(self) -> None:
        self.app.tuner.panels = None
        if not self.app.menu.depth:
            self.app.resume()
        if unsaved := len(self.live.unsaved()):
            self.app.notices.tell(
                f"Tuning has {unsaved:,} unsaved change{'s' * (unsaved > 1)}, kept until you quit"
            )

    def take_input(self) -> None:
        """All that was held is let go."""
        self.lets_play, self.entry = False, None
        self.mouse.let_go()
        self.keys.let_go()
        for local in self.app.party.each():
            local.seat.controls.release_all(self.app.settings)

    def freeze(self) -> None:
        self.is_frozen = True
        self.take_input()

    def holds_run(self) -> bool:
        return self.is_frozen and not self.lets_play

    def follow(self) -> None:
        is_new, self._run = self.app.run is not self._run, self.app.run
        if is_new and self.app.menu.depth:  # It has something to say. A map that is reloaded has not.
            self.close()
            return
        if self.lets_play and self.app.menu.depth:
            self.take_input()
        self.listing.in_view = self.layout.rows_in_view
        self.keys.repeat()

    def handle(self, event: Input) -> bool:
        """Whether it was for them."""
        if self.lets_play:
            return self.mouse.ends_play(event)
        if isinstance(event, Pointer):
            self.mouse.point(event)
        elif isinstance(event, Button) and event.code.startswith(("Mouse", "Wheel")):
            self.mouse.press(event)
        elif isinstance(event, Button | Stick | Typed):
            self.keys.take(event)
        else:
            return False
        return True

    def draw(self, painter: Painter) -> None:
        self.listing.in_view = self.layout.rows_in_view
        draw_dock(painter, dock_of(self))

    def controls(self) -> dict[str, Control]:
        """The buttons, in the order in which keys go through them."""
        live, listing = self.live, self.listing
        unsaved, is_offline = bool(live.unsaved()), self.app.online is None
        is_frozen = self.is_frozen and is_offline
        return {
            "save": Control(
                "Save", "Writes what differs from the defaults to tuning.toml", live.save, unsaved
            ),
            "revert": Control("Revert", "Goes back to what is saved", live.revert, is_usable=unsaved),
            "defaults": Control(
                "Defaults",
                "Resets every dial. The file stays as it is until you save",
                lambda: live.become({}),
                is_usable=bool(live.values),
            ),
            "undo": Control("Undo", "Takes back the last change", live.undo, is_usable=live.can_undo()),
            "changed": Control(
                f"Changed ({len(live.values):,})",
                "Lists only what differs from its default, from every tab",
                listing.toggle_changed,
                listing.only_changed,
            ),
            "switch": Control(
                f"Tuning is {'on' if live.is_on else 'off'}",
                "Off, play goes by the defaults and is ranked, and your values are kept. Camera and lighting stay",
                live.switch,
                live.unranks_runs(),
            ),
            "freeze": Control(
                "Frozen" if is_frozen else "Running",
                "Freezes the game, or lets it run. Hold the right mouse button over it to play",
                self.toggle_frozen,
                is_usable=is_offline,
            ),
            "close": Control("\N{MULTIPLICATION SIGN}", "Closes the panels. Changes stay", self.close),
        }

    def press(self, name: str) -> None:
        control = self.controls()[name]
        if control.is_usable:
            control.press()
            if self.listing.only_changed:
                self.listing.refresh()

    def toggle_frozen(self) -> None:
        self.is_frozen = not self.is_frozen

    def is_locked(self, key: str) -> bool:
        """A server's rules, and a replay's, are not the maker's to change."""
        return not (key.startswith(VIEW_KEYS) or isinstance(self.app.run, LiveRun | TitleRun))

    def turn(self, node: Node, value: float, continues: bool = False) -> None:
        if not self.is_locked(node.key):
            self.live.change({node.key: value}, continues)

    def reset(self, node: Node) -> None:
        """A dial, or all under a group."""
        keys = {leaf.key for leaf in node.leaves() if not self.is_locked(leaf.key)}
        self.live.become({key: value for key, value in self.live.values.items() if key not in keys})

    def choose(self, node: Node) -> None:
        """Folds a group, throws a switch, or asks for a value."""
        if node.is_inspection:
            self.app.display.inspecting ^= {node.key}
        elif node.dial is None:
            self.listing.fold(node, node not in self.listing.unfolded)
        elif node.dial.unit == SWITCH:
            self.turn(node, int(not self.live.value(node.key)))
        elif not (self.is_locked(node.key) or self.app.seat.on_pad):
            self.entry, self.fault, self.is_searching = Field("", _LONGEST_NUMBER), "", False

    def enter_value(self) -> None:
        """One that will not do stays, to be mended."""
        entry, node = self.entry, self.listing.node
        if entry is not None and entry.text and node is not None:
            try:
                self.turn(node, _number(entry.text))
            except ValueError as error:
                self.fault = str(error).replace(node.key, "It")
                return
        self.entry = None


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a number; write one as 12, 0.5 or 1e4") from None
