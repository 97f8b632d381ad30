"""The characters that there are to choose from: the runner, our own, and the user's files."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Final

from kickback.formats.errors import unknown
from kickback.formats.files import is_file, is_folder
from kickback.formats.folders import characters_folder
from kickback.formats.gltf import is_gltf
from kickback.formats.settings import RUNNER
from kickback.view.skins.character import Character, character_at
from kickback.view.skins.troupe import TROUPE

LIBRARY_FOLDER: Final = "clips"
MOST_LISTED: Final = 200
MOST_LIBRARIES: Final = 32


def character_names() -> list[str]:
    """The user's are paths within their folder: a file there, or in a folder of its own."""
    folder = characters_folder()
    inner = [each for each in sorted(folder.glob("*/")) if each.name.lower() != LIBRARY_FOLDER]
    files = [path.relative_to(folder).as_posix() for each in (folder, *inner) for path in _models_in(each)]
    return [RUNNER, *TROUPE, *sorted(files, key=str.casefold)[:MOST_LISTED]]


def file_of(name: str) -> Path | None:
    """None for one that is built in. A whole path is as it is."""
    return characters_folder() / name if is_gltf(name) else None


def libraries_for(name: str) -> list[Path]:
    """The files in a `clips` folder beside it, and then in the user's."""
    path = file_of(name)
    folders = dict.fromkeys([*([path.parent] if path else []), characters_folder()])
    return [file for folder in folders for file in _models_in(folder / LIBRARY_FOLDER)][:MOST_LIBRARIES]


def character_named(name: str) -> Character | None:
    """None for the runner."""
    if name == RUNNER:
        return None
    if name in TROUPE:
        return Character(TROUPE[name].make(), name, libraries_for(name))
    if (path := file_of(name)) is None:
        raise unknown("character", name, character_names())
    return character_at(path, libraries_for(name))


def name_for(argument: str) -> str:
    """The name of one that was typed or dropped, which may be a path from the working folder."""
    path, folder = Path(os.path.expanduser(argument)).absolute(), characters_folder().absolute()  # noqa: PTH111
    if not is_gltf(argument) or (not is_file(path) and is_file(folder / argument)):
        return argument
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else str(path)


def _models_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if is_gltf(path.name)) if is_folder(folder) else []
