"""Snowmen, of loose parts that a shove brings down, and a ball to roll."""

from kickback.core.material import Material
from kickback.core.model import Model, group, mirror
from kickback.core.shapes import beam, box, cylinder, lathe, sphere
from kickback.core.vec import Vec3
from kickback.sim.props.forms import Assembly, Form, Part, Stuff, ball_form, box_form

_WHITE = Material("#f4f8ff")
_COAL = Material("#283048")
_WOOL = Material("#ec4840")
_FLATTENED = 0.85  # A lump's height, as a share of its width.

PACKED_SNOW = Stuff(id="packed_snow", density=180, surface=_WHITE, inside=_WHITE, friction=0.9, timbre="soft")


def _lump(name: str, radius: float, trimmings: Model) -> Form:
    """It is flat above and below, and a box to the engine, in which a stack of cylinders creeps."""
    outline = ((0.52, -_FLATTENED), (0.86, -0.5), (1.0, 0.0), (0.86, 0.5), (0.52, _FLATTENED))
    body = lathe([(out * radius, up * radius) for out, up in outline], sides=10).paint(_WHITE)
    size = (1.6 * radius, 2.0 * _FLATTENED * radius, 1.6 * radius)
    return box_form(name, PACKED_SNOW, size, body + trimmings)


def _coals(*places: tuple[float, float, float]) -> Model:
    return group(sphere(0.035, sides=5).at(*place) for place in places).paint(_COAL)


def _trunk_trimmings() -> Model:
    twig = beam((0.35, 0.1, 0), (0.95, 0.42, 0), 0.04, 0.04) + beam(
        (0.75, 0.31, 0), (0.8, 0.55, 0), 0.03, 0.03
    )
    scarf = cylinder(0.28, 0.11, sides=10).at(y=0.35) + box(0.13, 0.36, 0.04).turned(pitch=22).at(
        0.14, 0.17, -0.33
    )
    return (
        mirror(twig).paint(Material("#6c4030"))
        + scarf.paint(_WOOL)
        + _coals((0, 0.1, -0.37), (0, -0.08, -0.38))
    )


def _face() -> Model:
    nose = cylinder(0.045, 0.26, sides=6, top=0.0).turned(pitch=-90).at(z=-0.37).paint(Material("#f87820"))
    hat = (cylinder(0.29, 0.03, sides=10).at(y=0.24) + cylinder(0.18, 0.28, sides=10).at(y=0.39)).paint(_COAL)
    return (
        nose
        + hat
        + cylinder(0.187, 0.06, sides=10).at(y=0.29).paint(_WOOL)
        + mirror(_coals((0.09, 0.09, -0.225)))
    )


def _snowman() -> Assembly:
    parts, top = [], 0.0
    for name, radius, trimmings in (
        ("snowman_base", 0.56, _coals((0, 0.2, -0.5))),
        ("snowman_trunk", 0.4, _trunk_trimmings()),
        ("snowman_head", 0.28, _face()),
    ):
        parts.append(Part(_lump(name, radius, trimmings), Vec3(0.0, top + radius * _FLATTENED, 0.0)))
        top += 2.0 * radius * _FLATTENED
    return Assembly(id="snowman", name="Snowman", parts=tuple(parts))


SNOWMAN = _snowman()
SNOWBALL = ball_form("snowball", PACKED_SNOW, 0.4, sphere(0.4, sides=12).paint(_WHITE))
