"""The Leviathan's attacks. Gold is jumped, red is left, and white is punched."""

from dataclasses import replace

from kickback.content.bosses.leviathan import postures, voice
from kickback.content.bosses.leviathan.body import GLOW
from kickback.content.bosses.leviathan.clips import BREACHES_AT, SLAPS
from kickback.content.bosses.leviathan.lair import POOL, RING, SEA, WELLS
from kickback.content.bosses.leviathan.postures import REACH
from kickback.content.weapons.fist import FIST
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Cast
from kickback.sim.bosses.burrow import Burrow
from kickback.sim.bosses.crash import Crash
from kickback.sim.bosses.suction import Suction
from kickback.sim.combat.harm import Patch, Ring, Strip, Tell
from kickback.sim.enemies.attacks import Shot

_ANYWHERE = 120.0  # Metres.
_ON_THE_FLOOR = 2.0  # The highest footing that counts as that.
_SNOUT = 8.0  # Metres from the middle of its head.
_GAPE = Vec3(0.0, -2.6, -7.0)  # From its nape.

_SWELL = Ring(radius=RING + 8.0, speed=13, start=3.0, high=0.8, shove=8, water=SEA)
_SPOUT = Patch(radius=3.4, seconds=0.35, warning=0.85, high=6.0, shove=10, water=SEA)

_CRASH = Crash(
    id="crash", tell=Tell.FLEE, damage=34, windup=1.15, recover=3.7, period=8, near=POOL - 4.0, far=RING,
    weight=4, exposes=True, sounds=voice.CRASH,
    lane=Strip(length=REACH + _SNOUT, width=7.5, warning=0.75, high=6.0, shove=16, quake=16.0),
    reach=REACH - 1.5, gives=3.0, takes=8.0, lead=0.4, parry_window=0.14, parry_damage=400, parried_for=5.0,
)  # fmt: skip
_SPIT = Shot(
    id="spit", tell=Tell.PARRY, damage=15, windup=1.0, recover=0.9, period=8, near=POOL, far=_ANYWHERE,
    weight=2, speed=26, radius=0.75, count=3, gap=0.75, lead=0.6, homes=True,
    parry_worth=220 / FIST.parry_damage, muzzle=postures.SPITTING.place(_GAPE), glow=GLOW.colour,
    sounds=voice.SPIT,
)  # fmt: skip
# Too wide to outrun, so that the far side of the cavern is no rest.
_SPRAY = replace(
    _SPIT, id="spray", damage=12, recover=0.6, speed=30, radius=0.5, count=9, gap=0.0, fan=4.5, lead=0.8,
    splays=True, homes=False, parry_worth=1.0, sounds=voice.SPRAY,
)  # fmt: skip


def _swells(name: str, duration: float) -> tuple[Cast, ...]:
    """One for each slap of its tail. The wind-up has warned of the first."""
    later = replace(_SWELL, warning=0.4)
    first, *others = (share * 2.0 * duration for share in SLAPS[name])
    return Cast(_SWELL, first, "itself"), *(Cast(later, at - later.warning, "itself") for at in others)


_TIDE = Barrage(
    id="tide", tell=Tell.DODGE, damage=18, windup=1.0, duration=1.6, recover=0.9, period=8, far=_ANYWHERE,
    highest=_ON_THE_FLOOR, weight=2, sounds=voice.TIDE, casts=_swells("tide", 1.6),
)  # fmt: skip
_SPRING_TIDE = replace(
    _TIDE,
    id="spring_tide",
    duration=2.7,
    period=11,
    sounds=voice.SPRING_TIDE,
    casts=_swells("spring_tide", 2.7),
)
# These come up under any ledge, and behind any tooth.
_GEYSER = Barrage(
    id="geyser", tell=Tell.FLEE, damage=17, windup=1.0, duration=1.9, recover=0.8, period=7, far=_ANYWHERE,
    sounds=voice.GEYSER,
    casts=(Cast(_SPOUT, on="target"), *(Cast(_SPOUT, at, "path", scatter=1.5) for at in (0.6, 1.2))),
)  # fmt: skip
_FOUNT = replace(_SPOUT, radius=4.2)
_DELUGE = replace(
    _GEYSER, id="deluge", duration=2.4, sounds=voice.DELUGE,
    casts=tuple(Cast(_FOUNT, 0.45 * n, "path" if n % 2 else "target") for n in range(5)),
)  # fmt: skip
_DIVE = Burrow(
    id="dive", tell=Tell.FLEE, damage=0, windup=1.1, duration=2.0, recover=0.6, period=44, far=_ANYWHERE,
    weight=12, openings=WELLS, stalks=0.9, speed=24, commits=0.5, sounds=voice.DIVE,
)  # fmt: skip
_BOILS, _LOOMS = 0.8, 0.8 / (2.0 * BREACHES_AT)  # Seconds into its strike.
_BREACH = Barrage(
    id="breach", tell=Tell.FLEE, damage=24, windup=0.4, duration=_LOOMS, recover=0.8, period=1, far=_ANYWHERE,
    exposes=True, sounds=voice.BREACH,
    casts=(
        Cast(replace(_SPOUT, radius=7.0, warning=_BOILS, high=12.0, shove=15, quake=8.0), on="itself"),
        Cast(replace(_SWELL, start=7.0, radius=20.0, warning=_BOILS), on="itself"),
    ),
)  # fmt: skip
_SWALLOW = Suction(
    id="swallow", tell=Tell.FLEE, damage=45, windup=1.4, recover=1.4, period=14, far=RING + 2.0, weight=8,
    exposes=True, sounds=voice.SWALLOW, focus=Vec3(0.0, 0.0, -16.0),
    flare=Patch(radius=6.5, warning=4.0, high=7.0, shove=18, quake=9.0),
    pull=4.2, breaks_at=0.016, broken_for=3.2, mends=0.0,
)  # fmt: skip

ATTACKS = (_CRASH, _SPIT, _TIDE, _GEYSER, _DIVE, _BREACH, _SPRAY, _SPRING_TIDE, _DELUGE, _SWALLOW)
