"""Links that start a level, as `?level=spire&wave=2&difficulty=brutal&seed=7` does, or a mod, as `?mod=toys` does."""

from __future__ import annotations

import re
from pathlib import Path
from urllib.parse import parse_qsl

from kickback.api import Game
from kickback.app.listed import PLAYGROUND_LEVEL
from kickback.app.run import LiveRun
from kickback.content.levels import LEVEL_IDS
from kickback.content.samples import SAMPLES
from kickback.formats.errors import InputError, unknown
from kickback.net.address import Address, parse_address

_OF_A_LEVEL = ("wave", "difficulty", "seed")


def linked_run(query: str, difficulty: str) -> LiveRun | None:
    """`difficulty` is the player's own. Other names are passed over, since sites add theirs to links."""
    values = _values(query)
    level, mods = values.get("level"), list[Path]()
    if level is not None and level not in (known := (*LEVEL_IDS, *SAMPLES)):
        raise unknown("level", level, known)
    if "mod" in values:
        level, mods = _with_mod(level, values["mod"])
    if level is None:
        if stray := [name for name in _OF_A_LEVEL if name in values]:
            raise InputError(f"{stray[0]} needs a level too, as in ?level={LEVEL_IDS[0]}")
        return None
    seed, wave = (_whole(name, values.get(name, "1")) for name in ("seed", "wave"))
    return LiveRun(Game(level, seed, difficulty=values.get("difficulty", difficulty), wave=wave, mods=mods))


def linked_server(query: str) -> Address | None:
    """As in `?join=ADDRESS`."""
    address = _values(query).get("join")
    return None if address is None else parse_address(address)


def has_bodies(query: str) -> bool:
    """Whether what it starts needs the physics engine."""
    values = _values(query)
    return "mod" in values or values.get("level") in (PLAYGROUND_LEVEL, *SAMPLES)


def _values(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))


def _with_mod(level: str | None, name: str) -> tuple[str, list[Path]]:
    """By its id alone: a link names no path."""
    from kickback.app.modding.choosing import level_of  # The title has no need of them.
    from kickback.formats.mod import load_mod, mod_paths

    if name not in (known := mod_paths()):
        raise unknown("mod", name, known)
    mod = load_mod(known[name])
    return level or level_of(mod), [mod.path]


def _whole(name: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text):
        raise InputError(f"{name} must be a whole number, not {text!r:.40}")
    return int(text)
