"""The boiler house: a row of fire doors under each gallery."""

from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import decal, disc, polygon
from kickback.content.levels.kit.plant import pipe
from kickback.content.levels.pumpworks import ironwork as iron
from kickback.content.levels.pumpworks import palette as p
from kickback.content.levels.pumpworks.plan import BAY, FIRST_SCREEN, LOFT, MOUTH, SIDE, place
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, box
from kickback.sim.movement.pads import Pad

_FRONT = 13.5  # Of the brick that the boilers are set in, whose top is the gallery.
_MIDDLE, _LENGTH = (MOUTH + FIRST_SCREEN) / 2, MOUTH - FIRST_SCREEN

PADS = tuple(
    Pad(place(side * 9.0, 0, MOUTH - 4), place(side * 15.8, LOFT, MOUTH - 6), 3.0) for side in (-1, 1)
)


def _boiler() -> Model:
    shell = disc(2.0, 0.7, sides=12).paint(p.PLATES) + decal(polygon(2.25, 12)).at(z=0.04).paint(p.BRASS)
    gauges = row(decal(polygon(0.24, 6)), 3, x=0.7).at(0, 3.6, 0.38).paint(p.CREAM)
    return (shell.at(y=2.3) + iron.culvert(1.7, 1.8).at(0, 0.9, 0.34) + gauges).decor()


def _bank() -> Model:
    setting = block((_FRONT, 0, MOUTH), (SIDE, LOFT - 0.4, FIRST_SCREEN)).paint(p.TILE)
    deck = block((_FRONT, LOFT - 0.4, MOUTH), (SIDE, LOFT, FIRST_SCREEN)).paint(p.DECK)
    fascia = box(_LENGTH, 0.55, 0.4).at(y=LOFT - 0.25).paint(p.CRIMSON).decor()
    front = row(_boiler(), 5, x=6.8) + fascia + iron.balustrade(_LENGTH).at(y=LOFT)
    front += row(iron.gas_lamp(2.8), 2, x=BAY).at(y=LOFT)
    steam = pipe(
        [(17, LOFT, -72), (17, 13, -72), (11, 13, -72), (11, 13, FIRST_SCREEN)], 0.55, p.CREAM, p.BRASS
    )
    return setting + deck + front.turned(yaw=-90).at(_FRONT, 0, _MIDDLE) + steam


BOILER_HOUSE = (
    block((-SIDE, -1, MOUTH), (SIDE, 0, FIRST_SCREEN + 0.5)).paint(p.CHEQUER)
    + iron.runner(7.0, MOUTH, FIRST_SCREEN)
    + mirror(_bank())
    + row(iron.pendant(11.0), 2, z=BAY).at(0, 23, _MIDDLE)
)
PAD_PLATES = group(jump_pad(pad, p.DEEP_GREEN, p.GASLIGHT) for pad in PADS)
