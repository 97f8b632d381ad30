"""The surface textures. Each is a quiet, tiling pattern that shades a material's own colour."""

from __future__ import annotations

from collections.abc import Callable
from typing import get_args

import numpy as np

from kickback.core.material import Texture
from kickback.view.render.mesh import Floats, floats

SIZE = 256
METRES = 4.0
LAYERS: tuple[Texture, ...] = get_args(Texture)

_Y, _X = ((np.indices((SIZE, SIZE), np.float32) + 0.5) / SIZE).astype(np.float32)


def texture_pixels() -> bytes:
    """Every layer, as RGBA in which 128 leaves a colour unchanged."""
    shades = np.stack([_PATTERNS[name](np.random.default_rng(seed)) for seed, name in enumerate(LAYERS)])
    # Lighter is a little warmer and darker a little cooler, as paint weathers.
    tinted = 1.0 + shades[..., None] * np.array([1.08, 1.0, 0.86, 0.0], np.float32)
    return np.clip(tinted * 128.0, 0, 255).astype(np.uint8).tobytes()


def _noise(rng: np.random.Generator, across: float, up: float | None = None) -> Floats:
    """Smooth, tiling noise with a deviation of 1 and about so many features each way."""
    y, x = np.fft.fftfreq(SIZE, 1 / SIZE)[:, None] / (up or across), np.fft.rfftfreq(SIZE, 1 / SIZE) / across
    field = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((SIZE, SIZE))) * np.exp(-(x * x + y * y)))
    return np.asarray((field - field.mean()) / field.std(), np.float32)


def _blocks(
    rng: np.random.Generator, columns: int, rows: int, stagger: float, joint: float, variety: float
) -> Floats:
    """Courses of blocks, each its own shade, with dark joints and a lit upper edge."""
    line = np.floor(_Y * rows)
    across = _X * columns + line * stagger
    x, y = across % 1.0 * METRES / columns, _Y * rows % 1.0 * METRES / rows
    edge = np.minimum(np.minimum(x, METRES / columns - x), np.minimum(y, METRES / rows - y))
    shades = rng.uniform(-variety, variety, (rows, columns))[
        line.astype(np.int32), across.astype(np.int32) % columns
    ]
    groove = np.clip(1.5 - edge / joint, 0.0, 1.0)
    lit = np.clip(1.0 - (METRES / rows - y) / (joint * 4.0), 0.0, 1.0)
    return np.asarray((shades + 0.12 * lit + 0.03) * (1.0 - groove) - 0.36 * groove, np.float32)


def _weathered(rng: np.random.Generator, amount: float) -> Floats:
    return floats((_noise(rng, 3) + 0.6 * _noise(rng, 14) + 0.5 * _noise(rng, 60)) * amount)


def _panels(rng: np.random.Generator) -> Floats:
    x, y = np.abs(_X * 2 % 1.0 - 0.5), np.abs(_Y * 4 % 1.0 - 0.5)
    rivets = np.clip(1.6 - np.hypot((x - 0.44) * 2.0, y - 0.38) / 0.025, 0.0, 1.0)
    return np.asarray(
        _blocks(rng, 2, 4, 0.0, 0.014, 0.07) - 0.3 * rivets + 0.02 * _noise(rng, 4, 70), np.float32
    )


def _rock(rng: np.random.Generator) -> Floats:
    """Slabs in rough beds, with cracks between them."""
    seeds = rng.random((18, 2, 1, 1), np.float32)
    x, y = ((axis + 0.01 * _noise(rng, 9) - seeds[:, i] + 0.5) % 1.0 - 0.5 for i, axis in enumerate((_X, _Y)))
    ranges = np.hypot(x, y * 1.7)
    nearest, second = np.sort(ranges, axis=0)[:2]
    crack = np.clip(1.0 - (second - nearest) / 0.014, 0.0, 1.0)
    slabs = np.take_along_axis(rng.uniform(-0.1, 0.1, (18, 1, 1)) + 0.3 * y, ranges.argmin(axis=0)[None], 0)
    return floats(slabs[0] - 0.22 * crack + 0.02 * _noise(rng, 5, 30) + _weathered(rng, 0.02))


def _hazard(rng: np.random.Generator) -> Floats:
    stripes = np.clip((np.abs((_X + _Y) * 5 % 1.0 - 0.5) - 0.25) * 40.0, -1.0, 1.0)
    return floats(0.47 * stripes - 0.35 + _weathered(rng, 0.015))


_PATTERNS: dict[Texture, Callable[[np.random.Generator], Floats]] = {
    "plain": lambda rng: _weathered(rng, 0.012),
    "plaster": lambda rng: _weathered(rng, 0.03) + 0.02 * _noise(rng, 16, 2),
    "paving": lambda rng: _blocks(rng, 3, 4, 0.5, 0.02, 0.1) + _weathered(rng, 0.022),
    "brick": lambda rng: _blocks(rng, 5, 12, 0.5, 0.014, 0.14) + _weathered(rng, 0.022),
    "planks": lambda rng: _blocks(rng, 1, 10, 0.4, 0.014, 0.15) + 0.05 * _noise(rng, 4, 80),
    "panels": _panels,
    "tiles": lambda rng: _blocks(rng, 8, 8, 0.0, 0.012, 0.13) + _weathered(rng, 0.012),
    "cloth": lambda rng: 0.035 * _noise(rng, 12, 1.5) + 0.015 * _noise(rng, 90),
    "sand": lambda rng: _weathered(rng, 0.02) + 0.035 * _noise(rng, 4, 20),
    "grid": lambda rng: _blocks(rng, 2, 2, 0.0, 0.025, 0.09) + _weathered(rng, 0.014),
    "rock": _rock,
    "grass": lambda rng: 0.04 * _noise(rng, 4) + 0.03 * _noise(rng, 18) + 0.055 * _noise(rng, 90, 45),
    "hazard": _hazard,
}
