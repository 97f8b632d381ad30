"""Sounds as plain data: a few layers, and how they are mixed. Pitches are in hertz, times in seconds."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field, replace
from enum import IntEnum, auto
from typing import Final

# The resonances of a material, as multiples of its lowest.
STEEL: Final = (1.0, 1.59, 2.14, 2.65, 3.51, 4.47, 5.83)
STONE: Final = (1.0, 1.31, 1.83, 2.37, 3.19)
BELL: Final = (1.0, 2.0, 2.76, 4.07, 5.4)
CHIME: Final = (1.0, 1.004, 2.0, 3.0, 4.01)
WOOD: Final = (1.0, 1.47, 2.57, 4.64)
GLASS: Final = (1.0, 2.32, 4.25, 6.63)
PIPE: Final = (1.0, 3.0, 5.0, 7.0)

# The formants of a vowel.
AH: Final = (730.0, 1090.0, 2440.0)
EE: Final = (300.0, 2290.0, 3010.0)
EH: Final = (530.0, 1840.0, 2480.0)
OH: Final = (450.0, 800.0, 2600.0)
OO: Final = (300.0, 680.0, 2240.0)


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


@dataclass(frozen=True)
class Choir(Layer):
    """Singers shut in a metal pipe: two to each note of a chord, gliding together from vowel to vowel."""

    pitch: float
    end_pitch: float
    decay: float
    vowels: tuple[tuple[float, ...], ...] = (OO,)
    _: KW_ONLY
    chord: tuple[float, ...] = (1.0, 1.5)  # as multiples of the pitch
    size: float = 1.0  # of the throat and the pipe, where a man is 1
    breath: float = 0.2  # 0 is clear and 1 is hoarse


class Group(IntEnum):  # Whole numbers are quicker to look up.
    """Which voices a sound competes for, and where it is heard."""

    # In the head of the player that the event names, and in the world for everyone else.
    GUN = auto()
    HANDS = auto()  # cut short when another gun is drawn
    BODY = auto()
    CONFIRM = auto()  # what a blow achieved
    # In the world.
    TELL = auto()  # wind-ups, which carry farther than anything else
    ENEMY = auto()
    CHATTER = auto()  # enemies' murmurs and steps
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
    tail: float = 0.0  # how long it rings on, whatever the room
    variants: int = 3  # takes, each with its own pitch and noise
    layers: tuple[Layer, ...] = ()
    beats: tuple[tuple[float, Sound], ...] = field(default=(), repr=False)

    def of(self, *layers: Layer) -> Sound:
        """The same sound with these layers added."""
        return replace(self, layers=self.layers + layers)

    def louder(self, decibels: float) -> Sound:
        return replace(self, level=self.level + decibels)

    def then(self, share: float, beat: Sound) -> Sound:
        """The same sound, and another after this share of the time that its reload, shot or wind-up takes."""
        if not 0.0 < share <= 1.0:
            raise ValueError(f"A beat comes at a share of its action, above 0 and up to 1, not at {share}")
        return replace(self, beats=(*self.beats, (share, beat)))


@dataclass(frozen=True, kw_only=True)
class Voice:
    """All that a kind of enemy says, apart from its attacks."""

    spawn: Sound
    idle: Sound
    hurt: Sound
    death: Sound
    step: Sound | None  # or a wingbeat
    footfalls: int = 2  # in each stride


@dataclass(frozen=True, kw_only=True)
class Surface:
    """How a material answers feet and bullets."""

    step: Sound
    land: Sound
    impact: Sound
    scrape: Sound  # the drone of a slide


@dataclass(frozen=True, kw_only=True)
class Room:
    """How a place answers every sound in it."""

    decay: float
    wet: float  # the strength of its answer, against the sound's own
    brightness: float  # the share of `decay` for which treble lasts
    echoes: tuple[float, ...] = ()  # when distinct ones return
    metal: float = 0.0  # how strongly its walls ring
    roofed: tuple[str, str] | None = None  # the ids of what it becomes under a roof: narrow, and wide
