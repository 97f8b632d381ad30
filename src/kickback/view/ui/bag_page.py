"""The bag's page: the figure and its slots, the grid and its weight, an item's details, and a line of buttons."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kickback.sim.items.bag import COLUMNS, MOST_WEIGHT, ROWS, Bag, Stack, cell_named
from kickback.sim.items.item import SLOTS, Item
from kickback.sim.movement.moves.run import NO_SPRINT, UNBURDENED, pace_under
from kickback.view.ui.bag_layout import BAG_PLACES, BagLayout, bag_layout
from kickback.view.ui.dots import draw_glow
from kickback.view.ui.fitting import cut, wrapped
from kickback.view.ui.grid import Box, GridPage
from kickback.view.ui.item_pictures import draw_backdrop, draw_item, draw_wearer, slant_of
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.plates import tag
from kickback.view.ui.sheet import PAD, draw_buttons, draw_outline, draw_panel, draw_sheet
from kickback.view.ui.theme import ACCENT, BODY, DANGER, GOOD, INK, ITEM, KEY, LABEL, MUTED, NUMBER, WHITE

_SEAM = 2.0  # Between cells.
_LINE = 22.0
_LEFT_BEHIND = 0.25  # How plainly what is in hand still shows where it was.


class Lifted(NamedTuple):
    """A stack in hand, and where it would go."""

    stack: Stack
    turned: bool
    grasp: tuple[int, int]  # Which of its own cells is under the cursor, across and down.
    target: str = ""  # A place.
    fits: bool = False


@dataclass(frozen=True)
class BagPage(GridPage):
    """Its items are `BAG_PLACES`, and then buttons, each with its key as its value."""

    bag: Bag = field(default_factory=Bag)
    player: int = 0
    lifted: Lifted | None = None
    pointer: tuple[float, float] | None = None  # While the mouse is what moves the cursor.
    remark: str = ""  # Why the last thing asked was not done.
    keys: Mapping[str, str] = field(default_factory=dict)
    screen_width: float = 1280.0

    @property
    def layout(self) -> BagLayout:
        return bag_layout(self.screen_width, len(self.items) - len(BAG_PLACES))

    def boxes(self) -> list[Box]:
        return self.layout.boxes

    def below(self, row: int, way: int) -> int:
        return self._next(row, 0, way)

    def beside(self, row: int, way: int) -> int:
        return self._next(row, way, 0)

    def draw(self, painter: Painter, selected: int) -> None:
        layout, under, buttons = self.layout, self._stack_at(selected), len(BAG_PLACES)
        looked_at = under if self.lifted is None else self.lifted.stack
        draw_sheet(painter, layout.figure[0], self.title, self.subtitle, self.keys)
        painter.keep(_draw_panels, layout)
        _draw_weight(painter, self.bag, layout.weight)
        draw_buttons(painter, self.items[buttons:], layout.boxes[buttons:], selected - buttons)
        self._draw_figure(painter, looked_at, selected)
        for stack in self.bag.stacks:
            box = layout.covering(stack.cell, stack.size(stack.turned))
            _draw_stack(painter, stack, box, stack.turned, self._plainness(stack))
        _draw_details(painter, looked_at, self.bag, layout.details)
        if self.lifted is not None:
            self._draw_lifted(painter, self.lifted, selected)
        elif selected < buttons:
            draw_outline(painter, self._box_of(under, selected), ACCENT)
        if self.remark:
            left, top, width, _ = layout.weight
            tag(painter, self.remark.upper(), left + width / 2, top - 11, ACCENT, align=CENTRE)

    def _stack_at(self, row: int) -> Stack | None:
        return self.bag.at(BAG_PLACES[row]) if row < len(BAG_PLACES) else None

    def _next(self, row: int, right: int, down: int) -> int:
        """An empty hand crosses a whole item in one step."""
        leaving, onward = self._stack_at(row), self.layout.next_to(row, right, down)
        crosses = self.lifted is None and leaving is not None and onward != row
        return self._next(onward, right, down) if crosses and self._stack_at(onward) is leaving else onward

    def _box_of(self, stack: Stack | None, row: int) -> Box:
        if stack is None or BAG_PLACES[row] in SLOTS:
            return self.layout.boxes[row]
        return self.layout.covering(stack.cell, stack.size(stack.turned))

    def _plainness(self, stack: Stack) -> float:
        return _LEFT_BEHIND if self.lifted is not None and self.lifted.stack is stack else 1.0

    def _draw_figure(self, painter: Painter, looked_at: Stack | None, selected: int) -> None:
        """It turns round to show its back. The slots that would take what is looked at are marked."""
        layout, worn = self.layout, self.bag.worn
        left, top, width, height = layout.wearer
        draw_glow(painter, (left, top - 10, width, height), "#8f7fe0", 0.55)
        draw_glow(painter, (left + width / 2 - 90, top + height - 42, 180, 48), "#000000", 0.8)
        outfit = tuple((slot, worn[slot].item) for slot in SLOTS if slot in worn)
        draw_wearer(painter, self.player, outfit, selected == BAG_PLACES.index("back"), layout.wearer)
        for slot in SLOTS:
            x, y, side, _ = box = layout.boxes[BAG_PLACES.index(slot)]
            suits = looked_at is not None and slot in looked_at.item.slots
            painter.quad(*box, INK, 0.6)
            draw_outline(painter, box, GOOD if suits else WHITE, 0.7 if suits else 0.16, 1.5)
            painter.text(
                _slot_name(slot), x + side / 2, y + side + 17, KEY, GOOD if suits else MUTED, align=CENTRE
            )
            if slot in worn:
                _draw_stack(painter, worn[slot], box, None, self._plainness(worn[slot]))

    def _draw_lifted(self, painter: Painter, lifted: Lifted, selected: int) -> None:
        layout, stack = self.layout, lifted.stack
        size, (x, y) = stack.size(lifted.turned), self.pointer or self.row_centre(selected)
        left, top = (at - (cell + 0.5) * layout.cell for at, cell in zip((x, y), lifted.grasp, strict=True))
        if lifted.target:
            row, onto = BAG_PLACES.index(lifted.target), self.bag.at(lifted.target)
            whole = lifted.target in SLOTS or (onto is not None and onto.room_for(stack))
            box = self._box_of(onto, row) if whole else layout.covering(cell_named(lifted.target), size)
            painter.quad(*box, GOOD if lifted.fits else DANGER, 0.45)
            draw_outline(painter, box, GOOD if lifted.fits else DANGER)
            if self.pointer is None and not whole:
                left, top = box[0] + 5, box[1] - 8
        if self.pointer is None and selected >= len(BAG_PLACES):
            top = layout.boxes[selected][1] - size[1] * layout.cell
        width, height = size[0] * layout.cell, size[1] * layout.cell
        box = (
            max(min(left, painter.width - width), 0.0),
            max(min(top, painter.height - height), 0.0),
            width,
            height,
        )
        draw_item(painter, stack.item, box, _roll(stack.item, lifted.turned))
        _draw_count(painter, stack, box, 1.0)


def _slot_name(slot: str) -> str:
    return slot.replace("_", " ").capitalize()


def _roll(item: Item, turned: bool | None) -> float:
    return slant_of(item) if turned is None else (90.0 if item.size[0] > item.size[1] else -90.0) * turned


def _kilograms(weight: float) -> str:
    return f"{weight:.1f} kg" if weight >= 0.995 else f"{weight * 1000:.0f} g"


def _draw_panels(painter: Painter, layout: BagLayout) -> None:
    draw_panel(painter, layout.figure, "Worn and held")
    draw_panel(painter, layout.middle, "Packed")
    draw_panel(painter, layout.details, "Details")
    for left, top, width, height in layout.boxes[: COLUMNS * ROWS]:
        painter.quad(left + _SEAM / 2, top + _SEAM / 2, width - _SEAM, height - _SEAM, INK, 0.6)


def _draw_stack(painter: Painter, stack: Stack, box: Box, turned: bool | None, alpha: float) -> None:
    """`turned` is None in a slot."""
    left, top, width, height = box
    tile = (left + _SEAM / 2, top + _SEAM / 2, width - _SEAM, height - _SEAM)
    draw_backdrop(painter, stack.item, tile, alpha)
    draw_item(painter, stack.item, box, _roll(stack.item, turned), alpha)
    _draw_count(painter, stack, box, alpha)


def _draw_count(painter: Painter, stack: Stack, box: Box, alpha: float) -> None:
    if stack.item.stack > 1:
        count, right, foot = str(stack.count), box[0] + box[2] - _SEAM / 2, box[1] + box[3] - _SEAM / 2
        width, colour = painter.measure(count, KEY) + 8, ACCENT if stack.count == stack.item.stack else WHITE
        painter.quad(right - width, foot - 16, width, 16, INK, 0.85 * alpha)
        painter.text(count, right - 4, foot - 3.5, KEY, colour, alpha, align=RIGHT, shadow=False)


def _draw_weight(painter: Painter, bag: Bag, box: Box) -> None:
    left, top, width, _ = box
    share, figure = bag.weight() / MOST_WEIGHT, f"{bag.weight():.1f}"
    colour = DANGER if share > NO_SPRINT else ACCENT if share > UNBURDENED else GOOD
    slower = f"{max(1.0 - pace_under(share), 0.01):.0%} SLOWER" + ", NO SPRINT" * (share > NO_SPRINT)
    painter.text(figure, left, top + 44, NUMBER)
    painter.text(f"of {MOST_WEIGHT:g} kg", left + painter.measure(figure, NUMBER) + 8, top + 44, BODY, MUTED)
    painter.text(
        slower if share > UNBURDENED else "FULL SPEED", left + width, top + 43, LABEL, colour, align=RIGHT
    )
    for start, end, zone in (
        (0.0, UNBURDENED, GOOD),
        (UNBURDENED, NO_SPRINT, ACCENT),
        (NO_SPRINT, 1.0, DANGER),
    ):
        painter.quad(left + width * start, top + 56, width * (end - start), 14, zone, 0.18)
        if share > start:
            painter.quad(left + width * start, top + 56, width * (min(share, end) - start), 14, zone)
    for mark, words in ((UNBURDENED, "Slower:"), (NO_SPRINT, "No sprint:")):
        x = left + width * mark
        painter.quad(x - 1, top + 52, 2, 38, WHITE, 0.7)
        painter.text(f"{words} {mark * MOST_WEIGHT:g} kg", x - 7, top + 88, KEY, MUTED, align=RIGHT)


def _draw_details(painter: Painter, stack: Stack | None, bag: Bag, box: Box) -> None:
    left, top, room = box[0] + PAD, box[1] + 44, box[2] - 2 * PAD
    if stack is None:
        advice = (
            "Point at an item to read about it." if bag.everything() else "Empty. What you pick up goes here."
        )
        _draw_lines(painter, wrapped(painter, advice, BODY, room, 4), left, top + 20)
        return
    item, stage = stack.item, (left, top, room, 140.0)
    draw_backdrop(painter, item, stage)
    draw_glow(painter, stage, WHITE, 0.3)
    draw_item(painter, item, stage, _roll(item, item.size[1] > 2 * item.size[0]), place="details")
    painter.text(cut(painter, item.name.upper(), ITEM, room), left, top + 172, ITEM)
    _draw_lines(painter, wrapped(painter, item.description, BODY, room, 4), left, top + 198)
    facts = _facts(stack)
    for index, (label, value) in enumerate(facts):
        y = box[1] + box[3] - PAD - 2 - (len(facts) - 1 - index) * 25
        if label:
            painter.quad(left, y - 18, room, 1, WHITE, 0.12)
        painter.text(label.upper(), left, y, LABEL, MUTED)
        painter.text(value, left + room, y, BODY, align=RIGHT)


def _draw_lines(painter: Painter, lines: Sequence[str], left: float, baseline: float) -> None:
    for index, line in enumerate(lines):
        painter.text(line, left, baseline + index * _LINE, BODY, MUTED)


def _facts(stack: Stack) -> list[tuple[str, str]]:
    item = stack.item
    facts = [("Weight", _kilograms(item.weight * stack.count)), ("Size", "{} x {}".format(*item.size))]
    if item.stack > 1:
        facts.append(("Stack", f"{stack.count} of {item.stack}"))
    if item.weapon is not None and item.is_gun():
        facts.append(("Loaded", f"{stack.loaded} of {item.weapon.magazine}"))
    return facts + [("Equips" * (index == 0), _slot_name(slot)) for index, slot in enumerate(item.slots)]
