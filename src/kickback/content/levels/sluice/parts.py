"""What the Sluice has many of: walls, gates, falling water and markings."""

from collections.abc import Sequence
from itertools import pairwise

from kickback.content.levels.kit.forms import (
    decal,
    diamond,
    disc,
    drum,
    hoop,
    inlay,
    oblong,
    polygon,
    post,
    spokes,
)
from kickback.content.levels.kit.technical import stencil
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.plan import BED, LID, SIDE
from kickback.core.model import IDENTITY, Frame, Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import Pair, beam, block, box, prism
from kickback.core.trig import DEGREE, sin_cos_of_turns, yaw_of
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.fixtures import Door

_BAY = 9.0  # Metres between pilasters, at most.
_OPENING, _HEAD = 5.0, 7.0  # Half a gate's width, and its height.


def round_about(z: float, radius: float, degrees: float) -> Pair:
    """A place on a circle about the middle of the room. From 0 in the south, it goes by the east."""
    sine, cosine = sin_cos_of_turns(degrees / 360.0)
    return radius * sine, z + radius * cosine


def along(model: Model, start: Pair, end: Pair) -> Model:
    """Set half way between two places, with its right toward `end`. It faces their right-hand side."""
    a, b = Vec3(start[0], 0.0, start[1]), Vec3(end[0], 0.0, end[1])
    return model.turned(yaw=yaw_of(b - a) / DEGREE + 90.0).at(*a.lerp(b, 0.5))


def wall(length: float, floor: float, top: float, foot: float = BED) -> Model:
    """An outer wall, with its face at Z = 0. Above it nothing shows, and nothing gets out."""
    half, bays = length / 2.0, int(length / _BAY) + 1
    body = block((-half - 0.3, foot, -2.0), (half + 0.3, top, 0.0)).paint(p.CONCRETE)
    dressing = (
        decal(oblong(length, floor + 2.2 - foot)).at(0, (floor + 2.2 + foot) / 2.0, 0.03).paint(p.DEEP)
        + decal(oblong(length, 0.3)).at(0, floor + 2.35, 0.03).paint(p.WHITE)
        + box(length + 0.6, 0.9, 2.8).at(0, top + 0.1, -0.9).paint(p.PALE)
        + row(post(1.1, top - foot - 0.4, 0.7), bays, x=length / bays).at(y=foot).paint(p.PALE)
    )
    return body + dressing.decor() + block((-half - 0.3, top, -2.0), (half + 0.3, LID + 1.0, 0.0)).hidden()


def walls(corners: Sequence[Pair], floor: float, top: float) -> Model:
    """Listed with the room on the right."""
    return group(
        along(wall(Vec3(a[0] - b[0], 0.0, a[1] - b[1]).length(), floor, top), a, b)
        for a, b in pairwise(corners)
    )


def pierced_wall(left: float, right: float, sill: float, top: float) -> Model:
    """An outer wall round a tube's mouth, which is at the origin's X."""
    sides = wall(-3.3 - left, sill, top).at(x=(left - 3.3) / 2.0)
    sides += wall(right - 3.3, sill, top).at(x=(right + 3.3) / 2.0)
    head = block((-3, sill + 6.0, -2), (3, top, 0)) + block((-3, BED, -2), (3, sill - 0.02, 0))
    coping = box(6, 0.9, 2.8).at(0, top + 0.1, -0.9).paint(p.PALE).decor()
    return sides + head.paint(p.CONCRETE) + coping + block((-3, top, -2), (3, LID + 1.0, 0)).hidden()


def handwheel(radius: float) -> Model:
    rim = hoop(radius * 0.8, radius * 0.2, 0.2, segments=8) + spokes(box(radius * 1.7, 0.14, 0.12), 2)
    return rim.paint(p.YELLOW).decor()


def gatehouse(number: str) -> Model:
    """A wall across the room, with the frame and winding gear of a gate that sinks."""
    wing = block((_OPENING + 1.6, -1, -1), (SIDE, _HEAD - 1.5, 1)).paint(p.CONCRETE)
    pier = block((_OPENING, -1, -1.4), (_OPENING + 1.6, _HEAD + 1.0, 1.4), chamfer=0.15).paint(p.PALE)
    middle, width = (SIDE + _OPENING + 1.6) / 2.0, SIDE - _OPENING - 1.6
    dressing = (
        box(width, 0.5, 2.5).at(middle, _HEAD - 1.4).paint(p.PALE)
        + box(width, 2.2, 2.06).at(middle, 1.1).paint(p.DEEP)
        + box(1.66, 2.2, 2.86).at(_OPENING + 0.8, 1.1).paint(p.STRIPES)
        + handwheel(1.2).at(_OPENING + 0.8, _HEAD + 2.2)
        + post(0.4, 1.2, 0.5).at(_OPENING + 0.8, _HEAD + 1.0).paint(p.IRON)
        + box(0.5, 0.9, 3.0).at(_OPENING + 0.8, 5.2).paint(p.LAMPLIGHT)
    )
    shaft = box(2 * _OPENING + 1.6, 0.3, 0.3).at(y=_HEAD + 2.2).paint(p.IRON).decor()
    sill = inlay(oblong(2 * _OPENING, 1.6)).paint(p.STRIPES)
    names = group(stencil(number, 1.9, p.WHITE).at(x, 3.8, 1.0) for x in (-middle, middle))
    return mirror(wing + pier + dressing.decor()) + shaft + sill + names


def gate(z: float, after_wave: int) -> Door:
    leaf = block((-_OPENING, 0, -0.25), (_OPENING, _HEAD - 1.5, 0.25)).paint(p.PLATES)
    ribs = row(box(2 * _OPENING, 0.3, 0.8), 3, y=1.5).at(y=2.3).paint(p.YELLOW)
    hem = box(2 * _OPENING, 0.7, 0.7).at(y=_HEAD - 1.8).paint(p.STRIPES)
    return Door(
        (leaf + (ribs + hem).decor()).at(z=z), Vec3(0.0, 1.3 - _HEAD, 0.0), (), 24.0, None, after_wave
    )


def froth(width: float, seed: int, size: float = 1.0) -> Model:
    """Where water lands."""
    rng, count = Rng(seed), int(width / size) + 1
    plumes = (
        drum(size * rng.between(0.8, 1.2), size * rng.between(0.9, 1.8), sides=4, top=0.0)
        .turned(yaw=rng.between(0.0, 90.0))
        .at(width * ((index + 0.5) / count - 0.5), -0.1, size * rng.between(-0.5, 0.5))
        for index in range(count)
    )
    return group(plumes).paint(p.FOAM).decor()


def outfall(radius: float, height: float, seed: int) -> Model:
    """A pipe in a wall, and the water that falls from it to the origin's height."""
    mouth = disc(radius * 1.25, 1.6).paint(p.YELLOW) + decal(polygon(radius, 8)).at(z=0.83).paint(p.IRON)
    reach, rng = 1.2 + height * 0.3, Rng(seed)
    path = [Vec3(0.0, (height - radius * 0.45) * (1.0 - s * s), s * reach) for s in (0.0, 0.35, 0.68, 1.0)]
    water = group(beam(a.triple(), b.triple(), radius * 1.4, radius * 0.5) for a, b in pairwise(path))
    streaks = []
    for high, low in pairwise(path):
        up = high - low
        frame = Frame(IDENTITY.x * radius, up, IDENTITY.x.cross(up).unit(), high.lerp(low, 0.5))
        for x in (-0.55, -0.2, 0.2, 0.55):
            streak = decal(diamond(rng.between(0.08, 0.3), rng.between(0.5, 1.0)))
            streaks.append(
                streak.at(x + rng.between(-0.1, 0.1), rng.between(-0.25, 0.25), radius * 0.25 + 0.04).placed(
                    frame
                )
            )
    fall = mouth.at(y=height) + water.paint(p.TORRENT) + group(streaks).paint(p.FOAM)
    return fall.decor() + froth(radius * 2.6, seed, radius * 0.75).at(z=reach)


def dissipator(width: float) -> Model:
    """A tooth that breaks the flood, and is cover."""
    tooth = prism([(1.0, 0), (1.0, 2.3), (0.2, 2.3), (-1.6, 0)], width, chamfer=0.08).paint(p.CONCRETE)
    return tooth + box(width + 0.06, 0.5, 0.9).at(0, 2.1, 0.6).paint(p.STRIPES).decor()


def chevron(size: float) -> Model:
    """A `decal` that points up."""
    return mirror(decal([(0, 0), (size, -size * 0.7), (size, -size * 0.25), (0, size * 0.45)]))


def dare(count: int, size: float = 0.9) -> Model:
    """Lit chevrons on the floor, toward -Z: a faster line begins here."""
    return row(chevron(size).turned(pitch=-90), count, z=size * 1.3).at(y=0.04).paint(p.DARE)


def footway(corners: Sequence[Triple]) -> Model:
    """White arrows along the safe line, on those of its lengths that are level."""
    arrow = inlay([(-0.7, -0.3), (0.7, -0.3), (0.0, 0.9)], 2) + inlay(oblong(0.45, 1.3), 2).at(z=0.95)
    return group(
        arrow.turned(yaw=yaw_of(b - a) / DEGREE).at(*a.lerp(b, 0.5))
        for a, b in pairwise(map(vec, corners))
        if a.y == b.y
    ).paint(p.WHITE)
