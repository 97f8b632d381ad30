"""The nature park: a ring of trees round a meadow, with a path from its gate to a cabin."""

from math import sqrt

from kickback.content.items import AXE, FIREWOOD
from kickback.content.levels.kit.natural import rock
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world import nature_park_buildings as built
from kickback.content.levels.playground.world import nature_park_plants as plants
from kickback.core.air import Motes
from kickback.core.brush import Bounds
from kickback.core.model import Model, group, rotation
from kickback.core.rng import Rng
from kickback.core.trig import TAU, direction, sin
from kickback.core.vec import Vec3
from kickback.sim.items.stock import Supply
from kickback.sim.nature.flowers import meadow
from kickback.sim.nature.forest import Forest
from kickback.sim.nature.forest_plan import Grove, Plant, Sward, tree
from kickback.sim.props.sandbox import District, Station
from kickback.sim.viewpoint import Viewpoint

MIDDLE = Vec3(-218.0, 0.0, 40.0)
GATE = Vec3(-177.0, 0.0, 40.0)
BLOCK = GATE + Vec3(-2.6, 0.0, -2.3)

_RADIUS, _MEADOW = 47.0, 16.0
_BOUNDS = Bounds(MIDDLE - Vec3(_RADIUS, 6.0, _RADIUS), MIDDLE + Vec3(_RADIUS, 6.0, _RADIUS))
_FLOWERS = 1300
_CABIN = rotation(0.0, 40.0, 0.0, MIDDLE + Vec3(-11.0, 0.0, -12.5))
_FIRE = _CABIN.place(Vec3(-6.0, 0.0, 8.5))
_BENCH = MIDDLE + Vec3(-7.0, 0.0, 12.0)
_WOODPILE = BLOCK + Vec3(-1.2, 0.0, -2.4)

_Spot = tuple[Vec3, float]  # With its radius.


def _path() -> list[_Spot]:
    """It winds in from the gate, and curls across the meadow to the cabin's step."""
    step = _CABIN.place(Vec3(0.0, 0.0, 4.0))
    spots = []
    for number in range(38):
        share = number / 37
        swing = sin(share * TAU * 1.25) * 3.2 * min(share * 2.0, 1.0) * (1.0 - share)
        x = GATE.x + 6.0 + (step.x - GATE.x - 6.0) * share
        z = GATE.z + swing + (step.z - GATE.z) * share * share * share * share * share * share
        spots.append((Vec3(x, 0.0, z), max(2.6 - share * 7.0, 1.2 - share * 0.4) + 0.09 * sin(number * 2.4)))
    return spots


_PATH = _path()
_CLEARINGS = ((BLOCK.lerp(_WOODPILE, 0.4), 2.9), (_FIRE, 3.3), (_BENCH, 1.5))
_BARE = (*_PATH, *_CLEARINGS, (_CABIN.place(Vec3(0.0, 0.0, 0.8)), 4.8))


def _scatter(rng: Rng, count: int, inner: float, outer: float, room: float, taken: list[_Spot]) -> list[Vec3]:
    """Places in a ring, each with `room` round it. They are added to what is `taken`."""
    places: list[Vec3] = []
    while len(places) < count:
        place = MIDDLE.plus(direction(rng.random() * TAU), sqrt(rng.between(inner * inner, outer * outer)))
        if all(place.distance(other) > room + radius for other, radius in taken):
            places.append(place)
            taken.append((place, room))
    return places


def _trees(rng: Rng) -> list[Plant]:
    """Pines stand tall at the back, and blossom and birches face the meadow."""
    edge = (plants.CHERRY, plants.BIRCH, plants.OAK, plants.GOLDEN_BIRCH, plants.OAK, plants.MAPLE)
    within = (plants.OAK, plants.BIRCH, plants.PINE, plants.OAK, plants.PINE, plants.BIRCH, plants.MAPLE)
    back = (plants.PINE, plants.PINE, plants.OAK)
    trees = [
        Plant(plants.CHERRY, GATE + Vec3(-4.5, 0.0, 6.5), 1.0, 1.0),
        Plant(plants.BIRCH, GATE + Vec3(-10.0, 0.0, -3.4), 1.0, 2.0),
        Plant(plants.OAK, _BENCH + Vec3(-2.4, 0.0, 2.6), 1.5),
    ]
    taken = [*_BARE, (GATE, 6.0), (_CABIN.origin, 6.0), *((each.foot, 3.0) for each in trees)]
    rings = (
        (edge, 18, _MEADOW + 1.0, 23.0, 0.95),
        (within, 36, 23.0, 34.0, 1.1),
        (back, 28, 33.0, 42.0, 1.2),
    )
    for kinds, count, inner, outer, size in rings:
        for number, foot in enumerate(_scatter(rng, count, inner, outer, 2.2, taken)):
            trees.append(
                Plant(kinds[number % len(kinds)], foot, size * rng.between(0.8, 1.2), rng.random() * TAU)
            )
    return trees


def _flowers(rng: Rng, taken: list[_Spot]) -> list[Plant]:
    """In drifts of one kind, which run into each other."""
    drifts = _scatter(rng, 27, 0.0, _MEADOW - 1.0, 1.5, [])
    near = [(at, radius) for at, radius in taken if at.distance(MIDDLE) < _MEADOW + 6.0]
    nearby = [[spot for spot in near if spot[0].distance(drift) < 6.0] for drift in drifts]
    flowers: list[Plant] = []
    while len(flowers) < _FLOWERS:
        number = rng.below(len(drifts))
        foot = drifts[number] + Vec3(rng.bell(), 0.0, rng.bell()) * 1.35
        if all(foot.distance(at) > radius for at, radius in nearby[number]):
            flowers.append(
                Plant(plants.FLOWERS[number % 3], foot, rng.between(0.85, 1.3), rng.random() * TAU)
            )
    return flowers


def _buildings(rng: Rng, rocks: list[Vec3]) -> Model:
    lamps = (at + Vec3(0.0, 0.0, (half + 0.5) * (-1) ** n) for n, (at, half) in enumerate(_PATH[10:24:6]))
    return (
        built.gate().turned(yaw=90).at(*GATE.triple())
        + built.chopping_block().at(*BLOCK.triple())
        + built.woodpile().turned(yaw=55).at(*_WOODPILE.triple())
        + (built.cabin() + built.woodpile().turned(yaw=90).at(4.2, 0, 1.4)).placed(_CABIN)
        + built.campfire().turned(yaw=70).at(*_FIRE.triple())
        + built.bench().turned(yaw=170).at(*_BENCH.triple())
        + built.track(_PATH, 2)
        + group(built.clearing(radius).at(*at.triple()) for at, radius in _CLEARINGS)
        + group(built.lamp_post().at(*at.triple()) for at in lamps)
        + group(rock(rng.between(1.3, 2.8), built.STONE, n).at(*at.triple()) for n, at in enumerate(rocks))
    )


GRASS = Sward(
    id="grass",
    tip="#94d048",
    length=0.36,
    mown=(land.YARD, land.PARKOUR_PARK, land.FIRING_RANGE, land.AIRFIELD, land.RACE_TRACK),
    rounds=(
        (MIDDLE, _RADIUS, 0.45),
        (MIDDLE, _MEADOW, 0.6),
        *((at, radius * 0.8 - 0.15, 0.0) for at, radius in _BARE),
    ),
)
"""Of the whole world."""


def _site() -> Site:
    rng = Rng(6)
    trees = _trees(rng)
    taken = [*_BARE, (GATE, 4.0), *((each.foot, 0.5) for each in trees)]
    rocks = _scatter(rng, 3, 9.0, _MEADOW, 1.6, taken) + _scatter(rng, 13, _MEADOW, 40.0, 1.6, taken)
    flowers = _flowers(rng, taken)
    kinds = (
        (plants.BRAMBLE, 40),
        (plants.AZALEA, 40),
        (plants.FERN, 130),
        (plants.LUPINS, 70),
        (plants.TOADSTOOLS, 40),
    )
    undergrowth = tuple(
        Plant(species, foot, rng.between(0.8, 1.35), rng.random() * TAU)
        for species, count in kinds
        for foot in _scatter(rng, count, _MEADOW, 44.0, species.spread * 0.7, taken)
    )
    forest = Forest(
        id="forest",
        bounds=_BOUNDS,
        trees=tuple(tree(f"tree_{number}", plant) for number, plant in enumerate(trees)),
        firewood=FIREWOOD,
        fires=(_FIRE.raised(0.2),),
        chimneys=(_CABIN.place(built.CHIMNEY),),
    )
    return Site(
        model=_buildings(rng, rocks),
        stations=(
            Station(
                id="nature_park",
                name="Nature park",
                hint="{pick_up} takes the axe or a flower, and {next_item} changes what you hold. "
                "{fire} fells trees and splits logs",
                bounds=_BOUNDS,
            ),
        ),
        features=(forest, meadow("meadow", flowers), Grove(id="undergrowth", plants=undergrowth), GRASS),
        motes=(
            Motes(
                colour="#fff4c0",
                size=0.014,
                amount=0.12,
                wind=Vec3(0.5, 0.05, -0.3),
                glow=0.6,
                within=_BOUNDS,
            ),
        ),
        supplies=(Supply(AXE, BLOCK.raised(built.BLOCK_HEIGHT), yaw=0.6),),
        district=District(
            id="nature_park",
            name="Nature park",
            summary="Trees to fell and flowers to pick",
            colour=p.TEAL.colour,
            bounds=land.NATURE_PARK,
            arrival=Viewpoint(Vec3(-168.0, 0.0, 40.0), 1.57),
        ),
    )


SITE = _site()
