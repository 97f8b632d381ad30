"""Which rows the panels list, which of them is selected, and how far they are scrolled."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from kickback.app.menus.text_field import Field
from kickback.app.panels.live import LiveTuning
from kickback.app.panels.outline import Node, outline

_LONGEST_SEARCH = 80
_FEW = 45  # Dials. A tab with no more begins unfolded.


class Row(NamedTuple):
    node: Node
    depth: int = 0
    is_heading: bool = False  # Over those of its dials that a filter has found.


class Listing:
    """Rows are listed again only on demand, so that none goes from under the hand as it passes its default."""

    def __init__(self, live: LiveTuning) -> None:
        self.tabs = outline(live.dials)
        self.tab = self.tabs[0]
        self.search = Field("", _LONGEST_SEARCH)
        self.only_changed = False
        self.rows: list[Row] = []
        self.selected = self.scroll = 0
        self.in_view = 1  # How many rows there is room for.
        self._live = live
        self._leaves = {leaf.key: leaf for tab in self.tabs for leaf in tab.leaves()}
        small = [tab for tab in self.tabs if len(list(tab.leaves())) <= _FEW]
        self.unfolded = {self.tab.children[0], *(node for tab in small for node in tab.children)}
        self._places: dict[Node, tuple[int, int]] = {}  # As each tab was left.
        self._counted: tuple[object, Counter[Node]] = (None, Counter())
        self.refresh()

    @property
    def node(self) -> Node | None:
        return self.rows[self.selected].node if self.rows else None

    def is_filtered(self) -> bool:
        return self.only_changed or bool(self.search.text)

    def changes(self) -> Counter[Node]:
        """How many dials differ from their defaults, at or under each node."""
        values = self._live.values
        if self._counted[0] is not values:
            self._counted = values, Counter(node for key in values for node in self._leaves[key].lineage())
        return self._counted[1]

    def refresh(self) -> None:
        self.rows = self._found() if self.is_filtered() else self._unfolded_under(self.tab, 0)
        self.select(self.selected)

    def lead_with(self, key: str) -> None:
        """Puts first the way of moving that is in use, since the other's dials would seem to do nothing."""
        moves = self.tabs[0]
        if moves.children[0].key != key:
            self.unfolded.discard(moves.children[0])
            moves.children.sort(key=lambda node: node.key != key)
            self.unfolded.add(moves.children[0])
            self._leaves = {leaf.key: leaf for tab in self.tabs for leaf in tab.leaves()}
        self.refresh()

    def show(self, tab: Node) -> None:
        if not self.is_filtered():
            self._places[self.tab] = self.selected, self.scroll
        self.tab, self.only_changed = tab, False
        self.search.clear()
        self.selected, self.scroll = self._places.get(tab, (0, 0))
        self.refresh()

    def turn_tab(self, way: int) -> None:
        self.show(self.tabs[(self.tabs.index(self.tab) + way) % len(self.tabs)])

    def type(self, text: str) -> None:
        self.search.type(text)
        self._filter()

    def toggle_changed(self) -> None:
        self.only_changed = not self.only_changed
        self._filter()

    def fold(self, node: Node, unfolded: bool) -> None:
        """A heading leads to its group in the tree."""
        if self.is_filtered():
            self.unfolded.update(node.lineage())
            self.show(node.lineage()[0])
            self.selected = self.scroll = next((n for n, row in enumerate(self.rows) if row.node is node), 0)
        else:
            (self.unfolded.add if unfolded else self.unfolded.discard)(node)
        self.refresh()

    def go_up(self) -> None:
        """To the group that the selected row is in."""
        parent = self.node and self.node.parent
        self.select(next((n for n, row in enumerate(self.rows) if row.node is parent), self.selected))

    def select(self, row: int) -> None:
        self.selected = max(min(row, len(self.rows) - 1), 0)
        self.scroll_to(min(max(self.scroll, self.selected + 1 - self.in_view), self.selected))

    def scroll_to(self, row: int) -> None:
        self.scroll = max(min(row, len(self.rows) - self.in_view), 0)

    def _filter(self) -> None:
        self.selected, self.scroll = int(self.is_filtered()), 0
        self.refresh()

    def _unfolded_under(self, node: Node, depth: int) -> list[Row]:
        rows = []
        for child in node.children:
            rows += [
                Row(child, depth),
                *(self._unfolded_under(child, depth + 1) if child in self.unfolded else ()),
            ]
        return rows

    def _found(self) -> list[Row]:
        """In every tab, those of the one that is open first."""
        words, changed = self.search.text.casefold().split(), self._live.values
        found = [leaf for key, leaf in self._leaves.items() if not self.only_changed or key in changed]
        for word in words:
            found = [leaf for leaf in found if word in leaf.words]
        found.sort(key=lambda leaf: not leaf.words.startswith(self.tab.words))
        rows = []
        for group, members in groupby(found, lambda leaf: leaf.parent or leaf):
            rows += [Row(group, is_heading=True), *(Row(leaf, 1) for leaf in members)]
        return rows
