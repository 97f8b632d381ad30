"""The houses that wall the canal in. Each is modelled with its front on the origin, facing +Z."""

from kickback.content.levels.canal import palette as p
from kickback.content.levels.canal import plan
from kickback.content.levels.kit.fittings import awning
from kickback.content.levels.kit.forms import decal, lancet, oblong, panel, post
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import block, box

_STOREY = 3.7
_DEPTH = 8.0
_FRONTAGE = 10.5  # Roughly, since each terrace is divided evenly.
_PAINTS = (  # Walls and shutters. No two neighbours are alike.
    (p.TERRACOTTA, p.TEAL),
    (p.CREAM, p.RUST),
    (p.TURQUOISE, p.TRIM),
    (p.CORAL, p.TEAL),
    (p.APRICOT, p.TEAL),
    (p.TERRACOTTA, p.TRIM),
    (p.CREAM, p.TEAL),
)


def shuttered(shutters: Material) -> Model:
    leaves = decal(oblong(2.0, 1.7)).at(0, 0.85, 0.04).paint(shutters)
    head = decal([(-0.62, -0.15), (0.62, -0.15), (0.62, 1.85), (0.0, 2.3), (-0.62, 1.85)]).at(z=0.08)
    return leaves + head.paint(p.TRIM) + decal(oblong(0.86, 1.65)).at(0, 0.88, 0.12).paint(p.GLASS)


def doorway(width: float, height: float, leaf: Material) -> Model:
    surround = decal(lancet(width + 0.6, height + 0.4)).at(z=0.08).paint(p.TRIM)
    return surround + decal(lancet(width, height)).at(z=0.12).paint(leaf)


def _front(width: float, storeys: int, shutters: Material) -> Model:
    bays = max(int(width / 3.45), 1)
    windows = row(shuttered(shutters), bays, x=width / bays)
    plinth = decal(oblong(width, 1.1)).at(0, 0.55, 0.04).paint(p.GLAZE)
    string = decal(oblong(width, 0.3)).at(0, _STOREY + 0.2, 0.04).paint(p.TRIM)
    upstairs = group(windows.at(y=_STOREY * floor + 1.0) for floor in range(1, storeys))
    return plinth + string + upstairs


def _roof(width: float, depth: float, walls: Material, gabled: bool) -> Model:
    cornice = post(width + 0.3, 0.45, depth + 0.8).at(z=-depth / 2).paint(p.TRIM)
    if not gabled:
        hip = post(width + 0.8, 2.8, depth + 1.4, top=(0.45, 0.05)).at(0, 0.45, -depth / 2)
        chimney = post(0.7, 3.6, 0.7, top=(1.7, 1.7)).at(width * 0.3, 0.45, -1.0)
        return (cornice + hip.paint(p.PANTILES) + chimney.paint(walls)).decor()
    half, rise = width / 2 + 0.4, width * 0.36
    tiles = panel([(-half, 0.45), (half, 0.45), (0.0, 0.45 + rise)], depth).at(z=0.2 - depth / 2)
    gable = decal([(1.3 - half, 0.45), (half - 1.3, 0.45), (0.0, rise - 0.4)]).at(z=0.25)
    oculus = decal(lancet(0.9, 1.4)).at(0, 0.9, 0.3)
    return (cornice + tiles.paint(p.PANTILES) + gable.paint(walls) + oculus.paint(p.GLASS)).decor()


def house(width: float, storeys: int, number: int, depth: float = _DEPTH, footing: float = 1.0) -> Model:
    walls, shutters = _PAINTS[number % len(_PAINTS)]
    height = storeys * _STOREY + 0.6
    body = block((-width / 2, -footing, -depth), (width / 2, height, 0)).paint(walls)
    roof = _roof(width, depth, walls, gabled=number % 3 == 1).at(y=height)
    return body + roof + _front(width, storeys, shutters)


def _street_level(width: float, number: int) -> Model:
    """A shop under an awning, or a door under a balcony of flowers."""
    if number % 2:
        shop = decal(oblong(width * 0.5, 2.6)).at(0, 1.3, 0.1).paint(p.GLASS)
        cloth = p.RED_CLOTH if number % 4 == 1 else p.TEAL_CLOTH
        return shop + awning(width * 0.6, 1.7, 0.7, 5, (cloth, p.LINEN)).at(y=3.7)
    balcony = box(3.2, 0.7, 0.7).at(0, 4.3, 0.35).paint(p.TRIM)
    flowers = post(3.0, 0.45, 0.6, top=(0.85, 0.4)).at(0, 4.65, 0.35)
    return doorway(1.7, 2.9, p.TEAL) + (balcony + flowers.paint(p.BLOSSOM if number % 4 else p.LEAF)).decor()


def _terrace(side: int, south: float, north: float, street: float, least: int) -> Model:
    count = round((south - north) / _FRONTAGE)
    width, rng = (south - north) / count, Rng(int(-south), side + 1)
    first = rng.below(len(_PAINTS))
    return group(
        (house(width, least + rng.below(2), first + n, footing=street + 1) + _street_level(width, first + n))
        .turned(yaw=-90 * side)
        .at(side * plan.FRONTS, street, south - (n + 0.5) * width)
        for n in range(count)
    )


def _jutting(side: int, south: float, north: float, edge: float, number: int) -> Model:
    """It stands across a walkway, which is why the safe way crosses a bridge."""
    length, depth = south - north, plan.FRONTS - edge
    front = house(length, 3, number, depth, footing=0).turned(yaw=-90 * side)
    end = _front(depth, 3, _PAINTS[number % len(_PAINTS)][1]) + doorway(1.7, 2.9, p.TEAL)
    ends = end.at(z=length / 2) + end.turned(yaw=180).at(z=-length / 2)
    return (front + ends.at(x=side * depth / 2)).at(side * edge, plan.QUAY, (south + north) / 2)


# South and north ends, the street's height, and the fewest storeys.
_TERRACES = (
    (0.0, -62.0, plan.QUAY, 2),
    (-62.0, -112.0, 0.0, 3),
    (-116.0, -142.0, 0.0, 3),
    (-142.0, -168.0, plan.QUAY, 2),
    (-168.0, -216.0, 0.0, 3),
    (-220.0, -242.0, 0.0, 3),
    (-242.0, -290.0, plan.QUAY, 2),
    (-290.0, plan.END, plan.TERRACE, 2),
)
_OVER_THE_ROOFS = mirror(block((plan.FRONTS, 0, 1), (plan.FRONTS + 1, plan.LID, plan.END - 1))).hidden()

HOUSES = (
    group(_terrace(side, *terrace) for side in (-1, 1) for terrace in _TERRACES)
    + _jutting(1, -14, -26, plan.BRINK, 2)
    + _jutting(-1, -40, -51, plan.BRINK, 4)
    + _jutting(1, plan.LOCK[0], -148, plan.LOCK_WALL, 6)
    + _jutting(-1, -162, plan.LOCK[1], plan.LOCK_WALL, 2)
    + _jutting(1, -248, plan.POOL[1], plan.BRINK, 1)
    + _OVER_THE_ROOFS
)
