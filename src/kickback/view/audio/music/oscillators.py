"""A synthesizer's notes.

One cycle of the wave is filtered, driven and cut off below half the sample rate as a spectrum, once for each
of several cutoffs. A note reads through those tables, so a sweep costs no filter and nothing can alias.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kickback.core.score import Shape, Synth
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE, ear_gains
from kickback.view.audio.music.harmony import OCTAVE, hertz

_CYCLE: Final = 8192  # Entries in a table: enough that the nearest will do.
_CUTOFFS: Final = 10
_HIGHEST: Final = 17_000.0  # Hertz, which leaves room for a slide.
_CONTROL: Final = 32  # Frames for which the pitch and the filter stand still.
_PULSE_WIDTH: Final = 0.22
_VIBRATO_RATE: Final = 5.6  # Hertz.
_VIBRATO_BETWEEN: Final = (0.16, 0.55)  # Seconds over which it grows.
_SLIDE_TIME, _SCOOP_TIME = 0.045, 0.018
_FORMANT_WIDTH: Final = 0.3  # Octaves.
_ROOM_FOR_TELLS: Final = (2640.0, -4.0)  # A dip in every body, where a parry's ting must be heard.
_CENTS: Final = 1200


def play_synth(
    synth: Synth, pitch: int, seconds: float, force: float, slide: int
) -> Generator[None, None, Wave]:
    """Indexed by ear, then frame. It pauses between voices."""
    held = max(seconds * synth.gate, synth.attack)
    times = np.arange(0, (held + synth.release) * RATE, _CONTROL, dtype=np.float32) / np.float32(RATE)
    # Ranks at halves, such as a power chord's fifth, are whole harmonics of the octave below.
    cycles = 2 if any(multiple % 1 for multiple, _ in synth.ranks) else 1
    fundamental = hertz(pitch) / cycles
    tables = _tables(synth, fundamental, cycles, force)
    openness = np.exp(times / np.float32(-synth.sweep_time)) * np.float32((len(tables) - 1) * 0.9999)
    rows = openness.astype(np.int32)[:, None] * np.int32(_CYCLE)
    between = (openness % 1)[:, None]
    speed = np.exp2(_bend(synth, times, slide) / OCTAVE).astype(np.float64) * (fundamental * _CYCLE / RATE)
    travelled, within = (np.cumsum(speed) - speed) * _CONTROL, np.arange(_CONTROL, dtype=np.float32)
    random, flat = np.random.default_rng(pitch), tables.ravel()
    ears = np.zeros((2, len(times), _CONTROL), np.float32)
    yield
    for voice, side in enumerate(np.linspace(-1, 1, synth.voices) if synth.voices > 1 else [0.0]):
        # Uneven gaps, or the voices would all beat in time.
        ratio = 2 ** (synth.detune * side * random.uniform(0.7, 1.0) / _CENTS)
        phase = ((travelled * ratio + random.uniform(0, _CYCLE) * (voice > 0)) % _CYCLE).astype(np.float32)
        index = (phase[:, None] + (speed * ratio).astype(np.float32)[:, None] * within).astype(np.int32)
        index &= _CYCLE - 1
        index += rows
        wave = flat.take(index)
        if synth.sweep:
            wave += (flat[_CYCLE:].take(index) - wave) * between
        pan = synth.pan + synth.width * side * (-1 if pitch % 2 else 1)
        for ear, gain in zip(ears, ear_gains(1.0, min(max(pan, -1.0), 1.0)), strict=True):
            ear += wave * np.float32(gain)
        yield
    stereo = ears.reshape(2, -1)
    stereo *= _envelope(synth, held, stereo.shape[1])
    return stereo


def _tables(synth: Synth, fundamental: float, cycles: int, force: float) -> Wave:
    """From the filter at rest to the filter as a note begins."""
    count = min(int(_HIGHEST / fundamental), _CYCLE // 8)
    source = np.zeros(count + 1, np.complex64)
    for multiple, strength in synth.ranks:
        stride = round(multiple * cycles)
        source[stride::stride] += strength * _harmonics(synth.shape, count // stride)
    pitches = np.maximum(np.arange(count + 1, dtype=np.float32), 0.5) * np.float32(fundamental)
    octaves = np.linspace(0, synth.sweep * force**0.5, _CUTOFFS if synth.sweep else 1, dtype=np.float32)
    ratio = pitches / (np.float32(synth.cutoff) * np.exp2(octaves)[:, None])
    spectra = source * _low_pass(ratio, synth.resonance) * _low_pass(ratio / 2, 0.7)
    if synth.drive:
        waves = np.fft.irfft(spectra, _CYCLE, norm="ortho")
        driven = np.tanh(waves * (synth.drive / np.abs(waves).max()))
        spectra = np.fft.rfft(driven, norm="ortho")[:, : count + 1]
        spectra[:, 0] = 0
    decibels = sum(
        gain * np.exp(-np.square(np.log2(pitches / formant) / _FORMANT_WIDTH))
        for formant, gain in (*synth.body, _ROOM_FOR_TELLS)
    )
    spectra *= 10 ** (decibels / 20) * _low_pass(pitches / synth.top, 0.7)
    return np.fft.irfft(spectra, _CYCLE, norm="ortho").astype(np.float32, copy=False)


def _harmonics(shape: Shape, count: int) -> NDArray[np.complex64]:
    numbers = np.arange(1, count + 1, dtype=np.float32)
    strengths = {
        Shape.SINE: numbers == 1,
        Shape.SAW: 1 / numbers,
        Shape.SQUARE: numbers % 2 / numbers,
        Shape.PULSE: np.sin(numbers * np.pi * _PULSE_WIDTH) / numbers,
    }
    return np.asarray(-1j * strengths[shape], np.complex64)


def _low_pass(ratio: NDArray[np.floating], resonance: float) -> Wave:
    """Two poles, without their phase: tables in step can be blended with no notches between them."""
    return np.asarray(1 / np.hypot(1 - ratio * ratio, ratio / resonance), np.float32)


def _bend(synth: Synth, times: Wave, slide: int) -> Wave:
    """Semitones from the note's own pitch."""
    arrival = slide * np.exp(times / -_SLIDE_TIME) if slide else -synth.scoop * np.exp(times / -_SCOOP_TIME)
    depth = np.interp(times, _VIBRATO_BETWEEN, (0, synth.vibrato / 100))
    return np.asarray(arrival + depth * np.sin(times * (2 * np.pi * _VIBRATO_RATE)), np.float32)


def _envelope(synth: Synth, held: float, frames: int) -> Wave:
    times = np.arange(frames, dtype=np.float32) / np.float32(RATE)
    shape = synth.sustain + (1 - synth.sustain) * np.exp(times * np.float32(-2 / synth.decay))
    rising, falling = max(round(synth.attack * RATE), 1), max(frames - round(held * RATE), 1)
    shape[:rising] *= np.sin(np.linspace(0, np.pi / 2, rising, dtype=np.float32))
    shape[-falling:] *= np.square(np.linspace(1, 0, falling, dtype=np.float32))
    return np.asarray(shape, np.float32)
