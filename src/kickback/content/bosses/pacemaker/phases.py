"""Its three events: a duel, a race and a last lap."""

from kickback.content.bosses.pacemaker.skies import OVERCLOCKED
from kickback.sim.bosses.boss import Phase

_AT_THE_GUN = 0.54  # Its share of health through the race.

DUEL = Phase(
    name="The Duel",
    hint="Punch its white cuts as they land, and jump its rings",
    below=1.0,
    rest=0.7,
    opening=("lap",),
    moves=(
        ("tick", "tock"),
        ("noon",),
        ("lap", "tick"),
        ("sprint", "tock"),
        ("false_start",),
        ("hurdle", "tick"),
    ),
)
RACE = Phase(
    name="The Race",
    hint="Beat it to the roof, and it arrives broken",
    below=_AT_THE_GUN,
    rest=0.0,
    moves=(),
    races=True,
)
# It has no leap here, so that it keeps to the roof.
OVERCLOCK = Phase(
    name="Overclock",
    hint="When it pours itself into the beacon, shoot its dial",
    below=_AT_THE_GUN,
    rest=0.5,
    haste=1.15,
    opening=("kindle",),
    moves=(
        ("tick", "tock", "noon"),
        ("tock", "lap", "noon"),
        ("bell_lap", "tick"),
        ("sprint", "tock"),
        ("false_start", "lap"),
        ("kindle",),
    ),
    mood=OVERCLOCKED,
)

PHASES = (DUEL, RACE, OVERCLOCK)
