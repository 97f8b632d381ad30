"""His swordsmanship. Each stroke has a guard of its own, and its blade arrives just as its wind-up ends."""

from kickback.content.bosses.limbs import Arm
from kickback.content.bosses.sovereign.figure import Figure, feet
from kickback.content.bosses.sovereign.stances import (
    BEHIND_HIS_BACK,
    KNEELING,
    ON_POINT,
    READY,
    SKYWARD,
    SPREAD,
    TOGETHER,
    WIDE,
    clip,
)
from kickback.core.rig import Clip

_STEPPED_IN = feet((0.34, -0.95), (-0.42, 0.6))
_LUNGING = feet((0.2, -1.3), (-0.3, 0.85))
_WARDING, _TRAILING = Arm(34, 40, -62, 88), Arm(58, 140, 0, 15)

# Each cut is its guard, the same drawn tighter, the blade at its mark, and the follow-through.
_SWEEP = (
    Figure(Arm(92, -62, -35, 20, 14), _WARDING, WIDE, 0.24, -0.1, -42, billow=22, swirl=-10),
    Figure(Arm(100, -80, -38, 26, 16), _WARDING, WIDE, 0.32, -0.2, -58, -4, billow=28, swirl=-16),
    Figure(Arm(80, -2, -86, 6, 14), SPREAD, _STEPPED_IN, 0.42, 0.4, 18, 14, billow=38, swirl=10),
    Figure(Arm(68, 92, -95, 2, -14), _TRAILING, _STEPPED_IN, 0.46, 0.45, 66, 16, billow=46, swirl=34),
)
_BACKHAND = (
    Figure(Arm(90, 52, 45, 22, 14), _TRAILING, _STEPPED_IN, 0.3, 0.15, 52, 4, billow=26, swirl=16),
    Figure(Arm(96, 66, 45, 30, 16), _TRAILING, _STEPPED_IN, 0.34, 0.05, 66, billow=26, swirl=18),
    Figure(Arm(80, 8, 86, 8, 12), _TRAILING, _STEPPED_IN, 0.42, 0.42, 14, 14, billow=36, swirl=-8),
    Figure(Arm(72, -108, 95, 2, -12), SPREAD, _STEPPED_IN, 0.42, 0.4, -44, 10, billow=48, swirl=-34),
)
_RISING = (
    Figure(Arm(62, -62, -110, 8, 10), _WARDING, WIDE, 0.55, -0.1, -40, 24, billow=26),
    Figure(Arm(66, -80, -115, 10, 12), _WARDING, WIDE, 0.64, -0.15, -54, 28, billow=30),
    Figure(Arm(76, -4, -130, 6, 14), SPREAD, _STEPPED_IN, 0.36, 0.4, 14, 8, billow=34),
    Figure(Arm(152, 50, -130, 2, -12), _TRAILING, _STEPPED_IN, 0.2, 0.2, 44, -12, billow=44, swirl=22),
)
_CLEAVE = (
    Figure(Arm(30, 34, 0, 66, 62), Arm(26, -46, 0, 66), WIDE, 0.36, -0.1, -8, -10, billow=16),
    Figure(Arm(56, 28, 0, 66, 58), Arm(50, -52, 0, 66), WIDE, 0.44, -0.4, -16, -16, billow=12),
    Figure(Arm(88, 10, 0, 4, 10), Arm(80, -24, 0, 10), _STEPPED_IN, 0.42, 0.42, 10, 18, billow=44),
    Figure(Arm(48, 12, 0, 2, 16), Arm(44, -28, 0, 10), _STEPPED_IN, 0.66, 0.5, 12, 38, billow=70),
)
_WHIRL = (
    Figure(Arm(72, -70, -90, 10, 10), _WARDING, WIDE, 0.5, 0.0, -60, 14, billow=24),
    Figure(Arm(72, -92, -90, 12, 12), _WARDING, WIDE, 0.7, 0.0, -74, 20, billow=28, swirl=-20),
    Figure(Arm(58, 0, -90, 4, 10), SPREAD, WIDE, 0.78, 0.1, 12, 26, billow=52),
    Figure(Arm(64, 140, -90, 2, -12), Arm(70, 200), WIDE, 0.72, 0.1, 96, 20, billow=66, swirl=38),
)

_LEVELLED = Figure(Arm(84, -116, 90, 126, -6), _WARDING, WIDE, 0.34, -0.25, -62, billow=16)
_COILED = _LEVELLED._replace(crouch=0.6, reach=-0.42, turn=-72, lean=10, billow=24)
_EXTENDED = Figure(Arm(82, 4, 90, 2, 0), Arm(80, 165), _LUNGING, 0.62, 0.55, 58, 16, billow=74)
_GATHERED = Figure(Arm(48, -130, 0, 8, 20), _TRAILING, WIDE, 0.8, 0.0, -16, 38, billow=20)
_SOARING = _CLEAVE[1]._replace(
    sword=Arm(150, 8, 0, 30, 20), off=Arm(144, -30, 0, 42), feet=ON_POINT, crouch=0.0, reach=0.0, billow=66
)
_BECKONING = Figure(READY.sword, Arm(92, 84, 0, 72), TOGETHER, 0.03, turn=14, lean=-10, billow=20)
_CASTING = Figure(Arm(40, -110, 25, 10, 20), _WARDING, WIDE, 0.3, 0.2, -48, 10, billow=40)
_ASCENDED = SKYWARD._replace(feet=ON_POINT, aloft=(0, 1.2, 0), billow=55)
_REVERSED = _ASCENDED._replace(sword=Arm(150, 0, 175, 30, 115), off=Arm(145, -30, 0, 25), nod=20)


def _cut(name: str, stroke: tuple[Figure, ...], swing: float, start: Figure = READY) -> dict[str, Clip]:
    """`swing` is the share of the wind-up that the blade spends travelling."""
    guard, drawn, contact, through = stroke
    settled = through._replace(
        billow=through.billow / 3, swirl=through.swirl / 3, crouch=through.crouch - 0.05
    )
    return {
        f"{name}.windup": clip({0: start, 0.36: guard, 1 - swing: drawn, 1: contact}),
        f"{name}.strike": clip({0: contact, 0.11: through, 0.45: settled, 1: READY}),
    }


def _parried(name: str, stroke: tuple[Figure, ...]) -> dict[str, Clip]:
    """The blade rings off the fist, and throws him back the way that it came."""
    _, drawn, contact, _ = stroke
    sword = drawn.sword._replace(lift=min(drawn.sword.lift + 26, 175), cock=55)
    thrown = drawn._replace(sword=sword, off=SPREAD, feet=WIDE, crouch=0.24, reach=-0.45, lean=-24, nod=-22)
    return {
        f"{name}.parried": clip({0: contact, 0.13: thrown, 0.45: thrown._replace(lean=-12, nod=0), 1: READY})
    }


def _thrust(name: str, drawn: Figure) -> dict[str, Clip]:
    spent = _EXTENDED._replace(sword=Arm(66, -6, 90, 6, 0), billow=20)
    return {
        f"{name}.windup": clip({0: READY, 0.4: _LEVELLED, 1: drawn}),
        f"{name}.strike": clip({0: drawn, 0.1: _EXTENDED, 0.5: _EXTENDED, 0.72: spent, 1: READY}),
    }


_CUTS = {"sweep": _SWEEP, "backhand": _BACKHAND, "rising": _RISING, "cleave": _CLEAVE, "feint": _CLEAVE}

STROKES = {
    **_cut("sweep", _SWEEP, 0.2),
    **_cut("backhand", _BACKHAND, 0.24, start=_BACKHAND[0]._replace(sword=Arm(76, 60, 20, 10, 10))),
    **_cut("rising", _RISING, 0.24),
    **_cut("cleave", _CLEAVE, 0.15),
    **_cut("feint", _CLEAVE, 0.11),
    # It begins as a sweep, checks, and goes over the top.
    "feint.windup": clip(
        {
            0: READY,
            0.18: _SWEEP[0],
            0.38: _SWEEP[1],
            0.46: _SWEEP[0]._replace(reach=0.2, turn=-26),
            0.68: _CLEAVE[0],
            0.89: _CLEAVE[1],
            1: _CLEAVE[2],
        }
    ),
    **{key: value for name, stroke in _CUTS.items() for key, value in _parried(name, stroke).items()},
    **_thrust("thrust", _LEVELLED._replace(reach=-0.42, turn=-70)),
    **_thrust("lunge", _COILED),
    **_cut("wave", _WHIRL, 0.14),
    **_cut("rift", (*_CLEAVE[:1], _SOARING._replace(aloft=(0, 1.2, 0)), _CLEAVE[2], _CLEAVE[3]), 0.14),
    "shards.windup": clip({0: READY, 0.45: _BECKONING, 0.88: _BECKONING._replace(lean=-16), 1: _CASTING}),
    "shards.strike": clip({0: _CASTING, 0.12: _CASTING._replace(reach=0.32), 0.45: _CASTING, 1: READY}),
    "descent.windup": clip({0: READY, 0.6: _GATHERED, 1: _GATHERED._replace(crouch=0.88)}),
    "descent.strike": clip(
        {
            0: _GATHERED._replace(crouch=0.88),
            0.07: SKYWARD._replace(feet=ON_POINT, off=BEHIND_HIS_BACK),
            0.3: _SOARING,
            0.45: _SOARING._replace(lean=-26, billow=85),
            0.51: _CLEAVE[3],
            0.75: _CLEAVE[3]._replace(billow=20),
            1: READY,
        }
    ),
    "judgment.windup": clip({0: READY, 0.25: SKYWARD, 0.7: _ASCENDED, 1: _ASCENDED._replace(billow=70)}),
    "judgment.strike": clip(
        {
            0: _ASCENDED._replace(billow=70),
            0.12: _REVERSED._replace(aloft=(0, 1.9, 0)),
            0.165: _REVERSED._replace(aloft=(0, 2.3, 0), lean=-18),
            0.185: KNEELING._replace(billow=85),
            0.5: KNEELING._replace(billow=40),
            0.75: KNEELING,
            1: READY,
        }
    ),
}
