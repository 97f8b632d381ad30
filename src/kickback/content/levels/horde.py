"""The Horde: the Yard from dusk to an eclipse, against waves that grow to a thousand."""

from dataclasses import replace

from kickback.content.airs import ASH
from kickback.content.levels.hallmarks.yard import DUSK, NIGHT
from kickback.content.levels.yard import LEVEL as YARD
from kickback.content.moods import BLOOD_MOON, ECLIPSE
from kickback.core.mood import Mood, Moon
from kickback.sim.level import Wave

_MOONRISE = replace(
    BLOOD_MOON,
    moon=Moon(radius=9, colour="#ffb070"),
    sun="#ffb8a0",
    horizon="#f06060",
    sky="#48288c",
    fog="#7c3c84",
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


def _wave(name: str, at_once: int, mood: Mood, *squads: tuple[str, ...]) -> Wave:
    counts = {kind: round(at_once * _RESERVE * share / 100) for kind, share in _MIX.items()}
    enemies = {kind: count for kind, count in counts.items() if count}
    return Wave(
        name,
        enemies,
        at_once,
        influx=max(at_once // _ARRIVALS, 1),
        squads=squads,
        mood=mood,
        worth=min(_FULL_PAY / at_once, 1.0),
    )


LEVEL = replace(
    YARD,
    id="horde",
    made_from=YARD.id,
    name="The Horde",
    summary="Five waves that grow from a dozen enemies to a thousand",
    mood=DUSK,
    par=0.0,
    air=ASH,
    music="legion",
    waves=(
        _wave("A Dozen", 12, DUSK, _SCREEN),
        _wave("A Mob", 40, NIGHT, _SIEGE),
        _wave("A Hundred", 100, _MOONRISE, _WARDED, _NEST),
        _wave("The Flood", 300, BLOOD_MOON, _SIEGE, _WARDED, _NEST),
        _wave("The Thousand", 1000, ECLIPSE, _SIEGE, _SIEGE, _WARDED, _WARDED),
    ),
)
