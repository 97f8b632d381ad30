"""The waveform of each kind of layer."""

from __future__ import annotations

from functools import cache, lru_cache
from math import log

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from kickback.core.sound import Choir, Click, Growl, Layer, Noise, Ring, Thump, Tone
from kickback.view.audio.mixer import RATE

Wave = NDArray[np.float32]

_SHORTEST_RISE = 0.0004  # seconds: sharp, but not a step
_GRAIN = 1024  # frames of noise that share one filter
_GRAINS_IN_STOCK = 64
_NOISE_STRENGTH = 0.45  # the deviation at which noise sounds about as strong as a full sine
_SPENT = 7.0  # time constants after which a mode is not worth computing

_CHOIR_STEP = 4  # A choir has no treble, so only every so many frames are computed.
_DETUNE = 0.009  # the most that a singer is off the note
_VIBRATO = 0.014  # of the pitch
_VIBRATO_RATES = (4.5, 6.5)  # hertz
_TOP_HARMONIC = 2200.0  # hertz
_PIPE_SECONDS = 0.0031  # there and back, at size 1
_PIPE_RETURN = 0.45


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
        case Choir():
            shape = _envelope(layer, layer.decay)
            pitch = _glide(layer.pitch, layer.end_pitch, shape[::_CHOIR_STEP]) * tuning
            wave = filled_in(_sing(layer, pitch, random), _CHOIR_STEP)[: len(shape)]
        case _:
            raise TypeError(f"{type(layer).__name__} is not a kind of layer that can be synthesized")
    if layer.flutter:
        wave *= 0.6 + 0.4 * np.cos(_times(len(shape)) * (2 * np.pi * layer.flutter))
    wave *= shape
    wave *= layer.gain
    return np.asarray(wave, np.float32)


def fast_length(frames: int) -> int:
    """The next length that Fourier transforms are quick at."""
    step = 1 << max(frames.bit_length() - 3, 1)
    return -(-frames // step) * step


def filled_in(waves: Wave, step: int) -> Wave:
    """With `step` frames for each of theirs, on straight lines."""
    slopes = np.diff(waves, append=np.float32(0))
    lines = np.array([np.ones(step), np.arange(step) / step], np.float32)
    return np.reshape(np.stack([waves, slopes], axis=-1) @ lines, (*waves.shape[:-1], -1))


def frequencies(length: int) -> Wave:
    return np.fft.rfftfreq(length, 1 / RATE).astype(np.float32)


def _times(frames: int) -> Wave:
    return _clock(1 << frames.bit_length())[:frames]


@lru_cache(maxsize=8)
def _clock(frames: int) -> Wave:
    return np.arange(frames, dtype=np.float32) / np.float32(RATE)


def _ramp(seconds: float) -> Wave:
    frames = round(seconds * RATE)
    return _times(frames) * np.float32(RATE / max(frames - 1, 1))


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
    bin_octaves, pink = _grain_bins()
    away = (bin_octaves - np.log2(centres)[:, None]) * (2 / octaves)
    band = pink / (1 + np.square(away * away))
    band *= _GRAIN * _NOISE_STRENGTH / np.sqrt(4 * np.einsum("ij,ij->i", band, band))[:, None]
    stock, window = _white_grains()
    waves = np.fft.irfft(stock[random.integers(len(stock), size=grains)] * band) * window
    return np.asarray((waves[:-1, hop:] + waves[1:, :hop]).ravel()[: len(centre)], np.float32)


@cache
def _white_grains() -> tuple[NDArray[np.complex64], Wave]:
    """Random spectra to cut from anywhere, which is quicker than drawing them afresh, and a grain's window."""
    stock = np.random.default_rng(0).standard_normal(_GRAINS_IN_STOCK * _GRAIN, np.float32)
    window = np.sin(np.linspace(0, np.pi, _GRAIN, endpoint=False, dtype=np.float32))
    return sliding_window_view(stock.view(np.complex64), _GRAIN // 2 + 1), window


@cache
def _grain_bins() -> tuple[Wave, Wave]:
    """Each bin's pitch in octaves, and the slope that gives every octave equal power."""
    bins = np.maximum(frequencies(_GRAIN), np.float32(1))
    return np.log2(bins), np.reciprocal(np.sqrt(bins))


def _resonate(ring: Ring, tuning: float, frames: int, random: np.random.Generator) -> Wave:
    times = _times(frames)
    wave = np.zeros(frames, np.float32)
    for ratio in ring.modes:
        pitch = ring.pitch * tuning * ratio
        if pitch < RATE * 0.4:
            # No two blows land on the same spot, so each excites the modes differently.
            strength = random.uniform(0.35, 0.6) / ratio**0.6
            damping = 1.2 * (ratio - 1) / ring.decay
            alive = times[: int(RATE * _SPENT / damping)] if damping > 0.0 else times
            mode = np.sin(alive * (2 * np.pi * pitch))
            mode *= np.exp(alive * -damping + log(strength)) if damping else strength
            wave[: len(alive)] += mode
    return wave


def _speak(growl: Growl, pitch: Wave, random: np.random.Generator) -> Wave:
    tremor = _band_noise(np.full(len(pitch), 70, np.float32), 2.0, random)
    phase = _phase(pitch * (1 + 0.2 * growl.rasp * tremor))
    # Modulating just off the half pitch makes the cords rattle like a loose part.
    turns = (phase + 2.5 * growl.rasp * np.sin(phase * 0.497)) / (2 * np.pi)
    cords = turns - np.floor(turns) - 0.5
    length = fast_length(len(pitch))
    spectrum = np.fft.rfft(cords, length, norm="ortho") * _throat(frequencies(length), growl.vowel)
    return _at_strength(np.fft.irfft(spectrum)[: len(pitch)])


def _sing(choir: Choir, pitch: Wave, random: np.random.Generator) -> Wave:
    """Both `pitch` and the result have one frame in every `_CHOIR_STEP`."""
    frames, length = len(pitch), fast_length(len(pitch))
    cords = _singers(choir, pitch, random) + choir.breath**2 * random.standard_normal(frames, np.float32)
    bins = frequencies(length) * (choir.size / _CHOIR_STEP)
    trip = bins * (2 * np.pi * _PIPE_SECONDS)
    piped = np.fft.rfft(cords, length, norm="ortho") / (1 + _PIPE_RETURN * (np.cos(trip) - 1j * np.sin(trip)))
    # The vowels follow one another while it is loud, as the glide does.
    place = np.linspace(0, len(choir.vowels) - 1, frames, dtype=np.float32) * 1.5
    wave = np.zeros(frames, np.float32)
    for index, vowel in enumerate(choir.vowels):
        share = np.maximum(1 - np.abs(np.minimum(place, len(choir.vowels) - 1) - index), 0)
        wave += share * _at_strength(np.fft.irfft(piped * _throat(bins, vowel))[:frames])
    return wave


def _singers(choir: Choir, pitch: Wave, random: np.random.Generator) -> Wave:
    """Rounded pulses, which are mostly odd harmonics and so hollow. No two keep quite the same pitch."""
    notes = np.repeat(np.array(choir.chord, np.float32), 2)[:, None]
    off, pace, start = random.random((3, len(notes), 1), np.float32)
    rates = _VIBRATO_RATES[0] + (_VIBRATO_RATES[1] - _VIBRATO_RATES[0]) * pace
    waver = np.sin((_times(len(pitch)) * _CHOIR_STEP * rates + start) * (2 * np.pi))
    own = notes * (1 + _DETUNE * (2 * off - 1))
    phases = own * (_phase(pitch) * _CHOIR_STEP + waver * (pitch * _VIBRATO / rates)) + start * (2 * np.pi)
    edge = np.maximum(_TOP_HARMONIC / (notes * pitch.max()), 1.5)
    return np.asarray((np.tanh(edge * (np.sin(phases) + 0.3)) / notes).sum(axis=0), np.float32)


def _throat(bins: Wave, vowel: tuple[float, ...]) -> NDArray[np.complex64]:
    response = sum((bins + 60) / (30 + formant * 0.05 + 1j * (bins - formant)) for formant in vowel)
    return np.asarray(response * (bins > 0), np.complex64)


def _at_strength(wave: NDArray[np.floating]) -> Wave:
    return np.asarray(wave * (_NOISE_STRENGTH / float(np.sqrt(np.mean(wave * wave)))), np.float32)
