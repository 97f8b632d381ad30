"""A map's text as entities, keys, brushes and faces. Nothing here knows what any of them means."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from kickback.formats.errors import InputError
from kickback.formats.maps import limits
from kickback.formats.maps.notes import Notes

_GAP = re.compile(r"(?:[\s\x1a]++|(?://|;)[^\n]*+|/\*.*?\*/)*+", re.DOTALL)

# Editors disagree on backslashes ("C:\wads\" and "a \"word\""), so what follows a quote decides if it ends a value.
_PAIR = re.compile(
    r'"([^"\n]*+)"[ \t]*+"((?:[^"\\\n]|\\.)*+|[^\n]*?|[^"]*+)"(?=[ \t]*+(?:$|//|/\*|[{};])|[ \t]++")',
    re.MULTILINE,
)

_NUMBER = r"[-+]?+(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?+\d++)?+(?![\w.])"
_POINT = r"\(\s*+" + rf"({_NUMBER})\s*+" * 3 + r"\)\s*+"
_ALIGNMENT = rf"(?:\s*+(?:{_NUMBER}|[-+]?(?i:nan|inf)(?:\(ind\))?))"  # Unused, so it may be any float at all.
_TEXTURE = r'(?P<texture>"[^"\n]*+"|[^\s("]\S*+)'
_FLAGS = rf"(?P<flags>(?:\s++{_NUMBER})*+)"
_AXIS = rf"\s*+\[{_ALIGNMENT}{{4}}\s*+\]"
_ROW = rf"\({_ALIGNMENT}{{3}}\s*+\)\s*+"
_PLANE = re.compile(_POINT * 3)
_FACE = re.compile(
    rf"{_POINT * 3}{_TEXTURE}(?:{_AXIS}{_AXIS}{_ALIGNMENT}{{3}}|{_ALIGNMENT}{{5}}){_FLAGS}",
)
_PRIMITIVE_FACE = re.compile(rf"{_POINT * 3}\(\s*+{_ROW}{_ROW}\)\s*+{_TEXTURE}{_FLAGS}")
_KEYWORD = re.compile(r"(brushDef3?|patchDef[23]|terrainDef)\s*+\{")
_BRACE = re.compile(r"[{}](?!\w)")


class Face(NamedTuple):
    points: list[float]  # Nine numbers.
    texture: str
    contents: int  # Quake 2's flags.
    surface: int


@dataclass
class BrushText:
    line: int
    faces: list[Face] = field(default_factory=list)


@dataclass
class EntityText:
    line: int
    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    brushes: list[BrushText] = field(default_factory=list)


def parse(text: str, notes: Notes) -> list[EntityText]:
    return _Parser(text, notes).entities()


class _Parser:
    def __init__(self, text: str, notes: Notes) -> None:
        self._text, self._notes = text, notes
        self._at, self._counted_to, self._lines, self._faces = 0, 0, 1, 0

    def entities(self) -> list[EntityText]:
        entities: list[EntityText] = []
        if "\0" in self._text:
            self._at = self._text.index("\0")
            raise self._refusal("this is not UTF-8 or Latin-1 text, so not a .map file as editors save them")
        while self._next():
            self._expect("{", "{ to open an entity")
            entities.append(self._entity())
            self._notes.limit(entities[-1].line, len(entities), limits.MOST_ENTITIES, "entities")
        if not entities:
            raise self._notes.refusal(1, "the map is empty")
        return entities

    def _entity(self) -> EntityText:
        entity = EntityText(self._line())
        while (mark := self._next_within("entity", entity.line)) != "}":
            if mark == '"':
                self._pair(entity)
            else:
                self._expect("{", f'"key" "value", a brush, or }} to close the entity of line {entity.line}')
                self._brush(entity)
        self._at += 1
        return entity

    def _pair(self, entity: EntityText) -> None:
        pair = _PAIR.match(self._text, self._at)
        if pair is None:
            raise self._unexpected('"key" "value", each between two quotes')
        key = pair[1].strip().lower()
        entity.values[key], entity.lines[key] = pair[2].replace('\\"', '"').strip(), self._line()
        self._notes.limit(entity.lines[key], len(entity.values), limits.MOST_KEYS, "keys an entity")
        self._at = pair.end()

    def _brush(self, entity: EntityText) -> None:
        brush = BrushText(self._line())
        self._next()
        keyword = _KEYWORD.match(self._text, self._at)
        if keyword is None:
            self._read_faces(brush, _FACE)
            entity.brushes.append(brush)
            return
        self._at = keyword.end()
        if keyword[1] == "brushDef":
            self._read_faces(brush, _PRIMITIVE_FACE)
            entity.brushes.append(brush)
        else:
            self._notes.warn(brush.line, f"skipped a {keyword[1]}: only brushes of flat faces are read")
            end = _BRACE.search(self._text, self._at)
            self._at = end.end() if end else len(self._text)
        self._next_within("brush", brush.line)
        self._expect("}", f"}} to close the brush of line {brush.line}")

    def _read_faces(self, brush: BrushText, pattern: re.Pattern[str]) -> None:
        while (mark := self._next_within("brush", brush.line)) != "}":
            face = pattern.match(self._text, self._at)
            if face is None:
                if mark != "(":
                    raise self._unexpected(f"a face, or }} to close the brush of line {brush.line}")
                if _PLANE.match(self._text, self._at):
                    raise self._refusal("a face's points must be followed by a texture and its alignment")
                raise self._unexpected("a face's three points, each as ( x y z ) in finite numbers")
            points = list(map(float, face.groups()[:9]))
            if max(points) > limits.FARTHEST or min(points) < -limits.FARTHEST:
                raise self._refusal(f"a coordinate is past the limit of {limits.FARTHEST:,} units")
            brush.faces.append(Face(points, face["texture"].strip('"'), *_flags(face["flags"])))
            self._notes.limit(brush.line, len(brush.faces), limits.MOST_FACES_A_BRUSH, "faces a brush")
            self._at = face.end()
        self._at += 1
        self._faces += len(brush.faces)
        self._notes.limit(brush.line, self._faces, limits.MOST_FACES, "faces")

    def _next(self) -> str:
        """Passes spaces and comments, and gives the character after them."""
        gap = _GAP.match(self._text, self._at)
        self._at = gap.end() if gap else self._at
        return self._text[self._at : self._at + 1]

    def _next_within(self, thing: str, line: int) -> str:
        mark = self._next()
        if not mark:
            self._at = len(self._text.rstrip())
            raise self._refusal(f"the file ends before the }} that closes the {thing} of line {line}")
        return mark

    def _expect(self, mark: str, meaning: str) -> None:
        if not self._text.startswith(mark, self._at):
            raise self._unexpected(meaning)
        self._at += 1

    def _line(self) -> int:
        self._lines += self._text.count("\n", self._counted_to, self._at)
        self._counted_to = self._at
        return self._lines

    def _unexpected(self, expected: str) -> InputError:
        found = self._text[self._at : self._at + 60].partition("\n")[0].strip()
        return self._refusal(f"expected {expected}, but found {found!r}")

    def _refusal(self, cause: str) -> InputError:
        return self._notes.refusal(self._line(), cause)


def _flags(text: str) -> tuple[int, int]:
    """Quake 2 adds contents, surface and a value. Hexen 2 adds one number that means nothing."""
    words = text.split()
    if len(words) < 3:
        return 0, 0
    contents, surface = (int(word) if re.fullmatch(r"-?\d{1,10}", word) else 0 for word in words[:2])
    return contents, surface
