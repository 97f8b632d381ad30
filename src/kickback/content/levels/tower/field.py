"""The floor of the stadium: the home straight, the long jump's pit, the infield and the podium."""

from kickback.content.levels.kit.fittings import banner
from kickback.content.levels.kit.forms import inlay, oblong, panel, polygon, post
from kickback.content.levels.kit.technical import neon_sign, stencil
from kickback.content.levels.tower import palette as p
from kickback.content.levels.tower.parts import blast_mark, chequers, chevrons, deck, fence, laid, ring, strip
from kickback.content.levels.tower.plan import (
    BOARD,
    BOWL,
    BRIDGEHEAD,
    CROSSING,
    END,
    FINISH_LINE,
    INFIELD,
    LANE,
    PIT,
    PIT_FLOOR,
    PODIUM,
    STEPS,
    STRAIGHT,
    YARD,
)
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block, box

_LANES = 7
_LANE_WIDTH = 2 * (STRAIGHT - 1.1) / _LANES
_BASTION = 6.0  # Half its width.
_TURN = BOWL - 6.0  # Where the podium's ramps meet their landing.


def _ground(half: float, near: float, far: float, top: float, surface: Material) -> Model:
    body = block((-half, PIT_FLOOR - 1, near), (half, top - 0.3, far)).paint(p.NAVY)
    return body + block((-half, top - 0.3, near), (half, top, far)).paint(surface)


def _gantry(text: str, height: float) -> Model:
    leg = post(1.0, height + 2, 1.4).at(x=STRAIGHT + 0.45).paint(p.WHITE)
    span = box(2 * STRAIGHT, 2.4, 0.8).paint(p.MIDNIGHT) + mirror(chequers(6, 2, 1.2).at(9.3, 0, 0.4))
    return mirror(leg) + (span + neon_sign(text, 1.8, p.MIDNIGHT, p.FLOOD, p.NEON).at(z=0.45)).at(y=height)


def _hurdle() -> Model:
    bar = box(_LANE_WIDTH - 0.6, 0.3, 0.2).at(y=0.9).paint(p.WHITE)
    return bar + mirror(post(0.12, 0.8, 0.5).at(x=_LANE_WIDTH / 2 - 0.4)).paint(p.MIDNIGHT).decor()


def _straight() -> Model:
    """The middle lanes are clear, and the weave of a strafe is drawn down them."""
    length = -FINISH_LINE
    lines = row(inlay(oblong(0.18, length)), _LANES + 1, x=_LANE_WIDTH).at(z=-length / 2).paint(p.WHITE)
    numbers = group(
        laid(stencil(str(lane + 1), 2.0, p.WHITE)).at((lane - 3) * _LANE_WIDTH, 0, -9)
        for lane in range(_LANES)
    )
    weave = group(
        laid(chevrons(2, 0.9, 1.1, p.FAST)).turned(yaw=14 * (-1) ** n).at(0.5 * (-1) ** n, 0, -15 - 7 * n)
        for n in range(9)
    )
    hurdles = mirror(row(_hurdle(), 4, z=15).at(3 * _LANE_WIDTH, 0, -44))
    finish = laid(chequers(20, 3, 1.3)).at(z=FINISH_LINE + 2) + _gantry("FINAL", 13).at(z=FINISH_LINE + 2)
    return _ground(STRAIGHT, 0, FINISH_LINE, 0, p.TRACK) + lines + numbers + weave + hurdles + finish


def _circle(radius: float) -> Model:
    """A thrower's."""
    return (
        ring(radius, 2.2, p.MAGENTA, layer=1) + ring(radius + 0.3, 0.3, p.WHITE) + ring(3, 0.3, p.WHITE, 16)
    )


def _plinth(height: float) -> Model:
    """Cover."""
    return (
        post(4, height, 3, chamfer=0.15).paint(p.CONCRETE)
        + box(4.1, 0.25, 3.1).at(y=height - 0.5).paint(p.NEON).decor()
    )


def _board(x: float, near: float, far: float) -> Model:
    """For running on. Its face is at `x`, and looks toward the middle."""
    side = 1 if x > 0 else -1
    slab = block((x, -1.5, near), (x + 0.6 * side, 6, far)).paint(p.MIDNIGHT)
    leg = (
        post(0.6, -PIT_FLOOR - 1.5, 1.5)
        .at(x + 0.3 * side, PIT_FLOOR, (near + far) / 2)
        .paint(p.WHITE)
        .decor()
    )
    arrows = (
        chevrons(5, 0.9, 1.9, p.FAST)
        .turned(roll=90 * side)
        .turned(yaw=-90 * side)
        .at(x, 2.2, (near + far) / 2)
    )
    frame = strip((x, 6, near), (x, 6, far), p.FAST) + box(0.7, 7.5, 0.2).at(
        x + 0.3 * side, 2.25, near
    ).paint(p.FAST)
    return slab + leg + arrows + frame.decor()


def _hoarding(left: float, right: float, z: float) -> Model:
    """Low enough to hurdle. It keeps a fight from spilling over a brink."""
    length = right - left
    trim = strip((left, 1.3, z), (right, 1.3, z), size=0.18)
    return (
        post(length, 1.3, 0.4).paint(p.MIDNIGHT) + chequers(int(length / 0.6), 2, 0.6).at(0, 0.62, 0.2)
    ).at((left + right) / 2, 0, z) + trim


def _pit() -> Model:
    """A bridge winds over it, and two boards cross it straight. A ramp leads back out, on the near side."""
    half, reach = LANE / 2, BRIDGEHEAD + LANE / 2
    bridge = deck(-reach, LANE - reach, PIT, CROSSING + half, 0) + deck(
        reach - LANE, reach, CROSSING - half, INFIELD, 0
    )
    bridge += deck(-reach, reach, CROSSING + half, CROSSING - half, 0)
    arrows = laid(chevrons(3, 1.2, 3, p.MAGENTA))
    signs = arrows.at(-BRIDGEHEAD, 0, PIT - 5) + arrows.at(BRIDGEHEAD, 0, INFIELD + 6)
    signs += row(arrows.turned(yaw=-90), 3, x=15).at(z=CROSSING)
    piers = row(post(1.2, -PIT_FLOOR - 0.8, 2.4), 4, x=16).at(0, PIT_FLOOR, CROSSING).paint(p.NAVY)
    ramp = panel([(8, PIT_FLOOR), (BOWL, PIT_FLOOR), (BOWL, 0), (BOWL - LANE, 0)], LANE).at(z=PIT - half)
    lips = strip((-BOWL, -0.1, PIT), (BOWL - LANE, -0.1, PIT)) + strip(
        (-BOWL, -0.1, INFIELD), (BOWL, -0.1, INFIELD)
    )
    boards = _board(BOARD, PIT + 1, CROSSING + half + 1) + _board(-BOARD, CROSSING - half + 0.5, INFIELD + 1)
    run_up = laid(chevrons(3, 0.9, 2.4, p.FAST)).turned(yaw=-10).at(0.6, 0, PIT + 5)
    for left, right in ((-BOWL, -reach), (LANE - reach, -3), (3, BOWL - LANE)):
        lips += _hoarding(left, right, PIT + 0.2)
    for left, right in ((-BOWL, reach - LANE), (reach, BOWL)):
        lips += _hoarding(left, right, INFIELD - 0.2)
    sand = _ground(BOWL, PIT, INFIELD, PIT_FLOOR, p.SAND)
    far_side = chequers(32, 2, 2.0).at(0, -3.5, INFIELD)
    return sand + bridge + signs + piers + ramp.paint(p.CONCRETE) + lips + boards + run_up + far_side


def _podium() -> Model:
    """Ramps double back up each side of a bastion, which both barrels will climb."""
    half, middle = PODIUM / 2, STEPS - LANE
    lower = panel([(_BASTION, 0), (_TURN, 0), (_TURN, half)], LANE).at(z=STEPS - LANE / 2).paint(p.TRACK)
    landing = block((_TURN, 0, STEPS), (BOWL, half, YARD)).paint(p.TRACK)
    upper = panel([(_BASTION, 0), (_TURN, 0), (_TURN, half), (_BASTION, PODIUM)], LANE).at(
        z=middle - LANE / 2
    )
    hems = strip((_BASTION, 0, STEPS), (_TURN, half, STEPS), p.FLOOD, 0.15)
    hems += strip((_TURN, half, middle), (_BASTION, PODIUM, middle))
    hems += fence(BOWL - _BASTION).at((BOWL + _BASTION) / 2, PODIUM, YARD - 0.25)
    bastion = block((-_BASTION, 0, middle), (_BASTION, PODIUM, YARD)).paint(p.NAVY)
    flags = mirror(banner(2.2, 7, p.MAGENTA, p.WHITE).at(4.2, PODIUM - 0.4, middle + 0.1))
    flags += stencil("ON YOUR", 1.7, p.MIDNIGHT).at(-12.5, 4.6, middle) + stencil(
        "MARKS", 1.7, p.MIDNIGHT
    ).at(11.5, 4.6, middle)
    bastion += _hoarding(-_BASTION, _BASTION, YARD - 0.2).at(y=PODIUM)
    steps = mirror(lower + landing + upper.paint(p.CONCRETE) + hems)
    return (
        _ground(BOWL, YARD, END, PODIUM, p.INFIELD)
        + steps
        + bastion
        + flags
        + blast_mark(PODIUM).at(z=middle)
    )


def _duelling_ring() -> Model:
    """A clock's face."""
    hours = around(inlay(oblong(0.6, 2.4), 3).at(z=-10.4), 12).paint(p.WHITE)
    face = inlay(polygon(12.6, 24)).paint(p.MIDNIGHT) + ring(14.2, 1.8, p.MAGENTA) + ring(14.5, 0.3, p.FLOOD)
    return face + hours + laid(chequers(4, 4, 1.1))


FIELD = (
    _straight()
    + _ground(BOWL, FINISH_LINE, PIT, 0, p.INFIELD)
    + _circle(12).at(z=-101)
    + mirror(_plinth(1.2).at(19, 0, -96) + _plinth(2.4).at(25, 0, -102))
    + _pit()
    + _ground(BOWL, INFIELD, YARD, 0, p.INFIELD)
    + _circle(12).at(z=-167)
    + mirror(_plinth(2.4).at(27, 0, -172))
    + _podium()
    + _duelling_ring().at(0, PODIUM, -209)
)
