"""The sword's voice: air, and a long blade that rings at one pitch."""

from kickback.core.sound import (
    BELL,
    CHIME,
    GLASS,
    STONE,
    Choir,
    Click,
    Group,
    Noise,
    Ring,
    Sound,
    Thump,
    Tone,
)
from kickback.sim.events import EventKind

PITCH = 587.0

_Sounds = dict[EventKind, Sound]


def _swish(pitch: float, length: float, level: float) -> Sound:
    """The air parts as the edge comes by, and the steel sings after it."""
    return Sound(Group.GUN, level=level, drive=2.0, tail=0.12).of(
        Click(pitch * 2.4, gain=0.25),
        Noise(pitch * 0.5, pitch * 2.2, 0.02, octaves=1.2, rise=length * 0.55),
        Noise(pitch * 2.6, pitch * 0.6, length, octaves=1.4, at=length * 0.5, rise=0.01, gain=1.2),
        Thump(210, 90, length, at=length * 0.4, rise=0.03, gain=0.3),
        Ring(PITCH * 4, length * 2, GLASS, at=length * 0.5, rise=0.03, gain=0.06),
    )


def _bite(weight: float, level: float) -> Sound:
    """The edge goes in, the plate tears, and the blade rings free."""
    return Sound(Group.CONFIRM, level=level, drive=3.5 + weight, tail=0.2).of(
        Click(4200),
        Noise(7000, 1800, 0.07 + 0.04 * weight, octaves=1.6, flutter=90, gain=0.9),
        Thump(320, 84 - 16 * weight, 0.1 + 0.07 * weight, gain=1.1),
        Ring(380 - 60 * weight, 0.16, gain=0.45),
        Ring(PITCH * 3, 0.22 + 0.08 * weight, BELL, at=0.015, gain=0.25),
    )


_SCRAPE = Sound(Group.HANDS, level=-22, drive=3).of(
    Click(3400), Noise(5200, 2600, 0.13, flutter=120, gain=0.6), Ring(PITCH * 2, 0.3, gain=0.5)
)


def stroke(pitch: float, weight: float) -> _Sounds:
    """`weight` is from 0 for a quick cut to 2."""
    return {
        EventKind.STROKE: _swish(pitch, 0.13 + 0.05 * weight, -21 + weight),
        EventKind.CUT: _bite(weight, -18 + weight),
        EventKind.SCRAPE: _SCRAPE,
    }


THRUST = stroke(1500, 2) | {
    EventKind.STROKE: Sound(Group.GUN, level=-16, drive=3, tail=0.3).of(
        Click(3000, gain=0.6),
        Thump(260, 55, 0.24),
        Noise(700, 5200, 0.26, octaves=1.6, rise=0.02, gain=1.1),
        Tone(PITCH * 2, PITCH / 2, 0.24, buzz=2, gain=0.2),
        Ring(PITCH * 2, 0.5, BELL, gain=0.2),
    )
}
PLUNGE = {
    EventKind.STROKE: _swish(800, 0.22, -20),
    EventKind.CUT: Sound(Group.CONFIRM, level=-15, drive=5, tail=0.45).of(
        Click(3200),
        Thump(220, 42, 0.36, gain=1.2),
        Noise(3000, 300, 0.3, octaves=3, gain=0.9),
        Ring(170, 0.25, STONE, gain=0.5),
        Ring(PITCH, 0.9, BELL, flutter=11, gain=0.35),
    ),
}

IN_HAND = {
    EventKind.DRAW: Sound(Group.HANDS, level=-24, drive=1.6, tail=0.2, variants=2).of(
        Click(2400, gain=0.6),
        Noise(2200, 7500, 0.05, octaves=0.8, rise=0.16, flutter=140, gain=0.6),
        Thump(240, 120, 0.07, gain=0.5),
        Ring(PITCH * 3, 0.7, BELL, at=0.16, gain=0.5),
        Ring(PITCH * 2, 0.6, CHIME, at=0.16, gain=0.3),
    ),
    EventKind.CHARGED: Sound(Group.HANDS, level=-22, drive=1.5, tail=0.2, variants=2).of(
        Click(5200, gain=0.5),
        Tone(PITCH, PITCH * 2, 0.12, buzz=1.5, gain=0.3),
        Ring(PITCH * 4, 0.45, CHIME, at=0.03, gain=0.6),
        Ring(PITCH * 3, 0.5, CHIME, gain=0.5),
    ),
    EventKind.GUARD: Sound(Group.HANDS, level=-28, drive=2).of(
        Click(2000, at=(0, 0.04), gain=0.6),
        Noise(900, 2600, 0.06, rise=0.02, gain=0.6),
        Ring(PITCH * 2, 0.14, at=0.04, gain=0.3),
    ),
    EventKind.PARRY: Sound(Group.CONFIRM, level=-15, drive=2.6, tail=0.5, variants=2).of(
        Click(5600),
        Noise(9000, 4200, 0.08, gain=0.7),
        Thump(420, 130, 0.1, gain=0.8),
        Ring(PITCH * 2, 0.9, BELL, gain=0.7),
        Ring(PITCH * 3, 1.1, CHIME, gain=0.5),
    ),
    EventKind.RIPOSTE: Sound(Group.CONFIRM, level=-20, drive=2, tail=0.4, variants=2).of(
        Click(4000, gain=0.4),
        Thump(180, 60, 0.25, gain=0.7),
        Choir(PITCH / 2, PITCH / 2, 0.45, chord=(1.0, 1.5, 2.0), rise=0.02, gain=0.8),
    ),
    EventKind.BLOCK: Sound(Group.CONFIRM, level=-17, drive=4, tail=0.15).of(
        Click(2400),
        Thump(260, 80, 0.14, gain=1.1),
        Noise(3600, 1400, 0.12, flutter=70, gain=0.6),
        Ring(PITCH * 0.75, 0.24, gain=0.7),
    ),
    EventKind.GUARD_BROKEN: Sound(Group.CONFIRM, level=-15, drive=4.5, tail=0.4, variants=2).of(
        Click(2800),
        Thump(240, 44, 0.34, gain=1.1),
        Noise(7000, 900, 0.3, octaves=2.5, gain=0.7),
        Ring(PITCH * 3.3, 0.2, GLASS, at=(0, 0.05, 0.11, 0.19), gain=0.4),
        Tone(PITCH, PITCH / 4, 0.5, buzz=3, gain=0.25),
    ),
    EventKind.GUARD_MENDED: Sound(Group.HANDS, level=-27, drive=1.5, variants=2).of(
        Click(3000, gain=0.4),
        *(Ring(PITCH * step, 0.22, CHIME, at=0.06 * turn) for turn, step in enumerate((1.0, 1.5, 2.0))),
    ),
}
