"""Sounds as plain data: a few layers, and how they are mixed. Pitches are in hertz, times in seconds."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto
from typing import Final

# The resonances of a material, as multiples of its lowest.
STEEL: Final = (1.0, 1.59, 2.14, 2.65, 3.51, 4.47, 5.83)
STONE: Final = (1.0, 1.31, 1.83, 2.37, 3.19)
BELL: Final = (1.0, 2.0, 2.76, 4.07, 5.4)
CHIME: Final = (1.0, 1.004, 2.0, 3.0, 4.01)

# The formants of a vowel.
AH: Final = (730.0, 1090.0, 2440.0)
EE: Final = (300.0, 2290.0, 3010.0)
OH: Final = (450.0, 800.0, 2600.0)


@dataclass(frozen=True, kw_only=True)
class Layer:
    """One ingredient. It swells for `rise`, stays for `hold`, then dies away over its kind's `decay`."""

    at: float | tuple[float, ...] = 0.0  # when it starts; several times repeat it
    gain: float = 1.0
    rise: float = 0.0
    hold: float = 0.0
    flutter: float = 0.0  # pulses a second, for rattles, motors and wings


@dataclass(frozen=True)
class Click(Layer):
    """The first few milliseconds of a blow."""

    pitch: float
    decay: float = 0.012


@dataclass(frozen=True)
class Thump(Layer):
    """Weight: a sine that drops quickly from one pitch to another."""

    pitch: float
    end_pitch: float
    decay: float


@dataclass(frozen=True)
class Tone(Layer):
    """A pair of detuned, buzzing oscillators that glide: motors, horns and alarms."""

    pitch: float
    end_pitch: float
    decay: float
    _: KW_ONLY
    buzz: float = 1.0  # 0 is a sine and 4 is brass


@dataclass(frozen=True)
class Noise(Layer):
    """A band of noise whose centre glides: blasts, air and grit."""

    pitch: float
    end_pitch: float
    decay: float
    _: KW_ONLY
    octaves: float = 2.0  # the band's width


@dataclass(frozen=True)
class Ring(Layer):
    """A struck object. Its higher modes die sooner."""

    pitch: float
    decay: float
    modes: tuple[float, ...] = STEEL


@dataclass(frozen=True)
class Growl(Layer):
    """A machine's throat: a gliding buzz spoken through a vowel."""

    pitch: float
    end_pitch: float
    decay: float
    vowel: tuple[float, ...] = AH
    _: KW_ONLY
    rasp: float = 0.5  # 0 sings and 1 snarls


class Group(Enum):
    """Which voices a sound competes for, and where it is heard."""

    # In the head of the player that the event names, and in the world for everyone else.
    GUN = auto()
    HANDS = auto()  # one at a time, so that drawing a gun cuts a reload short
    BODY = auto()
    CONFIRM = auto()  # what a blow achieved
    # In the world.
    TELL = auto()  # wind-ups, which carry farther than anything else
    ENEMY = auto()
    WORLD = auto()
    # In everyone's head.
    INTERFACE = auto()


@dataclass(frozen=True, eq=False)
class Sound:
    """A recipe, written `Sound(Group.WORLD, level=-24).of(Click(3000), Ring(900, 0.2))`."""

    group: Group
    _: KW_ONLY
    level: float  # the loudness of its loudest tenth of a second, in decibels below full scale
    drive: float = 1.0  # how hard the layers are saturated together: 1 is gentle and 6 is a gunshot
    tail: float = 0.0  # how long it reverberates
    variants: int = 3  # takes, each with its own pitch and noise
    layers: tuple[Layer, ...] = ()
    beats: tuple[tuple[float, Sound], ...] = field(default=(), repr=False)

    def of(self, *layers: Layer) -> Sound:
        """The same sound with these layers added."""
        return replace(self, layers=self.layers + layers)

    def then(self, share: float, beat: Sound) -> Sound:
        """The same sound, and another after this share of the time that its reload, shot or wind-up takes."""
        if not 0.0 < share <= 1.0:
            raise ValueError(f"A beat comes at a share of its action, above 0 and up to 1, not at {share}")
        return replace(self, beats=(*self.beats, (share, beat)))
