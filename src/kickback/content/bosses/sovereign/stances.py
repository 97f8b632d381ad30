"""How he stands, walks, kneels, arrives and dies."""

from kickback.content.bosses.limbs import Arm
from kickback.content.bosses.sovereign.body import ANKLE_HEIGHT
from kickback.content.bosses.sovereign.figure import Figure, feet
from kickback.content.enemies.parts import Spot, Tread, loop, wave
from kickback.core.rig import Clip, Pose

PACE = Tread(stride=3.2, planted=0.5, lift=0.24, droop=28)
_SIDESTEP = Tread(stride=3.2, planted=0.3, lift=0.2, droop=15)

EN_GARDE = feet((0.36, 0.3), (-0.26, -0.28))
WIDE = feet((0.62, 0.5), (-0.5, -0.5))
TOGETHER = feet((0.17, 0.04), (-0.17, 0.04))
_ON_ONE_KNEE = Spot(0.3, 0.34, 0.95, -65), Spot(-0.3, ANKLE_HEIGHT, -0.62)
ON_POINT = Spot(0.14, 0.22, 0.14, -55), Spot(-0.14, 0.55, 0.3, -65)

BEHIND_HIS_BACK = Arm(26, 130, 130, 80)
SPREAD = Arm(70, 95, 0, 15)

READY = Figure(Arm(26, -62, 25, 18, 24), BEHIND_HIS_BACK, EN_GARDE, turn=-14)
KNEELING = Figure(Arm(84, -14, 175, 4, 80), Arm(30, 10, -50, 55), _ON_ONE_KNEE, 0.78, 0.0, -6, 24, nod=42)
SKYWARD = Figure(Arm(172, -20, 0, 4, 6), SPREAD, TOGETHER, 0.02, lean=-10, nod=-24, billow=30)
_SALUTING = Figure(Arm(48, 42, 0, 82, 50), BEHIND_HIS_BACK, TOGETHER, 0.02, nod=6)
_FLOURISHED = READY._replace(
    sword=Arm(55, -100, 40, 4, 6), feet=WIDE, crouch=0.2, turn=-28, billow=28, swirl=-14
)
_DESCENDING = SKYWARD._replace(sword=Arm(70, -95, 0, 10, 8), feet=ON_POINT, nod=12, billow=62)
_STRUCK = Figure(Arm(95, -115, 0, 25, 40), SPREAD, WIDE, 0.22, -0.35, -10, -30, nod=-50, billow=4)
_REACHING = Figure(Arm(35, -90, 0, 6, 8), Arm(160, 60, 0, 24), TOGETHER, 0.02, lean=-16, nod=-45, billow=25)


def clip(keys: dict[float, Figure]) -> Clip:
    return {time: figure.pose() for time, figure in keys.items()}


def _breathing(phase: float) -> Pose:
    breath, breeze = wave(phase), wave(phase + 0.25)
    sword = READY.sword._replace(cock=READY.sword.cock + 3 * breeze)
    return READY._replace(
        sword=sword, crouch=0.09 - 0.01 * breath, billow=9 + 3 * breeze, swirl=3 * breath
    ).pose()


def _stalking(phase: float, sideways: bool = False) -> Pose:
    """His trunk glides, and his point stays where it is."""
    tread, home = _SIDESTEP if sideways else PACE, Spot(0.3 if sideways else 0.17, ANKLE_HEIGHT, 0.0)
    right = tread.step(home._replace(z=0.2 * sideways), phase, sideways)
    left = tread.step(home.left()._replace(z=-0.2 * sideways), phase + 0.5, sideways)
    return READY._replace(
        feet=(right, left),
        crouch=0.19 + 0.035 * wave(2 * phase),
        turn=-14 + 7 * wave(phase),
        lean=5,
        billow=20 + 5 * wave(2 * phase - 0.2),
        swirl=5 * wave(phase - 0.2),
    ).pose()


def _reeling(phase: float) -> Pose:
    heave = wave(phase)
    return KNEELING._replace(lean=24 + 3 * heave, nod=42 + 6 * wave(phase - 0.25), tilt=2 * heave).pose()


STANCES = {
    "idle": loop(_breathing, 4),
    "move": loop(_stalking, 10),
    "strafe": loop(lambda phase: _stalking(phase, sideways=True), 10),
    "stunned": loop(_reeling, 4),
    # He comes down out of the eclipse, kneels, and salutes.
    "entrance": clip(
        {
            0: _DESCENDING._replace(aloft=(0, 34, 42)),
            0.22: _DESCENDING._replace(aloft=(0, 8, 6)),
            0.32: SKYWARD._replace(feet=ON_POINT, aloft=(0, 7, 3), billow=50),
            0.37: KNEELING._replace(billow=75),
            0.5: KNEELING,
            0.56: KNEELING._replace(nod=-5),
            0.7: _SALUTING,
            0.83: _SALUTING._replace(nod=14),
            0.88: _FLOURISHED,
            1: READY,
        }
    ),
    "rally": clip(
        {
            0: KNEELING,
            0.2: KNEELING._replace(lean=34, nod=55),
            0.42: SKYWARD._replace(feet=ON_POINT, aloft=(0, 0.9, 0)),
            0.72: SKYWARD._replace(feet=ON_POINT, aloft=(0, 1.3, 0), billow=60),
            0.84: _FLOURISHED,
            1: READY,
        }
    ),
    # He gets up one last time, to reach for it.
    "death": clip(
        {
            0: _STRUCK,
            0.14: _STRUCK._replace(lean=-36, reach=-0.45, tilt=8),
            0.3: KNEELING._replace(billow=25),
            0.52: KNEELING._replace(lean=36, nod=60),
            0.8: _REACHING,
            1: _REACHING._replace(feet=ON_POINT, aloft=(0, 0.3, 0), billow=55),
        }
    ),
}
