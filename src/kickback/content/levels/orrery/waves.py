"""Three waves, and the flare that sweeps them: once round, then back again, and at last from both sides at once."""

from dataclasses import replace

from kickback.content.levels.kit.places import both_sides
from kickback.content.levels.orrery.palette import CONJUNCTION, SOLAR_STORM
from kickback.content.levels.orrery.plan import BALCONY, GALLERY, SUN, WALL
from kickback.content.levels.orrery.works import DIAL, INNER
from kickback.content.sounds import DODGE_TELL
from kickback.core.sound import AH, OO, Choir, Click, Group, Noise, Sound, Thump, Tone
from kickback.core.vec import vec
from kickback.sim.combat.harm import Beam, Harm, Recurring, Tell
from kickback.sim.events import EventKind
from kickback.sim.level import Tip, Wave
from kickback.sim.waves.objectives import Hold, Resident

_WARNING, _LAP = 2.5, 8.0  # Seconds.

_FLARE = Harm(
    id="flare",
    tell=Tell.DODGE,
    damage=22,
    sounds={
        # The sun draws breath,
        EventKind.WARNING: DODGE_TELL.of(
            Noise(120, 2600, 0.1, rise=_WARNING - 0.2, octaves=1.5, gain=0.6, flutter=9),
            Tone(55, 220, 0.1, buzz=3, rise=_WARNING - 0.2, gain=0.6),
            Choir(110, 220, 0.15, (OO, AH), rise=_WARNING - 0.3, gain=0.5),
        ),
        # and roars for as long as it burns.
        EventKind.ERUPTION: Sound(Group.TELL, level=-17, drive=3.5, variants=2).of(
            Click(1700),
            Thump(130, 26, 1.0, gain=1.4),
            Noise(4200, 240, 1.2, octaves=4),
            Noise(260, 140, 1.0, rise=0.3, hold=_LAP - 1.5, octaves=3, gain=0.35, flutter=13),
            Noise(2600, 1700, 1.0, rise=0.3, hold=_LAP - 1.5, gain=0.08, flutter=37),
        ),
    },
)
_WALL = Beam(
    start=SUN + 0.6, length=WALL * 1.09, width=1.2, high=BALCONY + 4.0, sweep=360.0, seconds=_LAP,
    warning=_WARNING, shove=5.0, blazing=True,
)  # fmt: skip
# It begins toward the north arch, so that those who have just come in see all of it coming.
FLARE = Recurring(harm=_FLARE, shape=_WALL, period=22.0, delay=6.0)
_BACKWARD = replace(FLARE, shape=replace(_WALL, sweep=-360.0))
_PINCERS = tuple(
    replace(FLARE, shape=replace(_WALL, sweep=sweep, seconds=_LAP * 0.7), period=17.0)
    for sweep in (180.0, -180.0)
)
_SHELTER = Tip("flare", "The flare", "It is too tall to jump. Get behind a pillar, or dash through it")


ON_THE_TERRACE = (*both_sides(0, (32, 0), (23, -23), (23, 23), (8, -38)), vec((0, 0, 32)))
_ON_THE_WALK = both_sides(GALLERY, (40, 6))
OVER_THE_RINGS = both_sides(7, (18, -14), (18, 14))

WAVES = (
    Wave(
        "Celestial Mechanics",
        {"husk": 3, "twinned husk": 2, "ripper": 3, "raptor": 2, "anchor": 1, "seraph": 1},
        at_once=9,
        perches=tuple(Resident("sentinel", place) for place in both_sides(GALLERY, (38, 0))),
        dangers=(FLARE,),
        tip=_SHELTER,
    ),
    Wave(
        "Retrograde",
        {"husk": 3, "twinned ripper": 2, "enraged husk": 1, "raptor": 2, "mite": 3, "anchor": 1, "seraph": 1},
        at_once=9,
        objective=Hold(title="Hold the moving mark", place=DIAL, radius=3.6, seconds=22.0, carrier=INNER),
        dangers=(_BACKWARD,),
        tip=_SHELTER,
        mood=CONJUNCTION,
        pace=1.2,
    ),
    Wave(
        "Solar Maximum",
        {"twinned husk": 2, "enraged ripper": 2, "raptor": 2, "seraph": 2, "anchor": 2, "twinned brute": 1},
        at_once=10,
        squads=(("shieldbearer", "sentinel", "conductor"),),
        ground_spawns=(*ON_THE_TERRACE, *_ON_THE_WALK),
        dangers=_PINCERS,
        tip=_SHELTER,
        mood=SOLAR_STORM,
        pace=1.5,
    ),
)
