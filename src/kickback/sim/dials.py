"""Tunable numbers. A dataclass field made with `dial` is the one declaration of its unit, range and default."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass, replace
from numbers import Real
from typing import Any, TypeVar

T = TypeVar("T")


def dial(unit: str, low: float, high: float, default: Any = MISSING) -> Any:
    """With no default, each piece of content gives its own. Integer limits make a whole-number dial."""
    return field(default=default, metadata={"dial": (unit, low, high)})


def dials(default: Any = MISSING) -> Any:
    """A field that holds further dials: a dataclass, or a tuple of definitions."""
    return field(default=default, metadata={"dials": True})


@dataclass(frozen=True)
class Dial:
    key: str
    unit: str
    low: float
    high: float
    value: float

    def checked(self, value: Any) -> float:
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
    if isinstance(owner, tuple):
        for item in owner:
            yield from dials_of(item, f"{prefix}{item.id}.")
    elif is_dataclass(owner):
        for each in fields(owner):
            value = getattr(owner, each.name)
            if "dial" in each.metadata:
                unit, low, high = each.metadata["dial"]
                yield Dial(prefix + each.name, unit, low, high, value)
            elif "dials" in each.metadata:
                yield from dials_of(value, f"{prefix}{each.name}.")


def tuned(owner: T, values: Mapping[str, float]) -> T:
    """A copy with some dials changed. The values have passed `Dial.checked`."""
    result: Any = owner
    for key, value in values.items():
        result = _with(result, key.split("."), value)
    return result  # type: ignore[no-any-return]


def _with(owner: Any, path: list[str], value: float) -> Any:
    if not path:
        return value
    name, rest = path[0], path[1:]
    if isinstance(owner, tuple):
        return tuple(_with(item, rest, value) if item.id == name else item for item in owner)
    return replace(owner, **{name: _with(getattr(owner, name), rest, value)})
