"""`kickback new`: a folder that holds a small, whole mod."""

from __future__ import annotations

import os
import shlex
from pathlib import Path
from string import Template
from subprocess import list2cmdline

from kickback.content.levels import LEVEL_IDS
from kickback.formats.errors import InputError
from kickback.formats.files import is_folder, write_atomically
from kickback.formats.maps import map_path
from kickback.formats.mod import is_script, spoken
from kickback.mods.definitions import definitions

_STARTER = Path(__file__).parent / "starter"
_FILES = ("main.lua", "level.map", "mod.toml")
_FOR_EDITORS = ".kickback/api.lua"  # Hidden, so that it is not one of the mod's scripts.
_EDITORS_SETTINGS = '{\n  "runtime.version": "Lua 5.4",\n  "workspace.library": [".kickback"]\n}\n'


def scaffold(folder: Path) -> list[Path]:
    """Returns the files that are there to be edited."""
    if os.path.lexists(folder) and not (is_folder(folder) and not any(folder.iterdir())):
        raise InputError(f"{folder} is already there, and was left as it is; choose another name")
    if is_script(folder.name) or map_path(folder.name):
        raise InputError(f"a mod is a folder, so {folder.name} should not end like a file's name")
    name = spoken(folder.resolve().name).translate({ord('"'): "'", ord("\\"): " "})
    texts = {each: Template((_STARTER / each).read_text("utf-8")).substitute(name=name) for each in _FILES}
    for each, text in {**texts, _FOR_EDITORS: definitions(), ".luarc.json": _EDITORS_SETTINGS}.items():
        write_atomically(folder / each, text.encode())
    return [folder / each for each in _FILES]


def play_command(folder: Path) -> str:
    """As this system's shell takes it."""
    path = str(folder)
    if path in LEVEL_IDS or path.startswith("-"):
        path = f".{os.sep}{path}"
    return (list2cmdline if os.name == "nt" else shlex.join)(["kickback", "play", path])
