"""Turns a recipe into samples."""

from __future__ import annotations

import zlib

import numpy as np
from numpy.typing import NDArray

from kickback.core.sound import Noise, Sound
from kickback.view.audio.layers import Wave, fast_length, frequencies, render_layer
from kickback.view.audio.mixer import FULL_SCALE, RATE

# Indexed by variant, then clear (0) or muffled (1), then frame.
Takes = NDArray[np.int16]

CEILING = 0.6  # no sound peaks higher, which leaves room for the others
_PITCH_STEP = 0.035  # between neighbouring variants
_RUMBLE = 28.0  # hertz; anything lower only wastes headroom
_MUFFLE = 1200.0  # hertz
_WASH = 0.18  # the strength of the tail against the sound itself
_ECHOES = ((0.023, 0.1), (0.061, -0.08), (0.113, 0.06))  # seconds and strength, off the nearest walls
_INAUDIBLE = 0.002  # of the peak
_FADE = 480  # frames


def synthesize(sound: Sound) -> Takes:
    """Every take of a sound. The same recipe always gives the same samples."""
    if not sound.layers or sound.variants < 1:
        raise ValueError(f"A sound needs at least one layer and one variant: {sound}")
    random = np.random.default_rng(zlib.crc32(repr(sound.layers).encode()))
    tunings = [1 + _PITCH_STEP * (index - (sound.variants - 1) / 2) for index in range(sound.variants)]
    dry = np.stack([_saturate(_stack_layers(sound, tuning, random), sound.drive) for tuning in tunings])

    room = _room(sound.tail, random)
    length = fast_length(dry.shape[1] + len(room) + _FADE)
    bins = frequencies(length)
    spectra = np.fft.rfft(dry, length) * (np.fft.rfft(room, length) * _high_pass(bins, _RUMBLE))
    muffle = (1 - _high_pass(bins, _MUFFLE)) ** 2
    takes = np.fft.irfft(np.stack([spectra, spectra * muffle], axis=1)).astype(np.float32, copy=False)

    for pair in takes:
        pair *= min(10 ** ((sound.level - loudness(pair[0])) / 20), CEILING / np.abs(pair).max())
    return np.rint(_trim(takes) * FULL_SCALE).astype(np.int16)


def loudness(wave: Wave) -> float:
    """Decibels below full scale in the loudest tenth of a second, discounting bass as the ear does."""
    window = RATE // 10
    length = fast_length(len(wave) + window)
    heard = np.fft.irfft(np.fft.rfft(wave, length) * _high_pass(frequencies(length), 150.0))
    energy = np.cumsum(heard**2, dtype=np.float64)
    loudest = max(energy[window - 1], (energy[window:] - energy[:-window]).max())
    return float(10 * np.log10(loudest / window))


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


def _room(tail: float, random: np.random.Generator) -> Wave:
    """An impulse response: the sound itself, a few echoes, and a wash that darkens as it dies."""
    if not tail:
        return np.ones(1, np.float32)
    room = render_layer(Noise(3600, 1100, tail, octaves=4.0, rise=0.02), 1.0, random)
    room *= _WASH / np.sqrt(np.sum(room**2))
    for delay, strength in _ECHOES:
        if delay < tail / 4:
            room[round(delay * RATE)] += strength
    room[0] = 1
    return room


def _high_pass(bins: Wave, corner: float) -> NDArray[np.complex64]:
    """A one-pole filter's response. It is causal, so nothing leaks ahead of an onset."""
    return np.asarray(1j * bins / (1j * bins + corner), np.complex64)


def _trim(takes: Wave) -> Wave:
    """Cuts the silence off the end and fades to zero there, so that a voice ends without a click."""
    heights = np.abs(takes[:, 0]).max(axis=0)
    end = int(np.flatnonzero(heights > heights.max() * _INAUDIBLE)[-1]) + _FADE
    takes = takes[..., :end]
    takes[..., -_FADE:] *= np.linspace(1, 0, _FADE, dtype=np.float32)
    return takes
