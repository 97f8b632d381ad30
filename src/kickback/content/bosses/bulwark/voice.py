"""What the Bulwark says: a foghorn in a water main, with a ratchet and a ton of plate."""

from kickback.content.sounds import DODGE_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, STEP, Throat
from kickback.core.sound import AH, OH, OO, PIPE, Click, Group, Noise, Ring, Sound, Thump, Voice
from kickback.sim.events import EventKind

_HORN = Throat(55, chord=(1.0, 1.5, 2.0), size=1.9, breath=0.2)
_PLATE = 117  # Hz: the gate's own note.
_BLOW = Sound(Group.ENEMY, level=-16, drive=5, variants=2).of(Click(1700))

VOICE = Voice(
    spawn=SPAWN.louder(5).of(
        Ring(620, 0.04, at=(0, 0.09, 0.18, 0.27, 0.36), gain=0.5),  # It is winched up,
        _HORN.sings(1, 1.5, 0.1, OO, AH, rise=0.2, hold=0.35),
        Thump(140, 34, 0.3, at=0.7, gain=1.3),  # and lands.
        Ring(_PLATE, 0.35, at=0.7),
    ),
    idle=IDLE.louder(3).of(
        _HORN.sings(1, 0.94, 0.15, OO, rise=0.12, hold=0.15), Noise(3800, 2200, 0.15, at=0.3, gain=0.3)
    ),
    step=STEP.louder(8).of(Thump(115, 40, 0.16), Ring(_PLATE, 0.16, at=0.03, gain=0.6)),
    hurt=HURT.of(Ring(260, 0.14, PIPE, gain=0.7), _HORN.sings(2, 1.7, 0.1, OH, rise=0.01, hold=0.04)),
    death=DEATH.louder(3).of(
        Thump(150, 30, 0.45, gain=1.4),
        Ring(_PLATE, 0.4, at=(0, 0.16), gain=0.7),
        Noise(3600, 500, 0.55, octaves=3, flutter=17, gain=0.7),  # The water gets out.
    ),
)
CRIES = {
    EventKind.BOSS_DOWN: _BLOW.of(
        Thump(170, 50, 0.15), _HORN.sings(2, 0.7, 0.2, AH, OO, rise=0.02, hold=0.35)
    ),
}

_CRASH = _BLOW.of(
    Thump(160, 34, 0.3, gain=1.4), Ring(_PLATE, 0.35, gain=0.8), Noise(1700, 200, 0.25, octaves=3)
)

FAN = {
    EventKind.WINDUP: PARRY_TELL.of(  # The wheel's ratchet quickens.
        Ring(620, 0.04, at=(0.1, 0.26, 0.38, 0.47, 0.54), gain=0.9), Noise(500, 2800, 0.04, rise=0.55, gain=0.5)
    ),
    EventKind.STRIKE: _BLOW.of(
        Thump(300, 70, 0.14, gain=1.2), Ring(196, 0.12, PIPE, at=(0, 0.03, 0.06), gain=0.6), Noise(3000, 700, 0.16)
    ),
}  # fmt: skip
SLAM = {
    EventKind.WINDUP: DODGE_TELL.of(
        _HORN.sings(1, 1.33, 0.05, OO, OH, rise=0.6), Noise(240, 900, 0.05, rise=0.6, flutter=22, gain=0.7)
    ),
    EventKind.STRIKE: _CRASH,
}
BASH = {
    EventKind.WINDUP: PARRY_TELL.of(_HORN.sings(1.5, 3, 0.04, OH, AH, rise=0.62, gain=1.2)),
    EventKind.STRIKE: _CRASH,
}
