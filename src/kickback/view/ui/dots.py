"""Smooth shapes in any colour, which quads cannot make."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kickback.view.render.gpu import Size
from kickback.view.ui.grid import Box
from kickback.view.ui.painter import Painter
from kickback.view.ui.pictures import Pixels

_GLOW = (48.0, 48.0)  # It has no edge, so one small picture is stretched.


def draw_glow(painter: Painter, box: Box, colour: str, alpha: float) -> None:
    painter.picture(_glow, box, _glow, colour=colour, alpha=alpha, made_at=_GLOW)


def draw_disc(painter: Painter, x: float, y: float, radius: float, colour: str, alpha: float = 1.0) -> None:
    painter.picture(_disc, _round(x, y, radius), _disc, colour=colour, alpha=alpha)


def draw_arrow(painter: Painter, x: float, y: float, radius: float, yaw: float, colour: str) -> None:
    """It points up at a yaw of 0."""
    painter.picture(_arrow, _round(x, y, radius), _arrow, colour=colour, turn=-yaw)


def draw_plane(painter: Painter, x: float, y: float, radius: float, yaw: float, colour: str) -> None:
    painter.picture(_plane, _round(x, y, radius), _plane, colour=colour, turn=-yaw)


def _round(x: float, y: float, radius: float) -> Box:
    return x - radius, y - radius, 2 * radius, 2 * radius


def _glow(size: Size) -> Pixels:
    return _white(np.clip(1.0 - np.hypot(*_from_middle(size)), 0.0, 1.0) ** 1.5)


def _disc(size: Size) -> Pixels:
    return _white((1.0 - np.hypot(*_from_middle(size))) * size[0] / 2)


def _arrow(size: Size) -> Pixels:
    x, y = _from_middle(size)
    sides, notch = (y + 0.92) * 0.4 - np.abs(x) * 0.92, (0.4 - y) * 0.87 + np.abs(x) * 0.5
    return _white(np.minimum(sides, notch) * size[0] / 2 + 0.5)


def _plane(size: Size) -> Pixels:
    x, y = _from_middle(size)
    parts = (
        (0.0, 0.17, 0.88),
        (-0.22, 0.9, 0.2),
        (0.68, 0.4, 0.12),
    )  # Each one's middle, half span and half length.
    inside = [np.minimum(span - np.abs(x), length - np.abs(y - middle)) for middle, span, length in parts]
    return _white(np.maximum.reduce(inside) * size[0] / 2 + 0.5)


def _from_middle(size: Size) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Right and down, from -1 to 1."""
    x, y = ((np.arange(side, dtype=np.float32) + 0.5) * (2.0 / side) - 1.0 for side in size)
    return np.asarray(x[None], np.float32), np.asarray(y[:, None], np.float32)


def _white(cover: NDArray[np.floating]) -> Pixels:
    return np.repeat(np.rint(np.clip(cover, 0.0, 1.0) * 255).astype(np.uint8)[..., None], 4, axis=2)
