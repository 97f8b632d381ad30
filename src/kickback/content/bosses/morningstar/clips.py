"""How he moves. His pose is his tell: needles are parried, stars are dodged, and a flared corona is fled."""

from kickback.content.bosses.absolute.sparring import blow, clip
from kickback.content.bosses.limbs import Arm
from kickback.content.bosses.morningstar.figure import Figure, both
from kickback.content.enemies.parts import loop, wave
from kickback.core.rig import Pose

_HELD, _WIDE, _BEHIND = Arm(34, -74, 40, 52), Arm(84, -92, 0, 12), Arm(44, -140, 0, 24)
_HIGH, _SLACK = Arm(152, -70, 0, 18), Arm(12, -50, 0, 10)
_POISED, _FOLDED, _SPLAYED = Arm(30, -50, 45, 72), Arm(14, -20, 70, 128), Arm(52, -92, 0, 8)
_DRAWN, _THRUST = Arm(72, -128, 88, 134), Arm(82, 6, 80, 2)

READY = Figure(both(_HELD), both(_POISED))
_RADIANT = Figure(both(Arm(118, -88, 0, 14)), both(_SPLAYED), -0.2, lean=-8, nod=20, flare=1.0, stream=3)
_SHUT = Figure(both(Arm(62, 20, 70, 96)), both(_FOLDED), 0.4, lean=30, nod=40, flare=-1.0, stream=20)
_FALLEN = Figure(
    both(Arm(38, -48, 0, 8)), both(Arm(44, -70, 0, 30)), 1.15, lean=42, nod=45, flare=-0.7, stream=4
)
_CRATERED = _FALLEN._replace(nod=10, flare=0.8)
_THROWN = Figure(
    both(Arm(100, -104, 0, 40)), both(Arm(96, -84, 0, 30)), 0.1, -0.5, -14, -20, 8, -20, -0.4, -8
)


def _coiled(loaded: Figure, contact: Figure, through: Figure) -> tuple[Figure, Figure, Figure, Figure]:
    return loaded, loaded._replace(reach=loaded.reach - 0.2, turn=loaded.turn * 1.2), contact, through


_NEEDLE = _coiled(
    Figure(both(_BEHIND), (_DRAWN, _POISED), 0.35, -0.1, -36, 14, swish=8),
    Figure(both(_BEHIND), (_THRUST, _FOLDED), 0.5, 0.45, 40, 24, stream=16),
    Figure(both(_BEHIND), (_THRUST, _FOLDED), 0.55, 0.6, 52, 28, stream=18, swish=-8),
)
_SHEARS = _coiled(
    Figure(both(_BEHIND), both(Arm(104, -96, 80, 30)), 0.2, -0.1, lean=-2),
    Figure(both(_BEHIND), both(Arm(80, 12, 90, 4)), 0.5, 0.45, lean=26, stream=16),
    Figure(both(_BEHIND), both(Arm(66, 52, 90, 16)), 0.58, 0.55, lean=32, stream=18),
)
_FLAIL = _coiled(
    Figure((Arm(176, -40, 0, 36), _HELD), both(_FOLDED), 0.1, -0.2, -24, -14, 14),
    Figure((Arm(68, 16, 0, 4), _BEHIND), both(_FOLDED), 0.55, 0.45, 30, 30, -8, stream=16),
    Figure((Arm(36, 24, 0, 4), _BEHIND), both(_FOLDED), 0.85, 0.55, 42, 44, -12, stream=10),
)
_PINCER = _coiled(
    Figure(both(Arm(88, -104, 90, 16)), both(_FOLDED), 0.4, -0.2, lean=-4),
    Figure(both(Arm(72, 4, 90, 22)), both(_FOLDED), 0.6, 0.45, lean=28, stream=16),
    Figure(both(Arm(68, 2, 90, 34)), both(_FOLDED), 0.66, 0.5, lean=34, stream=14),
)
_WOUND = Figure((Arm(66, 60, 90, 40), Arm(66, -150, 90, 10)), both(_FOLDED), 0.6, 0.0, 58, 16, swish=-14)
_WHIRLING = Figure(both(Arm(66, -90, 0, 2)), both(_FOLDED), 0.6, 0.5, lean=6, swish=18)
_ORBIT = (
    _WOUND,
    _WOUND._replace(turn=72, spin=24),
    _WHIRLING._replace(spin=-280),
    _WHIRLING._replace(spin=-390),
)
_STREAKING = Figure(
    both(Arm(118, 10, 0, 6)), both(_BEHIND), 0.3, 0.1, lean=20, nod=-40, flare=-0.6, stream=5, dive=46
)
_COMET = _coiled(
    Figure(both(Arm(70, -160, 0, 10)), both(_FOLDED), 0.85, -0.3, lean=50, nod=-4, flare=-0.8, stream=10),
    _STREAKING,
    _STREAKING._replace(stars=both(Arm(120, -50, 0, 6)), dive=24, flare=0.0),
)

_CUPPING = Figure(both(_WIDE), both(Arm(112, -64, 0, 50)), -0.1, lean=-6, nod=26)
_SOWING = _CUPPING._replace(needles=both(Arm(58, 6, 0, 4)), lean=20)
_POINTING = _RADIANT._replace(stars=both(Arm(58, 10, 0, 4)), lean=22)
_PLUNGING = _STREAKING._replace(stars=both(Arm(172, 0, 0, 2)), lean=0, dive=150, flare=1.0)
_CROWNED = _RADIANT._replace(stars=both(_HIGH), nod=-30, sink=-0.6)


def _hovering(phase: float, surge: float = 0.0) -> Pose:
    swell, drift = wave(phase), wave(phase + 0.25)
    return READY._replace(
        stars=both(_HELD._replace(lift=_HELD.lift + 4 * drift, bearing=_HELD.bearing - 40 * surge)),
        needles=(_POISED._replace(elbow=72 + 8 * swell), _POISED._replace(elbow=72 - 8 * swell)),
        sink=0.1 + 0.08 * swell + 0.15 * surge,
        lean=14 + 14 * surge,
        flare=0.08 * drift,
        stream=8 + 10 * surge,
        swish=(5 + 4 * surge) * drift,
    ).pose()


CLIPS = {
    "idle": loop(_hovering, 4),
    "move": loop(lambda phase: _hovering(phase, 1.0), 4),
    "stunned": loop(
        lambda phase: _FALLEN._replace(lean=42 + 4 * wave(phase), swish=6 * wave(phase + 0.25)).pose(), 4
    ),
    # He comes down out of the eclipse as a seed, and opens.
    "entrance": clip(
        {
            0: _SHUT._replace(sink=-36, reach=-50, spin=720),
            0.36: _SHUT._replace(sink=-3),
            0.48: _SHUT._replace(sink=-2.6, lean=40),
            0.54: _RADIANT._replace(sink=-3),
            0.78: _RADIANT._replace(sink=-1.6),
            0.88: _PINCER[2],
            1: READY,
        }
    ),
    "rally": clip(
        {0: _FALLEN, 0.3: _SHUT, 0.44: _SHUT._replace(sink=-1), 0.52: _CROWNED, 0.8: _RADIANT, 1: READY}
    ),
    # He gutters, flares once more, and sets.
    "death": clip(
        {
            0: _THROWN,
            0.2: _FALLEN,
            0.4: _FALLEN._replace(stars=(_HIGH, _SLACK), lean=20, nod=-40),
            0.62: _CROWNED._replace(sink=-2.2, flare=1.6),
            0.86: _CROWNED._replace(sink=-2.8, flare=2.4, nod=-55),
            1: _SHUT._replace(sink=-2.8),
        }
    ),
    **blow("needle", READY, _NEEDLE, 0.18, _THROWN),
    **blow("stitch", READY, _coiled(*(_NEEDLE[n].mirrored() for n in (0, 2, 3))), 0.2, _THROWN.mirrored()),
    **blow("shears", READY, _SHEARS, 0.18, _THROWN),
    **blow("flail", READY, _FLAIL, 0.2),
    **blow("pincer", READY, _PINCER, 0.18),
    **blow("orbit", READY, _ORBIT, 0.38),
    **blow("comet", READY, _COMET, 0.34),
    "starfall.windup": clip(
        {0: READY, 0.2: _SHUT, 0.5: _CUPPING, 0.9: _CUPPING._replace(lean=-14), 1: _SOWING}
    ),
    "starfall.strike": clip({0: _SOWING, 0.3: _CUPPING, 0.45: _SOWING, 1: READY}),
    "nova.windup": clip({0: READY, 0.5: _CROWNED, 1: _CROWNED}),
    "nova.strike": clip(
        {0: _CROWNED, 0.43: _CROWNED._replace(sink=-1.2, flare=1.4), 0.5: _CRATERED, 0.7: _CRATERED, 1: READY}
    ),
    "dawn.windup": clip({0: READY, 0.2: _SHUT, 0.55: _RADIANT, 1: _RADIANT}),
    "dawn.strike": clip(
        {0: _RADIANT, 0.11: _RADIANT, 0.14: _POINTING, 0.26: _RADIANT, 0.31: _POINTING, 0.42: _RADIANT}
        | {0.47: _POINTING, 1: READY}
    ),
    "fall.windup": clip({0: READY, 0.5: _CROWNED, 1: _CROWNED}),
    "fall.strike": clip(
        {0: _CROWNED, 0.26: _PLUNGING, 0.46: _PLUNGING, 0.51: _CRATERED, 0.75: _CRATERED, 1: READY}
    ),
    "totality.windup": clip({0: READY, 0.3: _SHUT, 0.7: _RADIANT, 1: _RADIANT}),
    # Open for the rays, and shut for the heart.
    "totality.strike": clip(
        {
            0: _RADIANT,
            0.16: _RADIANT._replace(flare=1.8),
            0.27: _CROWNED,
            0.32: _CRATERED,
            0.42: _RADIANT,
            0.5: _RADIANT._replace(flare=1.8),
            1: READY,
        }
    ),
}
