"""What outlasts a run."""

from typing import Annotated

from kickback.formats.memories import LARGEST_NUMBER, Value
from kickback.mods import limits
from kickback.mods.arguments import Kind, Words, kind_of
from kickback.mods.crossing import PLAIN, Flat
from kickback.mods.declaring import lua
from kickback.mods.script import Script

_WORDS = kind_of("value", Words)


def _plain(script: Script, flat: Flat) -> Value | None:
    tag, value = flat[:2]
    if tag == PLAIN and isinstance(value, int | float):
        return value if abs(value) <= LARGEST_NUMBER else None
    text: str | None = _WORDS.read(script, flat)
    return text


Plain = Annotated[Value, Kind("number|string|boolean", "a number, a string, true or false", _plain)]


@lua("remember")
def remember(script: Script, name: Words, value: Plain | None = None) -> None:
    """Saves a number, a string or a boolean for this mod's later runs, such as a best score. Nil forgets it."""
    memory = script.memory()
    if value is None:
        memory.pop(name, None)
    else:
        limits.allow(len(memory) + (name not in memory), limits.MEMORIES, "things remembered")
        memory[name] = value


@lua("recall")
def recall(script: Script, name: Words) -> Plain | None:
    """What was remembered by that name, or nil."""
    return script.memory().get(name)
