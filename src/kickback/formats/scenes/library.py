"""Finds the models that a scene names, and keeps each for as long as its files lie still."""

from __future__ import annotations

from difflib import get_close_matches
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from kickback.formats.errors import InputError
from kickback.formats.files import is_file, path_within, read_limited, stamps_of
from kickback.formats.gltf import is_gltf
from kickback.formats.gltf.limits import MOST_BYTES
from kickback.formats.scenes.importing import imported
from kickback.formats.scenes.limits import MOST_FACES, MOST_FILES, MOST_TRIANGLES_IN_ALL
from kickback.formats.scenes.piece import Piece
from kickback.formats.scenes.schema import Scene
from kickback.formats.scenes.stock import PROPS, stock_model, stock_names

_MISSING_NAMED = 40


class Found(NamedTuple):
    piece: Piece
    digest: str = ""  # Of its files, if it has any.
    files: tuple[Path, ...] = ()
    stamps: tuple[object, ...] = ()
    triangles: int = 0


_kept: dict[Path, Found] = {}


def names_in(scene: Scene) -> list[str]:
    models = [each.model for each in scene.models] + [each.model for each in scene.breakables if each.model]
    return list(dict.fromkeys(models))


def files_behind(path: Path) -> tuple[Path, ...]:
    """A model's own file and, if it has been read, its buffers and pictures."""
    return _kept[path].files if path in _kept else (path,)


def find_models(scene: Scene, folder: Path) -> dict[str, Found]:
    names = names_in(scene)
    paths = {name: path_within(folder, name) for name in names if is_gltf(name)}
    if len(paths) > MOST_FILES:
        raise InputError(f"past the limit of {MOST_FILES} model files")
    others = [name for name in names if name not in paths and name not in PROPS]
    stock = set(stock_names() if others else PROPS)
    if missing := [name for name in names if not (is_file(paths[name]) if name in paths else name in stock)]:
        raise InputError(_all_missing(missing, folder))
    found, faces, triangles = {}, 0, 0
    for name in names:
        found[name] = _from_file(paths[name]) if name in paths else _from_stock(name)
        if (faces := faces + found[name].piece.faces) > MOST_FACES:
            raise InputError(f"past the limit of {MOST_FACES:,} faces, with {name!r:.80}")
        if (triangles := triangles + found[name].triangles) > MOST_TRIANGLES_IN_ALL:
            raise InputError(
                f"past the limit of {MOST_TRIANGLES_IN_ALL:,} triangles in its files, with {name!r:.80}"
            )
    for path in [path for path in _kept if path not in paths.values()][: -MOST_FILES // 8]:
        del _kept[path]
    return found


@cache
def _from_stock(name: str) -> Found:
    return Found(Piece(stock_model(name).shapes))


def _from_file(path: Path) -> Found:
    kept = _kept.get(path)
    if kept is None or kept.stamps != tuple(stamps_of(kept.files).items()):
        before = stamps_of([path])  # So that a save while it is read is not missed.
        piece, others, triangles = imported(path)
        files = (path, *others)
        digest = blake2b(
            b"".join(read_limited(file, MOST_BYTES) for file in files), digest_size=8
        ).hexdigest()
        kept = _kept[path] = Found(
            piece, digest, files, tuple((before | stamps_of(others)).items()), triangles
        )
    return kept


def _all_missing(missing: list[str], folder: Path) -> str:
    there = [path.relative_to(folder).as_posix() for near in ("*", "*/*") for path in folder.glob(near)]
    known = {name.lower(): name for name in [*stock_names(), *filter(is_gltf, there)]}
    told = []
    for name in missing[:_MISSING_NAMED]:
        near = get_close_matches(name.lower(), known, 1)
        told.append(f"{name!r:.80}" + (f" (did you mean {known[near[0]]}?)" if near else ""))
    more = f", and {len(missing) - len(told):,} more" * (len(missing) > len(told))
    return f"{len(missing):,} missing model{'s' * (len(missing) > 1)}: {', '.join(told)}{more}"
