"""The folder of the player's own maps."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from kickback.formats.errors import InputError
from kickback.formats.files import write_atomically
from kickback.formats.folders import data_folder
from kickback.formats.maps import files_of_map, is_map, load_map, map_name


def maps_folder() -> Path:
    return data_folder() / "maps"


def keep_map(path: Path) -> Path:
    """Copies in a map that can be played alone, and leaves any other file. Returns where to open it from."""
    with suppress(InputError, OSError):
        if is_map(path.name) and load_map(path) and files_of_map(path) == [path]:
            data = path.read_bytes()
            kept = next(each for each in _places(path) if not each.exists() or each.read_bytes() == data)
            write_atomically(kept, data)
            return kept
    return path


def _places(path: Path) -> Iterator[Path]:
    """Another map of its name is never replaced, since replays need the very one that they were played on."""
    yield maps_folder() / path.name
    name = map_name(path)
    yield from (maps_folder() / f"{name}-{number}{path.name.removeprefix(name)}" for number in count(2))
