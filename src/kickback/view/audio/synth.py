"""Turns a recipe into samples."""

from __future__ import annotations

import zlib
from functools import lru_cache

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
_BASS = 150.0  # hertz below which the ear discounts it
_TENTH = RATE // 10
_BLOCK = 48  # frames whose energy is summed as one
_LENGTHS_KEPT = 16


def synthesize(sound: Sound) -> Takes:
    """Every take of a sound. The same recipe always gives the same samples."""
    if not sound.layers or sound.variants < 1:
        raise ValueError(f"A sound needs at least one layer and one variant: {sound}")
    random = np.random.default_rng(zlib.crc32(repr(sound.layers).encode()))
    tunings = [1 + _PITCH_STEP * (index - (sound.variants - 1) / 2) for index in range(sound.variants)]
    dry = np.stack([_saturate(_stack_layers(sound, tuning, random), sound.drive) for tuning in tunings])

    length = fast_length(dry.shape[1] + len(_room(sound.tail)) + _FADE)
    # NumPy keeps to single precision, which is quicker, only in a transform that it also scales.
    spectra = np.fft.rfft(dry, length, norm="ortho") * _room_response(sound.tail, length)
    filtered = np.fft.irfft(spectra[:, None] * _filters(length), norm="ortho").astype(np.float32, copy=False)

    takes = _trim(filtered[:, :2])
    for pair, heard in zip(takes, filtered[:, 2], strict=True):
        gain = min(10 ** ((sound.level - _loudest(heard)) / 20), CEILING / np.abs(pair).max())
        pair *= gain * FULL_SCALE
    return np.rint(takes).astype(np.int16)


def loudness(wave: Wave) -> float:
    """Decibels below full scale in the loudest tenth of a second, discounting bass as the ear does."""
    length = fast_length(len(wave) + _FADE)
    return _loudest(np.fft.irfft(np.fft.rfft(wave, length) * _filters(length)[2]))


def _loudest(heard: NDArray[np.floating]) -> float:
    blocks = heard[: len(heard) // _BLOCK * _BLOCK].reshape(-1, _BLOCK)
    energy = np.convolve(np.einsum("ij,ij->i", blocks, blocks), np.ones(_TENTH // _BLOCK))
    return float(10 * np.log10(energy.max() / _TENTH))


@lru_cache(maxsize=_LENGTHS_KEPT)
def _filters(length: int) -> NDArray[np.complex64]:
    """Clear, muffled, and as the ear weighs it."""
    bins = frequencies(length)
    muffled = np.square(1 - _high_pass(bins, _MUFFLE))
    return np.stack([np.ones_like(muffled), muffled, _high_pass(bins, _BASS)])


@lru_cache(maxsize=_LENGTHS_KEPT)
def _room_response(tail: float, length: int) -> NDArray[np.complex64]:
    room = np.fft.rfft(_room(tail), length, norm="forward") * np.float32(length)
    return np.asarray(room * _high_pass(frequencies(length), _RUMBLE), np.complex64)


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


@lru_cache(maxsize=_LENGTHS_KEPT)
def _room(tail: float) -> Wave:
    """An impulse response: the sound itself, a few echoes, and a wash that darkens as it dies."""
    if not tail:
        return np.ones(1, np.float32)
    room = render_layer(Noise(3600, 1100, tail, octaves=4.0, rise=0.02), 1.0, np.random.default_rng(0))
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
