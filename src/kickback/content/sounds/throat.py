"""What enemies' voices are made from. Each is a machine, whose relay ticks first, with a choir shut inside."""

from dataclasses import KW_ONLY, dataclass
from typing import TypedDict, Unpack

from kickback.core.sound import Choir, Click, Group, Sound

SPAWN = Sound(Group.ENEMY, level=-23, drive=1.3, variants=2).of(Click(2200, gain=0.6))
IDLE = Sound(Group.CHATTER, level=-29, drive=0.8, variants=2).of(Click(2800, gain=0.4))
STEP = Sound(Group.CHATTER, level=-32, drive=1.5).of(Click(1800, gain=0.5))
HURT = Sound(Group.ENEMY, level=-23, drive=1.8, variants=2).of(Click(3000, gain=0.5))
DEATH = Sound(Group.ENEMY, level=-21, drive=1.6, variants=2).of(Click(2400, gain=0.6))


class _Shaping(TypedDict, total=False):
    at: float | tuple[float, ...]
    gain: float
    rise: float
    hold: float
    flutter: float


@dataclass(frozen=True)
class Throat:
    """A kind's own choir, which makes all that it sings known as its own."""

    pitch: float
    _: KW_ONLY
    chord: tuple[float, ...]
    size: float = 1.0
    breath: float = 0.2

    def sings(
        self,
        note: float,
        end_note: float,
        decay: float,
        *vowels: tuple[float, ...],
        **shaping: Unpack[_Shaping],
    ) -> Choir:
        """Notes are multiples of its pitch."""
        return Choir(
            self.pitch * note,
            self.pitch * end_note,
            decay,
            vowels,
            chord=self.chord,
            size=self.size,
            breath=self.breath,
            **shaping,
        )
