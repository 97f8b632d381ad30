"""The same choir, an octave down and in a far larger throat."""

from kickback.content.bosses.absolute.voice import BOOM, CRASH, CUT, looming, rising
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, Throat
from kickback.core.sound import AH, BELL, EE, EH, GLASS, OH, OO, Noise, Ring, Thump, Voice

THROAT = Throat(110, chord=(1.0, 1.414, 2.0, 3.0), size=1.5, breath=0.25)

VOICE = Voice(
    spawn=SPAWN.louder(6).of(
        Noise(200, 5000, 0.06, rise=2.3, gain=0.6),
        Thump(130, 30, 0.8, at=2.4, gain=1.3),
        THROAT.sings(1, 1, 0.8, AH, OH, at=2.4, rise=0.03, hold=0.5),
    ),
    idle=IDLE.of(THROAT.sings(0.75, 0.7, 0.3, OO, rise=0.2, hold=0.1, flutter=7)),
    step=None,
    hurt=HURT.louder(-3).of(
        Ring(622, 0.14, GLASS, gain=0.6), THROAT.sings(1, 0.9, 0.08, OH, rise=0.01, gain=0.6)
    ),
    death=DEATH.louder(5).of(
        Thump(140, 28, 0.9),
        THROAT.sings(1, 3, 0.5, OO, OH, AH, EE, rise=0.05, hold=1.0),
        Ring(880, 1.2, BELL, at=1.1, gain=0.6),
    ),
)

_TOLL = CRASH.of(Ring(82, 0.9, BELL, gain=0.7))

SOUNDS = {
    "needle": rising(THROAT, CUT, (3, 4), 0.42, EE),
    "stitch": rising(THROAT, CUT, (3.56, 4.76), 0.38, EH),
    "shears": rising(THROAT, CUT, (2.67, 5.33), 0.48, EH, EE),
    "starfall": rising(THROAT, CUT, (2, 6), 0.85, AH, EE),
    "flail": rising(THROAT, CRASH, (1, 1.5), 0.56, OH),
    "pincer": rising(THROAT, _TOLL, (0.75, 1.5), 0.62, OO, AH),
    "orbit": rising(THROAT, BOOM, (1.19, 2), 0.56, OO, EH),
    "comet": rising(THROAT, CRASH, (0.75, 2.38), 0.72, OO),
    "nova": looming(THROAT, CRASH, (1.5, 3), 1.25, AH),
    "dawn": looming(THROAT, BOOM, (1, 4), 1.6, OO, OH, EE),
    "fall": looming(THROAT, CRASH, (1, 3.56), 1.4, OH, EE),
    "totality": looming(THROAT, _TOLL, (0.75, 3), 2.0, OO, OH, AH),
}
