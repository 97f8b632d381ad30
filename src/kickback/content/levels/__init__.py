"""The registry of levels. Each is a module with a `LEVEL`, built when it is first asked for."""

from importlib import import_module
from typing import NamedTuple

from kickback.sim.level import Level


class Listing(NamedTuple):
    """What a menu says of a level, which it need not build."""

    id: str
    name: str
    summary: str


LISTINGS = (
    Listing("yard", "The Sunset Yard", "Three waves in a market plaza ringed by roof bridges"),
    Listing("course", "The Sky Road", "A time trial above the clouds that teaches every move"),
    Listing("horde", "The Horde", "Five waves that grow from a dozen enemies to a thousand"),
    Listing("range", "The Range", "Try every gun on still and moving targets, from 10 to 100 m"),
    Listing("flat", "The Flat", "Two kilometres of nothing, for building speed"),
)
LEVEL_IDS = tuple(listing.id for listing in LISTINGS)


def load_level(level_id: str) -> Level:
    level: Level = import_module(f"{__name__}.{level_id}").LEVEL
    return level
