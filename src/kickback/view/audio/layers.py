"""The waveform of each kind of layer."""

from __future__ import annotations

from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from kickback.core.sound import Click, Growl, Layer, Noise, Ring, Thump, Tone
from kickback.view.audio.mixer import RATE

Wave = NDArray[np.float32]

_SHORTEST_RISE = 0.0004  # seconds: sharp, but not a step
_GRAIN = 1024  # frames of noise that share one filter
_GRAINS_IN_STOCK = 256
_NOISE_STRENGTH = 0.45  # the deviation at which noise sounds about as strong as a full sine


def render_layer(layer: Layer, tuning: float, random: np.random.Generator) -> Wave:
    """One strike of the layer, with every pitch multiplied by `tuning`."""
    wave: NDArray[np.floating]
    match layer:
        case Click():
            shape = _envelope(layer, layer.decay)
            pitch = np.full(len(shape), layer.pitch * tuning, np.float32)
            wave = 2 * _band_noise(pitch, 2.5, random) + 0.5 * np.sin(_phase(pitch))
        case Thump():
            shape = _envelope(layer, layer.decay)
            fall = np.exp(_times(len(shape)) * (-9.0 / layer.decay))
            wave = np.sin(_phase(tuning * (layer.end_pitch + (layer.pitch - layer.end_pitch) * fall)))
        case Tone():
            shape = _envelope(layer, layer.decay)
            pitch = _glide(layer.pitch, layer.end_pitch, shape) * tuning
            wave = 0.65 * _buzz(pitch, layer.buzz) + 0.35 * _buzz(pitch * 1.008, layer.buzz)
        case Noise():
            shape = _envelope(layer, layer.decay)
            wave = _band_noise(_glide(layer.pitch, layer.end_pitch, shape) * tuning, layer.octaves, random)
        case Ring():
            shape = _envelope(layer, layer.decay)
            wave = _resonate(layer, tuning, len(shape), random)
        case Growl():
            shape = _envelope(layer, layer.decay)
            wave = _speak(layer, _glide(layer.pitch, layer.end_pitch, shape) * tuning, random)
        case _:
            raise TypeError(f"{type(layer).__name__} is not a kind of layer that can be synthesized")
    if layer.flutter:
        wave *= 0.6 + 0.4 * np.cos(_times(len(shape)) * (2 * np.pi * layer.flutter))
    return np.asarray(wave * shape * layer.gain, np.float32)


def fast_length(frames: int) -> int:
    """The next length that Fourier transforms are quick at."""
    step = 1 << max(frames.bit_length() - 3, 1)
    return -(-frames // step) * step


def frequencies(length: int) -> Wave:
    return np.fft.rfftfreq(length, 1 / RATE).astype(np.float32)


def _times(frames: int) -> Wave:
    return np.arange(frames, dtype=np.float32) / np.float32(RATE)


def _ramp(seconds: float) -> Wave:
    frames = round(seconds * RATE)
    return np.arange(frames, dtype=np.float32) / np.float32(max(frames - 1, 1))


@lru_cache(maxsize=8)  # A sound's variants share them.
def _envelope(layer: Layer, decay: float) -> Wave:
    swell, dying = _ramp(max(layer.rise, _SHORTEST_RISE)), _ramp(decay)
    held = np.ones(round(layer.hold * RATE), np.float32)
    return np.concatenate([swell**1.5, held, np.exp(-4 * dying) * (1 - dying)], dtype=np.float32)


def _glide(start: float, end: float, shape: Wave) -> Wave:
    """Pitches that move while the layer is loud, so that none of the glide is lost in its decay."""
    progress = np.cumsum(shape, dtype=np.float32)
    return np.asarray(start * np.exp(progress * np.float32(np.log(end / start) / progress[-1])), np.float32)


def _phase(pitch: Wave) -> Wave:
    return (np.cumsum(pitch, dtype=np.float64) * (2 * np.pi / RATE)).astype(np.float32)


def _buzz(pitch: Wave, depth: float) -> Wave:
    phase = _phase(pitch)
    return np.asarray(np.sin(phase + depth * np.sin(phase)), np.float32)


def _band_noise(centre: Wave, octaves: float, random: np.random.Generator) -> Wave:
    """Overlapping grains of noise, each filtered around the centre pitch at its moment."""
    hop = _GRAIN // 2
    grains = len(centre) // hop + 2
    centres = centre[np.minimum(np.arange(grains, dtype=np.int32) * hop, len(centre) - 1)]
    bins = np.maximum(frequencies(_GRAIN), np.float32(1))
    away = (np.log2(bins) - np.log2(centres)[:, None]) * (2 / octaves)
    band = 1 / ((1 + np.square(away * away)) * np.sqrt(bins))  # Equal power in each octave.
    band *= _GRAIN * _NOISE_STRENGTH / np.sqrt(4 * np.sum(band**2, axis=1, keepdims=True))
    stock, window = _white_grains()
    picks = random.integers(len(stock) - len(bins), size=grains)
    waves = np.fft.irfft(sliding_window_view(stock, len(bins))[picks] * band) * window
    return np.asarray((waves[:-1, hop:] + waves[1:, :hop]).ravel()[: len(centre)], np.float32)


@cache
def _white_grains() -> tuple[NDArray[np.complex64], Wave]:
    """Random spectra to cut from anywhere, which is quicker than drawing them afresh, and a grain's window."""
    stock = np.random.default_rng(0).standard_normal(_GRAINS_IN_STOCK * _GRAIN, np.float32)
    return stock.view(np.complex64), np.sin(np.linspace(0, np.pi, _GRAIN, endpoint=False, dtype=np.float32))


def _resonate(ring: Ring, tuning: float, frames: int, random: np.random.Generator) -> Wave:
    times = _times(frames)
    wave = np.zeros(frames, np.float32)
    for ratio in ring.modes:
        pitch = ring.pitch * tuning * ratio
        if pitch < RATE * 0.4:
            # No two blows land on the same spot, so each excites the modes differently.
            strength = random.uniform(0.35, 0.6) / ratio**0.6
            damping = 1.2 * (ratio - 1) / ring.decay
            wave += strength * np.sin(times * (2 * np.pi * pitch)) * np.exp(times * -damping)
    return wave


def _speak(growl: Growl, pitch: Wave, random: np.random.Generator) -> Wave:
    tremor = _band_noise(np.full(len(pitch), 70, np.float32), 2.0, random)
    phase = _phase(pitch * (1 + 0.2 * growl.rasp * tremor))
    # Modulating just off the half pitch makes the cords rattle like a loose part.
    turns = (phase + 2.5 * growl.rasp * np.sin(phase * 0.497)) / (2 * np.pi)
    cords = turns - np.floor(turns) - 0.5
    length = fast_length(len(pitch))
    bins = frequencies(length)
    throat = sum((bins + 60) / (30 + formant * 0.05 + 1j * (bins - formant)) for formant in growl.vowel)
    wave = np.fft.irfft(np.fft.rfft(cords, length) * throat * (bins > 0))[: len(pitch)]
    return np.asarray(wave * (_NOISE_STRENGTH / wave.std()), np.float32)
