"""The bag. The run waits for it, and each change is a command that takes one tick."""

from __future__ import annotations

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING

from kickback.formats.layouts import BAG_SCREEN, WORLD_MAP
from kickback.sim.command import BAG
from kickback.sim.events import EventKind
from kickback.sim.items.bag import COLUMNS, ROWS, Bag, Stack, cell_name, cell_named
from kickback.sim.items.item import SLOTS
from kickback.view.ui.bag_layout import BAG_PLACES
from kickback.view.ui.bag_page import BagPage, Lifted
from kickback.view.ui.page import Item

if TYPE_CHECKING:
    from kickback.app.app import App

# Its keys, of which hints name the first that opens neither bag nor map; its button; and what else does it.
_TURN = ("KeyR", "KeyZ"), "PadY", ("WheelUp", "WheelDown")
_EQUIP = ("KeyE", "KeyF"), "PadX", ("Mouse2",)
_DROP = ("KeyQ", "Delete"), "PadRB", ()
_SORT = ("KeyT", "Home"), "PadR3", ()
_DRAG = 12.0  # Units that the pointer goes with its button down before it is no longer a click.


class Rummager:
    """The hand in the bag. What it has taken stays where it was until it is placed, so nothing can be lost."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.remark = ""
        self._lifted: Lifted | None = None
        self._taken_at: tuple[float, float] | None = None  # Until the mouse's button comes up.

    def let_go(self) -> None:
        self._lifted, self._taken_at, self.remark = None, None, ""

    def lifted(self) -> Lifted | None:
        if self._lifted is None or self._lifted.stack not in self._bag.everything():
            return None
        stack, turned, (right, down), *_ = self._lifted
        target = self._cursor()
        other = self._bag.at(target) if target else None
        if target and target not in SLOTS and not (other and other.room_for(stack)):
            (line, column), (across, tall) = divmod(cell_named(target), COLUMNS), stack.size(turned)
            target = cell_name(
                min(max(line - down, 0), ROWS - tall) * COLUMNS
                + min(max(column - right, 0), COLUMNS - across)
            )
        return self._lifted._replace(
            target=target, fits=bool(target) and self._bag.takes(stack, target, turned)
        )

    def subject(self) -> Stack | None:
        """What is in hand, or else under the cursor."""
        lifted, place = self.lifted(), self._cursor()
        return lifted.stack if lifted else self._bag.at(place) if place else None

    def take_or_place(self) -> None:
        lifted = self.lifted()
        if lifted is None:
            self._take()
        elif not lifted.fits and lifted.target != self._bag.place_of(lifted.stack):
            suits = lifted.target not in SLOTS or lifted.target in lifted.stack.item.slots
            self.remark = "There is no room for it there" if suits else "It does not go there"
        else:
            count = lifted.stack.count
            self._order(f"move {self._bag.place_of(lifted.stack)} {lifted.target} {lifted.turned:d}")
            self._lifted = lifted if 0 < lifted.stack.count < count else None  # What a full stack left over.

    def release(self, row: int | None) -> None:
        """The mouse's button has come up. Away from where it took something, that ends a drag."""
        taken_at, self._taken_at = self._taken_at, None
        if taken_at and dist(taken_at, self._app.menu.pointer or taken_at) > _DRAG and self.lifted():
            choose = None if row is None else self._app.menu.page().items[row].choose
            if choose:
                choose()
            self._lifted = None

    def turn(self) -> None:
        """With an empty hand, it takes what is under the cursor first."""
        if self.lifted() is None:
            self._take()
            self._taken_at = None
        if self._lifted is not None:
            right, down = self._lifted.grasp
            self._lifted = self._lifted._replace(turned=not self._lifted.turned, grasp=(down, right))

    def equip(self) -> None:
        if stack := self.subject():
            why = "There is no room in the bag" if stack.item.slots else "It cannot be worn or held"
            self._order(f"equip {self._bag.place_of(stack)}", why)

    def drop(self) -> None:
        if stack := self.subject():
            self._order(f"drop {self._bag.place_of(stack)}", "It cannot be dropped here")

    def sort(self) -> None:
        self._order("sort", "It is too full to sort")

    @property
    def _bag(self) -> Bag:
        return self._app.player.bag

    def _cursor(self) -> str:
        """A place, or nothing while it is on a button."""
        menu = self._app.menu
        return BAG_PLACES[menu.selected] if menu.depth and menu.selected < len(BAG_PLACES) else ""

    def _take(self) -> None:
        stack, place = self.subject(), self._cursor()
        self.let_go()
        if stack is not None:
            down, right = (0, 0) if place in SLOTS else divmod(cell_named(place) - stack.cell, COLUMNS)
            self._lifted = Lifted(stack, stack.turned and place not in SLOTS, (right, down))
            self._taken_at = self._app.menu.pointer

    def _order(self, words: str, why_not: str = "") -> None:
        self._app.act_at_once(BAG + words)
        if any(event.kind is EventKind.RUMMAGE for event in self._app.world.events):
            self.let_go()
        else:
            self.remark = why_not


def bag(app: App) -> BagPage:
    hand, player = app.rummager, app.player
    lifted, stack = hand.lifted(), hand.subject()
    is_worn = stack in player.bag.worn.values()
    wearable = stack is not None and bool(stack.item.slots)
    chores = (
        ("Turn", "A quarter turn" * bool(stack), hand.turn, _TURN),
        (
            "Take off" if is_worn else "Equip",
            "Wear or hold it, or put it away" * wearable,
            hand.equip,
            _EQUIP,
        ),
        ("Drop", "In front of you" * bool(stack), hand.drop, _DROP),
        ("Sort", "The biggest first" * bool(player.bag.stacks), hand.sort, _SORT),
    )
    items = [Item(place, choose=hand.take_or_place) for place in BAG_PLACES]
    own_keys: dict[str, Callable[[], None]] = {}
    bound = app.seat.bindings.action_of
    for label, help, do, (keys, button, others) in chores:
        free = [code for code in keys if bound.get(code) not in (BAG_SCREEN, WORLD_MAP)] or [*keys]
        items.append(
            Item(label, help, do if help else None, app.seat.name_of(button if app.seat.on_pad else free[0]))
        )
        own_keys |= dict.fromkeys((*free, button, *others), do)
    items.append(Item("Close", "Back to the game", app.back, app.keys["cancel"]))
    by_mouse = (
        "Click to place  /  Wheel to turn" if lifted else "Click or drag to move  /  Right-click to equip"
    )
    return BagPage(
        "Bag",
        items,
        by_mouse if app.menu.pointer else "{confirm} " + ("Place" if lifted else "Take"),
        own_keys=own_keys,
        release=hand.release,
        bag=player.bag,
        player=player.id,
        lifted=lifted,
        pointer=app.menu.pointer,
        remark=hand.remark,
        keys=app.keys,
        screen_width=app.painter.width,
    )
