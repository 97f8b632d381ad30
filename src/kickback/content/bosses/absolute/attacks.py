"""What he does. Straight blows are white, swung ones are gold, and whatever comes from above is red."""

from kickback.content.bosses.absolute.sparring import SKY, dart
from kickback.content.bosses.absolute.voice import SOUNDS
from kickback.sim.bosses.attacks import Barrage, Cast
from kickback.sim.bosses.leap import Leap
from kickback.sim.combat.harm import Patch, Strip, Tell

_FIST, _BLADE = 4.6, 5.6  # Metres of reach.

_DARTS = (
    dart("jab", Tell.PARRY, 8, 0.5, SOUNDS["jab"], reach=_FIST, slip=-4, period=0.8),
    dart("cross", Tell.PARRY, 11, 0.54, SOUNDS["cross"], reach=_FIST, slip=4),
    dart("elbow", Tell.PARRY, 12, 0.54, SOUNDS["elbow"], reach=_FIST),
    dart("slash", Tell.PARRY, 14, 0.6, SOUNDS["slash"], reach=_BLADE, slip=5, period=0.8),
    dart("backslash", Tell.PARRY, 14, 0.5, SOUNDS["backslash"], reach=_BLADE, slip=-5),
    dart("backfist", Tell.DODGE, 13, 0.66, SOUNDS["backfist"], reach=_FIST, slip=5, period=5),
    dart("roundhouse", Tell.DODGE, 15, 0.72, SOUNDS["roundhouse"], reach=_FIST, slip=-5, period=5),
    dart("haymaker", Tell.DODGE, 22, 0.98, SOUNDS["haymaker"], reach=_FIST),
    dart("skewer", Tell.DODGE, 19, 0.78, SOUNDS["skewer"], reach=_BLADE, span=(6, 20), period=4),
    dart("shoulder", Tell.DODGE, 17, 0.98, SOUNDS["shoulder"], reach=_FIST, span=(9, 26)),
)

CLAP = Barrage(
    id="clap",
    tell=Tell.FLEE,
    damage=19,
    casts=(Cast(Strip(start=-1, length=30, width=4.4, warning=0.85, high=9, shove=14)),),
    duration=0.85,
    windup=0.42,
    recover=0.6,
    period=9,
    far=26,
    weight=1.5,
    sounds=SOUNDS["clap"],
)
AXE_KICK = Leap(
    id="axe_kick",
    tell=Tell.FLEE,
    damage=20,
    landing=Patch(radius=3.6, warning=0.9, high=7),
    commits=0.8,
    height=5,
    windup=0.45,
    recover=0.6,
    period=2,
    near=20,
    far=200,
    weight=3,
    sounds=SOUNDS["axe_kick"],
)
SKYFALL = Barrage(
    id="skyfall",
    tell=Tell.FLEE,
    damage=15,
    casts=tuple(Cast(Patch(radius=3, warning=0.85, high=SKY), at=1.2 * n, on="target") for n in range(3)),
    duration=3.25,
    windup=1.0,
    recover=0.4,
    period=17,
    far=200,
    weight=5,
    exposes=True,
    sounds=SOUNDS["skyfall"],
)
METEOR = Leap(
    id="meteor",
    tell=Tell.FLEE,
    damage=26,
    landing=Patch(radius=4.2, warning=1.05, high=SKY, shove=14),
    commits=0.8,
    height=9,
    windup=0.7,
    recover=0.7,
    period=12,
    far=200,
    weight=1,
    sounds=SOUNDS["meteor"],
)
# Three times he lays a cross on whoever he is judging, and the way out is always between its arms.
_ARM_OF_THE_CROSS = Strip(start=-30, length=30, width=3.4, warning=0.95, high=SKY)
JUDGMENT = Barrage(
    id="judgment",
    tell=Tell.FLEE,
    damage=14,
    casts=tuple(
        Cast(_ARM_OF_THE_CROSS, at=1.35 * n, on="target", turn=turn) for n in range(3) for turn in (0, 90)
    ),
    duration=3.65,
    windup=1.4,
    recover=0.4,
    period=26,
    far=200,
    weight=5,
    exposes=True,
    sounds=SOUNDS["judgment"],
)

ATTACKS = (*_DARTS, CLAP, AXE_KICK, SKYFALL, METEOR, JUDGMENT)
