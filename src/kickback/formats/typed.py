"""What is kept of text that somebody types or pastes."""

import re
from unicodedata import category, normalize

_MOST_MARKS = 3  # On one letter. Any script needs no more, and a pile of them covers other lines.
_SLACK = 16  # Times `longest` is read, so that the work does not grow with what is sent.
_BLANKS = re.compile(  # Unicode counts these as letters, marks or signs, but they show nothing.
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]"
)


def typed_line(text: str, longest: int) -> str:
    """One short line of characters that print. A space at the end stays, since more may be typed."""
    spaced = re.sub(r"\s+", " ", _BLANKS.sub("", text[: longest * _SLACK]))
    kept, marks = [], _MOST_MARKS
    for character in normalize("NFC", "".join(filter(str.isprintable, spaced))):
        is_mark = category(character).startswith("M")
        marks = marks + 1 if is_mark else _MOST_MARKS * (character == " ")
        if marks <= _MOST_MARKS or not is_mark:
            kept.append(character)
    return normalize("NFC", re.sub(" +", " ", "".join(kept)).lstrip())[:longest]
