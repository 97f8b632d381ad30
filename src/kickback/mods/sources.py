"""Which of a mod's files run, and the others that each of them requires."""

import re
from pathlib import Path

from kickback.formats.errors import InputError
from kickback.formats.mod import Mod
from kickback.mods.face import Problem

_REQUIRE = re.compile(r"""\brequire[ \t(]{0,8}["']([^"'\n]{1,255})["']""")

Sources = dict[Path, str]
"""A script's text, and then those of the files that it needs."""


def programs_of(mod: Mod) -> dict[Path, Sources | Problem]:
    """All that a script can require is read now, so that a running one never reaches a file."""
    texts = {path: _read(mod, path) for path in mod.scripts()}
    by_name = {path.stem: path for path in texts}
    requires = {
        path: [by_name[name] for name in dict.fromkeys(_REQUIRE.findall(text)) if name in by_name]
        for path, text in texts.items()
        if isinstance(text, str)
    }
    needs = {path: _all_needed(path, requires) for path in texts}
    programs: dict[Path, Sources | Problem] = {}
    for path, files in needs.items():
        # Of files that require one another, each runs, and is told so.
        if not any(path in needs[other] and other not in files for other in texts):
            problems = [text for each in files if isinstance(text := texts[each], Problem)]
            programs[path] = problems[0] if problems else {each: str(texts[each]) for each in files}
    return programs


def _read(mod: Mod, path: Path) -> str | Problem:
    try:
        return mod.read(path)
    except InputError as error:
        return Problem(path, 0, str(error).replace(str(path), "it"))


def _all_needed(path: Path, requires: dict[Path, list[Path]]) -> list[Path]:
    found = [path]
    for each in found:  # The list grows.
        found += [other for other in requires.get(each, []) if other not in found]
    return found
