"""What is made to be shot: a steel plate, and a barrel that blows up."""

from dataclasses import replace

from kickback.content.levels.kit.forms import diamond, disc, panel, polygon, post
from kickback.content.toys.markings import mark, on_ends
from kickback.content.toys.oddments import standing_form
from kickback.content.toys.stuffs import SHEET_IRON, STEEL
from kickback.content.weapons.tools import BLAST
from kickback.core.material import Material
from kickback.core.model import Model, around, group
from kickback.core.shapes import cylinder
from kickback.sim.props.forms import drum_form
from kickback.sim.range.barrels import Explosive

_WHITE = Material("#fcf8f0", glow=0.15)
_NAVY = Material("#243868", shine=0.4)
_ORANGE = Material("#ff6c20", glow=0.3)
_RED = Material("#e82c28", shine=0.35)
_DARK_RED = Material("#981c28", shine=0.4)
_WARNING = Material("#ffd428", glow=0.2)

_RADIUS, _MIDDLE = 0.38, 0.44  # Of a plate's face, in metres.
_FLAME = [(0.0, -0.1), (0.06, -0.07), (0.07, 0.0), (0.01, 0.13), (-0.07, -0.01), (-0.06, -0.07)]


def _plate() -> Model:
    rings = enumerate(((0.35, _WHITE), (0.22, _ORANGE), (0.13, _WHITE), (0.06, _NAVY)), 1)
    face = group(mark(polygon(radius, 14), paint, coat) for coat, (radius, paint) in rings)
    steel = disc(_RADIUS, 0.05, sides=14).paint(_NAVY) + around(face.at(z=0.025), 2)
    return steel.at(y=_MIDDLE) + post(0.34, 0.1, 0.16, top=(0.6, 0.5)).paint(_NAVY)


def _plate_hull() -> Model:
    """Its face, drawn down to its foot."""
    face = [(x, y + _MIDDLE) for x, y in polygon(_RADIUS, 10)]
    return panel([(-0.17, 0.0), (0.17, 0.0), face[-1], *face[:6]], 0.16)


def _barrel() -> Model:
    drum = cylinder(0.3, 0.92, sides=12).paint(_RED)
    hoops = group(cylinder(0.315, 0.04, sides=12).at(y=y) for y in (-0.45, -0.24, 0.24, 0.45)).paint(
        _DARK_RED
    )
    sign = mark(diamond(0.36, 0.38), _NAVY) + mark(diamond(0.3, 0.32), _WARNING, 2) + mark(_FLAME, _NAVY, 3)
    bung = on_ends(mark(polygon(0.05, 6), _WARNING).at(x=0.16), 0.94)
    return drum + hoops + around(sign.at(z=0.295), 3) + bung


PLATE = standing_form("steel_plate", replace(STEEL, id="plate_steel", density=900), _plate_hull(), _plate())
RED_BARREL = drum_form("red_barrel", replace(SHEET_IRON, id="fuel", density=190), 0.31, 0.94, _barrel())
FUEL = Explosive(id="fuel", form=RED_BARREL, burns=1.3, blast=BLAST)
