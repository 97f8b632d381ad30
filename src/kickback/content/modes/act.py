"""An act: arenas that lead one to the next."""

from dataclasses import replace
from functools import cache, partial

from kickback.content.levels import Listing, load_level
from kickback.sim.level import Level

ARENAS = {
    "act1": ("yard", "foundry", "spire", "core", "sanctum"),
    "act2": ("nave", "orrery", "descent", "reliquary", "maw", "zenith"),
}

_ENCORES = ("zenith",)
_PARS = {"act1": 15 * 60.0, "act2": 25 * 60.0}  # Seconds.


def build(listing: Listing) -> Level:
    return _stop(listing.id, 0)


@cache
def _stop(act: str, number: int) -> Level:
    onward = partial(_stop, act, number + 1) if number + 1 < len(ARENAS[act]) else None
    arena = ARENAS[act][number]
    return replace(
        load_level(arena), id=act, made_from=arena, par=_PARS[act], onward=onward, encore=arena in _ENCORES
    )
