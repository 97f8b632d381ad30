"""A timekeeper's noises: an escapement, a starter's pips and gun, and the bell for the last lap."""

from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import AH, BELL, CHIME, EE, OH, Click, Group, Noise, Ring, Sound, Thump, Tone, Voice
from kickback.sim.events import EventKind

THROAT = Throat(220.0, chord=(1.0, 1.26, 2.0), size=0.9, breath=0.1)

VOICE = Voice(
    spawn=SPAWN.louder(5).of(
        THROAT.sings(2, 1, 0.15, EE, AH, rise=0.3, hold=0.15),
        Thump(190, 44, 0.4, at=0.54, gain=1.2),
        Ring(880, 0.25, CHIME, at=(0.8, 1.0, 1.2), gain=0.4),
    ),
    idle=IDLE.of(
        Ring(1760, 0.04, at=(0.0, 0.4)),
        Ring(1320, 0.04, at=(0.2, 0.6)),
        THROAT.sings(1, 1, 0.2, OH, gain=0.3),
    ),
    step=STEP.louder(3).of(Thump(240, 90, 0.07), Tone(330, 520, 0.08, gain=0.3)),
    hurt=HURT.louder(-3).of(Ring(1175, 0.1, CHIME), THROAT.sings(1.5, 1.3, 0.07, EE, rise=0.01, gain=0.6)),
    death=DEATH.louder(4).of(
        Thump(180, 38, 0.5),
        THROAT.sings(2, 0.4, 0.5, EE, AH, OH, rise=0.02, hold=0.3),
        Ring(1760, 0.05, at=(0.3, 0.42, 0.58, 0.8, 1.15), gain=0.5),  # The escapement runs down.
    ),
)

_BLOW = Sound(Group.ENEMY, level=-18, drive=3, variants=2)
_CUT = _BLOW.of(Click(4600, gain=0.6), Noise(6000, 900, 0.16, octaves=1.3), Ring(1760, 0.18, gain=0.4))
_STAMP = _BLOW.of(Click(2200), Thump(190, 46, 0.32), Ring(660, 0.45, BELL, gain=0.5))
_GUN = _BLOW.of(Click(3400), Thump(320, 70, 0.12), Noise(4200, 500, 0.22))
_WHINE = _BLOW.of(Click(2600), Thump(150, 60, 0.3), Tone(220, 880, 1.2, buzz=2.5, gain=0.6))


def _called(tell: Sound, blow: Sound, note: float, end_note: float) -> dict[EventKind, Sound]:
    call = THROAT.sings(note, end_note, 0.07, EE, AH, rise=0.12, hold=0.2, gain=1.3)
    return {EventKind.WINDUP: tell.of(call), EventKind.STRIKE: blow}


CUTTING = _called(PARRY_TELL, _CUT, 2, 2)
SHOOTING = _called(PARRY_TELL, _GUN, 1.5, 2)
STAMPING = _called(DODGE_TELL, _STAMP, 1, 0.75)
STARTING = _called(DODGE_TELL, _GUN, 1, 2)
LEAPING = _called(GET_OUT_TELL, _GUN, 0.75, 1.5)
KINDLING = _called(GET_OUT_TELL, _WHINE, 1, 3)
