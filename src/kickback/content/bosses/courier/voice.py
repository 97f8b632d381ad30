"""What the Courier says: a hound that bays a post horn's fourth, and wears a bicycle bell."""

from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import (
    AH,
    BELL,
    EE,
    EH,
    OH,
    OO,
    Click,
    Group,
    Growl,
    Noise,
    Ring,
    Sound,
    Thump,
    Tone,
    Voice,
)
from kickback.sim.events import EventKind

_THROAT = Throat(147, chord=(1.0, 1.335, 2.0), size=1.2, breath=0.6)
_LOUD = Sound(Group.ENEMY, level=-19, drive=2.5, variants=2).of(Click(2400))

_POST_HORN = (
    Tone(392, 392, 0.06, buzz=3, rise=0.02, hold=0.08, at=0.1, gain=0.5),
    Tone(523, 523, 0.2, buzz=3, rise=0.02, hold=0.25, at=0.26, gain=0.5),
    _THROAT.sings(1.3, 2.4, 0.2, OH, OO, at=0.25, rise=0.08, hold=0.25),
)

VOICE = Voice(
    spawn=SPAWN.louder(4).of(Thump(190, 60, 0.18), *_POST_HORN),
    idle=IDLE.of(
        _THROAT.sings(0.7, 0.8, 0.06, EH, at=(0.01, 0.15, 0.29), rise=0.03),
        Ring(2100, 0.14, BELL, at=(0.05, 0.12), gain=0.3),
    ),
    step=STEP.louder(5).of(Thump(190, 80, 0.07, at=(0, 0.06)), Ring(1500, 0.07, at=0.03, gain=0.4)),
    hurt=HURT.of(_THROAT.sings(2.2, 3.2, 0.1, EH, EE, rise=0.008, hold=0.04), Ring(900, 0.1, gain=0.4)),
    death=DEATH.louder(3).of(
        Thump(170, 40, 0.3),
        Noise(3400, 400, 0.3, octaves=3, gain=0.7),
        Ring(2640, 0.16, BELL, at=(0.2, 0.36, 0.46), gain=0.3),  # The key bounces away.
    ),
)
CRIES = {
    EventKind.RALLY: _LOUD.of(Thump(190, 60, 0.18), *_POST_HORN),
    EventKind.BOSS_DOWN: _LOUD.of(
        Thump(200, 60, 0.15),
        _THROAT.sings(3.2, 0.9, 0.25, EE, AH, OO, rise=0.02, hold=0.3),
        Tone(523, 260, 0.2, buzz=3, hold=0.25, gain=0.35, flutter=11),
    ),
}
LUNGE = {
    EventKind.WINDUP: DODGE_TELL.of(
        _THROAT.sings(0.6, 1.3, 0.04, OO, AH, rise=0.45, gain=0.7),
        Growl(60, 170, 0.04, rasp=1.0, rise=0.45, flutter=26),
    ),
    EventKind.STRIKE: _LOUD.of(
        _THROAT.sings(1.9, 1.0, 0.12, AH, OH, rise=0.01, hold=0.05),
        Growl(220, 110, 0.18, rasp=0.9, hold=0.04),
        Noise(3800, 700, 0.22, octaves=1.4, rise=0.04, gain=0.6),
    ),
}
DROP = {
    EventKind.WINDUP: GET_OUT_TELL.of(Ring(2100, 0.12, BELL, at=(0.04, 0.1, 0.24, 0.3), gain=0.7)),
    EventKind.STRIKE: _LOUD.of(
        Thump(260, 110, 0.08, at=(0, 0.09)), Noise(1800, 600, 0.14, flutter=30, gain=0.6)
    ),
}
