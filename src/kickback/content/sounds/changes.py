"""Halos that break, enemies that split, and moves that a field refuses."""

from kickback.core.sound import BELL, GLASS, STEEL, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

CHANGE_SOUNDS: dict[EventKind, Sound | None] = {
    # One struck bell, and then its pieces falling.
    EventKind.SHATTER: Sound(Group.CONFIRM, level=-17, drive=2, variants=2).of(
        Click(6500),
        Ring(1568, 0.45, BELL, gain=0.8),
        Noise(8000, 3500, 0.22, gain=0.6, flutter=47),
        Ring(3730, 0.14, GLASS, at=(0.05, 0.21), gain=0.5),
        Ring(2794, 0.16, GLASS, at=(0.12, 0.33), gain=0.4),
    ),
    # A tear, out of which two notes slide apart.
    EventKind.SPLIT: Sound(Group.ENEMY, level=-20, drive=3, variants=2).of(
        Click(2400),
        Noise(900, 5200, 0.16, gain=0.8, flutter=63),
        Tone(330, 620, 0.25, buzz=2, hold=0.08, gain=0.6),
        Tone(330, 175, 0.25, buzz=2, hold=0.08, gain=0.6),
    ),
    # A chain runs out, and is brought up short.
    EventKind.REFUSED: Sound(Group.BODY, level=-21, drive=3.5, variants=2).of(
        Click(1600, at=(0, 0.03, 0.06)),
        Noise(3400, 1800, 0.06, gain=0.5, flutter=70),
        Thump(150, 48, 0.2, at=0.06, gain=1.2),
        Ring(185, 0.22, STEEL, at=0.06, gain=0.9),
    ),
}
