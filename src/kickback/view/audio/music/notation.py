"""Reads a section's lines and chords into notes. Every mistake is named with its bar."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import Final, NamedTuple, TypeVar

from kickback.core.score import Part, Score, Section, Struck, Track
from kickback.formats.errors import InputError, unknown
from kickback.view.audio.music.harmony import ACCIDENTALS, OCTAVE, Chord, Key, read_key

PULSES: Final = 24  # In a beat, which lets it divide into eight or into triplets.

_STEP: Final = re.compile(r"[-.xo]!?|/?(?:[#b]?[1-7]|[A-ERTFX])[',]*[!?]?|(?P<stray>\S)")
_REPEAT: Final = re.compile(r"(.*?)(?:\*\s*([1-9]\d?))?\s*", re.DOTALL)
_FORCES: Final = {"!": 1.3, "?": 0.55, "o": 0.4}
_NEVER_SOFTER: Final = (Track.OVERDRIVE, Track.HUM, Track.HURRIED_HUM)
_HOLD, _REST = "-", "."

_Step = TypeVar("_Step")


class Note(NamedTuple):
    start: int  # In pulses.
    length: int
    part: str
    pitch: int  # 0 for a drum.
    force: float
    slide: int  # Semitones away from which it glides in.
    gain: float = 0.0  # Decibels: its part's and its section's.


class Passage(NamedTuple):
    length: int
    notes: list[Note]


def read_section(score: Score, name: str, section: Section) -> Passage:
    key, bar = read_key(score.key), score.beats * PULSES
    with _naming(f"section {name}, chords"):
        chords = [step for steps in _bars(section.chords, bar, partial(_chords, key)) for step in steps]
    lines, fill, notes = dict(section.lines), dict(section.fill), []
    for part_name in {**lines, **fill}:
        if part_name not in score.band:
            raise InputError(f"section {name}: {unknown('part', part_name, score.band)}")
        part, count = score.band[part_name], len(chords) // bar
        with _naming(f"section {name}, {part_name}"):
            bars = _bars(lines.get(part_name, _REST), bar, partial(_steps, part))
            if count % len(bars):
                raise InputError(f"bar {len(bars)}: the line ends here, which does not divide {count} bars")
            bars *= count // len(bars)
        if part_name in fill:
            with _naming(f"section {name}, the ending for {part_name}"):
                last = _bars(fill[part_name], bar, partial(_steps, part))
                if len(last) > count:
                    raise InputError(f"bar {count + 1}: the section has only {count} bars")
                bars[-len(last) :] = last
        played = _notes([step for steps in bars for step in steps], chords, key, part_name, part)
        gain = part.gain + (0.0 if part.track in _NEVER_SOFTER else section.gain)
        notes += [note._replace(gain=gain) for note in played]
    return Passage(len(chords), notes)


def form_of(score: Score) -> list[str]:
    names = score.form.split()
    for name in names or [""]:
        if name not in score.sections:
            raise InputError(f"the form: {unknown('section', name, score.sections)}")
    return names


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}, {error}") from None


def _bars(text: str, pulses: int, read: Callable[[str], list[tuple[_Step, _Step]]]) -> list[list[_Step]]:
    """An entry for each pulse. `read` gives each step of a bar, and what fills the pulses after it."""
    bars: list[list[_Step]] = []
    for written in text.split("|"):
        repeat = _REPEAT.fullmatch(written)
        assert repeat is not None
        try:
            steps = read(repeat[1])
            if not steps or pulses % len(steps):
                raise InputError(f"{len(steps)} steps do not divide the bar evenly: {written.strip()!r}")
        except InputError as error:
            raise InputError(f"bar {len(bars) + 1}: {error}") from None
        gap = pulses // len(steps) - 1
        bars += [[each for step, after in steps for each in (step, *[after] * gap)]] * int(repeat[2] or 1)
    return bars


def _chords(key: Key, text: str) -> list[tuple[Chord, Chord]]:
    return [(chord, chord) for chord in map(key.chord, text.split())]


def _steps(part: Part, text: str) -> list[tuple[str, str]]:
    is_drum = isinstance(part.instrument, Struck) and part.instrument.pitch is None
    steps = []
    for match in _STEP.finditer(text):
        step = match[0]
        if match["stray"] or (step[0] not in (_HOLD, _REST) and (step[0] in "xo") != is_drum):
            wanted = "x, x!, o or ." if is_drum else "1 to 7, R, T, F, X, A to E, - or ."
            raise InputError(f"{step!r} is not a step for this part; write {wanted}")
        steps.append((step, _HOLD))
    return steps


def _notes(steps: Sequence[str], chords: Sequence[Chord], key: Key, name: str, part: Part) -> list[Note]:
    notes: list[Note] = []
    starts = [pulse for pulse, step in enumerate(steps) if step[0] != _HOLD]
    for start, end in pairwise([*starts, len(steps)]):
        step = steps[start]
        if step[0] == _REST:
            continue
        # A held note of the chord is played again when the chord changes.
        held = range(start + 1, end) if step.lstrip("/")[0].isupper() else ()
        changes = [pulse for pulse in held if chords[pulse] != chords[pulse - 1]]
        for begins, ends in pairwise([start, *changes, end]):
            for pitch in _pitches(step, key, chords[begins], key.tonic(part.octave)):
                slide = notes[-1].pitch - pitch if step[0] == "/" and notes else 0
                notes.append(Note(begins, ends - begins, name, pitch, _FORCES.get(step[-1], 1.0), slide))
    return notes


def _pitches(step: str, key: Key, chord: Chord, tonic: int) -> list[int]:
    tonic += OCTAVE * (step.count("'") - step.count(","))
    symbol = step.strip("/',!?")
    if symbol in "xo":
        return [0]
    if symbol[-1].isdigit():
        return [tonic + key.mode[int(symbol[-1]) - 1] + ACCIDENTALS[symbol[:-1]]]
    if symbol in "RTF":
        return [chord.bass(tonic) + chord.intervals["RTF".index(symbol)]]
    voiced = chord.voiced(tonic)
    if symbol == "X":
        return voiced
    octaves, index = divmod("ABCDE".index(symbol), len(voiced))
    return [voiced[index] + OCTAVE * octaves]
