"""The tower's wall and columns, and the lamps that light it."""

from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.fittings import banner, sconce
from kickback.content.levels.kit.forms import decal, diamond, dome, drum, gem, oblong, post, sheet
from kickback.content.levels.kit.passage import HEIGHT, WIDTH
from kickback.content.levels.well import palette as p
from kickback.content.levels.well.parts import EVERY_BAY, all_but, chevron, in_bays, moss, segment
from kickback.content.levels.well.plan import (
    BAYS,
    CISTERN,
    HATCHES,
    HEAD,
    LANE,
    LID,
    LOFT,
    LOWER_RAMP,
    RAMP_BAYS,
    RIM,
    SLAB,
    SPREAD,
    SUMP,
    UPPER_RAMP,
    WALL,
    WAY_IN,
    WAY_OUT,
    spot,
)
from kickback.core.model import Model, group, mirror, row
from kickback.core.mood import Light
from kickback.core.shapes import block
from kickback.core.vec import Vec3, vec

_OUTSIDE = WALL + 2.0
_SIDE = 2 * WALL * SPREAD  # The width of a bay's wall.
_CORNERS = [bay + 0.5 for bay in EVERY_BAY]
_COLUMNS = _CORNERS[::2]
_PORTAL = 8.0  # The height of the way in.
_WINDOW = 6.0
_GATES = ((WAY_IN, HEAD), (WAY_OUT, SUMP))


def _on_wall(model: Model, y: float) -> Model:
    return model.at(y=y, z=-WALL)


def _ramp_heights(bay: int) -> list[float]:
    """Of each ramp that crosses the middle of that bay."""
    ramps = ((UPPER_RAMP, HEAD, CISTERN), (LOWER_RAMP, CISTERN, SUMP))
    return [
        top - (top - foot) * ((bay - first) % BAYS + 0.5) / RAMP_BAYS
        for first, top, foot in ramps
        if (bay - first) % BAYS < RAMP_BAYS
    ]


def _shell() -> Model:
    jambs = mirror(block((WIDTH / 2, SUMP, -WALL), (_OUTSIDE * SPREAD, HEIGHT, -_OUTSIDE)))
    wall = in_bays(segment(WALL, _OUTSIDE, SUMP, RIM), all_but(WAY_IN, WAY_OUT))
    wall += in_bays(jambs + segment(WALL, _OUTSIDE, HEIGHT, RIM), [WAY_OUT])
    wall += in_bays(
        segment(WALL, _OUTSIDE, SUMP, HEAD) + segment(WALL, _OUTSIDE, HEAD + _PORTAL, RIM), [WAY_IN]
    )
    portal = masonry.arch(_SIDE, 4.5, 3.4, _PORTAL, 1.9, p.GLAZE) + masonry.archivolt(
        _SIDE, 4.5, 3.4, 0.8, 2.5, p.BRASS
    )
    return (
        wall.paint(p.GLAZE)
        + in_bays(portal.at(y=HEAD, z=-WALL - 1.0), [WAY_IN])
        + in_bays(segment(WALL, _OUTSIDE, RIM, LID)).hidden()
    )


def _frieze() -> Model:
    ground = decal(oblong(_SIDE, 1.5)).at(z=0.04).paint(p.IVORY)
    edges = row(decal(oblong(_SIDE, 0.2)), 2, y=1.5).at(z=0.06).paint(p.GILT)
    return ground + edges + row(decal(diamond(1.5, 1.1)), 4, x=_SIDE / 4.4).at(z=0.07).paint(p.TURQUOISE)


def _dado() -> Model:
    """It is pale, so that dark enemies show against it."""
    tiles = decal(oblong(_SIDE, 2.8)).at(0, 1.4, 0.03).paint(p.PALE_GLAZE)
    return tiles + decal(oblong(_SIDE, 0.22)).at(0, 2.8, 0.05).paint(p.GILT)


_DOWN_HERE = masonry.niche(4.4, _WINDOW, p.GLOW_MOSS, p.SHADE) + row(
    chevron(1.5).turned(roll=180), 3, y=1.35
).at(0, 2.3, 0.15)


def _bay(bay: int) -> Model:
    """Windows stand wherever no ramp or gate is in their way, and a lamp lights each bay of ramp."""
    ramps, dressing = _ramp_heights(bay), []
    for floor, sill in ((SUMP, 3.6), (SUMP, 15.0), (CISTERN, 3.6), (LOFT, 3.6), (HEAD, 1.2)):
        y = floor + sill
        is_gate = (bay, floor) in _GATES and sill < HEIGHT
        if HATCHES.get(floor) == bay:
            dressing.append(_on_wall(_DOWN_HERE, y))
            continue
        if is_gate or any(y - 3.5 < ramp < y + _WINDOW + 2.0 for ramp in ramps):
            continue
        if floor == HEAD and bay % 2:
            dressing.append(_on_wall(banner(2.6, 6.0, p.TURQUOISE, p.GILT).at(z=0.15), y + _WINDOW + 0.5))
            continue
        dressing.append(_on_wall(masonry.window(3.2, _WINDOW, p.GILT, p.PANE, p.SHADE), y))
        if (bay + round(y)) % 3 == 0:
            dressing.append(_on_wall(moss(4.0, min(sill, 3.6), bay).at(z=0.16), y + 0.1))
    for floor in (SUMP, CISTERN, LOFT, HEAD):
        if (bay, floor) not in _GATES:
            dressing.append(_on_wall(_dado(), floor))
    for number, y in enumerate((11.5, LOFT - 3.4, HEAD - 3.4, RIM - 1.1)):
        dressing.append(_on_wall(_frieze(), y))
        if (bay + number) % 3 == 0 and bay != WAY_IN:
            dressing.append(_on_wall(moss(6.0, 5.0, bay + number).at(z=0.2), y + 0.9))
    dressing += [_on_wall(sconce(p.BRASS, p.LAMP).scaled(1.8, 1.8, 1.2), ramp + 3.0) for ramp in ramps]
    return in_bays(group(dressing), [bay])


def _columns() -> Model:
    shaft = drum(0.6, HEAD - SLAB).paint(p.IVORY)
    feet = group(drum(0.95, 1.2, top=0.7).at(y=y) for y in (SUMP, CISTERN, LOFT))
    capitals = group(drum(0.62, 2.0, top=2.0).at(y=y - SLAB - 2.0) for y in (CISTERN, LOFT, HEAD))
    lanterns = group(gem(0.4, 1.2).at(0, y + 5.0, 0.85) for y in (SUMP, CISTERN, LOFT)).paint(p.LAMP)
    column = shaft + ((feet + capitals).paint(p.GILT) + lanterns).decor()
    return in_bays(column.at(z=0.4 - LANE), _COLUMNS)


def _crest() -> Model:
    pilaster = post(0.9, RIM, 0.7).at(z=-WALL - 0.4).paint(p.DEEP_GLAZE)
    turret = drum(1.3, 2.6, sides=6).paint(p.IVORY) + dome(1.5, sides=6).at(y=2.6).paint(p.BRASS)
    teeth = (
        row(sheet([(-0.7, 0.0), (0.7, 0.0), (0.0, 1.0)]), 5, x=_SIDE / 5.5).at(0, RIM, -WALL).paint(p.IVORY)
    )
    return (
        in_bays(pilaster, _CORNERS) + in_bays(turret.at(0, RIM, -WALL - 1.4), _COLUMNS) + in_bays(teeth)
    ).decor()


WALLS = _shell() + group(_bay(bay) for bay in EVERY_BAY) + _columns() + _crest()

LIGHTS = (
    *(
        Light(vec(spot(bay, LANE - 2.5, y + 5.0)), 15.0, "#ffd8a0", 0.6)
        for bay in _COLUMNS
        for y in (SUMP, CISTERN, LOFT)
    ),
    *(Light(Vec3(0.0, y, 0.0), 20.0, "#fff0c8", 0.8) for y in (21.0, CISTERN + 9.0, LOFT + 9.0)),
)
