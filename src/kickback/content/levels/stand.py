"""What `kickback view` stands a model on. It is no level to play, so it is in no registry."""

from dataclasses import replace
from functools import cache
from math import ceil

from kickback.content.moods import DAY
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror
from kickback.core.shapes import block, box
from kickback.core.vec import ZERO, Vec3
from kickback.sim.level import Level
from kickback.sim.viewpoint import Viewpoint

HALF_WIDTHS = (1, 2, 4, 8, 16, 32)  # Metres.
_WIDEST_IN_METRES = 8  # On any wider, such lines would shimmer.

_STUDIO = replace(
    DAY, sun_yaw=-20, sun_height=52, sun="#fff2dc", sun_power=1.3, zenith="#20308c", sky="#4868c8", horizon="#7c8cd4",
    fog="#7c8cd4", fog_distance=120, cloud_cover=0.0, mountains=0.0, sun_disc=None,
)  # fmt: skip
_FLOOR, _DECK, _SIDE = Material("#303468"), Material("#5c6490"), Material("#242850")
_METRE, _TENTH, _RIM = Material("#c8d0f0"), Material("#7c84b0"), Material("#ffb32e", glow=1.0)


@cache
def stand(half: int, front: int = 0) -> Level:
    """A square deck, with a chevron at the yaw of its `front`. Its lines are a metre apart, or ten if it is large."""
    line, depth = 0.004 + 0.004 * half, 0.06 * half
    deck = block((-half, -depth / 2, -half), (half, 0, half)).paint(_DECK)
    plinth = box(2 * half + depth, depth, 2 * half + depth, chamfer=depth / 4).at(y=-depth * 0.7).paint(_SIDE)
    marks = _ruled(half, 1.0 if half <= _WIDEST_IN_METRES else 10.0, line, 0.3 * line).paint(_METRE)
    if half == HALF_WIDTHS[0]:
        marks += _ruled(half, 0.1, line * 0.6, 0.15 * line).paint(_TENTH)
    edge = mirror(box(2 * line, line, 2 * half + 2 * line).at(x=half))
    chevron = mirror(box(3 * line, line, 0.14 * half).at(z=0.07 * half).turned(yaw=45)).at(z=-0.92 * half)
    marks += (edge + edge.turned(yaw=90) + chevron.turned(yaw=front)).paint(_RIM)
    return Level(
        id=f"stand:{half}:{front}",
        name="The Stand",
        summary="A model, and nothing else",
        chunks=(
            block((-1000, -4 - depth, -1000), (1000, -depth, 1000)).paint(_FLOOR)
            + deck
            + plinth
            + marks.decor(),
        ),
        mood=replace(_STUDIO, fog_distance=6.0 + 9.0 * half),
        starts=(Viewpoint(ZERO),),
        vistas=(Viewpoint(ZERO.raised(1.0)),),
        bounds=Bounds(Vec3(-half - 2.0, -2.0, -half - 2.0), Vec3(half + 2.0, 2.0 * half + 2.0, half + 2.0)),
    )


def _ruled(half: int, step: float, width: float, height: float) -> Model:
    count = ceil(half / step)
    lines = group(box(width, height, 2 * half).at(x=number * step) for number in range(1 - count, count))
    return lines + lines.turned(yaw=90)
