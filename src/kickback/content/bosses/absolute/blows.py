"""His boxing. Each blow loads from a place of its own, and arrives just as its wind-up ends."""

from kickback.content.bosses.absolute.figure import Figure, Kick, feet
from kickback.content.bosses.absolute.sparring import blow, clip
from kickback.content.bosses.absolute.stances import (
    ALOFT,
    ARMED,
    CHIN,
    DANGLING,
    LANDED,
    LEAD,
    ORTHODOX,
    RAISED,
    READY,
    SPREAD,
    WIDE,
)
from kickback.content.bosses.limbs import Arm

_STEPPED_IN = feet((0.34, 0.5), (-0.28, -0.8), 45)
_PIVOTED = feet((0.3, 0.3), (-0.08, 0.0))
_STRAIGHT, _TRAILING = Arm(84, 8, 80, 2), Arm(50, -140, 0, 30)

_THROWN = Figure(Arm(110, -85, 0, 50), Arm(70, -70, 0, 70), WIDE, 0.2, -0.4, -20, -22, 8, -24, wings=0.35)
_DISARMED = _THROWN._replace(right=Arm(140, -90, 0, 16), blade=1.0)


def _coiled(loaded: Figure, contact: Figure, through: Figure) -> tuple[Figure, Figure, Figure, Figure]:
    """He goes on sinking and turning away until he lets go."""
    drawn = loaded._replace(crouch=loaded.crouch + 0.08, reach=loaded.reach - 0.1, turn=loaded.turn * 1.2)
    return loaded, drawn, contact, through


_JAB = _coiled(
    Figure(CHIN, Arm(40, -48, 30, 128), ORTHODOX, 0.28, -0.05, 12, 14, 16),
    Figure(CHIN, _STRAIGHT, _STEPPED_IN, 0.3, 0.4, -56, 16),
    Figure(CHIN, _STRAIGHT._replace(bearing=12), _STEPPED_IN, 0.33, 0.5, -64, 20),
)
_CROSS = _coiled(
    Figure(Arm(72, -112, 75, 128), Arm(74, 10, 20, 36), ORTHODOX, 0.28, -0.1, -48, 6, -12),
    Figure(_STRAIGHT, CHIN, _STEPPED_IN, 0.34, 0.45, 48, 20),
    Figure(_STRAIGHT._replace(bearing=16), CHIN, _STEPPED_IN, 0.4, 0.55, 62, 26),
)
_ELBOW = _coiled(
    Figure(Arm(150, -50, 20, 140), LEAD, ORTHODOX, 0.1, -0.05, -32, -10, 14),
    Figure(Arm(84, 14, 80, 146), CHIN, _STEPPED_IN, 0.4, 0.7, 54, 26, -12),
    Figure(Arm(58, 40, 90, 146), CHIN, _STEPPED_IN, 0.5, 0.75, 74, 36, -16),
)
_WRAPPED = Figure(Arm(84, 62, 90, 96), CHIN, WIDE, 0.3, 0.0, 44, 12, wings=0.2)
_BACKFIST = (
    _WRAPPED,
    _WRAPPED._replace(crouch=0.38, turn=58, spin=20),
    Figure(Arm(86, 4, 90, 4), CHIN, WIDE, 0.3, 0.4, 30, 10, wings=0.5, spin=-360),
    Figure(Arm(88, -84, 90, 4), CHIN, WIDE, 0.32, 0.4, -30, 8, wings=0.6, spin=-385),
)
_CHAMBERED = Figure(_TRAILING, LEAD, _PIVOTED, 0.08, 0.0, -30, -6, 24, kick=Kick(84, -76, 120))
_ROUNDHOUSE = (
    _CHAMBERED,
    _CHAMBERED._replace(turn=-44, tilt=32, kick=Kick(92, -104, 130)),
    Figure(_TRAILING, CHIN, _PIVOTED, 0.04, 0.3, 70, -8, 42, wings=0.4, kick=Kick(104, 2, 4), rise=0.1),
    Figure(_TRAILING, CHIN, _PIVOTED, 0.08, 0.25, 90, -6, 36, wings=0.5, kick=Kick(92, 50, 24), spin=30),
)
_HAYMAKER = _coiled(
    Figure(Arm(104, -128, 60, 34), Arm(88, 14, 0, 8), WIDE, 0.34, -0.3, -58, -12, 10, wings=0.45),
    Figure(Arm(88, -8, 90, 36), _TRAILING, _STEPPED_IN, 0.42, 0.55, 46, 22, -8, wings=0.7),
    Figure(Arm(56, 72, 90, 50), _TRAILING, _STEPPED_IN, 0.56, 0.65, 92, 40, -14, wings=0.4),
)
_SPRINTER = feet((0.26, 0.95), (-0.26, -0.35), 55)
_SHOULDER = _coiled(
    Figure(_TRAILING, Arm(22, 10, 0, 8), _SPRINTER, 0.62, 0.0, -12, 58, nod=-4, wings=0.5),
    Figure(CHIN, Arm(30, 70, 80, 100), _SPRINTER, 0.46, 0.6, -78, 34, 22, wings=0.25),
    Figure(_TRAILING, Arm(70, 50, 80, 100), _STEPPED_IN, 0.3, 0.7, -84, 12, 12, wings=0.6),
)
_FLUNG_WIDE = Figure(Arm(96, -112, 90, 12), Arm(96, -112, 90, 12), WIDE, 0.2, -0.2, 0, -18, wings=0.8)
_CLAPPED = Figure(Arm(84, 16, 90, 10), Arm(84, 16, 90, 10), _STEPPED_IN, 0.46, 0.4, 0, 24, wings=0.3)
_HEEL_UP = Figure(SPREAD, SPREAD, DANGLING, 0.0, 0.0, 10, -20, wings=0.6, kick=Kick(168, 0, 0))
_HEEL_DOWN = Figure(_TRAILING, _TRAILING, feet((0.2, -1.05), (-0.24, 0.4)), 0.68, 0.0, 10, 34, wings=0.8)
_GATHERED = Figure(_TRAILING, _TRAILING, WIDE, 0.66, 0.0, 0, 40, wings=0.3)

_COCKED = ALOFT._replace(right=Arm(110, -110, 60, 110), left=Arm(56, 10, 0, 10), turn=-40, lean=12)
_HURLED = ALOFT._replace(right=Arm(50, 8, 60, 2), left=_TRAILING, turn=44, lean=30)
_COCKED_LEFT, _HURLED_LEFT = (
    each._replace(right=each.left, left=each.right, turn=-each.turn) for each in (_COCKED, _HURLED)
)
_CURLED = ALOFT._replace(right=Arm(60, 30, 70, 110), left=Arm(60, 30, 70, 110), lean=38, wings=0.35, dive=10)
_PLUMMETING = ALOFT._replace(right=Arm(172, 0, 0, 2), left=Arm(10, -120), nod=-50, wings=0.15, dive=145)
_UPHELD = ALOFT._replace(right=Arm(176, -10, 0, 2), blade=1.0, nod=-25, lean=-10)
_SENTENCING = ALOFT._replace(right=Arm(44, 6, 0, 2), blade=1.0, turn=30, lean=24)


def _armed(*figures: Figure) -> tuple[Figure, Figure, Figure, Figure]:
    return _coiled(*(figure._replace(blade=1.0, wings=0.45) for figure in figures))


_SLASH = _armed(
    Figure(Arm(128, -96, 40, 24), LEAD, ORTHODOX, 0.24, -0.1, -44, -4, 10),
    Figure(Arm(82, 6, 80, 4), _TRAILING, _STEPPED_IN, 0.38, 0.1, 30, 18),
    Figure(Arm(60, 86, 90, 10), _TRAILING, _STEPPED_IN, 0.46, 0.2, 76, 26),
)
_RETURN = _armed(
    Figure(Arm(64, 76, 90, 30), _TRAILING, _STEPPED_IN, 0.46, 0.0, 52, 22),
    Figure(Arm(84, 4, 90, 4), CHIN, _STEPPED_IN, 0.34, 0.1, 20, 12),
    Figure(Arm(122, -100, 60, 4), CHIN, _STEPPED_IN, 0.22, 0.1, -44, -6),
)
_SKEWER = _armed(
    Figure(Arm(80, -124, 90, 128), Arm(88, 14, 0, 6), WIDE, 0.5, -0.3, -62, 8),
    Figure(_STRAIGHT, _TRAILING, _SPRINTER, 0.5, 0.3, 66, 22),
    Figure(_STRAIGHT, _TRAILING, _SPRINTER, 0.56, 0.5, 74, 28),
)

BLOWS = {
    **blow("jab", READY, _JAB, 0.16, _THROWN._replace(right=_THROWN.left, left=_THROWN.right, turn=20)),
    **blow("cross", READY, _CROSS, 0.17, _THROWN),
    **blow("elbow", READY, _ELBOW, 0.17, _THROWN),
    **blow("backfist", READY, _BACKFIST, 0.38),
    **blow("roundhouse", READY, _ROUNDHOUSE, 0.2),
    **blow("haymaker", READY, _HAYMAKER, 0.14),
    **blow("shoulder", READY, _SHOULDER, 0.3),
    **blow("slash", ARMED, _SLASH, 0.2, _DISARMED),
    **blow("backslash", ARMED, _RETURN, 0.22, _DISARMED),
    **blow("skewer", ARMED, _SKEWER, 0.13),
    # In each of the rest the mark goes off halfway through the strike.
    "clap.windup": clip({0: READY, 1: _FLUNG_WIDE}),
    "clap.strike": clip(
        {
            0: _FLUNG_WIDE,
            0.43: _FLUNG_WIDE._replace(lean=-28, wings=1.0),
            0.5: _CLAPPED,
            0.7: _CLAPPED,
            1: READY,
        }
    ),
    "axe_kick.windup": clip({0: READY, 0.7: _GATHERED, 1: _GATHERED._replace(crouch=0.74)}),
    "axe_kick.strike": clip(
        {
            0: _GATHERED,
            0.14: _HEEL_UP,
            0.43: _HEEL_UP._replace(lean=-32),
            0.5: _HEEL_DOWN,
            0.72: _HEEL_DOWN,
            1: READY,
        }
    ),
    "skyfall.windup": clip(
        {0: READY, 0.18: _GATHERED, 0.36: ALOFT._replace(wings=0.4), 0.7: ALOFT, 1: _COCKED}
    ),
    # A fist for each of its three marks.
    "skyfall.strike": clip(
        {
            0: _COCKED,
            0.1: _COCKED._replace(turn=-52),
            0.13: _HURLED,
            0.2: _COCKED_LEFT,
            0.28: _COCKED_LEFT._replace(turn=52),
            0.31: _HURLED_LEFT,
            0.38: _COCKED,
            0.47: _COCKED._replace(turn=-52),
            0.5: _HURLED,
            1: ALOFT,
        }
    ),
    "meteor.windup": clip({0: ALOFT, 0.5: _CURLED, 1: ALOFT._replace(right=RAISED, left=RAISED)}),
    "meteor.strike": clip(
        {
            0: ALOFT._replace(right=RAISED, left=RAISED),
            0.16: _CURLED._replace(dive=50),
            0.28: _PLUMMETING,
            0.46: _PLUMMETING,
            0.51: LANDED,
            0.78: LANDED._replace(wings=0.2),
            1: READY,
        }
    ),
    "judgment.windup": clip({0: ARMED, 0.14: _GATHERED._replace(blade=1.0), 0.4: _UPHELD, 1: _UPHELD}),
    "judgment.strike": clip(
        {0: _UPHELD}
        | {at + 0.1: _UPHELD._replace(lean=-22) for at in (0.0, 0.18, 0.37)}
        | dict.fromkeys((0.13, 0.31, 0.5), _SENTENCING)
        | {1: ALOFT}
    ),
}
