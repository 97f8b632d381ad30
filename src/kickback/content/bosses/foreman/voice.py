"""What the Foreman says: a baritone's bark through a steam whistle."""

from kickback.content.sounds import GET_OUT_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import AH, EE, EH, OH, OO, PIPE, Click, Group, Noise, Ring, Sound, Thump, Tone, Voice
from kickback.sim.events import EventKind

_THROAT = Throat(87, chord=(1.0, 1.19, 1.78), size=1.5, breath=0.45)
_LOUD = Sound(Group.ENEMY, level=-17, drive=4, variants=2).of(Click(1700))


def _whistle(hold: float, at: float = 0.0, sag: float = 1.03) -> list[Tone | Noise]:
    """Three pipes on a minor chord, and the steam that blows them."""
    pipes = [
        Tone(pitch, pitch * sag, 0.1, buzz=0.8, at=at, rise=0.04, hold=hold, gain=0.35)
        for pitch in (587, 698, 880)
    ]
    return [*pipes, Noise(3600, 2800, 0.15, at=at, rise=0.02, hold=hold, gain=0.3)]


VOICE = Voice(
    spawn=SPAWN.louder(4).of(
        Thump(150, 45, 0.25),
        _THROAT.sings(1, 1.5, 0.15, OH, EE, rise=0.03, hold=0.15),
        *_whistle(0.3, at=0.3),
    ),
    idle=IDLE.louder(2).of(_THROAT.sings(1, 0.9, 0.2, OO, OH, rise=0.08, hold=0.15, flutter=9)),
    step=STEP.louder(4).of(Ring(240, 0.08, at=(0, 0.11)), Noise(1400, 600, 0.12, gain=0.5)),  # A rail joint.
    hurt=HURT.of(_THROAT.sings(1.6, 1.3, 0.14, EH, rise=0.01, hold=0.05), Ring(390, 0.14, PIPE, gain=0.5)),
    death=DEATH.louder(4).of(
        Thump(160, 32, 0.45, gain=1.3), Noise(3400, 200, 0.5, octaves=3), Ring(170, 0.4, PIPE, gain=0.6)
    ),
)
CRIES = {
    EventKind.RALLY: _LOUD.of(Thump(150, 50, 0.15), *_whistle(0.12), *_whistle(0.25, at=0.25)),
    EventKind.BOSS_DOWN: _LOUD.of(
        Thump(170, 40, 0.2), _THROAT.sings(2, 0.8, 0.2, AH, OO, rise=0.03, hold=0.4), *_whistle(0.5, sag=0.5)
    ),
}

SHELL = {  # A round slides down the barrel.
    EventKind.WINDUP: PARRY_TELL.of(
        Ring(196, 0.12, PIPE, at=0.28), _THROAT.sings(1, 1.7, 0.05, OO, AH, rise=0.6, gain=0.8)
    ),
    EventKind.STRIKE: _LOUD.of(
        Thump(260, 55, 0.22, gain=1.3), Ring(147, 0.2, PIPE, gain=0.6), Noise(1800, 400, 0.18, gain=0.5)
    ),
}
WHISTLE = {  # Its watch ticks while the steam gets up.
    EventKind.WINDUP: GET_OUT_TELL.of(
        Ring(2100, 0.03, at=(0.25, 0.4, 0.55), gain=0.5), Noise(600, 3000, 0.05, rise=0.6, gain=0.5)
    ),
    EventKind.STRIKE: _LOUD.of(Thump(200, 90, 0.08), *_whistle(0.35)),
}
SLAG = {  # A chain runs out.
    EventKind.WINDUP: GET_OUT_TELL.of(
        Noise(2400, 1500, 0.08, at=0.15, rise=0.05, hold=0.4, flutter=26, gain=0.6),
        _THROAT.sings(1.5, 1.2, 0.1, EH, OH, at=0.3, rise=0.03, hold=0.2),
    ),
    EventKind.STRIKE: _LOUD.of(
        Thump(190, 60, 0.15), Ring(110, 0.3), Noise(900, 2600, 0.35, flutter=19, gain=0.6)
    ),
}

_CREW_THROAT = Throat(175, chord=(1.0, 1.19), breath=0.45)
CREW_VOICE = Voice(
    spawn=SPAWN.of(Thump(220, 80, 0.1), _CREW_THROAT.sings(1, 1.4, 0.12, AH, EE, rise=0.02, hold=0.08)),
    idle=IDLE.of(_CREW_THROAT.sings(1, 0.9, 0.15, OH, rise=0.04, hold=0.06)),
    step=STEP.of(Thump(170, 80, 0.06), Ring(420, 0.05, gain=0.4)),
    hurt=HURT.of(_CREW_THROAT.sings(1.5, 1.3, 0.1, OO, rise=0.01, hold=0.04)),
    death=DEATH.of(Tone(1400, 120, 0.22, buzz=3), _CREW_THROAT.sings(1.3, 0.6, 0.2, AH, OO, rise=0.01)),
)
COAL = {
    EventKind.WINDUP: PARRY_TELL.of(Noise(900, 2200, 0.1, at=0.1, rise=0.15, flutter=30, gain=0.6)),
    EventKind.STRIKE: _LOUD.louder(-5).of(Ring(520, 0.1), Noise(2200, 700, 0.14), Thump(240, 110, 0.08)),
}
