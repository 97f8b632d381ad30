"""What patterns are drawn with. Everything here tiles."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

METRES = 4.0  # The side of a sheet.

Field = NDArray[Any] | float


@dataclass(frozen=True)
class Finish:
    """A surface, or something to add to one."""

    shade: Field = 0.0  # Added to a brightness of 1.
    height: Field = 0.0  # Metres.
    gloss: Field = 0.0  # From 0, matt, to 1, polished.
    warmth: Field = 0.0  # Toward red, or below 0 toward blue.

    def __add__(self, other: Finish) -> Finish:
        return Finish(
            self.shade + other.shade,
            self.height + other.height,
            self.gloss + other.gloss,
            self.warmth + other.warmth,
        )


class Bond(NamedTuple):
    """How blocks are laid over a sheet."""

    columns: int
    rows: int
    stagger: float  # How far along each row starts from the last, in blocks.


# `low` has no room for textures, and rules these joints instead.
BONDS = {
    "paving": Bond(3, 4, 0.5),
    "brick": Bond(5, 12, 0.5),
    "planks": Bond(1, 10, 0.4),
    "panels": Bond(2, 4, 0.0),
    "tiles": Bond(8, 8, 0.0),
    "grid": Bond(2, 2, 0.0),
    "ashlar": Bond(3, 6, 0.5),
    "chequer": Bond(4, 4, 0.0),
    "concrete": Bond(2, 2, 0.0),
    "marble": Bond(2, 2, 0.0),
    "cobbles": Bond(10, 12, 0.5),
    "shingles": Bond(10, 10, 0.5),
    "mosaic": Bond(16, 16, 0.0),
    "grate": Bond(16, 16, 0.0),
    "tread": Bond(2, 2, 0.0),
    "brushed": Bond(1, 2, 0.5),
    "rust": Bond(2, 2, 0.5),
    "corrugated": Bond(16, 1, 0.0),
    "fluted": Bond(10, 1, 0.0),
    "circuit": Bond(4, 4, 0.5),
}


class Cells(NamedTuple):
    """For each texel, the piece that it is in."""

    edge: NDArray[Any]  # Metres to its rim.
    x: NDArray[Any]  # Metres from its middle.
    y: NDArray[Any]
    luck: NDArray[Any]  # Its own number, from -1 to 1.


def ramp(values: Field, start: float, end: float) -> NDArray[Any]:
    """Eases from 0 at `start` to 1 at `end`."""
    share = np.clip((np.asarray(values) - start) / (end - start), 0.0, 1.0)
    return np.asarray(share * share * (3.0 - 2.0 * share))


def wave(turns: Field) -> NDArray[Any]:
    return np.asarray(np.cos(turns * 2.0 * np.pi))


class Sheet:
    def __init__(self, size: int, seed: int) -> None:
        self.size, self._rng = size, np.random.default_rng(seed)
        self.y, self.x = (np.indices((size, size), np.float32) + 0.5) / size

    def noise(self, across: float, up: float | None = None) -> NDArray[Any]:
        """Smooth, with a deviation of 1 and about so many features each way."""
        size = self.size
        y = np.fft.fftfreq(size, 1 / size).astype(np.float32)[:, None] / (up or across)
        x = np.fft.rfftfreq(size, 1 / size).astype(np.float32) / across
        spectrum = self._rng.standard_normal((size, len(x) * 2), np.float32).view(np.complex64)
        field = np.fft.irfft2(spectrum * (np.exp(-x * x) * np.exp(-y * y)))
        return np.asarray((field - field.mean()) / field.std(), np.float32)

    def wear(self, amount: float, roughness: float = 0.0006) -> Finish:
        """Blotches, and a grain so many metres deep."""
        middling, fine = self.noise(14), self.noise(60)
        shade = (self.noise(3) + 0.6 * middling + 0.5 * fine) * amount
        return Finish(shade, (2.5 * middling + fine) * roughness, 0.03 * middling)

    def blocks(self, bond: Bond) -> Cells:
        columns, rows, stagger = bond
        line = np.floor(self.y * rows)
        across = self.x * columns + line * stagger
        width, height = METRES / columns, METRES / rows
        x, y = (across % 1.0 - 0.5) * width, (self.y * rows % 1.0 - 0.5) * height
        luck = self._luck(rows, columns)[line.astype(np.int32), across.astype(np.int32) % columns]
        return Cells(np.minimum(width / 2 - np.abs(x), height / 2 - np.abs(y)), x, y, luck)

    def stones(self, bond: Bond, jitter: float, warp: float = 0.0) -> Cells:
        """Each takes the ground that is nearest to its middle. `warp` bends their rims by so many metres."""
        columns, rows, stagger = bond
        across = (self.x + self.noise(9) * (warp / METRES)) * columns
        up = (self.y + self.noise(9) * (warp / METRES)) * rows
        shifts = self._luck(3, rows * columns)
        around = []
        for rise in (-1, 0, 1):
            line = np.floor(up) + rise
            for step in (-1, 0, 1):
                column = np.floor(across + line * stagger % 1.0) + step
                own = line.astype(np.int32) % rows * columns + column.astype(np.int32) % columns
                dx, dy, luck = shifts.take(own, axis=1)
                x = across + line * stagger % 1.0 - column - 0.5 - dx * jitter
                around.append([x * METRES / columns, (up - line - 0.5 - dy * jitter) * METRES / rows, luck])
        xs, ys, lucks = np.array(around, np.float32).swapaxes(0, 1)
        squares = xs * xs + ys * ys
        nearest = squares.argmin(axis=0)[None]
        x, y, luck, square = (np.take_along_axis(each, nearest, 0)[0] for each in (xs, ys, lucks, squares))
        apart = np.hypot(xs - x, ys - y)
        edges = np.where(apart > 0.0, (squares - square) / (2.0 * apart + 1e-9), METRES)
        return Cells(edges.min(axis=0), x, y, luck)

    def _luck(self, *shape: int) -> NDArray[Any]:
        return self._rng.uniform(-1.0, 1.0, shape).astype(np.float32)


def laid(cells: Cells, joint: float, variety: float, depth: float = 0.012, gloss: float = 0.15) -> Finish:
    """Pieces of their own shades and a little out of true, with dark joints between them."""
    face = ramp(cells.edge, joint * 0.3, joint * 1.6)
    rim = 1.0 - ramp(cells.edge, joint, joint * 4.0)
    lit = rim * np.clip(cells.y / (np.abs(cells.x) * 0.1 + np.abs(cells.y) + 1e-6), 0.0, 1.0)
    tilt = (cells.x * np.sin(cells.luck * 40.0) + cells.y * np.cos(cells.luck * 23.0)) * depth * 1.5
    return Finish(
        (cells.luck * variety + 0.12 * lit + 0.03) * face - 0.36 * (1.0 - face),
        (ramp(cells.edge, 0.0, joint * 2.6) - 1.0) * depth + np.clip(tilt, -depth, depth) * face,
        gloss * face,
        np.sin(cells.luck * 57.0) * variety * 0.25 * face,
    )


def studs(x: Field, y: Field, radius: float) -> Finish:
    """A rivet wherever both distances are 0."""
    away = np.hypot(x, y) / radius
    head = 1.0 - ramp(away, 0.2, 1.1)
    return Finish(0.42 * head - 0.28 * (1.0 - ramp(away, 0.9, 1.6)), head * radius * 0.5, 0.2 * head)
