"""A clear, high choir. Each wind-up rises into its blow, and leaves saying what to do to the cue."""

from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import (
    AH,
    BELL,
    CHIME,
    EE,
    EH,
    GLASS,
    OH,
    OO,
    STONE,
    Click,
    Group,
    Noise,
    Ring,
    Sound,
    Thump,
    Voice,
)
from kickback.sim.events import EventKind

THROAT = Throat(220, chord=(1.0, 1.5, 2.0), size=0.9, breath=0.3)

VOICE = Voice(
    spawn=SPAWN.louder(5).of(
        THROAT.sings(1, 2, 0.15, OO, AH, rise=1.4),
        Thump(170, 36, 0.6, at=1.53, gain=1.4),
        Noise(3200, 200, 0.5, at=1.53, gain=0.7),
        Ring(1175, 0.6, BELL, at=(3.1, 3.32), gain=0.6),  # Seconds out.
    ),
    idle=IDLE.of(Noise(2600, 1400, 0.09, at=(0, 0.16), rise=0.03, octaves=1)),  # A boxer's breath.
    step=STEP.louder(2).of(Thump(190, 80, 0.05), Noise(3400, 5200, 0.05, gain=0.4)),
    hurt=HURT.louder(-3).of(
        Ring(1319, 0.1, GLASS, gain=0.6), THROAT.sings(1, 0.9, 0.07, EH, rise=0.01, gain=0.6)
    ),
    death=DEATH.louder(4).of(
        Thump(170, 34, 0.7),
        Ring(1760, 0.5, GLASS, at=(0, 0.12, 0.2), gain=0.5),
        THROAT.sings(2, 0.4, 0.8, AH, OH, OO, rise=0.02, hold=0.5),
    ),
)

_SWELL = Sound(Group.TELL, level=-24, drive=1.3, variants=2).of(Click(1500, gain=0.8))
_BOOM = Sound(Group.ENEMY, level=-17, drive=4, variants=2)
SNAP = _BOOM.louder(-1).of(Click(3400), Thump(280, 60, 0.16, gain=1.3), Noise(4200, 600, 0.14))
BOOM = _BOOM.of(Click(2200), Thump(190, 40, 0.32, gain=1.5), Noise(2800, 240, 0.3, octaves=3))
CUT = _BOOM.of(
    Click(4200), Thump(220, 52, 0.2), Noise(6000, 900, 0.2, octaves=1.2), Ring(1245, 0.25, gain=0.4)
)
CRASH = _BOOM.louder(1).of(
    Click(1800),
    Thump(150, 32, 0.5, gain=1.5),
    Noise(2400, 160, 0.55, octaves=3),
    Ring(110, 0.5, STONE, gain=0.5),
)
_CHORD = CRASH.of(Ring(440, 0.7, CHIME, gain=0.5))


def rising(
    throat: Throat, boom: Sound, notes: tuple[float, float], seconds: float, *vowels: tuple[float, ...]
) -> dict[EventKind, Sound]:
    """For a blow that lands as its wind-up ends."""
    sung = throat.sings(*notes, 0.05, *vowels, rise=seconds)
    air = Noise(300 * notes[0], 900 * notes[1], 0.04, rise=seconds, octaves=1, gain=0.6)
    return {EventKind.WINDUP: _SWELL.of(sung, air), EventKind.STRIKE: boom}


def looming(
    throat: Throat, boom: Sound, notes: tuple[float, float], seconds: float, *vowels: tuple[float, ...]
) -> dict[EventKind, Sound]:
    """For one that lands on a mark. It rises until then, and nothing but the cue is heard on the way."""
    swell = rising(throat, boom, notes, seconds, *vowels)[EventKind.WINDUP]
    return {EventKind.WINDUP: swell, EventKind.WARNING: _SILENCE, EventKind.ERUPTION: boom}


_SILENCE = Sound(Group.TELL, level=-60)

SOUNDS = {
    "jab": rising(THROAT, SNAP, (1.5, 2), 0.42, EE),
    "cross": rising(THROAT, SNAP, (1.33, 2), 0.46, EH),
    "elbow": rising(THROAT, SNAP, (1.5, 2.38), 0.46, EH, EE),
    "slash": rising(THROAT, CUT, (1.5, 2.67), 0.5, AH, EE),
    "backslash": rising(THROAT, CUT, (1.78, 3), 0.42, EE, EH),
    "backfist": rising(THROAT, BOOM, (0.75, 1.19), 0.56, OO, AH),
    "roundhouse": rising(THROAT, BOOM, (0.67, 1.33), 0.62, OO, EH),
    "haymaker": rising(THROAT, CRASH, (0.5, 1), 0.85, OH),
    "shoulder": rising(THROAT, CRASH, (0.5, 1.5), 0.85, OO),
    "skewer": rising(THROAT, CUT, (0.75, 1.5), 0.66, OO, EE),
    "clap": looming(THROAT, CRASH, (1, 1.5), 1.15, AH),
    "axe_kick": looming(THROAT, CRASH, (0.75, 2), 1.25, OH, AH),
    "skyfall": looming(THROAT, BOOM, (1, 2), 1.7, OO, OH, EE),
    "meteor": looming(THROAT, CRASH, (0.5, 2.38), 1.6, OH, EE),
    "judgment": looming(THROAT, _CHORD, (1, 3), 2.1, OO, OH, AH),
}
