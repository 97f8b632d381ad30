"""Music as plain data: instruments, the lines that they play, and the order of the sections.

Pitches are in hertz and times in seconds. docs/music.md explains how lines and chords are written.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, auto

from kickback.core.sound import Layer

Lines = Mapping[str, str]  # What each part plays, by its name in the band.


class Track(Enum):
    """Parts are recorded together on one of these, and each is faded in and out alone."""

    HARMONY = auto()  # By itself between waves, so it must be music alone.
    DRUMS = auto()  # By themselves for a wave's last enemy.
    BASS = auto()
    LEAD = auto()
    OVERDRIVE = auto()
    HUM = auto()
    HURRIED_HUM = auto()  # As OVERDRIVE runs out.


class Stinger(Enum):
    CLEAR = auto()
    VICTORY = auto()
    DEATH = auto()


class Shape(Enum):
    SINE = auto()
    SAW = auto()
    SQUARE = auto()
    PULSE = auto()  # A narrow one, which is reedy.


@dataclass(frozen=True, kw_only=True)
class Instrument:
    level: float  # One note's loudest tenth of a second, in decibels below full scale.
    pan: float = 0.0  # -1 is left and 1 is right.
    width: float = 0.0  # How far its voices spread, from 0 to 1.
    drive: float = 0.0  # Saturation: 1 is warm and 8 is a guitar's amplifier.
    bottom: float = 0.0  # What is below this is cut: rumble only wastes headroom.
    reverb: float = 0.0  # The plate's strength against the note's own.
    echo: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Synth(Instrument):
    """Oscillators, then a low-pass filter, the drive, and a body that colours the result."""

    shape: Shape = Shape.SAW
    ranks: tuple[tuple[float, float], ...] = ((1.0, 1.0),)  # Multiples of the pitch, in halves; strengths.
    voices: int = 1
    detune: float = 0.0  # Cents either way, among the voices.
    cutoff: float = 4000.0  # Where the filter rests.
    sweep: float = 0.0  # Octaves above that at which it starts; from below, it swells.
    sweep_time: float = 0.1
    resonance: float = 0.8
    body: tuple[tuple[float, float], ...] = ()  # Formants, and the decibels that each adds or takes.
    top: float = 9000.0  # Above this the body passes little.
    attack: float = 0.003
    decay: float = 0.3  # In which it falls most of the way to `sustain`.
    sustain: float = 1.0
    release: float = 0.04
    gate: float = 1.0  # The share of its written length for which a note is held.
    vibrato: float = 0.0  # Cents. It grows as a note is held.
    scoop: float = 0.0  # Semitones below from which each note arrives.


@dataclass(frozen=True, kw_only=True)
class Struck(Instrument):
    """A drum or a bell, made of the same layers as an effect. It rings out, however long its note."""

    layers: tuple[Layer, ...]
    pitch: float | None = None  # What the layers sound as written, if it can play a tune.
    pumps: bool = False  # The rest of the band ducks under it.


@dataclass(frozen=True)
class Part:
    instrument: Synth | Struck
    track: Track
    octave: int = 4  # Where its degree 1 lies; middle C begins octave 4.
    _: KW_ONLY
    gain: float = 0.0  # Decibels.


@dataclass(frozen=True)
class Section:
    """Written `Section("i | VI | III | VII").of(GROOVE, lead="1 - 3 5").ending(FILL)`."""

    chords: str
    lines: tuple[tuple[str, str], ...] = ()
    fill: tuple[tuple[str, str], ...] = ()
    gain: float = 0.0  # Decibels.

    def of(self, *groups: Lines, **lines: str) -> Section:
        """The same section with these lines added, or in place of those that their parts had."""
        return replace(self, lines=_merged(dict(self.lines), *groups, lines))

    def ending(self, *groups: Lines, **lines: str) -> Section:
        """The same section with these as the last bars of their parts."""
        return replace(self, fill=_merged(*groups, lines))

    def over(self, chords: str) -> Section:
        return replace(self, chords=chords)

    def softer(self, decibels: float) -> Section:
        return replace(self, gain=self.gain - decibels)


@dataclass(frozen=True, kw_only=True)
class Score:
    key: str  # A note and a mode, such as "F# dorian".
    tempo: float  # Beats a minute.
    band: Mapping[str, Part]
    sections: Mapping[str, Section]
    form: str  # The sections' names in order. After the last it begins again.
    stingers: Mapping[Stinger, Section]
    beats: int = 4  # In a bar.
    swing: float = 0.0  # The share of a sixteenth by which every second one is late.
    pump: float = 0.5  # How far the harmony ducks under the kick, from 0 to 1.


def _merged(*groups: Lines) -> tuple[tuple[str, str], ...]:
    return tuple({part: line for group in groups for part, line in group.items()}.items())
