"""Boxes and balls of any size and colour, for mods."""

from dataclasses import replace

from kickback.content.levels.kit.forms import oblong
from kickback.content.toys.markings import gored, mark
from kickback.core.material import Material
from kickback.core.model import around
from kickback.core.shapes import box, sphere
from kickback.core.vec import Triple
from kickback.sim.props.forms import Form, Stuff, ball_form, box_form

_WIDEST_CHAMFER = 0.04
_WIDEST_FRAME = 0.14
_SHADE = 0.7
_SIDES = 12


def plain_box(stuff: Stuff, size: Triple) -> Form:
    """Each face is a panel in a darker frame, so that its edges read against any level."""
    x, y, z = size
    model = box(x, y, z, chamfer=min(min(size) / 12.0, _WIDEST_CHAMFER))
    if stuff.clear:
        return box_form("box", stuff, size, model.paint(stuff.surface))
    ends, sides, lids = (
        mark(_panel(width, height), stuff.surface).at(z=depth / 2.0)
        for width, height, depth in ((x, y, z), (z, y, x), (x, z, y))
    )
    panels = (
        around(ends, 2) + around(sides, 2).turned(yaw=90) + lids.turned(pitch=90) + lids.turned(pitch=-90)
    )
    return box_form("box", stuff, size, model.paint(_shaded(stuff.surface)) + panels)


def plain_ball(stuff: Stuff, radius: float) -> Form:
    """Striped, so that it can be seen to roll, unless it breaks."""
    model, paint = sphere(radius, sides=_SIDES), stuff.surface
    if stuff.pattern is None:
        model = gored(model, _SIDES, [paint, _shaded(paint)] * 3).turned(pitch=50, roll=25)
    return ball_form("ball", stuff, radius, model if stuff.pattern is None else model.paint(paint))


def _panel(width: float, height: float) -> list[tuple[float, float]]:
    frame = min(min(width, height) / 9.0, _WIDEST_FRAME)
    return list(oblong(width - 2.0 * frame, height - 2.0 * frame))


def _shaded(paint: Material) -> Material:
    return replace(
        paint, colour="#" + bytes(int(part * _SHADE) for part in bytes.fromhex(paint.colour[1:])).hex()
    )
