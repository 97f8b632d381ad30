"""The nature park's trees, undergrowth and flowers."""

from dataclasses import replace
from math import inf, sqrt

from kickback.content.items import BUTTERCUP, CORNFLOWER, POPPY
from kickback.content.levels.kit.forms import decal, diamond, drum, gem, tube
from kickback.content.toys.stuffs import PINE as DEAL
from kickback.core.material import Material
from kickback.core.model import Model, Polyhedron, Shape, around, group
from kickback.core.rng import Rng
from kickback.core.shapes import cylinder, lathe, sphere
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Vec3
from kickback.sim.items.item import Item
from kickback.sim.nature.forest_plan import Species
from kickback.sim.props.forms import Form, hull_form

BARK = Material("#a07048", "bark")
HEARTWOOD = Material("#f4d49c")
_RING = Material("#dcac6c")
_PINE_BARK = Material("#946048", "bark")
_BIRCH_BARK = Material("#f8f4e8", "bark")
_SCAR = Material("#48485c")
_STALK = Material("#4ca044")
_CUT = 0.85
_NEAR, _FAR = 38.0, 140.0  # Metres up to which a tree's first two models are shown.
_GOLDEN = 0.381966  # Turns that spread things evenly round a stem.

_Puff = tuple[Vec3, float]


def _leaves(colour: str) -> Material:
    return Material(colour, "leaves")


def _surface(corners: list[Vec3], faces: list[list[int]]) -> Model:
    skin = Polyhedron(corners, faces)
    return Model([Shape(skin, skin)])


def log_of(bark: Material, radius: float, length: float) -> Model:
    """Upright, about the origin."""
    heart = cylinder(radius * 0.84, length + 0.012, sides=7).paint(HEARTWOOD)
    ring = cylinder(radius * 0.4, length + 0.024, sides=7).paint(_RING)
    return cylinder(radius, length, sides=7).paint(bark) + heart + ring


def _log(name: str, bark: Material, radius: float) -> Form:
    stuff = replace(DEAL, id=f"{name}_wood", density=300, surface=bark)
    model = log_of(bark, radius, 1.1)
    return hull_form(f"{name}_log", stuff, model.shapes[0].plain, model)


def _trunk(girth: float, top: float, bark: Material, sides: int) -> Model:
    """The rings beside the cut are the lips of the notch."""
    stump = [(girth * 1.7, 0.0), (girth * 1.15, 0.22), (girth * 1.02, _CUT - 0.16), (girth, _CUT)]
    bole = [(girth, _CUT), (girth * 0.98, _CUT + 0.24), (girth * 0.78, top * 0.5), (girth * 0.3, top)]
    if sides < 8:
        return (lathe(stump[::3], sides=sides) + lathe(bole[::3], sides=sides)).paint(bark)
    rings = drum(girth * 0.88, 0.008).paint(HEARTWOOD) + drum(girth * 0.45, 0.014).paint(_RING)
    ends = rings.at(y=_CUT - 0.0075) + rings.scaled(y=-1.0).at(y=_CUT + 0.0075)
    return (lathe(stump, sides=sides) + lathe(bole, sides=sides)).paint(bark) + ends


def _scars(girth: float, top: float, rng: Rng) -> Model:
    """Each lies across one of the eight faces of a birch's trunk."""
    scars = []
    for n in range(22):
        y = _CUT + 0.35 + n * (top * 0.5 - _CUT - 0.4) / 22
        radius = girth * (0.98 - 0.2 * (y - _CUT - 0.24) / (top * 0.5 - _CUT - 0.24))
        mark = decal(diamond(radius * 0.85, rng.between(0.05, 0.13))).at(0, y, radius * 0.95)
        scars.append(mark.turned(yaw=135 * n))
    return group(scars).paint(_SCAR)


def _lump(radius: float, sides: int, rng: Rng) -> Model:
    ball = sphere(radius, sides=sides).shapes[0].plain
    corners = [corner.plus(rng.in_ball(), radius * 0.13) for corner in ball.corners]
    return _surface(corners, ball.faces).turned(pitch=rng.between(-25, 25), yaw=rng.between(0, 360))


def _sprigs(puffs: list[_Puff], count: int, size: float, squash: float, rng: Rng) -> Model:
    """Loose leaves, which hang from the puffs and roughen their outline."""
    sprigs: list[Model] = []
    while len(sprigs) < count:
        (middle, radius), out = puffs[rng.below(len(puffs))], rng.in_ball().unit()
        at = middle + out.with_y(out.y * squash) * (radius * 0.92)
        if all((at - other).with_y((at.y - other.y) / squash).length() > 0.85 * r for other, r in puffs):
            along = (out + rng.in_ball() * 0.7).raised(-0.45).unit() * size
            across = along.cross(out + rng.in_ball() * 0.4).unit() * (size * 0.36)
            waist = at.plus(along, 0.45)
            corners = [at.plus(along, -0.2), waist + across, at + along, waist - across]
            sprigs.append(_surface(corners, [[0, 1, 2, 3], [3, 2, 1, 0]]))
    return group(sprigs)


def _crown(puffs: list[_Puff], colours: tuple[str, ...], sides: int, squash: float, rng: Rng) -> Model:
    return group(
        _lump(radius, sides, rng).scaled(y=squash).at(*at.triple()).paint(_leaves(colours[n % len(colours)]))
        for n, (at, radius) in enumerate(puffs)
    )


def _broadleaf(
    name: str, colours: tuple[str, ...], puffs: list[_Puff], squash: float, girth: float, bark: Material
) -> Species:
    rng, top = Rng(len(name)), puffs[0][0].y
    spread = max(at.flat_length() + radius for at, radius in puffs)
    low, high = min(at.y - r * squash for at, r in puffs), max(at.y + r * squash for at, r in puffs)
    boughs = group(
        tube((0, max(at.y * 0.52, 1.5), 0), at.triple(), girth * 0.42, sides=4, tip=0.4)
        for at, _ in puffs[1:5]
    )
    near = _trunk(girth, top, bark, 8) + boughs.paint(bark) + _crown(puffs, colours, 8, squash, rng)
    near += group(_sprigs(puffs, 50, 0.2 + spread * 0.12, squash, rng).paint(_leaves(c)) for c in colours)
    if bark is _BIRCH_BARK:
        near += _scars(girth, top, rng)
    far = _trunk(girth, top, bark, 4) + _crown(puffs, colours, 6, squash, rng)
    blob = _lump(1.0, 6, rng).scaled(spread, (high - low) * 0.55, spread).at(y=(low + high) / 2)
    distant = _trunk(girth, top, bark, 3) + blob.paint(_leaves(colours[1]))
    return Species(
        id=name,
        looks=((near, _NEAR), (far, _FAR), (distant, inf)),
        height=high,
        spread=spread * 0.9,
        sway=0.13 / girth,
        sheds=16,
        leaf=colours[0],
        girth=girth,
        cut=_CUT,
        log=_log(name, bark, min(girth, 0.22)),
    )


def _spiral(count: int, reach: float, low: float, high: float, radius: float) -> list[_Puff]:
    """One on top, and the rest round the stem, narrowing toward it."""
    puffs = [(Vec3(0.0, high, 0.0), radius * 1.1)]
    for n in range(count):
        (x, z), share = sin_cos_of_turns(n * _GOLDEN), n / count
        out = reach * sqrt(1.0 - 0.75 * share)
        puffs.append(
            (Vec3(x * out, low + (high - low) * share * 0.85, z * out), radius * (0.85 + n % 2 * 0.15))
        )
    return puffs


def _round(name: str, *colours: str) -> Species:
    return _broadleaf(name, colours, _spiral(6, 2.3, 4.6, 7.2, 1.9), 0.8, 0.32, BARK)


def _birch(name: str, *colours: str) -> Species:
    return _broadleaf(name, colours, _spiral(6, 1.25, 4.9, 8.6, 1.15), 1.2, 0.18, _BIRCH_BARK)


def _tier(radius: float, height: float, points: int) -> Model:
    """A skirt of boughs, whose tips droop."""
    rim = []
    for n in range(2 * points):
        (x, z), out = sin_cos_of_turns(n / (2 * points)), radius * (0.74 if n % 2 else 1.0)
        rim.append(Vec3(x * out, height * (0.1 if n % 2 else -0.06), z * out))
    tip, under = len(rim), len(rim) + 1
    faces = [[n, (n + 1) % tip, tip] for n in range(tip)]
    faces += [[(n + 2) % tip, n + 1, n, under] for n in range(0, tip, 2)]
    return _surface([*rim, Vec3(0.0, height, 0.0), Vec3(0.0, height * 0.25, 0.0)], faces)


def _pine(name: str, *colours: str) -> Species:
    def tiers(count: int, points: int) -> Model:
        step = 7.4 / count
        return group(
            _tier(2.9 * (1.0 - 0.88 * n / count), step + 1.5, points)
            .turned(yaw=n * 47)
            .at(y=3.3 + n * step)
            .paint(_leaves(colours[n % 2]))
            for n in range(count)
        )

    near, far = _trunk(0.28, 9.0, _PINE_BARK, 8) + tiers(7, 8), _trunk(0.28, 9.0, _PINE_BARK, 4) + tiers(5, 4)
    cone = drum(2.6, 9.0, sides=6, top=0.0).at(y=3.1).paint(_leaves(colours[0]))
    return Species(
        id=name,
        looks=((near, _NEAR), (far, _FAR), (_trunk(0.28, 4.0, _PINE_BARK, 3) + cone, inf)),
        height=12.0,
        spread=2.2,
        sway=0.4,
        leaf=colours[0],
        girth=0.28,
        cut=_CUT,
        log=_log(name, _PINE_BARK, 0.21),
    )


OAK = _round("oak", "#70c444", "#48ac48", "#58b840")
CHERRY = _round("cherry", "#ffc4d8", "#f898bc", "#fcacc8")
MAPLE = _round("copper_maple", "#ffb038", "#f07c2c", "#f89430")
BIRCH = _birch("birch", "#c4e050", "#98d048")
GOLDEN_BIRCH = _birch("golden_birch", "#ffe050", "#f4c838")
PINE = _pine("pine", "#289464", "#208058")


def _bush(name: str, dots: str, *colours: str) -> Species:
    rng = Rng(len(name))
    puffs = [(Vec3(0.0, 0.5, 0.0), 0.75), (Vec3(0.7, 0.3, 0.2), 0.55), (Vec3(-0.5, 0.3, 0.5), 0.5)]
    body = _crown(puffs, colours, 6, 0.85, rng)
    blooms = group(
        gem(0.1, 0.13, sides=5)
        .at(y=radius * 0.9)
        .turned(pitch=rng.between(5, 85), yaw=137 * n)
        .scaled(y=0.85)
        .at(*at.triple())
        for n, (at, radius) in enumerate(puffs * 6)
    )
    leaves = _sprigs(puffs, 26, 0.3, 0.85, rng).paint(_leaves(colours[1]))
    looks = ((body + leaves + blooms.paint(Material(dots)), 24.0), (body, 90.0))
    return Species(id=name, looks=looks, height=1.2, spread=1.1, sway=0.09)


def _fern() -> Species:
    spine = [Vec3(0, 0, 0), Vec3(0.12, 0.5, 0.36), Vec3(0.1, 0.62, 0.7), Vec3(0, 0.46, 1.08)]
    corners = [*spine, *(Vec3(-at.x, at.y, at.z) for at in spine[1:3])]
    faces = [[0, 4, 1], [1, 4, 5, 2], [2, 5, 3]]
    frond = _surface(corners, faces + [face[::-1] for face in faces])
    model = around(frond, 6).paint(Material("#40ac58"))
    model += around(frond.scaled(0.8, 1.35, 0.5), 3).turned(yaw=30).paint(Material("#78cc58"))
    return Species(id="fern", looks=((model, 30.0),), height=0.8, spread=1.0, sway=0.14)


def _toadstools() -> Species:
    one = drum(0.035, 0.2, sides=4).paint(Material("#fcf4e0"))
    one += lathe([(0.14, 0.18), (0.1, 0.26), (0.0, 0.3)], sides=6).paint(Material("#f04838"))
    one += around(gem(0.022, 0.02).at(0.075, 0.272), 3).paint(Material("#ffffff"))
    model = one + one.scaled(0.6, 0.6, 0.6).turned(roll=-12).at(0.2, 0, 0.08)
    return Species(id="toadstools", looks=((model, 16.0),), height=0.3, spread=0.3, sway=0.0)


def _lupins() -> Species:
    def spike(height: float, colour: str) -> Model:
        bloom = lathe([(0.0, 0.5), (0.075, 0.58), (0.055, 0.82), (0.0, 1.0)], sides=4).paint(Material(colour))
        return (drum(0.02, 0.7, sides=3, top=0.0).paint(_STALK) + bloom).scaled(y=height)

    spikes = ((1.25, "#9860f0"), (0.95, "#f880d0"), (1.1, "#b888ff"), (0.8, "#7858e8"), (1.0, "#fff0fc"))
    model = group(
        spike(*each).turned(pitch=7).at(z=0.1 + 0.07 * n).turned(yaw=137 * n) for n, each in enumerate(spikes)
    )
    return Species(id="lupins", looks=((model, 42.0),), height=1.25, spread=0.5, sway=0.2)


LUPINS = _lupins()
BRAMBLE = _bush("bramble", "#fff8ec", "#40a450", "#58b84c")
AZALEA = _bush("azalea", "#ff70b0", "#38985c", "#48ac54")
FERN = _fern()
TOADSTOOLS = _toadstools()


def _flower(item: Item, petals: int, width: float, radius: float, height: float, *colours: str) -> Species:
    petal, eye = (Material(colour) for colour in colours)
    cup = radius * 0.45
    blade = [Vec3(0, 0, 0), Vec3(-width, cup * 0.7, radius * 0.72), Vec3(0, cup, radius * 1.1)]
    blade.append(Vec3(width, cup * 0.7, radius * 0.72))
    head = around(_surface(blade, [[0, 1, 2, 3], [3, 2, 1, 0]]), petals).paint(petal)
    head += drum(radius * 0.3, cup * 0.7, sides=4, top=0.0).at(y=cup * 0.25).paint(eye)
    stalk = drum(0.014, height, sides=3, top=0.0).paint(_STALK)
    near = stalk + head.turned(pitch=28).at(y=height * 0.97)
    speck = drum(radius * 1.05, radius * 1.1, sides=4, top=0.0).scaled(y=-1.0).at(y=height * 1.1).paint(petal)
    looks = ((near, 15.0), (speck, 70.0))
    return Species(id=item.id, looks=looks, height=height, spread=radius, sway=0.13, item=item)


FLOWERS = (
    _flower(POPPY, 4, 0.085, 0.115, 0.62, "#ff3828", "#282038"),
    _flower(BUTTERCUP, 5, 0.045, 0.09, 0.52, "#ffdc20", "#f89818"),
    _flower(CORNFLOWER, 7, 0.026, 0.1, 0.6, "#4880ff", "#5030b8"),
)
