"""The walls, the gallery that runs round them from perch to perch, and the unseen box that keeps everyone in."""

from kickback.content.levels.core.plan import (
    CROWN,
    CROWN_MIDDLE,
    DECK,
    GALLERY,
    LANE,
    LID,
    PERCH,
    PERCH_FRONT,
    WALL,
    WALL_HEIGHT,
)
from kickback.content.levels.hallmarks import core as p
from kickback.content.levels.hallmarks.reactor import floor_ring
from kickback.content.levels.kit import masonry, passage, plant, technical
from kickback.content.levels.kit.forms import (
    decal,
    drum,
    gem,
    inlay,
    line,
    oblong,
    panel,
    polygon,
    post,
    storey,
)
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import Pair, beam, block, box, prism

_THICKNESS = 1.5
_HOLE = passage.WIDTH / 2
_GATEHOUSE, _FOOT_OF_RAMP = 5.2, 14.5  # Metres from the middle of a wall.
_LANDING, _FLIGHT = 3.0, 9.0
_DIAGONAL = 0.70710678
_FRONT = (PERCH + PERCH_FRONT) * _DIAGONAL  # From the reactor to a perch's face.
_TOWER = 48.0  # And to the middle of its tower.


def _wall() -> Model:
    """Half of one, short of its middle. Like every side's parts, it has its inner face at Z = 0."""
    left, right = _GATEHOUSE, WALL + _THICKNESS
    plinth = block((left, 0, -_THICKNESS), (right, GALLERY, 0)).paint(p.CIRCUITS)
    upper = block((left, GALLERY, -_THICKNESS), (right, WALL_HEIGHT, 0)).paint(p.INDIGO)
    coping = block((left, WALL_HEIGHT, -_THICKNESS), (right, WALL_HEIGHT + 0.6, 0.3)).paint(p.FRAME)
    neon = decal(oblong(WALL - left, 0.2)).at((WALL + left) / 2, WALL_HEIGHT - 0.5, 0.03).paint(p.CYAN)
    fin = prism(
        [(0.4, 0), (0.4, WALL_HEIGHT), (-0.6, WALL_HEIGHT + 3.4), (-1.6, WALL_HEIGHT), (-1.6, 0)], 1.0
    )
    fins = row(fin.paint(p.ALLOY) + gem(0.22, 0.7).at(0, WALL_HEIGHT + 3.7, -0.6).paint(p.MAGENTA), 3, x=6.5)
    fans = row(plant.vent(2.4, p.FRAME, p.SCREEN), 2, x=6.5).at(14.5, 1.8)
    main = plant.pipe([(24.5, 4, 0.1), (24.5, 8.4, 0.1), (31, 8.4, 0.1)], 0.35, p.TRIM, p.FRAME)
    return plinth + upper + (coping + neon + fins.at(x=14.5) + fans + main).decor()


def _walkway(start: Pair, end: Pair) -> Model:
    """Along the wall, between two places that are each (x, height)."""
    (left, low), (right, high) = start, end

    def slab(above: float, below: float, depth: float) -> Model:
        corners = [(left, low - below), (right, high - below), (right, high + above), (left, low + above)]
        return panel(corners, depth)

    fascia = slab(0.05, 0.7, 0.3).at(z=LANE).paint(p.FRAME)
    neon = line((left + 0.3, low - 0.33), (right - 0.3, high - 0.33), 0.14).at(z=LANE + 0.17)
    return slab(0.0, DECK, LANE).at(z=LANE / 2).paint(p.GRATING) + (fascia + neon.paint(p.MAGENTA)).decor()


def _prop(x: float) -> Model:
    return post(0.6, GALLERY - DECK, 0.6, top=(1.8, 1.0)).at(x, 0, LANE - 0.5).paint(p.ALLOY)


def _gate_side(sign: str) -> Model:
    """The gallery climbs over the gate."""
    back = -_THICKNESS
    pier = block((_HOLE + 0.01, 0, back), (_GATEHOUSE, CROWN, LANE))
    lintel = block((-_HOLE - 0.01, passage.HEIGHT + 0.01, back), (_HOLE + 0.01, CROWN, LANE))
    gable = block((-_GATEHOUSE, CROWN, back), (_GATEHOUSE, 14.5, 0), top=(0.8, 1.0))
    frame = technical.gate(passage.WIDTH, passage.HEIGHT, p.FRAME, p.STRIPES, p.CYAN).scaled(y=0.98, z=0.3)
    board = technical.neon_sign(sign, 1.6, p.FRAME, p.MAGENTA, p.CYAN).at(y=11.8)
    ramp = _walkway((_GATEHOUSE, CROWN), (_FOOT_OF_RAMP, GALLERY))
    flank = ramp + _walkway((_FOOT_OF_RAMP, GALLERY), (PERCH, GALLERY)) + _prop(_FOOT_OF_RAMP) + _wall()
    house = (mirror(pier) + lintel + gable).paint(p.ALLOY)
    return house + frame.at(z=LANE).decor() + board + mirror(flank)


def _stair_side(sign: str) -> Model:
    """A stair comes up to the gallery from one hand, and a slope from the other."""
    middle = 1.5 * LANE
    landing = block((-_LANDING, 0, LANE), (_LANDING, GALLERY, 2 * LANE)).paint(p.ALLOY)
    stair = masonry.stairs(LANE, GALLERY, _FLIGHT, p.ALLOY, p.INDIGO, p.SCREEN).turned(yaw=90)
    slope = masonry.slope(LANE, GALLERY, _FLIGHT, p.GRATING, p.INDIGO).turned(yaw=-90)
    ways = stair.at(_LANDING, 0, middle) + slope.at(-_LANDING, 0, middle)
    board = technical.neon_sign(sign, 1.3, p.FRAME, p.CYAN, p.MAGENTA).at(0, 2.2, 2 * LANE)
    housing = block((-_GATEHOUSE, 0, -_THICKNESS), (_GATEHOUSE, 14.5, 0)).paint(p.ALLOY)
    turbine = plant.vent(8.0, p.FRAME, p.CYAN).scaled(z=0.2).at(y=9.6)
    flank = _wall() + _prop(_FOOT_OF_RAMP)
    deck = _walkway((-PERCH, GALLERY), (PERCH, GALLERY))
    return landing + ways + board + housing + turbine + deck + mirror(flank)


def _perch() -> Model:
    """The south-east one."""
    plan = [(PERCH, PERCH_FRONT), (PERCH_FRONT, PERCH), (WALL, PERCH), (WALL, WALL), (PERCH, WALL)]
    body = storey(plan, 0.0, GALLERY - DECK).paint(p.INDIGO) + storey(plan, GALLERY - DECK, GALLERY).paint(
        p.ALLOY
    )
    cells = row(decal(oblong(0.5, 2.2)), 3, x=0.95).at(x=3.5).paint(p.CYAN)
    face = decal(oblong(10.6, 2.8)).paint(p.FRAME) + mirror(cells).at(z=0.02)
    socket = inlay(polygon(2.3, 8)).paint(p.FRAME) + floor_ring(2.3, 0.15, 8).paint(p.MAGENTA)
    fittings = face.at(0, 1.8, 0.03 - _FRONT) + socket.at(0, GALLERY, -_FRONT - 3.0) + _tower().at(z=-_TOWER)
    return body + (fittings + _bridge()).turned(yaw=-135)


def _tower() -> Model:
    """Nothing can stand on it, as the unseen box goes on from its sides."""
    shaft = drum(4.6, 15.0).paint(p.ALLOY) + drum(4.6, LID - 15.0).at(y=15.0).hidden()
    collar = drum(4.6, 1.6, top=1.15).at(y=14.0).paint(p.FRAME) + drum(5.29, 0.3).at(y=15.6).paint(p.MAGENTA)
    slits = around(decal(oblong(0.5, 7.0)).at(0, 9.2, 4.28), 8).paint(p.CYAN)
    return shaft + (collar + slits + technical.pylon(19.0, p.ALLOY, p.FRAME, p.CYAN).at(y=15.6)).decor()


def _bridge() -> Model:
    """From a perch, which is toward -Z, up to the inner ring."""
    top = -CROWN_MIDDLE - LANE / 2
    deck = prism([(-_FRONT, GALLERY - DECK), (top, CROWN - DECK), (top, CROWN), (-_FRONT, GALLERY)], LANE)
    ends = (LANE / 2, GALLERY - 0.32, -_FRONT), (LANE / 2, CROWN - 0.32, top)
    edge = beam(*ends, 0.3, 0.75).paint(p.FRAME) + beam(*ends, 0.38, 0.14).paint(p.MAGENTA)
    return deck.paint(p.GRATING) + mirror(edge).decor()


def _enclosure() -> Model:
    outer = WALL + 8.0
    shut = block((-outer, -4, WALL), (outer, LID, outer)).turned(yaw=90)
    over_the_gate = box(passage.WIDTH, LID, 8.0).at(0, passage.HEIGHT + LID / 2, WALL + 4.0)
    return around(shut + mirror(block((_HOLE, -4, WALL), (outer, LID, outer))) + over_the_gate, 2).hidden()


_SIDES = (_gate_side("CORE"), _stair_side("04-W"), _gate_side("HALT"), _stair_side("04-E"))

PERIMETER = (
    group(side.at(z=-WALL).turned(yaw=90 * turns) for turns, side in enumerate(_SIDES))
    + around(_perch(), 4)
    + _enclosure()
)
