"""Menus, and the turns of a run."""

from kickback.core.sound import BELL, CHIME, Click, Group, Noise, Ring, Sound, Thump, Tone
from kickback.sim.events import EventKind

MENU_MOVE = Sound(Group.INTERFACE, level=-31).of(Click(3200), Thump(520, 330, 0.04), Ring(1760, 0.07, BELL))
MENU_SELECT = Sound(Group.INTERFACE, level=-24, tail=0.3, variants=1).of(
    Click(2600),
    Thump(260, 110, 0.1),
    Ring(880, 0.2, CHIME, gain=0.6),
    Ring(1320, 0.35, CHIME, at=0.06, gain=0.6),
)

_FANFARE = Sound(Group.INTERFACE, level=-20, drive=1.5, tail=1.1, variants=1)


RUN_SOUNDS: dict[EventKind, Sound | None] = {
    EventKind.WAVE_START: _FANFARE.of(
        Thump(130, 44, 0.5, at=(0, 0.22)),
        Noise(900, 250, 0.2, at=(0, 0.22), gain=0.5),
        Tone(110, 110, 0.7, buzz=4, at=0.22, rise=0.06, hold=0.25, gain=0.5),
        Tone(156, 165, 0.7, buzz=3, at=0.22, rise=0.06, hold=0.25, gain=0.4),
    ),
    EventKind.WAVE_CLEAR: _FANFARE.of(
        Thump(150, 55, 0.35),
        *(Ring(pitch, 0.9, CHIME, at=0.09 * step) for step, pitch in enumerate((440, 659, 880))),
        Noise(3000, 8000, 0.5, rise=0.18, gain=0.1),
    ),
    EventKind.VICTORY: _FANFARE.of(
        Thump(140, 55, 0.5, at=(0, 0.48), gain=1.5),
        *(Ring(pitch, 1.0, CHIME, at=0.12 * step) for step, pitch in enumerate((440, 554, 659, 880, 1109))),
        *(Tone(pitch, pitch, 1.2, buzz=3, at=0.48, hold=0.4, gain=0.4) for pitch in (110, 165, 277)),
    ),
    EventKind.RETRY: Sound(Group.INTERFACE, level=-25, tail=0.3, variants=1).of(
        Click(2400, at=(0, 0.14)),
        Noise(400, 3000, 0.04, rise=0.13, gain=0.6),
        Thump(220, 80, 0.15, at=0.14),
        Ring(660, 0.3, CHIME, at=0.14, gain=0.5),
    ),
    EventKind.CHECKPOINT: Sound(Group.CONFIRM, level=-22, drive=1.5, tail=0.4, variants=1).of(
        Click(4000, gain=0.5),
        Thump(220, 110, 0.12),
        Ring(988, 0.25, CHIME),
        Ring(1480, 0.45, CHIME, at=0.08),
    ),
    EventKind.MARK: Sound(Group.CONFIRM, level=-27, variants=1).of(
        Click(3400, at=(0, 0.07)),
        Thump(420, 240, 0.05),
        Ring(1175, 0.2, BELL, at=0.07, gain=0.7),
    ),
    # Heard over and over in practice, so it is short and soft.
    EventKind.RECALL: Sound(Group.CONFIRM, level=-27, variants=1).of(
        Thump(300, 120, 0.09),
        Noise(3600, 600, 0.16, gain=0.6),
        Ring(784, 0.22, CHIME, at=0.04, gain=0.5),
    ),
}
