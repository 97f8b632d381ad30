"""All that scripts have, as a file from which the Lua language server completes and checks them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import kickback.mods.calls  # noqa: F401  It declares them.
from kickback.core.vec import Vec3
from kickback.mods.arguments import kind_of
from kickback.mods.calls.level import Hit
from kickback.mods.crossing import CLASSES
from kickback.mods.declaring import CALLS, REQUIRED, Call
from kickback.mods.happenings import Happening
from kickback.mods.machine import prelude

_TYPES = {float: "number", int: "integer", bool: "boolean", str: "string", Vec3: "Vec", Hit: "Hit"} | CLASSES
_WITH_KINDS = ("Body", "Enemy")


def definitions() -> str:
    blocks = ["---@meta\n-- Kickback's functions, for your editor. The game never runs this file."]
    blocks += [*_annotated("vec"), *_annotated("script"), _record(Happening), _record(Hit)]
    blocks += map(_class, CLASSES.values())
    tables = [call.owner for call in CALLS if call.owner.islower()]
    blocks += [f"{name} = {{}}" for name in dict.fromkeys(tables)]
    blocks += [_function(call) for call in CALLS if not call.is_field and call.title != "print"]
    return "\n\n".join(blocks) + "\n"


def lua_type(hint: Any) -> str:
    if get_origin(hint) is Annotated:
        return f"({kind_of('', hint).lua})"
    if get_origin(hint) is list:
        return f"{lua_type(get_args(hint)[0])}[]"
    return f"{lua_type(get_args(hint)[0])}?" if get_args(hint) else _TYPES[hint]


def _annotated(name: str) -> Iterator[str]:
    """What the prelude writes in Lua is described there."""
    comments: list[str] = []
    for line in prelude(name).decode().splitlines():
        if line.startswith("---") and not line.startswith("--- "):
            comments.append(line)
        elif comments:
            line = line if line.startswith("local Vec") else line.removeprefix("local ")
            yield "\n".join([*comments, f"{line} end" if line.startswith("function") else line])
            comments = []


def _record(kind: type) -> str:
    fields = [f"---@field {name} {lua_type(hint)}" for name, hint in get_type_hints(kind).items()]
    return "\n".join([f"---{kind.__doc__}", f"---@class {kind.__name__}", *fields])


def _class(name: str) -> str:
    lines = [f"---@class {name}", "---@field id integer", *["---@field kind string"] * (name in _WITH_KINDS)]
    for call in CALLS:
        if call.owner == name and call.is_field:
            lines.append(f"---@field {call.name} {lua_type(call.returns)} {call.summary}")
    return "\n".join([*lines, f"local {name} = {{}}"])


def _function(call: Call) -> str:
    plain = [each for each in call.arguments if not each.is_option][":" in call.title :]
    lines, names = [f"---{call.summary}"], [each.name for each in plain]
    lines += [
        f"---@param {each.name}{'?' * (each.default is not REQUIRED)} {each.kind.lua}" for each in plain
    ]
    if call.options:
        options = [f"{each.name}?: ({each.kind.lua})" for each in call.arguments if each.is_option]
        lines.append(f"---@param options? {{ {', '.join(options)} }}")
        names.append("options")
    if call.returns is not None:
        lines.append(f"---@return {lua_type(call.returns)}")
    return "\n".join([*lines, f"function {call.title}({', '.join(names)}) end"])
