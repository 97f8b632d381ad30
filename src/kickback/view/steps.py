"""Slow work as a generator, which yields the share that is done and returns its result."""

from collections.abc import Generator, Iterable, Iterator
from typing import TypeVar

Result = TypeVar("Result")
Steps = Generator[float, None, Result]


def finished(steps: Steps[Result]) -> Result:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def spanning(first: float, last: float, steps: Iterable[float]) -> Iterator[float]:
    """The steps of one part of a larger work."""
    return (first + (last - first) * share for share in steps)
