"""A grid of items, and the slots of what is worn. Nothing here makes or loses one.

A place is a slot's name, or a cell as `c` and its number, counted along each row from the top left.
"""

from __future__ import annotations

from math import fsum
from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.sim.items.item import SLOTS, Item

COLUMNS: Final = 10
ROWS: Final = 6
MOST_WEIGHT: Final = 30.0  # kg


def cell_name(cell: int) -> str:
    return f"c{cell}"


def cell_named(place: str) -> int:
    return int(place[1:])


@final
@mypyc_attr(serializable=True)
class Stack:
    def __init__(self, item: Item, count: int = 1) -> None:
        self.item = item
        self.count = count
        self.cell = 0  # Of its top left corner, while it is in the grid.
        self.turned = False
        self.loaded = 0  # The rounds in a gun, which go wherever it does.

    def size(self, turned: bool) -> tuple[int, int]:
        across, down = self.item.size
        return (down, across) if turned else (across, down)

    def cells(self, corner: int, turned: bool) -> list[int]:
        """Those that it would cover, or none if it would pass the edge."""
        across, down = self.size(turned)
        if corner % COLUMNS + across > COLUMNS or corner // COLUMNS + down > ROWS:
            return []
        return [corner + y * COLUMNS + x for y in range(down) for x in range(across)]

    def room_for(self, other: Stack) -> int:
        return self.item.stack - self.count if other.item is self.item and other is not self else 0

    def top_up(self, other: Stack) -> None:
        moved = min(self.room_for(other), other.count)
        self.count, other.count = self.count + moved, other.count - moved


@final
@mypyc_attr(serializable=True)
class Bag:
    def __init__(self) -> None:
        self.stacks: list[Stack] = []  # In the grid.
        self.worn: dict[str, Stack] = {}  # By slot.

    def everything(self) -> list[Stack]:
        return self.stacks + list(self.worn.values())

    def weight(self) -> float:
        return fsum([stack.item.weight * stack.count for stack in self.everything()])

    def count(self, item_id: str) -> int:
        return sum([stack.count for stack in self.everything() if stack.item.id == item_id])

    def at(self, place: str) -> Stack | None:
        if place in SLOTS:
            return self.worn.get(place)
        for stack in self.stacks:
            if cell_named(place) in stack.cells(stack.cell, stack.turned):
                return stack
        return None

    def place_of(self, stack: Stack) -> str:
        for slot, worn in self.worn.items():
            if worn is stack:
                return slot
        return cell_name(stack.cell)

    def bearable(self, item: Item) -> int:
        """How many more there is strength for."""
        return max(int((MOST_WEIGHT - self.weight()) / item.weight + 1e-9), 0)

    def add(self, item: Item, count: int, loaded: int = 0) -> int:
        """As many as there is room and strength for. Returns how many went in."""
        bearable = min(count, self.bearable(item))
        rest = Stack(item, bearable)
        for stack in self.everything():
            stack.top_up(rest)
        while rest.count:
            part = Stack(item, min(rest.count, item.stack))
            part.loaded = loaded
            if not self._stow(part):
                break
            rest.count -= part.count
        return bearable - rest.count

    def hold(self, item: Item, loaded: int) -> bool:
        """One more, straight into the right hand, if that is empty."""
        if "right_hand" in self.worn or not self.bearable(item):
            return False
        stack = self.worn["right_hand"] = Stack(item)
        stack.loaded = loaded
        return True

    def use_up(self, item_id: str, most: int) -> int:
        """From the grid before the hands, and the last stack first. Returns how many there were to use."""
        left = most
        for stack in self.stacks[::-1] + list(self.worn.values()):
            if stack.item.id == item_id:
                used = min(stack.count, left)
                stack.count, left = stack.count - used, left - used
                if stack.count == 0:
                    self.remove(stack)
        return most - left

    def remove(self, stack: Stack) -> None:
        self.stacks = [each for each in self.stacks if each is not stack]
        self.worn = {slot: each for slot, each in self.worn.items() if each is not stack}

    def takes(self, stack: Stack, place: str, turned: bool) -> bool:
        """Whether `move` would do anything."""
        other = self.at(place)
        if other is not None and other.room_for(stack):
            return True
        if place in SLOTS:
            return place in stack.item.slots and (other is None or self._space_for(other, stack) is not None)
        return self._is_free(stack.cells(cell_named(place), turned), stack)

    def move(self, stack: Stack, place: str, turned: bool) -> bool:
        """Onto its like it merges. Into a slot that is taken, it sends what was there to the grid."""
        if not self.takes(stack, place, turned):
            return False
        other = self.at(place)
        if other is not None and other.room_for(stack):
            other.top_up(stack)
            if stack.count == 0:
                self.remove(stack)
            return True
        self.remove(stack)
        if place not in SLOTS:
            stack.cell, stack.turned = cell_named(place), turned
            self.stacks.append(stack)
            return True
        self.worn[place] = stack
        return other is None or other is stack or self._stow(other)

    def equip(self, stack: Stack) -> bool:
        """In the first of its slots that is free, or else the first of all. What is worn already comes off."""
        if stack not in self.stacks:
            return self._take_off(stack)
        slots = [slot for slot in stack.item.slots if slot not in self.worn] + list(stack.item.slots)
        return bool(slots) and self.move(stack, slots[0], False)

    def sort(self) -> bool:
        """Merged, and the biggest first. If they would not all fit that way, nothing changes."""
        trial = Bag()
        keys = [(-stack.item.size[0] * stack.item.size[1], stack.item.id) for stack in self.stacks]
        for index in sorted(range(len(keys)), key=keys.__getitem__):
            copy = Stack(self.stacks[index].item, self.stacks[index].count)
            copy.loaded = self.stacks[index].loaded
            for stack in trial.stacks:
                stack.top_up(copy)
            if copy.count and not trial._stow(copy):
                return False
        self.stacks = trial.stacks
        return True

    def _take_off(self, stack: Stack) -> bool:
        """It joins its like, if there is any."""
        merging = sum([each.room_for(stack) for each in self.stacks])
        if merging < stack.count and self._space_for(stack, stack) is None:
            return False
        self.remove(stack)
        for each in self.stacks:
            each.top_up(stack)
        return stack.count == 0 or self._stow(stack)

    def _stow(self, stack: Stack) -> bool:
        space = self._space_for(stack, stack)
        if space is not None:
            stack.cell, stack.turned = space
            self.stacks.append(stack)
        return space is not None

    def _space_for(self, stack: Stack, leaving: Stack) -> tuple[int, bool] | None:
        taken = self._taken(leaving)
        for turned in (False, True):
            for corner in range(COLUMNS * ROWS):
                cells = stack.cells(corner, turned)
                if cells and taken.isdisjoint(cells):
                    return corner, turned
        return None

    def _is_free(self, cells: list[int], leaving: Stack) -> bool:
        return bool(cells) and self._taken(leaving).isdisjoint(cells)

    def _taken(self, leaving: Stack) -> set[int]:
        return {
            cell for each in self.stacks if each is not leaving for cell in each.cells(each.cell, each.turned)
        }
