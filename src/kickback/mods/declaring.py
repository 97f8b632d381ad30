"""Each function that scripts have is declared once, as a Python function with type hints and a docstring.

Its checks, its Lua side, editors' definitions and the reference all come from that. Its first parameter is the
script, and those that are keyword-only are its table of options.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, cleandoc, signature
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from kickback.formats.errors import InputError
from kickback.mods import limits
from kickback.mods.arguments import Kind, kind_of
from kickback.mods.crossing import PLAIN, Flat, told

if TYPE_CHECKING:
    from kickback.mods.script import Script

F = TypeVar("F", bound=Callable[..., Any])

REQUIRED = Parameter.empty


class Argument(NamedTuple):
    name: str
    kind: Kind
    default: Any
    is_option: bool


@dataclass(frozen=True)
class Call:
    title: str  # As in `ray`, `hud.text`, `Body:push` or, for a field, `Body.mass`.
    function: Callable[..., Any]
    arguments: tuple[Argument, ...]
    returns: Any
    cost: int

    @property
    def owner(self) -> str:
        return self.title.replace(":", ".").rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.title.replace(":", ".").rpartition(".")[2]

    @property
    def is_field(self) -> bool:
        return self.owner.istitle() and "." in self.title

    @property
    def summary(self) -> str:
        return " ".join(cleandoc(self.function.__doc__ or "").split())

    @property
    def options(self) -> list[str]:
        return [each.name for each in self.arguments if each.is_option]

    def usage(self) -> str:
        names = [each.name for each in self.arguments if not each.is_option][":" in self.title :]
        options = [f"{{{', '.join(self.options)}}}"] if self.options else []
        return self.title if self.is_field else f"{self.title}({', '.join(names + options)})"

    def answer(self, script: Script, flat: Flat) -> Any:
        """`flat` has four parts for each argument."""
        values = {}
        for index, (name, kind, default, _) in enumerate(self.arguments):
            given = flat[4 * index : 4 * index + 4]
            if given[1] is None and given[0] == PLAIN and default is not REQUIRED:
                continue
            value = values[name] = kind.read(script, given)
            if value is None and index == 0 and ":" in self.title:
                raise InputError(f"call it with a colon, as in {self.owner.lower()}:{self.name}()")
            if value is None:
                raise InputError(f"{name} must be {kind.wanted}, not {told(given)}")
        return self.function(script, **values)


CALLS: list[Call] = []


def lua(title: str, cost: int = limits.CALL) -> Callable[[F], F]:
    def declare(function: F) -> F:
        hints = signature(function)
        arguments = [
            Argument(name, kind_of(name, each.annotation), each.default, each.kind is Parameter.KEYWORD_ONLY)
            for name, each in list(hints.parameters.items())[1:]
        ]
        CALLS.append(Call(title, function, tuple(arguments), hints.return_annotation, cost))
        return function

    return declare
