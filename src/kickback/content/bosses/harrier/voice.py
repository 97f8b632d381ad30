"""What the Harrier says: a hawk's scream, through a turbine."""

from kickback.content.sounds import DODGE_TELL, PARRY_TELL
from kickback.content.sounds.throat import DEATH, HURT, IDLE, SPAWN, Throat
from kickback.core.sound import AH, EE, EH, OO, Click, Group, Noise, Ring, Sound, Thump, Tone, Voice
from kickback.sim.events import EventKind

# An octave under the Raptor, with a tritone in it.
_THROAT = Throat(440, chord=(1.0, 1.41, 2.06), size=0.9, breath=0.3)
_LOUD = Sound(Group.ENEMY, level=-18, drive=3, variants=2).of(Click(3400))

VOICE = Voice(
    spawn=SPAWN.louder(5).of(
        Noise(4200, 500, 0.1, rise=0.3, octaves=1.5, gain=0.7),  # It drops out of the storm,
        Thump(160, 42, 0.35, at=0.35),  # its wings crack open,
        _THROAT.sings(2.4, 1.5, 0.3, EE, EH, AH, at=0.45, rise=0.04, hold=0.25, flutter=31),  # and it screams.
    ),
    idle=IDLE.louder(2).of(_THROAT.sings(1.6, 1.9, 0.05, EH, EE, at=(0.01, 0.13, 0.25), rise=0.02, hold=0.02)),
    step=None,
    hurt=HURT.of(_THROAT.sings(2.2, 1.7, 0.12, EE, rise=0.008, hold=0.04, flutter=50), Ring(930, 0.12, gain=0.4)),
    death=DEATH.louder(4).of(
        Thump(170, 34, 0.45, gain=1.3), Noise(3600, 160, 0.5, octaves=3), Ring(310, 0.3, at=(0.08, 0.22), gain=0.5)
    ),
)  # fmt: skip
_SCREAM = _LOUD.of(
    _THROAT.sings(2.8, 0.9, 0.3, EE, AH, OO, rise=0.02, hold=0.3, flutter=19),
    Tone(1500, 180, 0.3, buzz=3, hold=0.3, gain=0.35),  # Its turbines run down.
)
CRIES = {EventKind.RALLY: _SCREAM, EventKind.BOSS_DOWN: _SCREAM}

# Its turbines spool up, and its quills rattle.
_SPOOLING = PARRY_TELL.of(
    Tone(260, 1300, 0.04, buzz=3, rise=0.5, gain=0.6, flutter=38),
    Ring(1750, 0.04, at=(0.25, 0.33, 0.41), gain=0.4),
)
FAN = {
    EventKind.WINDUP: _SPOOLING,
    EventKind.STRIKE: _LOUD.of(
        Thump(380, 90, 0.12),
        Tone(1900, 420, 0.1, buzz=2, at=(0, 0.03, 0.06), gain=0.4),
        Noise(5200, 1200, 0.16),
    ),
}
STRAFE = {EventKind.WINDUP: _SPOOLING, EventKind.STRIKE: FAN[EventKind.STRIKE]}
DIVE = {
    EventKind.WINDUP: DODGE_TELL.of(_THROAT.sings(1.2, 2.8, 0.05, AH, EE, rise=0.65, gain=1.3, flutter=24)),
    EventKind.STRIKE: _LOUD.of(
        Thump(200, 60, 0.18),
        Noise(4600, 400, 0.35, octaves=1.5, rise=0.05, hold=0.25),
        Tone(1700, 480, 0.25, buzz=3, hold=0.3, gain=0.35),
    ),
}
