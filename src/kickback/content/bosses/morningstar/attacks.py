"""What he does. His needles are white, his stars gold and his light red, but only white shows."""

from kickback.content.bosses.absolute.sparring import SKY, dart
from kickback.content.bosses.morningstar.body import STARLIGHT
from kickback.content.bosses.morningstar.voice import SOUNDS
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Cast
from kickback.sim.bosses.leap import Leap
from kickback.sim.combat.harm import Patch, Ray, Strip, Tell
from kickback.sim.enemies.attacks import Shot

ALTITUDE = 6.0  # Metres.

_REACH = 6.4

_DARTS = (
    dart("needle", Tell.PARRY, 11, 0.5, SOUNDS["needle"], reach=_REACH, slip=7, span=(0, 12), period=0.8),
    dart("stitch", Tell.PARRY, 11, 0.44, SOUNDS["stitch"], reach=_REACH, slip=-7, span=(0, 10)),
    dart("shears", Tell.PARRY, 16, 0.56, SOUNDS["shears"], reach=_REACH, span=(0, 14)),
    dart("flail", Tell.DODGE, 19, 0.66, SOUNDS["flail"], reach=_REACH, span=(0, 14), period=5),
    dart("pincer", Tell.DODGE, 22, 0.72, SOUNDS["pincer"], reach=_REACH),
    dart("orbit", Tell.DODGE, 17, 0.66, SOUNDS["orbit"], reach=_REACH, slip=9, span=(0, 14), period=5),
    dart("comet", Tell.DODGE, 20, 0.86, SOUNDS["comet"], reach=_REACH, span=(11, 25)),
)

STARFALL = Shot(
    id="starfall",
    tell=Tell.PARRY,
    damage=12,
    speed=26,
    radius=0.5,
    count=4,
    gap=0.55,
    lead=0.5,
    parry_worth=8,
    muzzle=Vec3(0.0, 2.6, -1.2),
    glow=STARLIGHT.colour,
    windup=1.0,
    recover=0.4,
    period=16,
    far=200,
    weight=4,
    exposes=True,
    sounds=SOUNDS["starfall"],
)
NOVA = Barrage(
    id="nova",
    tell=Tell.FLEE,
    damage=24,
    casts=(Cast(Patch(radius=8, warning=0.95, high=SKY, shove=14)),),
    duration=0.95,
    windup=0.42,
    recover=0.5,
    period=10,
    far=7,
    weight=1.5,
    sounds=SOUNDS["nova"],
)
# Three times a fan of sunbeams runs out across the floor from under him.
_SUNBEAM = Ray(start=3, length=34, width=3.4, warning=0.8, seconds=0.45, high=SKY, source=ALTITUDE + 3)
DAWN = Barrage(
    id="dawn",
    tell=Tell.FLEE,
    damage=18,
    casts=tuple(
        Cast(_SUNBEAM, at=1.15 * n, on="storey", turn=turn) for n in range(3) for turn in (-44, 0, 44)
    ),
    duration=3.4,
    windup=0.95,
    recover=0.4,
    period=18,
    far=200,
    weight=4,
    exposes=True,
    sounds=SOUNDS["dawn"],
)
FALL = Leap(
    id="fall",
    tell=Tell.FLEE,
    damage=28,
    landing=Patch(radius=4.4, warning=1.05, high=SKY, shove=14),
    commits=0.8,
    height=10,
    windup=0.55,
    recover=0.6,
    period=2,
    near=22,
    far=200,
    weight=4,
    sounds=SOUNDS["fall"],
)
# A sun is drawn round him. Its rays burn, then its heart, then its rays again: get in, get out, get in.
_RAY = Strip(start=7, length=26, width=3.6, warning=1.2, high=SKY)
TOTALITY = Barrage(
    id="totality",
    tell=Tell.FLEE,
    damage=22,
    casts=(
        *(Cast(_RAY, at=at, turn=30 * n) for at in (0.0, 2.5) for n in range(12)),
        Cast(Patch(radius=6.5, warning=1.05, high=SKY), at=1.3),
    ),
    duration=3.7,
    windup=1.0,
    recover=0.6,
    period=22,
    far=9,
    weight=6,
    sounds=SOUNDS["totality"],
)

ATTACKS = (*_DARTS, STARFALL, NOVA, DAWN, FALL, TOTALITY)
