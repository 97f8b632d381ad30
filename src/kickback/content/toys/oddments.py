"""A barrel, a plank and a cone."""

from kickback.content.levels.kit.forms import oblong, polygon, post
from kickback.content.toys.markings import mark, on_ends
from kickback.content.toys.stuffs import PINE, STAVES, VINYL
from kickback.core.bulk import volume_and_centre
from kickback.core.material import Material
from kickback.core.model import Model, mirror
from kickback.core.shapes import box, cylinder, lathe
from kickback.sim.props.forms import Form, Stuff, box_form, drum_form, hull_form

_CASK = Material("#b87440")
_LID = Material("#e0a868")
_HOOP = Material("#405078", shine=0.5)
_ORANGE = Material("#ff6c20")
_WHITE = Material("#fcf8f0")
_RED = Material("#ec4840")


def standing_form(name: str, stuff: Stuff, hull: Model, model: Model) -> Form:
    """From a convex hull and a model that both stand on the origin."""
    solid = hull.shapes[0].plain
    drop = -volume_and_centre(solid.placed(hull.shapes[0].frame))[1].y
    return hull_form(name, stuff, solid.placed(hull.at(y=drop).shapes[0].frame), model.at(y=drop))


def _barrel() -> Model:
    staves = lathe([(0.255, -0.45), (0.305, -0.17), (0.305, 0.17), (0.255, 0.45)], sides=10).paint(_CASK)
    hoop = cylinder(0.296, 0.07, sides=10, top=0.958).at(y=0.31).paint(_HOOP)
    return staves + hoop + hoop.scaled(y=-1.0) + on_ends(mark(polygon(0.215, 10), _LID), 0.9)


def _cone() -> Model:
    def ring(low: float, high: float, paint: Material) -> Model:
        return lathe([(0.18 - 0.21 * y, y) for y in (low, high)]).paint(paint)

    stripes = ring(0.04, 0.28, _ORANGE) + ring(0.28, 0.46, _WHITE) + ring(0.46, 0.7, _ORANGE)
    return post(0.42, 0.04, 0.42).paint(_ORANGE) + stripes


BARREL = drum_form("barrel", STAVES, 0.3, 0.9, _barrel())
PLANK = box_form(
    "long_plank",
    PINE,
    (3.0, 0.08, 0.4),
    box(3.0, 0.08, 0.4, chamfer=0.01).paint(PINE.surface)
    + on_ends(mirror(mark(oblong(0.2, 0.38), _RED).at(x=1.3)), 0.08),
)
CONE = standing_form("cone", VINYL, lathe([(0.29, 0.0), (0.04, 0.7)], sides=4), _cone())
