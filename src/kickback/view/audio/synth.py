"""Turns a recipe into samples."""

from __future__ import annotations

import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kickback.core.sound import Noise, Sound
from kickback.view.audio.layers import Wave, fast_length, filled_in, frequencies, render_layer
from kickback.view.audio.mixer import FULL_SCALE, RATE, Sample

Takes = NDArray[np.int16]  # indexed by variant, then frame

CEILING = 0.6  # no sound peaks higher, which leaves room for the others
_PITCH_STEP = 0.035  # between neighbouring variants
_RUMBLE = 28.0  # hertz; anything lower only wastes headroom
_WASH = 0.18  # the strength of the tail against the sound itself
_ECHOES = ((0.023, 0.1), (0.061, -0.08), (0.113, 0.06))  # seconds and strength, off the nearest walls
_INAUDIBLE = 0.01  # of the peak
_ONSET = 0.1  # of the peak
_FADE = 480  # frames
_BASS = 150.0  # hertz below which the ear discounts it
_TENTH = RATE // 10
_BLOCK = 48  # frames whose energy is summed as one
_COARSE = 16  # frames that are averaged into one, where only bass matters
_TAILS_KEPT = 4


def synthesize(sound: Sound) -> Takes:
    """Every take of a sound. The same recipe always gives the same samples."""
    if not sound.layers or sound.variants < 1:
        raise ValueError(f"A sound needs at least one layer and one variant: {sound}")
    random = np.random.default_rng(zlib.crc32(repr(sound.layers).encode()))
    tunings = [1 + _PITCH_STEP * (index - (sound.variants - 1) / 2) for index in range(sound.variants)]
    takes = np.stack([_saturate(_stack_layers(sound, tuning, random), sound.drive) for tuning in tunings])
    takes = _in_blocks(_with_tail(takes, sound.tail) if sound.tail else takes)
    takes -= filled_in(_below(_RUMBLE, takes), _COARSE)

    gains = np.minimum(10 ** ((sound.level - _loudest(takes)) / 20), CEILING / np.abs(takes).max(axis=1))
    takes *= (gains * FULL_SCALE).astype(np.float32)[:, None]
    return np.rint(_trim(takes)).astype(np.int16)


def loudness(wave: Wave) -> float:
    """Decibels below full scale in the loudest tenth of a second, discounting bass as the ear does."""
    return float(_loudest(_in_blocks(wave[None]))[0])


def onset(sample: Sample) -> float:
    """The seconds before it first reaches a tenth of its peak."""
    heights = np.abs(sample)
    return float(np.argmax(heights > _ONSET * heights.max()) / RATE)


def _loudest(takes: Wave) -> NDArray[np.float64]:
    """What a one-pole filter passes and what it stops add up in power, so the bass can be taken away."""
    blocks = takes.reshape(len(takes), -1, _BLOCK)
    bass = _below(_BASS, takes).reshape(len(takes), -1, _BLOCK // _COARSE)
    energy = np.einsum("ijk,ijk->ij", blocks, blocks) - _COARSE * np.einsum("ijk,ijk->ij", bass, bass)
    window = np.ones(_TENTH // _BLOCK)
    return np.array([10 * np.log10(np.convolve(row, window).max() / _TENTH) for row in energy])


def _in_blocks(takes: Wave) -> Wave:
    """With silence after them, in which filters can settle."""
    padded = np.zeros((len(takes), (takes.shape[1] + 2 * _FADE) // _BLOCK * _BLOCK), np.float32)
    padded[:, : takes.shape[1]] = takes
    return padded


def _below(corner: float, takes: Wave) -> Wave:
    """Through a one-pole low pass, with one frame for every `_COARSE`. Nothing leaks ahead of an onset."""
    coarse = np.einsum("ijk->ij", takes.reshape(len(takes), -1, _COARSE)) / _COARSE
    length = fast_length(coarse.shape[1])
    response = corner / (corner + 1j * frequencies(length) / _COARSE)
    # NumPy keeps to single precision, which is quicker, only in a transform that it also scales.
    low = np.fft.irfft(np.fft.rfft(coarse, length, norm="ortho") * response, norm="ortho")
    return np.asarray(low[:, : coarse.shape[1]], np.float32)


def _with_tail(takes: Wave, tail: float) -> Wave:
    length = fast_length(takes.shape[1] + len(_room(tail)))
    spectra = np.fft.rfft(takes, length, norm="ortho")
    spectra *= np.fft.rfft(_room(tail), length, norm="forward") * np.float32(length)
    return np.asarray(np.fft.irfft(spectra, norm="ortho"), np.float32)


def _stack_layers(sound: Sound, tuning: float, random: np.random.Generator) -> Wave:
    strikes = [
        (round(start * RATE), render_layer(layer, tuning, random))
        for layer in sound.layers
        for start in (layer.at if isinstance(layer.at, tuple) else (layer.at,))
    ]
    stack = np.zeros(max(start + len(wave) for start, wave in strikes), np.float32)
    for start, wave in strikes:
        stack[start : start + len(wave)] += wave
    return stack


def _saturate(wave: Wave, drive: float) -> Wave:
    return np.asarray(np.tanh(wave * (drive / np.abs(wave).max())), np.float32)


@lru_cache(maxsize=_TAILS_KEPT)
def _room(tail: float) -> Wave:
    """An impulse response: the sound itself, a few echoes, and a wash that darkens as it dies."""
    room = render_layer(Noise(3600, 1100, tail, octaves=4.0, rise=0.02), 1.0, np.random.default_rng(0))
    room *= _WASH / np.sqrt(np.sum(room**2))
    for delay, strength in _ECHOES:
        if delay < tail / 4:
            room[round(delay * RATE)] += strength
    room[0] = 1
    return room


def _trim(takes: Wave) -> Wave:
    """Cuts the silence off the end and fades to zero there, so that a voice ends without a click."""
    heights = np.abs(takes).max(axis=0)
    end = int(np.flatnonzero(heights > heights.max() * _INAUDIBLE)[-1]) + _FADE
    takes = takes[:, :end]
    takes[:, -_FADE:] *= np.linspace(1, 0, _FADE, dtype=np.float32)
    return takes
