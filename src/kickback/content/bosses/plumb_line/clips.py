"""How the Plumb Line sways, drops, swings and opens."""

from kickback.content.bosses.plumb_line.body import BODY, PETALS
from kickback.content.enemies.parts import loop, wave
from kickback.core.rig import Bend, Clip, Pose, Rig

_WIDE = 135.0  # Degrees that a petal falls open by: past level, so that the core shows from the floor.
_LEAN = 20.0  # At the end of a swing, where its chain still points at the middle of the well.


def _hanging(
    *, y: float = 0.0, z: float = 0.0, lean: float = 0.0, roll: float = 0.0, twist: float = 0.0,
    gape: float = 0.0, point: float = 0.0, slack: float = 0.0,
) -> Pose:  # fmt: skip
    """`gape` is how far its petals are open, from 0 to 1, and `point` the metres that its spike is out by."""
    pose = {
        "bob": Bend(pitch=lean, yaw=twist, roll=roll, y=y, z=z),
        "crown": Bend(y=0.7 * max(gape, 0.0)),
        "chain": Bend(y=slack),
        "point": Bend(y=-point),
    }
    for number in range(PETALS):
        pose[f"mount{number}"] = Bend(yaw=360.0 * (number - 2.5) / PETALS + 30.0)
        pose[f"petal{number}"] = Bend(pitch=-_WIDE * gape)
    return pose


_STILL = _hanging()


def _swaying(degrees: float) -> Clip:
    return loop(
        lambda phase: _hanging(
            lean=degrees * wave(phase), roll=degrees * wave(phase + 0.25), gape=0.02 + 0.02 * wave(2 * phase)
        ),
        8,
    )


_WOUND = _hanging(twist=-150, gape=-0.04, y=0.3, point=0.3)
_HOISTED = _hanging(y=2.4, point=0.35, gape=0.12)
_DRAWN = _hanging(z=2.2, y=0.4, lean=-7, gape=0.08)

RIG = Rig(
    BODY,
    {
        "idle": _swaying(1.2),
        "move": _swaying(2.0),
        "stunned": _swaying(4.0),
        # It winds itself up on its chain, and the unwinding flings its petals open.
        "ring.windup": {0: _STILL, 0.4: _hanging(twist=-100, y=0.2), 0.8: _WOUND, 1: _WOUND},
        "ring.strike": {
            0: _WOUND,
            0.05: _hanging(twist=-20, gape=1.15),
            0.12: _hanging(twist=40, gape=0.95),
            0.5: _hanging(twist=-12, gape=1.0),
            0.86: _hanging(twist=5, gape=1.0),
            0.93: _hanging(gape=0.8),
            1: _STILL,
        },
        "sounding.windup": {
            0: _STILL,
            0.2: _hanging(y=1.0),
            0.35: _hanging(y=0.85),
            0.55: _hanging(y=1.9, point=0.2),
            0.7: _HOISTED,
            0.9: _HOISTED,
            1: _hanging(y=-0.3, point=0.35),
        },
        "sounding.strike": {
            0: _hanging(y=-0.3, point=0.35),
            0.1: _hanging(y=-0.9, roll=3, gape=0.2),
            0.3: _hanging(y=-0.7, roll=-2),
            0.6: _hanging(y=-0.7),
            1: _STILL,
        },
        "swing.windup": {0: _STILL, 0.45: _hanging(z=1.6, y=0.2, lean=-5), 0.8: _DRAWN, 1: _DRAWN},
        "swing.strike": {
            0: _DRAWN,
            0.15: _hanging(lean=_LEAN * 0.3),
            0.5: _hanging(lean=_LEAN, y=0.6),
            0.58: _hanging(lean=_LEAN * 0.95, y=0.6),
            1: _STILL,
        },
        "entrance": {
            0: _hanging(y=13, twist=-170),
            0.25: _hanging(y=11, twist=-130),
            0.65: _hanging(y=-0.5, twist=-20, point=0.3),
            0.8: _hanging(y=0.6, gape=0.45),
            1: _STILL,
        },
        "rally": {0: _STILL, 0.3: _hanging(y=1, gape=0.5, twist=40), 1: _STILL},
        # The chain parts and runs up the well, and the bob falls on its point and topples.
        "death": {
            0: _STILL,
            0.2: _hanging(y=0.5, gape=1.2, slack=0.6),
            0.5: _hanging(y=-0.7, gape=0.7, roll=8, slack=6),
            1: _hanging(y=-1.6, gape=1.2, roll=42, slack=20),
        },
    },
)
