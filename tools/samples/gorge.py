"""The Gorge: a river between wooded bluffs. A trail crosses it by a rope bridge, and comes back by a stone arch."""

from itertools import pairwise, product

from draft import Draft
from sculpting import BARK, away, broadleaf, eased, fir, lofted, lump, skinned, steps

from kickback.content.levels.kit.forms import drum, gem, post, strut, tube
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import beam, block, prism
from kickback.core.trig import DEGREE, direction, sin_cos
from kickback.core.vec import Vec3

STRATA = [Material(colour, "rock") for colour in ("#b06c68", "#dc9470", "#c87c68", "#ecb488")]
GRASS, MOSS = Material("#60b858", "grass"), Material("#80c458", "grass")
SAND, TRAIL = Material("#ecc890", "sand"), Material("#e0b078", "dirt")
WOOD, ROPE, ORANGE = Material("#c88850", "planks"), Material("#f8e4b8"), Material("#ff7030", "cloth")
WATER, FOAM = Material("#30b8dc", "ice", glow=0.25), Material("#d8f8ff", "fluted", glow=0.6)

TOP = 9.0  # The height of the bluffs.
BRIDGE, ARCH, FALLS = 6.0, -15.0, -36.0  # Where each is along the river.

# Metres from the river's middle, and the share of the bluff's height there.
_PROFILE = [(0, 0), (3.4, 0), (5.6, 0.06), (6.4, 0.3), (6.9, 0.55), (7.8, 0.8), (8.3, 0.98), (10, 1)]
_PROFILE += [(reach, 1) for reach in (12.5, 15, 19, 23, 28, 33, 39, 46, 54)]


def river(z: float) -> float:
    return 3.0 * sin_cos((z - BRIDGE) * 0.15)[0]


def bluff(out: float, z: float) -> float:
    """Level by the river, higher behind the falls, and falling gently to the plain all round."""
    swell = 2.6 * eased(19, 30, abs(out)) + 5.0 * eased(-22, -38, z)
    rim = (1 - eased(32, 54, abs(out))) * (1 - eased(16, 48, z)) * (1 - eased(-45, -72, z))
    return (TOP + 0.2 + swell) * rim - 0.2


def land() -> Model:
    rng, rows = Rng(2), []
    for z in steps(-72, 48, 40):
        row = []
        for out, share in [(-out, share) for out, share in _PROFILE[:0:-1]] + _PROFILE:
            is_cliff = 0.1 < share < 1
            shift = rng.between(-0.55, 0.55) * is_cliff
            level = bluff(out, z) * (share if z > FALLS - 1 else 1.0) - 0.1 * (share == 0)
            row.append(Vec3(river(z) + out + shift, level, z + 2 * rng.between(-0.5, 0.5) * is_cliff))
        rows.append(row)

    def paint(middle: Vec3, up: Vec3) -> Material:
        out = abs(middle.x - river(middle.z))
        if up.y < 0.66:
            return STRATA[int(middle.y / 2.3) % len(STRATA)]
        on_trail = 10 < out < 12.5 and middle.z > -24
        return (
            SAND
            if out < 5.8 and middle.z > FALLS
            else TRAIL
            if on_trail
            else MOSS
            if middle.y > 10
            else GRASS
        )

    return skinned(rows, paint)


def water() -> Model:
    stream = [[Vec3(river(z) + side, 0.16, z) for side in (-4.4, 4.4)] for z in steps(FALLS - 1, 71, 36)]
    lip, x = bluff(0, FALLS - 3) + 0.1, river(FALLS - 2)
    path = [(lip, -7), (lip, -2.6), (lip - 1.2, -1.2), (lip / 2, 0.2), (0, 1.0)]
    falls = [[Vec3(x + side, y, FALLS + z) for side in (-2.2, -0.8, 0.8, 2.2)] for y, z in path]
    spray = group(lump(1.1, n, lambda *_: FOAM).at(x + 1.3 * n - 2, 0.2, FALLS + 1.2) for n in range(4))
    return skinned(stream, lambda *_: WATER) + skinned(falls, lambda *_: FOAM) + spray


def arch() -> Model:
    rng, rings = Rng(4), []
    for x in steps(-11, 11, 12):
        spread = x * x / 121
        top, under, half = TOP - 0.2 + 3.4 * (1 - spread), TOP + 1.4 - 12 * spread, 1.5 + 1.3 * spread
        section = [(top, -half), ((top + under) / 2, -half - 0.6), (under, -half * 0.6)]
        section += [(y, -z) for y, z in reversed(section)]
        rings.append([Vec3(x, y, z + rng.between(-0.3, 0.3)) for y, z in reversed(section)])
    return lofted(rings, lambda at, up: MOSS if up.y > 0.75 else STRATA[int(at.y / 2.3) % len(STRATA)])


def bridge() -> Model:
    """Its deck is one sagging sheet."""
    sag = [(x, -1.3 * (1 - x * x / 81)) for x in steps(-9, 9, 18)]
    section = ((0.05, 1.0), (-0.08, 1.0), (-0.08, -1.0), (0.05, -1.0))
    boards = (WOOD, Material("#e0a868", "planks"))
    deck = lofted(
        [[Vec3(x, y + dy, z) for dy, z in section] for x, y in sag], lambda at, _: boards[int(at.x + 9) % 2]
    )
    rail = [(x, y * 1.25 + 1.4, 1.0) for x, y in sag[::2]]
    ropes = group(strut(a, b, 0.06) for a, b in pairwise(rail))
    ropes += group(strut((x, y, 1.0), top, 0.04) for (x, y), top in zip(sag[2:-1:2], rail[1:-1], strict=True))
    side = ropes.paint(ROPE) + mirror(drum(0.2, 2.8, sides=5).at(9, -0.8, 1.05)).paint(BARK)
    return deck + side + side.scaled(1, 1, -1)


def lookout() -> Model:
    """A flight of stairs on each of three sides."""
    legs = around(beam((2, -1, 2), (1.7, 9.6, 1.7), 0.3, 0.3), 4).paint(BARK)
    flight = group(
        block((-2.3 + 0.575 * n, 0.3 * n + 0.1, 2.3), (-1.725 + 0.575 * n, 0.3 * n + 0.3, 3.7))
        for n in range(8)
    )
    flight += block((2.3, 2.2, 2.3), (3.7, 2.4, 3.7))
    stairs = group(flight.turned(yaw=90 * n).at(y=2.4 * n) for n in range(3))
    deck = block((-2.3, 7, -2.3), (2.3, 7.2, 2.3)) + block((-3.7, 7, -2.3), (-2.3, 7.2, 0))
    braces = around(beam((-1.9, 0.5, 1.95), (1.8, 6.8, 1.8), 0.14, 0.2), 4).paint(BARK)
    roof = post(5.6, 1.9, 5.6, top=(0.04, 0.04)).at(y=9.6).paint(Material("#e85038", "shingles"))
    return legs + braces + (stairs + deck).paint(WOOD) + roof


def campfire() -> Model:
    stones = around(lump(0.22, 1, lambda *_: STRATA[0], 4).at(0.7, 0.1), 7)
    logs = around(tube((0.5, 0, 0), (0, 0.4, 0), 0.08, sides=4), 3).paint(BARK)
    return stones + logs + gem(0.3, 1.0).at(y=0.5).paint(Material("#ff8828", glow=3.0))


def draft() -> Draft:
    models = {make.__name__: make() for make in (land, water, arch, bridge, lookout, campfire)}
    door = prism([(-0.6, 0), (0.6, 0), (0, 1.5)], 3.04).paint(Material("#602838"))
    models |= {
        "fir": fir("#38a070", "#28845c"),
        "birch": broadleaf("#ffc038", "#e88830", 3),
        "boulder": lump(1, 9, lambda _, up: MOSS if up.y > 0.8 else STRATA[1]),
        "tent": prism([(-1.5, 0), (1.5, 0), (0, 2)], 3).paint(ORANGE) + door,
        "log": tube((-1.6, 0.3, 0), (1.6, 0.3, 0), 0.34).paint(BARK),
    }
    scene = Draft("gorge", models, about=True, mood="dawn", ground={"colour": GRASS.colour})
    scene.start((-8.2, TOP, 15.5), -18)
    scene.view((-1.5, 13.2, 19.5), -7, -9)
    scene.model("land", (0, 0, 0), "mesh")
    scene.model("water", (0, 0, 0), "none")
    scene.model("bridge", (river(BRIDGE), TOP, BRIDGE), "mesh")
    scene.model("arch", (river(ARCH), 0, ARCH), "mesh")
    scene.model("lookout", (15, TOP, -6), "mesh")
    scene.model("tent", (-15, TOP, -1), "mesh", -30)
    scene.model("campfire", (-14.5, TOP, 3.5), "none")
    scene.lamp((-14.5, TOP + 1, 3.5), "#ff9040", 7, 1.4)
    scene.model("log", (-16.6, TOP, 4.5), "box", 80)
    for tier in range(2):
        scene.model(
            "log", (15.5, TOP + 0.56 * tier, 3 + 0.32 * tier), "box", grid=((1, 1, 3 - tier), (0, 0, 0.64))
        )
    scene.breakable("kit:crate", (12.6, TOP, 9), 60, 20, scale=0.7, grid=((1, 2, 1), (0, 1.05, 0)))
    scene.breakable("red_barrel", (13.9, TOP, 8.4), 20, explodes=True)
    scene.prop("barrel", (-12.5, TOP, 9), grid=((1, 1, 3), (0, 0, 0.9)))
    scene.prop("tower", (11.5, TOP, 2.5))
    scene.prop("dummy", (0, TOP - 1.2, BRIDGE), 180)
    scene.prop("rubber_ball", (14, TOP + 7.2, -6), grid=((3, 1, 1), (1, 0, 0)))
    scene.prop("duck", (river(12), 0.05, 12))
    scene.place("camp", (-13, TOP, 3))
    scene.place("lookout", (15, TOP + 7.2, -5))
    scene.place("falls", (river(FALLS + 5), 0, FALLS + 5))
    _plant(scene)
    return scene


def _plant(scene: Draft) -> None:
    rng = Rng(6)
    for side, z, out in product((-1, 1), steps(-50, 27, 9), (15.5, 22, 29, 37)):
        out, z = side * (out + rng.between(-1.5, 2)), z + rng.between(-3, 3)
        at = (river(z) + out, bluff(out, z), z)
        if min(away(at[0] - x, z - clear) for x, clear in ((-15, 3), (15, -4), (15, 4), (-13, 14))) > 7:
            kind = "birch" if rng.random() < 0.18 else "fir"
            scene.model(kind, at, "mesh", rng.between(0, 360), scale=rng.between(0.85, 1.4))
    for x in (-8, 7):
        scene.model("fir", (x, bluff(x, -44), -44), "mesh", scale=1.2)
    for number, z in enumerate(steps(-28, 32, 9)):
        at = (river(z) + (3.6 if number % 2 else -3.8), 0.2, z)
        scene.model("boulder", at, "mesh", 77 * number, scale=rng.between(0.8, 1.45))
    for number in range(14):
        out = direction(number * 360 / 14 * DEGREE) * rng.between(120, 150)
        scene.model("fir", out.triple(), "none", scale=2.0, grid=((3, 1, 1), (9, 0, 0)))
