"""The registry of levels. Each is built when it is first asked for."""

from functools import cache
from importlib import import_module
from typing import Literal, NamedTuple

from kickback.content.lessons import LESSONS
from kickback.sim.level import Level

Kind = Literal["act", "arena", "boss", "endless", "other", "lesson", "deathmatch", "trial", "room"]

DEATHMATCH = "deathmatch"
"""A level's id, alone or followed by a colon and an arena's id or a map's path."""


class Listing(NamedTuple):
    """What a menu says of a level, which it need not build."""

    id: str
    name: str
    summary: str
    kind: Kind = "other"
    waves: int = 0  # That can be started at.


class Lock(NamedTuple):
    boss: str  # Whose fall opens it.
    wins: tuple[str, ...]  # The levels on which a record shows that he has fallen.


_LEVELS = (
    Listing("yard", "The Sunset Yard", "Three waves in a market plaza ringed by roof bridges", "arena", 3),
    Listing("foundry", "The Foundry", "Catwalks and a crane over channels of lava that rise", "arena", 3),
    Listing("spire", "The Spire", "A tower at dawn, fought for one tier at a time", "arena", 3),
    Listing("core", "The Core", "A reactor in overload, and the Warden that keeps it", "arena", 3),
    Listing("sanctum", "The Sanctum", "A duel with the Sovereign, under an eclipse", "arena", 1),
    Listing("act1", "Act I", "Five arenas and two bosses, in one run", "act", 13),
    Listing(
        "nave", "The Drowned Nave", "A flooded cathedral, where the water rises with each wave", "arena", 3
    ),
    Listing("orrery", "The Orrery", "Two rings turn over a captive sun, whose flare sweeps them", "arena", 3),
    Listing("descent", "The Descent", "Ride a cage down three floors, to the Penitent", "arena", 4),
    Listing("reliquary", "The Reliquary", "Pieces of Act I drift and regroup over a void", "arena", 3),
    Listing("maw", "The Maw", "A black pool in a cavern, and the Leviathan in it", "arena", 1),
    Listing("zenith", "The Zenith", "The encore: a sword, a floating ruin and the Absolute", "arena", 2),
    Listing("act2", "Act II", "Six arenas and four bosses, beneath the eclipse and above it", "act", 16),
    Listing("endless", "Endless", "One life in the Core, against waves that never stop", "endless", 30),
    Listing("boss:warden", "The Warden", "Cut its conduits, and hit its core when it vents", "boss", 1),
    Listing("boss:sovereign", "The Sovereign", "Parry his sword to break his guard", "boss", 1),
    Listing("boss:penitent", "The Penitent", "Break its six chains, and mind its censers", "boss", 1),
    Listing("boss:leviathan", "The Leviathan", "Dash out of its crash, and shoot its eye", "boss", 1),
    Listing(
        "boss:absolute", "The Absolute", "Parry white, dodge gold and flee red, by eye or ear", "boss", 1
    ),
    Listing(
        "boss:morningstar", "Morningstar", "His second form, who shows only his white strikes", "boss", 1
    ),
    Listing(
        "boss:pacemaker", "The Pacemaker", "Duel it, race it to the roof, and break its channel", "boss", 1
    ),
    Listing("gauntlet", "The Gauntlet", "Seven rooms and their keepers, against the clock", "trial", 21),
    Listing("canal", "The Canal", "Chase the Courier up a sunken lane", "room", 3),
    Listing(
        "sluice", "The Sluice", "Close quarters round a turbine, and the Bulwark behind its gate", "room", 3
    ),
    Listing("ascent", "The Ascent", "Five terraces up to the Cantor, under a rose window", "room", 3),
    Listing("span", "The Span", "Islands and ferries over a void, where the Harrier hunts", "room", 3),
    Listing("well", "The Well", "Fall through a tower, floor by floor, to the Plumb Line", "room", 3),
    Listing(
        "pumpworks", "The Pumpworks", "A lava tunnel into a hall, and the Foreman with its crew", "room", 3
    ),
    Listing("tower", "The Tower", "Duel the Pacemaker, race it to the roof, and take the beacon", "room", 3),
    Listing("course", "The Sky Road", "A time trial above the clouds that teaches every move"),
    Listing(
        "playground", "The Playground", "An open world to climb, drive, fly and break, with a map and a bag"
    ),
    Listing("horde", "The Horde", "Five waves that grow from a dozen enemies to a thousand", waves=5),
    Listing("range", "The Range", "Try every gun on still and moving targets, from 10 to 100 m"),
    Listing("flat", "The Flat", "Two kilometres of nothing, for building speed"),
    *(Listing(f"lesson:{each.id}", each.name, each.summary, "lesson") for each in LESSONS),
)
LISTINGS = (
    *_LEVELS,
    Listing(DEATHMATCH, "Deathmatch", "Every player for themselves, in the first arena", "deathmatch"),
    *(
        Listing(f"{DEATHMATCH}:{each.id}", each.name, "Every player for themselves", "deathmatch")
        for each in _LEVELS
        if each.kind == "arena"
    ),
)
LOCKS = {"act2": Lock("sovereign", ("act1", "sanctum", "boss:sovereign"))}
"""What menus keep shut at first. The command line and the level select do not."""

LEVEL_IDS = tuple(listing.id for listing in LISTINGS)
PLACE_IDS = tuple(listing.id for listing in LISTINGS if listing.kind in ("arena", "room", "other"))
"""The levels that are not made from another."""


def listing_of(level_id: str) -> Listing:
    return LISTINGS[LEVEL_IDS.index(level_id)]


def is_deathmatch(level_id: str) -> bool:
    return level_id.partition(":")[0] == DEATHMATCH


@cache
def load_level(level_id: str) -> Level:
    """A place is a module here with a `LEVEL`. The other kinds are made from those, by their module in `modes`."""
    listing = listing_of(level_id)
    level: Level = (
        import_module(f"{__name__}.{level_id}").LEVEL
        if level_id in PLACE_IDS
        else import_module(f"kickback.content.modes.{listing.kind}").build(listing)
    )
    return level
