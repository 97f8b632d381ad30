"""Makes anyone's text fit the room that there is."""

from bisect import bisect_right
from functools import lru_cache

from kickback.view.ui.painter import Painter, Ruler
from kickback.view.ui.theme import Type

_LONGEST_LINE = 200  # Characters, since some have no width.


def one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def cut(painter: Painter, text: str, style: Type, width: float) -> str:
    return "".join(wrapped(painter, one_line(text), style, width, 1))


def wrapped(painter: Painter, text: str, style: Type, width: float, most_lines: int) -> tuple[str, ...]:
    """Lines keep the space that ends them, so that together they are the text, up to where it is cut."""
    return _wrapped(painter.ruler(style), text, width, most_lines)


@lru_cache(maxsize=128)
def _wrapped(ruler: Ruler, text: str, width: float, most_lines: int) -> tuple[str, ...]:
    lines: list[str] = []
    while text:
        end = _fitting(ruler, text, width)
        if end < len(text):
            if len(lines) + 1 == most_lines:
                return (*lines, text[: _fitting(ruler, text, width - ruler.stops("…")[-1])].rstrip() + "…")
            end = text.rfind(" ", 0, end + 1) + 1 or end
        lines.append(text[:end])
        text = text[end:]
    return tuple(lines)


def _fitting(ruler: Ruler, text: str, width: float) -> int:
    """How many characters; never none."""
    return max(bisect_right(ruler.stops(text[:_LONGEST_LINE]), width) - 1, 1)
