"""The Horde: the Yard as night falls, against waves that grow to a thousand."""

from dataclasses import replace

from kickback.content.levels.yard import LEVEL as YARD
from kickback.sim.level import Wave

BLOOD_MOON = replace(
    YARD.mood,
    sun_height=24,
    sun="#ff9878",
    sun_power=1.5,
    sky_light="#8080e0",
    bounce="#a87890",
    zenith="#120e40",
    sky="#5c2068",
    horizon="#f04838",
    ridges="#301848",
    fog="#983860",
)

# Of each hundred. Mites thin a crowd, but with more, their blasts would fight the wave for you.
_MIX = {"mite": 5, "husk": 42, "ripper": 33, "raptor": 9, "sentinel": 6, "shieldbearer": 4, "brute": 1}
_RESERVE = 1.5  # For each that is there at once, so that a wave reaches its height in spite of its losses.
_FULL_PAY = 60  # A larger wave shares out the XP of one this size, so that the Armory lasts the run.
_ARRIVALS = 8  # That fill the Yard.


_SCREEN = ("shieldbearer", "sentinel")
_SIEGE = ("juggernaut", "mite", "mite", "mite")
_WARDED = ("brute", "conductor")
_NEST = ("conduit",)


def _wave(name: str, at_once: int, *squads: tuple[str, ...]) -> Wave:
    counts = {kind: round(at_once * _RESERVE * share / 100) for kind, share in _MIX.items()}
    enemies = {kind: count for kind, count in counts.items() if count}
    return Wave(
        name,
        enemies,
        at_once,
        influx=max(at_once // _ARRIVALS, 1),
        squads=squads,
        worth=min(_FULL_PAY / at_once, 1.0),
    )


LEVEL = replace(
    YARD,
    id="horde",
    name="The Horde",
    summary="Five waves that grow from a dozen enemies to a thousand",
    mood=BLOOD_MOON,
    waves=(
        _wave("A Dozen", 12, _SCREEN),
        _wave("A Mob", 40, _SIEGE),
        _wave("A Hundred", 100, _WARDED, _NEST),
        _wave("The Flood", 300, _SIEGE, _WARDED, _NEST),
        _wave("The Thousand", 1000, _SIEGE, _SIEGE, _WARDED, _WARDED),
    ),
)
