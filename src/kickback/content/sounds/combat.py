"""Tells, blows and their confirmations."""

from kickback.core.sound import BELL, CHIME, OH, Click, Group, Growl, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

# Tells are one language. Every wind-up is one of these, with the attacker's own layers added by `.of(...)`.
_TELL = Sound(Group.TELL, level=-18, drive=1.5, variants=2)
PARRY_TELL = _TELL.of(Click(6000, gain=0.5), Ring(2640, 0.45, BELL, gain=1.2))  # white: a bright ting
DODGE_TELL = _TELL.of(  # gold: two low notes
    Tone(294, 294, 0.05, buzz=2.5, hold=0.07),
    Tone(220, 220, 0.1, buzz=2.5, hold=0.09, at=0.12),
)
GET_OUT_TELL = _TELL.of(Tone(740, 990, 0.05, buzz=1.8, hold=0.13, at=(0, 0.22)))  # red: a double alarm

# Every kill is confirmed in the same way, while the enemy's own voice dies where it stood.
KILL_CONFIRMED = Sound(Group.CONFIRM, level=-17, drive=2.5).of(
    Click(3500),
    Thump(210, 55, 0.22),
    Noise(3200, 700, 0.2, gain=0.6, flutter=55),
    Ring(1320, 0.45, CHIME, at=0.05, gain=0.5),
)


COMBAT_SOUNDS: dict[EventKind, Sound | None] = {
    EventKind.HURT: Sound(Group.BODY, level=-18, drive=4).of(
        Click(1800),
        Thump(180, 45, 0.25),
        Noise(1700, 300, 0.18, gain=0.7, flutter=70),
        Growl(130, 85, 0.25, OH, rasp=0.8, at=0.02, gain=0.7),
    ),
    EventKind.DEATH: Sound(Group.BODY, level=-17, drive=3, variants=1).of(
        Thump(160, 32, 0.9),
        Noise(2600, 150, 0.7, gain=0.7),
        Noise(700, 60, 1.0, hold=0.25, octaves=0.7, gain=0.7, flutter=13),  # No note, as the music has one.
    ),
    # Each weapon brings its own.
    EventKind.FIRE: None,
    EventKind.ALT_FIRE: None,
    EventKind.RELOAD: None,
    EventKind.DRAW: None,
    **dict.fromkeys(
        (EventKind.STROKE, EventKind.CUT, EventKind.SCRAPE, EventKind.RIPOSTE, EventKind.CHARGED)
    ),
    **dict.fromkeys((EventKind.GUARD, EventKind.BLOCK, EventKind.GUARD_BROKEN, EventKind.GUARD_MENDED)),
    EventKind.PELLET: None,  # Heard only when it lands.
    EventKind.IMPACT: None,  # Each surface brings its own.
    EventKind.PUNCH: Sound(Group.BODY, level=-27).of(
        Click(1500, gain=0.4),
        Noise(450, 1900, 0.14, rise=0.05, octaves=1.4),
        Tone(160, 340, 0.1, buzz=2, rise=0.03, gain=0.2),
    ),
    EventKind.PUNCH_HIT: Sound(Group.CONFIRM, level=-18, drive=4).of(
        Click(2200),
        Thump(230, 55, 0.2, gain=1.3),
        Noise(1500, 400, 0.1, gain=0.7),
        Ring(340, 0.25, gain=0.5),
    ),
    EventKind.PARRY: Sound(Group.CONFIRM, level=-15, drive=3, variants=2).of(
        Click(5000),
        Thump(300, 60, 0.2),
        Ring(880, 0.5, gain=0.7),
        Ring(1760, 1.0, BELL, gain=0.7),
        Noise(2500, 8000, 0.35, gain=0.3),
    ),
    EventKind.EXPLOSION: Sound(Group.WORLD, level=-15, drive=7).of(
        Click(2000),
        Thump(150, 34, 0.55, gain=1.3),
        Noise(2200, 160, 0.6, octaves=3.5, gain=1.5),
        Noise(4200, 1400, 0.45, at=0.1, gain=0.12, flutter=31),
    ),
    EventKind.FINISHER: Sound(Group.CONFIRM, level=-15, drive=6, variants=2).of(
        Click(1900, at=(0, 0.05)),
        Thump(190, 36, 0.38, gain=1.5),
        Noise(2600, 260, 0.26, octaves=3, flutter=48),
        Ring(196, 0.35, at=0.05, gain=0.6),
    ),
    EventKind.KICK: Sound(Group.CONFIRM, level=-19, drive=4, variants=2).of(
        Click(1300),
        Thump(170, 52, 0.16, gain=1.3),
        Noise(900, 300, 0.1, gain=0.7),
        Ring(260, 0.14, gain=0.4),
    ),
    EventKind.YANK: Sound(Group.BODY, level=-21, drive=3, variants=2).of(  # A bite, and then the winch.
        Click(2600, at=(0, 0.06)),
        Thump(260, 90, 0.1, at=0.06),
        Ring(520, 0.14, at=0.06, gain=0.6),
        Noise(700, 2800, 0.16, hold=0.1, flutter=60, gain=0.6),
    ),
    # Low and dead, where a hit is high and rings on.
    EventKind.DEFLECT: Sound(Group.CONFIRM, level=-23, drive=3, variants=2).of(
        Click(1400),
        Ring(233, 0.13, gain=1.4),
        Ring(349, 0.07, gain=0.7),
        Noise(2400, 900, 0.09, octaves=0.6, at=0.015, gain=0.2),
    ),
    EventKind.STUN: Sound(Group.ENEMY, level=-24, drive=2.5, variants=2).of(  # A motor winds down.
        Click(3200),
        Tone(620, 140, 0.26, buzz=2.5, hold=0.05, flutter=26),
        Noise(5200, 2600, 0.18, flutter=67, gain=0.35),
    ),
    EventKind.SPAWN: None,  # Each enemy brings its own.
    # Confirmations start with a click, but ring on past the gunshot that would otherwise mask them.
    EventKind.HIT: Sound(Group.CONFIRM, level=-22, drive=2, variants=4).of(
        Click(4000),
        Thump(420, 170, 0.07, gain=0.7),
        Ring(1150, 0.2, hold=0.02),
    ),
    EventKind.HEAD_HIT: Sound(Group.CONFIRM, level=-19, drive=2).of(
        Click(5500),
        Thump(520, 200, 0.07, gain=0.7),
        Ring(1980, 0.4, CHIME, hold=0.02),
        Ring(3100, 0.12, gain=0.5),
    ),
    EventKind.KILL: KILL_CONFIRMED,
    EventKind.FRAG: KILL_CONFIRMED,
    # Each attack brings its own.
    EventKind.WINDUP: None,
    EventKind.STRIKE: None,
    EventKind.CUE: None,  # Each tell has its own.
    EventKind.SNAP: Sound(Group.WORLD, level=-22, drive=2.5, variants=2).of(
        Click(5200),
        Tone(1500, 180, 0.22, buzz=2.5, flutter=38),
        Noise(6000, 2000, 0.12, gain=0.5),
    ),
    EventKind.BURST: Sound(Group.WORLD, level=-26, drive=2.5).of(
        Click(2800),
        Thump(420, 110, 0.1),
        Noise(4200, 1200, 0.22, gain=0.6, flutter=80),
    ),
}
