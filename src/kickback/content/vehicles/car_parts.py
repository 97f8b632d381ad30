"""What cars are built from. Each is laid out standing on the origin, with its nose toward -Z."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kickback.content.levels.kit.forms import decal, disc, hoop, line, oblong, polygon, spokes
from kickback.content.levels.kit.technical import stencil
from kickback.content.toys.stuffs import SHEET_IRON
from kickback.core.bulk import volume_and_centre
from kickback.core.material import Material
from kickback.core.model import IDENTITY, Frame, Model, Polyhedron, Shape, around, group, mirror
from kickback.core.rigid import LOOSE, SCENERY
from kickback.core.shapes import Pair, beam, block, box, cylinder, prism, sphere
from kickback.core.sound import Sound
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import ZERO, Triple, Vec3, vec
from kickback.sim.props.forms import hull_form
from kickback.sim.vehicles.car import Car
from kickback.sim.vehicles.car_build import Build
from kickback.sim.viewpoint import Viewpoint

TRIM = Material("#242838", shine=0.15)
RUBBER = Material("#20222c")
CHROME = Material("#d8e0ec", shine=0.8)
WHITE = Material("#fcf8f0", shine=0.3)
LAMP = Material("#fff4c8", glow=1.6)
TAIL_LAMP = Material("#e01818", glow=0.5)
AMBER = Material("#ffa820", glow=0.8)
DIAL = Material("#70e8f0", glow=0.9)

_GLASS = Material("#5898d0", shine=0.9)
_FLANK = 0.2  # Metres thick.
_CROWN = 0.05  # Metres by which a bonnet is higher than the flanks.
_ARCH = [sin_cos_of_turns(step / 12) for step in range(7)]
_DASH = Material("#3c445c")
_BRAKE_LAMP = Material("#ff3020", glow=4.0)
_DIAL = Vec3(0.078, 0.45, -0.62)  # The right one. These three are from the hips.
_EYE = Vec3(0.0, 0.7, 0.02)
_HANDS = Vec3(0.0, 0.39, -0.46)


@dataclass(frozen=True)
class Shell:
    """A body up to its waist."""

    lines: Sequence[Triple]  # From nose to tail: z, the half width there, and the height of the waist.
    sill: float  # Its height.
    build: Build
    gap: float  # Between a tyre and its arch.

    def at(self, z: float) -> Pair:
        """The half width and the waist."""
        before, after = next(pair for pair in pairwise(self.lines) if z <= pair[1][0])
        share = (z - before[0]) / (after[0] - before[0])
        return before[1] + (after[1] - before[1]) * share, before[2] + (after[2] - before[2]) * share

    def flanks(self, paint: Material, arches: Material) -> Model:
        """With the wheels' arches cut out, and what is dark behind them."""
        reach, hubs = self.build.radius + self.gap, (self.build.front.hub, self.build.rear.hub)
        hem = [(z, self.sill) for z, _, _ in self.lines if all(abs(z - hub.z) > reach + 0.03 for hub in hubs)]
        flares = []
        for hub in hubs:
            arch = [(hub.z - reach * cosine, max(hub.y + reach * sine, self.sill)) for sine, cosine in _ARCH]
            hem += [(hub.z - reach - 0.02, self.sill), *arch, (hub.z + reach + 0.02, self.sill)]
            lip = [(self.at(z)[0] - 0.02, y, z) for z, y in arch]
            flares.append(_skinned([_flare(point, hub) for point in lip]).paint(arches))
            x, top = hub.x - 0.19, self.at(hub.z)[1] - 0.1
            flares.append(block((0.0, self.sill, hub.z - reach), (x, top, hub.z + reach)).paint(TRIM))
        floor = block((-0.7, self.sill - 0.02, self.lines[1][0]), (0.7, self.sill + 0.04, self.lines[-2][0]))
        side = _skinned([self._flank(z, y) for z, y in sorted(hem)]).paint(paint)
        return mirror(side + group(flares)) + floor.paint(TRIM)

    def deck(self, start: float, end: float) -> Model:
        """A bonnet or a boot, between the flanks."""
        rings = []
        for z in self._stations(start, end):
            half, waist = self.at(z)
            x, low = half - _FLANK, self.sill if abs(z) > abs(self.lines[-2][0]) - 0.2 else waist - 0.12
            outline = [(x, low), (x, waist), (x * 0.6, waist + _CROWN)]
            rings.append([Vec3(x, y, z) for x, y in outline + [(-x, y) for x, y in reversed(outline)]])
        return _skinned(rings)

    def stripes(self, start: float, end: float) -> Model:
        """Two, along a deck."""
        ridge = [(0.13, self.at(z)[1] + _CROWN, z) for z in self._stations(start, end)]
        return mirror(group(beam(one, other, 0.17, 0.012) for one, other in pairwise(ridge)))

    def doors(self, front: float, back: float, number: str) -> Model:
        """Their shut lines and handles, and a racing number on each."""
        middle, (half, waist) = (front + back) / 2, self.at((front + back) / 2)
        width, low, high = (back - front) / 2, self.sill + 0.07, waist - 0.115
        corners = [(-width, high), (-width, low), (width, low), (width, high)]
        seams = group(line(one, other, 0.014) for one, other in pairwise(corners)).paint(TRIM)
        radius = 0.44 * (high - low)
        roundel = decal(polygon(radius, 14)).paint(WHITE) + stencil(number, 1.1 * radius, TRIM).at(z=-0.009)
        door = (seams + roundel.at(y=(low + high) / 2)).at(z=half + 0.008).turned(yaw=90)
        handle = box(0.03, 0.03, 0.14).at(half + 0.01, high - 0.05, back - 0.14).paint(CHROME)
        return around(door, 2).at(z=middle) + mirror(handle)

    def _stations(self, start: float, end: float) -> list[float]:
        return [start, *(z for z, _, _ in self.lines if start < z < end), end]

    def _flank(self, z: float, hem: float) -> list[Vec3]:
        half, waist = self.at(z)
        shoulder = max(waist - 0.11, hem + 0.01)
        outline = [(_FLANK, hem), (0.0, hem), (0.0, shoulder), (0.08, waist - 0.015), (_FLANK, waist)]
        return [Vec3(half - inset, y, z) for inset, y in outline]


def _flare(lip: Triple, hub: Vec3) -> list[Vec3]:
    """A cross-section of the flare round an arch."""
    point = vec(lip)
    outward = Vec3(0.0, point.y - hub.y, point.z - hub.z).unit()
    outline = [(-0.19, -0.02), (0.075, -0.02), (0.075, 0.03), (-0.19, 0.1)]
    return [point.plus(outward, out) + Vec3(x, 0.0, 0.0) for x, out in outline]


def _skinned(rings: list[list[Vec3]]) -> Model:
    """A solid between each two cross-sections, which run anticlockwise as seen from behind."""
    sides = len(rings[0])
    faces = [[at, (at + 1) % sides, sides + (at + 1) % sides, sides + at] for at in range(sides)]
    faces += [list(range(sides))[::-1], list(range(sides, 2 * sides))]
    solids = [Polyhedron(one + other, faces) for one, other in pairwise(rings)]
    return Model([Shape(solid, solid) for solid in solids])


def wing_mirrors(width: float, height: float, place: Triple) -> Model:
    """Each on a stalk down to the door."""
    stalk = beam((0.0, 0.0, 0.0), (-0.2, -0.2, -0.06), 0.03, 0.03)
    return mirror((box(width, height, 0.07, chamfer=0.02) + stalk).at(*place))


def pillars(foot: Triple, head: Triple, depth: float = 0.06) -> Model:
    return mirror(beam(foot, head, 0.055, depth))


def pane(foot: Triple, head: Triple) -> Model:
    """A window between two `pillars`."""
    (_, y, z), (_, top, back) = foot, head
    return beam((0.0, y, z), (0.0, top, back), 2 * foot[0], 0.012, tip=(head[0] / foot[0], 1.0))


def patch(width: float, height: float, place: Triple, paint: Material) -> Model:
    """A lamp, a grille or a plate, on the nose or the tail."""
    return box(width, height, 0.06, chamfer=min(0.015, height / 4)).at(*place).paint(paint)


def round_lamp(radius: float, place: Triple, paint: Material = LAMP) -> Model:
    return (disc(radius + 0.02, 0.07, sides=10).paint(CHROME) + disc(radius, 0.09, sides=10).paint(paint)).at(
        *place
    )


def cockpit(hips: Vec3, half: float, cloth: Material, paint: Material) -> Model:
    """Two seats, a console, and a dashboard whose dials are before the driver."""
    back = box(0.48, 0.56, 0.12, chamfer=0.04, top=(0.85, 0.8)).at(y=0.28)
    back += box(0.24, 0.16, 0.09, chamfer=0.03).at(y=0.66) + box(0.16, 0.5, 0.13).at(y=0.27).paint(paint)
    seat = box(0.5, 0.12, 0.5, chamfer=0.04).at(0, -0.15, -0.1) + back.turned(pitch=12).at(0, -0.1, 0.2)
    dash = prism([(-0.95, 0.1), (-0.66, 0.16), (-0.66, 0.38), (-0.74, 0.41), (-0.95, 0.42)], 2 * half).paint(
        _DASH
    )
    vent = decal(polygon(0.04, 8)).paint(CHROME) + decal(polygon(0.031, 8)).at(z=0.002).paint(TRIM)
    fascia = decal(oblong(2 * half, 0.11)).paint(paint) + mirror(vent.at(half - 0.08, 0, 0.002))
    fascia += decal(oblong(0.22, 0.09)).at(z=0.002).paint(TRIM) + decal(oblong(0.13, 0.035)).at(
        z=0.004
    ).paint(DIAL)
    console = block((-0.1, -0.2, -0.7), (0.1, 0.04, 0.1), chamfer=0.03).paint(_DASH)
    console += beam((0, 0.04, -0.4), (0, 0.2, -0.36), 0.02, 0.02).paint(CHROME)
    console += sphere(0.032, sides=6).at(0, 0.21, -0.36).paint(paint)
    cards = mirror(block((half - 0.02, 0.0, -0.66), (half + 0.01, 0.3, 0.3)))
    column = beam((_HANDS + Vec3(0.0, 0.0, -0.02)).triple(), (0.0, 0.3, -0.7), 0.05, 0.05)
    binnacle = box(0.34, 0.17, 0.14, chamfer=0.025).at(0, _DIAL.y, _DIAL.z - 0.075) + mirror(
        _dial().at(*_DIAL)
    )
    binnacle += group(
        decal(oblong(0.012, 0.024)).at(y=0.047).turned(roll=-angle).at(*_DIAL).at(z=0.004).paint(TAIL_LAMP)
        for angle in (90, 105, 120)
    )
    upholstery = (mirror(seat.at(x=hips.x)) + cards).paint(cloth)
    drivers = (binnacle + column).paint(TRIM).at(x=hips.x)
    return (upholstery + dash + fascia.at(0, 0.3, -0.657) + console + drivers).at(0, hips.y, hips.z)


def _dial() -> Model:
    marks = group(decal(oblong(0.006, 0.016)).at(0, 0.05, 0.003).turned(roll=30 * n) for n in range(-4, 5))
    return (
        decal(polygon(0.07, 14)).paint(DIAL)
        + decal(polygon(0.064, 14)).at(z=0.001).paint(TRIM)
        + marks.paint(DIAL)
    )


def _needle() -> Model:
    return (decal(oblong(0.008, 0.06)).at(y=0.025) + decal(polygon(0.011, 6))).at(z=0.007).paint(AMBER)


def wheel(radius: float, width: float, rim: Material, count: int, lugs: int = 0) -> Model:
    """The right one, with so many spokes."""
    tyre = cylinder(radius, width, sides=14, chamfer=0.04).turned(pitch=90).paint(RUBBER)
    if lugs:
        tyre += spokes(box(0.11, 0.05, width + 0.02).at(y=radius - 0.02), lugs).paint(RUBBER)
    inner = radius * (0.56 if lugs else 0.68)
    face = decal(polygon(inner, 14)).paint(rim) + decal(polygon(inner - 0.03, 14)).at(z=0.003).paint(TRIM)
    face += spokes(decal(oblong(0.06, inner - 0.02)).at(0, inner / 2 - 0.01, 0.006), count).paint(rim)
    face += disc(0.055, 0.04, sides=6).paint(CHROME)
    return (tyre + face.at(z=width / 2 + 0.003)).turned(yaw=90)


def _steering_wheel() -> Model:
    bars = box(0.32, 0.035, 0.02) + box(0.035, 0.16, 0.02).at(y=-0.08)
    mark = box(0.03, 0.036, 0.036).at(y=0.17).paint(AMBER)
    return (hoop(0.155, 0.03, 0.03) + disc(0.045, 0.04)).paint(TRIM) + bars.paint(CHROME) + mark


def assembled(
    *,
    name: str,
    mass: float,
    build: Build,
    body: Model,
    right_wheel: Model,
    outline: Sequence[Pair],
    width: float,
    hips: Vec3,
    chase: float,
    glazing: Model,
    brake_lamps: Model,
    exhausts: Sequence[Triple],
    note: Sound,
) -> Car:
    """Moves all to its centre of mass. `outline` is the side view of what collides."""
    (shape,) = prism(outline, width).shapes
    solid = shape.plain.placed(shape.frame)
    volume, centre = volume_and_centre(solid)
    shift = Frame(IDENTITY.x, IDENTITY.y, IDENTITY.z, -centre)
    stuff = replace(SHEET_IRON, id="bodywork", density=mass / volume, friction=0.25)
    form = hull_form(name.lower(), stuff, solid.placed(shift), body.placed(shift))
    # It never meets a player's pillar, which would stop it dead.
    form = replace(form, blueprint=form.blueprint._replace(meets=SCENERY | LOOSE))
    front, rear = (replace(axle, hub=axle.hub - centre) for axle in (build.front, build.rear))
    return Car(
        id=name.lower(),
        name=name,
        controls="car",
        form=form,
        parts=(
            *(right_wheel.turned(yaw=180), right_wheel) * 2,
            _steering_wheel(),
            _needle(),
            _needle(),
            brake_lamps.paint(_BRAKE_LAMP).placed(shift),
        ),
        start=Viewpoint(ZERO.raised(centre.y)),
        seat=hips - centre,
        eye=hips + _EYE - centre,
        wheel=hips + _HANDS - centre,
        dials=(hips + Vec3(-_DIAL.x, _DIAL.y, _DIAL.z) - centre, hips + _DIAL - centre),
        chase=chase,
        glazing=glazing.paint(_GLASS).placed(shift),
        exhausts=tuple(vec(pipe) - centre for pipe in exhausts),
        note=note,
        build=replace(build, front=front, rear=rear),
    )
