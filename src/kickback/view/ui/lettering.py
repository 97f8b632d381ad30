"""Players' words, in letters that the typeface has."""

from functools import lru_cache

from kickback.view.ui.faces import face_of
from kickback.view.ui.theme import ITEM

_LONGEST_SPELLING = 8  # An emoji's is its whole name, which would crowd out the words around it.


def in_capitals(words: str) -> str:
    """Another script is spelled out in Latin letters: a row of boxes would tell nobody apart."""
    return words.upper() if words.isascii() else "".join(map(_spelled, words.upper())).upper()


def drawn_as(character: str) -> str:
    """What stands in its place in any line of text."""
    spelling = _spelled(character)
    return spelling if len(spelling) <= _LONGEST_SPELLING else character


@lru_cache(maxsize=1024)
def _spelled(character: str) -> str:
    if character.isascii() or face_of(ITEM.face, 16).has(character):
        return character
    from anyascii import anyascii  # A face that has every character never needs it.

    return anyascii(character)
