"""A server's level, for clients that do not have its file. No path is sent, and none that is heard is opened."""

from __future__ import annotations

from pathlib import Path

from msgspec.structs import replace

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited
from kickback.formats.maps import is_scene, map_from, map_path
from kickback.formats.maps.limits import MOST_BYTES
from kickback.formats.setup import Setup, level_named
from kickback.net.framing import FROM_SERVER
from kickback.net.text import plain_text
from kickback.sim.level import Level

_LARGEST_MAP = min(MOST_BYTES, FROM_SERVER.message - (1 << 20))
_LONGEST_NAME = 200


def portable(setup: Setup) -> tuple[Setup, bytes | None]:
    """With no folders in its level's id, and that level's file."""
    if setup.mod_paths():
        raise InputError("mods cannot be played online")
    path = map_path(setup.level)
    if path is None:
        return setup, None
    if is_scene(path):
        raise InputError("a scene file cannot be played online, as only a .map is sent to those who join")
    level_id = setup.level.removesuffix(path) + Path(path).name
    return replace(setup, level=level_id), read_limited(Path(path), _LARGEST_MAP)


def level_from(level_id: str, data: bytes | None) -> Level:
    level_id = plain_text(level_id, _LONGEST_NAME)
    path = map_path(level_id)
    if path is None:
        return level_named(level_id)
    if data is None or is_scene(path) or len(data) > _LARGEST_MAP:
        raise InputError("its map is missing or too large")
    return map_from(data, Path(Path(path).name), path != level_id).level
