"""Keys and chords. Pitches are semitones, numbered as in MIDI: 60 is middle C."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from kickback.formats.errors import InputError, unknown

MODES: Final = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "harmonic": (0, 2, 3, 5, 7, 8, 11),
    "hijaz": (0, 1, 4, 5, 7, 8, 10),
}
ACCIDENTALS: Final = {"": 0, "#": 1, "b": -1}
OCTAVE: Final = 12

_NUMERALS: Final = ("I", "II", "III", "IV", "V", "VI", "VII")
_CHORD: Final = re.compile(r"([#b]?)(?:([IV]+|[iv]+)(7|9|sus|)|([1-7]))")
_KEY: Final = re.compile(r"([A-G])([#b]?) (\w+)")
_MINOR_THIRD, _MAJOR_THIRD, _FOURTH, _FIFTH = 3, 4, 5, 7
_EXTENSIONS: Final = {"7": 6, "9": 8}  # Steps of the mode above the root.


class Chord(NamedTuple):
    root: int  # Above the tonic.
    intervals: tuple[int, ...]  # Above the root: itself, the third, the fifth, and any more.

    def bass(self, tonic: int) -> int:
        return _near(tonic, self.root)

    def voiced(self, tonic: int) -> list[int]:
        """Every chord is folded into the same octave, so common tones stay and the others move by step."""
        return sorted(_near(tonic, self.root + interval) for interval in self.intervals)


class Key(NamedTuple):
    note: int  # Above C.
    mode: tuple[int, ...]

    def tonic(self, octave: int) -> int:
        return OCTAVE * (octave + 1) + self.note

    def above_tonic(self, steps: int) -> int:
        octaves, step = divmod(steps, len(self.mode))
        return OCTAVE * octaves + self.mode[step]

    def chord(self, name: str) -> Chord:
        match = _CHORD.fullmatch(name)
        if match is None or (match[2] or "I").upper() not in _NUMERALS:
            raise InputError(f"{name!r} is not a chord; write one such as i, IV, bVII, ii7, I9, Vsus or 4")
        accidental, numeral, suffix, digit = match.groups()
        step = int(digit) - 1 if digit else _NUMERALS.index(numeral.upper())
        root = self.mode[step] + ACCIDENTALS[accidental]
        if digit:
            return Chord(root, tuple(self.above_tonic(step + up) - self.mode[step] for up in (0, 2, 4)))
        third = _FOURTH if suffix == "sus" else _MAJOR_THIRD if numeral.isupper() else _MINOR_THIRD
        more = (self.above_tonic(step + _EXTENSIONS[suffix]) - root,) if suffix in _EXTENSIONS else ()
        return Chord(root, (0, third, _FIFTH, *more))


def read_key(name: str) -> Key:
    match = _KEY.fullmatch(name)
    if match is None:
        raise InputError(f"{name!r} is not a key; write a note and a mode, such as 'F# dorian'")
    if match[3] not in MODES:
        raise unknown("mode", match[3], MODES)
    return Key(MODES["major"]["CDEFGAB".index(match[1])] + ACCIDENTALS[match[2]], MODES[match[3]])


def hertz(pitch: float) -> float:
    return float(440.0 * 2.0 ** ((pitch - 69) / OCTAVE))


def _near(tonic: int, above: int) -> int:
    """In the octave that begins a fourth below the tonic."""
    return tonic - _FOURTH + (above + _FOURTH) % OCTAVE
