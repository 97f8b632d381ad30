"""The one tiling texture that water and lava are patterned by."""

from __future__ import annotations

import numpy as np

from kickback.view.cache import cached, source_of
from kickback.view.render.mesh import Floats

SIZE = 256

_PLATES = 8  # Along each side.
_WAVES, _BLOTCHES = 7.0, 4.0  # The commonest number of each along a side.


def ripples() -> bytes:
    """Red and green: the slope of waves. Blue: how far from a crack between plates. Alpha: broad blotches."""
    return cached("ripples", source_of(__package__, "ripples"), _ripples)


def _ripples() -> bytes:
    rng = np.random.default_rng(5)
    waves, blotches = _swell(rng, _WAVES), _swell(rng, _BLOTCHES)
    slopes = [np.roll(waves, -1, axis) - np.roll(waves, 1, axis) for axis in (1, 0)]
    across, along = (slope / slope.std() for slope in slopes)
    channels = (0.5 + across / 6.0, 0.5 + along / 6.0, _cracks(rng, across, along), 0.5 + blotches / 5.0)
    return bytes(np.rint(np.clip(np.dstack(channels), 0.0, 1.0) * 255.0).astype(np.uint8))


def _swell(rng: np.random.Generator, count: float) -> Floats:
    """Smooth noise with a deviation of 1."""
    steps = np.fft.fftfreq(SIZE, 1.0 / SIZE)
    pitch = np.hypot(steps[:, None], steps) / count
    phases = np.exp(2j * np.pi * rng.random((SIZE, SIZE)))
    heights = np.fft.ifft2(phases * pitch / (1.0 + pitch**5)).real
    return np.asarray(heights / heights.std(), np.float32)


def _cracks(rng: np.random.Generator, across: Floats, along: Floats) -> Floats:
    """Each plate is the ground nearest to one seed. The waves make its edges ragged."""
    seeds = rng.random((2, _PLATES, _PLATES), np.float32)
    places = np.indices((SIZE, SIZE), np.float32) * (_PLATES / SIZE) + 0.03 * np.stack([across, along])
    own = np.floor(places).astype(np.int32)
    distances = []
    for step in np.ndindex(3, 3):
        cells = own + np.array(step, np.int32)[:, None, None] - 1
        distances.append(np.hypot(*(cells + seeds[:, cells[0] % _PLATES, cells[1] % _PLATES] - places)))
    nearest, second = np.sort(distances, axis=0)[:2]
    return np.asarray((second - nearest) * 1.4, np.float32)
