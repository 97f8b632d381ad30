"""A player's body and its moves. They are heard all the time, so they stay well under the guns."""

from kickback.core.sound import STONE, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

_MOVE = Sound(Group.BODY, level=-28, drive=1.5, variants=2)
_SLAP = (Thump(260, 120, 0.05), Noise(1700, 900, 0.05, octaves=3, gain=0.9))  # A glove on stone.
BUCKLES = Ring(2300, 0.08, at=(0.05, 0.09), gain=0.1)

MOVE_SOUNDS: dict[EventKind, Sound | None] = {
    # Each surface brings its own.
    EventKind.FOOTSTEP: None,
    EventKind.LAND: None,
    EventKind.JUMP: Sound(Group.BODY, level=-31).of(
        Thump(170, 90, 0.08),
        Noise(2200, 1400, 0.04, gain=0.4),
        Noise(500, 1500, 0.16, rise=0.04, gain=0.5),
    ),
    EventKind.AIR_JUMP: Sound(Group.BODY, level=-26, drive=2, variants=2).of(
        Thump(240, 95, 0.12),
        Noise(700, 3400, 0.24, rise=0.015, gain=0.8),
        Tone(330, 660, 0.16, buzz=0.8, gain=0.2),
    ),
    EventKind.SLIDE: _MOVE.of(Thump(130, 60, 0.1), BUCKLES, Noise(1500, 700, 0.2, octaves=3, gain=0.6)),
    EventKind.SLIDE_JUMP: _MOVE.of(Click(2600, gain=0.6), Noise(900, 3800, 0.24, rise=0.03, octaves=1.5)),
    EventKind.DASH: Sound(Group.BODY, level=-23, drive=2.5, variants=2).of(
        Click(1900, gain=0.5),
        Thump(170, 55, 0.16),
        Noise(3600, 500, 0.26, rise=0.025, hold=0.04, gain=1.2),
        Tone(520, 150, 0.2, buzz=1.5, gain=0.15),
    ),
    EventKind.SLAM: Sound(Group.BODY, level=-26, drive=2, variants=2).of(
        Click(2200, gain=0.7),
        Noise(3800, 700, 0.16, rise=0.04, hold=0.08, octaves=1.2),
        Tone(700, 180, 0.16, hold=0.1, gain=0.25),
    ),
    EventKind.SLAM_LAND: Sound(Group.BODY, level=-18, drive=5, variants=2).of(
        Click(1700),
        Thump(150, 36, 0.4, gain=1.4),
        Ring(150, 0.3, STONE, gain=0.7),
        Noise(1800, 220, 0.3, octaves=3),
        Noise(3400, 1800, 0.25, at=0.1, gain=0.12, flutter=37),
    ),
    # The charge, the rope running out, and the claw's bite as it is seen to land.
    EventKind.HOOK: Sound(Group.BODY, level=-23, drive=2.5, variants=2).of(
        Click(3000, at=(0, 0.11)),
        Thump(380, 130, 0.07),
        Noise(1800, 5200, 0.06, hold=0.07, octaves=1, gain=0.5, flutter=110),
        Thump(260, 110, 0.08, at=0.11, gain=0.7),
        Ring(1040, 0.24, at=0.11, gain=0.8),
    ),
    EventKind.HOOK_MISS: Sound(Group.BODY, level=-27, drive=2, variants=2).of(
        Click(3000, at=(0, 0.36)),
        Thump(380, 130, 0.07),
        Noise(1800, 4600, 0.08, hold=0.12, octaves=1, gain=0.4, flutter=110),
        Noise(3600, 1400, 0.05, at=0.2, hold=0.11, octaves=1, gain=0.25, flutter=70),
        Ring(620, 0.08, at=0.36, gain=0.4),
    ),
    EventKind.UNHOOK: _MOVE.of(
        Click(3800, at=(0, 0.16), gain=0.7),
        Ring(1560, 0.1, gain=0.5),
        Noise(4200, 1500, 0.08, hold=0.07, octaves=1.2, gain=0.5, flutter=80),
    ),
    EventKind.LATCH: Sound(Group.BODY, level=-24, drive=3, variants=2).of(
        Click(2400, at=(0, 0.06)),
        Thump(170, 60, 0.16),
        Ring(430, 0.2, gain=0.6),
        Ring(1300, 0.08, at=0.06, gain=0.4),
    ),
    EventKind.VAULT: _MOVE.of(*_SLAP, BUCKLES, Noise(600, 1900, 0.16, at=0.03, rise=0.07, gain=0.45)),
    EventKind.CLIMB: _MOVE.of(
        *_SLAP,
        BUCKLES,
        Noise(900, 2200, 0.14, at=0.04, rise=0.08, gain=0.35, flutter=47),
        Thump(150, 75, 0.08, at=0.2, gain=0.6),
    ),
    EventKind.WALL_CLIMB: _MOVE.of(
        Thump(190, 85, 0.07, at=(0, 0.11, 0.21)),
        Noise(1500, 2600, 0.08, at=(0, 0.11, 0.21), octaves=3, gain=0.6),
    ),
    EventKind.GRAB: _MOVE.of(
        *_SLAP, BUCKLES, Thump(150, 65, 0.12, at=0.045), Noise(1400, 700, 0.06, at=0.045)
    ),
    EventKind.LEAP: _MOVE.of(Thump(190, 100, 0.06), BUCKLES, Noise(500, 1600, 0.2, rise=0.1, gain=0.6)),
    EventKind.WALL_RUN: _MOVE.of(
        Thump(180, 80, 0.08),
        Ring(340, 0.07, STONE, gain=0.5),
        Noise(1400, 3000, 0.18, octaves=2.5, gain=0.6, flutter=53),
    ),
    EventKind.WALL_JUMP: Sound(Group.BODY, level=-26, drive=2, variants=2).of(
        Click(2000, gain=0.5),
        Thump(200, 70, 0.12),
        Ring(280, 0.09, STONE, gain=0.6),
        Noise(600, 2400, 0.2, rise=0.04, gain=0.6),
    ),
}
