"""The open world: its events, its ground and its wildlife. Only a sandbox waits for these."""

from kickback.core.sound import (
    BELL,
    CHIME,
    GLASS,
    OH,
    STEEL,
    WOOD,
    Click,
    Group,
    Growl,
    Noise,
    Ring,
    Sound,
    Thump,
    Tone,
)
from kickback.sim.events import EventKind

_HANDS = Sound(Group.BODY, level=-27, drive=1.5, variants=2)
_NEWS = Sound(Group.CONFIRM, level=-25, drive=1.5, variants=2)
_TUNE = Sound(Group.CONFIRM, level=-22, drive=1.5, variants=1)  # Always at the same pitch.
_GREAT = Sound(Group.WORLD, level=-16, drive=4, variants=2)
_CANVAS = Noise(1100, 2400, 0.13, octaves=2.5, gain=0.6, flutter=48)

WORLD_SOUNDS = {
    EventKind.GATHER: _HANDS.of(Thump(220, 130, 0.05), _CANVAS, Ring(1320, 0.12, CHIME, at=0.05, gain=0.3)),
    EventKind.BAG_FULL: _NEWS.of(Tone(196, 185, 0.08, buzz=2), Tone(147, 139, 0.14, buzz=2, at=0.11)),
    EventKind.RUMMAGE: _HANDS.louder(-4).of(_CANVAS, Click(2600, at=(0, 0.06), gain=0.4)),
    EventKind.DRY_FIRE: _HANDS.louder(-2).of(Click(3400, at=(0, 0.03)), Ring(1900, 0.05, STEEL, gain=0.7)),
    EventKind.SWING: _HANDS.of(
        Noise(900, 600, 0.04, gain=0.5), Noise(300, 1500, 0.14, rise=0.2, octaves=1.5, gain=1.2)
    ),
    EventKind.BOARD: _HANDS.louder(4).of(
        Click(2400, gain=0.6),  # The latch, the door, and the starter.
        Thump(150, 55, 0.14, at=0.14),
        Ring(260, 0.1, STEEL, at=0.14, gain=0.5),
        Tone(130, 190, 0.08, buzz=3.5, at=0.24, rise=0.02, hold=0.22, gain=0.35, flutter=15),
    ),
    EventKind.ALIGHT: _HANDS.louder(3).of(
        Click(2400, gain=0.6), _CANVAS, Thump(150, 55, 0.14, at=0.3), Ring(260, 0.1, STEEL, at=0.3, gain=0.5)
    ),
    EventKind.SHIFT: Sound(Group.CHATTER, level=-25, drive=2.5, variants=2).of(
        Thump(170, 70, 0.07), Ring(620, 0.05, STEEL, gain=0.5), Noise(3600, 1800, 0.14, at=0.02, gain=0.25)
    ),
    EventKind.WRECK: _GREAT.of(  # Its blast has a sound of its own.
        Click(2200, at=(0, 0.03, 0.08)),
        Noise(2400, 500, 0.5, octaves=3, flutter=47),
        Ring(230, 0.6, STEEL, at=(0, 0.11), gain=0.6),
        Ring(870, 0.2, STEEL, at=(0.3, 0.52, 0.8, 1.0), gain=0.12),  # Panels come down.
    ),
    EventKind.LAP: _TUNE.of(
        *(Ring(pitch, 0.35, CHIME, at=0.09 * step) for step, pitch in enumerate((784, 988, 1175, 1568)))
    ),
    EventKind.BEST_LAP: _TUNE.of(  # It follows on from a lap's.
        *(Ring(pitch, 0.9, BELL, at=0.42, gain=0.6) for pitch in (1047, 1319, 1568, 2093)),
        Click(5200, gain=0.4),
    ),
    EventKind.LAP_VOID: _NEWS.of(
        Tone(330, 311, 0.12, buzz=2, hold=0.06), Tone(233, 208, 0.25, buzz=2, at=0.16)
    ),
    # It is heard in the head, as a gong carries from much farther than other things do.
    EventKind.PLATE: Sound(Group.INTERFACE, level=-21, drive=2).of(
        Click(4200), Ring(830, 0.8, STEEL), Ring(1245, 0.5, BELL, gain=0.4)
    ),
    EventKind.CLEAN_SWEEP: _TUNE.of(
        *(Ring(pitch, 0.5, BELL, at=0.11 * step) for step, pitch in enumerate((830, 1046, 1245, 1660))),
    ),
    EventKind.IGNITE: Sound(Group.WORLD, level=-20, drive=2, variants=2).of(
        Thump(130, 60, 0.2),
        Noise(300, 1400, 0.6, rise=0.06, hold=0.2, octaves=3, flutter=23),
        Noise(5200, 6400, 0.5, rise=0.2, hold=0.4, gain=0.3),
    ),
    EventKind.CHOP: Sound(Group.WORLD, level=-19, drive=3.5).of(
        Click(2600),
        Thump(240, 85, 0.1),
        Ring(340, 0.13, WOOD, gain=1.4),
        Noise(2800, 1500, 0.1, at=0.015, gain=0.3, flutter=90),
    ),
    EventKind.FELL: _GREAT.louder(-4).of(
        Click(2000, at=(0, 0.05, 0.21, 0.5, 0.68, 0.8, 0.88, 0.94), gain=0.8),  # Fibres give, ever faster,
        Growl(34, 75, 0.5, OH, rise=0.15, hold=0.7, rasp=0.25, gain=0.5),  # the hinge creaks,
        Noise(2200, 4200, 0.4, at=0.5, rise=1.1, gain=0.3, flutter=19),  # and the crown rushes.
    ),
    EventKind.TIMBER: _GREAT.of(
        Thump(130, 34, 0.55, gain=1.6),
        Ring(120, 0.3, WOOD, at=(0, 0.24), gain=0.7),
        Click(1900, at=(0, 0.03, 0.09, 0.16, 0.3), gain=0.7),
        Noise(3600, 1500, 0.9, octaves=3, gain=0.5, flutter=31),
    ),
}

BOTTOMING = Sound(Group.BODY, level=-21, drive=3, variants=2).of(
    Thump(150, 45, 0.18, gain=1.3),
    Ring(190, 0.16, STEEL, gain=0.6),
    Noise(1500, 500, 0.12, gain=0.5, flutter=55),
)
"""A vehicle lands hard,"""

CRUNCH = Sound(Group.BODY, level=-16, drive=4.5, variants=2).of(
    Click(2600, at=(0, 0.02, 0.07)),
    Thump(170, 42, 0.25, gain=1.4),
    Ring(240, 0.22, STEEL, at=(0, 0.05), gain=0.8),
    Noise(2600, 700, 0.3, octaves=3, flutter=61),
    Ring(3900, 0.08, GLASS, at=(0.09, 0.17, 0.28, 0.36), gain=0.15),
)
"""or hits something."""

_BIRD = Sound(Group.CHATTER, level=-27, variants=2)

WILDLIFE = {
    "nature_park": (
        _BIRD.of(Tone(3300, 4600, 0.06, buzz=0, at=(0, 0.13, 0.26)), Tone(4400, 2900, 0.15, buzz=0, at=0.4)),
        _BIRD.of(
            Tone(3900, 3700, 0.1, buzz=0, at=(0, 0.34)), Tone(2900, 2800, 0.12, buzz=0, at=(0.15, 0.49))
        ),
        _BIRD.of(Tone(4700, 3400, 0.12, buzz=0.2, hold=0.4, flutter=24)),
    )
}
"""By district."""

DISTRICT_GROUND = {"snow_field": "snow"}
GROUND_SURFACES = {"grass": "grass", "tarmac": "stone", "dirt": "sand", "snow": "snow"}
