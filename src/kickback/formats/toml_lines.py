"""TOML that has one value a line, taken a line at a time: a bad one spoils no other, and edits cost one pass."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_ASSIGNMENT = re.compile(r"(?P<head>[^=#]*=\s*)(?P<value>[^#]*?)(?P<gap>\s*)(?P<comment>#.*)?")
_PLACE = re.compile(r" \(at [^()]*\)$")
_BARE_KEY = re.compile(r"[A-Za-z0-9_.-]+")


class Line(NamedTuple):
    number: int  # From 1.
    text: str
    table: str | None  # What its keys begin with. None under a header that is broken.
    values: dict[str, Any]  # By their whole keys.
    fault: str = ""

    @property
    def is_header(self) -> bool:
        return self.text.lstrip().startswith("[")


def leaves(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value under its dotted key. One may come twice: as a quoted key and in a table, which TOML allows."""
    tables = [(prefix, table)]
    while tables:
        prefix, table = tables.pop()
        for key, value in table.items():
            if isinstance(value, dict):
                tables.append((f"{prefix}{key}.", value))
            else:
                yield prefix + key, value


def lines_of(text: str) -> Iterator[Line]:
    table: str | None = ""
    for number, words in enumerate(re.split(r"\r?\n", text), 1):
        line = Line(number, words, table, {})
        try:
            # A header is given a key with no name, which then spells out its table.
            found = dict(leaves(tomllib.loads(words + '\n"" = 0' * line.is_header)))
        except (ValueError, RecursionError) as error:
            table = None if line.is_header else table
            yield line._replace(fault=_PLACE.sub("", str(error)))
            continue
        if line.is_header:
            table = next(iter(found))
            yield line._replace(table=table)
        else:
            yield line._replace(values={} if table is None else {table + key: found[key] for key in found})


def with_values(text: str, edits: Mapping[str, str | None]) -> str:
    """`edits` has each key's value as TOML, or None to remove it. Comments stay, and so do line endings."""
    lines, ending = list(lines_of(text)), "\r\n" if "\r\n" in text else "\n"
    written = {key for line in lines for key in line.values}
    # No table that has a header, or braces, may also be spelt out with dots.
    closed = {line.table.split(".")[0] for line in lines if line.is_header and line.table}
    closed |= {key.split(".")[0] for line in lines if _has_braces(line) for key in line.values}
    added = [
        f"{_spelt(key, key.split('.')[0] in closed)} = {value}"
        for key, value in edits.items()
        if value is not None and key not in written
    ]
    end = _end_of_the_top(lines)
    before, after = (
        [new for line in part for new in _edited(line, edits)] for part in (lines[:end], lines[end:])
    )
    return ending.join([*before, *added, *(after or [""])])


def _end_of_the_top(lines: list[Line]) -> int:
    """Keys of no table go before the first header, and before the comments that belong to that."""
    end = next((index for index, line in enumerate(lines) if line.is_header), len(lines))
    while 0 < end < len(lines) and lines[end - 1].text.lstrip().startswith("#"):
        end -= 1
    while end and not lines[end - 1].text.strip():
        end -= 1
    return end


def _edited(line: Line, edits: Mapping[str, str | None]) -> list[str]:
    parts = _ASSIGNMENT.fullmatch(line.text)
    if parts is None or edits.keys().isdisjoint(line.values):
        return [line.text]
    comment = parts["comment"] or ""
    values = {key: edits.get(key, repr(value)) for key, value in line.values.items()}
    kept = {key.removeprefix(line.table or ""): value for key, value in values.items() if value is not None}
    if kept and not _has_braces(line):
        return [f"{parts['head']}{next(iter(kept.values()))}{parts['gap']}{comment}"]
    return [comment] * bool(comment) + [f"{_spelt(key, True)} = {value}" for key, value in kept.items()]


def _has_braces(line: Line) -> bool:
    return "{" in line.text.partition("#")[0]


def _spelt(key: str, quoted: bool) -> str:
    return key if _BARE_KEY.fullmatch(key) and not quoted else f'"{key}"'
