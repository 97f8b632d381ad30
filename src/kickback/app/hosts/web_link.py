"""Links that start a level, as `?level=spire&wave=2&difficulty=brutal&seed=7` does."""

from __future__ import annotations

import re
from urllib.parse import parse_qsl

from kickback.api import Game
from kickback.app.run import LiveRun
from kickback.content.levels import LEVEL_IDS
from kickback.content.samples import SAMPLES
from kickback.formats.errors import InputError, unknown
from kickback.net.address import Address, parse_address

_OF_A_LEVEL = ("wave", "difficulty", "seed")


def linked_run(query: str, difficulty: str) -> LiveRun | None:
    """`difficulty` is the player's own. Other names are passed over, since sites add theirs to links."""
    values = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    level = values.get("level")
    if level is None:
        if stray := [name for name in _OF_A_LEVEL if name in values]:
            raise InputError(f"{stray[0]} needs a level too, as in ?level={LEVEL_IDS[0]}")
        return None
    if level not in (known := [*LEVEL_IDS, *SAMPLES]):
        raise unknown("level", level, known)
    seed, wave = (_whole(name, values.get(name, "1")) for name in ("seed", "wave"))
    return LiveRun(Game(level, seed, difficulty=values.get("difficulty", difficulty), wave=wave))


def linked_server(query: str) -> Address | None:
    """As in `?join=ADDRESS`."""
    address = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True)).get("join")
    return None if address is None else parse_address(address)


def _whole(name: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text):
        raise InputError(f"{name} must be a whole number, not {text!r:.40}")
    return int(text)
