"""What shows the way to each district: a board at the gate that leads there, and a tall flag."""

from itertools import pairwise

from kickback.content.levels.kit.forms import drum, gem, panel, post, sheet
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.grounds import OUTSIDE
from kickback.content.levels.playground.signs import board
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import (
    airfield,
    firing_range,
    nature_park,
    parkour_park,
    race_track,
    snow_field,
)
from kickback.content.levels.playground.world.land import TERRAIN
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.sim.landscape import Ornament
from kickback.sim.props.sandbox import District

FLAG_HEIGHT = 14.0

_FLY, _HOIST = 6.4, 3.6  # Metres of cloth, out and up.
_FOLDS = 10
_DOWNWIND = 0.5  # A yaw.
_BOARD_SIZE = 1.25

# Anticlockwise from the north: the districts beyond each gate, and the x and z of their flags.
_BEYOND = (
    ((parkour_park.SITE, -12.0, -111.0), (firing_range.SITE, 184.0, -101.0)),
    ((nature_park.SITE, -161.0, 52.0), (snow_field.SITE, -236.0, -273.0)),
    ((race_track.SITE, 11.0, 146.0),),
    ((airfield.SITE, 176.0, 68.0),),
)
_GATES = [
    [(site.district, TERRAIN.on_ground(x, z)) for site, x, z in gate if site.district] for gate in _BEYOND
]


def _signpost(districts: list[District]) -> Model:
    """Beside the road, as it is seen on the way out of the north gate."""
    top = 2.3 + 1.15 * len(districts)
    model = post(0.22, top, 0.22).paint(p.NAVY) + drum(0.4, 0.35).paint(p.STONE)
    for number, district in enumerate(districts):
        colour = Material(district.colour)
        named = board(district.name.upper(), colour).scaled(_BOARD_SIZE, _BOARD_SIZE, 2.6)
        model += named.at(y=top - 0.7 - 1.15 * number)
    arrow = panel([(-0.5, 0.0), (0.5, 0.0), (0.0, 0.7)], 0.14).at(y=top).paint(p.WHITE)
    return (model + arrow.decor()).at(6.6, 0, -OUTSIDE - 21.0)


def _pole(colour: Material) -> Model:
    plinth = drum(1.1, 0.9, top=0.8).at(y=-0.4).paint(p.STONE) + drum(0.45, 1.4, top=0.6).paint(colour)
    finial = gem(0.36, 0.8, sides=6).at(y=FLAG_HEIGHT + 0.3).paint(p.AMBER).decor()
    return plinth + drum(0.2, FLAG_HEIGHT, sides=6, top=0.55).paint(p.WHITE) + finial


def _cloth(colour: Material) -> Model:
    """A swallowtail with a white stripe, in strips so that it can fold."""

    def band(low: float, high: float, reach: float) -> Model:
        edges = [(x, 1.0 - 0.035 * x) for x in (_FLY * n / _FOLDS for n in range(round(_FOLDS * reach) + 1))]
        return group(
            sheet([(x0, low * s0), (x1, low * s1), (x1, high * s1), (x0, high * s0)])
            for (x0, s0), (x1, s1) in pairwise(edges)
        )

    half, stripe = _HOIST / 2, _HOIST / 10
    tails = band(stripe, half, 1.0) + band(-half, -stripe, 1.0)
    return (tails.paint(colour) + band(-stripe, stripe, 0.8).paint(p.WHITE)).at(y=FLAG_HEIGHT - half - 0.2)


_FLAGS = [(Material(district.colour), foot) for gate in _GATES for district, foot in gate]

SITE = Site(
    model=group(
        _signpost([district for district, _ in gate]).turned(yaw=90 * n) for n, gate in enumerate(_GATES)
    )
    + group(_pole(colour).at(*foot.triple()) for colour, foot in _FLAGS)
)
FLAGS = tuple(
    Ornament(model=_cloth(colour), place=foot, yaw=_DOWNWIND, flutter=0.14) for colour, foot in _FLAGS
)
