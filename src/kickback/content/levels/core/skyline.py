"""The power station beyond the walls. Nothing here is solid, and it keeps clear of both passages."""

from kickback.content.levels.core.plan import HORIZON, WALL
from kickback.content.levels.hallmarks import core as p
from kickback.content.levels.kit import technical
from kickback.content.levels.kit.forms import decal, drum, gem, oblong, post, rod, spindle
from kickback.core.model import Model, around, group, row
from kickback.core.rng import Rng
from kickback.core.shapes import block


def _cooling_tower(height: float) -> Model:
    shell = spindle([(0.36, 0.0), (0.25, 0.42), (0.21, 0.72), (0.245, 1.0)], sides=12).paint(p.CONCRETE)
    rim = drum(0.248, 0.014, sides=12).at(y=0.95).paint(p.CYAN)
    belt = drum(0.218, 0.01, sides=12).at(y=0.715).paint(p.MAGENTA)
    return (shell + rim + belt).scaled(height, height, height)


def _stack(width: float, height: float) -> Model:
    """A block of cells, with lit floors toward +Z."""
    body = post(width, height, width) + post(width * 0.6, height * 0.18, width * 0.6).at(y=height)
    floors = row(decal(oblong(width * 0.7, 0.55)), 5, y=2.6).at(0, height - 8.0, width / 2 + 0.1)
    aerial = rod(0.25, 8.0).paint(p.FRAME) + gem(0.6, 1.4).at(y=8.0).paint(p.MAGENTA)
    return body.paint(p.INDIGO) + floors.paint(p.SCREEN) + aerial.at(y=height * 1.18)


def _stacks() -> Model:
    rng = Rng(4)
    return group(
        _stack(rng.between(10.0, 16.0), rng.between(32.0, 58.0))
        .at(z=-rng.between(105.0, 140.0))
        .turned(yaw=bearing)
        for bearing in (8, 56, 84, 96, 124, 172, 188, 232, 262, 276, 304, 352)
    )


_TOWERS = (
    (-24, 96, 62),
    (21, 112, 48),
    (70, 88, 54),
    (108, 92, 60),
    (156, 100, 58),
    (204, 92, 50),
    (250, 90, 62),
)
_PLAIN = around(block((-WALL, -4, WALL), (HORIZON, -0.02, HORIZON)), 4).paint(p.TRACK)

SKYLINE = (
    _PLAIN
    + _stacks()
    + group(_cooling_tower(height).at(z=-far).turned(yaw=bearing) for bearing, far, height in _TOWERS)
    + technical.antenna(17.0, p.ALLOY, p.FRAME, p.MAGENTA).turned(yaw=30).at(z=-78).turned(yaw=291)
).decor()
