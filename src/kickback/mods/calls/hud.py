"""Words on the screen."""

from typing import Annotated

from kickback.mods import limits
from kickback.mods.arguments import Colour, Words, between
from kickback.mods.declaring import lua
from kickback.mods.face import Anchor, Banner, Text, TextSize
from kickback.mods.script import Script
from kickback.sim.clock import ticks


@lua("hud.text")
def text(
    script: Script,
    id: Words,
    text: Words,
    *,
    anchor: Anchor = "top",
    colour: Colour | None = None,
    size: TextSize = "medium",
) -> None:
    """Shows a line, in place of any with the same id, until it is cleared."""
    limits.allow(len(script.texts) + (id not in script.texts), limits.TEXTS, "texts")
    script.texts[id] = Text(text, anchor, colour, size)


@lua("hud.clear")
def clear(script: Script, id: Words | None = None) -> None:
    """That line, or all of the script's."""
    script.texts = {name: each for name, each in script.texts.items() if id not in (None, name)}


@lua("hud.banner")
def banner(
    script: Script,
    text: Words,
    *,
    detail: Words = "",
    seconds: Annotated[float, between(0.1, 60.0)] = 3.0,
    colour: Colour | None = None,
) -> None:
    """Large words, for a moment."""
    script.banner = Banner(text, detail, colour, script.world.tick, script.world.tick + ticks(seconds))
