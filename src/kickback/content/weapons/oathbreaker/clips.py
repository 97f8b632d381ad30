"""How the sword is held and swung. A pose places the sword, and the forearms then find their elbows."""

from collections.abc import Callable
from math import asin, atan2, cos, degrees, radians, sin

from kickback.content.weapons.motion import held_rig, moved
from kickback.content.weapons.oathbreaker.model import EDGES, ROOT, arms_for
from kickback.core.model import rotation
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.vec import Triple, Vec3

_Keys = dict[float, Bend]

_AHEAD = rotation(20, 0, 0)  # Swings are aimed up, from the hands to the crosshair.


def _swung(tilt: float, angle: float, at: Triple, turn: float = 0.0) -> Bend:
    """Edge first, in a plane that leans `tilt` degrees to the right. At an `angle` of 0 it points ahead."""
    side, ahead = _AHEAD.turn(Vec3(sin(radians(tilt)), cos(radians(tilt)), 0.0)), -_AHEAD.z
    sine, cosine = sin(radians(angle)), cos(radians(angle))
    point, back = ahead * cosine + side * sine, side * cosine - ahead * sine
    pitch, yaw = degrees(asin(point.y)), degrees(atan2(-point.x, -point.z))
    level = rotation(pitch, yaw, 0)
    roll = degrees(atan2(-back.dot(level.x), back.dot(level.y)))
    return Bend(pitch, yaw, roll + turn - 180 * (tilt < 0), *at)  # From the left, the other edge leads.


CARRY = Bend(pitch=38, yaw=4, roll=-48, x=28, y=-19, z=-64)
_LOW_LEFT = _swung(62, -58, (-18, -25, -62), 20)
_LOW_RIGHT = _swung(-76, -56, (30, -24, -62))
_GUARD = Bend(pitch=15, yaw=76, roll=-8, x=31, y=-21, z=-64)
_DRAWN_BACK = Bend(pitch=9, yaw=17, roll=-70, x=27, y=-18, z=-46)
_DIVE = Bend(pitch=-42, yaw=58, roll=-10, x=42, y=10, z=-72)

# A stroke's clip lasts twice its time: the second half is the way back, unless another stroke follows.
_FOREHAND = {
    0: _swung(62, 62, (40, -17, -56)),
    0.06: _swung(62, 58, (40, -16, -56)),
    0.14: _swung(62, 16, (22, -22, -62)),
    0.21: _swung(62, -34, (-2, -26, -62)),
    0.32: _LOW_LEFT,
    0.55: moved(_LOW_LEFT, pitch=12, yaw=-4, roll=14, x=2),
    0.8: moved(CARRY, pitch=-8, yaw=16, x=-14, y=-3),
    1: CARRY,
}
_BACKHAND = {
    0: _swung(-76, 66, (-20, -23, -58), 30),
    0.06: _swung(-76, 62, (-21, -22, -58), 10),
    0.14: _swung(-76, 16, (-6, -24, -62)),
    0.21: _swung(-76, -34, (16, -25, -62)),
    0.32: _LOW_RIGHT,
    0.55: moved(_LOW_RIGHT, pitch=16, yaw=8, roll=10, x=-2),
    1: CARRY,
}
_CLEFT = _swung(30, -34, (8, -27, -62), -40)
_OVERHEAD = {
    0: _swung(30, 40, (34, -14, -60), -10),
    0.09: _swung(14, 60, (27, 6, -58), -20),
    0.125: _swung(14, 56, (26, 8, -60), -20),
    0.175: _swung(24, 14, (17, -12, -68), -30),
    0.23: _CLEFT,
    0.28: moved(_CLEFT, pitch=5, y=2),
    0.48: moved(_CLEFT, pitch=8, x=2, y=2, z=3),
    0.85: CARRY,
    1: CARRY,
}
_RUN_THROUGH = Bend(pitch=6, yaw=7, roll=-84, x=15, y=-17, z=-84)
_THRUST = {
    0: _DRAWN_BACK,
    0.05: _RUN_THROUGH,
    0.22: moved(_RUN_THROUGH, roll=-8, z=3),
    0.36: moved(_RUN_THROUGH, pitch=3, roll=30, x=5, y=-3, z=14),
    0.62: CARRY,
    1: CARRY,
}
_PLANTED = Bend(pitch=-48, yaw=54, roll=-14, x=34, y=3, z=-76)
_PLUNGE = {
    0: _DIVE,
    0.05: moved(_PLANTED, y=-7),
    0.12: moved(_PLANTED, roll=4),
    0.4: moved(_PLANTED, y=-1),
    0.7: moved(CARRY, pitch=-34, yaw=22, x=6, y=4),
    1: CARRY,
}
_BEATEN = moved(_GUARD, pitch=-3, yaw=-20, roll=-34, x=-9, y=1, z=-12)
_PARRY = {0: _GUARD, 0.14: _BEATEN, 0.4: moved(_BEATEN, yaw=-4, x=2), 1: _GUARD}
_BLOCK = {
    0: _GUARD,
    0.12: moved(_GUARD, pitch=-4, yaw=12, roll=10, y=-2, z=9),
    0.45: moved(_GUARD, pitch=2, yaw=-2, z=1),
    1: _GUARD,
}
_FLUNG = Bend(pitch=30, yaw=-34, roll=-24, x=36, y=-24, z=-58)
_BROKEN = {
    0: _GUARD,
    0.07: moved(_GUARD, pitch=28, yaw=-40, x=5, y=4, z=8),
    0.16: _FLUNG,
    0.3: moved(_FLUNG, pitch=-26, yaw=14, roll=-30, x=-3),
    0.55: moved(_FLUNG, pitch=-22, yaw=24, roll=-36, x=-5, y=-1),
    1: CARRY,
}
_SALUTE = Bend(pitch=76, yaw=4, roll=-84, x=24, y=-21, z=-62)
_DRAW = {
    0: _swung(62, -80, (-26, -40, -52), 20),
    0.22: Bend(pitch=24, yaw=62, roll=-20, x=4, y=-24, z=-62),
    0.48: moved(CARRY, pitch=20, yaw=-18, roll=-24, x=3, y=4),
    0.72: moved(CARRY, pitch=-4, roll=6, y=-1),
    1: CARRY,
}
_SHOWN = Bend(pitch=14, yaw=84, roll=-6, x=44, y=-17, z=-70)
_SIGHTED = Bend(pitch=10, yaw=14, roll=-90, x=19, y=-15, z=-46)
_INSPECT = {
    0: CARRY,
    0.14: _SHOWN,
    0.38: moved(_SHOWN, pitch=-2, yaw=-5, roll=24, x=-4),
    0.52: _SIGHTED,
    0.64: moved(_SIGHTED, yaw=-2, roll=26),
    0.78: _SALUTE,
    0.88: moved(_SALUTE, pitch=2, roll=10, y=1),
    1: CARRY,
}


def _breathing(bend: Bend, depth: float = 1.0) -> _Keys:
    return {
        0: bend,
        0.35: moved(bend, pitch=0.7 * depth, y=0.3 * depth),
        0.7: moved(bend, roll=1.5 * depth, x=0.15 * depth),
        1: bend,
    }


_CLIPS: dict[str, _Keys] = {
    "idle": _breathing(CARRY),
    "inspect": _INSPECT,
    "draw": _DRAW,
    "forehand": _FOREHAND,
    "backhand": _BACKHAND,
    "overhead": _OVERHEAD,
    "charge": {
        0: moved(_LOW_LEFT, pitch=10, roll=10),
        0.5: moved(_DRAWN_BACK, yaw=8, x=-8, y=-3, z=-12),
        1: _DRAWN_BACK,
    },
    "thrust": _THRUST,
    "dive": {0: moved(CARRY, y=8), 0.5: moved(_DIVE, pitch=34, yaw=-20, y=2), 1: _DIVE},
    "plunge": _PLUNGE,
    "guard": {0: CARRY, 0.55: moved(_GUARD, pitch=4, y=2, z=-4), 1: _GUARD},
    "lower": {0: _GUARD, 1: CARRY},
    "parry": _PARRY,
    "block": _BLOCK,
    "broken": _BROKEN,
}


def _clips(arms: Callable[[Bend], Pose]) -> dict[str, Clip]:
    return {
        name: {share: {"gun": bend, **arms(bend)} for share, bend in keys.items()}
        for name, keys in _CLIPS.items()
    }


RIG = held_rig(ROOT, {}, **_clips(arms_for))
EDGE_RIG = held_rig(Joint("gun", ROOT.pivot, EDGES), {}, **_clips(lambda _: {}))
