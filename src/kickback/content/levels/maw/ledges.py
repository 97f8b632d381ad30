"""Three ways up round the wall: a slope, a low ledge, a slope and a high one, with a slick face to surf down."""

from kickback.content.levels.kit import natural
from kickback.content.levels.kit.forms import decal, drum, storey
from kickback.content.levels.maw import palette as p
from kickback.content.levels.maw.plan import BAY, HIGH, LOW, TERRACE, WALL
from kickback.core.model import Model, around, group
from kickback.core.rng import Rng
from kickback.core.shapes import block, prism
from kickback.core.trig import DEGREE, direction

HALF_BAY = TERRACE * -direction(BAY / 2 * DEGREE).x / -direction(BAY / 2 * DEGREE).z  # At the ledges' faces.

_DEPTH = WALL - TERRACE + 1.0
_CAP = 0.5  # The thickness of a ledge's top.
_SURF = 6.5  # Metres that the slick face runs out.
_LANDING = 6.0  # Of floor, before the first slope.


def _ledge(height: float) -> Model:
    """Like every part here it is made for the north bay. Its ends are square to the slopes on either side."""
    back = direction(-BAY * DEGREE) * _DEPTH
    right = [(HALF_BAY, -TERRACE), (HALF_BAY + back.x, back.z - TERRACE), (HALF_BAY, -WALL - 3.0)]
    plan = [*right, *[(-x, z) for x, z in reversed(right)]]
    lip = block((-HALF_BAY, height - _CAP - 0.15, -TERRACE), (HALF_BAY, height - _CAP, 0.06 - TERRACE))
    body = storey(plan, -1.0, height - _CAP).paint(p.CLIFF) + storey(plan, height - _CAP, height).paint(
        p.LEDGE
    )
    return body + lip.paint(p.CRACK).decor()


def _slope(start: float, low: float, high: float) -> Model:
    """It rises toward the west."""
    body = prism([(start, -1.0), (start, low - _CAP), (-HALF_BAY, high - _CAP), (-HALF_BAY, -1.0)], _DEPTH)
    top = prism([(start, low - _CAP), (start, low), (-HALF_BAY, high), (-HALF_BAY, high - _CAP)], _DEPTH)
    lip = decal(
        [
            (-HALF_BAY, high - _CAP - 0.15),
            (start, low - _CAP - 0.15),
            (start, low - _CAP),
            (-HALF_BAY, high - _CAP),
        ]
    )
    slope = (body.paint(p.CLIFF) + top.paint(p.LEDGE)).turned(yaw=90).at(z=-TERRACE - _DEPTH / 2.0)
    return slope + lip.at(z=0.06 - TERRACE).paint(p.CRACK)


def _columns(heights: tuple[float, float], seed: int) -> Model:
    """Basalt, against a face that rises between those heights from east to west."""
    rng, columns = Rng(seed), []
    for n in range(9):
        share = (n + 0.5) / 9
        height = (heights[0] + (heights[1] - heights[0]) * share - 0.9) * rng.between(0.45, 1.0)
        if height > 0.5:
            column = drum(rng.between(0.9, 1.3), height, sides=5, top=0.85).turned(yaw=rng.between(0, 72))
            columns.append(column.at(HALF_BAY * (1.0 - 2.0 * share), 0, -TERRACE - 0.5))
    return group(columns).paint(p.LEDGE).decor()


def _third() -> Model:
    face = prism([(_SURF - TERRACE, 0.0), (-TERRACE, 0.0), (-TERRACE, HIGH - 0.7)], 2.0 * HALF_BAY - 6.0)
    gems = (
        natural.crystals(size, p.CRYSTAL, p.CLIFF, seed).at(x, 0, 1.8 - WALL)
        for seed, (x, size) in enumerate(((-5.0, 6.5), (6.0, 4.0)))
    )
    first, second = gems
    bays = (
        _slope(HALF_BAY - _LANDING, 0.0, LOW) + _columns((-2.0, LOW), 1),
        _ledge(LOW) + _columns((LOW, LOW), 2) + first.at(y=LOW),
        _slope(HALF_BAY, LOW, HIGH) + _columns((LOW, HIGH), 3),
        _ledge(HIGH) + face.paint(p.SLICK) + second.at(y=HIGH),
    )
    return group(bay.turned(yaw=BAY * (n - 1)) for n, bay in enumerate(bays))


LEDGES = around(_third(), 3)
