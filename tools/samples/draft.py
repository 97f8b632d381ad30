"""A scene as it is being written."""

import json
from pathlib import Path
from typing import Any

from kickback.content.samples import SAMPLES
from kickback.core.model import Model
from kickback.core.vec import Triple
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.stills import asset_of
from kickback.formats.scenes.schema import FORMAT

Grid = tuple[tuple[int, int, int], Triple]


class Draft:
    def __init__(self, sample_id: str, models: dict[str, Model], *, about: bool, **settings: Any) -> None:
        """All is laid out to be seen from +Z. With `about`, it is then turned half round, to face the sun."""
        listing = SAMPLES[sample_id]
        self.id, self._models, self._about = sample_id, models, about
        self._settings = {"format": FORMAT, "name": listing.name, "summary": listing.summary, **settings}
        self._lists: dict[str, list[dict[str, Any]]] = {}

    def model(self, name: str, at: Triple, collision: str, yaw: float = 0, **more: Any) -> None:
        self._turned("models", at, yaw, {"model": self._file(name), "collision": collision}, **more)

    def breakable(self, name: str, at: Triple, health: float, yaw: float = 0, **more: Any) -> None:
        self._turned("breakables", at, yaw, {"model": self._file(name), "health": health}, **more)

    def wall(self, at: Triple, size: Triple, colour: str, texture: str, yaw: float = 0, **more: Any) -> None:
        self._turned("walls", at, yaw, {"size": size, "colour": colour, "texture": texture}, **more)

    def prop(self, kind: str, at: Triple, yaw: float = 0, **more: Any) -> None:
        self._add("props", {"kind": kind}, at, yaw=self._yaw(yaw), **more)

    def lamp(self, at: Triple, colour: str, reach: float, power: float) -> None:
        self._add("lamps", {}, at, colour=colour, reach=reach, power=power)

    def start(self, at: Triple, yaw: float) -> None:
        self._add("spawns", {"kind": "player"}, at, yaw=self._yaw(yaw))

    def place(self, name: str, at: Triple) -> None:
        self._add("places", {"name": name}, at)

    def view(self, at: Triple, yaw: float, pitch: float) -> None:
        self._add("views", {}, at, yaw=self._yaw(yaw), pitch=pitch)

    def write(self, folder: Path) -> None:
        """With a line for each thing, as a person would write it."""
        folder.mkdir(parents=True, exist_ok=True)
        for name, model in self._models.items():
            (folder / f"{name}.glb").write_bytes(glb_of(asset_of(model, name)))
        lines = [f'  "{key}": {json.dumps(value)}' for key, value in self._settings.items()]
        for key, things in self._lists.items():
            lines.append(
                f'  "{key}": [\n' + ",\n".join(f"    {json.dumps(each)}" for each in things) + "\n  ]"
            )
        (folder / f"{self.id}.scene.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())

    def _file(self, name: str) -> str:
        return f"{name}.glb" if name in self._models else name

    def _yaw(self, yaw: float) -> int:
        return round(yaw + 180 * self._about) % 360

    def _point(self, point: Triple) -> list[float]:
        side = -1 if self._about else 1
        return [_tidy(part * factor) for part, factor in zip(point, (side, 1, side), strict=True)]

    def _turned(self, things: str, at: Triple, yaw: float, first: dict[str, Any], **more: Any) -> None:
        turn = {"rotation": [0, self._yaw(yaw), 0]} if self._yaw(yaw) else {}
        self._add(things, first, at, **turn, **more)

    def _add(
        self, things: str, first: dict[str, Any], at: Triple, grid: Grid | None = None, **more: Any
    ) -> None:
        thing = {**first, "position": self._point(at)}
        thing |= {key: _tidy(value) if isinstance(value, float) else value for key, value in more.items()}
        if grid:
            thing["grid"] = {"count": grid[0], "step": self._point(grid[1])}
        self._lists.setdefault(things, []).append(thing)


def _tidy(number: float) -> float:
    rounded = round(number, 2)
    return int(rounded) if rounded == int(rounded) else rounded
