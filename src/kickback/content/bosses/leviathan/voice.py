"""What the Leviathan says: a whale's song in a drowned organ. Each tell is its colour's, and then its own."""

from kickback.content.sounds import DODGE_TELL, GET_OUT_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import (
    AH,
    BELL,
    EE,
    EH,
    GLASS,
    OH,
    OO,
    PIPE,
    STONE,
    Click,
    Group,
    Layer,
    Noise,
    Ring,
    Sound,
    Thump,
    Tone,
    Voice,
)  # fmt: skip
from kickback.sim.events import EventKind

_THROAT = Throat(33, chord=(1.0, 1.5, 3.0, 4.76), size=3.0, breath=0.4)
_LOUD = Sound(Group.ENEMY, level=-15, drive=5, variants=2).of(Click(1400))


def _surf(at: float | tuple[float, ...] = 0.0, gain: float = 0.6) -> Noise:
    return Noise(4200, 700, 0.7, at=at, rise=0.06, octaves=3.5, flutter=9, gain=gain)


def _song(pitch: float, end: float, at: float, hold: float) -> Tone:
    return Tone(pitch, end, 0.3, buzz=1.5, at=at, rise=0.2, hold=hold, flutter=6, gain=0.35)


VOICE = Voice(
    spawn=SPAWN.louder(6).of(
        Thump(110, 26, 0.8, gain=1.3), _surf(0.6), _song(196, 392, 1.0, 0.6),
        _THROAT.sings(1.5, 3, 0.5, OO, AH, at=2.5, rise=0.15, hold=0.9),
    ),
    idle=IDLE.louder(4).of(_THROAT.sings(2, 1.8, 0.4, OO, OH, rise=0.3, hold=0.4), _song(330, 247, 0.1, 0.3)),
    step=STEP.louder(8).of(Noise(900, 300, 0.35, rise=0.1, flutter=11), Thump(80, 40, 0.2, gain=0.5)),
    hurt=HURT.of(_THROAT.sings(3, 2.7, 0.25, OH, rise=0.02, hold=0.1), Ring(240, 0.18, STONE, gain=0.5)),
    death=DEATH.louder(6).of(Thump(140, 24, 1.0, gain=1.4), _surf(gain=1.0), Ring(523, 0.9, GLASS, gain=0.5)),
)  # fmt: skip
CRIES = {
    EventKind.RALLY: _LOUD.of(
        Thump(130, 30, 0.4), _surf((0.3, 0.8)), _THROAT.sings(2, 4, 0.5, OH, AH, EH, at=1.4, rise=0.2, hold=0.7)
    ),
    EventKind.BOSS_DOWN: _LOUD.of(
        Thump(150, 34, 0.3, at=(0, 0.6, 1.2, 1.8)), _surf((0.4, 1.4)), _song(784, 131, 0.5, 2.0),
        _THROAT.sings(5, 1, 0.8, AH, OH, OO, rise=0.1, hold=2.1),
    ),
}  # fmt: skip


def _sounds(tell: Sound, *blow: Layer) -> dict[EventKind, Sound]:
    return {EventKind.WINDUP: tell, EventKind.STRIKE: _LOUD.of(*blow)}


def _then(*layers: Layer) -> dict[EventKind, Sound]:
    """As what it has marked comes."""
    return {EventKind.ERUPTION: _LOUD.of(*layers)}


_QUAKE = Thump(140, 26, 0.7, gain=1.5), Ring(70, 0.5, STONE, gain=0.7), Noise(1400, 110, 0.5, octaves=3)

CRASH = _sounds(  # A bellow that climbs as it rears, and the wind of its fall.
    GET_OUT_TELL.of(_THROAT.sings(1.5, 4, 0.05, OH, AH, rise=0.3, hold=0.55, gain=1.3)),
    Thump(120, 60, 0.15), Noise(260, 2400, 0.05, rise=0.75, gain=0.8),
) | _then(*_QUAKE)  # fmt: skip
SPIT = _sounds(  # A gargle.
    PARRY_TELL.of(Noise(240, 1100, 0.05, rise=0.7, octaves=0.6, flutter=19), _song(392, 784, 0.1, 0.4)),
    Thump(260, 60, 0.25, gain=1.2), Noise(1900, 500, 0.2, flutter=40, gain=0.6),
)  # fmt: skip
SPRAY = _sounds(  # Its plates rattle as it shakes itself.
    PARRY_TELL.of(Ring(420, 0.06, STONE, at=(0.2, 0.28, 0.42, 0.5, 0.64, 0.72)), _song(784, 1175, 0.1, 0.4)),
    Thump(220, 70, 0.2), Noise(5200, 1400, 0.35, octaves=2.5, flutter=50, gain=0.8),
)  # fmt: skip
TIDE = _sounds(  # Water is drawn back over shingle.
    DODGE_TELL.of(Noise(500, 3600, 0.08, rise=0.8, octaves=2.5, flutter=13, gain=0.8)),
    Thump(170, 36, 0.4), _surf(gain=1.0),
) | _then(Thump(170, 36, 0.4), _surf(gain=1.0))  # fmt: skip
SPRING_TIDE = TIDE | {  # The same, under a buoy's bell.
    EventKind.WINDUP: TIDE[EventKind.WINDUP].of(Ring(294, 0.25, BELL, at=(0.25, 0.45, 0.65)))
}
GEYSER = _sounds(  # Pipes knock under the floor.
    GET_OUT_TELL.of(Ring(110, 0.14, PIPE, at=(0.3, 0.5, 0.64, 0.74), gain=1.2)),
    Thump(120, 40, 0.3), Noise(300, 700, 0.6, hold=0.8, flutter=17, gain=0.6),
) | _then(Thump(200, 60, 0.15), Noise(1200, 5200, 0.35, octaves=3, gain=0.7))  # fmt: skip
DELUGE = GEYSER | {EventKind.WINDUP: GEYSER[EventKind.WINDUP].of(_THROAT.sings(6, 3, 0.05, EE, OO, rise=0.7))}
DIVE = _sounds(  # A falling song. Its strike is the wake, which travels with it.
    GET_OUT_TELL.of(_song(659, 147, 0.1, 0.5), _surf(0.5, 0.4)),
    Thump(90, 38, 0.2, at=(0, 0.35, 0.7, 1.0, 1.25, 1.5, 1.7), gain=1.1),
    Noise(140, 420, 0.3, rise=0.1, hold=1.7, flutter=23), Ring(180, 0.1, STONE, at=(0.2, 0.6, 0.9, 1.4), gain=0.5),
)  # fmt: skip
BREACH = _sounds(  # A well comes to the boil.
    GET_OUT_TELL.of(Thump(300, 520, 0.05, at=(0.1, 0.18, 0.25, 0.31), gain=0.8)),
    Thump(100, 50, 0.15), Noise(200, 1500, 0.05, rise=0.7, flutter=29),
) | _then(*_QUAKE, _surf(), _THROAT.sings(3, 4.5, 0.4, AH, at=0.1, rise=0.1, hold=0.4))  # fmt: skip
SWALLOW = _sounds(  # A yawn, and then a gale that rises until the jaws shut.
    GET_OUT_TELL.of(_THROAT.sings(4, 1.5, 0.08, OO, OH, AH, rise=0.4, hold=0.7, gain=1.2)),
    Thump(90, 40, 0.2), Noise(220, 1700, 0.1, rise=0.5, hold=3.3, octaves=1.2, flutter=7),
) | _then(*_QUAKE, Ring(410, 0.12, STONE)) | {
    EventKind.STUN: _LOUD.of(  # It chokes.
        Thump(190, 50, 0.15, at=(0, 0.25, 0.45)), _THROAT.sings(5, 2, 0.4, EH, OO, hold=0.3, flutter=12)
    )
}  # fmt: skip
