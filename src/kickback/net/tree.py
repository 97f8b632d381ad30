"""Trees of plain values, written as what differs from a tree that the reader already has.

Each value begins with a varint, whose low two bits say what the rest of it is.
"""

from __future__ import annotations

from math import isfinite
from typing import Any, Final, final

from librt.strings import BytesWriter, read_f32_le, read_f64_le, write_f32_le, write_f64_le

Tree = Any
"""None, a bool, an int, a finite float, a str, or a tuple of trees."""

GRID: Final = 1024.0
"""A float that is a whole number of 1/1024ths takes a byte or two. Any other takes five or nine."""

_INT_STEP: Final = 0
_GRID_STEP: Final = 1
_CHANGES: Final = 2  # To a tuple: a mask of the items that follow.
_OTHER: Final = 3  # One of these:
_NONE: Final = 0
_FALSE: Final = 1
_TRUE: Final = 2
_SINGLE: Final = 3
_DOUBLE: Final = 4
_TEXT: Final = 5
_NEW_TUPLE: Final = 6  # Its length, and then a mask of the items that are not None.
_RESIZED: Final = 7  # Likewise, of those that differ.

_DEEPEST: Final = 48
_MOST_ITEMS: Final = 100_000  # In all that one reader reads.
_LONGEST_VARINT: Final = 2000  # Bytes. A long tuple has a long mask.
_LARGEST_STEP: Final = 1 << 70
_GRID_REACH: Final = 1e9
_NOTHING: Final[tuple[Any, ...]] = ()


class GarbledError(Exception):
    """What came over the network is not what this game would send."""


def on_grid(value: float) -> float:
    return float(round(value * GRID)) / GRID


def write_count(out: BytesWriter, count: int) -> None:
    while count > 127:
        out.append(count & 127 | 128)
        count >>= 7
    out.append(count)


def difference(tree: Tree, base: Tree) -> bytes:
    out = BytesWriter()
    _write(out, tree, base)
    return out.getvalue()


def _write(out: BytesWriter, tree: Tree, base: Tree) -> None:
    if isinstance(tree, float):
        _write_float(out, tree, base)
    elif isinstance(tree, tuple):
        _write_tuple(out, tree, base)
    elif isinstance(tree, bool):
        out.append((_TRUE if tree else _FALSE) << 2 | _OTHER)
    elif isinstance(tree, int):
        write_count(out, _zigzag(tree - _whole(base)) << 2 | _INT_STEP)
    elif tree is None:
        out.append(_NONE << 2 | _OTHER)
    else:
        text: bytes = tree.encode()
        out.append(_TEXT << 2 | _OTHER)
        write_count(out, len(text))
        out.write(text)


def _write_float(out: BytesWriter, value: float, base: Tree) -> None:
    if abs(value) < _GRID_REACH and on_grid(value) == value:
        write_count(out, _zigzag(round(value * GRID) - _steps(base)) << 2 | _GRID_STEP)
    elif abs(value) < _GRID_REACH and _as_single(value) == value:
        out.append(_SINGLE << 2 | _OTHER)
        write_f32_le(out, value)
    else:
        out.append(_DOUBLE << 2 | _OTHER)
        write_f64_le(out, value)


def _write_tuple(out: BytesWriter, items: tuple[Any, ...], base: Tree) -> None:
    before: tuple[Any, ...] = base if isinstance(base, tuple) else _NOTHING
    if before and items and type(items[0]) is int and items[0] != before[0]:
        before = _NOTHING  # Its tag has changed, and with it what its items are: a 0 would pass for a 0.0.
    known, mask = len(before), 0
    for index in range(len(items) - 1, -1, -1):
        old = before[index] if index < known else None
        mask = mask * 2 + (1 if items[index] is not old and items[index] != old else 0)
    if known and known == len(items):
        write_count(out, mask << 2 | _CHANGES)
    else:
        out.append((_RESIZED if known else _NEW_TUPLE) << 2 | _OTHER)
        write_count(out, len(items))
        write_count(out, mask)
    index = 0
    while mask:
        if mask & 1:
            _write(out, items[index], before[index] if index < known else None)
        mask >>= 1
        index += 1


@final
class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0
        self._items = 0

    def count(self) -> int:
        count = 0
        for shift in range(0, 7 * _LONGEST_VARINT, 7):
            byte = self._data[self._take(1)]
            count |= (byte & 127) << shift
            if byte < 128:
                return count
        raise GarbledError("a number is too long")

    def is_spent(self) -> bool:
        return self._at == len(self._data)

    def tree(self, base: Tree, depth: int = 0) -> Tree:
        head = self.count()
        form, rest = head & 3, head >> 2
        if form == _CHANGES:
            if not isinstance(base, tuple):
                raise GarbledError("changes to a tuple that is not there")
            return self._tuple(base, len(base), rest, depth)
        if rest > _LARGEST_STEP:
            raise GarbledError("a number is too large")
        if form == _GRID_STEP:
            return float(_steps(base) + _unzigzag(rest)) / GRID
        if form == _INT_STEP:
            return _whole(base) + _unzigzag(rest)
        if rest <= _TRUE:
            return None if rest == _NONE else rest == _TRUE
        if rest == _SINGLE:
            return _finite(read_f32_le(self._data, self._take(4)))
        if rest == _DOUBLE:
            return _finite(read_f64_le(self._data, self._take(8)))
        length = self.count()
        if rest == _TEXT:
            start = self._take(length)
            return self._data[start : start + length].decode("utf-8", "replace")
        before = base if rest == _RESIZED and isinstance(base, tuple) else _NOTHING
        return self._tuple(before, length, self.count(), depth)

    def _tuple(self, before: tuple[Any, ...], length: int, mask: int, depth: int) -> tuple[Any, ...]:
        self._items += length
        if depth > _DEEPEST or self._items > _MOST_ITEMS or mask >> length:
            raise GarbledError("a tuple is too deep or too long")
        items: list[Any] = list(before[:length]) + [None] * (length - len(before))
        index = 0
        while mask:
            if mask & 1:
                items[index] = self.tree(items[index], depth + 1)
            mask >>= 1
            index += 1
        return tuple(items)

    def _take(self, size: int) -> int:
        start = self._at
        self._at += size
        if self._at > len(self._data):
            raise GarbledError("it ends too soon")
        return start


def _whole(base: Tree) -> int:
    return round(base) if isinstance(base, (int, float)) and abs(base) < _GRID_REACH else 0


def _steps(base: Tree) -> int:
    return round(float(base) * GRID) if isinstance(base, (int, float)) and abs(base) < _GRID_REACH else 0


def _as_single(value: float) -> float:
    out = BytesWriter()
    write_f32_le(out, value)
    return read_f32_le(out.getvalue(), 0)


def _finite(value: float) -> float:
    if not isfinite(value):
        raise GarbledError("a number is not finite")
    return value


def _zigzag(number: int) -> int:
    return number * 2 if number >= 0 else -number * 2 - 1


def _unzigzag(count: int) -> int:
    return -(count + 1) // 2 if count & 1 else count // 2
