"""Quake `.map` files as levels. See docs/maps.md."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import NamedTuple

from kickback.content.levels import DEATHMATCH
from kickback.formats.files import read_limited
from kickback.formats.maps.assembly import assemble
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.limits import MOST_BYTES
from kickback.formats.maps.notes import Notes
from kickback.formats.maps.syntax import parse
from kickback.sim.level import Level

_MAPS_KEPT = 4


class LoadedMap(NamedTuple):
    level: Level
    warnings: tuple[str, ...]  # Each names the file and a line.
    counts: dict[str, int]
    ignored: dict[str, int]  # How many of each class of entity that we do not know.


def is_map(name: str) -> bool:
    """Whether it is the path of one. A deathmatch on a map has more in its id."""
    return map_path(name) == name


def map_path(level_id: str) -> str | None:
    """The file that a level is made from, if any."""
    return level_id.removeprefix(f"{DEATHMATCH}:") if level_id.lower().endswith(".map") else None


def load_map(path: Path | str, deathmatch: bool = False) -> LoadedMap:
    """The very same object for as long as the file's bytes are the same."""
    path = Path(path)
    return map_from(read_limited(path, MOST_BYTES), path.parent.resolve() / path.name, deathmatch)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """It would walk all that has been built so far again and again, and find nothing to free."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@lru_cache(maxsize=_MAPS_KEPT)
@_collector_paused()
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
