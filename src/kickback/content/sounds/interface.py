"""Menus, and the turns of a run."""

from kickback.core.sound import BELL, CHIME, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

MENU_MOVE = Sound(Group.INTERFACE, level=-31).of(Click(3200), Thump(520, 330, 0.04), Ring(1760, 0.07, BELL))
MENU_SELECT = Sound(Group.INTERFACE, level=-24, variants=2).of(
    Click(2600),
    Thump(260, 110, 0.1),
    Ring(880, 0.2, CHIME, gain=0.6),
    Ring(1320, 0.35, CHIME, at=0.06, gain=0.6),
)

_FANFARE = Sound(Group.INTERFACE, level=-20, drive=1.5, tail=0.7, variants=1)
_CALL = Sound(Group.INTERFACE, level=-20, drive=1.5, tail=0.7, variants=2)


RUN_SOUNDS: dict[EventKind, Sound | None] = {
    EventKind.WAVE_START: _FANFARE.of(
        Thump(130, 44, 0.5, at=(0, 0.22)),
        Noise(900, 250, 0.2, at=(0, 0.22), gain=0.5),
        Tone(110, 110, 0.7, buzz=4, at=0.22, rise=0.06, hold=0.25, gain=0.5),
        Tone(156, 165, 0.7, buzz=3, at=0.22, rise=0.06, hold=0.25, gain=0.4),
    ),
    # These two have no pitch, as the music rings a chord in its own key.
    EventKind.WAVE_CLEAR: _FANFARE.louder(-2).of(
        Click(2400),
        Thump(170, 50, 0.4),
        Noise(1200, 300, 0.25, gain=0.6),
        Noise(3000, 9000, 0.6, rise=0.12, gain=0.35),
    ),
    EventKind.VICTORY: _FANFARE.of(
        Click(2400, at=(0, 0.48)),
        Thump(140, 50, 0.5, at=(0, 0.48), gain=1.2),
        Noise(600, 6000, 0.04, rise=0.46, gain=0.4),
        Noise(7000, 4000, 1.0, at=0.48, octaves=2.5, gain=0.5),
    ),
    EventKind.ARRIVAL: None,
    EventKind.COUNTDOWN: Sound(Group.INTERFACE, level=-23, drive=1.5, variants=2).of(
        Click(3000),
        Thump(290, 140, 0.09),
        Ring(587, 0.22, CHIME),
    ),
    EventKind.GO: _CALL.of(
        Click(3400),
        Thump(200, 55, 0.3),
        Ring(1175, 0.55, CHIME),
        Noise(900, 7000, 0.35, rise=0.03, gain=0.4),
    ),
    EventKind.PENALTY: Sound(Group.INTERFACE, level=-25, drive=2.0, variants=2).of(
        Click(1500, at=(0, 0.13)),
        Thump(180, 70, 0.11, at=(0, 0.13)),
        Tone(147, 139, 0.25, buzz=4, gain=0.5),
    ),
    # An anvil, struck and left to bounce once.
    EventKind.ROOM_CLEAR: _CALL.of(
        Click(5200, at=(0, 0.16)),
        Thump(240, 70, 0.18),
        Ring(1175, 1.1, BELL),
        Ring(3140, 0.5, BELL, at=(0, 0.16), gain=0.45),
    ),
    EventKind.RALLY: _FANFARE.of(
        Thump(110, 32, 0.8, at=(0, 0.5), gain=1.2),
        Noise(300, 3200, 0.05, rise=0.48, gain=0.5),
        Noise(2400, 200, 0.9, at=0.5, octaves=3, gain=0.6, flutter=17),
    ),
    EventKind.BOSS_DOWN: _FANFARE.louder(2).of(
        Click(2000, at=(0, 0.3, 0.55)),
        Thump(150, 28, 0.9, at=(0, 0.3, 0.55), gain=1.2),
        Noise(6000, 180, 1.6, octaves=3, gain=0.7, flutter=23),
    ),
    EventKind.RETRY: Sound(Group.INTERFACE, level=-25, variants=2).of(
        Click(2400, at=(0, 0.14)),
        Noise(400, 3000, 0.04, rise=0.13, gain=0.6),
        Thump(220, 80, 0.15, at=0.14),
        Ring(660, 0.3, CHIME, at=0.14, gain=0.5),
    ),
    EventKind.CHECKPOINT: Sound(Group.CONFIRM, level=-22, drive=1.5, variants=2).of(
        Click(4000, gain=0.5),
        Thump(220, 110, 0.12),
        Ring(988, 0.25, CHIME),
        Ring(1480, 0.45, CHIME, at=0.08),
    ),
    EventKind.REVIVE: Sound(Group.CONFIRM, level=-22, drive=1.5, variants=2).of(
        Click(3000, gain=0.5),
        Thump(110, 220, 0.16),
        Ring(659, 0.25, CHIME),
        Ring(988, 0.3, CHIME, at=0.08),
        Ring(1319, 0.45, CHIME, at=0.16),
    ),
    EventKind.MARK: Sound(Group.CONFIRM, level=-27, variants=2).of(
        Click(3400, at=(0, 0.07)),
        Thump(420, 240, 0.05),
        Ring(1175, 0.2, BELL, at=0.07, gain=0.7),
    ),
    # Heard over and over in practice, so it is short and soft.
    EventKind.RECALL: Sound(Group.CONFIRM, level=-27, variants=2).of(
        Thump(300, 120, 0.09),
        Noise(3600, 600, 0.16, gain=0.6),
        Ring(784, 0.22, CHIME, at=0.04, gain=0.5),
    ),
}
