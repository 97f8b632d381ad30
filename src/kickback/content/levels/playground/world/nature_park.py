"""The nature park: a ring of trees round a meadow, with a path from its gate."""

from math import sqrt

from kickback.content.items import AXE, FIREWOOD
from kickback.content.levels.kit.forms import drum, post, tube
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.signs import board
from kickback.content.levels.playground.site import Site
from kickback.content.levels.playground.world import land
from kickback.content.levels.playground.world import nature_park_plants as plants
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import box, lathe, prism
from kickback.core.trig import TAU, direction, sin
from kickback.core.vec import Vec3
from kickback.sim.items.stock import Supply
from kickback.sim.nature.flowers import meadow
from kickback.sim.nature.forest import Forest
from kickback.sim.nature.forest_plan import Floor, Grove, Plant, tree
from kickback.sim.props.sandbox import District, Station
from kickback.sim.viewpoint import Viewpoint

MIDDLE = Vec3(-218.0, 0.0, 40.0)
GATE = Vec3(-177.0, 0.0, 40.0)
BLOCK = GATE + Vec3(-3.6, 0.0, -2.9)

_RADIUS, _MEADOW = 47.0, 16.0
_FLOWERS = 1000
_BLOCK_HEIGHT = 0.62
_BENCH = MIDDLE + Vec3(-7.0, 0.0, -10.5)
_WOODPILE = BLOCK + Vec3(-1.6, 0.0, -2.2)
_ROCK = Material("#a8b0c4", "rock")
_MOSS = Material("#68b44c", "grass")


def _path() -> list[tuple[Vec3, float]]:
    """It winds in from the gate, and peters out across the meadow."""
    spots = []
    for step in range(75):
        along = step * 0.75 - 5.0
        inside = max(along, 0.0)
        swing = sin(inside * 0.16) * min(inside * 0.2, 3.0) - max(along - 36.0, 0.0) * 0.8
        spots.append((GATE + Vec3(-along, 0.0, swing), max(2.3 - inside * 0.11, 1.25 - inside * 0.011)))
    return spots


_BARE = (*_path(), (BLOCK, 2.4), (_WOODPILE, 1.8), (_BENCH, 1.7))


def _scatter(
    rng: Rng, count: int, inner: float, outer: float, room: float, taken: list[tuple[Vec3, float]]
) -> list[Vec3]:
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
        Plant(plants.BIRCH, GATE + Vec3(-9.0, 0.0, -3.4), 1.0, 2.0),
        Plant(plants.OAK, _BENCH + Vec3(-2.6, 0.0, -2.4), 1.5),
    ]
    taken = [*_BARE, (GATE, 6.0), *((each.foot, 3.0) for each in trees)]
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


def _flowers(rng: Rng, taken: list[tuple[Vec3, float]]) -> list[Plant]:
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


def _rock(rng: Rng, at: Vec3) -> Model:
    size = rng.between(0.5, 1.3)
    stone = lathe([(0.85, -0.3), (1.0, 0.25), (0.72, 0.72), (0.3, 0.92)], sides=6).paint(_ROCK)
    stone += lathe([(0.66, 0.77), (0.32, 0.95), (0.0, 0.97)], sides=6).paint(_MOSS).decor()
    pebble = lathe([(0.4, -0.1), (0.42, 0.15), (0.2, 0.36)], sides=5).at(1.15, 0, 0.4).paint(_ROCK).decor()
    leaning = (stone.turned(roll=rng.between(-12, 12)) + pebble).scaled(size * 1.2, size, size)
    return leaning.turned(yaw=rng.between(0, 360)).at(*at.triple())


def _gate() -> Model:
    """A roofed gate of logs, facing +Z, with a stretch of rail fence on each side."""
    pier = post(0.9, 0.8, 0.9, top=(0.85, 0.85)).paint(p.STONE) + drum(0.22, 4.3).paint(plants.BARK)
    brace = tube((0, 2.9, 0), (-0.9, 4.05, 0), 0.09).paint(plants.BARK).decor()
    stake = drum(0.1, 1.2, sides=5).paint(plants.BARK)
    rails = group(tube((0.3, y, 0), (9.2, y, 0), 0.06, sides=4) for y in (0.5, 0.98)).paint(p.TIMBER)
    side = (pier + brace + rails + row(stake, 4, x=2.2).at(x=5.7)).at(x=3.0)
    lintel = tube((-3.9, 4.2, 0), (3.9, 4.2, 0), 0.2, sides=8).paint(plants.BARK)
    roof = prism([(-1.15, 4.4), (1.15, 4.4), (0.0, 5.35)], 8.2).paint(Material(p.TEAL.colour, "shingles"))
    ridge = tube((-4.3, 5.35, 0), (4.3, 5.35, 0), 0.1).paint(p.WHITE).decor()
    return mirror(side) + lintel + roof + ridge + board("NATURE PARK", p.TEAL).at(y=3.62)


def _woodyard() -> Model:
    block = plants.log_of(plants.BARK, 0.45, _BLOCK_HEIGHT - 0.024).at(y=_BLOCK_HEIGHT / 2)
    log = plants.log_of(plants.BARK, 0.19, 1.1).turned(pitch=90).decor()
    pile = group(row(log, 5 - layer, x=0.38).at(y=0.18 + layer * 0.32) for layer in range(3))
    pile += box(1.6, 1.5, 1.0, top=(0.65, 1.0)).at(y=0.15).paint(plants.BARK)
    return block.at(*BLOCK.triple()) + pile.turned(yaw=55).at(*_WOODPILE.triple())


def _bench() -> Model:
    legs = mirror(post(0.1, 0.42, 0.45).at(x=0.75) + post(0.1, 0.95, 0.07).at(0.75, 0, -0.26)).paint(p.NAVY)
    slats = box(1.9, 0.06, 0.5).at(y=0.45) + row(box(1.9, 0.15, 0.04), 2, y=0.2).at(0, 0.78, -0.21)
    return (legs + slats.paint(p.TIMBER)).turned(yaw=40).at(*_BENCH.triple())


def _site() -> Site:
    rng = Rng(6)
    trees = _trees(rng)
    taken = [*_BARE, (GATE, 4.0), *((each.foot, 0.5) for each in trees)]
    rocks = _scatter(rng, 3, 8.0, _MEADOW, 1.6, taken) + _scatter(rng, 13, _MEADOW, 44.0, 1.6, taken)
    flowers = _flowers(rng, taken)
    undergrowth = [
        Plant(species, foot, rng.between(0.8, 1.35), rng.random() * TAU)
        for species, count in (
            (plants.BRAMBLE, 40),
            (plants.AZALEA, 36),
            (plants.FERN, 130),
            (plants.TOADSTOOLS, 40),
        )
        for foot in _scatter(rng, count, _MEADOW, 44.0, species.spread * 0.7, taken)
    ]
    forest = Forest(
        id="forest",
        floor=Floor(middle=MIDDLE, radius=_RADIUS, meadow=_MEADOW, bare=_BARE),
        trees=tuple(tree(f"tree_{number}", plant) for number, plant in enumerate(trees)),
        firewood=FIREWOOD,
    )
    reach = Vec3(_RADIUS, 6.0, _RADIUS)
    return Site(
        model=_gate().turned(yaw=90).at(*GATE.triple())
        + _woodyard()
        + _bench()
        + group(_rock(rng, at) for at in rocks),
        stations=(
            Station(
                id="nature_park",
                name="Nature park",
                hint="{pick_up} takes the axe, and picks flowers. "
                "{fire} swings: four blows fell a tree, and one splits a log",
                bounds=Bounds(MIDDLE - reach, MIDDLE + reach),
            ),
        ),
        features=(forest, Grove(id="undergrowth", plants=tuple(undergrowth)), meadow("meadow", flowers)),
        supplies=(Supply(AXE, BLOCK.raised(_BLOCK_HEIGHT), yaw=0.6),),
        district=District(
            id="nature_park",
            name="Nature park",
            summary="Trees to fell and flowers to pick",
            colour="#18b8a4",
            bounds=land.NATURE_PARK,
            arrival=Viewpoint(Vec3(-170.0, 0.0, 40.0), 1.57),
        ),
    )


SITE = _site()
