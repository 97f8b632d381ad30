"""What it does. Its cuts are white and keep strict time; its rings are gold; its channel is red."""

from kickback.content.bosses.pacemaker import voice
from kickback.content.bosses.pacemaker.body import GLOW
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Cast
from kickback.sim.bosses.channel import Channel
from kickback.sim.bosses.leap import Leap
from kickback.sim.combat.dangers import RING_HEIGHT
from kickback.sim.combat.harm import Patch, Ring, Tell
from kickback.sim.enemies.attacks import Bash, Charge, Shot

LANTERN = Vec3(0.0, 8.5, -4.0)  # The beacon's, from where its race ends.

_RING = Ring(radius=26, speed=16, high=RING_HEIGHT)
_STAMP_EVERY = 0.8  # Seconds: time to land and jump again.


def _cut(name: str, damage: float, windup: float, period: float) -> Bash:
    return Bash(
        id=name,
        tell=Tell.PARRY,
        damage=damage,
        reach=5.4,
        closing=26,
        shove=6,
        parry_window=0.34,
        exacting=True,
        windup=windup,
        recover=0.55,
        period=period,
        far=16,
        weight=4,
        sounds=voice.CUTTING,
    )


def _rings(name: str, count: int, period: float) -> Barrage:
    return Barrage(
        id=name,
        tell=Tell.DODGE,
        damage=13,
        casts=tuple(Cast(_RING, at=_STAMP_EVERY * n) for n in range(count)),
        duration=_STAMP_EVERY * (count - 1) + 0.14,
        windup=0.7,
        recover=0.45,
        period=period,
        far=22,
        lowest=-1,
        highest=1,
        weight=3,
        sounds=voice.STAMPING,
    )


SPRINT = Charge(
    id="sprint",
    tell=Tell.DODGE,
    damage=16,
    speed=40,
    duration=0.4,
    reach=1.5,
    lead=1,
    level=True,
    windup=0.85,
    recover=0.5,
    period=6,
    near=10,
    far=19,
    weight=2,
    sounds=voice.STARTING,
)
FALSE_START = Shot(
    id="false_start",
    tell=Tell.PARRY,
    damage=9,
    speed=38,
    radius=0.35,
    count=2,
    gap=0.36,
    lead=0.6,
    parry_worth=5,
    windup=0.65,
    recover=0.4,
    period=4,
    near=16,
    far=200,
    weight=2,
    muzzle=Vec3(-0.3, 2.3, -1.7),
    glow=GLOW.colour,
    sounds=voice.SHOOTING,
)
HURDLE = Leap(
    id="hurdle",
    tell=Tell.FLEE,
    damage=18,
    landing=Patch(radius=4, warning=0.95, high=6),
    height=6,
    windup=0.45,
    recover=0.6,
    period=4,
    near=19,
    far=200,
    weight=4,
    sounds=voice.LEAPING,
)
KINDLE = Channel(
    id="kindle",
    tell=Tell.FLEE,
    damage=35,
    focus=LANTERN,
    flare=Patch(radius=14, warning=3.6, high=30, seconds=0.4, shove=5),
    breaks_at=0.048,
    broken_for=1.8,
    mends=0.16,
    exposes=True,
    windup=0.8,
    recover=0.7,
    period=12,
    far=200,
    weight=8,
    sounds=voice.KINDLING,
)

ATTACKS = (
    _cut("tick", damage=13, windup=0.72, period=1.5),
    _cut("tock", damage=13, windup=0.62, period=3),
    _cut("noon", damage=20, windup=0.95, period=4),
    _rings("lap", 1, period=5),
    _rings("bell_lap", 3, period=9),
    SPRINT,
    FALSE_START,
    HURDLE,
    KINDLE,
)
