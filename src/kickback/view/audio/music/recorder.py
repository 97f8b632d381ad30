"""Records a score as stems, in steps of a millisecond or two."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final, NamedTuple

import numpy as np

from kickback.core.score import Score, Stinger, Struck, Track
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import FULL_SCALE, RATE, Stem
from kickback.view.audio.music.effects import BLOCK, TAIL, Echo, Plate, Pump, Spectra, overlap, plate_response
from kickback.view.audio.music.notation import PULSES, Note, Passage, form_of, read_section
from kickback.view.audio.music.players import Take, Touch, play

_CEILING: Final = 0.15  # No stem peaks higher: it is rounded off on the way there.
_PUMPED: Final = {Track.HARMONY: 1.0, Track.BASS: 0.9, Track.LEAD: 0.25}  # Shares of the score's pump.
_PUMP_BEATS: Final = 0.7
_ECHO_BEATS: Final = 0.75
_LONGEST_RING: Final = 3 * RATE  # Frames for which any note may outlast its length.
_SIXTEENTH: Final = PULSES // 4
_VARIANTS: Final = 3  # Of a drum that plays sixteenths, so that it is no machine gun.


class _Cue(NamedTuple):
    start: int  # frames
    touch: int  # An index, which is quicker to hash than an instrument.
    gain: float


def record(score: Score, write: Callable[[int, Stem], None]) -> Iterator[float]:
    """Gives `write` the number and the next frames of each `Track`, then each `Stinger`. Yields the share done."""
    sections = {}
    for name in dict.fromkeys(form_of(score)):
        sections[name] = read_section(score, name, score.sections[name])
        yield 0.0
    in_four = replace(score, beats=4)  # Stingers are, whatever the metre of the piece.
    stingers = [read_section(in_four, kind.name.lower(), score.stingers[kind]) for kind in Stinger]
    length, notes = 0, []
    for name in form_of(score):
        notes += [Note(length + note.start, *note[1:]) for note in sections[name].notes]
        length += sections[name].length
        yield 0.0
    pumping = [name for name, part in score.band.items() if getattr(part.instrument, "pumps", False)]
    kicks = [note for note in notes if note.part in pumping and note.force >= 1.0]
    desk = _Desk(score, (yield from plate_response()))

    jobs = []
    for track in Track:
        parts = {name for name, part in score.band.items() if part.track is track}
        own, depth = [note for note in notes if note.part in parts], score.pump * _PUMPED.get(track, 0.0)
        period = _period(own + kicks * bool(depth and own), length, score.beats * PULSES)
        jobs.append((period, desk.mix(Passage(period, own), kicks, depth, looped=True)))
        yield 0.0
    jobs += [(2 * stinger.length, desk.mix(stinger, [], 0.0, looped=False)) for stinger in stingers]
    done, total = 0, sum(desk.frames(pulses) for pulses, _ in jobs)
    for number, (_, blocks) in enumerate(jobs):
        for block in blocks:
            if block is not None:
                write(number, block)
                done += len(block)
            yield min(done / total, 1.0)


def _period(notes: list[Note], length: int, bar: int) -> int:
    """The shortest loop that plays the same, so that a stem that repeats takes less room."""
    bars: list[list[tuple[object, ...]]] = [[] for _ in range(length // bar)]
    for note in notes:
        bars[note.start // bar].append((note.start % bar, *note[1:]))
    return bar * next(count for count in range(1, len(bars) + 1) if bars[count:] + bars[:count] == bars)


class _Desk:
    def __init__(self, score: Score, plate: Spectra) -> None:
        self._score, self._plate = score, plate
        self._beat = round(RATE * 60 / score.tempo)  # In whole frames, so that loops of any length agree.

    def frames(self, pulses: float) -> int:
        return round(pulses * self._beat / PULSES)

    def mix(self, passage: Passage, kicks: list[Note], depth: float, looped: bool) -> Iterator[Stem | None]:
        """Blocks, with None for each pause between. A loop is begun before its start, so its tails wrap round."""
        length = self.frames(passage.length)
        end, first = (length, -TAIL) if looped else (length + TAIL, 0)
        laps = range(-(TAIL + _LONGEST_RING) // length, 1) if looped else range(1)
        touches: dict[Touch, int] = {}
        cues = []
        for count, note in enumerate(note for note in passage.notes if note.start < passage.length):
            start, touch = self._start(note), touches.setdefault(self._touch(note), len(touches))
            gain = note.force * 10 ** (note.gain / 20)
            ends = start + self.frames(note.length) + _LONGEST_RING
            cues += [_Cue(start + lap * length, touch, gain) for lap in laps if ends + lap * length > first]
            if count % 200 == 0:
                yield None
        beats = [self._start(kick) for kick in kicks if kick.start < passage.length]
        pump = Pump(
            [beat + lap * length for lap in (*laps, 1) for beat in beats],
            depth,
            round(_PUMP_BEATS * self._beat),
        )
        plate, echo = Plate(self._plate), Echo(round(_ECHO_BEATS * self._beat))
        band = _Band(list(touches), cues)
        for start in range(first, end, BLOCK):
            ears, sends = np.zeros((2, BLOCK), np.float32), np.zeros((2, BLOCK), np.float32)
            yield from band.play(start, ears, sends)
            plate.add(sends[0], ears)
            echo.add(sends[1], ears)
            pump.apply(start, ears)
            ears = np.tanh(ears * np.float32(1 / _CEILING)) * np.float32(_CEILING * FULL_SCALE)
            if not looped and start + BLOCK > end - RATE:
                ears *= np.clip((end - start - np.arange(BLOCK, dtype=np.float32)) / RATE, 0, 1)
            block = np.empty((BLOCK, 2), np.int16)
            block[:, 0], block[:, 1] = np.rint(ears)
            yield block[: end - start] if start >= 0 else None

    def _start(self, note: Note) -> int:
        late = note.start % (2 * _SIXTEENTH) == _SIXTEENTH
        return self.frames(note.start + late * self._score.swing * _SIXTEENTH)

    def _touch(self, note: Note) -> Touch:
        instrument = self._score.band[note.part].instrument
        if not isinstance(instrument, Struck):
            return Touch(instrument, note.pitch, self.frames(note.length), note.force, note.slide)
        quick = instrument.pitch is None and note.length <= 2 * _SIXTEENTH
        in_bar = note.start % (self._score.beats * PULSES) // _SIXTEENTH
        return Touch(instrument, note.pitch, variant=quick * in_bar % _VARIANTS)


class _Band:
    """Plays cues in order. Each distinct note is made when it is first needed, and dropped after its last."""

    def __init__(self, touches: list[Touch], cues: list[_Cue]) -> None:
        self._touches, self._waiting = touches, deque(sorted(cues))
        self._uses = Counter(cue.touch for cue in cues)
        self._takes: dict[int, Take] = {}
        self._sounding: list[tuple[_Cue, Take]] = []

    def play(self, start: int, ears: Wave, sends: Wave) -> Iterator[None]:
        while self._waiting and self._waiting[0].start < start + BLOCK:
            cue = self._waiting.popleft()
            if cue.touch not in self._takes:
                self._takes[cue.touch] = yield from play(self._touches[cue.touch])
                yield
            self._uses[cue.touch] -= 1
            take = self._takes[cue.touch] if self._uses[cue.touch] else self._takes.pop(cue.touch)
            self._sounding.append((cue, take))
        self._sounding = [
            (cue, take) for cue, take in self._sounding if cue.start + take.ears.shape[1] > start
        ]
        buses: dict[tuple[float, float], Wave] = {}
        for cue, take in self._sounding:
            instrument = self._touches[cue.touch].instrument
            amounts = (instrument.reverb, instrument.echo)
            if amounts not in buses:
                buses[amounts] = np.zeros_like(ears)
            here, there = overlap(cue.start - start, take.ears.shape[1])
            buses[amounts][:, here] += take.ears[:, there] * np.float32(cue.gain * take.scale)
        for amounts, bus in buses.items():
            ears += bus
            sends += (bus[0] + bus[1]) * np.array(amounts, np.float32)[:, None] * np.float32(0.5)
