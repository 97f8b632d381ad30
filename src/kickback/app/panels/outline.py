"""The tree of groups and dials, under its tabs. It is read off the declarations: a new dial needs nothing here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kickback.formats.optics import USUAL_OPTICS
from kickback.formats.setup import every_rule
from kickback.sim.dials import Dial, holders_of
from kickback.view.inspecting import INSPECTIONS

_TABS = {
    "Moves": ("movement", "traversal"),
    "Guns": ("weapons", "blade", "fist", "grenade", "growth"),
    "Enemies": ("enemies", "variants", "reactions"),
    "Bosses": (),
    "Difficulty": ("difficulties",),
    "Style": ("style", "overdrive", "loot"),
    "Player": (),  # And whatever no other has.
    "Camera": ("camera",),
    "Lighting": ("lighting",),
    "Debug": (),
}
# Groups whose contents read as well without them.
_UNSEEN = {"weapons", "enemies", "difficulties", "camera", "lighting", "boss", "phases", "shapes", "dangers"}
_UNSEEN |= {"change", "script", "harm", "shape"}
_NAMES = {
    "movement": "In the shooter",
    "traversal": "In the Playground",
    "growth": "Levels and upgrades",
    "coop": "Co-op",
    "match": "Deathmatch",
    "xp": "XP",
}


@dataclass(eq=False)
class Node:
    """A tab, a group, a dial, or the switch of one of the developer's views."""

    label: str
    key: str = ""
    parent: Node | None = None
    dial: Dial | None = None
    is_inspection: bool = False
    children: list[Node] = field(default_factory=list)

    def add(self, label: str, key: str, dial: Dial | None = None) -> Node:
        self.children.append(Node(label, key, self, dial))
        return self.children[-1]

    def lineage(self) -> list[Node]:
        """From its tab down to itself."""
        return [self] if self.parent is None else [*self.parent.lineage(), self]

    def leaves(self) -> Iterator[Node]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()

    @cached_property
    def words(self) -> str:
        """What a search looks in."""
        return " ".join([*(node.label for node in self.lineage()), self.key]).casefold()


def outline(dials: Mapping[str, Dial]) -> list[Node]:
    """The tabs."""
    tabs = {name: Node(name) for name in _TABS}
    by_holder: dict[str, list[Dial]] = {}
    for key, dial in dials.items():
        by_holder.setdefault(key.rpartition(".")[0], []).append(dial)
    roots = holders_of(every_rule()) | holders_of(USUAL_OPTICS)
    homes = {root: tabs[name] for name, listed in _TABS.items() for root in listed}
    for name in dict.fromkeys([*homes, *roots]):
        _grow(homes.get(name, tabs["Player"]), name, roots[name], by_holder)
    bosses = {f"enemies.{kind.id}" for kind in roots["enemies"] if kind.boss is not None}
    for node in [node for node in tabs["Enemies"].children if node.key in bosses]:
        tabs["Enemies"].children.remove(node)
        tabs["Bosses"].children.append(node)
        node.parent = tabs["Bosses"]
    for key, inspection in INSPECTIONS.items():
        tabs["Debug"].add(inspection.name, key).is_inspection = True
    return list(tabs.values())


def _grow(parent: Node, key: str, holder: Any, by_holder: Mapping[str, list[Dial]]) -> None:
    is_seen = key.rpartition(".")[2] not in _UNSEEN
    node = parent.add(_label(key, holder), key) if is_seen else parent
    for dial in by_holder.get(key, ()):
        node.add(_label(dial.key), dial.key, dial)
    for name, inner in holders_of(holder).items():
        _grow(node, f"{key}.{name}", inner, by_holder)
    node.children.sort(key=lambda child: child.dial is None)
    if is_seen and not node.children:
        parent.children.remove(node)


def _label(key: str, holder: Any = None) -> str:
    name, own = key.rpartition(".")[2], getattr(holder, "name", "")
    if name.isdigit():
        return f"{type(holder).__name__} {name}" + f": {own}" * bool(own)
    return str(own or _NAMES.get(name) or name.replace("_", " ").capitalize())
