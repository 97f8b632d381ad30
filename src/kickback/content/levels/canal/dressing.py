"""What makes it a town: boats, bunting, stalls, the mill wheel, and the towers beyond the roofs."""

from kickback.content.levels.canal import palette as p
from kickback.content.levels.canal import plan
from kickback.content.levels.canal.gates import clock
from kickback.content.levels.canal.plan import FRONTS, QUAY, TERRACE, WATERLINE
from kickback.content.levels.kit.fittings import awning, crate, lanterns
from kickback.content.levels.kit.forms import decal, dome, drum, gem, hoop, lancet, post, rod, spokes, storey
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, box, lathe


def _gondola(cushions: Material) -> Model:
    hull = storey([(0, -3.6), (0.75, -1.5), (0.75, 1.5), (0, 3.6), (-0.75, 1.5), (-0.75, -1.5)], -0.1, 0.45)
    horn = beam((0, 0.1, 2.8), (0, 1.5, 4.3), 0.3, 0.6, tip=(0.4, 0.4))
    seats = post(1.1, 0.55, 2.6).paint(cushions) + gem(0.25, 0.8).at(0, 1.7, -4.3).paint(p.BRASS)
    return ((hull + horn + horn.scaled(z=-1.0)).paint(p.IRON) + seats).at(y=WATERLINE).decor()


def _mooring_pole() -> Model:
    bands = group(drum(0.17, 0.9, sides=4).at(y=0.9 * n).paint(p.TRIM if n % 2 else p.RUST) for n in range(4))
    return (bands + gem(0.26, 0.5).at(y=3.8).paint(p.BRASS)).at(y=plan.WADING).decor()


def _stall(cloth: Material, wares: Material) -> Model:
    counter = post(4.0, 1.0, 1.4).paint(p.TIMBER)
    heaps = row(post(1.1, 0.35, 1.0, top=(0.5, 0.5)), 3, x=1.25).at(y=1.0).paint(wares).decor()
    poles = mirror(rod(0.07, 3.2).at(2.1, 0, 0.7)).paint(p.IRON)
    return counter + heaps + poles + awning(4.6, 2.4, 0.7, 5, (cloth, p.LINEN)).at(0, 3.7, -1.0)


def _cypress(height: float) -> Model:
    crown = lathe([(0.3, 0.9), (0.9, height * 0.35), (0.0, height)], sides=6).paint(p.LEAF)
    return (post(0.9, 0.9, 0.9, top=(1.3, 1.3)).paint(p.RUST) + crown).decor()


def _market(ends: tuple[float, float], wares: Material) -> Model:
    stalls = group(
        _stall(cloth, wares).turned(yaw=-90).at(FRONTS - 0.7, 0, z)
        for cloth, z in ((p.RED_CLOTH, 5), (p.TEAL_CLOTH, -5))
    )
    corner = (ends[1] - ends[0]) / 2
    side = (
        stalls
        + crate(1.2, p.TIMBER, p.TRIM).at(FRONTS - 0.6, 0, -8.5)
        + _cypress(6.0).at(8.6, 0, corner + 0.9)
    )
    return mirror(side).at(z=sum(ends) / 2)


def _mill_wheel() -> Model:
    paddles = spokes(box(0.2, 9.6, 1.3), 5).paint(p.TIMBER)
    return (hoop(3.6, 0.5, 1.5, segments=10).paint(p.TEAL) + paddles).turned(yaw=90).decor()


def _campanile(width: float, height: float) -> Model:
    half = width / 2
    flutes = row(decal(lancet(width * 0.16, height * 0.62)), 3, x=width * 0.28).at(
        0, height * 0.15, half + 0.2
    )
    face = flutes.paint(p.RUST) + clock(width * 0.34).scaled(z=4.0).at(0, height * 0.88, half)
    openings = row(decal(lancet(width * 0.2, width * 0.55)), 3, x=width * 0.3).at(0, width * 0.1, half + 0.6)
    belfry = post(width + 0.8, width * 0.8, width + 0.8).paint(p.STONE) + around(openings, 4).paint(p.GLASS)
    spire = post(width + 2.0, 1.0, width + 2.0).paint(p.TRIM) + post(
        width, width * 1.7, width, top=(0.02, 0.02)
    ).at(y=1.0).paint(p.COPPER)
    spire += gem(width * 0.09, width * 0.35).at(y=width * 1.85).paint(p.BRASS)
    shaft = post(width, height, width).paint(p.BRICK) + face
    return (shaft + belfry.at(y=height) + spire.at(y=height + width * 0.8)).decor()


def _basilica(radius: float, height: float) -> Model:
    lights = around(
        decal(lancet(radius * 0.22, radius * 0.5)).at(0, height - radius * 0.65, radius * 0.9), 12
    )
    body = drum(radius * 0.9, height, sides=12).paint(p.CREAM) + lights.paint(p.GLASS)
    cap = drum(radius, 1.0, sides=12).paint(p.TRIM) + dome(radius, sides=12).at(y=1.0).paint(p.COPPER)
    return (
        body + (cap + gem(radius * 0.1, radius * 0.5).at(y=radius * 1.55).paint(p.BRASS)).at(y=height)
    ).decor()


_BUNTING = lanterns(2 * FRONTS, 7, p.IRON, p.LAMPLIGHT, (p.RED_CLOTH, p.LINEN, p.TEAL_CLOTH))
_STRUNG = ((QUAY + 7.5, -30), (11.5, -92), (11.5, -192), (QUAY + 7.5, -278), (TERRACE + 7, -313))
_MOORED = (
    (2.4, -22, p.RED_CLOTH),
    (-2.2, -46, p.TEAL_CLOTH),
    (2.3, -68, p.RED_CLOTH),
    (-8.2, -257, p.RED_CLOTH),
)

DRESSING = (
    group(_BUNTING.at(0, y, z) for y, z in _STRUNG)
    + group(
        (_gondola(cloth) + _mooring_pole().at(1.1 if x > 0 else -1.1, 0, 3)).at(x, 0, z)
        for x, z, cloth in _MOORED
    )
    + _market(plan.FISH_MARKET, p.TEAL)
    + _market(plan.FLOWER_MARKET, p.BLOSSOM)
    + _mill_wheel().at(plan.BRINK - 0.9, 3.6, -258)
    + mirror(group(_cypress(6.0).at(x, QUAY, z) for x, z in ((8.8, -271), (8.8, -350.8))))
    + _campanile(14.0, 74.0).at(13, 0, plan.END - 14)
    + _basilica(15.0, 40.0).at(-22, 0, plan.END - 22)
    + _campanile(7.0, 34.0).at(-22, 0, -132)
    + _basilica(9.0, 27.0).at(27, 0, -150)
)
