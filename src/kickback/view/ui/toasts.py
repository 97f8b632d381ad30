"""What a player has just picked up, or why they could not."""

from __future__ import annotations

from typing import NamedTuple

from kickback.sim.events import Event, EventKind
from kickback.sim.items.bag import Bag
from kickback.sim.items.item import Item
from kickback.view.ui.item_pictures import draw_backdrop, draw_item, slant_of
from kickback.view.ui.painter import Painter
from kickback.view.ui.plates import fade
from kickback.view.ui.theme import BODY, DANGER, GOOD, INK, KEY, MUTED, WHITE

_SECONDS = 3.5
_MOST = 3
_WIDTH, _HEIGHT = 236.0, 50.0
_SLIDE = 24.0


class Toast(NamedTuple):
    item: Item
    taken: int  # 0 for a refusal.
    detail: str
    since: float
    until: float


class Toasts:
    def __init__(self) -> None:
        self._shown: list[Toast] = []  # The oldest first.

    def observe(self, bag: Bag, own: list[Event], now: float) -> None:
        self._shown = [toast for toast in self._shown if now < toast.until]
        for event in own:
            if isinstance(event.subject, Item) and event.kind in (EventKind.GATHER, EventKind.BAG_FULL):
                self._add(bag, event.subject, round(event.amount), now)

    def draw(self, painter: Painter, right: float, top: float, now: float) -> None:
        for index, (item, count, detail, since, until) in enumerate(self._shown):
            alpha = fade(now - since, until - since)
            x, y = right - _WIDTH + _SLIDE * (1.0 - alpha), top + index * (_HEIGHT + 4)
            painter.quad(x, y, _WIDTH, _HEIGHT, INK, 0.82 * alpha)
            draw_backdrop(painter, item, (x, y, _HEIGHT, _HEIGHT), alpha)
            painter.quad(x + _WIDTH - 4, y, 4, _HEIGHT, GOOD if count else DANGER, alpha)
            draw_item(painter, item, (x, y, _HEIGHT, _HEIGHT), slant_of(item), alpha)
            painter.text(item.name + f" x{count}" * (count > 1), x + _HEIGHT + 10, y + 22, BODY, WHITE, alpha)
            painter.text(detail, x + _HEIGHT + 10, y + 40, KEY, MUTED if count else "#ff9a8a", alpha)

    def _add(self, bag: Bag, item: Item, count: int, now: float) -> None:
        """More of the same adds to the toast that is up."""
        for index, last in enumerate(self._shown):
            if last.item is item and bool(last.taken) == bool(count):
                self._shown[index] = Toast(
                    item, last.taken + count, _detail(bag, item, count), last.since, now + _SECONDS
                )
                return
        self._shown = [*self._shown, Toast(item, count, _detail(bag, item, count), now, now + _SECONDS)][
            -_MOST:
        ]


def _detail(bag: Bag, item: Item, count: int) -> str:
    held = bag.worn.get("right_hand")
    if not count:
        return "No room in your bag" if bag.bearable(item) else "Too heavy for your bag"
    if held is not None and held.item is item and held.count == bag.count(item.id):
        return "In your right hand"
    return f"{bag.count(item.id)} in your bag" if bag.count(item.id) > count else "In your bag"
