"""What the Cantor sings: plainchant in open fifths, with an organ and a bell."""

from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, Throat
from kickback.core.sound import (
    AH,
    BELL,
    EE,
    GLASS,
    OH,
    OO,
    PIPE,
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

_THROAT = Throat(110, chord=(1.0, 1.5, 2.0, 3.0), size=1.3, breath=0.1)
_LOUD = Sound(Group.ENEMY, level=-16, drive=3.5, variants=2).of(Click(1900))

VOICE = Voice(
    spawn=SPAWN.louder(5).of(
        Ring(900, 0.04, at=(0.05, 0.11, 0.17, 0.23, 0.29), gain=0.4),  # Its chain runs out,
        Thump(140, 45, 0.25, at=0.35),  # and takes its weight.
        _THROAT.sings(1, 1.5, 0.3, OO, AH, at=0.45, rise=0.1, hold=0.3),
    ),
    idle=IDLE.louder(2).of(_THROAT.sings(1, 1.125, 0.3, OO, OH, rise=0.2, hold=0.3)),
    step=None,
    hurt=HURT.of(Ring(440, 0.2, BELL, gain=0.7), _THROAT.sings(2, 1.89, 0.15, EE, rise=0.02)),
    death=DEATH.louder(4).of(
        Thump(150, 32, 0.5, gain=1.3), Ring(104, 0.8, BELL), Ring(1500, 0.25, GLASS, at=(0.05, 0.18, 0.3), gain=0.3)
    ),
)  # fmt: skip
CRIES = {
    EventKind.BOSS_DOWN: _LOUD.of(
        Ring(117, 0.4, BELL), _THROAT.sings(3, 0.94, 0.25, AH, OH, OO, rise=0.04, hold=0.45)
    )
}

TOLL = {
    EventKind.WINDUP: DODGE_TELL.of(Ring(660, 0.06, at=(0.25, 0.37, 0.47, 0.55), gain=0.6)),  # A ratchet.
    EventKind.STRIKE: _LOUD.of(
        Thump(160, 55, 0.2), Ring(110, 1.3, BELL, gain=1.3), Ring(262, 0.8, BELL, gain=0.5)
    ),
}
BEAM = {  # It draws breath, and holds one note.
    EventKind.WINDUP: GET_OUT_TELL.of(Noise(700, 2600, 0.05, rise=0.5, octaves=1.2, gain=0.6)),
    EventKind.STRIKE: _LOUD.of(
        _THROAT.sings(4, 3, 0.15, EE, AH, rise=0.4, hold=0.8),
        Tone(110, 82, 0.15, buzz=5, at=0.45, hold=0.8, gain=0.5, flutter=31),
    ),
}
FAN = {  # A run up its pipes, and their chord.
    EventKind.WINDUP: PARRY_TELL.of(
        *(
            Ring(pitch, 0.1, PIPE, at=0.25 + 0.12 * n, gain=0.6)
            for n, pitch in enumerate((220, 262, 330, 440))
        )
    ),
    EventKind.STRIKE: _LOUD.of(
        Thump(260, 70, 0.15),
        *(Tone(pitch, pitch, 0.25, buzz=2, hold=0.1, gain=0.4) for pitch in (220, 330, 523)),
    ),
}
