"""Gathers content from its modules, so that registering a thing is naming its file."""

from collections.abc import Iterable
from importlib import import_module
from typing import TypeVar

from kickback.sim.definition import Definition

Thing = TypeVar("Thing", bound=Definition)


def gathered(package: str, modules: Iterable[str], kind: type[Thing]) -> dict[str, Thing]:
    """Each public thing of that kind in each module, by id and in order."""
    things: dict[str, Thing] = {}
    for module in modules:
        for name, thing in vars(import_module(f"{package}.{module}")).items():
            if (
                isinstance(thing, kind)
                and not name.startswith("_")
                and things.setdefault(thing.id, thing) is not thing
            ):
                raise ValueError(f"{package}.{module} needs an id of its own: '{thing.id}' is taken")
    return things
