"""What the Penitent says. A groan comes before a low swing, and a bell before a high one."""

from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import (
    AH,
    BELL,
    CHIME,
    EE,
    EH,
    OH,
    OO,
    STONE,
    Click,
    Group,
    Growl,
    Layer,
    Noise,
    Ring,
    Sound,
    Thump,
    Voice,
)  # fmt: skip
from kickback.sim.events import EventKind

# Monks in a crypt, on a minor chord.
_THROAT = Throat(55, chord=(1.0, 1.5, 2.0, 2.38), size=2.6, breath=0.45)
_LOUD = Sound(Group.ENEMY, level=-15, drive=4, variants=2).of(Click(1500))
_FALL = Thump(140, 28, 0.6, gain=1.4), Ring(72, 0.5, STONE, gain=0.6), Noise(1300, 120, 0.5, octaves=3)


def _links(*at: float, gain: float = 0.4) -> Ring:
    return Ring(930, 0.07, at=at, gain=gain)


def _rattle(seconds: float, at: float = 0.0) -> Noise:
    return Noise(3400, 2200, 0.2, at=at, hold=seconds, octaves=1, flutter=17, gain=0.35)


def _sounds(tell: Sound, *blow: Layer) -> dict[EventKind, Sound]:
    return {EventKind.WINDUP: tell, EventKind.STRIKE: _LOUD.of(*blow)}


VOICE = Voice(
    spawn=SPAWN.louder(6).of(
        Thump(110, 26, 0.8, at=(0, 1.2), gain=1.2),
        Noise(500, 140, 0.8, hold=1.2, octaves=3, gain=0.6),
        _rattle(1.8),
        _THROAT.sings(1, 2, 0.5, OO, OH, AH, at=2.5, rise=0.2, hold=0.7),
    ),
    idle=IDLE.louder(4).of(_THROAT.sings(1.19, 1, 0.4, OH, OO, rise=0.25, hold=0.4, flutter=4), _links(0.3, 0.42)),
    step=STEP.louder(12).of(Thump(90, 28, 0.45), Ring(80, 0.3, STONE, gain=0.6), _links(0.14, 0.22, 0.33, gain=0.25)),
    hurt=HURT.of(_THROAT.sings(2, 1.5, 0.25, AH, OH, rise=0.02, hold=0.08), _links(0.03, 0.1)),
    death=DEATH.louder(4).of(*_FALL, Ring(110, 1.6, BELL, at=0.1, gain=0.8)),
)  # fmt: skip
CRIES = {
    EventKind.RALLY: _LOUD.of(
        Thump(130, 32, 0.4), _rattle(0.8), _THROAT.sings(1, 3, 0.5, OO, OH, AH, at=1.2, rise=0.5, hold=0.7)
    ),
    EventKind.BOSS_DOWN: _LOUD.of(
        Thump(150, 34, 0.4, at=(0, 0.6)),
        Ring(147, 0.9, BELL, at=(0.2, 1.1, 2.0), gain=0.6),
        _THROAT.sings(2.38, 2, 0.8, AH, EH, OO, rise=0.2, hold=1.9),
    ),
}

_GROAN = (
    Growl(82, 49, 0.15, OH, rise=0.15, hold=0.75, rasp=0.7, gain=1.3),
    _THROAT.sings(1.5, 1, 0.1, OH, OO, rise=0.2, hold=0.6),
)
_BELL = Ring(660, 0.8, BELL, at=(0.12, 0.55), gain=1.5)

LOW_SWING = _sounds(  # Brass is dragged over stone.
    DODGE_TELL.of(*_GROAN),
    Thump(120, 44, 0.25),
    Noise(260, 700, 0.3, at=0.3, rise=0.9, hold=0.6, flutter=23),
    _rattle(1.8, 0.2),
)
HIGH_SWING = _sounds(
    DODGE_TELL.of(_BELL),
    Ring(990, 0.3, CHIME, gain=0.5),
    Noise(700, 2600, 0.6, at=0.3, rise=0.95, octaves=1),
    _rattle(1.8, 0.2),
)
WHIRL = _sounds(
    DODGE_TELL.of(*_GROAN, Ring(660, 0.6, BELL, at=0.8, gain=1.5)),
    Thump(120, 44, 0.25),
    Noise(400, 1500, 0.5, rise=0.6, hold=2.4, octaves=1, flutter=1.1),
    _rattle(3.0, 0.2),
)
INCENSE = _sounds(  # Coals are shaken.
    GET_OUT_TELL.of(
        _links(0.25, 0.35, 0.55, 0.65, 0.85, gain=1.0), Noise(5200, 3000, 0.1, rise=0.8, gain=0.4)
    ),
    Thump(180, 60, 0.15, at=(0, 0.6)),
    Noise(2400, 600, 0.5, at=(0.05, 0.65), octaves=3, gain=0.6),
)
HURL = _sounds(  # A chain runs out.
    GET_OUT_TELL.of(Noise(1200, 4200, 0.05, at=0.2, hold=0.6, octaves=1, flutter=21, gain=1.2)),
    Noise(500, 2400, 0.08, rise=0.6),
    Thump(160, 30, 0.45, at=(0.7, 0.76, 0.82), gain=1.2),
    Ring(196, 0.6, BELL, at=0.72, gain=0.6),
)
SMITE = _sounds(
    PARRY_TELL.of(_THROAT.sings(1.5, 3, 0.04, OO, EH, rise=0.8), _links(0.2, 0.4)), *_FALL, _links(0.1, 0.2)
)
LAMENT = _sounds(  # Sobs.
    PARRY_TELL.of(_THROAT.sings(4.76, 4, 0.1, EE, EH, at=(0.15, 0.4, 0.65), rise=0.03, hold=0.08)),
    Thump(260, 70, 0.2),
    _THROAT.sings(6, 3, 0.5, AH, OO, hold=0.15),
)
KNELL = _sounds(  # Far deeper than the bell of the high swing, and sung over.
    GET_OUT_TELL.of(_THROAT.sings(2, 2, 0.1, OO, AH, OO, at=(0.15, 0.55), rise=0.05, hold=0.2)),
    Ring(98, 1.2, BELL, at=(0, 0.45)),
)
PROSTRATION = _sounds(  # A prayer that climbs.
    GET_OUT_TELL.of(_THROAT.sings(2, 4.76, 0.05, OH, AH, EE, rise=0.4, hold=0.5, gain=1.3)),
    Noise(400, 1600, 0.05, rise=0.8, gain=0.4),
    Thump(140, 26, 0.7, at=0.9, gain=1.5),
    Noise(1300, 110, 0.6, at=0.9, octaves=3),
)
SCOURGE = _sounds(  # It draws breath.
    GET_OUT_TELL.of(
        Noise(600, 2000, 0.05, rise=0.8, octaves=0.7), Growl(110, 165, 0.05, EE, rise=0.8, gain=0.6)
    ),
    Noise(6000, 1200, 0.12, at=(0.3, 1.3, 2.3), gain=1.2),
    Thump(200, 50, 0.2, at=(0.3, 1.3, 2.3)),
    _THROAT.sings(4, 2.5, 0.3, AH, OH, at=(0.4, 1.4, 2.4), rise=0.03, hold=0.15),
)

STAPLE_VOICE = Voice(
    spawn=SPAWN.of(Thump(160, 50, 0.2), _rattle(0.5)),
    idle=IDLE.of(_links(0.05, 0.2, 0.27, gain=1.0), Growl(70, 62, 0.3, OO, rise=0.2, gain=0.4)),
    step=None,
    hurt=HURT.of(Ring(260, 0.25), Noise(900, 300, 0.15, flutter=40, gain=0.6), _links(0.08, 0.15)),
    death=DEATH.louder(4).of(*_FALL, _rattle(0.7, 0.1), _THROAT.sings(2, 3, 0.4, OH, AH, at=0.2, rise=0.1, hold=0.2)),
)  # fmt: skip
