"""One boss alone, in its own arena, with the upgrades that a run would have by then."""

from dataclasses import replace

from kickback.content.levels import Listing, load_level
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout
from kickback.sim.zones import Goal

# Each is a wave of a level, from 1, and is met at a player's level, with a par in seconds.
_LAIRS = {
    "boss:warden": ("core", 3, 18, 240.0),
    "boss:sovereign": ("sanctum", 1, 19, 240.0),
    "boss:penitent": ("descent", 4, 31, 240.0),
    "boss:leviathan": ("maw", 1, 36, 240.0),
    "boss:absolute": ("zenith", 1, 37, 240.0),
    "boss:morningstar": ("zenith", 2, 38, 240.0),
    "boss:pacemaker": ("tower", 3, 7, 90.0),
}


def build(listing: Listing) -> Level:
    lair, wave, head_start, par = _LAIRS[listing.id]
    level = load_level(lair)
    if level.trial is not None:
        level = _off_the_clock(level)
    return replace(
        level,
        id=listing.id,
        made_from=lair,
        summary=listing.summary,
        waves=level.waves[wave - 1 : wave],
        layouts=level.layouts[wave - 1 : wave],
        head_start=head_start,
        par=par,
    )


def _off_the_clock(room: Level) -> Level:
    """A room of a time trial as an arena, which is begun at the end of the way to its boss."""
    wave = room.waves[-1]
    assert wave.approach is not None
    offset = wave.approach.place - room.starts[0].position.lerp(room.starts[1].position, 0.5)
    return replace(
        room,
        starts=tuple(replace(start, position=start.position + offset) for start in room.starts),
        waves=(*room.waves[:-1], replace(wave, approach=None)),
        zones=tuple(zone for zone in room.zones if not isinstance(zone, Goal)),
        trial=None,
        loadout=Loadout(in_fight=True),
    )
