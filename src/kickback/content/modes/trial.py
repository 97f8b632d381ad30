"""A time trial: rooms that lead one to the next, against one clock."""

from dataclasses import replace
from functools import cache, partial

from kickback.content.levels import LISTINGS, Listing, load_level
from kickback.content.modes.medals import MEDAL_TIMES, RANK_TIMES
from kickback.sim.level import Level
from kickback.sim.waves.trial import Trial

ROOMS = tuple(listing.id for listing in LISTINGS if listing.kind == "room")


def build(listing: Listing) -> Level:
    return _stop(listing.id, 0)


@cache
def _stop(trial: str, number: int) -> Level:
    room, onward = ROOMS[number], partial(_stop, trial, number + 1) if number + 1 < len(ROOMS) else None
    times = Trial(medals=MEDAL_TIMES[room], ranks=RANK_TIMES)
    return replace(load_level(room), id=trial, made_from=room, trial=times, onward=onward)
