"""The tower: its balconies, its roof, the stopwatch that crowns it, and the beacon."""

from kickback.content.bosses.pacemaker.attacks import LANTERN
from kickback.content.levels.kit.forms import (
    decal,
    diamond,
    disc,
    drum,
    gem,
    hoop,
    inlay,
    oblong,
    panel,
    polygon,
    post,
    spokes,
    tube,
)
from kickback.content.levels.kit.masonry import railing
from kickback.content.levels.kit.technical import neon_sign
from kickback.content.levels.tower import palette as p
from kickback.content.levels.tower.parts import blast_mark, chequers, chevrons, deck, fence, laid, ring, strip
from kickback.content.levels.tower.plan import (
    BACK,
    BALCONIES,
    FIRST,
    FRONT,
    LANDING,
    LANE,
    PODIUM,
    ROOF,
    SECOND,
    SHAFT,
    STOREY,
    TAPE,
)
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block, box, cylinder
from kickback.core.vec import Vec3

BEACON = Vec3(0.0, ROOF, TAPE) + LANTERN.flat()
BEACON_RADIUS = 3.0

# The fast way up the east flank: across a gap to the lowest perch, and then from each to the next.
PERCHES = ((-246.0, -255.0, FIRST), (-255.0, -263.0, SECOND), (-263.0, BACK, ROOF))  # Near, far and height.
# The Pacemaker's way: the tops of two pylons before the balconies.
PYLONS = (Vec3(-9.0, PODIUM + 16.0, BALCONIES + 2.0), Vec3(9.0, PODIUM + 24.0, BALCONIES + 2.0))

_OUTER, _INNER = BALCONIES - LANE / 2, FRONT + LANE / 2  # The middles of the ramps' two lanes.
_DIAL, _CAMPANILE = 14.0, 22.0


def _ramp(z: float, foot: float, side: int) -> Model:
    """It climbs a storey toward that side."""
    low, high, top = -SHAFT * side, SHAFT * side, foot + STOREY
    slab = panel([(low, foot - 0.8), (high, top - 0.8), (high, top), (low, foot)], LANE).at(z=z)
    edge = z + LANE / 2
    fascia = panel([(low, foot - 1.3), (high, top - 1.3), (high, top - 0.1), (low, foot - 0.1)], 0.2).at(
        z=edge
    )
    rail = strip((low, foot + 1.0, edge), (high, top + 1.0, edge), size=0.16)
    posts = group(
        post(0.14, 1.1, 0.14).at(low + (high - low) * n / 8, foot + STOREY * n / 8 - 0.1, edge)
        for n in range(1, 9)
    )
    return slab.paint(p.TRACK) + (fascia + posts).paint(p.WHITE).decor() + rail


def _balcony(near: float, far: float, y: float, edge: Material = p.NEON) -> Model:
    """On the east side."""
    corbel = panel([(SHAFT, y - 4), (LANDING - 1, y - 0.8), (SHAFT, y - 0.8)], 0.8).paint(p.WHITE).decor()
    rail = railing(near - far, 1.1, 5, p.WHITE).turned(yaw=90).at(LANDING, y, (near + far) / 2)
    return (
        deck(SHAFT, LANDING, near, far, y, edge)
        + rail
        + row(corbel, 2, z=near - far - 2).at(z=(near + far) / 2)
    )


def _balconies() -> Model:
    ramps = _ramp(_OUTER, PODIUM, 1) + _ramp(_INNER, FIRST, -1) + _ramp(_OUTER, SECOND, 1)
    landings = _balcony(BALCONIES, FRONT, FIRST) + _balcony(BALCONIES, FRONT, SECOND).scaled(-1)
    landings += _balcony(BALCONIES, FRONT - 6, ROOF)
    middle = (SHAFT + LANDING) / 2
    pier = block((SHAFT, PODIUM, BALCONIES), (LANDING, FIRST - 0.8, FRONT)).paint(p.NAVY)
    start = laid(chevrons(2, 1.2, 2.2, p.WHITE)).turned(yaw=-90).at(-middle, PODIUM, _OUTER)
    return ramps + landings + pier + start + blast_mark(STOREY).at(middle, PODIUM, BALCONIES)


def _flank() -> Model:
    middle, gap = (SHAFT + LANDING) / 2, (FRONT + PERCHES[0][0]) / 2
    arrows = chevrons(5, 0.9, 2.0, p.FAST).turned(roll=-90).turned(yaw=90).at(SHAFT, FIRST + 2.2, gap)
    risers = group(
        block((SHAFT, y - STOREY - 0.8, near), (LANDING, y - 0.8, far)).paint(p.NAVY)
        + blast_mark(STOREY).at(middle, y - STOREY, near)
        for near, far, y in PERCHES[1:]
    )
    return group(_balcony(*perch, p.FAST) for perch in PERCHES) + arrows + risers


def _shaft() -> Model:
    body = block((-SHAFT, PODIUM, FRONT), (SHAFT, ROOF - 0.3, BACK)).paint(p.NAVY)
    height = ROOF - PODIUM
    windows = row(row(decal(oblong(1.3, 5.0)), 7, x=4.0), 3, y=8.5).at(0, PODIUM + 13.5, SHAFT + 0.05)
    fins = row(post(0.5, height - 3, 0.3), 8, x=4.0).at(0, PODIUM, SHAFT).paint(p.MIDNIGHT).decor()
    face, frieze = windows.paint(p.WINDOW) + fins, chequers(20, 2, 1.6).at(0, ROOF - 1.7, SHAFT + 0.05)
    # The east face is bare, for those who run on it.
    return body + (face + face.turned(yaw=-90) + around(frieze, 4)).at(z=(FRONT + BACK) / 2)


def _pylon(top: Vec3) -> Model:
    height = top.y - PODIUM
    mast = post(1.0, height - 0.5, 1.0).paint(p.MIDNIGHT) + drum(1.0, 0.5, top=1.4).at(y=height - 0.5).paint(
        p.WHITE
    )
    lamps = row(box(1.15, 0.3, 1.15), int(height / 3), y=3).at(y=height / 2).paint(p.NEON).decor()
    return (mast + lamps).at(top.x, PODIUM, top.z)


def _roof() -> Model:
    """The fence drops to a hurdle where the top landing and the last perch come up."""
    floor = block((-SHAFT, ROOF - 0.3, FRONT), (SHAFT, ROOF, BACK)).paint(p.INFIELD)
    edge, gates = SHAFT - 0.25, (FRONT - 6, PERCHES[-1][0])
    parapet = fence(2 * SHAFT).at(0, ROOF, FRONT - 0.25) + fence(2 * SHAFT).at(0, ROOF, BACK + 0.25)
    parapet += fence(FRONT - BACK - 1).turned(yaw=90).at(-edge, ROOF, (FRONT + BACK) / 2)
    parapet += fence(gates[0] - gates[1]).turned(yaw=90).at(edge, ROOF, sum(gates) / 2)
    middle = (SHAFT + LANDING) / 2
    for near, far in ((BALCONIES, gates[0]), (gates[1], BACK)):  # Round the balconies beyond the gates.
        parapet += fence(near - far).turned(yaw=90).at(LANDING, ROOF, (near + far) / 2)
        parapet += fence(LANDING - SHAFT).at(middle, ROOF, far)
    parapet += fence(LANDING - SHAFT).at(middle, ROOF, BALCONIES)
    for near, far in ((FRONT - 0.5, gates[0]), (gates[1], BACK + 0.5)):
        parapet += block((SHAFT - 0.4, ROOF, near), (SHAFT, ROOF + 1.2, far)).paint(p.MAGENTA)
    spire = post(1.6, 7, 1.6, top=(0.3, 0.3)).paint(p.WHITE) + gem(0.6, 2.2).at(y=8).paint(p.NEON)
    spires = around(spire.at(SHAFT + 0.3, 0, SHAFT + 0.3), 4).decor().at(0, ROOF - 0.5, (FRONT + BACK) / 2)
    return floor + parapet + spires + laid(chequers(22, 2, 1.4)).at(0, ROOF, FRONT - 3.5)


def _stopwatch() -> Model:
    """At a few seconds to the minute."""
    case = disc(_DIAL + 1.2, 3, sides=24).paint(p.MIDNIGHT)
    bezel = hoop(_DIAL, 0.6, 1.4, segments=24).at(z=2.0).paint(p.NEON)
    face = decal(polygon(_DIAL + 0.2, 24)).at(z=1.9).paint(p.DIAL)
    marks = spokes(decal(oblong(0.8, 2.2)).at(y=_DIAL - 1.6), 12) + spokes(
        decal(oblong(0.2, 0.9)).at(y=_DIAL - 1), 60
    )
    long = decal(diamond(1.6, 16)).at(0, 4.6, 3.0).turned(roll=24).paint(p.MAGENTA)
    short = decal(diamond(2.0, 10)).at(0, 3.0, 2.7).turned(roll=-62) + disc(0.9, 1.4).at(z=2.6)
    crown = cylinder(0.9, 2.4).at(y=_DIAL + 2).paint(p.WHITE) + cylinder(2.4, 2, sides=12).at(
        y=_DIAL + 4
    ).paint(p.NEON)
    pushers = mirror(cylinder(1.2, 3).at(y=_DIAL + 2).turned(roll=-42)).paint(p.WHITE)
    watch = case + bezel + face + (marks.at(z=2.35) + short).paint(p.MIDNIGHT) + long + crown + pushers
    stand = post(18, _CAMPANILE + 4, 2.4).paint(p.NAVY) + chequers(12, 2, 1.5).at(0, _CAMPANILE - 3, 1.2)
    wing = post(5, _CAMPANILE - 7, 2.0, top=(0.3, 1)).at(x=10).paint(p.WHITE)
    stand += mirror(wing + strip((8.6, 0, 1.3), (8.6, _CAMPANILE + 2, 1.3), size=0.4))
    stand += neon_sign("FINISH", 2.2, p.MIDNIGHT, p.FLOOD, p.NEON).at(0, _CAMPANILE - 7.5, 1.3)
    return (stand + watch.at(y=_CAMPANILE + _DIAL)).at(0, ROOF, BACK - 0.6)


def _beacon() -> Model:
    """A lantern on four legs. The clock stops in the ring beneath it."""
    legs = around(tube((2.7, 0, 2.7), (0.8, LANTERN.y - 1.6, 0.8), 0.22, sides=4), 4).paint(p.WHITE).decor()
    bowl = drum(0.9, 1.0, top=2.2).at(y=LANTERN.y - 2).paint(p.MIDNIGHT)
    flame = gem(1.0, 3.4, sides=6).at(y=LANTERN.y + 0.4).paint(p.FLAME)
    floor = (
        inlay(polygon(9, 24)).paint(p.MIDNIGHT)
        + ring(9.6, 1.2, p.MAGENTA)
        + ring(BEACON_RADIUS, 0.35, p.FLAME, 16)
    )
    return (legs + bowl + flame + floor).at(*BEACON)


CLOCK_TOWER = (
    _shaft() + _balconies() + _flank() + group(map(_pylon, PYLONS)) + _roof() + _stopwatch() + _beacon()
)
