"""The Penitent's attacks. Gold is jumped or slid under, red is left, and white is punched."""

from dataclasses import replace

from kickback.content.bosses.penitent import clips, voice
from kickback.content.bosses.penitent.body import GLOW
from kickback.content.bosses.penitent.poses import PAID_OUT
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Call, Cast
from kickback.sim.combat.harm import Beam, Patch, Strip, Tell
from kickback.sim.enemies.attacks import Bash, Shot

_ANYWHERE = 120.0  # Metres.
_CHAIN = PAID_OUT[-1] + 0.8
_ON_THE_FLOOR = 2.5  # The highest footing that counts as that.

_LOW = Beam(
    length=_CHAIN, width=1.0, start=5, seconds=clips.SWING_TURN, sweep=clips.ARC, warning=clips.MARKED,
    high=0.8, shove=8, wielded=True,
)  # fmt: skip
_HIGH = replace(_LOW, sweep=-clips.ARC, low=1.15, high=3.2)
_SMOKE = Patch(radius=3.6, seconds=4.0, warning=1.0, shove=2)
_SPLASH = Patch(radius=3.4, seconds=0.3, warning=0.8)

_LOW_SWING = Barrage(
    id="low_swing", tell=Tell.DODGE, damage=26, windup=1.1, duration=clips.SWING_DURATION, recover=0.6, period=5,
    near=5, far=_CHAIN, highest=_ON_THE_FLOOR, weight=3, sounds=voice.LOW_SWING,
    casts=(Cast(_LOW, on="front", turn=-clips.ARC / 2),),
)  # fmt: skip
_HIGH_SWING = replace(
    _LOW_SWING, id="high_swing", sounds=voice.HIGH_SWING, casts=(Cast(_HIGH, on="front", turn=clips.ARC / 2),)
)
_WHIRL = replace(
    _LOW_SWING, id="whirl", windup=1.4, duration=clips.WHIRL_DURATION, recover=0.9, period=14, weight=5,
    sounds=voice.WHIRL,
    casts=tuple(
        Cast(replace(chain, seconds=clips.WHIRL_TURN, sweep=360.0), on="front", turn=turn)
        for chain, turn in ((_LOW, -90), (_HIGH, 90))
    ),
)  # fmt: skip
# It reaches anywhere, even someone who hangs from a staple, and it lingers.
_INCENSE = Barrage(
    id="incense", tell=Tell.FLEE, damage=11, windup=1.0, duration=1.2, recover=0.6, period=6, far=_ANYWHERE,
    sounds=voice.INCENSE, casts=(Cast(_SMOKE, on="target"), Cast(_SMOKE, 0.6, "path")),
)  # fmt: skip
_HURL = Barrage(
    id="hurl", tell=Tell.FLEE, damage=30, windup=1.0, duration=clips.HURL_DURATION, recover=1.0, period=7,
    near=5, far=_CHAIN, highest=_ON_THE_FLOOR, weight=2, sounds=voice.HURL,
    casts=(Cast(Strip(length=_CHAIN + 1.5, width=4.4, start=3, seconds=0.3, warning=clips.HURL_FALLS), on="front"),),
)  # fmt: skip
_SMITE = Bash(
    id="smite", tell=Tell.PARRY, damage=32, windup=1.15, recover=1.1, period=9, far=10, weight=5,
    reach=11.5, shove=17, parry_window=0.3, sounds=voice.SMITE,
)  # fmt: skip
_LAMENT = Shot(
    id="lament", tell=Tell.PARRY, damage=15, windup=1.0, recover=0.9, period=6, near=9, far=_ANYWHERE,
    speed=19, radius=0.5, count=7, fan=8, lead=0.5, muzzle=Vec3(0.0, 8.6, -2.8), glow=GLOW.colour,
    splays=True, sounds=voice.LAMENT,
)  # fmt: skip
_KNELL = Call(
    id="knell", tell=Tell.FLEE, damage=0, windup=1.0, recover=1.0, period=28, far=_ANYWHERE, weight=2,
    kinds=("husk", "ripper", "husk"), distance=9, sounds=voice.KNELL,
)  # fmt: skip
_PROSTRATION = Barrage(
    id="prostration", tell=Tell.FLEE, damage=30, windup=1.0, duration=1.25, recover=1.0, period=9, far=9,
    weight=4, sounds=voice.PROSTRATION, casts=(Cast(Patch(radius=9.5, seconds=0.3, warning=0.9, shove=15)),),
)  # fmt: skip
# It stands for long enough to be got behind, but each lash throws coals there.
_SCOURGE = Barrage(
    id="scourge", tell=Tell.FLEE, damage=18, windup=1.0, duration=clips.SCOURGE_DURATION, recover=1.4,
    period=10, far=_ANYWHERE, weight=12, sounds=voice.SCOURGE,
    casts=(
        *(Cast(_SPLASH, at, "front", 180 + turn, 8) for at, turn in zip(clips.LASHES, (40, -40, 0), strict=True)),
        Cast(_SPLASH, clips.LASHES[1], "target"),
    ),
)  # fmt: skip

ATTACKS = (_LOW_SWING, _HIGH_SWING, _INCENSE, _HURL, _SMITE, _LAMENT, _KNELL, _PROSTRATION, _WHIRL, _SCOURGE)
