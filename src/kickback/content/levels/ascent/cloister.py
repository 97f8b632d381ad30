"""The cloister: a straight to strafe down, and a left bend with an outer wall to run on."""

from itertools import pairwise

from kickback.content.levels.ascent import palette as p
from kickback.content.levels.ascent.ornament import (
    floor_chevron,
    pier,
    rib,
    running_band,
    stain,
    stained_window,
)
from kickback.content.levels.ascent.plan import BEND, INNER_RADIUS, LID, OUTER_RADIUS, PORCH
from kickback.content.levels.ascent.plan import CLOISTER_HALF as HALF
from kickback.content.levels.ascent.plan import CLOISTER_HEIGHT as HEIGHT
from kickback.content.levels.ascent.plan import CLOISTER_LENGTH as LENGTH
from kickback.content.levels.kit import sacred
from kickback.content.levels.kit.forms import decal, inlay, oblong, storey
from kickback.core.model import EMPTY, Model, group, mirror
from kickback.core.shapes import Pair, block
from kickback.core.trig import sin_cos_of_turns

_BAYS, _FACETS = 6, 8
_BAY = LENGTH / _BAYS
_CARPET_X, _CARPET_WIDTH = -4.0, 3.6
_LANE_X = 4.0


def _quarter(radius: float, facets: int = _FACETS) -> list[Pair]:
    """Round the bend, from the straight to the portal."""
    angles = [sin_cos_of_turns(0.25 * facet / facets) for facet in range(facets + 1)]
    return [(BEND[0] + radius * cosine, BEND[2] - radius * sine) for sine, cosine in angles]


def _curve(near: float, far: float, low: float, high: float) -> Model:
    edges = zip(pairwise(_quarter(near)), pairwise(_quarter(far)), strict=True)
    return group(storey([a, b, d, c], low, high) for (a, b), (c, d) in edges)


def _walls(low: float, high: float, out: float = 0.0) -> Model:
    """The straight's and the bend's, standing `out` metres proud."""
    straight = mirror(block((HALF - out, low, 0), (HALF + 1, high, -LENGTH)))
    newel = storey([(BEND[0], BEND[2]), *_quarter(INNER_RADIUS + out, 4)], low, high)
    return straight + newel + _curve(OUTER_RADIUS - out, OUTER_RADIUS + 1, low, high)


def _gatehouse() -> Model:
    wall = mirror(block((3, 0, 0), (HALF + 1, HEIGHT + 6, 1))) + block((-3, 6, 0), (3, HEIGHT + 6, 1))
    window = sacred.rose_window(3.6, p.IVORY, p.SAPPHIRE, p.AMBER).turned(yaw=180).at(y=11.8)
    return wall.paint(p.ROSE) + window + block((-HALF - 1, HEIGHT + 6, 0), (HALF + 1, LID, 1)).hidden()


def _bay(index: int) -> Model:
    window = stained_window(4.2, 6.4, index).at(y=3.2)
    dado = decal(oblong(_BAY, 2.0)).at(0, 1.0, 0.04).paint(p.WINE)
    wall = (window + dado + pier(1.3, HEIGHT).at(x=-_BAY / 2)).turned(yaw=-90).at(x=HALF)
    light = stain(4.2, 8.0, index).turned(yaw=72).at(HALF - 0.6, 0, 0)
    arch = rib(2 * HALF, 8.0, 0.9).at(0, HEIGHT, -_BAY / 2)
    return (mirror(wall) + light + (arch if index % 2 else EMPTY)).at(z=-_BAY * (index + 0.5))


def _bend() -> Model:
    chord = 2 * OUTER_RADIUS * sin_cos_of_turns(0.125 / _FACETS)[0]
    inset = OUTER_RADIUS * sin_cos_of_turns(0.125 / _FACETS)[1]
    facets = (
        (running_band(chord, 3.0).scaled(-1.0).at(y=2.2) + stained_window(2.4, 5.0, facet).at(y=4.8))
        .turned(yaw=-90)
        .at(x=inset)
        .turned(yaw=90 * (facet + 0.5) / _FACETS)
        for facet in range(_FACETS)
    )
    return group(facets).at(*BEND)


def _floor() -> Model:
    slab = block((BEND[0] - PORCH, -1, 0), (HALF + 1, 0, BEND[2] - OUTER_RADIUS - 1)).paint(p.PAVING)
    runner = inlay(oblong(_CARPET_WIDTH + 0.6, LENGTH), 2).paint(p.GOLD)
    runner += inlay(oblong(_CARPET_WIDTH, LENGTH), 3).paint(p.CARPET)
    middle, half = _CARPET_X - BEND[0], _CARPET_WIDTH / 2
    turn = _curve(middle - half - 0.3, middle + half + 0.3, -0.1, 0.03).paint(p.GOLD)
    turn += _curve(middle - half, middle + half, -0.1, 0.045).paint(p.CARPET)
    porch = inlay(oblong(PORCH, _CARPET_WIDTH + 0.6), 2).paint(p.GOLD)
    porch += inlay(oblong(PORCH, _CARPET_WIDTH), 3).paint(p.CARPET)
    turn += porch.at(BEND[0] - PORCH / 2, 0, BEND[2] - middle)
    # They weave as a strafer does, and draw toward the wall that is to be run.
    weave = group(
        floor_chevron(1.3).turned(yaw=14 if n % 2 else -14).at(_LANE_X * (n + 2) / 9, 0, -8.0 - 7.0 * n)
        for n in range(9)
    )
    return slab + runner.at(_CARPET_X, 0, -LENGTH / 2) + turn.decor() + weave


CLOISTER = (
    _floor()
    + _walls(0, HEIGHT).paint(p.ROSE)
    + _walls(HEIGHT - 0.5, HEIGHT + 0.2, 0.25).paint(p.IVORY).decor()
    + _walls(HEIGHT, LID).hidden()
    + _gatehouse()
    + group(_bay(index) for index in range(_BAYS))
    + _bend()
)
