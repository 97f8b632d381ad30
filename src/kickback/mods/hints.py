"""Advice for the mistakes that newcomers make most, of which Lua's own messages say little."""

import re
from difflib import get_close_matches

from kickback.mods.declaring import CALLS

_HABITS = {
    r"!=": 'In Lua, "not equal" is ~=',
    r"[-+*/]=|\+\+": "Lua has no += or ++, so write x = x + 1",
    r"&&|\|\||!": "Write and, or and not as words",
    r"^\s*(//|/\*|#)": "A comment begins with --",
    "[\u2018\u2019\u201c\u201d]": "Use straight quotes, and not curly ones",
}
_ELSEWHERE = {
    **dict.fromkeys(
        ("io", "load", "loadfile", "dofile"), "Scripts have no files, but see require and remember"
    ),
    **dict.fromkeys(("wait", "sleep"), "Use after(seconds, task)"),
    "os": "Scripts have no os, but see game.time()",
    "player": "The player is game.player()",
}
_LONGEST_LINE = 500


def hint_at_syntax(line: str) -> str:
    code = re.sub(r""""[^"]*"|'[^']*'|--.*""", "", line[:_LONGEST_LINE])
    return next((advice for habit, advice in _HABITS.items() if re.search(habit, code)), "")


def hint_at_name(message: str, line: str, source: str) -> str:
    """For a name that stood for nil, or for a function that was not called."""
    found = re.search(r"a (nil|function) value \((global|field) '(\w{1,40})'\)$", message)
    if found is None:
        return ""
    value, place, name = found.groups()
    if value == "function":
        return f"Call it first, as {name}()"
    if place == "field":
        owners = re.findall(rf"(\w+)\.{name}\b", line[:_LONGEST_LINE])
        known = [call.name for call in CALLS if call.owner in owners]
    elif name in _ELSEWHERE:
        return _ELSEWHERE[name]
    else:
        known = [call.owner or call.name for call in CALLS if not call.owner.istitle()]
        known += re.findall(r"\b(?:local function|local|function) (\w{1,40})", source)
        if name in known:
            return "A local can be used only below where it is declared, and in the same block"
    near = get_close_matches(name, set(known), 1)
    return f"Did you mean {near[0]}?" if near else ""
