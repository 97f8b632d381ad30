"""Quake `.map` files as levels. See docs/maps.md. To the rest of the game, a scene file is a map too."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path, PurePath
from typing import NamedTuple

from kickback.content.levels import DEATHMATCH
from kickback.formats.files import read_limited
from kickback.formats.maps.assembly import assemble
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.limits import MOST_BYTES
from kickback.formats.maps.notes import Notes
from kickback.formats.maps.syntax import parse
from kickback.sim.level import Level

SCENE_SUFFIX = ".scene.json"

_MAPS_KEPT = 4


class LoadedMap(NamedTuple):
    level: Level
    warnings: tuple[str, ...]  # Each names the file, and a line or a thing.
    counts: dict[str, int]
    ignored: dict[str, int]  # How many of each class of entity that we do not know.


def is_map(name: str) -> bool:
    """Whether it is the path of one. A deathmatch on a map has more in its id."""
    return map_path(name) == name


def map_path(level_id: str) -> str | None:
    """The file that a level is made from, if any."""
    is_a_file = level_id.lower().endswith((".map", SCENE_SUFFIX))
    return level_id.removeprefix(f"{DEATHMATCH}:") if is_a_file else None


def is_scene(name: str) -> bool:
    return name.lower().endswith(SCENE_SUFFIX)


def map_name(path: PurePath) -> str:
    """Its file's, less the suffix."""
    return path.name[: -len(SCENE_SUFFIX)] if is_scene(path.name) else path.stem


def files_of_map(path: Path) -> list[Path]:
    """All that it is read from: for a scene, its models and its base too."""
    if not is_scene(path.name):
        return [path]
    from kickback.formats.scenes.loading import files_of

    return files_of(path)


def load_map(path: Path | str, deathmatch: bool = False) -> LoadedMap:
    """The very same object for as long as its files are the same."""
    path = Path(path)
    if is_scene(path.name):
        from kickback.formats.scenes.loading import load_scene  # The title has no need of it.

        return load_scene(path.parent.resolve() / path.name, deathmatch)
    return map_from(read_limited(path, MOST_BYTES), path.parent.resolve() / path.name, deathmatch)


@contextmanager
def collector_paused() -> Iterator[None]:
    """It would walk all that has been built so far again and again, and find nothing to free."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@lru_cache(maxsize=_MAPS_KEPT)
@collector_paused()
def map_from(data: bytes, path: Path, deathmatch: bool) -> LoadedMap:
    notes = Notes(path.name)
    texts = parse(TextIOWrapper(BytesIO(data), "utf-8-sig", "replace").read(), notes)
    cast = Cast(texts, notes, deathmatch)
    level = assemble(path, cast, notes)
    solids = [solid for entity in cast.all for solid in entity.solids]
    counts = {
        "brushes": len(solids),
        "faces": sum(len(solid.textures) for solid in solids),
        "entities": len(cast.all),
        "spawns": len(level.starts),
        "lights": len(level.lights),
        "fixtures": len(level.fixtures),
        "zones": len(level.zones),
        "waves": len(level.waves),
    }
    return LoadedMap(level, notes.warnings(), counts, dict(sorted(cast.ignored.items())))
