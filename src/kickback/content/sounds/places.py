"""What a level does: pads, tubes, water, doors, barriers and pickups."""

from kickback.core.sound import BELL, CHIME, STONE, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

PLACE_SOUNDS: dict[EventKind, Sound | None] = {
    EventKind.PAD_LAUNCH: Sound(Group.BODY, level=-21, drive=2, variants=2).of(
        Thump(190, 50, 0.25),
        Tone(110, 520, 0.4, buzz=2, hold=0.08, gain=0.5, flutter=28),
        Noise(400, 3600, 0.5, rise=0.08, gain=0.6),
    ),
    EventKind.BOOST: Sound(Group.BODY, level=-22, drive=2, variants=2).of(
        Thump(170, 60, 0.2),
        Tone(147, 740, 0.35, buzz=2.5, hold=0.12, gain=0.35, flutter=42),
        Noise(500, 5000, 0.45, rise=0.06, hold=0.06, gain=0.8),
    ),
    EventKind.SPLASH: Sound(Group.BODY, level=-25, drive=2, variants=2).of(
        Thump(190, 60, 0.14, gain=0.8),
        Noise(700, 3800, 0.45, rise=0.012, octaves=3, flutter=29),
        Tone(300, 760, 0.07, buzz=0, at=(0.07, 0.24), gain=0.2),
        Tone(560, 1300, 0.05, buzz=0, at=(0.15, 0.33), gain=0.1),
    ),
    EventKind.TELEPORT: Sound(Group.BODY, level=-22, drive=2, variants=2).of(
        Thump(420, 60, 0.2),
        Tone(1400, 220, 0.3, buzz=2, gain=0.4, flutter=48),
        Noise(6000, 900, 0.3, octaves=1.2, gain=0.5),
        Ring(1109, 0.35, BELL, at=0.05, gain=0.3),
    ),
    EventKind.CEILING: Sound(Group.BODY, level=-24, drive=3, variants=2).of(
        Thump(200, 80, 0.12),
        Tone(124, 110, 0.4, buzz=5, gain=0.6, flutter=50),
        Noise(5200, 3000, 0.25, gain=0.35, flutter=100),
    ),
    EventKind.SMASH: Sound(Group.CONFIRM, level=-17, drive=4, variants=2).of(
        Click(2600, at=(0, 0.02, 0.05)),
        Thump(190, 45, 0.3, gain=1.2),
        Noise(3400, 600, 0.35, octaves=3, flutter=47),
        Ring(380, 0.2, STONE, at=(0, 0.06), gain=0.6),
        Ring(1450, 0.08, STONE, at=(0.13, 0.22, 0.27, 0.39), gain=0.15),
    ),
    EventKind.WARNING: Sound(Group.TELL, level=-24, drive=2.5, variants=2).of(
        Click(1800, gain=0.6),
        Tone(98, 196, 0.25, buzz=4, rise=0.04, hold=0.2, gain=0.6, flutter=16),
        Noise(500, 2400, 0.1, rise=0.3, gain=0.35),
    ),
    EventKind.ERUPTION: Sound(Group.WORLD, level=-21, drive=3, variants=2).of(
        Click(2200),
        Thump(160, 38, 0.35, gain=1.1),
        Noise(3600, 300, 0.45, octaves=3, gain=0.7, flutter=31),
    ),
    EventKind.DOOR: Sound(Group.WORLD, level=-25, drive=2, variants=2).of(
        Click(1500),
        Ring(190, 0.2),
        Tone(73, 98, 0.25, buzz=4, rise=0.06, hold=0.25, gain=0.4, flutter=24),
        Noise(3800, 2000, 0.35, at=0.03, gain=0.25),
    ),
    EventKind.GROUND_STIRS: Sound(Group.CONFIRM, level=-21, drive=3, variants=2).of(
        Click(1300, at=(0, 0.21, 0.36)),
        Ring(147, 0.5, STONE, at=(0, 0.36), gain=0.7),
        Tone(41, 62, 0.5, buzz=4, at=0.3, rise=0.3, hold=0.2, gain=0.6, flutter=11),
        Noise(200, 900, 0.6, at=0.3, rise=0.4, gain=0.4, flutter=17),
    ),
    EventKind.GROUND_SETTLES: Sound(Group.CONFIRM, level=-20, drive=3, variants=2).of(
        Click(1100),
        Thump(130, 34, 0.6, gain=1.2),
        Ring(110, 0.7, STONE, gain=0.6),
        Noise(1800, 200, 0.8, octaves=3, gain=0.5, flutter=23),
    ),
    EventKind.POWER_UP: Sound(Group.CONFIRM, level=-19, drive=2.5, variants=2).of(
        Click(2800, at=(0, 0.09)),
        Thump(240, 70, 0.16, at=(0, 0.09)),
        Tone(147, 294, 0.35, buzz=4, at=0.09, hold=0.08, gain=0.5),
        Noise(800, 4200, 0.35, at=0.09, rise=0.08, gain=0.35, flutter=38),
        Ring(1175, 0.4, BELL, at=0.18, gain=0.4),
    ),
    EventKind.HEALED: Sound(Group.CONFIRM, level=-23, variants=2).of(
        Thump(200, 130, 0.1, gain=0.7),
        *(Ring(pitch, 0.3, CHIME, at=0.055 * step) for step, pitch in enumerate((523, 659, 784))),
        Noise(2500, 7000, 0.2, rise=0.08, gain=0.12),
    ),
}
