"""The Rooftops: two rows of houses and a gate tower. Stairs, planks and jumps make a loop above the street."""

from draft import Draft

from kickback.content.levels.kit import fittings, masonry
from kickback.content.levels.kit.forms import decal, disc, drum, oblong, post
from kickback.content.levels.kit.technical import neon_sign
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import beam, block, prism
from kickback.core.trig import DEGREE, direction

TRIM, IRON, STONE = Material("#fcecd8"), Material("#38305c"), Material("#e8c4a0", "ashlar")
LIT, DARK = Material("#ffc860", glow=1.0), Material("#302c68")
BULB, TEAL = Material("#ffd890", glow=2.4), Material("#28b8b0", "shingles")
DECK, WOOD = Material("#d8a890", "paving"), Material("#d09058", "planks")
TILES, AWNING = Material("#e86848", "shingles"), Material("#f04860", "cloth")

STOREY = 3.0
SIDE = 8.0  # Of a house.
ROW = 9.0  # From the middle of the street to the middle of a house.


def _windows(storeys: int, seed: int) -> Model:
    rng, panes = Rng(seed), []
    for side in range(4):
        for floor in range(storeys):
            for x in (-2.5, 0.0, 2.5):
                frame = decal(oblong(1.35, 1.85)).paint(TRIM)
                pane = decal(oblong(1.05, 1.55)).at(z=0.02).paint(LIT if rng.random() < 0.55 else DARK)
                panes.append(
                    (frame + pane).at(x, STOREY * floor + 1.65, SIDE / 2 + 0.02).turned(yaw=90 * side)
                )
    return group(panes)


def house(storeys: int, colour: str) -> Model:
    """With a flat roof, and a parapet that is low enough to run over."""
    top = STOREY * storeys
    walls = post(SIDE, top - 0.3, SIDE).paint(Material(colour, "plaster")) + _windows(storeys, storeys)
    cornice = post(SIDE + 0.5, 0.25, SIDE + 0.5).at(y=top - 0.3).paint(TRIM)
    parapet = around(block((-4.25, top - 0.05, 3.95), (3.95, top + 0.3, 4.25)), 4).paint(TRIM)
    return walls + cornice + parapet + post(SIDE - 0.1, 0.05, SIDE - 0.1).at(y=top - 0.05).paint(DECK)


def gabled(storeys: int, colour: str) -> Model:
    top = STOREY * storeys
    walls = post(SIDE, top, SIDE) + prism([(-4, top), (4, top), (0, top + 2.4)], SIDE)
    roof = group(beam((0, top - 0.2, z), (0, top + 2.5, 0), SIDE + 0.8, 0.25) for z in (-4.5, 4.5)).paint(
        TILES
    )
    chimney = post(0.9, 2.6, 0.9).at(-2.4, top + 0.9, 1.5).paint(Material("#c86858", "brick"))
    return walls.paint(Material(colour, "plaster")) + _windows(storeys, 9) + roof + chimney


def gate_tower() -> Model:
    """The street runs under it, and the roofs' loop over that, through its belfry."""
    gate = mirror(block((2.6, 0, -2.5), (5, 9, 2.5))) + masonry.arch(5.2, 3.4, 2.6, 9, 5, STONE)
    belfry = around(post(0.9, 3.4, 0.9).at(1.85, 9, 1.85), 4) + post(4.6, 4.4, 4.6).at(y=12.4)
    trim = masonry.archivolt(5.2, 3.4, 2.6, 0.45, 5.3, TRIM) + row(post(5.2, 0.3, 5.2), 2, y=4.4).at(y=14.5)
    hands = beam((0, 0, 0.1), (0, 1.15, 0.1), 0.14, 0.06) + beam((0, 0, 0.1), (0.7, -0.4, 0.1), 0.06, 0.16)
    clock = disc(1.5, 0.1, sides=12).paint(Material("#ffe8b0", glow=1.5)) + hands.paint(IRON)
    spire = post(5, 5.5, 5, top=(0.02, 0.02)).at(y=17).paint(TEAL)
    return (gate + belfry).paint(STONE) + trim.paint(TRIM) + around(clock.at(0, 14.6, 2.35), 4) + spire


def water_tower() -> Model:
    legs = around(beam((1.3, 0, 1.3), (1, 2.5, 1), 0.16, 0.16), 4) + row(
        drum(1.66, 0.1, sides=10), 2, y=1.3
    ).at(y=3.7)
    tank = drum(1.6, 2.5, sides=10).at(y=2.5).paint(WOOD) + drum(1.85, 1.1, sides=10, top=0).at(y=5).paint(
        TEAL
    )
    return legs.paint(IRON) + tank


def steps() -> Model:
    """One storey, toward -Z, arriving above the origin."""
    return group(block((-1, 0, 0.5 * n), (1, 3.3 - 0.3 * n, 0.5 * n + 0.5)) for n in range(11)).paint(STONE)


def draft() -> Draft:
    models = {make.__name__: make() for make in (gate_tower, water_tower, steps)}
    models |= {
        "shop": house(1, "#48c0b8"),
        "villa": house(2, "#f8b060"),
        "tenement": house(3, "#f08078"),
        "cottage": gabled(2, "#98a0f0"),
        "plank": post(1.2, 0.12, 1).paint(WOOD),
        "awning": fittings.awning(6, 1.8, 0.7, 7, (AWNING, TRIM)),
        "lanterns": fittings.lanterns(10, 5, IRON, BULB, (AWNING, Material("#28c8c0"))),
        "sign": neon_sign("Hotel", 1.0, IRON, Material("#ff48a8", glow=2.8), Material("#30e8f0", glow=2.4)),
        "block": post(SIDE, 12, SIDE).paint(Material("#a078b8", "plaster"))
        + group(Model([shape]) for shape in _windows(4, 5).shapes if shape.material == LIT),
    }
    ground = {"colour": "#a890b0", "texture": "cobbles"}
    scene = Draft("rooftops", models, about=False, mood="dusk", ground=ground)
    scene.start((-1, 0, 21), 0)
    scene.view((-4.5, 10.6, 17.5), -17, -6)
    rows = {-1: ("shop", "villa", "cottage", "tenement"), 1: ("shop", "villa", "villa", "tenement")}
    for side, houses in rows.items():
        for number, name in enumerate(houses):
            scene.model(name, (side * ROW, 0, 12 - 10.5 * number), "mesh", 90 * (name == "cottage"))
        scene.wall((side * ROW, 0.06, -4), (11, 0.12, 44), "#d8b8b0", "paving")
        scene.model("steps", (side * ROW, 0, 16.25), "mesh")
        scene.model("steps", (side * (ROW + 2), STOREY, 5.9), "mesh", scale=[1, 1, 1.2])
        scene.model("awning", (side * 5, 2.7, 12), "none", -90 * side)
        scene.model("kit:lamp", (side * 3.9, 0.12, 17), "mesh", grid=((1, 1, 4), (0, 0, -10.5)))
        scene.model("tenement", (side * 21, 0, -19.5), "box")
        scene.model("cottage", (side * 21, 0, -7), "mesh")
        scene.model("villa", (side * 21, 0, 5), "mesh", 90)
    scene.model("gate_tower", (0, 0, -19.5), "mesh")
    scene.model("steps", (ROW + 2, 2 * STOREY, -15.2), "mesh", scale=[1, 1, 1.2])
    scene.model("plank", (0, 3.3, 10), "box", 90, scale=[1, 1, 10.4])
    scene.model("plank", (ROW - 1, 6.3, -3.75), "box", scale=[1.4, 1, 2.8])
    scene.model("plank", (-15, 6.3, 3), "box", 90, scale=[1, 1, 4.4])
    scene.model("water_tower", (-ROW, 3 * STOREY, -21), "mesh")
    scene.model("water_tower", (22, 2 * STOREY, 4), "mesh")
    scene.model("sign", (ROW, 3 * STOREY + 1.4, -22.5), "box")
    scene.wall((ROW - 1.5, 9.4, -22.6), (0.15, 0.8, 0.15), IRON.colour, "plain", grid=((2, 1, 1), (3, 0, 0)))
    scene.model("lanterns", (0, 5.6, 3), "none", grid=((1, 1, 3), (0, 0, -6.5)))
    for at in ((0, 4, 12), (0, 4.5, 0), (0, 4, -12), (0, 11.5, -19.5), (ROW - 1, 8.5, -8), (-ROW, 8.5, 2)):
        scene.lamp(at, "#ffc078", 11, 1.1)
    scene.breakable("kit:jar", (-12, STOREY, 14.8), 10, scale=0.7, grid=((2, 1, 1), (5.8, 0, 0)))
    scene.breakable("kit:jar", (6, 2 * STOREY, -6.2), 10, scale=0.7, grid=((1, 1, 3), (0, 0, -2.4)))
    scene.breakable("red_barrel", (2.4, 0, -9), 20, explodes=True)
    scene.prop("pyramid", (0, 0, -6))
    scene.prop("crate", (7, STOREY, 13), grid=((1, 2, 2), (0, 0.6, 0.8)))
    scene.prop("glass_table", (-7.5, 2 * STOREY, 0))
    scene.prop("bowling_ball", (-7, 2 * STOREY, 3), grid=((2, 1, 1), (-0.8, 0, 0)))
    scene.prop("dummy", (0, 3.45, 10), 180)
    scene.prop("cone", (-2, 0, 6), grid=((3, 1, 1), (2, 0, 0)))
    scene.place("belfry", (0, 9, -19.5))
    scene.place("street", (0, 0, 0))
    rng = Rng(8)
    for number in range(34):
        out = direction(number * 360 / 34 * DEGREE) * rng.between(52, 90)
        scale = [round(rng.between(*span), 1) for span in ((1.2, 1.8), (0.6, 1.3), (1.2, 1.8))]
        scene.model("block", out.triple(), "box", 90 * number, scale=scale)
    return scene
