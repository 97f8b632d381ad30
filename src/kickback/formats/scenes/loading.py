"""From a scene's file to a level, which is made again only when one of its files has changed."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path

import msgspec

from kickback.content.lessons import BY_LEVEL
from kickback.content.levels import DEATHMATCH
from kickback.content.modes.deathmatch import for_rivals
from kickback.content.samples import sample_path
from kickback.formats.errors import InputError
from kickback.formats.files import file_within, path_within, read_limited
from kickback.formats.gltf import is_gltf
from kickback.formats.maps import LoadedMap, collector_paused, is_map, is_scene, load_map, map_name
from kickback.formats.scenes import placing
from kickback.formats.scenes.assembly import assemble
from kickback.formats.scenes.library import Found, files_behind, find_models, names_in
from kickback.formats.scenes.limits import MOST_BYTES, MOST_FILES
from kickback.formats.scenes.reading import read_scene
from kickback.formats.scenes.schema import Scene
from kickback.formats.setup import level_named
from kickback.formats.typed import typed_line
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout

_SCENES_KEPT = 4
_LONGEST_NAME = 60
_LONGEST_SUMMARY = 120

_read = lru_cache(maxsize=_SCENES_KEPT)(read_scene)


def load_scene(path: Path, deathmatch: bool = False) -> LoadedMap:
    """`path` is absolute, with no link among its folders."""
    data = read_limited(path, MOST_BYTES)
    try:
        with collector_paused():
            scene = _read(data)
            models = tuple(find_models(scene, path.parent).items())
            return _loaded(data, path, deathmatch, _base_of(scene, path.parent), models)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


@cache
def load_sample(sample_id: str) -> Level:
    """It goes by its id, so that its replays play wherever the game is installed."""
    return replace(load_map(sample_path(sample_id)).level, id=sample_id)


def files_of(path: Path) -> list[Path]:
    """All that it is made from, as far as can be told: those that are missing or broken too."""
    files = [path]
    with suppress(InputError):
        scene = _read(read_limited(path, MOST_BYTES))
        for name in [*filter(is_gltf, names_in(scene)), *filter(is_map, [scene.base])][: MOST_FILES + 1]:
            files += files_behind(path_within(path.parent.resolve(), name))
    return files


def _base_of(scene: Scene, folder: Path) -> Level | None:
    if not scene.base:
        return None
    if is_scene(scene.base):
        raise InputError("base: it should be a level's id or a .map, and not another scene")
    base = load_map(file_within(folder, scene.base)).level if is_map(scene.base) else None
    if scene.base.startswith(f"{DEATHMATCH}:") or scene.base in (DEATHMATCH, *BY_LEVEL):
        raise InputError(f"base: {scene.base!r:.80} is a way to play, and not a place")
    base = base or level_named(scene.base)
    if base.onward is not None:
        raise InputError(f"base: {scene.base} is several levels, and a layer lies over one of them")
    return base


@lru_cache(maxsize=_SCENES_KEPT)
def _loaded(
    data: bytes, path: Path, deathmatch: bool, base: Level | None, models: tuple[tuple[str, Found], ...]
) -> LoadedMap:
    scene, warnings = _read(data), list[str]()
    level = replace(
        assemble(scene, base, {name: found.piece for name, found in models}, warnings.append),
        id=str(path),
        name=typed_line(scene.name, _LONGEST_NAME) or map_name(path),
        summary=typed_line(scene.summary, _LONGEST_SUMMARY) or f"From {path.name}",
        edition=_edition(scene, base, [found.digest for _, found in models]),
    )
    if deathmatch:
        arena = replace(level, sandbox=None, loadout=Loadout()) if level.sandbox else level
        level = for_rivals(arena, f"{DEATHMATCH}:{path}", [])
    shapes = [shape for model in level.models() for shape in model.shapes]
    counts = {
        "models": sum(map(placing.copies, scene.models)),
        "walls": sum(map(placing.copies, scene.walls)),
        "props": sum(map(placing.copies, scene.props)),
        "brushes": sum(shape.solid for shape in shapes),
        "spawns": len(level.starts),
        "lights": len(level.lights),
        "fixtures": len(level.fixtures),
        "waves": len(level.waves),
    }
    return LoadedMap(level, tuple(f"{path.name}: {warning}" for warning in warnings), counts, {})


def _edition(scene: Scene, base: Level | None, digests: list[str]) -> str:
    """The same however the file was spelled, and whatever it calls the scene."""
    gist = msgspec.structs.replace(scene, name="", summary="", views=())
    return blake2b(msgspec.msgpack.encode((gist, base and base.edition, digests)), digest_size=8).hexdigest()
