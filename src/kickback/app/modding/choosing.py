"""Which level and which mods a command line asks for."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kickback.app.listed import PLAYGROUND_LEVEL
from kickback.content.levels import LEVEL_IDS
from kickback.content.samples import SAMPLES
from kickback.formats.files import is_folder
from kickback.formats.maps import map_path
from kickback.formats.mod import Mod, find_mod, is_mod, mod_paths, whole
from kickback.formats.packs import shelf


def level_of(mod: Mod) -> str:
    return mod.level or PLAYGROUND_LEVEL


def names_a_mod(level: str) -> bool:
    """A level's id wins over a mod's."""
    if level in LEVEL_IDS or level in SAMPLES or map_path(level) is not None:
        return False
    looks_like_one = is_mod(Path(level)) or is_folder(Path(level)) or level in mod_paths()
    return looks_like_one and level not in shelf().levels()


def level_and_mods(level: str, mods: Sequence[str]) -> tuple[str, list[Path]]:
    """A mod in place of a level brings its own."""
    from kickback.app.commands.check import mention_warnings  # A browser has no commands.

    found = [find_mod(each) for each in mods]
    if names_a_mod(level):
        found.insert(0, whole(find_mod(level)))
        level = mention_warnings(level_of(found[0]))
    return level, list(dict.fromkeys(mod.path for mod in found))
