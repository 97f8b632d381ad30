"""What the floors share. Each is modelled for the north side, with its floor at height 0."""

from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.plan import CAGE, GALLERY, HALF_SIDE, LOFT, WALL, segment, spot
from kickback.content.levels.kit.forms import decal, gem, inlay, oblong, panel
from kickback.content.levels.kit.masonry import slope
from kickback.content.levels.kit.steelwork import chain
from kickback.core.material import Material
from kickback.core.model import Model, mirror
from kickback.core.shapes import block
from kickback.sim.movement.pads import Pad

LEDGE = 22.0  # From the axis to the edge of a gallery.

_CLEARANCE = 0.15  # Between the cage and what it passes.


def balcony(
    inner: float, outer: float, height: float, floor: Material, edge: Material, light: Material
) -> Model:
    """With a lit line along its edge."""
    line = decal(oblong(2.0 * inner * HALF_SIDE - 1.0, 0.22)).at(0, height - 0.5, 0.02 - inner).paint(light)
    rim = segment(inner, inner + 0.7, height - 1.0, height).paint(edge)
    return segment(inner + 0.7, outer, height - 1.0, height).paint(floor) + rim + line


def bridge(width: float, reach: float, height: float, floor: Material, edge: Material) -> Model:
    """From the cage outward, on a bracket."""
    near, half = -CAGE - _CLEARANCE, width / 2.0
    deck = block((-half, height - 0.6, -reach), (half, height, near)).paint(floor)
    kerbs = mirror(inlay(oblong(0.45, reach + near)).at(half - 0.23, height, (near - reach) / 2)).paint(edge)
    bracket = panel([(-near, 0.0), (reach, -1.9), (reach, 0.0)], 1.0).turned(yaw=90).at(y=height - 0.6)
    return deck + kerbs + bracket.paint(edge).decor()


def ramp(wall: float, height: float, floor: Material, edge: Material) -> Model:
    """Along the wall to the right, up to the next side's gallery."""
    end = (wall - 4.5) * HALF_SIDE
    rise = slope(4.5, height, 2.1 * height, floor, edge).turned(yaw=-90).at(end, 0, 2.25 - wall)
    return rise + block((end, 0.0, -wall), (end + 2.2, height - 0.01, 4.5 - wall)).paint(floor)


def loft(floor: Material, edge: Material, light: Material) -> Model:
    corbel = panel([(23.5, -1.0), (WALL, -4.5), (WALL, -1.0)], 1.2).turned(yaw=90).at(6.0, LOFT)
    return balcony(23.0, WALL, LOFT, floor, edge, light) + mirror(corbel).paint(edge).decor()


def pad_to_loft(side: int, floor: float) -> Pad:
    """From the gallery on its left."""
    return Pad(
        spot(side + 1, 23.6, floor + GALLERY, 4.5), spot(side, 25.5, floor + LOFT, -3.0), clearance=4.0
    )


def great_chain(drop: float, size: float) -> Model:
    """Hangs from the origin."""
    return chain(drop / size, p.BRASS).scaled(size, size, size)


def flame(size: float, fire: Material = p.LAMP) -> Model:
    return gem(0.3 * size, size).paint(fire).decor()
