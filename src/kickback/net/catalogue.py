"""Numbers for what never changes during a run. A server and its clients each work out the same ones."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

from kickback.core.rig import Rig
from kickback.core.sound import Sound
from kickback.sim.definition import Definition
from kickback.sim.level import Level
from kickback.sim.movement.state import Stance
from kickback.sim.progression.state import Gift
from kickback.sim.rules import Rules
from kickback.sim.vehicles.car_build import DIRT, GRASS, TARMAC
from kickback.sim.world import Outcome

_EVERYWHERE = (*Stance, *Outcome, *Gift, TARMAC, DIRT, GRASS)


class Catalogue:
    """Those of the rules come first, so they keep their numbers from one level of an act to the next."""

    def __init__(self, rules: Rules, level: Level) -> None:
        in_play = replace(rules, difficulties=())
        self.entries: list[object] = [*_EVERYWHERE, *_definitions_in(in_play, level)]
        self._by_identity = {id(entry): number for number, entry in reversed(list(enumerate(self.entries)))}
        self._by_name = {
            (type(entry), entry.id): number
            for number, entry in reversed(list(enumerate(self.entries)))
            if isinstance(entry, Definition)
        }

    def number(self, entry: object) -> int | None:
        """One that was made during the run, as an upgraded gun is, goes by the one that it was made from."""
        number = self._by_identity.get(id(entry))
        if number is None and isinstance(entry, Definition):
            return self._by_name.get((type(entry), entry.id))
        return number


@lru_cache(maxsize=2)
def catalogue_of(rules: Rules, level: Level) -> Catalogue:
    return Catalogue(rules, level)


def _definitions_in(*roots: object) -> list[Definition]:
    found: list[Definition] = []
    seen: dict[int, object] = {}  # Each is kept, so that its id is not used again.
    waiting = list(reversed(roots))
    while waiting:
        value = waiting.pop()
        if id(value) not in seen and not isinstance(value, (float, int, str, Sound, Rig)):
            seen[id(value)] = value
            if isinstance(value, Definition):
                found.append(value)
            waiting += reversed(_parts(value))
    return found


def _parts(value: Any) -> list[object]:
    if isinstance(value, (list, tuple)):
        return list(value)
    if isinstance(value, dict):
        return list(value.values())
    if is_dataclass(value):
        return [getattr(value, each.name) for each in fields(value)]
    is_script = type(value).__module__.startswith("kickback.content")
    return list(vars(value).values()) if is_script else []
