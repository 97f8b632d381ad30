"""The floor: four islands, the lava between them, and the bridges over it."""

from kickback.content.levels.foundry import plan
from kickback.content.levels.foundry.plan import END, FURNACE, RUNNER, SIDE, SPILLWAY, TROUGH
from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.kit.forms import band, decal, inlay, oblong
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, box, prism
from kickback.sim.zones import Liquid

BURN = 25.0  # Health a second.
FLOOD = plan.HIGH_TIDE - plan.LOW_TIDE

_APRON = SPILLWAY - TROUGH
_KERB = 0.6
_HUMP = 0.6
_BRIDGE_WIDTH = 5.0


def _island(west: float, east: float, north: float, south: float, banks: str) -> Model:
    """Between those lines it is always dry. On its `banks`, a scorched apron slopes down to the trough."""

    def slab(margin: float, low: float, high: float) -> Model:
        w, e, n, s = (margin * (side in banks) for side in "WENS")
        return block((west - w, low, north - n), (east + e, high, south + s))

    width, length, x, z = east - west, south - north, (west + east) / 2, (north + south) / 2
    rise, wide, long = plan.LIP - plan.BRIM, width + 2 * _APRON, length + 2 * _APRON
    apron = box(wide, rise, long, top=(width / wide, length / long)).at(x, plan.BRIM + rise / 2, z)
    kerbs = {
        "W": inlay(oblong(_KERB, length)).at(west + _KERB / 2, 0, z),
        "E": inlay(oblong(_KERB, length)).at(east - _KERB / 2, 0, z),
        "N": inlay(oblong(width, _KERB), 2).at(x, 0, north + _KERB / 2),
        "S": inlay(oblong(width, _KERB), 2).at(x, 0, south - _KERB / 2),
    }
    return (
        slab(0.0, plan.LIP, 0.0).paint(p.FLOOR)
        + (apron + slab(_APRON, plan.BED, plan.BRIM)).paint(p.SCORCHED)
        + group(kerbs[side] for side in banks).paint(p.STRIPES)
    )


def _bridge() -> Model:
    """Humped, from north to south. Nobody can get in under it."""
    reach, crest = SPILLWAY + 1.0, SPILLWAY - 2.0
    deck = prism([(-reach, 0.0), (-crest, _HUMP), (crest, _HUMP), (reach, 0.0)], _BRIDGE_WIDTH)
    line = [(-reach, -0.1), (-crest, _HUMP - 0.3), (crest, _HUMP - 0.3), (reach, -0.1)]
    girder = band(line, [(z, y + 0.48) for z, y in line], 0.3).paint(p.YELLOW)
    rivets = row(decal(oblong(0.14, 0.4)), 5, x=1.2).at(0, _HUMP - 0.06, 0.16).paint(p.NAVY)
    sides = mirror((girder + rivets).turned(yaw=90).at(x=_BRIDGE_WIDTH / 2)).decor()
    culvert = block((-_BRIDGE_WIDTH / 2, plan.BED, -SPILLWAY), (_BRIDGE_WIDTH / 2, 0, SPILLWAY)).hidden()
    return deck.paint(p.PLATES) + sides + culvert


def _channels(half_width: float, top: float) -> Model:
    cross = block((-SIDE, top - 2.0, FURNACE - half_width), (SIDE, top, FURNACE + half_width))
    runner = block((RUNNER - half_width, top - 2.0, FURNACE + half_width), (RUNNER + half_width, top, END))
    return cross + mirror(runner)


_INNER, _OUTER = RUNNER - SPILLWAY, RUNNER + SPILLWAY
_NORTH, _SOUTH = FURNACE - SPILLWAY, FURNACE + SPILLWAY

FLOOR = (
    _channels(SPILLWAY, plan.BED).hidden()  # Their beds, which the lava always covers.
    + _island(-_INNER, _INNER, _SOUTH, END, "WEN")
    + mirror(_island(_OUTER, SIDE, _SOUTH, END, "WN"))
    + _island(-SIDE, SIDE, -END, _NORTH, "S")
    + mirror(group(_bridge().turned(yaw=90).at(RUNNER, 0, z) for z in (5.0, 22.0)))
    + mirror(_bridge().at(23.0, 0, FURNACE))
)

# It is as wide as it will ever be: the aprons hide all but the trough until it rises.
LAVA = Liquid(_channels(SPILLWAY, plan.LOW_TIDE).paint(p.LAVA), damage=BURN, tidal=True)
