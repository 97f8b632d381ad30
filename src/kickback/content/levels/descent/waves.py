"""The Descent's four waves, and where the cage stands for each."""

from dataclasses import replace

from kickback.content.bosses.penitent.skies import VIGIL
from kickback.content.levels.descent import brakes, furnaces, galleries, pit
from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.cage import berths
from kickback.content.levels.descent.plan import (
    BELLS,
    BRAKES,
    CORNERS,
    FURNACES,
    GALLERY,
    GATES,
    LOFT,
    PIT,
    PIT_MIDDLE,
    PIT_WALL,
    WALL,
    spot,
)  # fmt: skip
from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL
from kickback.core.brush import Bounds
from kickback.core.sound import BELL, Group, Noise, Sound, Thump
from kickback.core.sound import Ring as Peal
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Harm, Recurring, Ring, Strip, Tell
from kickback.sim.events import EventKind
from kickback.sim.level import Approach, Layout, Tip, Wave
from kickback.sim.movement.pads import Pad
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Destroy, Resident, Survive

_TOLL = Harm(
    id="toll",
    tell=Tell.DODGE,
    damage=16,
    sounds={
        EventKind.WARNING: DODGE_TELL.of(Peal(660, 0.8, BELL, at=(0.12, 0.55), gain=1.5)),
        EventKind.ERUPTION: Sound(Group.TELL, level=-16, variants=2).of(
            Thump(120, 50, 0.3), Peal(110, 1.8, BELL)
        ),
    },
)
_BREATH = Harm(
    id="furnace",
    tell=Tell.FLEE,
    damage=20,
    sounds={
        EventKind.WARNING: GET_OUT_TELL.of(Noise(300, 1400, 0.1, rise=1.0, octaves=1.5)),
        EventKind.ERUPTION: Sound(Group.TELL, level=-17, drive=4, variants=2).of(
            Thump(130, 36, 0.4), Noise(1800, 300, 0.6, hold=0.5, octaves=3, flutter=19)
        ),
    },
)
# It passes at the height of a head, and so teaches what the Penitent's bell will mean.
_PEAL = Ring(radius=54.0, speed=15.0, start=1.0, warning=1.2, low=1.15, high=2.2, shove=5)
_FLAME = Strip(
    length=2.0 * furnaces.MOUTHS, width=5.0, seconds=0.9, warning=1.3, high=3.5, hurts_enemies=True, jet=True
)


def _spawned(wave: Wave, floor: float) -> Wave:
    low = [spot(side, 21.3, floor) for side in GATES]
    high = [spot(side, 24.5, floor + GALLERY, -5.5) for side in CORNERS]
    aloft = tuple(spot(side, 17.0, floor + 12.0) for side in GATES)
    return replace(wave, ground_spawns=(*low, *high), air_spawns=aloft)


_BELLS = Wave(
    "The Bell Galleries",
    {"husk": 4, "ripper": 3, "raptor": 2, "haloed husk": 2, "seraph": 1, "enraged ripper": 2},
    at_once=10,
    squads=(("shieldbearer", "haloed sentinel"),),
    perches=(Resident("haloed sentinel", spot(0, 24.5, BELLS + LOFT, 3.0)),),
    dangers=tuple(
        Recurring(harm=_TOLL, shape=_PEAL, period=32.0, delay=4.0 + 8.0 * turn, place=spot(side, 21.0, BELLS))
        for turn, side in enumerate((1, 5, 7, 3))
    ),
    tip=Tip("toll", "The bells", "Their gold rings pass at the height of your head: slide under them"),
)
_BRAKES = Wave(
    "The Brakes",
    {"raptor": 4, "seraph": 1, "haloed raptor": 1, "twinned husk": 2, "ripper": 3, "anchor": 1},
    at_once=8,
    mood=p.ARC_LIGHT,
    objective=Destroy(
        title="Shoot out the brakes", targets=tuple(Resident("clamp", at) for at in brakes.CLAMPS)
    ),
)
_FURNACES = Wave(
    "The Furnace Ring",
    {"enraged husk": 3, "ripper": 4, "mite": 4, "haloed brute": 1, "twinned ripper": 1, "husk": 2},
    at_once=10,
    influx=2,
    mood=p.FIRELIGHT,
    objective=Survive(title="Outlast the furnaces", seconds=42.0),
    dangers=tuple(
        Recurring(
            harm=_BREATH, shape=_FLAME, period=16.0, delay=2.0 + 2.0 * side,
            place=spot(side, furnaces.MOUTHS, FURNACES), yaw=45.0 * side + 180.0,
        )
        for side in range(8)
    ),
    tip=Tip("furnace", "The furnaces", "They breathe across the cage in turn. Leave the red lane, or climb"),
)  # fmt: skip
_PENITENT = Wave(
    "The Pit",
    {},
    at_once=0,
    mood=VIGIL,
    ground_spawns=tuple(PIT_MIDDLE + spot(side, 17.0, 0.0) for side in CORNERS),
    air_spawns=tuple(PIT_MIDDLE + spot(side, 18.0, 12.0) for side in (0, 2, 6)),
    objective=Destroy(title="Destroy the Penitent", targets=(Resident("penitent", PIT_MIDDLE),)),
    music="penitent",
    bonus=1000,
)
WAVES = (_spawned(_BELLS, BELLS), _spawned(_BRAKES, BRAKES), _spawned(_FURNACES, FURNACES), _PENITENT)


def _storey(floor: float, height: float) -> Bounds:
    return Bounds(Vec3(-WALL, floor - 9.0, -WALL), Vec3(WALL, floor + height, WALL))


def _stop(floor: float, above: float, bounds: Bounds, pads: tuple[Pad, ...], call: str) -> Layout:
    aboard = Bounds(Vec3(-8.0, above - 0.5, -8.0), Vec3(8.0, above + GALLERY + 3.0, 8.0))
    return Layout(
        berths=berths(floor),
        starts=tuple(Viewpoint(Vec3(x, floor, 5.0), 0.0, 8.0 * DEGREE) for x in (-1.0, 1.0, -3.0, 3.0)),
        pads=pads,
        bounds=bounds,
        seconds=8.0,
        gathering=Approach(bounds=aboard, place=Vec3(0.0, above, 0.0)),
        call=call,
    )


_CRYPT = Bounds(
    Vec3(-PIT_WALL, PIT - 3.0, pit.WAY_OUT.z - 40.0), Vec3(PIT_WALL, pit.ROOF, PIT_MIDDLE.z + PIT_WALL)
)
_LANDED = _stop(PIT, FURNACES, _CRYPT, pit.PADS, "Board the cage. Something is waiting below")
LAYOUTS = (
    Layout(pads=galleries.PADS, bounds=_storey(BELLS, 32.0)),
    _stop(BRAKES, BELLS, _storey(BRAKES, 36.0), brakes.PADS, "Board the cage"),
    _stop(FURNACES, BRAKES, _storey(FURNACES, 36.0), furnaces.PADS, "The brakes are off. Board the cage"),
    _LANDED,
)
