"""How he keeps his guard, dances, sags, arrives and dies."""

from functools import partial

from kickback.content.bosses.absolute.body import ANKLE_HEIGHT
from kickback.content.bosses.absolute.figure import Figure, feet
from kickback.content.bosses.absolute.sparring import clip
from kickback.content.bosses.limbs import Arm
from kickback.content.enemies.parts import Spot, Tread, loop, wave
from kickback.core.rig import Clip, Pose

PACE = Tread(stride=4.6, planted=0.3, lift=0.26, droop=35)
_SHUFFLE = Tread(stride=4.6, planted=0.16, lift=0.16, droop=20)

ORTHODOX = feet((0.36, 0.38), (-0.26, -0.36), 22)
WIDE = feet((0.55, 0.3), (-0.55, -0.2))
TOGETHER = feet((0.2, 0.02), (-0.2, 0.02))
DANGLING = Spot(0.13, 0.2, 0.2, -65), Spot(-0.15, 0.62, 0.3, -70)
_ON_ONE_KNEE = Spot(0.3, 0.3, 0.85, -65), Spot(-0.34, ANKLE_HEIGHT, -0.5)

CHIN = Arm(24, 6, 8, 122)
LEAD = Arm(44, 2, 14, 92)
SPREAD = Arm(72, -92, 0, 18)
RAISED = Arm(150, -70, 0, 22)
_HANGING = Arm(14, -40, 0, 18)

READY = Figure(CHIN, LEAD, ORTHODOX, turn=-22)
ARMED = READY._replace(right=Arm(30, -52, 20, 34), blade=1.0, wings=0.2)
ALOFT = Figure(SPREAD, SPREAD, DANGLING, 0.0, lean=-4, nod=24, wings=1.0)
LANDED = Figure(Arm(26, 8, 0, 6), Arm(62, -130, 0, 14), _ON_ONE_KNEE, 0.74, 0.0, 16, 46, nod=30, wings=0.7)
_WINDED = Figure(Arm(14, 0, 0, 12), Arm(16, 0, 0, 16), WIDE, 0.42, -0.2, 0, 44, nod=48)
_GLOVES_TOUCHED = Figure(Arm(58, -30, 84, 96), Arm(58, -30, 84, 96), WIDE, 0.14, lean=2, nod=14, wings=0.3)
_GLOVES_APART = _GLOVES_TOUCHED._replace(right=Arm(66, -74, 84, 84), left=Arm(66, -74, 84, 84), lean=-6)
_BECKONING = READY._replace(right=_HANGING, left=Arm(80, 12, 0, 12), lean=-4, turn=-40, nod=-8)
_ROARING = Figure(Arm(50, -100, 0, 80), Arm(50, -100, 0, 80), DANGLING, 0.0, lean=-24, nod=-45, wings=1.0)
_STRUCK = Figure(Arm(80, -110, 0, 30), SPREAD, WIDE, 0.2, -0.35, -12, -30, nod=-50, wings=0.5)


def _bobbing(guard: Figure, phase: float) -> Pose:
    """Four bounces to each weave."""
    bounce, weave = wave(4 * phase), wave(phase + 0.25)
    return guard._replace(
        crouch=0.19 - 0.045 * bounce,
        tilt=8 * weave,
        turn=guard.turn + 6 * weave,
        left=guard.left._replace(elbow=guard.left.elbow + 7 * bounce),
    ).pose()


def _dancing(guard: Figure, sideways: bool, phase: float) -> Pose:
    tread, home = _SHUFFLE if sideways else PACE, Spot(0.36 if sideways else 0.2, ANKLE_HEIGHT, 0.0)
    right = tread.step(home._replace(z=0.25 * sideways), phase, sideways)
    left = tread.step(home.left()._replace(z=-0.25 * sideways), phase + 0.5, sideways)
    return guard._replace(
        feet=(right, left),
        crouch=0.3 + 0.05 * wave(2 * phase - 0.3),
        lean=14 if sideways else 24,
        tilt=11 * wave(phase),
        turn=-16 + 9 * wave(phase),
    ).pose()


def _footwork(guard: Figure, prefix: str = "") -> dict[str, Clip]:
    return {
        f"{prefix}idle": loop(partial(_bobbing, guard), 8),
        f"{prefix}move": loop(partial(_dancing, guard, False), 8),
        f"{prefix}strafe": loop(partial(_dancing, guard, True), 8),
    }


def _heaving(phase: float) -> Pose:
    return _WINDED._replace(lean=44 + 6 * wave(2 * phase), tilt=4 * wave(phase)).pose()


STANCES = {
    **_footwork(READY),
    **_footwork(ARMED, "armed."),
    "stunned": loop(_heaving, 4),
    # He falls out of the sky on to one fist, touches gloves, and beckons.
    "entrance": clip(
        {
            0: ALOFT._replace(rise=40),
            0.18: ALOFT._replace(rise=6),
            0.3: ALOFT._replace(right=RAISED, rise=7.5),
            0.34: LANDED,
            0.48: LANDED._replace(wings=0.2),
            0.54: LANDED._replace(wings=0.0, nod=-10),
            0.66: _GLOVES_APART,
            0.69: _GLOVES_TOUCHED,
            0.78: _BECKONING,
            0.83: _BECKONING._replace(left=Arm(74, 12, 0, 70)),
            0.87: _BECKONING,
            0.92: _BECKONING._replace(left=Arm(74, 12, 0, 70)),
            1: READY,
        }
    ),
    # He beats the count.
    "rally": clip(
        {
            0: _WINDED,
            0.14: LANDED._replace(wings=0.0),
            0.34: LANDED._replace(wings=0.1, nod=-10),
            0.48: _ROARING._replace(rise=1.0),
            0.72: _ROARING._replace(rise=1.4),
            0.84: _GLOVES_APART,
            0.88: _GLOVES_TOUCHED,
            1: READY,
        }
    ),
    # He goes down, cannot get up, and the eclipse takes him.
    "death": clip(
        {
            0: _STRUCK,
            0.12: _STRUCK._replace(lean=-38, reach=-0.5, tilt=10),
            0.26: LANDED._replace(left=_HANGING, wings=0.0, nod=55),
            0.42: _WINDED._replace(crouch=0.55),
            0.52: LANDED._replace(left=_HANGING, wings=0.0, nod=60, lean=56),
            0.75: _ROARING._replace(right=_HANGING, left=_HANGING, wings=0.3, rise=1.0),
            1: _ROARING._replace(right=SPREAD, left=SPREAD, rise=2.4),
        }
    ),
}
