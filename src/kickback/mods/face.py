"""What scripts ask the app to show, play and bind, as plain data."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from kickback.core.sound import Sound
from kickback.core.vec import Vec3

Anchor = Literal[
    "top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right"
]
TextSize = Literal["small", "medium", "large"]


class Problem(NamedTuple):
    file: Path
    line: int  # 0 if it is with the whole file.
    message: str

    def __str__(self) -> str:
        return (
            f"{self.file.name}:{self.line}: {self.message}"
            if self.line
            else f"{self.file.name}: {self.message}"
        )


class Text(NamedTuple):
    text: str
    anchor: Anchor
    colour: str | None  # "#rrggbb"
    size: TextSize


class Banner(NamedTuple):
    text: str
    detail: str
    colour: str | None
    since: int  # Ticks.
    until: int


@dataclass(eq=False)
class Marker:
    position: Vec3
    colour: str
    label: str
    shape: Literal["beacon", "pickup"]
    radius: float
    id: int = 0


class Cue(NamedTuple):
    sound: Sound
    position: Vec3 | None  # Without one, it is in everyone's head.


class Action(NamedTuple):
    name: str
    label: str
    key: str  # These two are the script's wishes, as it spelled them.
    pad: str
