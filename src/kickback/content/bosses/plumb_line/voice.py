"""What the Plumb Line sounds like: a struck brass weight, a ratchet, and chain running over a wheel."""

from kickback.content.sounds import DODGE_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, Throat
from kickback.core.sound import (
    AH,
    BELL,
    OH,
    OO,
    PIPE,
    STONE,
    Click,
    Group,
    Noise,
    Ring,
    Sound,
    Thump,
    Tone,
    Voice,
)
from kickback.sim.events import EventKind

# Bare fifths, as sung down a shaft.
_THROAT = Throat(58, chord=(1.0, 1.5, 3.0), size=1.9, breath=0.15)
_LOUD = Sound(Group.ENEMY, level=-17, drive=3, variants=2).of(Click(1700))

VOICE = Voice(
    spawn=SPAWN.louder(5).of(
        Noise(2400, 4200, 0.05, rise=0.2, hold=0.4, flutter=31, gain=0.6),  # The chain runs out,
        Thump(140, 40, 0.3, at=0.65, gain=1.2),  # and snaps taut.
        Ring(116, 0.6, BELL, at=0.65),
    ),
    idle=IDLE.of(Ring(870, 0.06, PIPE, at=(0, 0.17, 0.26), gain=0.6), _THROAT.sings(2, 2, 0.3, OO, rise=0.2)),
    step=None,
    hurt=HURT.of(Ring(348, 0.25, BELL), Thump(190, 90, 0.06, gain=0.5)),
    death=DEATH.louder(5).of(
        Thump(150, 30, 0.5, gain=1.3),
        Ring(109, 0.7, BELL),
        Noise(4200, 900, 0.5, flutter=23, gain=0.5),
        _THROAT.sings(3, 1, 0.4, AH, OO, rise=0.04, hold=0.2, gain=0.7),
    ),
)

RING = {
    EventKind.WINDUP: PARRY_TELL.of(_THROAT.sings(2, 4, 0.05, OO, AH, rise=0.7, flutter=11)),
    EventKind.STRIKE: _LOUD.of(  # A chime, which hangs for as long as it is worth shooting.
        Thump(260, 60, 0.2), Ring(464, 0.9, BELL), Ring(696, 0.7, BELL, at=0.08, gain=0.6)
    ),
}
SOUNDING = {
    EventKind.WINDUP: DODGE_TELL.of(Ring(232, 0.05, PIPE, at=(0.15, 0.27, 0.39, 0.51), gain=0.9)),
    EventKind.STRIKE: _LOUD.of(
        Thump(140, 32, 0.4, gain=1.4), Ring(87, 0.35, STONE, gain=0.7), Noise(1400, 160, 0.3, octaves=3)
    ),
}
SWING = {
    EventKind.WINDUP: DODGE_TELL.of(
        Tone(174, 116, 0.08, buzz=5, rise=0.1, hold=0.45, flutter=19, gain=0.6)  # Links creak.
    ),
    EventKind.STRIKE: _LOUD.of(
        Noise(260, 1100, 0.25, rise=0.2), _THROAT.sings(2, 1.5, 0.25, OH, OO, rise=0.1), Thump(120, 50, 0.15)
    ),
}
