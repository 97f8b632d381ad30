"""The Farmstead: a yard among low hills. Bales lead on to the barn, and a ramp winds up the silo."""

from itertools import pairwise

from draft import Draft
from sculpting import away, broadleaf, eased, lofted, lump, skinned, steps

from kickback.content.levels.kit.forms import disc, dome, drum, gem, panel, post, spokes
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import beam, block, box, lathe, prism
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3

RED, WHITE = Material("#dc4434", "planks"), Material("#fcf4e4")
SLATE, TEAL = Material("#506c9c", "shingles"), Material("#28a8a4", "brushed")
WOOD, STRAW = Material("#c88c50", "planks"), Material("#f8c848", "grass")
CREAM, STONE = Material("#f8e8c8", "plaster"), Material("#c8b8b0", "rubble")
GLASS, TIN = Material("#284878"), Material("#e4ecf4", "corrugated")
GRASS, MEADOW = "#74c04c", Material("#94cc4c", "grass")

MILL = (-31.0, -9.0)
_MILL_HILL = 5.5
_GAMBREL = [(6.7, 4.7), (4.2, 8.4), (0.0, 10.4)]  # The barn's roof, from its eave up.


def height(x: float, z: float) -> float:
    hills = [(*MILL, 19.0, _MILL_HILL + 0.3), (8, -48, 26, 8.0), (42, -26, 24, 6.0), (-48, 12, 20, 4.0)]
    return max(top * (1.0 - eased(5.5, reach, away(x - hx, z - hz))) for hx, hz, reach, top in hills) - 0.3


def downs() -> Model:
    def turf(middle: Vec3, _: Vec3) -> Material | None:
        return None if middle.y < -0.29 else MEADOW if middle.y > 2.2 else Material(GRASS, "grass")

    return skinned([[Vec3(x, height(x, z), z) for x in steps(-70, 70, 35)] for z in steps(-76, 36, 28)], turf)


def barn() -> Model:
    """Open at both ends, with stairs to a loft that looks out over the yard."""
    end = mirror(block((2.2, 0, -0.15), (6, 5.2, 0.15))) + block((-2.2, 3.7, -0.15), (2.2, 4.4, 0.15))
    end += mirror(block((1.1, 4.4, -0.15), (2.2, 5.2, 0.15)))
    end += mirror(panel([(1.1, 5.2), (6, 5.2), (4.1, 8.2), (1.1, 9.6)], 0.3))
    end += panel([(-1.1, 6.9), (1.1, 6.9), (1.1, 9.6), (0, 10.2), (-1.1, 9.6)], 0.3)
    leaf = block((2.3, 0.1, 0.15), (4.5, 3.7, 0.25)).paint(Material("#b03030", "planks"))
    trim = beam((2.4, 0.2, 0.28), (4.4, 3.6, 0.28), 0.06, 0.22) + beam(
        (4.4, 0.2, 0.3), (2.4, 3.6, 0.3), 0.06, 0.22
    )
    trim += group(block((x, 0, 0.15), (x + 0.2, 3.7, 0.36)) for x in (2.2, 4.4))
    trim += block((5.75, 0, -0.2), (6.1, 5.3, 0.22)) + block((1.1, 4.4, 0.15), (1.32, 6.9, 0.24))
    trim += group(beam((*a, 0.72), (*b, 0.72), 0.16, 0.5) for a, b in pairwise(_GAMBREL))
    trim = (
        mirror(trim)
        + block((-4.7, 3.7, 0.15), (4.7, 3.95, 0.38))
        + block((-1.4, 6.9, 0.15), (1.4, 7.12, 0.26))
    )
    end = end.paint(RED) + mirror(leaf) + trim.paint(WHITE) + disc(0.5, 0.4).at(y=8.3).paint(WHITE)
    side = block((5.7, 0, -7.85), (6, 5.4, 7.85)).paint(RED) + row(_window(), 3, x=4.6).turned(yaw=90).at(
        6, 1.7
    )
    roof = group(beam((*a, 0), (*b, 0), 17.3, 0.3) for a, b in pairwise(_GAMBREL)).paint(SLATE)
    cupola = post(1.6, 1.6, 1.6).paint(WHITE) + post(2.3, 1.2, 2.3, top=(0.05, 0.05)).at(y=1.6).paint(TEAL)
    inside = block((-5.7, 4.15, 1), (5.7, 4.4, 7.85)) + _stairs(1.6, 4.4, 7.0).at(-4.9, 0, 1)
    return (
        end.at(z=8)
        + end.turned(yaw=180).at(z=-8)
        + mirror(side + roof)
        + cupola.at(y=10.1)
        + inside.paint(WOOD)
    )


def _stairs(width: float, rise: float, run: float, count: int = 14) -> Model:
    """They arrive above the origin, going toward +Z."""
    tread = run / count
    return group(
        post(width, rise * (count - n) / count, tread).at(z=-tread * (n + 0.5)) for n in range(count)
    )


def _window() -> Model:
    return post(1.3, 1.5, 0.12).paint(WHITE) + mirror(post(0.45, 1.2, 0.16).at(0.27, 0.15)).paint(GLASS)


def lean_to() -> Model:
    roof = beam((-5.2, 2.9, 0), (0, 4.6, 0), 11, 0.2).paint(Material("#38b0a8", "corrugated"))
    return roof + row(post(0.25, 3.0, 0.25), 3, z=5).at(x=-4.8).paint(WHITE)


def silo() -> Model:
    """One sweep of a ramp, a turn and a half long, ends on a deck round the dome."""

    def section(share: float) -> list[Vec3]:
        out, level = direction((200 - 540 * share) * DEGREE), 12.0 * share - 0.02
        return [
            out * reach + Vec3(0, level - drop, 0)
            for reach, drop in ((2.5, 0), (2.5, 0.3), (4.3, 0.3), (4.3, 0))
        ]

    ramp = lofted([section(share) for share in steps(0, 1, 36)], lambda _, up: WOOD if up.y > 0.5 else WHITE)
    tower = drum(2.8, 12, sides=12).paint(TIN) + row(drum(2.88, 0.3, sides=12), 3, y=4).at(y=6.4).paint(TEAL)
    return tower + ramp + dome(1.7).at(y=12).paint(TEAL)


def windmill() -> Model:
    tower = drum(3.3, 2.2, top=0.94).at(y=-1).paint(STONE) + drum(3.0, 9, top=0.68).at(y=1.2).paint(CREAM)
    tower += drum(4.3, 0.25).at(y=3.9).paint(WOOD) + lathe([(2.5, 10.2), (2.1, 11.8), (0, 13.4)]).paint(RED)
    tower += post(1.2, 2.2, 0.5).at(z=2.85).paint(TEAL) + _window().at(0, 6.4, 2.3)
    sail = post(0.22, 7.4, 0.22).paint(WOOD) + post(1.6, 5.4, 0.06).at(0.9, 1.9).paint(
        Material("#fff8e8", "cloth")
    )
    sails = spokes(sail, 4).turned(roll=32) + disc(0.45, 1.8).at(z=-0.6).paint(RED)
    return tower + sails.at(0, 11.2, 3.4)


def farmhouse() -> Model:
    gable = [(-3.5, 5.4), (3.5, 5.4), (0, 8.2)]
    walls = (post(10, 5.4, 7) + prism(gable, 10)).paint(CREAM) + post(10.2, 0.7, 7.2).paint(STONE)
    roof = group(beam((0, 5.1, z), (0, 8.35, 0), 11, 0.25) for z in (-4.1, 4.1))
    roof += beam((0, 2.6, 6.2), (0, 3.3, 3.5), 10.4, 0.2)
    porch = row(post(0.2, 2.7, 0.2), 4, x=3.2).at(z=5.9).paint(WHITE) + post(10, 0.3, 2.6).at(z=4.8).paint(
        WOOD
    )
    front = row(_window(), 3, x=3.2).at(0, 3.5, 3.5) + row(_window(), 2, x=6.4).at(0, 1.0, 3.55)
    front += post(1.2, 2.2, 0.2).at(0, 0.3, 3.55).paint(TEAL)
    ends = mirror(row(_window(), 2, x=3.2).turned(yaw=90).at(5, 2.4))
    chimney = post(1, 3.2, 1).at(3, 6.4).paint(STONE)
    return walls + roof.paint(Material("#e87848", "shingles")) + porch + front + ends + chimney


def cart() -> Model:
    bed = block((-1, 0.8, -1.7), (1, 0.95, 1.7)) + mirror(block((0.9, 0.95, -1.7), (1, 1.4, 1.7)))
    wheels = mirror(row(disc(0.62, 0.14, sides=10).turned(yaw=90), 2, z=2.2).at(1.1, 0.58)).paint(RED)
    return bed.paint(TEAL) + wheels + beam((0, 0.85, 1.7), (0, 0.1, 4), 0.14, 0.14).paint(WOOD)


def _small_things() -> dict[str, Model]:
    rng, ear = Rng(3), gem(0.1, 0.75, sides=3).at(y=0.72)
    ears = [
        ear.scaled(1, rng.between(0.8, 1.3), 1)
        .turned(yaw=50 * n)
        .at(n * 0.3 - 3.5, 0, rng.between(-0.5, 0.5))
        for n in range(24)
    ]
    pumpkin = lathe([(0.22, 0), (0.42, 0.16), (0.42, 0.4), (0.18, 0.54)], sides=7).paint(Material("#ff8420"))
    twine = row(post(0.07, 0.92, 1.12), 2, x=0.9).paint(Material("#b86830"))
    return {
        "fence": (post(0.18, 1.1, 0.18).at(x=-1.4) + row(box(3, 0.16, 0.08), 2, y=0.42).at(y=0.68)).paint(
            WHITE
        ),
        "bale": post(1.8, 0.9, 1.1, chamfer=0.1).paint(STRAW) + twine,
        "wheat": (group(ears) + post(7.6, 0.55, 1.3, top=(0.98, 0.85))).paint(STRAW),
        "pumpkin": pumpkin + drum(0.06, 0.2, sides=4).at(y=0.5).paint(Material("#388038")),
        "hill": lump(1, 5, lambda _, up: Material("#68b468", "grass") if up.y > 0 else None, 10, 0.1),
    }


def draft() -> Draft:
    models = {make.__name__: make() for make in (downs, barn, lean_to, silo, windmill, farmhouse, cart)}
    models |= {"oak": broadleaf("#48ac48", "#288058", 1), "maple": broadleaf("#f89c30", "#d86030", 7)}
    scene = Draft("farmstead", models | _small_things(), about=True, mood="day", ground={"colour": GRASS})
    scene.start((3, 0, 21), 8)
    scene.view((9.8, 4.2, 24.5), 20, 3)
    scene.model("downs", (0, 0, 0), "mesh")
    scene.model("barn", (0, 0, -6), "mesh")
    scene.model("lean_to", (-6, 0, -5), "mesh")
    scene.model("silo", (11.2, 0, -8), "mesh")
    scene.model("windmill", (MILL[0], _MILL_HILL, MILL[1]), "mesh", 50)
    scene.model("farmhouse", (24, 0, 3), "mesh", -62)
    scene.model("cart", (-5.5, 0, 9), "mesh", 50)
    for tier in range(3):
        scene.model("bale", (-12.4, 0.9 * tier, -1.6), "box", grid=((1, 1, 4 - tier), (0, 0, 1.15)))
    scene.model("bale", (3.4, 0, -11), "box", grid=((1, 2, 3), (0, 0.9, 1.15)))
    scene.model("bale", (-5.5, 0.95, 9), "box", 140)
    scene.wall((1, 0, 7), (26, 0.012, 14), "#e0ac70", "dirt", solid=False)
    scene.wall((2, 0, 44), (5, 0.012, 60), "#e0ac70", "dirt", solid=False)
    scene.wall((0, 0, -7), (11.4, 0.012, 14), "#d8a850", "planks", solid=False)
    scene.model("fence", (-2.5, 0, 15), "box", grid=((7, 1, 1), (-3, 0, 0)))
    scene.model("fence", (7, 0, 15), "box", grid=((4, 1, 1), (3, 0, 0)))
    scene.model("wheat", (-5.5, 0, 17), "none", grid=((2, 1, 6), (-7.6, 0, 1.3)))
    scene.wall((10.5, 0, 18), (9, 0.02, 4.4), "#946040", "dirt", solid=False)
    scene.breakable("pumpkin", (7.2, 0, 16.8), 15, grid=((4, 1, 2), (2.1, 0, 2)))
    scene.breakable("red_barrel", (4.6, 0, 4), 20, explodes=True)
    scene.prop("pyramid", (8, 0, 6), 20)
    scene.prop("skittles", (0, 0, -4))
    scene.prop("bowling_ball", (0.4, 0, 7))
    scene.prop("barrel", (-4.6, 0, 3.2), grid=((2, 1, 1), (0.9, 0, 0)))
    scene.prop("small_crate", (-1.5, 4.4, 0), grid=((3, 1, 1), (1.2, 0, 0)))
    scene.prop("rubber_ball", (13.3, 12, -8))
    scene.prop("dummy", (-2, 0, 11), 170)
    scene.lamp((0, 3.4, -6), "#ffc880", 11, 1.2)
    scene.place("loft", (0, 4.4, -1.5))
    scene.place("silo", (11.2, 12, -5.8))
    scene.place("mill", (MILL[0] + 4.5, _MILL_HILL, MILL[1] + 1))
    _plant(scene)
    return scene


def _plant(scene: Draft) -> None:
    rng = Rng(11)
    trees = [
        (-15, -17),
        (-27, 16),
        (-13, -26),
        (-2, -30),
        (6, -40),
        (19, -22),
        (27, -14),
        (33, -28),
        (22, 19),
    ]
    trees += [
        (-46, 0),
        (-42, -30),
        (15, -46),
        (-14, -44),
        (38, 10),
        (-36, 22),
        (44, -18),
        (-27, 26),
        (30, 28),
    ]
    for number, (x, z) in enumerate(trees):
        at, kind = (x, max(height(x, z), 0), z), "oak" if number % 3 else "maple"
        scene.model(kind, at, "mesh", rng.between(0, 360), scale=rng.between(1.0, 1.45))
    for number in range(12):
        out = direction(30 * number * DEGREE) * rng.between(190, 250)
        scale = [round(rng.between(*span)) for span in ((60, 90), (14, 30), (60, 90))]
        scene.model("hill", out.raised(-3).triple(), "none", 70 * number, scale=scale)
