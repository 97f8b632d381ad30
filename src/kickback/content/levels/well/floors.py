"""The tower's floors, with their gratings, hatches and lids; the ramps between them; and the funnel."""

from kickback.content.levels.kit.forms import diamond, drum, inlay, oblong, polygon, sheet, storey
from kickback.content.levels.well import palette as p
from kickback.content.levels.well.parts import (
    all_but,
    bay_plan,
    chevron,
    in_bays,
    segment,
    shelving,
    winding,
)
from kickback.content.levels.well.plan import (
    BAYS,
    CISTERN,
    EYE,
    HATCH_FAR,
    HATCH_NEAR,
    HATCHES,
    HEAD,
    LANE,
    LOWER_RAMP,
    RAMP_BAYS,
    SLAB,
    SPREAD,
    STAIRWELLS,
    SUMP,
    THROAT,
    THROAT_HEIGHT,
    UPPER_RAMP,
    WALL,
    spot,
)
from kickback.core.material import Material
from kickback.core.model import Model, group, row
from kickback.core.shapes import beam, block, box
from kickback.core.vec import vec
from kickback.sim.fixtures import Barrier, Door

_HATCH_MIDDLE = (HATCH_NEAR + HATCH_FAR) / 2
_LANE_MIDDLE = (LANE + WALL) / 2
_KERB, _RAILING = 0.7, 2.1
_LID_SPEED = 22.0  # m/s


def _sunburst(greater: Material, lesser: Material) -> Model:
    """Rays round the middle of a floor."""
    long, short = (inlay([(-0.75, EYE + 0.7), (0.75, EYE + 0.7), (0.0, tip)]) for tip in (11.0, 8.2))
    return in_bays(long, range(0, BAYS, 2)).paint(greater) + in_bays(short, range(1, BAYS, 2)).paint(lesser)


def _paving(near: float, far: float) -> Model:
    return inlay([(x, -z) for x, z in bay_plan(near, far)])


def _grating() -> Model:
    """It bears feet, and lets light and shots through."""
    bars = in_bays(box(0.14, 0.2, 2 * EYE).at(y=-0.1), range(0, BAYS // 2, 2))
    rings = in_bays(_paving(2.5, 2.75)) + in_bays(segment(EYE - 0.3, EYE + 0.5, -1.3, 0.03))
    return drum(EYE + 0.2, 0.3, sides=BAYS).at(y=-0.3).hidden() + (bars + rings).paint(p.BRASS).decor()


def _hatch_rim() -> Model:
    """Moss outlines it, and points the way in from the middle of the floor."""
    corners = [(x, 0.0, z) for x, z in bay_plan(HATCH_NEAR, HATCH_FAR)]
    edges = group(beam(corners[n - 1], corners[n], 0.3, 0.1) for n in range(4)).paint(p.GLOW_MOSS)
    below = edges.at(y=-SLAB)
    return (edges + below).decor() + row(chevron(1.0).turned(pitch=-90), 3, z=1.6).at(0, 0.05, -8.4)


def _way_down() -> Model:
    """Lamplit arrows, in the bay before a ramp's head."""
    arrows = row(chevron(1.5, p.LAMP).turned(pitch=-90), 3, z=2.2)
    return arrows.turned(yaw=-90).at(0, 0.04, -_LANE_MIDDLE)


def _floor(y: float) -> Model:
    hatch, stairwell = HATCHES[y], STAIRWELLS[y]
    field = segment(HATCH_NEAR, HATCH_FAR, -SLAB, 0.0)
    lozenge = inlay(diamond(2.6, 4.2)).paint(p.IVORY) + inlay(diamond(1.2, 2.0), 2).paint(p.TURQUOISE)
    joist = block((-0.3, -SLAB - 0.7, -EYE), (0.3, -SLAB, -LANE)).paint(p.GILT).decor()
    floor = (
        in_bays(segment(EYE, HATCH_NEAR, -SLAB, 0.0)).paint(p.MID_GLAZE)
        + in_bays(field.paint(p.PALE_GLAZE) + lozenge.at(z=-_HATCH_MIDDLE), all_but(hatch))
        + in_bays(segment(HATCH_FAR, LANE, -SLAB, 0.0)).paint(p.BRASS)
        + in_bays(segment(LANE, WALL, -SLAB, 0.0), all_but(stairwell, stairwell + 1)).paint(p.GLAZE)
        + in_bays(joist, [bay + 0.5 for bay in range(0, BAYS, 2)])
        + in_bays(_hatch_rim(), [hatch])
        + in_bays(_way_down(), [stairwell - 1])
        + _sunburst(p.BRASS, p.IVORY)
        + _grating()
    )
    return floor.at(y=y)


def _sump() -> Model:
    """Its rays are not brass, so that a gold shockwave shows on them."""
    ground = drum(WALL + 2.0, SLAB, sides=BAYS).at(y=-SLAB).paint(p.MID_GLAZE)
    rings = group(
        in_bays(_paving(near, far)).paint(paint)
        for near, far, paint in (
            (HATCH_NEAR, 12.3, p.TURQUOISE),
            (12.3, 16.7, p.PALE_GLAZE),
            (16.7, LANE, p.TURQUOISE),
        )
    )
    mark = inlay(polygon(EYE, BAYS)).paint(p.TURQUOISE) + inlay(polygon(1.2, 8), 2).paint(p.BRASS)
    return (ground + rings + mark + _sunburst(p.TURQUOISE, p.DEEP_GLAZE)).at(y=SUMP)


def _parapet(fall: float) -> Model:
    """A low wall and a railing, which lets shots through but is too high for any route to hop."""
    half, z = (LANE + 0.15) * SPREAD, -LANE - 0.15
    wall = winding(LANE, LANE + 0.35, fall, _KERB).at(y=_KERB).paint(p.GLAZE)
    fence = winding(LANE, LANE + 0.35, fall, _RAILING - _KERB).at(y=_RAILING).hidden()
    rail = beam((-half, _RAILING, z), (half, _RAILING - fall, z), 0.3, 0.16).decor()
    bars = row(sheet(oblong(0.12, _RAILING - _KERB)), 7, x=2 * half / 7, y=-fall / 7)
    return wall + fence + (rail + bars.at(0, (_RAILING + _KERB - fall) / 2, z)).paint(p.GILT)


def _ramp(first: int, top: float, foot: float, landings: tuple[int, ...]) -> Model:
    """Its parapet breaks for a bay on either side of each floor that it meets."""
    fall = (top - foot) / RAMP_BAYS
    strips = (
        (LANE, LANE + 0.5, p.BRASS),
        (LANE + 0.5, _LANE_MIDDLE - 0.6, p.IVORY),
        (_LANE_MIDDLE - 0.6, _LANE_MIDDLE + 1.0, p.TURQUOISE),
        (_LANE_MIDDLE + 1.0, WALL, p.IVORY),
    )
    deck = group(winding(near, far, fall, 0.6).paint(paint) for near, far, paint in strips)
    parapet = _parapet(fall)
    bays = []
    for step in range(RAMP_BAYS):
        bay = deck if step in landings or step + 1 in landings else deck + parapet
        bays.append(in_bays(bay.at(y=top - fall * step), [first + step]))
    return group(bays)


def _funnel() -> Model:
    """Too steep to stand on. A streak of moss runs down it from the hatch."""
    top = CISTERN - SLAB
    face = shelving(THROAT, THROAT_HEIGHT, HATCH_FAR, top, 0.8)
    streak = shelving(THROAT, THROAT_HEIGHT, HATCH_FAR, top, 0.05, 0.12).at(y=0.08).paint(p.GLOW_MOSS)
    rib = beam((0, THROAT_HEIGHT - 0.9, -THROAT - 0.2), (0, top - 0.9, -HATCH_FAR - 0.4), 0.45, 0.5).paint(
        p.GILT
    )
    lip = segment(THROAT - 0.1, THROAT + 0.5, THROAT_HEIGHT - 1.5, THROAT_HEIGHT - 0.2).paint(p.GILT)
    lip += segment(THROAT, THROAT + 0.4, THROAT_HEIGHT - 1.7, THROAT_HEIGHT - 1.5).paint(p.GLOW_MOSS)
    trim = (
        in_bays(streak, [HATCHES[CISTERN]]) + in_bays(rib, [bay + 0.5 for bay in range(BAYS)]) + in_bays(lip)
    )
    return (
        in_bays(face, range(0, BAYS, 2)).paint(p.PALE_GLAZE)
        + in_bays(face, range(1, BAYS, 2)).paint(p.TURQUOISE)
        + trim.decor()
    )


def _lid(near: float, far: float, bays: tuple[int, ...], y: float, wave: int) -> Door:
    """It draws inward, into the floor."""
    plate = segment(near, far, -0.2, -0.08).paint(p.BRASS)
    seal = inlay(diamond(3.0, 4.0)).paint(p.SHADE) + inlay(oblong(1.6, 0.5), 2).paint(p.LAMP)
    travel = vec(spot(sum(bays) / len(bays), near - far - 0.4, 0.0))
    model = in_bays(plate + seal.at(0, -0.08, -(near + far) / 2), bays).at(y=y)
    return Door(model, travel, speed=_LID_SPEED, after_wave=wave)


def _crust(y: float) -> Barrier:
    """A mat of moss that has grown over a hatch, with arrows that point at its middle."""
    mat = storey(bay_plan(HATCH_NEAR, HATCH_FAR), -0.6, -0.35).paint(p.MOSS)
    arrows = in_bays(chevron(0.9).turned(pitch=-90).at(z=1.5), range(0, BAYS, 4))
    return Barrier(in_bays(mat + arrows.at(0, -0.32, -_HATCH_MIDDLE), [HATCHES[y]]).at(y=y), "slam")


FLOORS = (
    group(_floor(y) for y in HATCHES)
    + _sump()
    + _ramp(UPPER_RAMP, HEAD, CISTERN, (0, RAMP_BAYS // 2, RAMP_BAYS))
    + _ramp(LOWER_RAMP, CISTERN, SUMP, (0, RAMP_BAYS))
    + _funnel()
)

_LOCKED = {HEAD: 1, CISTERN: 2}  # The wave that opens each floor.
FIXTURES = (
    *(_lid(HATCH_NEAR, HATCH_FAR, (HATCHES[y],), y, wave) for y, wave in _LOCKED.items()),
    *(_lid(LANE, WALL, (STAIRWELLS[y], STAIRWELLS[y] + 1), y, wave) for y, wave in _LOCKED.items()),
    *(_crust(y) for y in HATCHES),
)
