"""Tunable numbers. A dataclass field made with `dial` is the one declaration of its unit, range and default."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass, replace
from functools import cache
from numbers import Real
from typing import Any, Final, TypeVar

T = TypeVar("T")

SWITCH: Final = "1 is on"
"""The unit of a dial that is only on or off."""


def dial(unit: str, low: float, high: float, default: Any = MISSING) -> Any:
    """With no default, each piece of content gives its own. Integer limits make a whole-number dial."""
    return field(default=default, metadata={"dial": (unit, low, high)})


def dials(default: Any = MISSING) -> Any:
    """A field that holds further dials: a dataclass, or a tuple of them, each known by its id or its number."""
    return field(default=default, metadata={"dials": True})


def shared_dials(name: str, part: str) -> Any:
    """A tuple whose items may have one `part` between them. Each part is tuned once, under `name` and its number."""
    return field(metadata={"dials": True, "name": name, "part": part})


@dataclass(frozen=True)
class Dial:
    key: str
    unit: str
    low: float
    high: float
    value: float

    def checked(self, value: Any) -> Any:
        """An int or a float, as its limits are. Were it declared a float, compiled callers would make it one."""
        whole = isinstance(self.low, int)
        is_number = isinstance(value, Real) and not isinstance(value, bool)  # NumPy's scalars are `Real`.
        if not is_number:
            raise ValueError(f"{self.key} must be a number, not {value!r:.40}")
        if not self.low <= value <= self.high:
            raise ValueError(
                f"{self.key} must be from {self.low:g} to {self.high:g} ({self.unit}), not {value!r:.40}"
            )
        if whole and value != int(value):
            raise ValueError(f"{self.key} must be a whole number, not {value}")
        return int(value) if whole else float(value)


def dials_of(owner: Any, prefix: str = "") -> Iterator[Dial]:
    """Every dial under a dataclass, keyed by its path, such as `movement.gravity`."""
    for name, (value, declared) in _parts(owner).items():
        if declared is None:
            yield from dials_of(value, f"{prefix}{name}.")
        else:
            yield Dial(prefix + name, *declared, value)


def dial_named(owner: Any, key: str) -> Dial | None:
    declared = None
    for name in key.split("."):
        owner, declared = _parts(owner).get(name, (None, None))
    return None if declared is None else Dial(key, *declared, owner)


def holders_of(owner: Any) -> dict[str, Any]:
    """What lies just under it and may have dials of its own, by name."""
    return {name: value for name, (value, declared) in _parts(owner).items() if declared is None}


def tuned(owner: T, values: Mapping[str, float]) -> T:
    """A copy with some dials changed, which shares all else. The values have passed `Dial.checked`."""
    within: dict[str, dict[str, float]] = {}
    for key, value in values.items():
        name, _, rest = key.partition(".")
        within.setdefault(name, {})[rest] = value
    parts = _parts(owner)
    changes = {
        name: inner[""] if "" in inner else tuned(parts[name][0], inner) for name, inner in within.items()
    }
    result: T = _with(owner, changes) if changes else owner
    return result


def note_successors(old: Any, new: Any, successors: dict[int, Any]) -> None:
    """Under the identity of each part of `old` that tuning replaced, the part of `new` that stands for it."""
    if old is not new:
        successors[id(old)] = new
        for before, after in zip(holders_of(old).values(), holders_of(new).values(), strict=True):
            note_successors(before, after, successors)


def _parts(owner: Any) -> dict[str, tuple[Any, tuple[str, float, float] | None]]:
    """Each one's value, and if it is a dial, its unit and range."""
    if isinstance(owner, tuple):
        return {
            getattr(item, "id", None) or str(number): (item, None) for number, item in enumerate(owner, 1)
        }
    return {
        name: (_distinct(getattr(owner, attribute), part) if part else getattr(owner, attribute), declared)
        for name, (attribute, part, declared) in _declarations(owner.__class__).items()
    }


def _with(owner: Any, changes: dict[str, Any]) -> Any:
    if isinstance(owner, tuple):
        return tuple(changes.get(name, item) for name, (item, _) in _parts(owner).items())
    values = {}
    for name, value in changes.items():
        attribute, part, _ = _declarations(owner.__class__)[name]
        values[attribute] = _sharing(getattr(owner, attribute), part, value) if part else value
    return replace(owner, **values)


def _distinct(items: tuple[Any, ...], part: str) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(getattr(item, part) for item in items))


def _sharing(items: tuple[Any, ...], part: str, parts: tuple[Any, ...]) -> tuple[Any, ...]:
    new = dict(zip(_distinct(items, part), parts, strict=True))
    return tuple(replace(item, **{part: new[getattr(item, part)]}) for item in items)


@cache
def _declarations(kind: Any) -> dict[str, tuple[str, str, Any]]:
    """By its name in a key: each field's own name, the part that its items share, and its unit and range."""
    declared: tuple[Field[Any], ...] = fields(kind) if is_dataclass(kind) else ()
    return {
        each.metadata.get("name", each.name): (
            each.name,
            each.metadata.get("part", ""),
            each.metadata.get("dial"),
        )
        for each in declared
        if "dial" in each.metadata or "dials" in each.metadata
    }
