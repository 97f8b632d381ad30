"""What covers a terrain at each of its corners, and the grain that is laid over all of it."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Bounds
from kickback.core.terrain import Terrain
from kickback.core.vec import Vec3
from kickback.sim.landscape import DRIFT, DRIFT_A_METRE, Landscape
from kickback.view.colour import displayed
from kickback.view.render.mesh import Floats, floats, unit
from kickback.view.render.patterns.sheet import Sheet

GRAIN_SIZE = 256

_ROCKY = 0.78  # The slope, as rise over run, from which rock shows through grass.
_TUFTS = 900


class Cover:
    """Arrays run by Z and then by X."""

    def __init__(self, terrain: Terrain, landscape: Landscape) -> None:
        side, sheet = terrain.cells + 1, Sheet(terrain.cells + 8, 1)
        self.heights = heights = np.fromiter(terrain.heights, np.float32, side * side).reshape(side, side)
        self.x, self.z = np.meshgrid(*[np.linspace(-terrain.half, terrain.half, side, dtype=np.float32)] * 2)
        self.points = np.dstack([self.x, heights, self.z]).reshape(-1, 3)
        south, east = np.gradient(heights, terrain.spacing)
        self.normals = unit(np.stack([-east, np.ones_like(east), -south], axis=-1))

        broad, fine = (sheet.noise(terrain.half / metres)[:side, :side] for metres in (240.0, 55.0))
        relief = np.clip((heights - _blurred(heights, 9.0)) / 2.2 + 0.4 * broad, -1.0, 1.0)[..., None]
        low, level, high = floats([displayed(colour) for colour in landscape.grass])
        colours = level + (high - level) * np.maximum(relief, 0.0) + (level - low) * np.minimum(relief, 0.0)
        crops, middle = (
            np.zeros((side, side, 4), np.float32),
            Vec3(terrain.spacing, 0.0, terrain.spacing) * 0.5,
        )
        for crop in landscape.crops:
            sown = self._gap_to(Bounds(crop.bounds.low - middle, crop.bounds.high - middle)) == 0.0
            crops[sown] = (*displayed(crop.colour), 1.0)

        snow = (heights - landscape.snow_line) / 60.0 + 0.12 * broad
        for field in landscape.snowfields:
            above = np.clip(heights - field.low.y, 0.0, None)
            snow = np.maximum(
                snow, (DRIFT + DRIFT_A_METRE * above - self._gap_to(field)) / 80.0 + 0.08 * fine
            )
        rock = (np.hypot(east, south) - _ROCKY - np.clip(snow * 2.0, -0.15, 0.25)) * 0.8 + 0.05 * fine
        shares = np.stack([rock + 0.5, snow + 0.5, 0.5 + 0.2 * fine + 0.1 * broad], axis=-1)
        self.grass: Floats = floats(colours)  # As it is displayed.
        self.grassy: Floats = floats(
            np.clip(-np.maximum(rock, snow) * 10.0 - 0.5, 0.0, 1.0) * (1.0 - crops[..., 3])
        )
        # Grass; the shares of rock, snow and lusher grass, which show from a half; and the crop to the south east.
        spare = np.zeros_like(heights)
        self.paints = _bytes(np.dstack([colours, spare, shares, spare, crops]))
        self.wooded = _bytes(floats([*low * 0.85, *[0.0] * 9]))  # The paint of hills past the edge.

    def _gap_to(self, plot: Bounds) -> Floats:
        across = self.x - np.clip(self.x, plot.low.x, plot.high.x)
        return floats(np.hypot(across, self.z - np.clip(self.z, plot.low.z, plot.high.z)))


def grain() -> bytes:
    """A square that tiles: tufts of grass, a swell that frays the edge of each cover, and grit."""
    sheet, rng = Sheet(GRAIN_SIZE, 2), np.random.default_rng(2)
    tufts = np.zeros((GRAIN_SIZE, GRAIN_SIZE), np.float32)
    tufts[*rng.integers(GRAIN_SIZE, size=(2, _TUFTS))] = rng.choice([-1.0, 0.8], _TUFTS)
    tufts = _blurred(tufts, 0.8) * 2.0 + 0.05 * sheet.noise(80)
    swell = 0.15 * sheet.noise(5) + 0.04 * sheet.noise(36)
    grit = 0.14 * sheet.noise(115) + 0.06 * sheet.noise(6)
    return _bytes(0.5 + np.dstack([tufts, swell, grit, grit])).tobytes()


def _blurred(values: Floats, span: float) -> Floats:
    """Of a square, whose opposite edges meet."""
    kept = np.exp(-2.0 * (np.pi * span * np.fft.fftfreq(len(values))) ** 2)
    return floats(np.fft.ifft2(np.fft.fft2(values) * np.outer(kept, kept)).real)


def _bytes(values: NDArray[np.floating]) -> NDArray[np.uint8]:
    return np.asarray(np.clip(values, 0.0, 1.0) * 255.0 + 0.5, np.uint8)
