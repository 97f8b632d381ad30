"""Measures of what a picture does to an eye: contrast for the colour-blind, and flashing."""

import numpy as np

# Complete dichromacy, on linear RGB. From Machado, Oliveira and Fernandes, "A Physiologically-based Model for
# Simulation of Color Vision Deficiency", IEEE Transactions on Visualization and Computer Graphics 15(6), 2009.
DEFICIENCIES = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.3039),
    ),
}
_TO_XYZ = np.array(((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)))
_BYTES = np.arange(256) / 255
_LINEAR = np.where(_BYTES <= 0.04045, _BYTES / 12.92, ((_BYTES + 0.055) / 1.055) ** 2.4)

# After WCAG 2's general flash threshold.
LARGE = 0.25  # The share of a ninth of the screen, which stands for ten degrees of sight.
_STEP = 0.1  # Of full luminance,
_DARK = 0.8  # where the darker side is under this.
_FRAMES_A_SECOND = 60


def linear_light(pixels, deficiency=None):
    light = _LINEAR[np.asarray(pixels)]
    return np.clip(light @ np.transpose(DEFICIENCIES[deficiency]), 0, 1) if deficiency else light


def luminance(pixels, deficiency=None):
    return linear_light(pixels, deficiency) @ _TO_XYZ[1]


def lab(pixels, deficiency):
    """CIELAB, in which a distance of about 2 can just be seen."""
    share = linear_light(pixels, deficiency) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(share > 0.008856, np.cbrt(share), 7.787 * share + 16 / 116), -1, 0)
    return np.stack((116 * y - 16, 500 * (x - y), 200 * (y - z)), axis=-1)


def contrast_ratio(one, other):
    """Of two luminances, as WCAG has it."""
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def large_flashes(frames, area=LARGE):
    """The most in any one second, in any ninth of the screen.

    A flash is that share of it swinging brighter and then darker. The area is net: a thing that only moves
    darkens as much as it uncovers, and is no flash.
    """
    pixels = _swings([luminance(frame) for frame in frames], _STEP, _DARK)
    lit = np.cumsum([_shares(swung) for swung in pixels], axis=0)
    swings = np.abs(_swings(lit, area, np.inf)).cumsum(axis=0)
    return (int((swings[_FRAMES_A_SECOND:] - swings[:-_FRAMES_A_SECOND]).max()) + 1) // 2


def _swings(levels, step, ceiling):
    """At each moment and place: 1 where the level has just risen a step from a low, and -1 where it has fallen."""
    low, high, way, swings = levels[0], levels[0], np.zeros(levels[0].shape), []
    for level in levels:
        low, high = np.minimum(low, level), np.maximum(high, level)
        up = (way <= 0) & (level - low >= step) & (low < ceiling)
        down = (way >= 0) & (high - level >= step) & (level < ceiling)
        swings.append(up.astype(np.int8) - down)
        way = np.where(up | down, swings[-1], way)
        low, high = np.where(up | down, level, low), np.where(up | down, level, high)
    return np.array(swings)


def _shares(values):
    """The mean over a ninth of the screen, in each place that it could lie."""
    rows, columns = values.shape[0] // 3, values.shape[1] // 3
    sums = np.pad(values.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    inside = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    return inside / (rows * columns)
