"""The woods, hedges and boulders between the districts, and the fence round it all."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import inf, sqrt

from kickback.content.levels.kit.forms import drum, post
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world import nature_park_plants as plants
from kickback.content.levels.playground.world.land import EDGE, TERRAIN
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Frame, Model, Shape, around, group, row
from kickback.core.rng import Rng
from kickback.core.shapes import block, box, lathe
from kickback.core.terrain import Road
from kickback.core.trig import DEGREE, TAU, sin_cos_of_turns
from kickback.core.vec import UP, Vec3
from kickback.sim.nature.forest_plan import Grove, Plant, Species

_SPECK_FROM = 260.0  # Metres, from which a tree is a handful of triangles.
_TREE_LINE = 85.0  # Metres up.
_UPLAND = 20.0  # Above this, woods are of pine.
_STEEPEST = 0.84  # The upward part of the ground's normal, where anything grows.
_VERGE = 5.0  # Metres beside a road that are kept clear.
_PANEL = 6.0  # Metres of fence.
_RISE = 0.4
_FENCED_TO = 3000.0  # Metres up.


def _wild(species: Species) -> Species:
    """The park's, with one more look for the far side of the world."""
    *nearer, (distant, _) = species.looks
    spread, height = species.spread, species.height
    cone = drum(spread * 1.35, height * 0.92, sides=4, top=0.0).at(y=height * 0.08)
    ball = lathe([(0.7, 0.18), (1.15, 0.68), (0.0, 1.04)], sides=4).scaled(spread * 1.1, height, spread * 1.1)
    speck = (cone if species is plants.PINE else ball).paint(distant.shapes[-1].material)
    return replace(species, id=f"wild_{species.id}", looks=(*nearer, (distant, _SPECK_FROM), (speck, inf)))


_OAK, _PINE, _BIRCH, _MAPLE = map(_wild, (plants.OAK, plants.PINE, plants.BIRCH, plants.MAPLE))

_STONE = lathe([(0.9, -0.5), (1.1, 0.35), (0.75, 0.95), (0.3, 1.2)], sides=5).scaled(1.25).turned(roll=9)
_PEBBLE = _STONE.scaled(0.3, 0.3, 0.3).turned(yaw=70).at(1.3, 0, 0.8)
_BOULDER = Species(
    id="boulder",
    looks=(((_STONE + _PEBBLE).paint(p.CRAG), 60.0), (_STONE.paint(p.CRAG), 300.0)),
    height=1.3,
    spread=1.4,
    sway=0.0,
)
_CLIPPED = (
    lathe([(0.9, -0.4), (1.0, 0.9), (0.55, 1.5)], sides=6).scaled(3.7).paint(Material("#389c50", "leaves"))
)
_PALING = post(0.2, 2.6, 0.2).at(_PANEL / 2, -1.0).paint(p.RED)
_RAILS = row(box(_PANEL, 0.18, 0.08), 3, y=0.45).at(y=0.9).paint(p.WHITE)


@cache
def _panel(is_hedge: bool, rise: int) -> Species:
    """A length of hedge or of fence, which climbs so many `_RISE`s."""
    shear = Frame(Vec3(1.0, rise * _RISE / _PANEL, 0.0), UP, Vec3(0.0, 0.0, 1.0))
    name, model, reach = ("hedge", _CLIPPED, 420.0) if is_hedge else ("fence", _PALING + _RAILS, 130.0)
    looks = ((model.placed(shear), reach),)
    return Species(id=f"{name}_{rise}", looks=looks, height=1.7, spread=_PANEL / 2, sway=0.04 * is_hedge)


_VERGES = [Road(road.points, road.width + 2 * _VERGE) for road in TERRAIN.roads]
_TAKEN = [
    plot.grown(Vec3(4.0, inf, 4.0))
    for plot in (*land.PLOTS, *land.FIELDS, *land.FARMS, land.APPROACHES, land.STEEP_TOP)
]


def _is_free(foot: Vec3) -> bool:
    return (
        max(abs(foot.x), abs(foot.z)) < EDGE - _VERGE
        and not any(plot.contains(foot) for plot in _TAKEN)
        and not any(verge.covers(foot) for verge in _VERGES)
    )


def _is_fertile(foot: Vec3) -> bool:
    return foot.y < _TREE_LINE and TERRAIN.normal(foot.x, foot.z).y > _STEEPEST and _is_free(foot)


def _anywhere(rng: Rng, reach: float = EDGE) -> Vec3:
    return TERRAIN.on_ground(rng.between(-reach, reach), rng.between(-reach, reach))


def _clump(middle: Vec3, count: int, gap: float, rng: Rng) -> Iterator[Vec3]:
    """As the seeds of a sunflower lie, so that none crowds another."""
    first, stretch = rng.random(), rng.between(0.75, 1.35)
    for number in range(count):
        (x, z), out = sin_cos_of_turns(first + number * 0.382), gap * 0.6 * sqrt(number + rng.random())
        yield TERRAIN.on_ground(middle.x + x * out * stretch, middle.z + z * out / stretch)


def _plant(species: Species, foot: Vec3, least: float, most: float, rng: Rng) -> Plant:
    return Plant(species, foot.raised(-0.15), rng.between(least, most), rng.between(0.0, TAU))


def _woods(rng: Rng) -> Iterator[Plant]:
    middles = [(_anywhere(rng), 12 + rng.below(26)) for _ in range(56)]
    middles += [(_anywhere(rng, 420.0), 1 + rng.below(5)) for _ in range(120)]
    middles += [(TERRAIN.on_ground(x, z), 40) for x, z in land.PINEWOODS]
    for middle, count in middles:
        usual = _PINE if middle.y > _UPLAND or rng.chance(0.2) else (_OAK, _OAK, _BIRCH)[rng.below(3)]
        for foot in filter(_is_fertile, _clump(middle, count, 10.0, rng)):
            stray = usual is not _PINE and rng.chance(0.25)
            yield _plant((_MAPLE, _BIRCH, _PINE)[rng.below(3)] if stray else usual, foot, 0.9, 1.5, rng)


def _boulders(rng: Rng) -> Iterator[Plant]:
    for _ in range(110):
        for number, foot in enumerate(filter(_is_free, _clump(_anywhere(rng), 1 + rng.below(3), 6.0, rng))):
            yield _plant(_BOULDER, foot, 0.7, 1.4 if number else 2.8, rng)


def _bushes(rng: Rng) -> Iterator[Plant]:
    """Most are beside roads, where they are seen."""
    middles = [_anywhere(rng) for _ in range(250)]
    middles += [point + rng.in_ball() * 26.0 for road in TERRAIN.roads for point in road.points]
    for middle in middles:
        species = plants.AZALEA if rng.chance(0.35) else plants.BRAMBLE
        for foot in filter(_is_fertile, _clump(middle, 1 + rng.below(3), 2.6, rng)):
            yield _plant(species, foot, 0.9, 1.7, rng)


def _enclosure(plot: Bounds, is_hedge: bool) -> Iterator[Plant]:
    low, high = plot.low, plot.high
    corners = [low, Vec3(low.x, 0.0, high.z), high, Vec3(high.x, 0.0, low.z), low]
    for side, (start, end) in enumerate(pairwise(corners)):
        count = round(start.distance(end) / _PANEL)
        places = [start.lerp(end, number / count) for number in range(count + 1)]
        for left, right in pairwise(TERRAIN.on_ground(place.x, place.z) for place in places):
            species = _panel(is_hedge, round((right.y - left.y) / _RISE))
            yield Plant(species, left.lerp(right, 0.5), yaw=(side - 1) * TAU / 4)


def _hedges() -> Iterator[Plant]:
    """Two fields share the one between them."""
    for number, field in enumerate(land.FIELDS):
        earlier = [each.grown(Vec3(1.0, inf, 1.0)) for each in land.FIELDS[:number]]
        yield from (
            bush
            for bush in _enclosure(field, is_hedge=True)
            if not any(each.contains(bush.foot) for each in earlier)
        )


def _unseen(model: Model) -> Model:
    """It stops shots as well as bodies."""
    (shape,) = model.shapes
    return Model(
        [Shape(shape.plain, shape.plain, shape.frame, p.BARK, paints=[None] * len(shape.plain.faces))]
    )


def _solid(plant: Plant) -> Model:
    species, size = plant.species, plant.size
    width = species.girth * 1.8
    core = (
        _STONE.turned(yaw=plant.yaw / DEGREE)
        if species is _BOULDER
        else post(width, species.height * 0.6, width)
    )
    return _unseen(core.scaled(size, size, size).at(*plant.foot.triple()))


_STANDING = (*_woods(Rng(1)), *_boulders(Rng(2)))
_WORLD = Bounds(Vec3(-EDGE, 0.0, -EDGE), Vec3(EDGE, 0.0, EDGE))
_LOW = (
    *_bushes(Rng(3)),
    *_hedges(),
    *_enclosure(_WORLD, is_hedge=False),
)
_LIMITS = around(block((-EDGE - 9.0, -50.0, EDGE), (EDGE + 9.0, _FENCED_TO, EDGE + 9.0)), 4).hidden()

SITE = Site(
    model=group(map(_solid, _STANDING)) + _LIMITS,
    features=(Grove(id="countryside", plants=_STANDING + _LOW),),
)
