"""What is heard when something becomes true, or when it is time to act."""

from kickback.core.sound import BELL, CHIME, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.combat.harm import Tell

FINISH_CUE = Sound(Group.CONFIRM, level=-29, variants=2).of(
    Thump(330, 220, 0.06, gain=0.6),
    Ring(740, 0.12, CHIME),
    Ring(1109, 0.2, CHIME, at=0.055, gain=0.8),
)
# The parry's own ting, a fifth higher and dry: now.
PARRY_WINDOW_CUE = Sound(Group.TELL, level=-19, drive=1.5, variants=2).of(
    Click(7000, gain=0.6),
    Ring(3520, 0.2, BELL),
    Noise(5000, 9000, 0.08, gain=0.25),
)
LASER_LOCK_CUE = Sound(Group.TELL, level=-22, drive=1.5, variants=2).of(
    Click(4500, at=(0, 0.07, 0.14), gain=0.5),
    Tone(1568, 1760, 0.025, buzz=1.2, hold=0.02, at=(0, 0.07, 0.14)),
)
TETHER_CUE = Sound(Group.ENEMY, level=-24, drive=2, variants=2).of(
    Click(3600, gain=0.5),
    Tone(196, 587, 0.18, buzz=2.5, hold=0.08, flutter=42, gain=0.7),
    Ring(1175, 0.25, CHIME, at=0.09, gain=0.6),
)

# The beat before a blow. They differ in register and in rhythm, so that they can be learnt.
_BEAT = Sound(Group.TELL, level=-14, drive=2, variants=2)
BEAT_CUES = {
    Tell.PARRY: _BEAT.of(Click(7000, gain=0.5), Ring(3136, 0.22, CHIME, hold=0.04)),
    Tell.DODGE: _BEAT.of(Tone(196, 185, 0.12, buzz=2.2, hold=0.11), Thump(300, 98, 0.1, gain=0.5)),
    Tell.FLEE: _BEAT.of(Tone(880, 932, 0.035, buzz=1.1, hold=0.05, at=(0, 0.125))),
}
