"""How the Harrier moves. Wings spread flat mean shots, and wings folded overhead mean a dive."""

from kickback.content.bosses.harrier.body import BODY
from kickback.content.enemies.parts import loop, wave
from kickback.core.rig import Bend, Pose, Rig, both_sides


def _posed(body: Bend, wing: Bend, forewing: Bend, pinion: Bend, legs: float, gape: float = 0.0) -> Pose:
    """Its head stays on its prey, however it rears."""
    return both_sides(
        {
            "body": body,
            "head": Bend(-0.85 * body.pitch - 6),
            "jaw": Bend(-gape),
            "tail": Bend(0.3 * body.pitch),
            "leg.r": Bend(legs),
            "wing.r": wing,
            "forewing.r": forewing,
            "pinion.r": pinion,
        }
    )


def _beating(phase: float, rear: float = 24.0, depth: float = 1.0, bank: float = 0.0) -> Pose:
    """One beat, from wings up, which runs out to the tips."""
    return _posed(
        Bend(rear + 3 * depth * wave(phase - 0.4), roll=bank, y=-0.14 * depth * wave(phase - 0.1)),
        Bend(10, roll=16 + 24 * depth * wave(phase)),
        Bend(roll=-8 + 14 * depth * wave(phase - 0.14)),
        Bend(roll=-4 + 20 * depth * wave(phase - 0.26)),
        legs=rear - 45,
    )


def _skimming(rock: float) -> Pose:
    """Spent, with its wings in a V and its talons trailing."""
    return _posed(Bend(10, roll=rock), Bend(12, 6, 26), Bend(roll=-6), Bend(0, 8, -14), legs=-25, gape=28)


def _grounded(phase: float) -> Pose:
    """On its keel. One wing lies out on the deck, and the other thrashes."""
    return {
        **_posed(Bend(-6, 0, -9, y=-0.4), Bend(0, -8, -2), Bend(roll=-6), Bend(0, -14, 8), legs=-80, gape=30),
        "head": Bend(4, 22 * wave(phase)),
        "wing.l": Bend(0, 8, -34 - 20 * wave(2 * phase)),
        "forewing.l": Bend(roll=14 - 18 * wave(2 * phase - 0.2)),
    }


_HOVERING = _beating(0)
_MANTLING = _posed(Bend(58, z=0.3), Bend(22, 12, 14), Bend(0, 10), Bend(0, 18, 6), legs=25, gape=45)
_LOOSING = _posed(Bend(26, z=0.5), Bend(14, 24, -20), Bend(0, 10, -14), Bend(roll=-16), legs=40, gape=40)
_RAKING = _posed(Bend(-14), Bend(0, -8, 6), Bend(0, 4, -8), Bend(0, -10, -8), legs=-70, gape=35)
_RECOILING = _posed(Bend(-4, z=0.3), Bend(8, 6, 20), Bend(roll=4), Bend(roll=12), legs=-55, gape=45)
_TOWERING = _posed(Bend(30, y=0.6), Bend(0, 25, 66), Bend(roll=8), Bend(roll=12), legs=10, gape=45)
_STOOPING = _posed(Bend(-34, y=0.7), Bend(0, 4, 60), Bend(0, -28, -18), Bend(0, -52, -25), legs=-55)
_PLUNGING = _posed(Bend(-30), Bend(0, -36, 12), Bend(0, -20), Bend(0, -16), legs=-75)
_CLUTCHING = _posed(Bend(38), Bend(20, 14, 40), Bend(roll=-10), Bend(0, 10, -16), legs=65, gape=45)
_STRICKEN = _posed(Bend(70, y=0.5), Bend(10, 10, 34), Bend(roll=18), Bend(roll=26), legs=40, gape=55)
_CRUMPLED = _posed(Bend(-35, 40, 75, y=-0.6), Bend(0, -20, 50), Bend(0, -30, -70), Bend(roll=-50), legs=30)

RIG = Rig(
    BODY,
    {
        "idle": loop(lambda phase: _beating(3 * phase), 24),
        "move": loop(lambda phase: _beating(phase, rear=12), 8),
        "strafe": loop(lambda phase: _beating(phase, rear=20, depth=0.7, bank=-22), 8),
        "stunned": loop(_grounded, 8),
        "entrance": {
            0: {**_PLUNGING, "body": Bend(-70, y=9.0, z=4.0)},
            0.35: _PLUNGING,
            0.5: _CLUTCHING,
            0.65: _MANTLING,
            0.85: _MANTLING,
            1: _HOVERING,
        },
        "rally": {0: _STRICKEN, 0.35: _TOWERING, 0.65: _MANTLING, 1: _HOVERING},
        "death": {0: _RECOILING, 0.25: _STRICKEN, 0.5: _STRICKEN, 1: _CRUMPLED},
        "fan.windup": {0: _HOVERING, 0.6: _MANTLING, 1: _MANTLING},
        "fan.strike": {0: _MANTLING, 0.2: _LOOSING, 1: _HOVERING},
        "strafe.windup": {0: _HOVERING, 0.4: _MANTLING, 0.75: _MANTLING, 1: _RAKING},
        "strafe.strike": {
            0: _RAKING,
            0.04: _RECOILING,
            0.19: _RAKING,
            0.23: _RECOILING,
            0.38: _RAKING,
            0.42: _RECOILING,
            0.5: _beating(0.5),
            1: _HOVERING,
        },
        "dive.windup": {0: _HOVERING, 0.35: _TOWERING, 0.6: _TOWERING, 1: _STOOPING},
        "dive.strike": {0: _STOOPING, 0.08: _PLUNGING, 0.34: _PLUNGING, 0.5: _CLUTCHING, 1: _HOVERING},
        "skim.windup": {0: _HOVERING, 1: _CLUTCHING},
        "skim.strike": {
            0: _CLUTCHING,
            0.08: _skimming(9),
            0.22: _skimming(-9),
            0.36: _skimming(9),
            0.5: _skimming(0),
            0.62: _beating(0, depth=1.5),
            0.8: _beating(0.5, depth=1.5),
            1: _HOVERING,
        },
    },
)
