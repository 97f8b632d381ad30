"""What tells one station from another: its sign, and the paint on its floor."""

from kickback.content.levels.kit.forms import decal, gem, inlay, oblong, post
from kickback.content.levels.kit.technical import stencil
from kickback.content.levels.playground import palette as p
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import box

_LETTERS = 0.36  # Metres tall.
_ADVANCE = 0.85 * _LETTERS
_BORDER = 0.12
_PALE = (p.AMBER, p.AQUA)  # White letters do not show on these.


def lettering(text: str, height: float, ink: Material = p.WHITE) -> Model:
    return stencil(text, height, ink)


def board(text: str, colour: Material) -> Model:
    """About the origin, and lettered on both sides."""
    width = len(text) * _ADVANCE + 0.5
    ink = p.NAVY if colour in _PALE else p.WHITE
    face = (decal(oblong(width, 0.66)).paint(colour) + lettering(text, _LETTERS, ink)).at(z=0.06)
    return (box(width + 0.14, 0.8, 0.1).paint(p.WHITE) + face + face.turned(yaw=180)).decor()


def sign(text: str, colour: Material, height: float = 2.7) -> Model:
    """A board between two posts, which stops nobody. `height` is that of its middle."""
    upright = post(0.1, height + 0.5, 0.1).paint(p.NAVY) + gem(0.13, 0.26).at(y=height + 0.6).paint(colour)
    posts = mirror(upright.at(x=len(text) * _ADVANCE / 2 + 0.37))
    return (board(text, colour).at(y=height) + posts).decor()


def outline(width: float, length: float, colour: Material) -> Model:
    """A line painted round a rectangle of floor, inside its edge."""
    along = mirror(inlay(oblong(_BORDER, length)).at(x=(width - _BORDER) / 2))
    across = group(
        inlay(oblong(width - 2 * _BORDER, _BORDER)).at(z=side * (length - _BORDER) / 2) for side in (-1, 1)
    )
    return (along + across).paint(colour)


def court(width: float, length: float, colour: Material) -> Model:
    """A station's floor, with a white line round it."""
    floor = inlay(oblong(width, length), 0).paint(p.turf(colour))
    return floor + outline(width - 0.3, length - 0.3, p.WHITE).at(y=-0.007)


def arrows(count: int, size: float = 1.0) -> Model:
    """White chevrons that point up a wall at Z = 0."""
    chevron = mirror(decal([(0.0, 0.0), (0.5, -0.36), (0.5, -0.12), (0.0, 0.24)]))
    return row(chevron, count, y=0.55).scaled(size, size).at(z=0.012).paint(p.WHITE)


def run_up(count: int) -> Model:
    """Chevrons on the floor, which point toward -Z."""
    return arrows(count, 1.2).turned(pitch=-90)
