"""The sounds of what a player earns."""

from kickback.core.sound import BELL, CHIME, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

_CHIME = Sound(Group.CONFIRM, level=-27, variants=2)

SMALL_HEAL = _CHIME.of(Thump(330, 520, 0.06), Ring(784, 0.14, CHIME, gain=0.6))  # Orbs come in handfuls.

_TRICK = Sound(Group.CONFIRM, level=-22, variants=2).of(
    Click(5000, gain=0.5),
    *(Ring(pitch, 0.2, BELL, at=0.06 * step) for step, pitch in enumerate((1175, 1568, 2349))),
)

EARNING_SOUNDS: dict[EventKind, Sound | None] = {
    EventKind.GRENADE: Sound(Group.BODY, level=-25, variants=2).of(
        Click(3800),
        Ring(2100, 0.09, gain=0.6),
        Noise(500, 1600, 0.12, rise=0.05, at=0.03, octaves=1.4),
    ),
    EventKind.AIRBORNE: None,  # Too common to ring for.
    EventKind.QUICKSCOPE: _TRICK,
    EventKind.NOSCOPE: _TRICK,
    EventKind.MULTIKILL: _TRICK,
    EventKind.RANK_UP: _CHIME.of(
        Click(3000, gain=0.5),
        Tone(440, 880, 0.1, buzz=2, hold=0.04, gain=0.5),
        Ring(1760, 0.16, CHIME, at=0.07, gain=0.7),
    ),
    EventKind.OVERDRIVE: Sound(Group.INTERFACE, level=-17, drive=3, variants=1).of(
        Click(2000),
        Thump(190, 38, 0.5, gain=1.4),
        Noise(400, 5000, 0.3, rise=0.15, gain=0.4),
        *(Tone(pitch, pitch * 2, 0.4, buzz=4, hold=0.15, gain=0.35) for pitch in (110, 165)),
    ),
    EventKind.BURNT_OUT: Sound(Group.BODY, level=-25, drive=2, variants=2).of(
        Click(1500, gain=0.5),
        Tone(330, 60, 0.35, buzz=3, flutter=18),
        Noise(3500, 500, 0.3, gain=0.4),
    ),
    EventKind.LEVEL_UP: Sound(Group.INTERFACE, level=-22, variants=1).of(
        Thump(220, 110, 0.15),
        *(Ring(pitch, 0.35, CHIME, at=0.07 * step) for step, pitch in enumerate((587, 740, 880, 1175))),
    ),
    EventKind.BOUGHT: Sound(Group.CONFIRM, level=-23, drive=2, variants=2).of(
        Click(2600, at=(0, 0.05, 0.1)),
        Thump(240, 90, 0.1, at=0.1),
        Ring(980, 0.16, at=0.1, gain=0.6),
    ),
    EventKind.SHARD: _CHIME.of(
        Click(6000, gain=0.3), Ring(2093, 0.1, CHIME), Ring(3136, 0.12, CHIME, at=0.04)
    ),
}
