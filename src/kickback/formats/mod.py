"""A mod's files: one Lua script, or a folder of them with an optional `mod.toml`. See docs/making.md."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from kickback import content
from kickback.content.levels import LEVEL_IDS
from kickback.content.samples import SAMPLES
from kickback.formats.errors import InputError, unknown
from kickback.formats.files import is_file, is_folder, path_within, read_text, read_toml
from kickback.formats.folders import mods_folder
from kickback.formats.packs import shelf
from kickback.formats.typed import typed_line

MANIFEST = "mod.toml"
MOST_SCRIPTS = 64
SHIPPED = Path(content.__file__).parent / "mods"

_LEVEL_FILES = (".map", ".scene.json")
_LONGEST = {"name": 48, "summary": 160, "level": 255}


@dataclass(frozen=True)
class Mod:
    path: Path  # Of its folder or its one script; absolute.
    name: str
    summary: str = ""
    level: str | None = None  # An id, or the path of a file in its folder.

    @property
    def id(self) -> str:
        return id_of(self.path)

    def scripts(self) -> list[Path]:
        """As they are now, in the order in which they run."""
        if not is_folder(self.path):
            return [self.path] if is_file(self.path) else []
        scripts = [path for path in _listed(self.path) if is_script(path.name) and is_file(path)]
        if len(scripts) > MOST_SCRIPTS:
            raise InputError(f"{self.path} has {len(scripts):,} scripts; the limit is {MOST_SCRIPTS}")
        return scripts

    def read(self, script: Path) -> str:
        return read_text(script if script == self.path else path_within(self.path, script.name))


def is_script(name: str) -> bool:
    return name.lower().endswith(".lua")


def is_mod(path: Path) -> bool:
    """By its looks: a script, a manifest, or a folder that holds either."""
    names = [each.name for each in _listed(path)] if is_folder(path) else [path.name]
    return any(is_script(name) or name.lower() == MANIFEST for name in names)


def id_of(path: Path) -> str:
    return path.stem if is_script(path.name) else path.name


def mod_paths() -> dict[str, Path]:
    """By id: those that come with the game, then the user's, which replace any of the same id."""
    return {
        id_of(path): path for folder in (SHIPPED, mods_folder()) for path in _listed(folder) if is_mod(path)
    }


def find_mod(name_or_path: str | Path) -> Mod:
    """A path that leads to a mod wins over an id."""
    path, name = Path(name_or_path), str(name_or_path)
    if not is_mod(path) or not (is_file(path) or is_folder(path)):
        known = mod_paths()
        if name in known:
            return load_mod(known[name])
        if name == path.name and not (path.suffix or is_folder(path)):
            raise unknown("mod", name, known)
    return load_mod(path)


def whole(mod: Mod) -> Mod:
    """A script that lies beside a manifest is a part of that mod."""
    beside = [] if is_folder(mod.path) else _listed(mod.path.parent)
    return load_mod(mod.path.parent) if any(each.name.lower() == MANIFEST for each in beside) else mod


def load_mod(path: Path) -> Mod:
    """Reads its manifest, and no script."""
    if not (is_file(path) or is_folder(path)):
        raise InputError(f"there is no mod at {path}")
    if not is_mod(path):
        raise InputError(f"{path} is not a mod: that is a .lua script, or a folder with some or a {MANIFEST}")
    if is_file(path) and is_script(path.name):
        return Mod(path.parent.resolve() / path.name, spoken(path.stem))
    folder = (path.parent if is_file(path) else path).resolve()
    names = [each.name for each in _listed(folder)]
    manifest = next((name for name in names if name.lower() == MANIFEST), None)
    said = {} if manifest is None else _read_manifest(path_within(folder, manifest))
    levels = [name for name in names if name.lower().endswith(_LEVEL_FILES)]
    level = said.get("level") or (levels[0] if len(levels) == 1 else None)
    name, summary = (typed_line(said.get(key, ""), _LONGEST[key]).strip() for key in ("name", "summary"))
    return Mod(folder, name or spoken(folder.name), summary, level and _level(folder, level))


def _read_manifest(path: Path) -> dict[str, str]:
    said = read_toml(path)
    for key, value in said.items():
        if key not in _LONGEST:
            raise InputError(f"{path}: {unknown('key', key, _LONGEST)}")
        if not isinstance(value, str) or len(value) > _LONGEST[key]:
            raise InputError(f"{path}: {key} should be text in quotes, of at most {_LONGEST[key]} characters")
    return said


def _level(folder: Path, level: str) -> str:
    if level.lower().endswith(_LEVEL_FILES):
        return str(path_within(folder, level))
    known = [*LEVEL_IDS, *SAMPLES]
    if level not in known and level not in shelf().levels():
        raise InputError(
            f"{folder / MANIFEST}: {shelf().unknown('level', level, [*known, *shelf().levels()])}"
        )
    return level


def _listed(folder: Path) -> list[Path]:
    """Without hidden files, which is what editors' locks and drafts are."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def spoken(stem: str) -> str:
    words = typed_line(stem.replace("_", " "), _LONGEST["name"]).strip()
    return words[:1].upper() + words[1:]
