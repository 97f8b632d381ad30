"""What people have made in the nature park. Each stands on the origin and faces +Z."""

from itertools import pairwise

from kickback.content.levels.kit.fittings import lamp, lanterns
from kickback.content.levels.kit.forms import decal, drum, inlay, oblong, panel, polygon, post, tube
from kickback.content.levels.kit.natural import rock
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.signs import board
from kickback.content.levels.playground.world.nature_park_plants import BARK, log_of
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, box, prism
from kickback.core.vec import Vec3

BLOCK_HEIGHT = 0.62
STONE = Material("#a0a4b8", "plaster")

_EARTH = Material("#dcb880", "dirt")
_LOGS = Material("#c08850", "plaster")
_FELLED = Material(BARK.colour, "plaster")  # The grain of bark would run across a log that lies.
_MASONRY = Material("#b4b4c0", "rubble")
_GLOW = Material("#ffd070", glow=1.6)
_COURSE = 0.36  # Metres: a log of the cabin's walls.


def _roof(width: float, depth: float, rise: float, colour: Material) -> Model:
    """Its ridge runs from front to back, and its eaves are at the origin."""
    slope = beam((width / 2, 0, 0), (0, rise, 0), depth, 0.16).paint(Material(colour.colour, "shingles"))
    barge = beam((width / 2, -0.04, 0), (0, rise - 0.04, 0), 0.08, 0.3).paint(p.WHITE).decor()
    ridge = tube((0, rise + 0.06, -depth / 2 - 0.2), (0, rise + 0.06, depth / 2 + 0.2), 0.13).paint(p.WHITE)
    return mirror(slope + row(barge, 2, z=depth)) + ridge


def gate() -> Model:
    """A roofed gate of logs, with a stretch of rail fence on each side."""
    pier = post(0.9, 0.8, 0.9, top=(0.85, 0.85)).paint(_MASONRY) + drum(0.22, 4.3).paint(_LOGS)
    brace = tube((0, 2.9, 0), (-0.9, 4.05, 0), 0.09).paint(_LOGS).decor()
    light = (
        box(0.2, 0.28, 0.2).paint(_GLOW) + drum(0.2, 0.14, sides=4, top=0.0).at(y=0.14).paint(p.NAVY)
    ).decor()
    stake = drum(0.1, 1.2, sides=5).paint(BARK)
    rails = group(tube((0.3, y, 0), (11.4, y, 0), 0.06, sides=4) for y in (0.5, 0.98)).paint(p.TIMBER)
    side = (pier + brace + light.at(0, 2.5, 0.33) + rails + row(stake, 5, x=2.2).at(x=6.8)).at(x=3.0)
    lintel = log_of(_LOGS, 0.2, 7.6).turned(roll=90).at(y=4.2)
    gable = prism([(-1.0, 4.38), (1.0, 4.38), (0.0, 5.2)], 7.4).paint(p.TIMBER)
    roof = _roof(2.7, 8.2, 1.05, p.TEAL).turned(yaw=90).at(y=4.25)
    return mirror(side) + lintel + gable + roof + board("NATURE PARK", p.TEAL).at(y=3.62)


def chopping_block() -> Model:
    return log_of(BARK, 0.45, BLOCK_HEIGHT - 0.024).at(y=BLOCK_HEIGHT / 2)


def woodpile() -> Model:
    log = log_of(_FELLED, 0.19, 1.1).turned(pitch=90).decor()
    pile = group(row(log, 5 - layer, x=0.38).at(y=0.18 + layer * 0.32) for layer in range(3))
    return pile + post(1.6, 0.9, 1.0, top=(0.55, 1.0)).paint(BARK)


def bench() -> Model:
    legs = mirror(post(0.1, 0.42, 0.45).at(x=0.75) + post(0.1, 0.95, 0.07).at(0.75, 0, -0.26)).paint(p.NAVY)
    slats = box(1.9, 0.06, 0.5).at(y=0.45) + row(box(1.9, 0.15, 0.04), 2, y=0.2).at(0, 0.78, -0.21)
    return legs + slats.paint(p.TIMBER)


def _window() -> Model:
    panes = row(row(decal(oblong(0.36, 0.4)), 2, x=0.42), 2, y=0.46).at(z=0.07).paint(_GLOW)
    shutters = mirror(box(0.36, 1.06, 0.08).at(x=0.68)).paint(p.painted(p.TEAL))
    blooms = group(
        drum(0.12, 0.14, sides=5, top=0.5).at(0.2 * n - 0.4, -0.52, 0.2).paint(colour)
        for n, colour in enumerate((p.RED, p.PINK, p.AMBER, p.RED, p.PINK))
    )
    trough = box(1.1, 0.22, 0.3).at(0, -0.63, 0.18).paint(p.NEEDLES)
    return (box(0.98, 1.06, 0.12).paint(p.WHITE) + panes + shutters + trough + blooms).decor()


def cabin() -> Model:
    """Of crossed logs, with a porch under its gable."""
    width, depth, courses, floor = 6.4, 5.6, 8, 0.3
    eaves = floor + courses * _COURSE
    course = row(log_of(_LOGS, 0.21, width + 0.9).turned(roll=90), 2, z=depth)
    course += row(log_of(_LOGS, 0.21, depth + 0.9).turned(pitch=90), 2, x=width).at(y=_COURSE / 2)
    walls = group(course.at(y=floor + (n + 0.3) * _COURSE) for n in range(courses)).decor()
    walls += post(width, eaves, depth).paint(BARK) + post(width + 0.4, eaves, depth + 0.4).hidden()
    gable = panel([(-width / 2, eaves - 0.2), (width / 2, eaves - 0.2), (0.0, eaves + 2.5)], depth + 0.2)
    front = depth / 2 + 0.2
    door = post(1.3, 2.25, 0.14).paint(p.WHITE) + post(1.04, 2.1, 0.2).paint(p.painted(p.RED))
    door += box(0.08, 0.08, 0.1).at(0.38, 1.05, 0.13).paint(p.AMBER)
    windows = mirror(_window().at(1.95, 1.85, front) + _window().turned(yaw=90).at(width / 2 + 0.2, 1.85))
    windows += _window().scaled(0.7, 0.7).at(0, eaves + 1.0, front - 0.1)
    porch = post(width + 0.8, floor, 2.2).at(z=front + 0.9) + post(2.0, floor / 2, 0.5).at(z=front + 2.25)
    rail = tube((1.2, 1.15, 0), (width / 2 + 0.1, 1.15, 0), 0.06) + row(drum(0.05, 1.15), 4, x=0.52).at(x=2.0)
    pillars = mirror((drum(0.13, eaves - 0.1).at(x=width / 2 + 0.1) + rail).at(z=front + 1.7)).paint(_LOGS)
    chimney = post(1.3, 6.4, 1.1, top=(0.62, 0.7)).paint(_MASONRY) + post(1.0, 0.2, 0.95).at(y=6.4).paint(
        p.NAVY
    )
    return (
        walls
        + (gable + porch).paint(p.TIMBER)
        + post(width + 0.6, floor, depth + 0.3).paint(_MASONRY)
        + door.at(0, floor, front).decor()
        + windows
        + pillars
        + _roof(width + 1.7, depth + 2.9, 3.1, p.RED).at(0, eaves - 0.5, 0.9)
        + chimney.at(*CHIMNEY.flat().triple())
        + lanterns(width, 7, p.NAVY, _GLOW, p.BUNTING).at(0, eaves - 0.1, front + 1.75)
    )


CHIMNEY = Vec3(3.5, 6.6, -1.7)  # The top of the cabin's.


def campfire() -> Model:
    """With logs to sit on."""
    stones = group(rock(0.36, STONE, n).at(z=0.8).turned(yaw=40 * n) for n in range(9)).decor()
    sticks = around(tube((0, 0.05, 0.5), (0, 0.6, 0.04), 0.07, sides=5), 5).paint(Material("#503428"))
    embers = drum(0.42, 0.1, top=0.4).paint(Material("#ff6418", glow=2.5))
    seat = log_of(_FELLED, 0.25, 2.0).turned(roll=90).at(0, 0.22, -2.4)
    return stones + (sticks + embers).decor() + group(seat.turned(yaw=yaw) for yaw in (-80, 0, 80))


def lamp_post() -> Model:
    return lamp(2.6, p.NAVY, _GLOW)


def track(spots: list[tuple[Vec3, float]], layer: int) -> Model:
    """Bare earth along a row of places, each with half the width there."""
    edges = []
    for (at, half), (ahead, _) in pairwise(spots):
        aside = at.heading_to(ahead).rightward() * half
        edges.append([(side.x, -side.z) for side in (at - aside, at + aside)])
    return group(inlay([a, b, d, c], layer) for (a, b), (c, d) in pairwise(edges)).paint(_EARTH)


def clearing(radius: float) -> Model:
    return inlay(polygon(radius, 11), 1).paint(_EARTH)
