"""The Cantor's poses, put in time. Each attack has its own outline: wings up, arms up, or bowed."""

from kickback.content.bosses.cantor.body import BODY
from kickback.content.enemies.parts import loop, wave
from kickback.core.rig import Bend, Pose, Rig, both_sides


def _pose(
    *,
    swing: float = 0.0,
    sway: float = 0.0,
    rise: float = 0.0,
    lean: float = 0.0,
    look: float = -10.0,
    gape: float = 0.0,
    wings: float = 0.0,
    arms: float = 0.0,
    reach: float = 0.0,
    elbows: float = 0.0,
    flare: float = 0.0,
    drop: float = 0.0,
    ring: float = 0.0,
) -> Pose:
    """Angles are degrees. `rise`, `gape` and the clapper's `drop` are metres."""
    limbs = {
        "wing.r": Bend(roll=wings),
        "arm.r": Bend(reach, roll=arms),
        "forearm.r": Bend(roll=elbows),
        "side.r": Bend(roll=flare),
    }
    return both_sides(limbs) | {
        "chain": Bend(swing, roll=sway, y=rise),
        "chest": Bend(lean),
        "mask": Bend(look),
        "jaw": Bend(y=-gape),
        "bell": Bend(-lean, roll=ring),
        "front": Bend(flare),
        "back": Bend(-flare),
        "head": Bend(y=-drop),
    }


def _hanging(phase: float) -> Pose:
    breath = wave(phase)
    return _pose(sway=1.5 * wave(phase + 0.25), ring=3 * breath, wings=3 * breath, arms=4 * breath, gape=0.05)


def _open(shiver: float) -> Pose:
    """The bell has sprung apart, and the clapper hangs clear of it."""
    return _pose(
        flare=46 + 5 * shiver, drop=1.9, arms=62, elbows=-12, wings=-10 + 3 * shiver, look=24, gape=0.35
    )


def _singing(look: float, tremor: float = 0.0) -> Pose:
    return _pose(swing=-4, lean=-16, look=look, gape=0.5, wings=-24 + tremor, reach=-35, arms=12, flare=-3)


def _limp(phase: float) -> Pose:
    return _pose(sway=5 * wave(phase), lean=-14, look=-40, wings=-40, arms=-10, gape=0.3, flare=6)


_READY = _hanging(0.0)
_FURLED = {"wings": 18.0, "arms": -14.0, "reach": 40.0, "elbows": -70.0, "look": -35.0}
_EXULTING = _pose(wings=-14, arms=75, elbows=25, look=22, gape=0.5, flare=12)
_MALLETS_UP = _pose(rise=0.5, arms=118, elbows=45, wings=12, flare=-4, look=8)
_STRUCK = _pose(rise=-0.2, arms=-6, elbows=-18, flare=-5, wings=-8, look=-20)
_INHALING = _pose(swing=5, lean=20, look=32, gape=0.45, wings=16, reach=70, elbows=-75)
_DRAWN_IN = _pose(swing=-6, wings=19, reach=75, arms=-25, elbows=-55, look=-22, lean=-8)
_FLUNG = _pose(swing=7, wings=-26, reach=25, arms=62, elbows=15, gape=0.45, look=0, flare=7)
_SHIVERS = {0.07 + 0.1 * key: _open((1 - 2 * (key % 2)) * (1 - key / 9)) for key in range(9)}
_SWEEP = {0.17 + 0.055 * key: _singing(-50 + 7 * key, 3.0 * (key % 2)) for key in range(7)}

RIG = Rig(
    BODY,
    {
        "idle": loop(_hanging, 8),
        "move": loop(_hanging, 8),
        "stunned": loop(_limp, 4),
        "entrance": {
            0: _pose(rise=9.0, **_FURLED),
            0.35: _pose(rise=-0.7, **_FURLED),
            0.45: _pose(rise=0.3, **_FURLED),
            0.65: _EXULTING,
            0.85: _EXULTING,
            1: _READY,
        },
        "rally": {0: _READY, 0.3: _pose(**_FURLED), 0.6: _EXULTING, 1: _READY},
        "death": {
            0: _open(1),
            0.25: _pose(sway=8, flare=70, drop=2.0, arms=110, look=45, gape=0.6, wings=14),
            0.55: _pose(sway=-7, rise=-0.5, flare=55, drop=2.4, arms=60, look=30, gape=0.6, wings=-30),
            1: _pose(sway=14, rise=-3.0, flare=85, drop=2.0, lean=-25, look=-45, wings=-60),
        },
        "toll.windup": {0: _READY, 0.5: _MALLETS_UP, 0.85: _MALLETS_UP, 1: _STRUCK},
        "toll.strike": {0: _STRUCK, **_SHIVERS, 0.93: _open(0), 1: _READY},
        "beam.windup": {0: _READY, 0.6: _INHALING, 1: _INHALING},
        "beam.strike": {0: _INHALING, 0.1: _singing(-50), **_SWEEP, 1: _READY},
        "fan.windup": {0: _READY, 0.6: _DRAWN_IN, 1: _DRAWN_IN},
        "fan.strike": {0: _DRAWN_IN, 0.12: _FLUNG, 0.5: _FLUNG, 1: _READY},
    },
)
