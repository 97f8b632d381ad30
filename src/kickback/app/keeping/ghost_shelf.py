"""The folder of ghosts: for each timed level, the fastest run under any version of the rules."""

from __future__ import annotations

from hashlib import blake2b
from pathlib import Path

from kickback.app.listed import level_name
from kickback.formats.errors import InputError
from kickback.formats.files import file_name
from kickback.formats.folders import ghosts_folder
from kickback.formats.ghost import SUFFIX, Ghost, NewerGhostError, load_ghost, save_ghost

_LONGEST_NAME = 40


def ghost_path(level: str, edition: str) -> Path:
    """A map's goes by its shape, so it follows the file wherever that is moved."""
    if not edition:
        return ghosts_folder() / f"{file_name(level)}{SUFFIX}"
    digest = blake2b(edition.encode(), digest_size=6).hexdigest()
    return ghosts_folder() / f"{file_name(level_name(level))[:_LONGEST_NAME]}-{digest}{SUFFIX}"


def kept_ghost(level: str, edition: str) -> Ghost | None:
    """It raises if there is one that cannot be read."""
    path = ghost_path(level, edition)
    return load_ghost(path) if path.exists() else None


def offer_ghost(level: str, edition: str, ghost: Ghost) -> None:
    """It is kept if it is the faster, or if the one before it is damaged."""
    try:
        kept = kept_ghost(level, edition)
    except NewerGhostError:
        raise
    except InputError:
        kept = None
    if kept is None or ghost.header.ticks < kept.header.ticks:
        save_ghost(ghost, ghost_path(level, edition))
